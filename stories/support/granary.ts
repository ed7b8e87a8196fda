import { type Position, type Sensor, bump, reported, swell } from './sensor.ts'
import sites from './sites.json'

const { radius, height, base, siloX, siloZ } = sites.granary
const PROBES_PER_CABLE = 10

export const GRANARY_URL = 'models/granary.glb'

/** Each silo's node name, and the middle of its floor. Its pieces are "Silo 1 wall", "… roof" and "… base". */
export const SILOS = siloZ
  .flatMap((z) => siloX.map((x): Position => [x, base, z]))
  .map((center, i) => ({ name: `Silo ${i + 1}`, center, radius, height }))

/** The simulated grain temperature in °C: warmer at the top, with two pockets that heat themselves. */
export function grainTemperature(position: Position, time: number): number {
  return (
    12 +
    0.3 * position[1] +
    (14 + 6 * swell(time, 60)) * bump(position, [1.5, 13, 9.5], 5.5) +
    (6 + 5 * swell(time, 45, 0.2)) * bump(position, [16, 7, -5], 5)
  )
}

/** Simulated °C from seven cables that hang in each silo, `time` seconds in. */
export function granaryReadings(time = 0): (Sensor & { silo: string })[] {
  return SILOS.flatMap(({ name, center: [x, , z] }) =>
    Array.from({ length: 7 * PROBES_PER_CABLE }, (_, i) => {
      const [cable, probe] = [Math.floor(i / PROBES_PER_CABLE), i % PROBES_PER_CABLE]
      const [reach, angle] = [cable === 0 ? 0 : radius * 0.7, (cable * Math.PI) / 3]
      const y = base + ((probe + 0.5) * height) / PROBES_PER_CABLE
      const position: Position = [x + reach * Math.cos(angle), y, z + reach * Math.sin(angle)]
      const id = `${name}, cable ${cable + 1}, probe ${probe + 1}`
      return { id, silo: name, position, value: reported(grainTemperature(position, time)) }
    }),
  )
}

/** Each silo with its wall, so that its probes colour only its own grain. */
export const SILO_ZONES = SILOS.map(({ name, center: [x, y, z], radius, height }) => ({
  id: name,
  bottom: y,
  top: y + height,
  polygon: Array.from({ length: 48 }, (_, i) => [
    x + (radius + 0.2) * Math.cos((i * Math.PI) / 24),
    z + (radius + 0.2) * Math.sin((i * Math.PI) / 24),
  ]),
}))
