import { optionError, sameContent, sameNumbers } from '../base/options.ts'
import { IssueList, type ReportIssues } from '../data/issues.ts'
import { dropFaultCodes } from '../data/fault-codes.ts'
import { UNKNOWN_NOTATION } from '../data/number.ts'
import { hasComma, notationOfColumn, readQuantity } from '../data/quantity.ts'
import { readReading } from '../data/reading.ts'
import { RowSet } from '../data/row-set.ts'
import { EasedValues } from '../live/eased-values.ts'
import type { ReadingLink, ReadingSource } from '../live/source.ts'
import type { Domain } from '../scale/color-scale.ts'
import type { StateScale } from '../scale/state-scale.ts'

/** When rows come or go, the others keep easing by id only up to this many. Beyond it they jump. */
const MAX_MATCHED_ROWS = 20_000
/** If no frame comes within this many milliseconds of a write, as off screen, statistics and reports follow without one. */
const UNSEEN_PULL_MS = 200

/** How a layer's values are read and shown. */
export interface ValueRules {
  validRange: readonly number[] | undefined
  states: StateScale | undefined
  /** The unit that a reading may carry as text. */
  unit: string
  source: ReadingSource | undefined
  /** Seconds. */
  transition: number
}

/** What one pass over `data` found. */
export interface RowPass<Row> {
  rows: RowSet<Row>
  /** 1 for each row that is drawn. The others have no value. */
  drawn: Uint8Array
  /** NaN where one is missing. Undefined if the rows carry none. */
  values: Float64Array | undefined
  /** False if every row is known to be in the place that it had in the last pass. */
  mayHaveMoved: boolean
}

/** Puts a column of the old rows in the order of the new ones, or gives undefined if that is not worth the time. */
type Carry = <Item>(column: ArrayLike<Item>, ofNewRow: (row: number) => Item) => ArrayLike<Item> | undefined

interface Feed {
  source: ReadingSource
  link: ReadingLink
  ids: string[]
  values: Float64Array
  unsubscribe(): void
}

/** A number or a state's number for each drawn row, and otherwise NaN. */
export function readValues(
  givenAt: (index: number) => unknown,
  drawn: Uint8Array,
  { validRange, states, unit }: Pick<ValueRules, 'validRange' | 'states' | 'unit'>,
  issues: IssueList,
): Float64Array {
  const values = new Float64Array(drawn.length)
  const [min, max] = [
    Math.max(validRange?.[0] ?? -Infinity, -Number.MAX_VALUE),
    Math.min(validRange?.[1] ?? Infinity, Number.MAX_VALUE),
  ]
  let [hasCommas, hasFaults] = [false, false]
  for (let row = 0; row < drawn.length; row++) {
    if (!drawn[row]) values[row] = NaN
    else if (states) values[row] = states.read(givenAt(row), row, issues)
    else {
      const raw = givenAt(row)
      // Most readings are numbers already, and a million of them must not pay for text.
      const value = (values[row] = typeof raw === 'number' ? raw : readQuantity(raw, unit))
      if (typeof raw !== 'number') hasCommas ||= hasComma(raw)
      if (!(value >= min && value <= max)) hasFaults = true
    }
  }
  // Only the whole column can say what "1,234" is.
  const notation = hasCommas
    ? notationOfColumn(drawn.length, (row) => drawn[row] && givenAt(row))
    : UNKNOWN_NOTATION
  for (let row = 0; row < drawn.length && (hasCommas || hasFaults); row++) {
    if (drawn[row] && (hasCommas || !(values[row] >= min && values[row] <= max)))
      values[row] = readReading(givenAt(row), row, validRange, issues, unit, notation)
  }
  if (!validRange && !states) dropFaultCodes(values, issues)
  return values
}

export function emptyPass<Row>(): RowPass<Row> {
  return { rows: RowSet.of([]), drawn: new Uint8Array(), values: undefined, mayHaveMoved: false }
}

/** Where a layer's values come from, be it `data`, `setValues` or a source, and how they reach the display. */
export class RowValues<Row> {
  readonly eased = new EasedValues()
  /** True if the values jumped, so that the next picture must be complete at once. Whoever draws it clears this. */
  hasJumped = false
  private pass = emptyPass<Row>()
  private rules: ValueRules = {
    validRange: undefined,
    states: undefined,
    unit: '',
    source: undefined,
    transition: 0,
  }
  private feed: Feed | undefined
  /** A copy of what `setValues` gave, while that is on display. */
  private written: ArrayLike<unknown> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  /**
   * @param onValues Called when there are new values to show.
   * @param requestFrame Called when a source has news, which the next `pull` fetches.
   */
  constructor(
    private readonly onValues: () => void,
    private readonly requestFrame: () => void,
    private readonly report: ReportIssues,
  ) {}

  /** Whether the values come from a source or from `setValues`, and not from `data`. */
  get isLive(): boolean {
    return Boolean(this.feed ?? this.written)
  }

  /** Whether the rows have values at all, though each may be missing. */
  get exist(): boolean {
    return this.isLive || this.pass.values !== undefined
  }

  /** The range of a whole history. */
  get range(): Domain | undefined {
    return this.feed?.link.range
  }

  isStale(row: number): boolean {
    return this.feed?.link.isStale(row) ?? false
  }

