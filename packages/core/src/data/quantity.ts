import { type Notation, UNKNOWN_NOTATION, notationOfNumber, readNumberIn, toAscii } from './number.ts'

/** A number, and then text that starts as a unit does. An "e" before digits is an exponent. */
const WITH_UNIT =
  /^([+-]?[\d.,' ]*\d(?:[eE][+-]?\d+)?) *((?![eE][+-]?\d|x\d)[\p{L}\p{So}\p{Sc}%‰˚/][^:]{0,23})$/u
const MAX_SPELLINGS = 256
const spellings = new Map<string, string>()

/** One spelling for "°C", "° C", "ºC" and "℃". Case counts, since a mW is no MW. */
export function toUnit(text: string): string {
  let unit = spellings.get(text)
  if (unit !== undefined) return unit
  unit = text.replace(/[º˚]/g, '°').normalize('NFKC').replace(/\s/g, '')
  if (spellings.size < MAX_SPELLINGS) spellings.set(text, unit)
  return unit
}

/** The two parts of text such as "20.5 °C". Undefined for anything else, and for a bare number. */
export function splitUnit(raw: unknown): { number: string; unit: string } | undefined {
  if (typeof raw !== 'string') return undefined
  const parts = WITH_UNIT.exec(raw) ?? WITH_UNIT.exec(toAscii(raw))
  return parts ? { number: parts[1], unit: toUnit(parts[2]) } : undefined
}

/** The number that a reading is or spells, bare or followed by `unit`. NaN for anything else, such as another unit. */
export function readQuantity(raw: unknown, unit?: string, notation: Notation = UNKNOWN_NOTATION): number {
  if (typeof raw === 'number') return Number.isFinite(raw) ? raw : NaN
  const bare = readNumberIn(raw, notation)
  return bare === bare || !unit ? bare : readWithUnit(raw, unit, notation)
}

function readWithUnit(raw: unknown, unit: string, notation: Notation): number {
  const parts = splitUnit(raw)
  return parts?.unit === toUnit(unit) ? readNumberIn(parts.number, notation) : NaN
}

/** Whether a reading can make the notation of its column matter. Columns without one need no second look. */
export function hasComma(raw: unknown): boolean {
  return typeof raw === 'string' && (raw.includes(',') || raw.includes('，'))
}

/** What one reading shows about the notation of its column. */
export function notationOf(raw: unknown): Notation {
  if (typeof raw !== 'string') return UNKNOWN_NOTATION
  return notationOfNumber(raw) || notationOfNumber(splitUnit(raw)?.number ?? '')
}

export function notationOfColumn(count: number, givenAt: (row: number) => unknown): Notation {
  let notation = UNKNOWN_NOTATION
  for (let row = 0; row < count; row++) notation |= notationOf(givenAt(row))
  return notation
}
