import { sameContent } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { IssueList, IssueReporter, type ReportIssues } from '../data/issues.ts'
import type { RowSet } from '../data/row-set.ts'
import { type ValueSummary, summarize } from '../data/summary.ts'
import type { ColorScale } from '../scale/color-scale.ts'
import { Palette } from '../scale/palette.ts'
import { StateScale } from '../scale/state-scale.ts'
import { type LayerSettings, readLayerOptions } from './options.ts'
import { RowMark } from './row-mark.ts'
import { type RowPass, RowValues, emptyPass } from './row-values.ts'

export type RowKind = 'sensors' | 'flows' | 'items'

/** All of a layer but its picture: rows, their values, the scale that colours those, and the selection. */
export class Dataset<Row = unknown, Settings extends LayerSettings<Row> = LayerSettings<Row>> {
  /** Fires when the scale, `unit`, `readings` or `summary` changes. */
  readonly changed = new Signal()
  /** Fires when anything on display changes, so in every frame of a transition. */
  readonly displayed = new Signal()
  /** Fires when the latest values, the rows or their zones may have changed, whether or not anything is drawn. */
  readonly revalued = new Signal()
  /** Fires when the rows have been read again, whether or not they differ. */
  readonly reread = new Signal()
  /** Called when the picture is out of date. */
  requestFrame: () => void = () => {}
  settings = readLayerOptions<Row, object>({}, 'viridis') as Settings
  /** The categories, if the values are states. */
  states: StateScale | undefined
  /** Undefined while `data` is loading. The same object until it changes. */
  summary: ValueSummary | undefined
  readonly selection = new RowMark(this)
  readonly hover = new RowMark(this)
  /** The row that the pointer last met, or −1. */
  metRow = -1
  /** Every part of the component reports here, so that `onDataIssue` gets one whole list. */
  readonly report: ReportIssues = (source, issues) => {
    this.reporter.set(source, issues)
    if (!this.isReading) this.reporter.deliver(this.settings.onDataIssue)
  }

  protected readonly palette = new Palette()
  protected readonly values = new RowValues<Row>(
    () => {
      this.hasNewValues = true
      if (!this.isReading) this.revalued.emit()
    },
    () => this.requestFrame(),
    this.report,
  )
  protected pass = emptyPass<Row>()
  /** The summary and the default domain are out of date. */
  protected hasNewValues = false
  /** What is drawn from the values on display is out of date. */
  protected isPictureStale = false
  /** Views must draw again, though the values and the scale are the same. */
  protected isLookStale = false
  private readonly reporter = new IssueReporter()
  private drawnCount = 0
  private isReading = false

  /** @param rowKind What the rows are, for screen readers. A legend with no ref prefers sensors. */
  constructor(readonly rowKind: RowKind = 'items') {}

  get rows(): RowSet<Row> {
    return this.pass.rows
  }

  get isLoading(): boolean {
    return this.settings.data === undefined && this.rows.count === 0
  }

  /** False for rows that only have a shape. */
  get hasValues(): boolean {
    return this.values.exist
  }

  /** Whether a legend has anything true to show. Without rows and values, the domain is a placeholder. */
  get hasScale(): boolean {
    const hasDomain = this.states ?? this.settings.domain ?? this.palette.liveDomain.current
    return Boolean(this.summary?.sensors && this.hasValues && hasDomain)
  }

  get colorScale(): ColorScale {
    return this.palette.scale
  }

  get unit(): string {
    return this.states ? '' : this.settings.unit
  }

  /** Each row's value as it is on display, or its state's number. NaN where it is missing. */
  get shownValues(): Float64Array {
    return this.values.eased.shown
  }

  /** Each row's latest value, which the one on display may still be easing towards. */
  get latestValues(): Float64Array {
    return this.values.eased.target
  }

  /** Only heat is hatched, where its standard error is over this. */
  get maxUncertainty(): number | undefined {
    return undefined
  }

  /** Only heat has zones. */
  get zoneIds(): readonly string[] {
    return []
  }

  zoneOf(_index: number): string | undefined {
    return undefined
  }

  readonly isDrawn = (index: number): boolean => this.pass.drawn[index] === 1

  /** A row's latest number or the name of its state. Null if it is missing, and undefined where no row has a value. */
  readingOf(index: number): number | string | null | undefined {
    if (!this.hasValues) return undefined
    const value = this.latestValues[index]
    return Number.isNaN(value) ? null : (this.states?.list[value].name ?? value)
  }

