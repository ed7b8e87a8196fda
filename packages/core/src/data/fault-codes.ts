import type { IssueList } from './issues.ts'

/** What loggers, buses and file formats write where there is no reading: rows of nines, and the ends of integer types, scaled or not. */
const CODES = /* @__PURE__ */ new Set(
  [
    [999, 999.9, 999.99, 9999, 9999.9, 99_999, 999_999, 3.402_823_5e38].flatMap((code) => [code, -code]),
    [-99, -99.9, -99.99, -999.25, -127, -128, -32_767, 2_147_483_647, -2_147_483_648, 4_294_967_295],
    [32_767, -32_768, 65_535].flatMap((code) => [code, code / 10, code / 100]),
  ]
    .flat()
    .map(Math.fround),
)

/** A code is a fault when it is this many times as far from zero as any other reading of its sign. */
const FAR = 2

/** Whether a number is one of the usual fault codes. It may still be a true reading. */
export function isCodeLike(value: number): boolean {
  return (value <= -99 || value >= 327) && CODES.has(Math.fround(value))
}

/**
 * The range outside which a code is a fault, given the least and the greatest of the readings that are no codes.
 * With no such readings there is nothing to judge by, and only the codes that no instrument would read count.
 */
export function plausibleRange(min: number, max: number): [min: number, max: number] {
  if (!(min <= max)) return [-500, 10_000]
  // Each side is judged alone: a flue at 640 °C makes a freezer at −999 no likelier.
  return [FAR * Math.min(min, 0), FAR * Math.max(max, 0)]
}

/** Makes the fault codes in a column missing, and reports them. */
export function dropFaultCodes(values: Float64Array, issues: IssueList): void {
  let [least, greatest, hasCodes] = [Infinity, -Infinity, false]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    // Only a value that would widen the range needs looking up.
    if (!(value < least || value > greatest)) continue
    if (isCodeLike(value)) hasCodes = true
    else {
      least = Math.min(least, value)
      greatest = Math.max(greatest, value)
    }
  }
  if (!hasCodes) return
  const [min, max] = plausibleRange(least, greatest)
  for (let row = 0; row < values.length; row++) {
    if (!(values[row] < min || values[row] > max)) continue
    issues.add('fault-code', row, values[row])
    values[row] = NaN
  }
}
