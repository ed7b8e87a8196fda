import type { Meta, StoryObj } from '@storybook/react-vite'
import { useLayoutEffect, useState } from 'react'
import { HeatmapModel, Legend, SensorMarkers, Viewer, usePlayback } from 'twinglow'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'
import { useHallFeed } from './use-hall-feed.ts'

const sensors = hallReadings()

export default {
  title: 'Heat/SensorMarkers',
  component: SensorMarkers,
  render: function Alarms(props) {
    const store = useHallFeed()
    const [selected, select] = useState('E12 inlet high')
    return (
      <Viewer>
        <HeatmapModel
          src={DATA_HALL_URL}
          data={sensors}
          readings={store}
          thresholds={[{ id: 'hot', above: 34, hysteresis: 1 }]}
          selected={selected}
          onSelect={select}
          unit="°C"
        >
          <SensorMarkers {...props} />
        </HeatmapModel>
        <Legend title="Simulated air" />
      </Viewer>
    )
  },
} satisfies Meta<typeof SensorMarkers>

/** Hot and cold aisles from `useReadings`, with alarms. After three seconds a sensor in row B goes stale. Click one to select it. */
export const Alarms: StoryObj<typeof SensorMarkers> = {}

export const Labelled: StoryObj<typeof SensorMarkers> = {
  args: { labels: (_, value) => value?.toFixed(0) ?? '–', fontSize: 10 },
}

const MINUTE = 60_000
const brokenHistory = Array.from({ length: 41 }, (_, minute) =>
  sensors
    .filter(({ id }) => minute < 5 || minute > 35 || id.startsWith('E'))
    .map(({ id, value }) => ({ id, value, time: new Date(minute * MINUTE) })),
).flat()

/** A simulated outage, in which only row E still reports. Silent sensors are small amber rings, so the alarms stand out. */
export const Outage: StoryObj<typeof SensorMarkers> = {
  render: function Outage(props) {
    const playback = usePlayback(brokenHistory)
    useLayoutEffect(() => playback.seek(new Date(20 * MINUTE)), [playback])
    return (
      <Viewer>
        <HeatmapModel
          src={DATA_HALL_URL}
          data={sensors}
          readings={playback}
          thresholds={[{ id: 'hot', above: 34 }]}
          unit="°C"
        >
          <SensorMarkers {...props} />
        </HeatmapModel>
        <Legend title="Simulated air" />
      </Viewer>
    )
  },
}
