import type { Domain } from '../scale/color-scale.ts'
import { type DataIssue, unknownIdIssues } from '../data/issues.ts'
import type { History } from './history.ts'

/** What a history holds for one field's rows. */
export interface HistoryMatch {
  history: History
  claims: readonly ReadonlySet<string>[]
  /** Each row's sensor, or −1. */
  sensors: Int32Array
  /** Of their valid readings. */
  range: Domain | undefined
  issues: DataIssue[]
}

/** @param claims The ids of every field that reads the history. Readings from `min` to `max` are valid. */
export function matchHistory(
  history: History,
  ids: readonly string[],
  claims: HistoryMatch['claims'],
  min: number,
  max: number,
): HistoryMatch {
  const sensors = Int32Array.from(ids, (id) => history.sensors.get(id) ?? -1)
  const unknown = [...history.sensors.keys()].filter((id) => !claims.some((each) => each.has(id)))
  const known = sensors.filter((sensor) => sensor >= 0)
  const issues = [...history.issues, ...unknownIdIssues(unknown)]
  const whole = min > -Infinity || max < Infinity ? history.rangeOf(known, -Infinity, Infinity) : undefined
  const outlier = whole?.find((end) => end < min || end > max)
  if (outlier !== undefined) {
    const message = `Readings in the history are left out, because they are outside \`validRange\`, such as ${outlier}.`
    issues.push({ cause: 'out-of-range', rows: [], message })
  }
  return { history, claims, sensors, range: history.rangeOf(known, min, max), issues }
}
