import type { IssueList } from './issues.ts'
import { hasAmbiguousComma, readNumber } from './number.ts'

export function isBlank(raw: unknown): boolean {
  return raw == null || Number.isNaN(raw) || String(raw).trim() === ''
}

/** The reading as a number, or NaN with the cause added to `issues`. */
export function readReading(
  raw: unknown,
  row: number,
  validRange: readonly number[] | undefined,
  issues: IssueList,
): number {
  const value = readNumber(raw)
  if (value === value && (!validRange || (value >= validRange[0] && value <= validRange[1]))) return value
  if (value === value) issues.add('out-of-range', row, raw)
  else if (hasAmbiguousComma(raw)) issues.add('ambiguous-number', row, raw)
  else issues.add(isBlank(raw) ? 'missing-value' : 'not-a-number', row, raw)
  return NaN
}
