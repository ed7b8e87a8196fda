import type { IssueList } from '../../data/issues.ts'
import { isDoubtful, readNumber } from '../../data/number.ts'

const [FOOT, INCH] = [0.3048, 0.0254]
const UNITS: [spelling: RegExp, metres: number][] = [
  [/(?:mm|毫米)$/, 0.001],
  [/(?:cm|厘米)$/, 0.01],
  [/(?:km|千米|公里)$/, 1000],
  [/(?:m|met(?:er|re)s?|米|公尺|м)\.?$/, 1],
  [/(?:ft\.?|feet|foot|英尺|['′’])$/, FOOT],
]
const FEET_AND_INCHES = /^([^'′’a-z-]+)(?:['′’]|ft\.?)-?([^"″”'′’a-z-]+)(?:["″”]|['′’]{2}|in\.?)$/

/** Metres, from a number or from text such as "12", "12 m", "40'" or `7'4"`. NaN for anything else. */
export function readLength(given: unknown): number {
  const bare = readNumber(given)
  if (typeof given !== 'string' || !Number.isNaN(bare)) return bare
  const text = given.trim().toLowerCase().replaceAll('ｍ', 'm')
  const [, feet, inches] = FEET_AND_INCHES.exec(text) ?? []
  if (feet) return readNumber(feet) * FOOT + readNumber(inches) * INCH
  const unit = UNITS.find(([spelling]) => spelling.test(text))
  return unit ? readNumber(text.replace(unit[0], '')) * unit[1] : NaN
}

/** A height of at least `least`, or undefined. One that is given and cannot be used is added to `issues`. */
export function readHeight(
  given: unknown,
  row: number,
  issues: IssueList,
  least = 0,
  read: (given: unknown) => number = readLength,
): number | undefined {
  if (given == null || Number.isNaN(given) || (typeof given === 'string' && given.trim() === '')) return
  const height = read(given)
  if (height >= least) return height
  const isAmbiguous = Number.isNaN(height) && isDoubtful(String(given).replace(/[^\p{Nd},]/gu, ''))
  issues.add(isAmbiguous ? 'ambiguous-height' : 'bad-height', row, given)
}
