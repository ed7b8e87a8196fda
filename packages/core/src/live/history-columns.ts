/** A time is whole seconds and these ticks, which takes 6 bytes and holds every millisecond exactly. */
export const TICKS_PER_MS = 64
export const TICKS_PER_SECOND = 1000 * TICKS_PER_MS
export const MAX_SPAN_MS = 2 ** 32 * 1000

/** Readings sorted by sensor and time, at 14 bytes each, or 15 with units. They never change once they are made. */
export interface HistoryColumns {
  /** Milliseconds. With no rows, `start` lies after `end`. */
  start: number
  end: number
  /** Sensor s has the readings from `firsts[s]` up to `firsts[s + 1]`. */
  firsts: Int32Array
  /** Since `start`. */
  seconds: Uint32Array
  ticks: Uint16Array
  values: Float64Array
  /** The number of each reading's unit, if any reading has one. */
  units: Uint8Array | undefined
  /** The usual ticks between each sensor's readings, or 0 if it has only one time. */
  steps: Float64Array
}

export const NO_COLUMNS: HistoryColumns = {
  start: Infinity,
  end: -Infinity,
  firsts: /* @__PURE__ */ new Int32Array(1),
  seconds: /* @__PURE__ */ new Uint32Array(),
  ticks: /* @__PURE__ */ new Uint16Array(),
  values: /* @__PURE__ */ new Float64Array(),
  units: undefined,
  steps: /* @__PURE__ */ new Float64Array(),
}

export function ticksAt({ seconds, ticks }: HistoryColumns, at: number): number {
  return seconds[at] * TICKS_PER_SECOND + ticks[at]
}

/** The place of the sensor's first reading after this time. */
export function firstAfter(columns: HistoryColumns, sensor: number, ticks: number): number {
  let after = columns.firsts[sensor]
  for (let high = columns.firsts[sensor + 1]; after < high;) {
    const middle = (after + high) >> 1
    if (ticksAt(columns, middle) <= ticks) after = middle + 1
    else high = middle
  }
  return after
}
