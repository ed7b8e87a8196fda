import type { Samples } from '../data/samples.ts'
import { checkLimit, checkNumber, optionError } from '../object/options.ts'
import type { Sensors } from './sensors.ts'

export interface Threshold {
  id: string | number
  /** A reading above this, in the data's unit, raises the alarm. */
  above?: number
  /** A reading below this raises it. */
  below?: number
  /** How far back inside a reading must come for the alarm to end, in the data's unit. @default 0 */
  hysteresis?: number
}

export interface ThresholdEvent<Row = unknown> {
  threshold: Threshold
  row: Row
  /** The row's id. */
  id: string
  value: number
  /** True when the alarm begins, and false when it ends. */
  active: boolean
}

const MAX_THRESHOLDS = 32
const [CLEAR, HIGH, LOW] = [0, 1, 2]

export function checkThresholds(thresholds: readonly Threshold[] | undefined): void {
  if (thresholds == null) return
  if (!Array.isArray(thresholds)) throw optionError('thresholds', 'a list', thresholds)
  checkLimit('`thresholds`', thresholds.length, MAX_THRESHOLDS)
  thresholds.forEach((threshold, index) => {
    const name = `thresholds[${index}]`
    const isRepeat = thresholds.slice(0, index).some(({ id }) => String(id) === String(threshold?.id))
    if (threshold?.id == null || isRepeat || (threshold.above ?? threshold.below) == null) {
      throw optionError(name, 'an object with an `id` of its own, and `above` or `below`', threshold)
    }
    checkNumber(`${name}.above`, threshold.above)
    checkNumber(`${name}.below`, threshold.below, { max: threshold.above ?? undefined })
    checkNumber(`${name}.hysteresis`, threshold.hysteresis, { min: 0 })
  })
}

/** An alarm that is on: which side it is on, and the event that began it. */
interface Raised<Row> {
  side: number
  event: ThresholdEvent<Row>
}

/** Which sensors are past which thresholds. A missing reading changes nothing: an alarm does not end because its sensor died. */
export class Alarms<Row> {
  /** For each threshold's id: each row's side, and the alarms by their sensors' keys, which outlast the rows' order. */
  private readonly states = new Map<string, { byRow: Uint8Array; byKey: Map<string, Raised<Row>> }>()
  private samples: Samples<Row> | undefined

  isActive(row: number): boolean {
    for (const { byRow } of this.states.values()) if (byRow[row] > CLEAR) return true
    return false
  }

  /** The crossings since the last call. An alarm also ends when its row or its threshold goes. */
  judge(
    thresholds: readonly Threshold[],
    sensors: Sensors<Row>,
    values: Float64Array,
  ): ThresholdEvent<Row>[] {
    const { samples } = sensors
    const events: ThresholdEvent<Row>[] = []
    for (const [id, { byKey }] of this.states) {
      if (thresholds.some((threshold) => String(threshold.id) === id)) continue
      for (const { event } of byKey.values()) events.push({ ...event, active: false })
      this.states.delete(id)
    }
    for (const threshold of thresholds) {
      const state = this.states.get(String(threshold.id)) ?? {
        byRow: new Uint8Array(samples.count),
        byKey: new Map<string, Raised<Row>>(),
      }
      this.states.set(String(threshold.id), state)
      const { byKey } = state
      if (samples !== this.samples) {
        state.byRow = new Uint8Array(samples.count)
        for (const [key, { side, event }] of byKey) {
          const row = sensors.rowsByKey().get(key)
          if (row !== undefined) state.byRow[row] = side
          else if (byKey.delete(key)) events.push({ ...event, active: false })
        }
      }
      const { byRow } = state
      const [above, below, hysteresis] = [
        threshold.above ?? Infinity,
        threshold.below ?? -Infinity,
        threshold.hysteresis ?? 0,
      ]
      for (let row = 0; row < values.length; row++) {
        const value = values[row]
        const was = byRow[row]
        const side =
          value > above - (was === HIGH ? hysteresis : 0)
            ? HIGH
            : value < below + (was === LOW ? hysteresis : 0)
              ? LOW
              : CLEAR
        if (side === was || value !== value) continue
        const event = { threshold, row: samples.rowAt(row), id: samples.idAt(row), value, active: true }
        byRow[row] = side
        if (byKey.delete(sensors.keys()[row])) events.push({ ...event, active: false })
        if (side === CLEAR) continue
        byKey.set(sensors.keys()[row], { side, event })
        events.push(event)
      }
    }
    this.samples = samples
    return events
  }
}
