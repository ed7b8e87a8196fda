import type { Batch } from './history-batch.ts'
import { type Steps, inBlocks } from './history-source.ts'

/** One sensor's rows that follow each other in the hour that the clocks repeat. */
interface Run {
  rows: number[]
  /** The times of its rows on either side, or NaN. */
  before: number
  after: number
}

/**
 * Moves the rows that belong to the second pass through a repeated hour. A sensor's rows show that pass by a step back in time.
 * @returns The rows that their order does not settle.
 */
export function* settleRepeatedHours({ times, sensors, repeats, end }: Batch): Steps<number[]> {
  const runs: Run[] = []
  const open = new Map<number, Run>()
  const lastTimes: number[] = []
  yield* inBlocks(0, times.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const sensor = sensors[row]
      if (sensor < 0) continue
      let run = open.get(sensor)
      if (repeats.has(row)) {
        if (!run) runs.push((run = { rows: [], before: lastTimes[sensor] ?? NaN, after: NaN }))
        open.set(sensor, run)
        run.rows.push(row)
      } else {
        if (run) run.after = times[row]
        open.delete(sensor)
        lastTimes[sensor] = times[row]
      }
    }
  })
  return runs.flatMap(({ rows, before, after }) => {
    const time = times[rows[0]]
    const isNewestFirst = before > time || after < time
    if (isNewestFirst && (before < time || after > time)) return rows
    if (isNewestFirst) rows.reverse()
    const stepsBack = rows.filter((row, i) => i > 0 && times[row] <= times[rows[i - 1]])
    // A history that ends in the hour has not come to the second pass yet.
    if (stepsBack.length === 0 && end < time + repeats.get(rows[0])!) return []
    if (stepsBack.length !== 1) return rows
    for (const row of rows.slice(rows.indexOf(stepsBack[0]))) times[row] += repeats.get(row)!
    return []
  })
}
