/** A number, or its text as a CSV parser leaves it. */
export type Numeric = number | string

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const DIGIT = /\p{Nd}/u

/** The finite number that `value` is or spells, in any script's digits. NaN for anything else. */
export function readNumber(value: unknown): number {
  if (typeof value === 'number') return Number.isFinite(value) ? value : NaN
  if (typeof value === 'bigint') return Number(value)
  if (typeof value !== 'string') return NaN
  if (DECIMAL.test(value)) return readNumber(Number(value))
  const text = toAscii(value)
  return DECIMAL.test(text) ? readNumber(Number(text)) : NaN
}

function toAscii(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '') // Direction marks and byte-order marks.
    .trim()
    .replace(/^[−–－]/, '-')
    .replace(/^＋/, '+')
    .replace(/[．٫]/, '.')
    .replace(/\p{Nd}/gu, digitValue)
}

// Unicode keeps each script's digits together, in runs of ten that start at zero.
function digitValue(digit: string): string {
  const code = digit.codePointAt(0)!
  let zero = code
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--
  return String((code - zero) % 10)
}

/** True for text such as "1,234", where the comma may be a decimal point or a thousands separator. */
export function hasAmbiguousComma(value: unknown): boolean {
  return (
    typeof value === 'string' &&
    value.includes(',') &&
    !Number.isNaN(readNumber(value.replace(/[,.\s]/g, '')))
  )
}
