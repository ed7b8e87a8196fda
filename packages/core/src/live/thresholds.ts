import { checkLimit, checkNumber, describe, optionError } from '../base/options.ts'
import type { DataIssue } from '../data/issues.ts'
import type { RowSet } from '../data/row-set.ts'

export interface Threshold {
  id: string | number
  /** A reading above this, in the data's unit, raises the alarm. */
  above?: number
  /** A reading below this raises it. */
  below?: number
  /** How far back inside a reading must come for the alarm to end, in the data's unit. @default 0 */
  hysteresis?: number
  /** The sensors that it applies to. @default all */
  ids?: readonly (string | number)[]
}

export interface ThresholdEvent<Row = unknown> {
  threshold: Threshold
  /** Undefined in `useAlarms`, which knows no rows. */
  row: Row
  /** The row's id. */
  id: string
  value: number
  /** Of that reading, in milliseconds. */
  time: number
  /** True when the alarm begins, and false when it ends. */
  active: boolean
}

/** An alarm that stands. */
export interface Alarm {
  /** The sensor's id. */
  id: string
  threshold: Threshold
  /** The sensor's latest valid reading. */
  value: number
  /** The reading furthest beyond the threshold since the alarm began. */
  peak: number
  /** The time of the reading that began it, in milliseconds. */
  since: number
}

const MAX_THRESHOLDS = 32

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
    if (threshold.ids != null && !Array.isArray(threshold.ids))
      throw optionError(`${name}.ids`, 'a list of ids', threshold.ids)
  })
}

/** The report on ids that a threshold lists and no row has. Their alarms could never begin. */
export function unlistedIdIssues(thresholds: readonly Threshold[] | undefined, rows: RowSet): DataIssue[] {
  return (thresholds ?? []).flatMap(({ id, ids }) => {
    const unknown = rows.count > 0 ? (ids ?? []).filter((each) => rows.indexOf(each) < 0) : []
    const message = `The threshold ${describe(id)} lists ids that no row has: ${describe(unknown)}.`
    return unknown.length > 0 ? [{ cause: 'unknown-id' as const, rows: [], message }] : []
  })
}

export function limitsOf(thresholds: readonly Threshold[] | undefined): number[] {
  return (thresholds ?? []).flatMap(({ above, below }) => [above ?? [], below ?? []].flat())
}
