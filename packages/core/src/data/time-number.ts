/** Since the epoch, in their own units. The first is July 1998, before the year 2000 to which devices reset. */
export const LEAST_SECONDS = 9e8
export const LEAST_MICROSECONDS = 1e14
const LEAST_MILLISECONDS = 1e11
const LEAST_NANOSECONDS = 1e17

/** A year of the 20th or 21st century, then month and day, and perhaps hour, minute, second and millisecond. */
const COMPACT =
  /^(19|20)\d\d(0[1-9]|1[012])(0[1-9]|[12]\d|3[01])(([01]\d|2[0-4])([0-5]\d(([0-5]\d|60)(\d{3})?)?)?)?$/
/** The place value of the year in each length of a compact time. */
const YEAR_PLACES = [1e4, 1e6, 1e8, 1e10, 1e13]

/** Milliseconds, from seconds, milliseconds, microseconds or nanoseconds since the epoch. A smaller number stays as it is. */
export function bySize(number: number): number {
  if (number >= LEAST_NANOSECONDS) return number / 1e6
  if (number >= LEAST_MICROSECONDS) return number / 1e3
  return number >= LEAST_SECONDS && number < LEAST_MILLISECONDS ? number * 1000 : number
}

/** The digits of a number that may be a date and time, such as 202701310830. */
export function compactDigits(number: number, given: unknown): string | undefined {
  for (let i = 0; i < YEAR_PLACES.length; i++) {
    if (!(number >= 1900 * YEAR_PLACES[i] && number < 2100 * YEAR_PLACES[i])) continue
    // Text keeps the 17th digit.
    const digits = String(given).trim()
    return COMPACT.test(digits) ? digits : undefined
  }
  return undefined
}
