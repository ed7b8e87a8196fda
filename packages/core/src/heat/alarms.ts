import type { Samples } from '../data/samples.ts'
import { checkLimit, checkNumber, optionError } from '../object/options.ts'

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

/** Which sensors are past which thresholds. A missing reading changes nothing: an alarm does not end because its sensor died. */
export class Alarms<Row> {
  /** For each threshold's id: the state of each row, and that of each alarmed sensor by its id, which outlasts the rows' order. */
  private states = new Map<string, { byRow: Uint8Array; byId: Map<string, number> }>()
  private samples: Samples<Row> | undefined

  isActive(row: number): boolean {
    for (const { byRow } of this.states.values()) if (byRow[row] > CLEAR) return true
    return false
  }

  /** The crossings since the last call. */
  judge(
    thresholds: readonly Threshold[],
    samples: Samples<Row>,
    values: Float64Array,
  ): ThresholdEvent<Row>[] {
    const events: ThresholdEvent<Row>[] = []
    const previous = this.states
    this.states = new Map()
    for (const threshold of thresholds) {
      const state = previous.get(String(threshold.id)) ?? {
        byRow: new Uint8Array(samples.count),
        byId: new Map<string, number>(),
      }
      this.states.set(String(threshold.id), state)
      const { byId } = state
      if (samples !== this.samples)
        state.byRow = new Uint8Array(samples.count).map((_, row) =>
          byId.size > 0 ? (byId.get(samples.idAt(row)) ?? CLEAR) : CLEAR,
        )
      const { byRow } = state
      const [above, below, hysteresis] = [
        threshold.above ?? Infinity,
        threshold.below ?? -Infinity,
        threshold.hysteresis ?? 0,
      ]
      for (let row = 0; row < values.length; row++) {
        const value = values[row]
        const was = byRow[row]
        const now =
          value > above - (was === HIGH ? hysteresis : 0)
            ? HIGH
            : value < below + (was === LOW ? hysteresis : 0)
              ? LOW
              : CLEAR
        if (now === was || value !== value) continue
        const id = samples.idAt(row)
        byRow[row] = now
        if (now === CLEAR) byId.delete(id)
        else byId.set(id, now)
        if (now === CLEAR || was === CLEAR)
          events.push({ threshold, row: samples.rowAt(row), id, value, active: now !== CLEAR })
      }
    }
    this.samples = samples
    return events
  }
}
