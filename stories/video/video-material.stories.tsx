import type { Meta, StoryObj } from '@storybook/react-vite'
import { VideoMaterial, Viewer } from 'twinglow'
import { Plant } from '../viewer/plant.tsx'

export default {
  title: 'Effects/VideoMaterial',
  component: VideoMaterial,
  args: { src: 'video/ripple.webm', poster: 'video/ripple.jpg' },
  render: (props) => (
    <Viewer>
      <Plant />
      <mesh rotation-x={-Math.PI / 2} position-y={-0.2}>
        <circleGeometry args={[10, 48]} />
        <VideoMaterial {...props} />
      </mesh>
    </Viewer>
  ),
} satisfies Meta<typeof VideoMaterial>

type Story = StoryObj<typeof VideoMaterial>

/** The clip's black is clear. */
export const GroundRipple: Story = {}
