import type { Meta, StoryObj } from '@storybook/react-vite'
import { VideoBackground, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

export default {
  title: 'Effects/VideoBackground',
  component: VideoBackground,
  args: { src: 'video/ripple.webm', poster: 'video/ripple.jpg' },
  render: (props) => (
    <Viewer camera={{ position: [18, 12, 24] }}>
      <Plant />
      <VideoBackground {...props} />
    </Viewer>
  ),
} satisfies Meta<typeof VideoBackground>

type Story = StoryObj<typeof VideoBackground>

export const Cover: Story = {}

export const Contain: Story = { args: { fit: 'contain', blending: 'additive' } }
