/** A number, or its text as a CSV parser leaves it. */
export type Numeric = number | string

/** What the texts of a column show about how it writes numbers, as bits that are joined with `|`. */
export type Notation = number

export const UNKNOWN_NOTATION = 0
const DECIMAL_POINT = 1
const DECIMAL_COMMA = 2
const POINTS_FOR_THOUSANDS = 4

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const WITH_COMMA = /^[+-]?\d*,\d+(e[+-]?\d+)?$/i
/** The one mark in "1,234" or "1.234" may set off decimals or thousands. */
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/
/** The whole part in groups of three, or of two as in India, and then perhaps decimals after another mark. */
const GROUPED = /^([+-]?[1-9]\d{0,2}(?:([.,' ])\d{3}(?:\2\d{3})*|(?:,\d\d)+,\d{3}))(?:([.,])(\d+))?$/
const PLAIN_ASCII = /^[ -~]*$/
/** A double holds this many digits exactly, so one division rounds as `Number` does. */
const EXACT_DIGITS = 15
const DIGIT = /\p{Nd}/u

/** The finite number that `value` is or spells in one way only, in any script's digits. NaN for anything else. */
export function readNumber(value: unknown): number {
  return readNumberIn(value, UNKNOWN_NOTATION)
}

/** As `readNumber`, in a column whose notation may settle "1,234" or put "1.234" in doubt. */
export function readNumberIn(value: unknown, notation: Notation): number {
  if (typeof value === 'number') return finite(value)
  if (typeof value === 'bigint') return Number(value)
  if (typeof value !== 'string') return NaN
  const plain = notation === UNKNOWN_NOTATION ? readShortDecimal(value) : NaN
  return plain === plain ? plain : readText(toAscii(value), notation)
}

/** Text such as "-21.5", several times faster than `Number`. NaN for any other form. */
function readShortDecimal(text: string): number {
  if (text.length > EXACT_DIGITS) return NaN
  const isNegative = text[0] === '-'
  let digits = NaN
  // The power of ten to divide by, from the point on.
  let scale = 0
  for (let at = isNegative ? 1 : 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48
    if (digit >= 0 && digit <= 9) {
      digits = (digits || 0) * 10 + digit
      scale *= 10
    } else if (text[at] === '.' && scale === 0) scale = 1
    else return NaN
  }
  return (isNegative ? -digits : digits) / (scale || 1)
}

function readText(text: string, notation: Notation): number {
  if (DOUBTFUL.test(text)) return readDoubtful(text, notation)
  if (DECIMAL.test(text)) return finite(Number(text))
  if (WITH_COMMA.test(text)) return finite(Number(text.replace(',', '.')))
  const parts = matchGroups(text)
  return parts ? finite(Number(`${parts[1].replace(/[.,' ]/g, '')}.${parts[4] ?? 0}`)) : NaN
}

/** As `readNumber`, but with no commas or groups: for text that may be a name or a time, such as "10.100.200.250". */
export function readPlainNumber(value: unknown): number {
  return typeof value !== 'string' || DECIMAL.test(toAscii(value)) ? readNumber(value) : NaN
}

/** What the text of one number shows about the notation of its column. */
export function notationOfNumber(given: string): Notation {
  const text = toAscii(given)
  if (DOUBTFUL.test(text)) return UNKNOWN_NOTATION
  if (DECIMAL.test(text)) return text.includes('.') ? DECIMAL_POINT : UNKNOWN_NOTATION
  if (WITH_COMMA.test(text)) return DECIMAL_COMMA
  const parts = matchGroups(text)
  if (!parts) return UNKNOWN_NOTATION
  if (parts[2] === '.') return DECIMAL_COMMA | POINTS_FOR_THOUSANDS
  if (parts[3] === '.' || parts[1].includes(',')) return DECIMAL_POINT
  return parts[3] === ',' ? DECIMAL_COMMA : UNKNOWN_NOTATION
}

/** True for text such as "1,234", whose mark may set off decimals or thousands. */
export function isDoubtful(value: unknown): boolean {
  return typeof value === 'string' && DOUBTFUL.test(toAscii(value))
}

/** The whole part, the mark between its groups, the decimal mark and the decimals. */
function matchGroups(text: string): RegExpExecArray | null {
  const parts = GROUPED.exec(text)
  return parts?.[3] && parts[1].includes(parts[3]) ? null : parts
}

function readDoubtful(text: string, notation: Notation): number {
  const hasDecimalCommas = (notation & (DECIMAL_POINT | DECIMAL_COMMA)) === DECIMAL_COMMA
  if (text.includes(',')) {
    if (notation === DECIMAL_POINT) return Number(text.replace(',', ''))
    return hasDecimalCommas ? Number(text.replace(',', '.')) : NaN
  }
  // A point is a decimal point unless the column says otherwise.
  if (!hasDecimalCommas) return Number(text)
  return notation & POINTS_FOR_THOUSANDS ? Number(text.replace('.', '')) : NaN
}

function finite(number: number): number {
  return Number.isFinite(number) ? number : NaN
}

/** The text without surrounding spaces, and with the digits, signs and marks of any script as ASCII. */
export function toAscii(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.trim()
  return text
    .replace(/\p{Cf}/gu, '') // Direction marks and byte-order marks.
    .trim()
    .replace(/^[−–－]/, '-')
    .replace(/^＋/, '+')
    .replace(/[．٫]/g, '.')
    .replaceAll('，', ',')
    .replace(/[’٬]/g, "'")
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[^\P{Nd}0-9]/gu, digitValue)
}

// Unicode keeps each script's digits together, in runs of ten that start at zero.
function digitValue(digit: string): string {
  const code = digit.codePointAt(0)!
  let zero = code
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--
  return String((code - zero) % 10)
}