  /** @param isNewMeaning The old values have nothing to do with the new ones, so nothing eases. */
  setRows(pass: RowPass<Row>, rules: ValueRules, isNewMeaning: boolean): void {
    const [old, oldRules, { rows }] = [this.pass, this.rules, pass]
    const hadValues = this.exist
    this.pass = pass
    this.rules = rules
    const hasNewRules =
      rules.states !== oldRules.states ||
      rules.unit !== oldRules.unit ||
      !sameContent(rules.validRange, oldRules.validRange)
    const isRelinked = this.link(rows !== old.rows, hasNewRules)
    const hasMoved = pass !== old && (pass.mayHaveMoved || !sameNumbers(pass.drawn, old.drawn))
    const isRevalued = pass !== old && !sameNumbers(pass.values ?? [], old.values ?? [])
    if (!(isRelinked || hasMoved || (!this.feed && (isRevalued || hasNewRules)))) return

    const carry = this.carrier(old.rows, hadValues && (hasMoved || isRelinked))
    const from = isNewMeaning || !hadValues ? undefined : carry(this.eased.shown, () => NaN)
    // Written values stay for as long as `data` says nothing new about any row that it had.
    const oldValues = this.written && carry(old.values ?? [], () => NaN)
    const isOutdated =
      isRelinked || pass.values?.some((value, row) => Math.abs(value - (oldValues?.[row] ?? NaN)) > 0)
    const written = this.written && !isOutdated && carry(this.written, (row) => this.ownValue(row))
    this.written = undefined
    if (this.feed) this.readFeed(from)
    else if (written) this.setValues(written, from)
    else {
      this.report('readings', [])
      this.show(pass.values ?? new Float64Array(rows.count).fill(NaN), from)
    }
  }

  /** Values in row order, under the same rules as those in `data`. */
  setValues(given: ArrayLike<unknown>, from: ArrayLike<number> = this.eased.shown): void {
    const { drawn } = this.pass
    if (given?.length !== drawn.length)
      throw optionError('values.length', `${drawn.length}, one for each row`, given?.length)
    const issues = new IssueList()
    const values = readValues((row) => given[row], drawn, this.rules, issues)
    this.written = ArrayBuffer.isView(given) ? (given as Float64Array).slice() : Array.from(given)
    this.show(values, from.length === values.length ? from : undefined)
    this.report('readings', issues.toArray())
  }

  /** Fetches whatever the source has that is new. */
  pull(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.feed?.link.hasNews) this.readFeed(this.eased.shown)
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.feed?.unsubscribe()
    this.feed?.link.close()
    this.feed = this.timer = undefined
  }

  /** What `data` says of a row, in the form that `setValues` takes. */
  private ownValue(row: number): unknown {
    const value = this.pass.values?.[row] ?? NaN
    return this.rules.states?.list[value]?.name ?? value
  }

  private carrier(old: RowSet<Row>, mustMatch: boolean): Carry {
    const { rows } = this.pass
    if (!mustMatch) return (column) => column
    const isWanted = this.rules.transition > 0 || this.written !== undefined
    if (!isWanted || old.count === 0 || Math.max(old.count, rows.count) > MAX_MATCHED_ROWS)
      return () => undefined
    const places = rows.placesIn(old)
    return (column, ofNewRow) =>
      places ? Array.from(places, (place, row) => (place < 0 ? ofNewRow(row) : column[place])) : column
  }

  /** Connects to the source again if it, the ids or the rules changed. Returns whether it did. */
  private link(hasNewRows: boolean, hasNewRules: boolean): boolean {
    const { source, validRange, states, unit } = this.rules
    const { feed } = this
    if (source === feed?.source && (!source || !(hasNewRows || hasNewRules))) return false
    const issues = new IssueList()
    const ids = source ? this.pass.rows.sourceIds(issues) : []
    this.report('source ids', issues.toArray())
    if (source === feed?.source && !hasNewRules && sameContent(ids, feed?.ids)) return false
    this.dispose()
    if (!source) return true
    const link = source.connect(ids, validRange, states, unit)
    const unsubscribe = source.changed.subscribe(() => {
      if (this.timer !== undefined) return
      this.timer = setTimeout(() => this.pull(), UNSEEN_PULL_MS)
      this.requestFrame()
    })
    this.feed = { source, link, ids, values: new Float64Array(ids.length), unsubscribe }
    return true
  }

  private readFeed(from: ArrayLike<number> | undefined): void {
    const { link, values } = this.feed!
    const { drawn } = this.pass
    const eases = link.motion === 'ease' && this.rules.transition > 0
    // The feed's array is about to be overwritten, and it may be the one on display.
    const start = from === values && eases ? values.slice() : from
    const issues = link.read(values)
    for (let row = 0; row < values.length; row++) if (!drawn[row]) values[row] = NaN
    this.show(values, eases ? start : undefined, link.motion === 'flow')
    this.report('readings', issues)
  }

  private show(values: Float64Array, from: ArrayLike<number> | undefined, isFlowing = false): void {
    if (from && this.rules.transition > 0) this.eased.easeTo(values, from)
    else this.eased.jumpTo(values)
    this.hasJumped ||= !this.eased.isEasing && !isFlowing
    this.onValues()
  }
}
