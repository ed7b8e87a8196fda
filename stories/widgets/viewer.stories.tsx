import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef } from 'react'
import { Overlay, Viewer, type ViewerHandle } from 'twinglow'
import { Plant } from './plant.tsx'

export default {
  title: 'Widgets/Viewer',
  component: Viewer,
  render: (props) => (
    <Viewer {...props}>
      <Plant />
    </Viewer>
  ),
} satisfies Meta<typeof Viewer>

type Story = StoryObj<typeof Viewer>

/** Any fiber content is framed and lit. Click the panel to zoom with the wheel and steer with the keys. */
export const Default: Story = {}

export const AutoRotate: Story = { args: { autoRotate: 2, theme: 'light' } }

/** Parallel edges stay parallel. A click on a face, an edge or a corner of the cube turns the camera to that side. */
export const Orthographic: Story = { args: { view: 'orthographic', viewCube: true } }

/** From straight above. A drag moves the view and does not turn it. */
export const Plan: Story = { args: { view: 'plan', theme: 'light' } }

/** `<Overlay>` puts your own DOM over the picture, and `ref.flyTo` moves the camera. */
export const FlyTo: Story = {
  render: function FlyTo(props) {
    const viewer = useRef<ViewerHandle>(null)
    return (
      <Viewer {...props} ref={viewer}>
        <Plant />
        <Overlay placement="top-left">
          <div style={{ display: 'flex', gap: 6 }}>
            {['Tank 1', 'Hall', 'Gas holder'].map((part) => (
              <button key={part} type="button" onClick={() => viewer.current?.flyTo({ part })}>
                {part}
              </button>
            ))}
          </div>
        </Overlay>
      </Viewer>
    )
  },
}

/** Two dozen panels, each with its own camera, on one WebGL context. */
export const TwoDozen: Story = {
  render: (props) => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(180px, 1fr))',
        gap: 8,
        padding: 8,
      }}
    >
      {Array.from({ length: 24 }, (_, i) => (
        <Viewer
          key={i}
          toolbar={false}
          camera={{ direction: [Math.sin(i / 2), 0.6, Math.cos(i / 2)] }}
          style={{ borderRadius: 8 }}
          {...props}
        >
          <Plant />
        </Viewer>
      ))}
    </div>
  ),
}

const never = new Promise(() => {})

function Throw({ what }: { what: unknown }): never {
  throw what
}

/** Loading, empty and failed panels beside one that works. */
export const States: Story = {
  tags: ['no-picture'],
  render: (props) => (
    <div style={{ display: 'grid', grid: '1fr 1fr / 1fr 1fr', gap: 8, height: '100%' }}>
      <Viewer {...props}>
        <Throw what={never} />
      </Viewer>
      <Viewer {...props} />
      <Viewer {...props}>
        <Throw what={new Error('The site plan could not be read.')} />
      </Viewer>
      <Viewer {...props}>
        <Plant />
      </Viewer>
    </div>
  ),
}
