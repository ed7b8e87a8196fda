import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { HeatmapWidget } from 'twinglow'
import { BRIDGE_URL, bridgeReadings } from '../support/bridge.ts'
import { DATA_HALL_URL, hallReadings } from '../support/data-hall.ts'

const hall = hallReadings()
const gauges = bridgeReadings()

export default { title: 'Widgets/HeatmapWidget', component: HeatmapWidget } satisfies Meta<
  typeof HeatmapWidget
>

export const OneTag: StoryObj<typeof HeatmapWidget> = {
  args: { title: 'Simulated air', unit: '°C' },
  render: (props) => <HeatmapWidget src={DATA_HALL_URL} data={hall} {...props} />,
}

/** With a selection, the widget shows its sensors. */
export const Selection: StoryObj<typeof HeatmapWidget> = {
  render: function Picker(props) {
    const [selected, select] = useState('Mid-span')
    return (
      <HeatmapWidget
        src={BRIDGE_URL}
        data={gauges}
        title="Simulated strain"
        unit="µε"
        selected={selected}
        onSelect={select}
        {...props}
      />
    )
  },
}
