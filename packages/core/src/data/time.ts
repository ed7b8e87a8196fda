import { readPlainNumber } from './number.ts'

/** What a number means as a time: milliseconds or seconds since the epoch, or seconds since some start. */
export type TimeUnit = 'ms' | 's' | 'elapsed'

/** A `Date`, ISO 8601 text, or a number in the `timeUnit`. */
export type Time = Date | string | number

export const TIME_FORMS = 'a Date, ISO 8601 text such as "2027-01-31T08:30:00Z", or a number'

const ISO =
  /^(\d{4})(-?)(\d\d)\2(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i

const COMPACT_DATE = /^\s*(19|20)\d\d(0[1-9]|1[012])[0-3]\d\s*$/

/** Milliseconds, or NaN for any other spelling. Text with no zone is local time. */
export function readTime(time: unknown, unit?: TimeUnit): number {
  if (time instanceof Date) return time.getTime()
  const number = readPlainNumber(time)
  // Unless a unit says otherwise, text such as 20270131 is a date.
  const isNumber =
    !Number.isNaN(number) && (unit !== undefined || typeof time !== 'string' || !COMPACT_DATE.test(time))
  if (isNumber || typeof time !== 'string') return (unit ?? 'ms') === 'ms' ? number : number * 1000
  const match = ISO.exec(time.trim())
  if (!match) return NaN
  const [, year, , month, day, hour = '00', minute = '00', second = '00', fraction = '0', zone = ''] = match
  // `Date` would roll 30 February over into March.
  if (new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day)) return NaN
  const offset =
    zone.length > 1 ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : zone.toUpperCase()
  return (
    Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}${offset}`) +
    Number(`0.${fraction}`) * 1000
  )
}
