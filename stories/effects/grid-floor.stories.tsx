import type { Meta, StoryObj } from '@storybook/react-vite'
import { GridFloor, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'

export default {
  title: 'Effects/GridFloor',
  component: GridFloor,
  render: (props) => (
    <Viewer>
      <Plant />
      <GridFloor position-y={-0.2} {...props} />
    </Viewer>
  ),
} satisfies Meta<typeof GridFloor>

type Story = StoryObj<typeof GridFloor>

/** Its size and its cells come from what stands on it. */
export const Floor: Story = {}
