import { type City, offset } from '../support/city.ts'
import { seededRandom } from '../support/random.ts'

/** Name, metres east and south as shares of the city's reach, and people there. */
const DISTRICTS = [
  ['Market', 0.38, 0.5, 9400],
  ['Station', 0.58, 0.1, 7100],
  ['Campus', 0.55, -0.58, 0],
  ['Old Town', -0.68, -0.3, 0],
  ['Arena', 0.08, 0.72, 5200],
] as const

export type Activity = ReturnType<typeof simulateActivity>

/** Simulated goings-on, laid out to suit any city's size. */
export function simulateActivity({ origin, reach, buildings }: City) {
  const random = seededRandom(11)
  const at = (x: number, z: number, up = 0): number[] => offset(origin, x * reach, z * reach, up * reach)
  const bell = (): number => (random() + random() + random() - 1.5) * 0.12
  const sites = buildings.map(({ geometry, properties }) => {
    const [lng, lat] = geometry.coordinates.flat(3) as number[]
    return { lng, lat, height: Number(properties.height) || 0 }
  })
  const nearestSites = ([lng, lat]: number[]) =>
    sites.toSorted((a, b) => Math.hypot(a.lng - lng, a.lat - lat) - Math.hypot(b.lng - lng, b.lat - lat))
  const [tallest] = nearestSites(origin)
    .slice(0, sites.length / 3)
    .sort((a, b) => b.height - a.height)
  const districts = DISTRICTS.map(([name, x, z, people]) => {
    const [{ lng, lat }] = nearestSites(at(x, z))
    return { name, people, position: [lng, lat, 0.03 * reach], load: Math.round(45 + 50 * random()) }
  })
  const circuit = (x: number, z: number, radius: number, up: number, turn: number): number[][] =>
    [0, 1, 2, 3, 4].map((i) =>
      at(x + radius * Math.cos(turn + i * 1.257), z + radius * Math.sin(turn + i * 1.257), up),
    )
  return {
    districts,
    hub: [tallest.lng, tallest.lat, tallest.height],
    venue: {
      name: 'Festival grounds',
      position: at(-0.33, 0.44),
      top: at(-0.33, 0.44, 0.21),
      radius: 0.2 * reach,
    },
    /** One row for every 20 people. */
    crowd: districts.flatMap(({ position, people }) =>
      Array.from({ length: people / 20 }, () => ({
        position: offset(position, bell() * reach, bell() * reach),
        value: 20,
      })),
    ),
    drones: [
      { name: 'Drone 1', path: circuit(-0.25, -0.3, 0.35, 0.34, 1.6) },
      { name: 'Drone 2', path: circuit(0.25, -0.2, 0.35, 0.44, -1.7) },
    ],
    /** Megawatts in each half hour of a day. */
    power: Array.from(
      { length: 49 },
      (_, i) => 310 - 70 * Math.cos((i - 7) / 7.8) + 50 * Math.exp(-(((i - 38) / 4) ** 2)) + 6 * random(),
    ),
    services: Object.entries({ Metro: 98.2, Buses: 91.4, Ambulances: 96.7, 'Waste rounds': 88.9 }).map(
      ([label, value]) => ({ label, value, unit: '%', digits: 1 }),
    ),
    /** Thousands of vehicles in each half hour of a day. */
    traffic: Array.from(
      { length: 49 },
      (_, i) =>
        3 +
        17 * Math.exp(-(((i - 17) / 4) ** 2)) +
        14 * Math.exp(-(((i - 35) / 5) ** 2)) +
        8 * Math.exp(-(((i - 26) / 10) ** 2)) +
        random(),
    ),
  }
}
