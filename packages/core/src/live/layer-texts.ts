import { type Notation, UNKNOWN_NOTATION, isDoubtful } from '../data/number.ts'
import { hasComma, notationOfColumn, splitUnit } from '../data/quantity.ts'

/** One layer's share of the texts in a store, which stands in for a column where "1,234" must be settled. */
export class LayerTexts {
  private lookup: ReadonlySet<number> | undefined
  private notation = UNKNOWN_NOTATION
  private version = -1

  /** @param texts The store's own list, by slot. */
  constructor(
    private readonly slots: Int32Array,
    private readonly texts: readonly (string | undefined)[],
    readonly unit: string | undefined,
  ) {}

  has(slot: number): boolean {
    return (this.lookup ??= new Set(this.slots)).has(slot)
  }

  /** @param version Changes with every write to the store. */
  notationFor(raw: unknown, version: number): Notation {
    if (!hasComma(raw) || !isDoubtful(splitUnit(raw)?.number ?? raw)) return UNKNOWN_NOTATION
    if (version !== this.version)
      this.notation = notationOfColumn(this.slots.length, (row) => this.texts[this.slots[row]])
    this.version = version
    return this.notation
  }
}
