import { numberFormat } from '#core/data/locale.ts'

const exponentOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)))

/**
 * Writes a value to four significant digits, or as many more as it takes to tell places in a range of
 * width `span` apart. The notation suits `magnitude`, so that the labels of one scale look alike.
 */
export function formatNumber(value: number, locale: string, span = 0, magnitude = value): string {
  if (value === 0) return '0'
  const size = exponentOf(magnitude)
  const needed = span > 0 ? exponentOf(value) - exponentOf(span) + 3 : 0
  const notation = size < -3 || size >= 15 ? 'scientific' : size >= 6 && needed <= 5 ? 'compact' : 'standard'
  const wholeDigits = notation === 'standard' ? exponentOf(value) + 1 : 0
  const maximumSignificantDigits = Math.min(15, Math.max(4, needed, wholeDigits))
  return numberFormat(locale, { notation, maximumSignificantDigits }).format(value).replace('E', 'e')
}

export function withUnit(text: string, unit: string | undefined): string {
  return unit ? `${text}\u00a0${unit}` : text
}
