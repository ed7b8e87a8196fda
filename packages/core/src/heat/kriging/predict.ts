import type { Steps } from '../../base/sliced-job.ts'
import type { Layout } from '../kernels/kernel.ts'
import { KrigingIndex } from './kriging-index.ts'
import { Solver } from './solver.ts'

/** The two least and the two greatest readings of a region. */
function extremesOf(readings: Float64Array): [number, number, number, number] {
  let [least, low, high, most] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const reading of readings) {
    if (reading < low) [least, low] = [Math.min(least, reading), Math.max(least, reading)]
    if (reading > high) [high, most] = [Math.min(most, reading), Math.max(most, reading)]
  }
  return [least, low, high, most]
}

/** What kriging would show at each row if it had no reading; NaN where no other has one. It takes one solve, not one for each. */
export function* predictByKriging(layout: Layout, values: Float64Array): Steps<Float64Array> {
  const index = yield* KrigingIndex.build(layout, false)
  const { spots, siteCount, patches } = index
  const solver = new Solver(index, false)
  const readings = new Float64Array(siteCount)
  const rowsAtSite = spots.merge(values, 'mean', readings)
  yield* solver.beginPass(readings)
  const errors = new Float64Array(siteCount).fill(NaN)
  for (let patch = 0; patch < patches.count; patch++) {
    solver.measureErrors(patch, errors)
    yield 0
  }

  const extremes = index.tree.roots.map((_, region) =>
    extremesOf(readings.subarray(spots.regionStarts[region], spots.regionStarts[region + 1])),
  )
  return values.map((value, row) => {
    const site = spots.siteOfRow[row]
    const [reading, rows] = [readings[site], rowsAtSite[site]]
    if (site < 0) return NaN
    if (rows > 1) return (reading * rows - value) / (rows - 1)
    const [least, low, high, most] = extremes[layout.regionOfRow?.[row] ?? 0]
    return Math.min(
      reading === most ? high : most,
      Math.max(reading === least ? low : least, reading - errors[site]),
    )
  })
}
