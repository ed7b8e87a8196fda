import type { Batch } from './history-batch.ts'
import {
  type HistoryColumns,
  TICKS_PER_MS,
  TICKS_PER_SECOND,
  firstAfter,
  ticksAt,
} from './history-columns.ts'
import { sortBatch } from './history-sort.ts'
import { type Steps, inBlocks } from './history-source.ts'

/** What is known of a history before its readings are in place. */
export interface Shape {
  start: number
  end: number
  sensorCount: number
  hasUnits: boolean
  isNumbers: boolean
}

const STEP_SAMPLES = 255
/** A sensor's usual step is at least this share of its steps, so that one that reports in short bursts has its long step. */
const USUAL_SHARE = 0.8
const samples = /* @__PURE__ */ new Float64Array(2 * STEP_SAMPLES)

/** New columns with the old readings and those of a batch. Unless there are no old ones, `start` must be theirs. */
export function* mergeBatch(old: HistoryColumns, batch: Batch, shape: Shape): Steps<HistoryColumns> {
  const { start, end, sensorCount, hasUnits, isNumbers } = shape
  const order = yield* sortBatch(batch, sensorCount, isNumbers)
  const oldSensors = old.steps.length
  const size = old.values.length + order.rows.length
  const columns: HistoryColumns = {
    start,
    end,
    firsts: order.firsts.map((first, sensor) => first + old.firsts[Math.min(sensor, oldSensors)]),
    seconds: new Uint32Array(size),
    ticks: new Uint16Array(size),
    values: new Float64Array(size),
    units: hasUnits ? new Uint8Array(size) : undefined,
    steps: new Float64Array(sensorCount),
  }
  let copied = 0
  /** Copies the old readings up to `place`, behind this many new ones. */
  const copyOld = (place: number, added: number): void => {
    for (const name of ['seconds', 'ticks', 'values', 'units'] as const)
      columns[name]?.set(old[name]?.subarray(copied, place) ?? [], copied + added)
    copied = place
  }
  yield* inBlocks(0, order.rows.length, (from, to) => {
    for (let added = from; added < to; added++) {
      const row = order.rows[added]
      const sensor = batch.sensors[row]
      const value = batch.values[row]
      const ticks = Math.round((batch.times[row] - start) * TICKS_PER_MS)
      const place =
        sensor < oldSensors ? placeIn(old, sensor, ticks, isNumbers ? value : Infinity) : old.values.length
      if (place > copied) copyOld(place, added)
      const at = copied + added
      columns.seconds[at] = Math.floor(ticks / TICKS_PER_SECOND)
      columns.ticks[at] = ticks - columns.seconds[at] * TICKS_PER_SECOND
      columns.values[at] = value
      if (columns.units) columns.units[at] = batch.units[row]
    }
  })
  copyOld(old.values.length, order.rows.length)
  columns.steps.set(old.steps)
  for (let sensor = 0; sensor < sensorCount; sensor++) {
    if (order.firsts[sensor] === order.firsts[sensor + 1]) continue
    columns.steps[sensor] = usualStep(columns, sensor)
    yield
  }
  return columns
}

/** Where a reading belongs among the sensor's old ones: after those of its time that are no greater. */
function placeIn(old: HistoryColumns, sensor: number, ticks: number, value: number): number {
  let place = firstAfter(old, sensor, ticks)
  while (place > old.firsts[sensor] && ticksAt(old, place - 1) === ticks && old.values[place - 1] > value)
    place--
  return place
}

function usualStep(columns: HistoryColumns, sensor: number): number {
  const [first, end] = [columns.firsts[sensor], columns.firsts[sensor + 1]]
  let count = 0
  // An odd stride, so that every row being there twice does not leave only steps of zero.
  for (let at = first + 1; at < end; at += Math.floor((end - first) / STEP_SAMPLES) | 1) {
    const step = ticksAt(columns, at) - ticksAt(columns, at - 1)
    if (step > 0) samples[count++] = step
  }
  return count === 0 ? 0 : samples.subarray(0, count).sort()[Math.floor((count - 1) * USUAL_SHARE)]
}
