import { checkLimit, checkText, optionError } from '../base/options.ts'
import type { IssueList } from '../data/issues.ts'
import { nearestHint } from '../data/nearest-names.ts'
import { readNumber } from '../data/number.ts'
import { isBlank } from '../data/reading.ts'
import { type Rgba, requireColor } from './parse-color.ts'

/** A CSS colour, alone or with the text that legends and tooltips show and whether rows in this state pulse. */
export type StateStyle = string | { color: string; label?: string; pulse?: boolean }

export interface State {
  /** Its key in `states`. */
  name: string
  label: string
  color: Rgba
  pulse: boolean
}

const MAX_STATES = 256

/** Exports differ in case and spacing, and write 1 as "01" or "1.0". */
function looseName(given: unknown): string {
  const number = readNumber(given)
  return Number.isNaN(number) ? String(given).normalize('NFKC').trim().toLowerCase() : String(number)
}

/** A scale of categories. A row's value is the number of its state in `list`. Immutable. */
export class StateScale {
  readonly list: readonly State[]
  private readonly exact = new Map<unknown, number>()
  private readonly loose = new Map<string, number>()

  constructor(states: Readonly<Record<string, StateStyle>>) {
    if (typeof states !== 'object' || Array.isArray(states))
      throw optionError('states', "an object such as { running: 'green', fault: 'red' }", states)
    checkLimit('`states`', Object.keys(states).length, MAX_STATES)
    this.list = Object.entries(states).map(([name, style], number) => {
      const { color, label, pulse } = typeof style === 'object' && style ? style : ({ color: style } as never)
      checkText(`states.${name}.label`, label)
      this.exact.set(name, number)
      if (!this.loose.has(looseName(name))) this.loose.set(looseName(name), number)
      return {
        name,
        label: label ?? name,
        color: requireColor(`states.${name}`, color),
        pulse: Boolean(pulse),
      }
    })
  }

  /** The state's number, or NaN. */
  numberOf(given: unknown): number {
    return this.exact.get(given) ?? this.loose.get(looseName(given)) ?? NaN
  }

  /** The state's number, or NaN with the cause added to `issues`. */
  read(given: unknown, row: number, issues: IssueList): number {
    const number = this.numberOf(given)
    if (!Number.isNaN(number)) return number
    const names = this.exact.keys() as Iterable<string>
    if (isBlank(given)) issues.add('missing-value', row, given)
    else issues.add('unknown-state', row, given, () => nearestHint(String(given), names))
    return NaN
  }
}
