/** Slow and plainly right versions of each interpolation, straight from their formulas. */
export interface Reading {
  position: number[]
  value: number
}

const distance = (a: number[], b: number[]): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

export function shepard(rows: Reading[], point: number[], power = 3, radius = Infinity): number {
  let [weighted, weights] = [0, 0]
  for (const { position, value } of rows) {
    const d = distance(position, point)
    const weight = d ** -power * Math.max(0, 1 - (d / radius) ** 2) ** 2
    weighted += weight * value
    weights += weight
  }
  return weighted / weights
}

export function nearest(rows: Reading[], point: number[]): number {
  return rows.reduce((a, b) => (distance(b.position, point) < distance(a.position, point) ? b : a)).value
}

export function density(rows: Reading[], point: number[], radius: number): number {
  return rows.reduce(
    (sum, { position, value }) => sum + value * Math.exp(-4.5 * (distance(position, point) / radius) ** 2),
    0,
  )
}

export function toReadings(positions: Float64Array, values: Float64Array): Reading[] {
  return Array.from(values, (value, i) => ({
    position: Array.from(positions.subarray(i * 3, i * 3 + 3)),
    value,
  }))
}
