import { isCodeLike } from '../data/fault-codes.ts'

/** Which of a history's readings count for one reader. */
export interface ReadingFilter {
  min: number
  max: number
  /** Outside these, a number that looks like a fault code is one. */
  plausibleMin: number
  plausibleMax: number
  /** The number of the unit that a reading may carry, 0 for none, or `ANY_UNIT`. */
  unit: number
}

export const ANY_UNIT = -1

export const NO_FILTER: ReadingFilter = {
  min: -Infinity,
  max: Infinity,
  plausibleMin: -Infinity,
  plausibleMax: Infinity,
  unit: ANY_UNIT,
}

export function isFaultCode(value: number, { plausibleMin, plausibleMax }: ReadingFilter): boolean {
  return (value < plausibleMin || value > plausibleMax) && isCodeLike(value)
}

/** @param unit The number of the unit that the reading carries, or 0. */
export function isInUnit(unit: number, filter: ReadingFilter): boolean {
  return unit === 0 || unit === filter.unit || filter.unit === ANY_UNIT
}
