import type { Meta, StoryObj } from '@storybook/react-vite'
import { FlowWidget } from 'twinglow'
import { CountryLines } from '../support/country-lines.tsx'

const HUB = [8.6, 50]
const DEPOTS = [
  [-3.7, 40.4],
  [2.3, 48.9],
  [-0.1, 51.5],
  [12.5, 41.9],
  [21, 52.2],
  [18.1, 59.3],
  [23.7, 38],
  [-9.1, 38.7],
  [26.1, 44.4],
  [10.8, 59.9],
  [-6.3, 53.3],
  [16.4, 48.2],
]
const shipments = DEPOTS.map((to, i) => ({ from: HUB, to, value: 40 + ((i * 5) % 12) * 35 }))

export default { title: 'Widgets/FlowWidget', component: FlowWidget } satisfies Meta<typeof FlowWidget>

export const OneTag: StoryObj<typeof FlowWidget> = {
  args: { title: 'Simulated freight', unit: 't' },
  render: (props) => (
    <FlowWidget
      data={shipments}
      origin={HUB}
      camera={{ position: [0, 4.2e6, 4e6], target: [0, 0, 2e5] }}
      {...props}
    >
      <CountryLines />
    </FlowWidget>
  ),
}
