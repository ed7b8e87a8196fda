import type { Meta, StoryObj } from '@storybook/react-vite'
import { TerrainWidget } from 'twinglow'
import { simulateStations } from '../heat/site.ts'

const stations = simulateStations(160)

export default { title: 'Widgets/TerrainWidget', component: TerrainWidget } satisfies Meta<
  typeof TerrainWidget
>

export const OneTag: StoryObj<typeof TerrainWidget> = {
  args: { title: 'Simulated air', unit: '°C', isolines: 7 },
  render: (props) => <TerrainWidget data={stations} {...props} />,
}
