import type { Meta, StoryObj } from '@storybook/react-vite'
import { type HeatOptions, Legend } from 'twinglow'
import { HeatField } from '#core/heat/heat-field.ts'

/** In an app the field comes from a heat component: `field={ref}`, or nothing at all inside a viewer. */
function fieldOf(min: number, max: number, options: HeatOptions<unknown>): HeatField {
  const field = new HeatField()
  field.setOptions({ data: [min, max].map((value, x) => ({ position: [x, 0, 0], value })), ...options })
  return field
}

const TEMPERATURE = fieldOf(17.2, 38.6, { unit: '°C' })
const SCALES = {
  Temperature: TEMPERATURE,
  Humidity: fieldOf(20, 80, { unit: '%RH', colors: 'viridis', bands: 6 }),
  'CO₂': fieldOf(400, 2000, { unit: 'ppm', colors: 'traffic', bands: [800, 1200, 1600] }),
  Strain: fieldOf(-2e-6, 6e-6, { unit: 'm/m', colors: 'coolwarm' }),
  Energy: fieldOf(0, 2.4e9, { unit: 'J', colors: 'inferno' }),
  Pressure: fieldOf(101_310, 101_350, { unit: 'Pa', colors: 'cividis' }),
  Smoke: fieldOf(0, 1, { unit: '1/m', colors: ['rgba(255, 170, 0, 0)', 'orange', 'crimson'] }),
}

export default { title: 'Widgets/Legend', component: Legend } satisfies Meta<typeof Legend>

type Story = StoryObj<typeof Legend>

/** Outside a viewer it is an ordinary element, in the colour of the text around it. */
export const Default: Story = {
  args: { title: 'Temperature' },
  render: (props) => <Legend field={TEMPERATURE} style={{ margin: 32 }} {...props} />,
}

/** Bands, alpha, and very small and very large values. With a `theme` it is a card, as in a viewer. */
export const Scales: Story = {
  render: (props, { globals }) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, padding: 32 }}>
      {Object.entries(SCALES).map(([title, field]) => (
        <Legend key={title} title={title} field={field} theme={globals.theme} {...props} />
      ))}
    </div>
  ),
}
