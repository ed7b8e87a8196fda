import type { IssueList } from './issues.ts'
import { type Accessor, absentFieldError, toId } from './rows.ts'

/** What tells rows apart when they come, go or change places. */
interface Keys {
  /** Each row's name: its id, else what stands in for one. Empty for a row that is known by its index alone. */
  names: string[]
  /** The first row of each name, and later ones under the name and their count. */
  rowsByKey: Map<string, number>
  /** The key of each row whose name an earlier row has. */
  repeats: Map<number, string>
}

/** One reading of `data`: the rows and their ids. Of rows that share an id, the first answers to it. */
export class RowSet<Row = unknown> {
  private names: string[] | undefined
  private keys: Keys | undefined

  /**
   * @param at The user's row.
   * @param ownIdAt Empty for a row that has no id.
   * @param placesNow x, y, z of each row, by which one with no id is known. By default it is known by its index.
   */
  constructor(
    readonly count: number,
    readonly at: (index: number) => Row,
    readonly ownIdAt: (index: number) => string,
    private readonly placesNow?: () => Float64Array,
  ) {}

  static of<Row>(
    rows: readonly Row[],
    getId?: Accessor<Row, unknown>,
    placesNow?: () => Float64Array,
  ): RowSet<Row> {
    const read = getId ?? (defaultId as Accessor<Row, unknown>)
    const set = new RowSet(
      rows.length,
      (index) => rows[index],
      (index) => (rows[index] == null ? '' : toId(read(rows[index], index))),
      placesNow,
    )
    if (getId) set.require('getId', getId)
    return set
  }

  /** A row's id, else its index. */
  idAt(index: number): string {
    return (this.names && !this.placesNow ? this.names[index] : this.ownIdAt(index)) || String(index)
  }

  /** The first row that has this id, or −1. */
  indexOf(id: string | number): number {
    const text = toId(id)
    const index = this.index().rowsByKey.get(text) ?? Number(text)
    return Number.isInteger(index) && index >= 0 && index < this.count && this.idAt(index) === text
      ? index
      : -1
  }

  /** Whether an accessor finds anything in any row. */
  has(read: Accessor<Row, unknown>): boolean {
    for (let index = 0; index < this.count; index++) {
      const row = this.at(index)
      if (row != null && read(row, index) !== undefined) return true
    }
    return false
  }

  /** Throws if there are rows and the accessor of this name finds nothing in any. */
  require(name: string, read: Accessor<Row, unknown>): void {
    if (this.count > 0 && !this.has(read)) throw this.absentError(name)
  }

  absentError(name: string): Error {
    return absentFieldError(
      name,
      Array.from({ length: Math.min(this.count, 100) }, (_, i) => this.at(i)),
    )
  }

  /** What an accessor yields for each row. */
  map<Result>(read: Accessor<Row, Result>): (Result | undefined)[] {
    return Array.from({ length: this.count }, (_, index) => {
      const row = this.at(index)
      return row == null ? undefined : read(row, index)
    })
  }

  /** The ids by which a source supplies the rows. If only some rows have one, the others get none, and not their index. */
  sourceIds(issues: IssueList): string[] {
    const own = Array.from({ length: this.count }, (_, index) => this.ownIdAt(index))
    if (!own.some(Boolean)) {
      // A field such as `ID` or `sensor` is more likely the id than the index is, and would put readings on wrong rows.
      if (this.count > 0 && hasOtherFields(this.at(0) ?? {}))
        throw new Error(
          `${this.absentError('getId').message} \`readings\` are matched by id; to match by index, pass (_, index) => index.`,
        )
      return own.map((_, index) => String(index))
    }
    own.forEach((id, index) => id || this.at(index) == null || issues.add('missing-id', index, id))
    return own
  }

  addRepeatedIds(issues: IssueList): void {
    const { names, rowsByKey, repeats } = this.index()
    for (const index of repeats.keys())
      if (this.ownIdAt(index)) issues.add('duplicate-id', index, names[index])
    // The index that stands in for a missing id may be another row's id.
    for (let index = 0; index < names.length && rowsByKey.size > 0; index++) {
      if (!names[index] && rowsByKey.has(String(index)) && this.at(index) != null)
        issues.add('duplicate-id', index, String(index), () => 'is its index, as it has no id')
    }
  }

