import type { Domain } from '../scale/color-scale.ts'
import type { ReportIssues } from '../data/issues.ts'

import { optionError, sameContent } from '../base/options.ts'
import type { ReadingLink, ReadingSource } from '../live/source.ts'
import { Alarms } from '../live/alarms.ts'
import { EasedValues } from '../live/eased-values.ts'
import type { HeatSettings } from '../heat/options.ts'
import { Sensors } from '../heat/sensors.ts'

/** When rows come or go, the others keep easing by id only up to this many. Beyond it they jump. */
const MAX_MATCHED_ROWS = 20_000
/** If no frame comes within this many milliseconds of a write, as off screen, alarms are judged without one. */
const UNSEEN_PULL_MS = 200

/** Where a field's values come from, be it `data`, `setValues` or a source, and how they reach the display. */
export class FieldReadings<Row> {
  readonly sensors: Sensors<Row>
  readonly values = new EasedValues()
  readonly alarms = new Alarms<Row>()
  /** True if the values jumped, so that the next tables must be complete at once. */
  hasJumped = false
  private settings!: HeatSettings<Row>
  private feed:
    | { source: ReadingSource; link: ReadingLink; ids: string[]; values: Float64Array; stop(): void }
    | undefined
  /** What `setValues` gave, while that is on display. */
  private written: Float64Array | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  /**
   * @param onValues Called when there are new values to show.
   * @param requestFrame Called when a source has news, which the next `pull` fetches.
   */
  constructor(
    private readonly onValues: () => void,
    private readonly requestFrame: () => void,
    private readonly report: ReportIssues,
  ) {
    this.sensors = new Sensors(report)
  }

  /** The range of a whole history. */
  get range(): Domain | undefined {
    return this.feed?.link.range
  }

  isStale(row: number): boolean {
    return this.feed?.link.isStale(row) ?? false
  }

  /** @param isNewMeaning The old values have nothing to do with the new ones, so nothing eases. */
  setOptions(settings: HeatSettings<Row>, isNewMeaning: boolean): void {
    const before = this.settings
    const { sensors } = this
    const old = sensors.samples
    const oldRows = sensors.snapshot()
    const { moved, revalued } = sensors.read(settings)
    const { samples } = sensors
    this.settings = settings
    const hasNewRange = !sameContent(settings.validRange, before?.validRange)
    const isRelinked = this.link(samples !== old, hasNewRange)
    if (!(isRelinked || moved || (!this.feed && (revalued || hasNewRange)))) {
      if (samples !== old || !sameContent(settings.thresholds, before?.thresholds)) this.judge()
      return
    }
    const isCarried = settings.transition > 0 || this.written !== undefined
    const isMatched = isCarried && Math.max(old.count, samples.count) <= MAX_MATCHED_ROWS && old.count > 0
    const oldRowOf =
      moved || isRelinked ? isMatched && sensors.keys().map((key) => oldRows().get(key) ?? -1) : null
    const carry = (values: Float64Array): Float64Array | undefined =>
      oldRowOf === null ? values : oldRowOf ? Float64Array.from(oldRowOf, (row) => values[row]) : undefined
    const from = isNewMeaning ? undefined : carry(this.values.shown)
    // Written values stay for as long as `data` says nothing new about any sensor that it had.
    const isOutdated =
      isRelinked ||
      (this.written && carry(old.values)?.some((value, row) => Math.abs(value - samples.values[row]) > 0))
    const written = this.written && !isOutdated && carry(this.written)
    this.written = undefined
    if (this.feed) this.readFeed(from)
    else if (written)
      this.setValues(
        written.map((value, row) => (oldRowOf && oldRowOf[row] < 0 ? samples.values[row] : value)),
        from,
      )
    else {
      this.report('readings', [])
      this.show(samples.values, from)
    }
  }

  setValues(given: ArrayLike<unknown>, from: Float64Array | undefined = this.values.shown): void {
    const { values, numbers } = this.sensors.readValues(given)
    this.written = numbers
    this.show(values, from.length === values.length ? from : undefined)
  }

  /** Fetches whatever the source has that is new. */
  readonly pull = (): void => {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.feed?.link.hasNews) this.readFeed(this.values.shown)
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.feed?.stop()
    this.feed = this.timer = undefined
  }

  /** Connects to the source again if it, the ids or the valid range changed. Returns whether it did. */
  private link(hasNewRows: boolean, hasNewRange: boolean): boolean {
    const { readings: given, validRange, data } = this.settings
    const source = (data && given) || undefined
    const { feed } = this
    if (source === feed?.source && (!source || !(hasNewRows || hasNewRange))) return false
    if (source && typeof source.connect !== 'function')
      throw optionError('readings', 'a store or a playback', source)
    const ids = source ? this.sensors.sourceIds() : []
    if (source === feed?.source && !hasNewRange && sameContent(ids, feed?.ids)) return false
    this.dispose()
    if (!source) {
      this.report('ids', [])
      return true
    }
    const link = source.connect(ids, validRange)
    const unsubscribe = source.changed.subscribe(() => {
      if (this.timer !== undefined) return
      this.timer = setTimeout(this.pull, UNSEEN_PULL_MS)
      this.requestFrame()
    })
    const stop = (): void => {
      unsubscribe()
      link.close()
    }
    this.feed = { source, link, ids, values: new Float64Array(ids.length), stop }
    return true
  }

  private readFeed(from: Float64Array | undefined): void {
    const { link, values } = this.feed!
    // The feed's array is about to be overwritten, and it may be the one on display.
    const eases = link.motion === 'ease' && this.settings.transition > 0
    const start = from === values && eases ? from.slice() : from
    const issues = link.read(values)
    const { positions } = this.sensors.samples
    for (let row = 0; row < values.length; row++) if (Number.isNaN(positions[row * 3])) values[row] = NaN
    this.show(values, eases ? start : undefined, link.motion === 'flow')
    this.report('readings', issues)
  }

  private show(values: Float64Array, from: Float64Array | undefined, isFlowing = false): void {
    if (from && this.settings.transition > 0) this.values.easeTo(values, from)
    else this.values.jumpTo(values)
    this.hasJumped ||= !this.values.isEasing && !isFlowing
    this.onValues()
    this.judge()
  }

  private judge(): void {
    const { thresholds, onThreshold, data } = this.settings
    // While the rows load again, their alarms stand.
    if (!data) return
    const events = this.alarms.judge(thresholds, this.sensors, this.values.target)
    if (events) for (const event of events) onThreshold?.(event)
  }
}
