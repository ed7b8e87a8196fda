import type { Meta, StoryObj } from '@storybook/react-vite'
import { HeatmapModel, Legend, SensorMarkers, Viewer } from 'twinglow'
import { type Building, loadIfc } from '../recipes/ifc-building.ts'
import { OFFICE_IFC_URL, OFFICE_READINGS } from '../support/office.ts'

export default {
  title: 'Models/IFC',
  tags: ['!autodocs'],
} satisfies Meta

/** Simulated. Each sensor names its storey, and so goes with it. */
function sensorsIn({ storeys, spaces }: Building) {
  return storeys.flatMap((part, level) => {
    const height = spaces.find(({ storey }) => storey === part)!.bottom + 1.2
    return OFFICE_READINGS.map(({ id, position: [x, z], value }, i) => ({
      id: `${part}: ${id}`,
      part,
      position: [x, height, z],
      value: Math.round(value * 10 + level * 25 * Math.sin(i * 2.2 + 1)) / 10,
    }))
  })
}

/** A made-up office, read by web-ifc in the browser. Its spaces are zones, and its storeys are parts. The recipe is in docs/ifc.md. */
export const Office: StoryObj<{ apart: boolean }> = {
  args: { apart: true },
  loaders: [async () => ({ building: await loadIfc(OFFICE_IFC_URL) })],
  render: ({ apart }, { loaded: { building } }) => (
    <Viewer camera={{ direction: [0.35, 1.25, 1] }}>
      <HeatmapModel
        object={building.object}
        zones={building.spaces}
        data={sensorsIn(building)}
        explode={apart ? { parts: building.storeys, offset: [0, 6, -11] } : null}
        unit="°C"
      >
        <SensorMarkers />
      </HeatmapModel>
      <Legend title="Simulated air" />
    </Viewer>
  ),
}
