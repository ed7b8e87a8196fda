import { digitsAsSent, digitsWithin, exponentOf } from '#core/data/digits.ts'
import { numberFormat } from '#core/data/locale.ts'

const [USUAL_DIGITS, ERROR_DIGITS] = [4, 2]

/**
 * Writes a value to four significant digits, or as many more as it takes to tell places in a range of
 * width `span` apart. The notation suits `magnitude`, so that the labels of one scale look alike.
 */
export function formatNumber(value: number, locale: string, span = 0, magnitude = value): string {
  return withDigits(value, locale, digitsWithin(span, value), magnitude)
}

/** As `formatNumber`, but a reading keeps all the digits that it was sent with. */
export function formatAsSent(value: number, locale: string, span = 0): string {
  return withDigits(value, locale, digitsToShow(value, span), value)
}

/** A standard error, to two significant digits. */
export function formatError(error: number, locale: string): string {
  const rounded = roundError(error)
  return withDigits(rounded, locale, 0, rounded, ERROR_DIGITS)
}

/** As `formatAsSent`, but with no digit beyond the last that `formatError` gives its standard error. */
export function formatEstimate(value: number, error: number, locale: string, span = 0): string {
  const place = exponentOf(roundError(error)) - ERROR_DIGITS + 1
  const rounded = Math.round(value / 10 ** place) * 10 ** place
  const supported = exponentOf(rounded) - place + 1
  if (supported > Math.max(USUAL_DIGITS, digitsToShow(value, span), exponentOf(value) + 1))
    return formatAsSent(value, locale, span)
  return withDigits(rounded, locale, supported, rounded, supported)
}

const roundError = (error: number): number => Number(error.toPrecision(ERROR_DIGITS))

const digitsToShow = (value: number, span: number): number =>
  Math.max(digitsWithin(span, value), digitsAsSent(value))

/** @param least This many digits are written even if they end in zeros. */
function withDigits(value: number, locale: string, needed: number, magnitude: number, least = 1): string {
  if (value === 0) return '0'
  const size = exponentOf(magnitude)
  const notation = size < -3 || size >= 15 ? 'scientific' : size >= 6 && needed <= 5 ? 'compact' : 'standard'
  const wholeDigits = notation === 'standard' ? exponentOf(value) + 1 : 0
  const maximumSignificantDigits = Math.min(15, Math.max(USUAL_DIGITS, needed, wholeDigits))
  const minimumSignificantDigits = Math.min(least, maximumSignificantDigits)
  return numberFormat(locale, { notation, minimumSignificantDigits, maximumSignificantDigits })
    .format(value)
    .replace('E', 'e')
}

export function withUnit(text: string, unit: string | undefined): string {
  return unit ? `${text}\u00a0${unit}` : text
}
