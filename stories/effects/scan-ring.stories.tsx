import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, ScanRing, Viewer } from 'twinglow'
import { Town } from './town.tsx'

export default {
  title: 'Effects/ScanRing',
  component: ScanRing,
  render: (props) => (
    <Viewer>
      <ScanRing {...props}>
        <Town />
      </ScanRing>
      <Bloom />
    </Viewer>
  ),
} satisfies Meta<typeof ScanRing>

type Story = StoryObj<typeof ScanRing>

/** Its centre, reach and width come from the children. */
export const Ring: Story = {}

/** `baseColor` gives all the children one tint. */
export const SeveralRings: Story = {
  args: { count: 3, center: [-90, 60], width: 18, duration: 8, color: '#ffa62b', baseColor: '#2b2a33' },
}

export const Radar: Story = { args: { variant: 'radar', color: '#19e0a0', maxRadius: 265, duration: 6 } }

/** With no children it draws a disc of its own. */
export const Discs: Story = {
  args: { maxRadius: 4 },
  render: (props) => (
    <Viewer camera={{ position: [0, 14, 17], target: [0, 0, 0] }}>
      <ScanRing {...props} center={[-4.5, 0]} count={3} />
      <ScanRing {...props} center={[4.5, 0]} variant="radar" color="#12c995" />
      <Bloom />
    </Viewer>
  ),
}
