import { seededRandom } from './random.ts'

export type LayoutName = 'even' | 'plane' | 'clustered' | 'strings'

/** Simulated sensor positions (xyz) within a hall of 100 × 10 × 60 centred on the origin, with its floor at 0. */
export function simulateLayout(name: LayoutName, count: number, seed = 1): Float64Array {
  const random = seededRandom(seed)
  const anywhere = (): number[] => [random() * 100 - 50, random() * 10, random() * 60 - 30]
  const bell = (): number => random() + random() + random() - 1.5
  const clusters = Array.from({ length: 12 }, () => ({ center: anywhere(), size: 0.5 * 20 ** random() }))
  const perString = Math.max(5, Math.round(Math.cbrt(count) * 1.3))
  let string = anywhere()
  const positions = new Float64Array(count * 3)
  for (let i = 0; i < count; i++) {
    let point = anywhere()
    if (name === 'plane') point[1] = 0
    if (name === 'clustered') {
      const { center, size } = clusters[i % clusters.length]
      point = [center[0] + bell() * size, Math.abs(bell()) * size * 0.5, center[2] + bell() * size]
    }
    if (name === 'strings') {
      if (i % perString === 0) string = point
      point = [string[0], (((i % perString) + 0.5) / perString) * 10, string[2]]
    }
    positions.set(point, i * 3)
  }
  return positions
}

/** Simulated readings of about 15 to 35: slow waves across the hall, and each sensor's own offset. */
export function simulateValues(positions: Float64Array, time = 0): Float64Array {
  const random = seededRandom(7)
  return Float64Array.from({ length: positions.length / 3 }, (_, i) => {
    const [x, y, z] = [positions[i * 3], positions[i * 3 + 1], positions[i * 3 + 2]]
    return 23 + 6 * Math.sin(x / 11 + time) * Math.cos(z / 9 - time / 2) + y * 0.3 + random() * 2
  })
}
