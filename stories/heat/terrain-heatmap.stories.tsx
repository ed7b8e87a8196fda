import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useState } from 'react'
import { Legend, TerrainHeatmap, Viewer } from 'twinglow'
import { simulateStations, simulateVisits } from './site.ts'

const stations = simulateStations(160)
const visits = simulateVisits(50_000)

export default {
  title: 'Heat/TerrainHeatmap',
  component: TerrainHeatmap,
  argTypes: { data: { control: false } },
  render: (props) => (
    <Viewer>
      <TerrainHeatmap data={stations} unit="°C" {...props} />
      <Legend title="Simulated air temperature" />
    </Viewer>
  ),
} satisfies Meta<typeof TerrainHeatmap>

type Story = StoryObj<typeof TerrainHeatmap>

/** Simulated stations, with no props but `data` and `unit`. */
export const Surface: Story = {}

export const Points: Story = { args: { variant: 'points' } }

export const Columns: Story = { args: { variant: 'columns' } }

export const SquareColumns: Story = {
  args: { variant: 'columns', columnShape: 'square', colors: 'plasma', resolution: 36 },
}

export const Discs: Story = { args: { variant: 'discs' } }

export const BandsAndIsolines: Story = {
  args: { bands: [16, 20, 24, 28, 32, 36], isolines: [16, 20, 24, 28, 32, 36], colors: 'spectral' },
}

/** Stops in the data's unit. The lowest is clear, so that cool ground disappears. */
export const Peaks: Story = {
  args: {
    interpolation: 'peaks',
    radius: 30,
    colors: [
      [45, '#ff3b30'],
      [20, '#ffd60a'],
      [10, '#30d158'],
      [0, 'rgba(10, 132, 255, 0)'],
    ],
    data: [
      { position: [-22, 4], value: 45 },
      { position: [8, -14], value: 30 },
      { position: [24, 16], value: 21 },
    ],
  },
}

/** New rows each second ease in. */
export const Live: Story = {
  render: function Feed(props) {
    const [second, setSecond] = useState(0)
    useEffect(() => {
      const timer = setInterval(() => setSecond((now) => now + 1), 1000)
      return () => clearInterval(timer)
    }, [])
    return (
      <Viewer>
        <TerrainHeatmap
          data={simulateStations(160, second)}
          unit="°C"
          transition={1}
          isolines={9}
          {...props}
        />
        <Legend title="Simulated air temperature" />
      </Viewer>
    )
  },
}

export const Density: Story = {
  render: (props) => (
    <Viewer>
      <TerrainHeatmap data={visits} interpolation="density" {...props} />
      <Legend title="50,000 simulated visits" />
    </Viewer>
  ),
}
