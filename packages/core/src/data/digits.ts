import { numberFormat } from './locale.ts'

/** Beyond these many significant digits, a float64 or a float32 is the result of a calculation, and not what an instrument wrote. */
const [MOST_SENT, MOST_SENT_IN_FLOAT32] = [10, 6]

export const exponentOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)))

/** The significant digits that a reading was written with, or 0 if it is no short decimal. */
export function digitsAsSent(value: number): number {
  const isFloat32 = Math.fround(value) === value
  const short = Number(value.toPrecision(MOST_SENT))
  const shorter = Number(value.toPrecision(MOST_SENT_IN_FLOAT32))
  const countIn = (number: number): number =>
    Math.abs(number)
      .toExponential()
      .replace(/\.|e.*/g, '').length
  if (isFloat32 && Math.fround(shorter) === value && !Number.isInteger(value)) return countIn(shorter)
  // A scaled reading, such as 10132 × 0.1, is off in its last bits.
  return Math.abs(short - value) <= Math.abs(value) * 1e-15 ? countIn(short) : 0
}

/** The significant digits that it takes to tell places apart in a range of width `span`. */
export function digitsWithin(span: number, value: number): number {
  return span > 0 && value !== 0 ? exponentOf(value) - exponentOf(span) + 3 : 0
}

/** A reading as it was sent, or else in the few digits that a label has room for. Empty if it is missing. */
export function formatReading(value: number, unit: string, locale: string | undefined, span: number): string {
  if (Number.isNaN(value)) return ''
  const digits = Math.max(3, exponentOf(value) + 1, digitsAsSent(value) || digitsWithin(span, value))
  const format = numberFormat(locale, { maximumSignificantDigits: Math.min(15, digits) })
  return `${format.format(value)} ${unit}`.trimEnd()
}
