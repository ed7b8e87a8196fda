import type { Accessor } from '../data/rows.ts'
import type { Fingerprint } from './history-fingerprint.ts'
import { ACCESSOR_NAMES, BLOCK_ROWS, type HistorySource, type Steps } from './history-source.ts'

/** When rows are appended, this many of the old ones, from the end, are looked at for changes that were made in place. */
const RECHECKED_ROWS = 10_000

function haveSameRules(a: HistorySource, b: HistorySource): boolean {
  return a.timeUnit === b.timeUnit && a.timeZone === b.timeZone && a.timeFormat === b.timeFormat
}

/** Whether there is nothing to look at, since the rows and their accessors are the same objects. */
export function isSameSource(a: HistorySource, b: HistorySource): boolean {
  const hasSameRows = a.count === b.count && a.rows === b.rows
  return hasSameRows && haveSameRules(a, b) && ACCESSOR_NAMES.every((name) => a[name] === b[name])
}

/** Whether a source begins with all that `old` yielded when its fingerprint was taken. */
export function* beginsWith(source: HistorySource, old: HistorySource, print: Fingerprint): Steps<boolean> {
  const { count } = old
  if (source.count < count || !haveSameRules(source, old)) return false
  const isSameArray = source.rows === old.rows && source.count === count
  const isAppended = source.count > count && old.rows.length === count && sharesRows(source, old)
  if (!isSameArray && !isAppended) return yield* print.matches(source, 0, count)
  for (const name of ACCESSOR_NAMES) {
    if (source[name] === old[name]) continue
    for (let from = 0; from < count; from += BLOCK_ROWS) {
      if (!agree(source[name], old[name], source.rows, from, Math.min(count, from + BLOCK_ROWS))) return false
      yield
    }
  }
  return isSameArray || (yield* print.matches(source, Math.max(0, count - RECHECKED_ROWS), count))
}

function sharesRows({ rows }: HistorySource, old: HistorySource): boolean {
  for (let index = 0; index < old.count; index++) if (rows[index] !== old.rows[index]) return false
  return true
}

function agree(
  read: Accessor<never, unknown>,
  readOld: Accessor<never, unknown>,
  rows: readonly never[],
  from: number,
  to: number,
): boolean {
  for (let index = from; index < to; index++) {
    if (rows[index] == null) continue
    const field = read(rows[index], index)
    const oldField = readOld(rows[index], index)
    if (field !== oldField && !Object.is(field?.valueOf(), oldField?.valueOf())) return false
  }
  return true
}
