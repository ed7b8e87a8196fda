import type { Meta, StoryObj } from '@storybook/react-vite'
import type { DSVRowString } from 'd3-dsv'
import type { ReactElement } from 'react'
import { HeatmapModel, type HeatmapModelProps, Legend, type SampleColumns, Viewer } from 'twinglow'
import { BRIDGE_URL, bridgeReadings } from '../support/bridge.ts'
import { DATA_HALL_URL, hallReadings, hallTemperature } from '../support/data-hall.ts'
import { GRANARY_URL, granaryReadings } from '../support/granary.ts'
import { seededRandom } from '../support/random.ts'
import { loadSampleCsv, sampleUrl } from '../support/sample-data.ts'
import type { Position, Sensor } from '../support/sensor.ts'
import sites from '../support/sites.json'
import { useLiveRows } from './live.ts'
import { OwnModel, ScatteredModel } from './own-model.tsx'

const LEVELS = [22, 24, 26, 28, 30, 32]

interface LiveProps extends HeatmapModelProps {
  title?: string
  simulate?: (time: number) => Sensor[]
  direction?: Position
}

function LiveModel({ simulate = hallReadings, ...props }: LiveProps): ReactElement {
  const sensors = useLiveRows(simulate)
  return <HeatmapModel data={sensors} {...props} />
}

function Live({ title = 'Simulated air temperature', direction, ...props }: LiveProps): ReactElement {
  return (
    <Viewer camera={{ direction }}>
      <LiveModel {...props} />
      <Legend title={title} />
    </Viewer>
  )
}

function hallColumns(count: number, heightRange: number): SampleColumns {
  const random = seededRandom(1)
  const positions = new Float32Array(count * 3)
  const values = new Float32Array(count)
  for (let i = 0; i < count; i++) {
    const at: Position = [
      (random() - 0.5) * sites.hall.width,
      random() * heightRange,
      (random() - 0.5) * sites.hall.depth,
    ]
    positions.set(at, i * 3)
    values[i] = hallTemperature(at, 0)
  }
  return { positions, values }
}

/** Simulated stops of an engineer on rounds, most of them at the racks that run hot. */
function hallVisits(): { position: Position }[] {
  const random = seededRandom(2)
  return hallReadings().flatMap(({ position: [x, , z], value }) =>
    Array.from({ length: Math.floor(((value - 17) / 5) ** 2) }, () => ({
      position: [x + random() - 0.5, 0, z + random() - 0.5] as Position,
    })),
  )
}

export default {
  title: 'Heat/HeatmapModel',
  component: HeatmapModel,
  args: { src: DATA_HALL_URL, unit: '°C' },
  argTypes: { data: { control: false }, object: { control: false }, children: { control: false } },
  render: (props) => <Live {...props} />,
} satisfies Meta<typeof HeatmapModel>

type Story = StoryObj<typeof HeatmapModel>

/** Simulated live readings from 350 sensors, with no props but `src`, `data` and `unit`. */
export const DataHall: Story = {}

/** Three simulated strain gauges. Each raises a hill that fades into the bridge's own look. */
export const Bridge: Story = {
  args: {
    src: BRIDGE_URL,
    unit: 'µε',
    interpolation: 'peaks',
    radius: 95,
    colors: ['blue', 'cyan', 'yellow', 'red'],
  },
  render: (props) => (
    <Live title="Simulated strain" simulate={bridgeReadings} direction={[0.75, 0.55, 1]} {...props} />
  ),
}

/** `"idw"`, the default, here with bands and isolines. */
export const InverseDistance: Story = { args: { interpolation: 'idw', bands: LEVELS, isolines: LEVELS } }

export const Nearest: Story = { args: { interpolation: 'nearest' } }

/** Only the sensors above 29 °C, so that the rest of the hall keeps its own look. */
export const Peaks: Story = {
  args: { interpolation: 'peaks', radius: 2.2 },
  render: (props) => <Live data={hallReadings().filter(({ value }) => value > 29)} {...props} />,
}

/** Events with no values, seen as a plan: height does not count. */
export const Density: Story = {
  args: {
    interpolation: 'density',
    radius: 2.4,
    unit: 'visits',
    exclude: ['Walls', 'Cooling'],
    verticalScale: 0,
  },
  render: (props) => <Live title="Simulated rounds" data={hallVisits()} {...props} />,
}

/** A frame costs about what it does with 350. */
export const HundredThousandSensors: Story = {
  name: '100,000 sensors',
  loaders: [() => ({ columns: hallColumns(100_000, 2.7) })],
  render: (props, { loaded }) => (
    <Viewer>
      <HeatmapModel data={loaded.columns} {...props} />
      <Legend title="Simulated air temperature" />
    </Viewer>
  ),
}

/** Parts by their names in the file: all silos but one are painted, and one gallery is hidden. */
export const Parts: Story = {
  args: { src: GRANARY_URL, include: ['Silos'], exclude: ['Silo 1'], hide: ['Gallery 2'] },
  render: (props) => <Live title="Simulated grain temperature" simulate={granaryReadings} {...props} />,
}

/** The file stays in your browser. */
export const YourOwnModel: Story = { render: () => <OwnModel /> }

/** BSI (2020) "Duplex Apartment Test Files", buildingSMART International, CC BY 4.0. The readings are simulated. */
export const Duplex: Story = {
  tags: ['sample-data'],
  loaders: [async () => ({ rooms: await loadSampleCsv('models/duplex-rooms.csv') })],
  render: (_, { loaded }) => (
    <Viewer>
      <HeatmapModel<DSVRowString>
        src={sampleUrl('models/duplex.glb')}
        data={loaded.rooms}
        getId={(room) => room.name}
        getPosition={(room) =>
          ['x', 'y', 'z'].map((axis) => (+room[`min_${axis}`] + +room[`max_${axis}`]) / 2)
        }
        getValue={(room) => 19 + (Number(room.ifc_id) % 13) / 2}
        unit="°C"
      />
      <Legend title="Simulated room temperature" />
    </Viewer>
  ),
}

/** The AmazingHand by Pollen Robotics, CC BY 4.0: 18 cm tall, with 577,000 triangles. The readings are simulated. */
export const RobotHand: Story = {
  tags: ['sample-data'],
  render: () => <ScatteredModel src={sampleUrl('models/robot-hand-meshopt.glb')} />,
}

/** 70 thermocouples, 900 s into a NIST fire test. One is dead, which `validRange` deals with. The room is a child. */
export const FireRoom: Story = {
  tags: ['sample-data'],
  loaders: [
    async () => ({
      sensors: await loadSampleCsv('sensors/fire-room-positions.csv'),
      moment: (await loadSampleCsv('sensors/fire-room-test3.csv')).find((row) => Number(row.time_s) >= 900),
    }),
  ],
  render: (_, { loaded }) => (
    <Viewer camera={{ direction: [0.35, 0.4, 1] }}>
      <HeatmapModel<DSVRowString>
        data={loaded.sensors}
        getPosition={(row) => [row.x_m, row.z_m, -row.y_m]}
        getValue={(row) => loaded.moment[row.id]}
        validRange={[1, 900]}
        verticalScale={4}
        radius={Infinity}
        side="back"
        colors="inferno"
        unit="°C"
      >
        <mesh name="Room" position={[21.7 / 2, 3.82 / 2, -7.04 / 2]}>
          <boxGeometry args={[21.7, 3.82, 7.04]} />
          <meshStandardMaterial />
        </mesh>
      </HeatmapModel>
      <Legend title="Gas temperature" />
    </Viewer>
  ),
}
