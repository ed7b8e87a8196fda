import { describe, optionError } from '../base/options.ts'
import type { IssueList } from './issues.ts'
import { type Notation, isDoubtful, readNumber } from './number.ts'
import { readQuantity, splitUnit, toUnit } from './quantity.ts'

export function isBlank(raw: unknown): boolean {
  return raw == null || Number.isNaN(raw) || String(raw).trim() === ''
}

export function isInRange(value: number, validRange: readonly number[] | undefined): boolean {
  return validRange ? value >= validRange[0] && value <= validRange[1] : value === value
}

/** The reading as a number, or NaN with the cause added to `issues`. */
export function readReading(
  raw: unknown,
  row: number,
  validRange: readonly number[] | undefined,
  issues: IssueList,
  unit?: string,
  notation?: Notation,
): number {
  const value = readQuantity(raw, unit, notation)
  if (isInRange(value, validRange)) return value
  if (value === value) issues.add('out-of-range', row, raw)
  else if (isBlank(raw)) issues.add('missing-value', row, raw)
  else addTextIssue(raw, row, unit, issues)
  return NaN
}

function addTextIssue(raw: unknown, row: number, unit: string | undefined, issues: IssueList): void {
  const parts = splitUnit(raw)
  const isOwnUnit = !parts || parts.unit === toUnit(unit ?? '')
  if (isOwnUnit || !(isDoubtful(parts.number) || Number.isFinite(readNumber(parts.number))))
    issues.add(isDoubtful(parts?.number ?? raw) ? 'ambiguous-number' : 'not-a-number', row, raw)
  else if (unit) issues.add('wrong-unit', row, raw, () => `is in ${parts.unit}, not ${unit}`)
  else issues.add('not-a-number', row, raw, () => `needs \`unit\` to be ${describe(parts.unit)}`)
}

export function checkValidRange(range: readonly number[] | undefined): void {
  if (range && !(range.length === 2 && typeof range[0] === 'number' && range[0] <= range[1]))
    throw optionError('validRange', '[min, max]', range)
}
