import { checkLimit } from '../base/options.ts'
import { isCodeLike } from '../data/fault-codes.ts'
import { IssueList } from '../data/issues.ts'
import { UNKNOWN_NOTATION } from '../data/number.ts'
import { isBlank } from '../data/reading.ts'
import { absentFieldError, toId } from '../data/rows.ts'
import { TimeColumn } from '../data/time-column.ts'
import { TIME_FAULTS } from '../data/time-faults.ts'
import { Batch } from './history-batch.ts'
import { MAX_SPAN_MS, NO_COLUMNS } from './history-columns.ts'
import { Fingerprint } from './history-fingerprint.ts'
import { mergeBatch } from './history-merge.ts'
import { settleRepeatedHours } from './history-repeats.ts'
import { BLOCK_ROWS, type HistorySource, type Steps, inBlocks } from './history-source.ts'
import { History } from './history.ts'
import { NumberColumn, StateColumn } from './value-column.ts'

export type HistoryKind = 'numbers' | 'states'

/** An error about a field that no row has lists the keys of this many rows. */
const LISTED_ROWS = 1000
const IN_DOUBT =
  'The times are taken as milliseconds, so they fall in early 1970. If that is wrong, set `timeUnit` or convert them in `getTime`.'

/** What a pass over the rows has found so far. */
class Findings {
  readonly sensors = new Map<string, number>()
  readonly issues = new IssueList('history row')
  readonly unread: number[] = []
  readonly fingerprint = new Fingerprint()
  readonly hasField = { getId: false, getTime: false, getValue: false }
  hasReadings = false
  hasCodes = false
}

/** Makes a history from rows, and remembers enough to take on more rows without reading those again. */
export class HistoryReader {
  readonly times: TimeColumn
  private readonly values: NumberColumn | StateColumn
  private found = new Findings()
  private columns = NO_COLUMNS
  private count = 0
  /** The time up to which a later row may show that a repeated hour was misjudged. */
  private unsettledUntil = -Infinity

  constructor({ timeUnit, timeZone, timeFormat }: HistorySource, kind: HistoryKind) {
    this.times = new TimeColumn({ timeUnit, timeZone, timeFormat })
    this.values = kind === 'states' ? new StateColumn() : new NumberColumn()
  }

  get fingerprint(): Fingerprint {
    return this.found.fingerprint
  }

  /** Reads the rows that it has not read yet, or all again if those put the old ones in another light. */
  *read(source: HistorySource): Steps<History> {
    let batch = this.count > 0 ? yield* this.readBatch(source, this.count, source.count) : undefined
    const isAppended = batch && !this.settle() && this.canAppend(batch)
    if (!batch || !isAppended) batch = yield* this.readAll(source)
    if (batch.repeats.size > 0) yield* this.settleRepeats(source, batch)
    const start = Math.min(this.columns.start, batch.start)
    const end = Math.max(this.columns.end, batch.end)
    this.check(source, end - start)

    const { found, values } = this
    const isNumbers = values instanceof NumberColumn
    const unitNames = isNumbers ? [...values.unitNames] : ['']
    const shape = { start, end, sensorCount: found.sensors.size, hasUnits: unitNames.length > 1, isNumbers }
    this.columns = yield* mergeBatch(this.columns, batch, shape)
    this.count = source.count
    const issues = found.issues.toArray().map((issue) => ({ ...issue, rows: [...issue.rows] }))
    if (this.times.isInDoubt) issues.push({ cause: 'bad-time', rows: [], message: IN_DOUBT })
    return new History(this.columns, {
      source,
      sensors: new Map(found.sensors),
      issues,
      unread: Int32Array.from(found.unread),
      hasReadings: found.hasReadings,
      hasCodes: found.hasCodes,
      states: isNumbers ? [] : [...values.states],
      unitNames,
      notation: isNumbers ? values.notation : UNKNOWN_NOTATION,
    })
  }

  private canAppend({ start, repeats }: Batch): boolean {
    return start >= this.columns.start && repeats.size === 0 && this.columns.end >= this.unsettledUntil
  }

