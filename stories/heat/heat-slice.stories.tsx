import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatSlice, HeatVolume, HeatmapModel, Legend, Viewer } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { GRANARY_URL, SILO_ZONES, granaryReadings } from '../support/granary.ts'

const hall = hallReadings()
const grain = granaryReadings()

export default { title: 'Heat/HeatSlice', component: HeatSlice } satisfies Meta<typeof HeatSlice>

type Story = StoryObj<typeof HeatSlice>

/** Simulated air temperature between the racks. Drag the plane up and down. */
export const DataHall: Story = {
  args: { axis: 'y', offset: 1.5, draggable: true },
  render: (props) => (
    <Viewer>
      <HeatmapModel src={DATA_HALL_URL} data={hall} include={[]} unit="°C">
        <HeatSlice {...props} />
      </HeatmapModel>
      <Legend title="Simulated air" />
    </Viewer>
  ),
}

/** Each silo is a zone. A slice runs through the simulated grain, and shells wrap its hot spots. */
export const Granary: Story = {
  args: { axis: 'y', offset: 8, draggable: true },
  render: (props) => (
    <Viewer>
      <HeatmapModel src={GRANARY_URL} data={grain} zones={SILO_ZONES} include={[]} ghost unit="°C">
        <HeatSlice {...props} />
        <HeatVolume isovalue={[22, 28]} resolution={72} />
      </HeatmapModel>
      <Legend title="Simulated grain" />
    </Viewer>
  ),
}
