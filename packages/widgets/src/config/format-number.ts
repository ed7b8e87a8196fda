import { digitsAsSent, digitsWithin, exponentOf } from '#core/data/digits.ts'
import { numberFormat } from '#core/data/locale.ts'

/**
 * Writes a value to four significant digits, or as many more as it takes to tell places in a range of
 * width `span` apart. The notation suits `magnitude`, so that the labels of one scale look alike.
 */
export function formatNumber(value: number, locale: string, span = 0, magnitude = value): string {
  return withDigits(value, locale, digitsWithin(span, value), magnitude)
}

/** As `formatNumber`, but a reading keeps all the digits that it was sent with. */
export function formatAsSent(value: number, locale: string, span = 0): string {
  return withDigits(value, locale, Math.max(digitsWithin(span, value), digitsAsSent(value)), value)
}

function withDigits(value: number, locale: string, needed: number, magnitude: number): string {
  if (value === 0) return '0'
  const size = exponentOf(magnitude)
  const notation = size < -3 || size >= 15 ? 'scientific' : size >= 6 && needed <= 5 ? 'compact' : 'standard'
  const wholeDigits = notation === 'standard' ? exponentOf(value) + 1 : 0
  const maximumSignificantDigits = Math.min(15, Math.max(4, needed, wholeDigits))
  return numberFormat(locale, { notation, maximumSignificantDigits }).format(value).replace('E', 'e')
}

export function withUnit(text: string, unit: string | undefined): string {
  return unit ? `${text}\u00a0${unit}` : text
}
