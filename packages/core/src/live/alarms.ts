import { checkLimit, checkNumber, optionError } from '../base/options.ts'
import type { RowSet } from '../data/row-set.ts'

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

/** One threshold's alarms. */
interface Watch<Row> {
  /** Each row's side. */
  sides: Uint8Array
  /** By row, the event that began each alarm that stands. */
  raised: Map<number, ThresholdEvent<Row>>
}

/** Which sensors are past which thresholds. A missing reading changes nothing: an alarm does not end because its sensor died. */
export class Alarms<Row> {
  /** By the threshold's id. */
  private watches = new Map<string, Watch<Row>>()
  private rows: RowSet<Row> | undefined
  /** By row, how many alarms stand. */
  private counts = new Uint8Array()

  isActive(row: number): boolean {
    return this.counts[row] > 0
  }

  /** The crossings since the last call. An alarm also ends when its row or its threshold goes. */
  judge(thresholds: readonly Threshold[], rows: RowSet<Row>, values: Float64Array): ThresholdEvent<Row>[] {
    const events = this.carryOver(thresholds, rows)
    for (const threshold of thresholds) {
      const { sides, raised } = this.watches.get(String(threshold.id))!
      const above = threshold.above ?? Infinity
      const below = threshold.below ?? -Infinity
      const hysteresis = threshold.hysteresis ?? 0
      for (let row = 0; row < values.length; row++) {
        const value = values[row]
        const was = sides[row]
        const isHigh = value > above - (was === HIGH ? hysteresis : 0)
        const side = isHigh ? HIGH : value < below + (was === LOW ? hysteresis : 0) ? LOW : CLEAR
        if (side === was || value !== value) continue
        const event = { threshold, row: rows.at(row), id: rows.idAt(row), value, active: true }
        sides[row] = side
        this.counts[row] += Number(side !== CLEAR) - Number(was !== CLEAR)
        if (raised.delete(row)) events.push({ ...event, active: false })
        if (side === CLEAR) continue
        raised.set(row, event)
        // The rows may be changed in place later, and the alarm must still find its sensor.
        rows.remember()
        events.push(event)
      }
    }
    return events
  }

  /** Carries the alarms over to new thresholds or rows, and returns the ends of those that have no place there. */
  private carryOver(thresholds: readonly Threshold[], rows: RowSet<Row>): ThresholdEvent<Row>[] {
    const { watches: old, rows: oldRows = rows } = this
    const ids = thresholds.map(({ id }) => String(id))
    if (rows === this.rows && ids.length === old.size && ids.every((id) => old.has(id))) return []
    this.rows = rows
    this.counts = new Uint8Array(ids.length > 0 ? rows.count : 0)
    this.watches = new Map(ids.map((id) => [id, { sides: new Uint8Array(rows.count), raised: new Map() }]))
    const hasAlarms = [...old.values()].some(({ raised }) => raised.size > 0)
    const newRows = hasAlarms && oldRows !== rows ? oldRows.placesIn(rows) : undefined
    const ended: ThresholdEvent<Row>[] = []
    for (const [id, { sides, raised }] of old) {
      const watch = this.watches.get(id)
      for (const [oldRow, event] of raised) {
        const row = newRows?.[oldRow] ?? oldRow
        if (!watch || row < 0) ended.push({ ...event, active: false })
        else {
          watch.sides[row] = sides[oldRow]
          watch.raised.set(row, event)
          this.counts[row]++
        }
      }
    }
    return ended
  }
}
