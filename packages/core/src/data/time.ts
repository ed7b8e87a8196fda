import { readNumber } from './number.ts'
import { bySize, compactDigits } from './time-number.ts'
import { TimeTextReader } from './time-text.ts'

/** What a number means as a time: milliseconds or seconds since the epoch, or seconds since some start. */
export type TimeUnit = 'ms' | 's' | 'elapsed'

/** A `Date`, text, or a number in the `timeUnit`. */
export type Time = Date | string | number

export const TIME_FORMS = 'a Date, a number, or text that has one meaning, such as "2027-01-31T08:30:00Z"'

let localReader: TimeTextReader | undefined

/**
 * One time on its own, in milliseconds, or NaN. Text with no zone is local time. With no unit, the size of a number tells its
 * unit, and one that is too small for a date stays as it is.
 */
export function readTime(time: unknown, unit?: TimeUnit): number {
  if (time instanceof Date) return time.getTime()
  const reader = (localReader ??= new TimeTextReader())
  if (typeof time === 'string' && reader.isIso(time)) return reader.readIso(time)
  const number = readNumber(time)
  if (number !== number) return typeof time === 'string' ? reader.read(time) : NaN
  if (unit) return unit === 'ms' ? number : number * 1000
  const digits = compactDigits(number, time)
  // A counter passes through 20270131, and seconds since the epoch through 2027013108.
  const isDate = digits && (digits.length > 10 || (digits.length === 8 && typeof time === 'string'))
  return isDate ? reader.read(digits) : bySize(number)
}
