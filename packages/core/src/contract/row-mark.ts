import type { RowSet } from '../data/row-set.ts'
import { toId } from '../data/rows.ts'

/** What a mark needs to know of a layer's rows. */
export interface MarkedRows {
  readonly rows: Pick<RowSet, 'count' | 'idAt' | 'indexOf'>
  isDrawn(index: number): boolean
}

/** The drawn row that has this id, or −1. Real maps repeat ids: of several, it is one of `preferred`, else the first. */
export function findRow({ rows, isDrawn }: MarkedRows, id: string | number, ...preferred: number[]): number {
  const text = toId(id)
  const hasId = (index: number): boolean => isDrawn(index) && rows.idAt(index) === text
  let index = preferred.find(hasId) ?? rows.indexOf(text)
  while (index >= 0 && !hasId(index)) index = index + 1 < rows.count ? index + 1 : -1
  return index
}

/** The hovered or the selected row. It stays with its id while rows come, go and change places. */
export class RowMark {
  /** −1 for none. */
  index = -1
  private id: string | number | null = null

  constructor(private readonly owner: MarkedRows) {}

  /**
   * Returns whether another row is marked now.
   * @param met The row that the pointer last met.
   */
  set(id: string | number | null, met = -1): boolean {
    const before = this.index
    this.id = id
    this.index = id === null ? -1 : findRow(this.owner, id, met, before)
    return this.index !== before
  }

  /** Call when the rows have been read again. */
  follow(): void {
    this.set(this.id)
  }
}
