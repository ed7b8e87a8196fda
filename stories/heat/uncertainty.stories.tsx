import type { Meta, StoryObj } from '@storybook/react-vite'
import { Legend, TerrainHeatmap, Viewer } from 'twinglow'
import { DriftingSensor } from './drifting-sensor.tsx'
import { NextSensor } from './next-sensor.tsx'
import { simulateStations } from './site.ts'

const stations = simulateStations(46)

/** Kriging knows how sure it is. All readings here are simulated. */
export default {
  title: 'Heat/Uncertainty',
  component: TerrainHeatmap,
  argTypes: { data: { control: false } },
} satisfies Meta<typeof TerrainHeatmap>

type Story = StoryObj<typeof TerrainHeatmap>

/** Places whose standard error is over `maxUncertainty` are hatched. Point at the terrain to read the "±". */
export const Hatching: Story = {
  args: { maxUncertainty: 4 },
  render: (props) => (
    <Viewer>
      <TerrainHeatmap data={stations} unit="°C" {...props} />
      <Legend title="Simulated air temperature" />
    </Viewer>
  ),
}

/** `uncertaintyAt` finds the place that is least known. The button puts a sensor there. */
export const WhereTheNextSensorGoes: Story = { render: () => <NextSensor /> }

/** `crossValidate` compares each sensor with what the others predict for it. One of them reads 5 °C too high. */
export const FindADriftingSensor: Story = { render: () => <DriftingSensor /> }
