import { isCodeLike, plausibleRange } from '../data/fault-codes.ts'
import type { IssueList } from '../data/issues.ts'
import { type Notation, UNKNOWN_NOTATION, isDoubtful } from '../data/number.ts'
import { hasComma, notationOf, readQuantity, splitUnit } from '../data/quantity.ts'
import { isInRange, readReading } from '../data/reading.ts'
import type { LatestReadings } from './latest-readings.ts'
import type { ReadingScope } from './source.ts'

/** How one layer, or one set of alarms, takes a store's readings. Its sensors stand in for a column of data. */
export class StoreReader {
  private lookup: ReadonlySet<string> | undefined
  private column: { notation: Notation; plausible: [number, number]; batch: number } | undefined

  constructor(
    private readonly latest: LatestReadings,
    readonly scope: ReadingScope,
  ) {}

  has(id: string): boolean {
    return !this.scope.ids || (this.lookup ??= new Set(this.scope.ids)).has(id)
  }

  /** The number that a reading spells, valid or not. */
  numberOf(raw: unknown): number {
    return readQuantity(raw, this.scope.unit, this.notationFor(raw))
  }

  accepts(value: number): boolean {
    const { validRange } = this.scope
    if (validRange || !isCodeLike(value)) return isInRange(value, validRange)
    return isInRange(value, this.survey().plausible)
  }

  /** The reading as a valid number, or NaN. With `issues`, the cause is added there. */
  read(raw: unknown, row = -1, issues?: IssueList): number {
    const value = this.numberOf(raw)
    if (this.accepts(value)) return value
    const { validRange, unit } = this.scope
    if (isInRange(value, validRange)) issues?.add('fault-code', row, raw)
    else if (issues) readReading(raw, row, validRange, issues, unit, this.notationFor(raw))
    return NaN
  }

  /** Makes it look at the sensors again, though their batch has not ended. */
  forget(): void {
    this.column = undefined
  }

  private notationFor(raw: unknown): Notation {
    return hasComma(raw) && isDoubtful(splitUnit(raw)?.number ?? raw)
      ? this.survey().notation
      : UNKNOWN_NOTATION
  }

  private survey(): { notation: Notation; plausible: [number, number] } {
    const { slots, trusted, others, batch } = this.latest
    if (this.column?.batch === batch) return this.column
    let [notation, min, max] = [UNKNOWN_NOTATION, Infinity, -Infinity]
    for (const id of this.scope.ids ?? slots.keys()) {
      const slot = slots.get(id)
      if (slot === undefined) continue
      const text = others.get(slot)
      notation |= notationOf(text)
      // The store itself cannot read a number that has a unit after it.
      const withUnit = typeof text === 'string' ? readQuantity(text, this.scope.unit) : NaN
      const value = Number.isNaN(withUnit) || isCodeLike(withUnit) ? trusted[slot] : withUnit
      if (value < min) min = value
      if (value > max) max = value
    }
    this.column = { notation, plausible: plausibleRange(min, max), batch }
    return this.column
  }
}
