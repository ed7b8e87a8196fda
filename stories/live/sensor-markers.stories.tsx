import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { HeatmapModel, Legend, SensorMarkers, Viewer } from 'twinglow'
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
