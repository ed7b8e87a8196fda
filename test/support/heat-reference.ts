/** Slow and plainly right versions of each interpolation, straight from their formulas. */
export interface Reading {
  position: number[]
  value: number
}

const distance = (a: number[], b: number[]): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2)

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

/** Ordinary kriging with a linear variogram, by Gauss–Jordan elimination of the whole bordered system. */
export function denseKriging(rows: Reading[]) {
  const n = rows.length
  const sideOf = (point: number[]) => [...rows.map(({ position }) => -distance(position, point)), 1]
  const inverse = invert([...rows.map(({ position }) => sideOf(position)), [...rows.map(() => 1), 0]])
  const dot = (a: ArrayLike<number>, b: number[]) => b.reduce((sum, each, i) => sum + each * a[i], 0)
  const values = rows.map(({ value }) => value)
  const weights = inverse.map((row) => dot(row, values))
  const slope = dot(weights, values) / (n - 1)
  const [min, max] = [Math.min(...values), Math.max(...values)]
  return {
    slope,
    valueAt: (point: number[]) => Math.min(max, Math.max(min, dot(weights, sideOf(point)))),
    uncertaintyAt(point: number[]) {
      const side = sideOf(point)
      return Math.sqrt(
        slope *
          Math.max(
            0,
            -dot(
              inverse.map((row) => dot(row, side)),
              side,
            ),
          ),
      )
    },
  }
}

function invert(matrix: number[][]): Float64Array[] {
  const size = matrix.length
  const rows = matrix.map((row, i) => Float64Array.from([...row, ...row.map((_, j) => Number(i === j))]))
  for (let column = 0; column < size; column++) {
    let best = column
    for (let i = column; i < size; i++) if (Math.abs(rows[i][column]) > Math.abs(rows[best][column])) best = i
    const pivot = rows[best].map((each) => each / rows[best][column])
    rows[best] = rows[column]
    rows[column] = pivot
    for (const row of rows) {
      const share = row === pivot ? 0 : row[column]
      for (let j = column; j < size * 2 && share !== 0; j++) row[j] -= share * pivot[j]
    }
  }
  return rows.map((row) => row.subarray(size))
}
