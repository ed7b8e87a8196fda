import { seededRandom } from '../support/random.ts'

export interface Sample {
  position: [x: number, z: number]
  value: number
}

const SOURCES = [
  { x: -34, z: -12, size: 17, strength: 27 },
  { x: 22, z: 14, size: 22, strength: 19 },
  { x: 38, z: -22, size: 11, strength: 14 },
  { x: -8, z: 24, size: 12, strength: 9 },
]

/** The simulated air temperature in °C, on a site of 120 × 80 m. */
export function siteTemperature([x, z]: Sample['position'], time = 0): number {
  const warmth = SOURCES.map(
    (source, i) =>
      source.strength *
      (1 + 0.3 * Math.sin(time + i * 2)) *
      Math.exp(-((Math.hypot(x - source.x, z - source.z) / source.size) ** 2)),
  )
  return warmth.reduce((sum, each) => sum + each, 14)
}

export function simulateStations(count: number, time = 0): Sample[] {
  const random = seededRandom(5)
  return Array.from({ length: count }, () => {
    const position: Sample['position'] = [random() * 120 - 60, random() * 80 - 40]
    return { position, value: siteTemperature(position, time) }
  })
}

/** Simulated visits, gathered around a few places on the same site. `spread` scales how far they stray. */
export function simulateVisits(count: number, spread = 1, seed = 3): { positions: Float32Array } {
  const random = seededRandom(seed)
  const bell = (): number => random() + random() + random() + random() - 2
  const positions = new Float32Array(count * 3)
  for (let i = 0; i < count; i++) {
    const { x, z, size } = SOURCES[Math.floor(random() ** 1.4 * SOURCES.length)]
    positions.set([x + bell() * size * spread, 0, z + bell() * size * spread], i * 3)
  }
  return { positions }
}
