import { UNKNOWN_NOTATION, readNumber, readNumberIn } from '../data/number.ts'
import { hasComma, notationOf, splitUnit } from '../data/quantity.ts'
import { type StateValue, toStateValue } from './source.ts'

/** Turns the values of a history into numbers. What one leaves open, the others may settle. */
export interface ValueColumn {
  /** NaN for a value that is no reading. */
  read(raw: unknown): number
  /** The number of the last value's unit, or 0. */
  readonly unit: number
  /** Puts what the values so far have shown into force. Returns whether they must be read again. */
  settle(): boolean
}

/** A unit's number takes one byte. */
const MAX_UNITS = 255
const MAX_KEPT = 50_000

export class NumberColumn implements ValueColumn {
  unit = 0
  notation = UNKNOWN_NOTATION
  readonly unitNames: string[] = ['']
  private seenNotation = UNKNOWN_NOTATION
  private hasCommas = false
  private hadCommas = false
  /** Text that is no plain number is slow to read, and sensors repeat themselves. */
  private readonly known = new Map<string, { value: number; unit: number }>()

  read(raw: unknown): number {
    this.unit = 0
    if (typeof raw !== 'string') return readNumber(raw)
    if (!this.hasCommas && this.unitNames.length === 1) {
      const value = readNumber(raw)
      if (value === value && !hasComma(raw)) return value
    }
    const { value, unit } = this.known.get(raw) ?? this.parse(raw)
    this.unit = unit
    return value
  }

  settle(): boolean {
    const notation = this.hasCommas ? this.seenNotation : UNKNOWN_NOTATION
    // Before the first comma, nothing was learnt from plain numbers.
    const isNew = notation !== this.notation || this.hasCommas !== this.hadCommas
    this.notation = notation
    this.hadCommas = this.hasCommas
    this.known.clear()
    return isNew
  }

  private parse(text: string): { value: number; unit: number } {
    const { unitNames } = this
    this.hasCommas ||= hasComma(text)
    this.seenNotation |= notationOf(text)
    const reading = { value: readNumberIn(text, this.notation), unit: 0 }
    const parts = Number.isNaN(reading.value) ? splitUnit(text) : undefined
    if (parts && !unitNames.includes(parts.unit) && unitNames.length <= MAX_UNITS) unitNames.push(parts.unit)
    if (parts && unitNames.includes(parts.unit)) {
      reading.value = readNumberIn(parts.number, this.notation)
      reading.unit = unitNames.indexOf(parts.unit)
    }
    if (this.known.size < MAX_KEPT) this.known.set(text, reading)
    return reading
  }
}

/** Gives each state its index in `states`. */
export class StateColumn implements ValueColumn {
  readonly unit = 0
  readonly states: StateValue[] = []
  private readonly numbers = new Map<unknown, number>()

  read(raw: unknown): number {
    let number = this.numbers.get(raw)
    if (number !== undefined) return number
    const state = toStateValue(raw)
    this.numbers.set(raw, (number = state === null ? NaN : this.states.push(state) - 1))
    return number
  }

  settle(): boolean {
    return false
  }
}