  /** Whether the same rows are in the same places as in an earlier reading, whose lookup then serves this one too. */
  isSameAs(before: RowSet<Row>): boolean {
    if (before.count !== this.count) return false
    const [names, old] = [this.allNames(), before.allNames()]
    if (names !== old && names.some((name, index) => name !== old[index])) return false
    this.names = old
    this.keys ??= before.keys
    return true
  }

  /** Where each row is in another reading, or −1. Undefined if no row has come, gone or moved. */
  placesIn(before: RowSet<Row>): Int32Array | undefined {
    const few = this.matchFewMoved(before)
    if (few || this.isSameAs(before)) return few
    const places = new Int32Array(this.count).fill(-1)
    if (before.count === 0) return places
    const [{ names, repeats }, old] = [this.index(), before.index()]
    return places.map((_, index) => {
      if (names[index]) return old.rowsByKey.get(repeats.get(index) ?? names[index]) ?? -1
      return old.names[index] === '' ? index : -1
    })
  }

  /** What tells a row from all others, also where ids repeat or are missing. */
  keyAt(index: number): string {
    const { names, repeats } = this.index()
    return repeats.get(index) ?? (names[index] || ` ${index}`)
  }

  private allNames(): string[] {
    if (this.names) return this.names
    const names: string[] = []
    for (let index = 0; index < this.count; index++) names.push(this.nameAt(index))
    return (this.names = names)
  }

  /** A place begins with a space, so that it is no id. */
  private nameAt(index: number): string {
    const id = this.ownIdAt(index)
    return id || !this.placesNow
      ? id
      : ` ${this.placesNow()
          .subarray(index * 3, index * 3 + 3)
          .join(' ')}`
  }

  /** As `placesIn`, for rows with no ids of which only a few have moved. Spelling every row's place would take far longer. */
  private matchFewMoved(before: RowSet<Row>): Int32Array | undefined {
    const [now, old] = [this.placesNow?.(), before.placesNow?.()]
    if (!now || now.length !== old?.length) return undefined
    const moved: number[] = []
    const places = new Int32Array(this.count)
    for (let index = 0, at = 0; index < this.count; index++, at += 3) {
      if (this.ownIdAt(index) || before.ownIdAt(index)) return undefined
      places[index] = index
      const isStill = now[at] === old[at] && now[at + 1] === old[at + 1] && now[at + 2] === old[at + 2]
      if (!isStill && moved.push(index) > FEW_MOVED) return undefined
    }
    const oldRows = new Map(moved.map((index) => [before.nameAt(index), index]))
    for (const index of moved) places[index] = oldRows.get(this.nameAt(index)) ?? -1
    return moved.some((index) => places[index] !== index) ? places : undefined
  }

  private index(): Keys {
    if (this.keys) return this.keys
    const keys: Keys = { names: this.allNames(), rowsByKey: new Map(), repeats: new Map() }
    const counts = new Map<string, number>()
    keys.names.forEach((name, index) => {
      if (!name) return
      if (!keys.rowsByKey.has(name)) return void keys.rowsByKey.set(name, index)
      counts.set(name, (counts.get(name) ?? 0) + 1)
      const key = ` ${counts.get(name)} ${name} `
      keys.repeats.set(index, key)
      keys.rowsByKey.set(key, index)
    })
    return (this.keys = keys)
  }
}

const FEW_MOVED = 64
const PLACE_FIELDS = new Set([
  'id',
  'position',
  'value',
  'from',
  'to',
  'path',
  'geometry',
  'type',
  'properties',
])

function hasOtherFields(row: unknown): boolean {
  const keys = [row, (row as { properties?: object }).properties].flatMap((fields) =>
    Object.keys(fields ?? {}),
  )
  return keys.some((key) => !PLACE_FIELDS.has(key))
}

function defaultId(row: { id?: unknown; properties?: { id?: unknown } }): unknown {
  return row.id ?? row.properties?.id
}
