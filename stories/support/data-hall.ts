import { type Position, type Sensor, bump, reported, swell } from './sensor.ts'
import sites from './sites.json'

const { hall } = sites

/** Relative, so that it holds wherever Storybook is hosted. */
export const DATA_HALL_URL = 'models/data-hall.glb'

/** Where the load is: centre, reach in metres, peak in °C, period in seconds, phase. */
const HOT_SPOTS: [Position, number, number, number, number][] = [
  [[3.2, 1.9, 3.3], 3, 12, 40, 0],
  [[-3.4, 1.9, -3.2], 2.8, 9, 28, 0.12],
  [[-2.6, 1.7, 8.4], 2.2, 6, 34, 0.4],
  [[3.8, 1.7, -8.3], 2.4, 7, 46, 0.85],
]

/** The simulated air temperature in °C: cool aisles, warm exhausts, and loads that come and go. */
export function hallTemperature(position: Position, time: number): number {
  const [x, y, z] = position
  const fromCold = Math.min(...hall.coldAisleZ.map((aisle) => Math.abs(z - aisle)))
  const amongRacks = 1 / (1 + (x / 6) ** 8)
  const exhaust = Math.min(1, (fromCold / 2.6) ** 2) * amongRacks
  let value = 18 + 1.3 * y + 5 * exhaust
  for (const [center, reach, peak, period, phase] of HOT_SPOTS) {
    value += peak * (0.35 + 0.65 * swell(time, period, phase)) * bump(position, center, reach)
  }
  return value
}

function hallLayout(): Omit<Sensor, 'value'>[] {
  const layout: Omit<Sensor, 'value'>[] = []
  for (const { name, z, facing } of hall.rows) {
    hall.rackX.forEach((x, i) => {
      for (const [face, side] of [
        ['inlet', 1],
        ['outlet', -1],
      ] as const) {
        for (const [level, y] of [
          ['low', 0.4],
          ['high', 1.8],
        ] as const) {
          const id = `${name}${String(i + 1).padStart(2, '0')} ${face} ${level}`
          layout.push({ id, position: [x, y, z + side * facing * (hall.rack.depth / 2 + 0.3)] })
        }
      }
    })
  }
  for (const x of hall.coolerX) {
    for (let z = -9.45; z < 10; z += 3.15)
      layout.push({ id: `Room ${layout.length}`, position: [x * 0.9, 1, z] })
  }
  return layout
}

/** Simulated °C at two heights before and behind every rack, and along the walls, `time` seconds in. */
export function hallReadings(time = 0): Sensor[] {
  return hallLayout().map((sensor) => ({
    ...sensor,
    value: reported(hallTemperature(sensor.position, time)),
  }))
}
