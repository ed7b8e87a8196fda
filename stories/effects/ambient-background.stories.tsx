import type { Meta, StoryObj } from '@storybook/react-vite'
import { AmbientBackground, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

export default {
  title: 'Effects/AmbientBackground',
  component: AmbientBackground,
  render: (props) => (
    <Viewer camera={{ position: [18, 8, 24] }}>
      <Plant />
      <AmbientBackground {...props} />
    </Viewer>
  ),
} satisfies Meta<typeof AmbientBackground>

type Story = StoryObj<typeof AmbientBackground>

/** It is laid over the theme's own background, light or dark. */
export const Veils: Story = {}