  private *readAll(source: HistorySource): Steps<Batch> {
    this.columns = NO_COLUMNS
    this.unsettledUntil = -Infinity
    // The first rows nearly always show how all are written, which spares a second pass.
    for (let end = Math.min(source.count, BLOCK_ROWS); ;) {
      this.found = new Findings()
      this.times.rewind()
      const batch = yield* this.readBatch(source, 0, end)
      if (this.settle()) continue
      if (end === source.count) return batch
      end = source.count
    }
  }

  private settle(): boolean {
    const hasNewTimes = this.times.settle()
    return this.values.settle() || hasNewTimes
  }

  private *readBatch(source: HistorySource, first: number, end: number): Steps<Batch> {
    const batch = new Batch(first, end - first)
    const byGivenId = new Map<unknown, number>()
    yield* inBlocks(first, end, (from, to) => this.readBlock(source, batch, byGivenId, from, to))
    batch.measure()
    return batch
  }

  /** @param byGivenId The sensors by their ids as the rows have them, which spares making a string for each row. */
  private readBlock(
    source: HistorySource,
    batch: Batch,
    byGivenId: Map<unknown, number>,
    from: number,
    to: number,
  ): void {
    const { rows, getId, getTime, getValue } = source
    const { found, times, values } = this
    const { hasField, issues } = found
    const cause = (): string => times.cause
    for (let index = from, at = from - batch.first; index < to; index++, at++) {
      const row = rows[index]
      const id = row == null ? undefined : getId(row, index)
      const time = row == null ? undefined : getTime(row, index)
      const raw = row == null ? undefined : getValue(row, index)
      found.fingerprint.add(index, id, time, raw)
      hasField.getId ||= id !== undefined
      hasField.getTime ||= time !== undefined
      hasField.getValue ||= raw !== undefined

      const sensor = byGivenId.get(id)
      const hasId = sensor !== undefined || toId(id) !== ''
      batch.sensors[at] = -1
      batch.times[at] = hasId ? times.read(time) : NaN
      if (!hasId) issues.add('missing-id', index, '')
      else if (Number.isNaN(batch.times[at])) issues.add('bad-time', index, time, cause)
      else {
        const value = (batch.values[at] = values.read(raw))
        found.hasReadings ||= !isBlank(raw)
        if (Number.isNaN(value)) {
          found.unread.push(index)
          continue
        }
        found.hasCodes ||= isCodeLike(value)
        batch.units[at] = values.unit
        batch.sensors[at] = sensor ?? this.addSensor(id, byGivenId)
        if (times.repeatsAfter > 0) batch.repeats.set(at, times.repeatsAfter)
      }
    }
  }

  private addSensor(given: unknown, byGivenId: Map<unknown, number>): number {
    const { sensors } = this.found
    const id = toId(given)
    if (!sensors.has(id)) sensors.set(id, sensors.size)
    if (typeof given !== 'object') byGivenId.set(given, sensors.get(id)!)
    return sensors.get(id)!
  }

  private *settleRepeats({ rows, getTime }: HistorySource, batch: Batch): Steps {
    for (const [row, repeatsAfter] of batch.repeats)
      this.unsettledUntil = Math.max(this.unsettledUntil, batch.times[row] + 2 * repeatsAfter)
    for (const row of yield* settleRepeatedHours(batch)) {
      batch.sensors[row] = -1
      const time = rows[row] == null ? undefined : getTime(rows[row], row)
      this.found.issues.add('bad-time', row, time, () => TIME_FAULTS.repeated)
    }
    batch.measure()
  }

  /** @param span Negative if no row has a time. */
  private check({ rows, count }: HistorySource, span: number): void {
    for (const [name, isFound] of Object.entries(this.found.hasField))
      if (count > 0 && !isFound) throw absentFieldError(name, rows.slice(0, LISTED_ROWS))
    const badTimes = this.found.issues.toArray().find(({ cause }) => cause === 'bad-time')
    if (badTimes && span < 0) throw new Error(`Twinglow: \`getTime\`: ${badTimes.message}`)
    checkLimit('milliseconds from the first reading to the last (check `timeUnit`)', span, MAX_SPAN_MS - 1000)
  }
}
