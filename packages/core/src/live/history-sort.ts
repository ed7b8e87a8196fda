import type { Batch } from './history-batch.ts'
import { BLOCK_ROWS, type Steps, inBlocks } from './history-source.ts'

/** The rows of a batch that have a reading, by sensor and then by time. */
export interface Order {
  rows: Int32Array
  /** Sensor s has the places from `firsts[s]` up to `firsts[s + 1]`. */
  firsts: Int32Array
}

type IsAfter = (row: number, other: number) => boolean

export function* sortBatch(
  { sensors, times, values, count }: Batch,
  sensorCount: number,
  isNumbers: boolean,
): Steps<Order> {
  const firsts = new Int32Array(sensorCount + 1)
  yield* inBlocks(0, count, (from, to) => {
    for (let row = from; row < to; row++) if (sensors[row] >= 0) firsts[sensors[row] + 1]++
  })
  for (let sensor = 0; sensor < sensorCount; sensor++) firsts[sensor + 1] += firsts[sensor]
  const rows = new Int32Array(firsts[sensorCount])
  const next = firsts.slice()
  yield* inBlocks(0, count, (from, to) => {
    for (let row = from; row < to; row++) if (sensors[row] >= 0) rows[next[sensors[row]]++] = row
  })
  // Of two numbers at one time the greater is the later, so that the rows' order plays no part. A log of states is in order.
  const isAfter: IsAfter = (a, b) =>
    times[a] === times[b] ? (isNumbers ? values[a] > values[b] : a > b) : times[a] > times[b]
  for (let sensor = 0; sensor < sensorCount; sensor++) {
    if (firsts[sensor + 1] - firsts[sensor] < 2) continue
    const own = rows.subarray(firsts[sensor], firsts[sensor + 1])
    if (isAfter(own[0], own[own.length - 1])) own.reverse()
    if (!isSorted(own, isAfter)) yield* mergeSort(own, isAfter)
    yield
  }
  return { rows, firsts }
}

function isSorted(rows: Int32Array, isAfter: IsAfter): boolean {
  for (let at = 1; at < rows.length; at++) if (isAfter(rows[at - 1], rows[at])) return false
  return true
}

/** The built-in sort cannot pause, and one sensor may have all the rows. */
function* mergeSort(rows: Int32Array, isAfter: IsAfter): Steps {
  const spare = new Int32Array(rows.length)
  for (let width = 1; width < rows.length; width *= 2) {
    const stride = Math.max(BLOCK_ROWS, 2 * width)
    for (let from = 0; from < rows.length; from += stride) {
      mergePairs(rows, spare, from, Math.min(rows.length, from + stride), width, isAfter)
      yield
    }
    rows.set(spare)
  }
}

function mergePairs(
  rows: Int32Array,
  target: Int32Array,
  from: number,
  to: number,
  width: number,
  isAfter: IsAfter,
): void {
  for (let first = from; first < to; first += 2 * width) {
    const middle = Math.min(to, first + width)
    const end = Math.min(to, middle + width)
    for (let at = first, left = first, right = middle; at < end; at++) {
      const takesRight = left === middle || (right < end && isAfter(rows[left], rows[right]))
      target[at] = rows[takesRight ? right++ : left++]
    }
  }
}
