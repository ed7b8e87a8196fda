import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatmapModel, Legend, SensorMarkers, Viewer } from 'twinglow'
import { loadSampleCsv, sampleUrl } from '../support/sample-data.ts'
import { OfficeFloor, officeSensors } from './office-floor.tsx'

export default {
  title: 'Heat/Rooms',
  component: HeatmapModel,
  tags: ['!autodocs'],
  render: (props) => (
    <Viewer camera={{ direction: [0.25, 1.1, 1] }}>
      <HeatmapModel data={officeSensors} radius={Infinity} unit="°C" {...props}>
        <OfficeFloor />
        <SensorMarkers labels />
      </HeatmapModel>
      <Legend title="Simulated air" />
    </Viewer>
  ),
} satisfies Meta<typeof HeatmapModel>

type Story = StoryObj<typeof HeatmapModel>

/** Heat goes through doorways and not through walls. */
export const WithWalls: Story = { args: { walls: true } }

/** The same readings by straight distance: the server room seems to heat the office next door. */
export const WithoutWalls: Story = {}

const duplex: Story = {
  loaders: [
    async () => {
      const rooms = (await loadSampleCsv('models/duplex-rooms.csv')).filter(({ storey }) => storey !== 'Roof')
      const zones = rooms.map((row) => ({
        id: row.name,
        min: [row.min_x, row.min_y, row.min_z],
        max: [row.max_x, row.max_y, row.max_z],
      }))
      const sensors = zones.flatMap(({ id, min, max }, room) =>
        [0.3, 0.7].map((share) => ({
          id: `${id} ${share < 0.5 ? 'north' : 'south'}`,
          position: [
            +min[0] + (+max[0] - +min[0]) * 0.5,
            +min[1] + 1.4,
            +min[2] + (+max[2] - +min[2]) * share,
          ],
          value: 21 + 4 * Math.sin(room * 2.4) + share * 4,
        })),
      )
      return { zones, sensors }
    },
  ],
  render: ({ walls }, { loaded }) => (
    <Viewer camera={{ direction: [1, 1.5, 0.35] }}>
      <HeatmapModel
        src={sampleUrl('models/duplex.glb')}
        data={loaded.sensors}
        walls={walls}
        zones={walls ? undefined : loaded.zones}
        cutaway={{ y: 4.8 }}
        side="double"
        unit="°C"
      />
      <Legend title="Simulated air" />
    </Viewer>
  ),
}

/** The Duplex Apartment (buildingSMART, CC BY 4.0), with each room's box as a zone and simulated readings. */
export const DuplexByZones: Story = { ...duplex, tags: ['sample-data'] }

/** The same building with no zone data at all. */
export const DuplexByWalls: Story = { ...duplex, tags: ['sample-data'], args: { walls: true } }
