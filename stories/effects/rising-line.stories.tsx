import type { Meta, StoryObj } from '@storybook/react-vite'
import { Bloom, RisingLine, ScanRing, Viewer } from 'twinglow'
import { Plant } from '../widgets/plant.tsx'
import { Town } from './town.tsx'

export default {
  title: 'Effects/RisingLine',
  component: RisingLine,
  render: (props) => (
    <Viewer>
      <RisingLine {...props}>
        <Plant />
      </RisingLine>
      <Bloom />
    </Viewer>
  ),
} satisfies Meta<typeof RisingLine>

type Story = StoryObj<typeof RisingLine>

/** One band across separate parts. */
export const Rising: Story = { args: { baseColor: '#27364f', duration: 6 } }

/** Bands nest in any order. */
export const WithARing: Story = {
  args: { color: '#ffb02e', width: 7, duration: 9 },
  render: (props) => (
    <Viewer>
      <ScanRing>
        <RisingLine {...props}>
          <Town />
        </RisingLine>
      </ScanRing>
      <Bloom />
    </Viewer>
  ),
}