  /**
   * Takes new options. Issues that are found meanwhile reach `onDataIssue` as one list.
   * @param readRows Reads `data`, or gives nothing if the last pass still holds. It may use `states`.
   * @param matchesIds Whether the layer tells its rows apart by id even with no `readings` and no selection.
   */
  load(settings: Settings, readRows: () => RowPass<Row> | undefined, matchesIds = false): void {
    const [before, old] = [this.settings, this.pass]
    const differs = (name: keyof Settings): boolean => !sameContent(settings[name], before[name])
    if (differs('states')) this.states = settings.states ? new StateScale(settings.states) : undefined
    this.settings = settings
    this.isReading = true
    try {
      this.pass = readRows() ?? old
      const { rows, drawn } = this.pass
      if (this.pass !== old) this.drawnCount = countOnes(drawn)
      const isNewMeaning = this.isNewMeaning(before)
      if (isNewMeaning || this.voidsDomain(before)) {
        this.palette.liveDomain.reset()
        this.hasNewValues = true
      }
      const { states } = this
      const { validRange, readings, selected, onSelect, unit } = settings
      const source = (!this.isLoading && readings) || undefined
      // There is nothing between two states to ease through.
      const transition = states ? 0 : settings.transition
      this.values.setRows(this.pass, { validRange, states, unit, source, transition }, isNewMeaning)

      const repeats = new IssueList()
      if (matchesIds || source || onSelect || selected != null) {
        rows.isSameAs(old.rows)
        rows.addRepeatedIds(repeats)
      }
      this.report('repeated ids', repeats.toArray())
      const wasSelected = this.selection.index
      if (differs('selected')) this.selection.set(selected ?? null, this.metRow)
      else if (selected !== undefined) this.selection.set(selected)
      else this.selection.follow()
      this.hover.follow()
      this.onLoaded(before)
      this.refresh()
      if (this.pass !== old) this.reread.emit()
      if (isNewMeaning || differs('readings')) this.changed.emit()
      if (isNewMeaning || this.selection.index !== wasSelected || this.isLookStale) this.markChanged()
    } finally {
      this.isReading = false
    }
    this.revalued.emit()
    this.reporter.deliver(settings.onDataIssue)
  }

  select(id: string | number | null): void {
    if (this.selection.set(id, this.metRow)) this.markChanged()
  }

  /** Replaces the values, in row order. They stay until `data` or `readings` yields other ones. */
  setValues(values: ArrayLike<unknown>): void {
    this.values.setValues(values)
    this.requestFrame()
  }

  update(time: number, still = false): void {
    const { eased } = this.values
    const { liveDomain } = this.palette
    this.values.pull()
    if (eased.isEasing) {
      eased.advance(time, still ? 0 : this.settings.transition)
      this.isPictureStale = true
    }
    this.refresh()
    liveDomain.advance(time, still)
    this.refresh()
    if (this.isLookStale) this.markChanged()
    if (eased.isEasing || (liveDomain.isNarrowing && !this.settings.domain)) this.requestFrame()
  }

  /** Leaves the source. The next `load` takes it up again. */
  dispose(): void {
    this.values.dispose()
  }

  /** Whether the values now stand for something else, so that they do not ease from the old ones. */
  protected isNewMeaning(before: Settings): boolean {
    return this.settings.unit !== before.unit || !sameContent(this.settings.states, before.states)
  }

  /** Whether the default domain must forget the values so far. */
  protected voidsDomain({ data, readings, validRange }: Settings): boolean {
    const now = this.settings
    return !now.data !== !data || now.readings !== readings || !sameContent(now.validRange, validRange)
  }

  /** Called at the end of `load`, before anything is drawn anew. */
  protected onLoaded(_before: Settings): void {}

  /** Fits the default domain to the values. New rows are a new question, but live values narrow it only slowly. */
  protected coverValues(min: number, max: number, isHistory: boolean): void {
    if (!this.values.isLive) this.palette.liveDomain.reset()
    this.palette.liveDomain.cover(min, max, isHistory)
  }

  /** Called when the values on display have changed, before the scale follows them. */
  protected applyValues(): void {}

  /** Called when the values on display or the scale have changed. */
  protected applyScale(_isRecolored: boolean): void {}

  /** Brings the summary, the scale and what is drawn from them up to date. */
  protected refresh(): void {
    const isStale = this.isPictureStale || this.hasNewValues
    const isResummed = this.hasNewValues && this.summarize()
    this.isPictureStale = this.hasNewValues = false
    if (isStale) this.applyValues()
    const isRecolored = this.palette.sync(this.settings)
    if (!isStale && !isRecolored) return
    this.applyScale(isRecolored)
    if (isRecolored || isResummed) this.changed.emit()
    this.markChanged()
  }

  protected markChanged(): void {
    this.isLookStale = false
    this.displayed.emit()
    this.requestFrame()
  }

  /** Returns whether the summary changed. */
  private summarize(): boolean {
    const summary = this.isLoading ? undefined : summarize(this.latestValues, this.drawnCount)
    const history = this.values.range
    if (summary) this.coverValues(history?.[0] ?? summary.min, history?.[1] ?? summary.max, Boolean(history))
    if (sameContent(summary, this.summary)) return false
    this.summary = summary
    return true
  }
}

function countOnes(flags: Uint8Array): number {
  let count = 0
  for (let i = 0; i < flags.length; i++) count += flags[i]
  return count
}
