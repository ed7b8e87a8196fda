import type { Samples } from '../data/samples.ts'
import { checkLimit, checkNumber, optionError } from '../base/options.ts'
import type { Sensors } from '../heat/sensors.ts'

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

/** One threshold's alarms: each row's side, and the same by the sensors' keys, which outlast the rows' order. */
interface State<Row> {
  id: string
  byRow: Uint8Array
  byKey: Map<string, Raised<Row>>
}

/** Which sensors are past which thresholds. A missing reading changes nothing: an alarm does not end because its sensor died. */
export class Alarms<Row> {
  /** In the order of `thresholds`. */
  private states: State<Row>[] = []
  private thresholds: readonly Threshold[] | undefined
  private samples: Samples<Row> | undefined
  private readonly events: ThresholdEvent<Row>[] = []

  isActive(row: number): boolean {
    for (let i = 0; i < this.states.length; i++) if (this.states[i].byRow[row] > CLEAR) return true
    return false
  }

  /** The crossings since the last call, if any. An alarm also ends when its row or its threshold goes. */
  judge(
    thresholds: readonly Threshold[] | undefined,
    sensors: Sensors<Row>,
    values: Float64Array,
  ): ThresholdEvent<Row>[] | undefined {
    const { samples } = sensors
    const { events } = this
    const count = thresholds?.length ?? 0
    if (thresholds !== this.thresholds || count !== this.states.length || samples !== this.samples)
      this.match(thresholds ?? [], sensors)
    this.thresholds = thresholds
    this.samples = samples
    for (let i = 0; i < count; i++) {
      const threshold = thresholds![i]
      const { byRow, byKey } = this.states[i]
      const above = threshold.above ?? Infinity
      const below = threshold.below ?? -Infinity
      const hysteresis = threshold.hysteresis ?? 0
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
    return events.length > 0 ? events.splice(0) : undefined
  }

  /** Carries the alarms over to new thresholds or rows, and ends those that have no place there. */
  private match(thresholds: readonly Threshold[], sensors: Sensors<Row>): void {
    const old = this.states
    const { count } = sensors.samples
    this.states = thresholds.map(
      ({ id }) =>
        old.find((state) => state.id === String(id)) ?? {
          id: String(id),
          byRow: new Uint8Array(count),
          byKey: new Map(),
        },
    )
    for (const state of old) {
      const isKept = this.states.includes(state)
      if (isKept && sensors.samples === this.samples) continue
      state.byRow = new Uint8Array(count)
      for (const [key, { side, event }] of state.byKey) {
        const row = isKept ? sensors.rowsByKey().get(key) : undefined
        if (row !== undefined) state.byRow[row] = side
        else if (state.byKey.delete(key)) this.events.push({ ...event, active: false })
      }
    }
  }
}
