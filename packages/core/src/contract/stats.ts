import { optionError } from '../base/options.ts'
import type { Accessor } from '../data/rows.ts'
import type { Dataset } from './dataset.ts'

/** Of a layer's latest readings. The figures are null while there is none, and for states. */
export interface Stats {
  /** How many rows are drawn. */
  count: number
  /** How many of them have a reading. */
  live: number
  min: number | null
  max: number | null
  mean: number | null
  /** The first row that has the least reading. */
  minId: string | null
  /** The first row that has the greatest. */
  maxId: string | null
}

export const NO_STATS: Stats = {
  count: 0,
  live: 0,
  min: null,
  max: null,
  mean: null,
  minId: null,
  maxId: null,
}

/** One group's figures, as they are gathered. */
class Tally {
  private count = 0
  private live = 0
  private sum = 0
  private lowest = -1
  private highest = -1

  add(values: Float64Array, row: number): void {
    this.count++
    if (Number.isNaN(values[row])) return
    this.live++
    this.sum += values[row]
    if (this.lowest < 0 || values[row] < values[this.lowest]) this.lowest = row
    if (this.highest < 0 || values[row] > values[this.highest]) this.highest = row
  }

  toStats<Row>({ latestValues: values, rows, states }: Dataset<Row>): Stats {
    const { count, live, lowest, highest } = this
    if (live === 0 || states) return { ...NO_STATS, count, live }
    const [minId, maxId] = [rows.idAt(lowest), rows.idAt(highest)]
    return { count, live, min: values[lowest], max: values[highest], mean: this.sum / live, minId, maxId }
  }
}

export function statsOf<Row>(dataset: Dataset<Row>): Stats {
  return statsBy(dataset, () => 0).get(0) ?? NO_STATS
}

/** Rows that are in no zone, or for which the accessor gives nothing, are in no group. A zone without rows has a count of 0. */
export function statsBy<Row>(
  dataset: Dataset<Row>,
  by: 'zone' | Accessor<Row, unknown>,
): Map<unknown, Stats> {
  if (by !== 'zone' && typeof by !== 'function') throw optionError('by', '"zone" or a function', by)
  const { rows, latestValues } = dataset
  const tallies = new Map<unknown, Tally>(by === 'zone' ? dataset.zoneIds.map((id) => [id, new Tally()]) : [])
  for (let row = 0; row < rows.count; row++) {
    const key = !dataset.isDrawn(row)
      ? undefined
      : by === 'zone'
        ? dataset.zoneOf(row)
        : by(rows.at(row), row)
    if (key == null) continue
    if (!tallies.has(key)) tallies.set(key, new Tally())
    tallies.get(key)!.add(latestValues, row)
  }
  return new Map(Array.from(tallies, ([key, tally]) => [key, tally.toStats(dataset)]))
}
