import type { Meta, StoryObj } from '@storybook/react-vite'
import { FloorPlan, Legend, SensorMarkers, Viewer } from 'twinglow'
import { OFFICE_BOUNDS, OFFICE_PLAN_URL, OFFICE_READINGS, OFFICE_ROOMS } from '../support/office.ts'

export default {
  title: 'Heat/FloorPlan',
  component: FloorPlan,
  args: { src: OFFICE_PLAN_URL, bounds: OFFICE_BOUNDS, unit: '°C' },
  render: (props) => (
    <Viewer camera={{ direction: [0, 1, 0.3] }}>
      <FloorPlan data={OFFICE_READINGS} {...props}>
        <SensorMarkers labels={(_, value) => `${value?.toFixed(1)} °C`} />
      </FloorPlan>
      <Legend title="Simulated air" />
    </Viewer>
  ),
} satisfies Meta<typeof FloorPlan>

type Story = StoryObj<typeof FloorPlan>

/** A black-on-white SVG, with each room as a zone. The archive has no sensor, and stays on the plan. */
export const ByRoom: Story = {
  args: { zones: OFFICE_ROOMS },
}

/** With no zones, the heat runs through the walls of the drawing. */
export const Blended: Story = { args: { opacity: 0.85 } }

/** The lines and the paper take any colours. */
export const Blueprint: Story = {
  args: { zones: OFFICE_ROOMS, background: '#123a78', colors: 'plasma', interpolation: 'nearest' },
}
