import type { Domain } from '../color/color-scale.ts'
import { IssueReporter } from '../data/issues.ts'
import type { Samples } from '../data/samples.ts'
import { optionError, sameContent } from '../object/options.ts'
import type { ReadingLink, ReadingSource } from '../readings/source.ts'
import { Alarms } from './alarms.ts'
import { EasedValues } from './eased-values.ts'
import type { HeatSettings } from './options.ts'
import { Sensors } from './sensors.ts'

/** When rows come or go, the others keep easing by id only up to this many. Beyond it they jump. */
const MAX_MATCHED_ROWS = 20_000
/** If no frame comes within this many milliseconds of a write, as off screen, alarms are judged without one. */
const UNSEEN_PULL_MS = 200

/** Where a field's values come from, be it `data`, `setValues` or a source, and how they reach the display. */
export class FieldReadings<Row> {
  readonly sensors = new Sensors<Row>()
  readonly values = new EasedValues()
  readonly alarms = new Alarms<Row>()
  /** True if the values jumped, so that the next tables must be complete at once. */
  hasJumped = false
  private settings!: HeatSettings<Row>
  private feed:
    | { source: ReadingSource; link: ReadingLink; ids: string[]; values: Float64Array; stop(): void }
    | undefined
  private readonly reporter = new IssueReporter()
  private timer: ReturnType<typeof setTimeout> | undefined

  /**
   * @param onValues Called when there are new values to show.
   * @param requestFrame Called when a source has news, which the next `pull` fetches.
   */
  constructor(
    private readonly onValues: () => void,
    private readonly requestFrame: () => void,
  ) {}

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
    const old = this.sensors.samples
    const { moved, revalued } = this.sensors.read(settings)
    const { samples } = this.sensors
    this.settings = settings
    const isRelinked = this.link(samples !== old, !sameContent(settings.validRange, before?.validRange))
    if (this.feed ? isRelinked || moved : revalued || isRelinked) {
      const from = isNewMeaning ? undefined : moved || isRelinked ? this.shownById(old) : this.values.shown
      if (this.feed) this.readFeed(from)
      else this.show(samples.values, from)
    } else if (samples !== old || !sameContent(settings.thresholds, before?.thresholds)) {
      this.judge()
    }
  }

  setValues(values: ArrayLike<unknown>): void {
    this.show(this.sensors.readValues(values, this.settings), this.values.shown)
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
    const { samples } = this.sensors
    if (source === feed?.source && (!source || !(hasNewRows || hasNewRange))) return false
    if (source && typeof source.connect !== 'function')
      throw optionError('readings', 'a store or a playback', source)
    const ids = source ? Array.from({ length: samples.count }, (_, row) => samples.idAt(row)) : []
    if (source === feed?.source && !hasNewRange && sameContent(ids, feed?.ids)) return false
    this.dispose()
    if (!source) return true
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
    const start = from === values && link.motion === 'ease' ? from.slice() : from
    const issues = link.read(values)
    const { positions } = this.sensors.samples
    for (let row = 0; row < values.length; row++) if (Number.isNaN(positions[row * 3])) values[row] = NaN
    this.show(values, link.motion === 'ease' ? start : undefined, link.motion === 'flow')
    this.reporter.report(issues, this.settings.onDataIssue)
  }

  private show(values: Float64Array, from: Float64Array | undefined, isFlowing = false): void {
    if (from && this.settings.transition > 0) this.values.easeTo(values, from)
    else this.values.jumpTo(values)
    this.hasJumped ||= !this.values.isEasing && !isFlowing
    this.onValues()
    this.judge()
  }

  private judge(): void {
    const { thresholds, onThreshold } = this.settings
    for (const event of this.alarms.judge(thresholds ?? [], this.sensors.samples, this.values.target))
      onThreshold?.(event)
  }

  private shownById(old: Samples<Row>): Float64Array | undefined {
    const { count, positions } = this.sensors.samples
    if (old.count === 0 || Math.max(old.count, count) > MAX_MATCHED_ROWS) return undefined
    const from = new Float64Array(count).fill(NaN)
    for (let row = 0; row < old.count; row++) {
      const id = old.idAt(row)
      const now = this.sensors.indexOf(id)
      // An id that is only the index says nothing of which sensor it is, unless it stands where it stood.
      const isSame =
        id !== String(row) ||
        [0, 1, 2].every((axis) => positions[now * 3 + axis] === old.positions[row * 3 + axis])
      if (now >= 0 && isSame) from[now] = this.values.shown[row]
    }
    return from
  }
}
