import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatmapModel, Legend, Timeline, Viewer, usePlayback } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'

const sensors = hallReadings()
const history = Array.from({ length: 97 }, (_, step) =>
  hallReadings(step).map(({ id, value }) => ({
    id,
    time: new Date(2027, 0, 15, 0, step * 15),
    temperature: value,
    humidity: 95 - value * 1.8,
  })),
).flat()

export default { title: 'Widgets/Timeline', component: Timeline } satisfies Meta<typeof Timeline>

function replayOf(channel: 'temperature' | 'humidity'): StoryObj<typeof Timeline> {
  return {
    render: function Replay(props) {
      const playback = usePlayback(history, { getValue: (row) => row[channel], autoPlay: true })
      const look = channel === 'humidity' ? ({ unit: '% RH', colors: 'viridis' } as const) : { unit: '°C' }
      return (
        <Viewer>
          <HeatmapModel src={DATA_HALL_URL} data={sensors} readings={playback} {...look} />
          <Legend title={`Simulated ${channel}`} />
          <Timeline {...props} />
        </Viewer>
      )
    },
  }
}

/** One simulated day, from `usePlayback`. */
export const Temperature = replayOf('temperature')

/** The same history through another `getValue`. */
export const Humidity = replayOf('humidity')
