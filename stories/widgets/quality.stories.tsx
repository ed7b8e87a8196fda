import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ReactElement, ReactNode } from 'react'
import { HeatmapModel, Model, Overlay, Viewer, type ViewerProps } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { sampleUrl } from '../support/sample-data.ts'

function Compared({ children, ...props }: ViewerProps & { children: ReactNode }): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 2, height: '100%' }}>
      {['low' as const, props.quality].map((quality, side) => (
        <Viewer key={side} toolbar={false} {...props} quality={quality}>
          {children}
          <Overlay placement="top-left">
            <code>quality="{quality}"</code>
          </Overlay>
        </Viewer>
      ))}
    </div>
  )
}

export default {
  title: 'Widgets/Quality',
  args: { quality: 'high' },
  argTypes: { quality: { control: 'inline-radio', options: ['low', 'medium', 'high'] } },
} satisfies Meta<ViewerProps>

type Story = StoryObj<ViewerProps>

/** Occlusion and edges set the racks off from a floor of the same colour. The readings are simulated. */
export const UnderHeat: Story = {
  render: (props) => (
    <Compared {...props} camera={{ position: [19, 15, 23], target: [2, -0.5, 1] }}>
      <HeatmapModel src={DATA_HALL_URL} data={hallReadings()} />
    </Compared>
  ),
}

/** On a light page, the shadow stands the model on the ground. */
export const OnALightPage: Story = {
  render: (props) => (
    <Compared {...props} theme="light">
      <Model src={DATA_HALL_URL} />
    </Compared>
  ),
}

/** The Duplex Apartment (buildingSMART, CC BY 4.0), whose white walls would otherwise be one shape. */
export const WhiteBuilding: Story = {
  tags: ['sample-data'],
  render: (props) => (
    <Compared {...props} theme="light">
      <Model src={sampleUrl('models/duplex.glb')} cutaway={{ y: 5 }} />
    </Compared>
  ),
}
