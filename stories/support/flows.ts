import { seededRandom } from './random.ts'

type Place = [x: number, z: number]

export interface Flow {
  id: number
  from: Place
  to: Place
}

/** Simulated flows on a 100 × 60 ground: between any two places, or mostly between nearby towns. */
export function simulateFlows(count: number, layout: 'uniform' | 'towns', seed = 1): Flow[] {
  const random = seededRandom(seed)
  const anywhere = (): Place => [(random() - 0.5) * 100, (random() - 0.5) * 60]
  if (layout === 'uniform')
    return Array.from({ length: count }, (_, id) => ({ id, from: anywhere(), to: anywhere() }))
  const towns = Array.from({ length: 70 }, anywhere)
  const neighbours = towns.map(([x, z]) =>
    towns.toSorted((a, b) => Math.hypot(a[0] - x, a[1] - z) - Math.hypot(b[0] - x, b[1] - z)),
  )
  const around = ([x, z]: Place): Place => {
    const angle = random() * Math.PI * 2
    const distance = -0.7 * Math.log(1 - random())
    return [x + Math.cos(angle) * distance, z + Math.sin(angle) * distance]
  }
  return Array.from({ length: count }, (_, id) => {
    const byDistance = neighbours[Math.floor(random() ** 1.5 * towns.length)]
    const rank = Math.min(towns.length - 1, 1 + Math.floor(-3 * Math.log(1 - random())))
    return { id, from: around(byDistance[0]), to: around(byDistance[rank]) }
  })
}
