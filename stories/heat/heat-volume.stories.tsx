import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect } from 'react'
import { BoxGeometry } from 'three'
import {
  HeatField,
  HeatVolume,
  HeatmapModel,
  Legend,
  SensorMarkers,
  Timeline,
  Viewer,
  usePlayback,
} from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { loadSampleCsv } from '../support/sample-data.ts'

const hall = hallReadings()
const FIRE_ROOM = new BoxGeometry(21.7, 3.82, 7.04).translate(10.85, 1.91, -3.52)

export default {
  title: 'Heat/HeatVolume',
  component: HeatVolume,
  render: (props) => (
    <Viewer>
      <HeatmapModel src={DATA_HALL_URL} data={hall} include={[]} unit="°C">
        <HeatVolume {...props} />
      </HeatmapModel>
      <Legend title="Simulated air" />
    </Viewer>
  ),
} satisfies Meta<typeof HeatVolume>

type Story = StoryObj<typeof HeatVolume>

/** The hotter the simulated air, the thicker the cloud. Racks hide what is behind them. */
export const Cloud: Story = {}

export const Shells: Story = { args: { isovalue: [27, 31] } }

/** NIST/NRC fire test 3 (NIST, public domain). Z is up, times are elapsed seconds, and the dead thermocouple reads 999 or 0. */
export const FireTest: Story = {
  tags: ['sample-data'],
  loaders: [
    async () => {
      const wide = await loadSampleCsv('sensors/fire-room-test3.csv')
      const history = wide.flatMap(({ time_s: time, ...values }) =>
        Object.entries(values).map(([id, value]) => ({ id, time, value })),
      )
      return { history, probes: await loadSampleCsv('sensors/fire-room-positions.csv') }
    },
  ],
  render: function Replay(props, { loaded }) {
    const playback = usePlayback(loaded.history, { timeUnit: 'elapsed', autoPlay: true })
    useEffect(() => playback.seek(900), [playback])
    return (
      <Viewer>
        <HeatField<Record<string, string>>
          data={loaded.probes}
          getPosition={(row) => [row.x_m, row.z_m, -row.y_m]}
          readings={playback}
          validRange={[1, 900]}
          verticalScale={3}
          domain={[20, 320]}
          colors="inferno"
          unit="°C"
        >
          <lineSegments>
            <edgesGeometry args={[FIRE_ROOM]} />
            <lineBasicMaterial color="#5b7194" />
          </lineSegments>
          <HeatVolume opacity={0.3} {...props} />
          <SensorMarkers size={7} />
        </HeatField>
        <Legend title="Gas temperature" />
        <Timeline />
      </Viewer>
    )
  },
}
