import { MathUtils } from 'three'
import { Clock } from '../base/clock.ts'
import { checkLimit, checkNumber, describe } from '../base/options.ts'
import { onEveryTick } from '../base/ticks.ts'
import { Signal } from '../base/signal.ts'
import { toId, toRows } from '../data/rows.ts'
import { TimeColumn } from '../data/time-column.ts'
import type { Time, TimeUnit } from '../data/time.ts'
import type { StateScale } from '../scale/state-scale.ts'
import { HistoryLoader } from './history-loader.ts'
import { followPlayback } from './follow-playback.ts'
import type { Series } from './recent-readings.ts'
import { type Claim, HistoryMatch } from './history-match.ts'
import { NO_SOURCE } from './history-source.ts'
import type { Bridging, History, Track } from './history.ts'
import { type PlaybackOptions, readPlaybackOptions } from './playback-options.ts'
import type { ReadingFilter } from './reading-filter.ts'
import type { Follower, Following, ReadingLink, ReadingScope, ReadingSource, StateValue } from './source.ts'

/** Times are milliseconds. `isPlayed` is false for a seek and for a new history. */
export type MoveListener = (from: number, to: number, isPlayed: boolean) => void

/** By default the whole history plays in this many seconds. */
const RUN_SECONDS = 30
const MAX_READINGS = 20_000_000

/** A history of readings with a playhead. Its times are numbers in the `timeUnit`. */
export class Playback<Row = unknown> implements ReadingSource {
  readonly kind = 'playback'
  /** Fires when the history, the time, the speed or the state changes: in every frame while it plays. */
  readonly changed = new Signal()
  /** Gets the error of a history that is read in slices, which `setHistory` cannot throw. By default it is an uncaught error. */
  onError = (error: unknown): void => {
    throw error
  }
  private settings = readPlaybackOptions({})
  private bridging: Bridging = { between: 'linear', maxGap: undefined }
  private source = NO_SOURCE
  private ownClock = new Clock()
  private readonly numbers = new HistoryLoader(
    'numbers',
    () => this.takeUp(true),
    (error) => this.onError(error),
  )
  /** The same rows read as states, once something has asked for one. */
  private states: HistoryLoader | undefined
  private wasReady = false
  /** The target of a seek that came while a long history was being read, and that may lie outside the old one. */
  private wanted: number | undefined
  /** In milliseconds. */
  private playhead = -Infinity
  /** How many moves were not played. */
  private seeks = 0
  private isPlaying = false
  private defaultSpeed = 1
  private chosenSpeed: number | undefined
  private stopTicking: (() => void) | undefined
  /** One for each layer that reads from it. */
  private claims: Claim[] = []
  private readonly moveListeners = new Set<MoveListener>()

  /** What it plays by. A paused clock holds it too. */
  get clock(): Clock {
    return this.ownClock
  }
  set clock(clock: Clock) {
    this.endTicking()
    this.ownClock = clock
    if (this.isPlaying) this.startTicking()
  }
  /** Whether there is anything to play. */
  get isReady(): boolean {
    return this.history.hasReadings
  }
  get timeUnit(): TimeUnit {
    return this.settings.timeUnit ?? 'ms'
  }
  /** The zone of times that have none, if one was given. */
  get timeZone(): string | undefined {
    return this.settings.timeZone
  }
  get start(): number {
    return this.fromMs(this.history.start)
  }
  get end(): number {
    return this.fromMs(this.history.end)
  }
  get time(): number {
    return this.isReady ? this.fromMs(this.playhead) : 0
  }
  /** The playhead in milliseconds, whatever the `timeUnit`. */
  get position(): number {
    return this.isReady ? this.playhead : 0
  }
  /** The sensors that have numeric readings. The same array until the history changes. */
  get ids(): readonly string[] {
    return this.history.ids
  }
  get playing(): boolean {
    return this.isPlaying
  }
  /** Seconds of history for each second of play. By default the whole of it takes about 30 seconds. */
  get speed(): number {
    return this.chosenSpeed ?? this.defaultSpeed
  }
  set speed(speed: number) {
    checkNumber('speed', speed, { above: 0 })
    this.chosenSpeed = speed
    this.changed.emit()
  }

  /**
   * More than 50,000 rows are read in slices, and the old history stays until they are done.
   * @param given One row for each reading, in any order. `undefined` means loading.
   */
  setHistory(given: readonly Row[] | undefined, options: PlaybackOptions<Row> = {}): void {
    const [before, oldHistory] = [this.settings, this.history]
    const settings = readPlaybackOptions(options)
    const { getId, getTime, getValue, timeUnit, timeZone, timeFormat, between, maxGap } = settings
    const rows = (given == null ? NO_SOURCE.rows : toRows(given)) as readonly never[]
    checkLimit('readings in a history', rows.length, MAX_READINGS)
    const source = { rows, count: rows.length, getId, getTime, getValue, timeUnit, timeZone, timeFormat }
    if (!this.numbers.isBusy) this.wanted = undefined
    this.numbers.load(source)
    this.states?.load(source)
    this.source = source
    this.settings = settings
    this.bridging = { between, maxGap: maxGap == null ? undefined : maxGap * 1000 }
    this.takeUp(this.history !== oldHistory || maxGap !== before.maxGap || between !== before.between)
  }

  /** Resolves when the rows that were last given are in force, or have failed. */
  async whenRead(): Promise<void> {
    await this.numbers.whenDone()
    await this.states?.whenDone()
  }

  readonly play = (): void => {
    this.isPlaying = true
    this.startTicking()
    if (this.isReady && this.playhead >= this.history.end) this.moveTo(this.history.start)
    else this.changed.emit()
  }

  readonly pause = (): void => {
    this.isPlaying = false
    this.endTicking()
    this.changed.emit()
  }

  readonly seek = (time: Time): void => {
    // Rows that are still being read may come with other rules than the history in force.
    const times =
      this.numbers.isBusy && typeof time === 'string' ? new TimeColumn(this.settings) : this.numbers.times
    const position =
      typeof time === 'number' && this.settings.timeUnit ? this.toMs(time) : times.readTarget(time)
    if (!Number.isFinite(position))
      throw new RangeError(`Twinglow: \`time\` must be a time, but ${describe(time)} ${times.cause}.`)
    this.wanted = this.numbers.isBusy ? position : undefined
    this.moveTo(position)
  }

  /** A sensor's value at the playhead, or null. Readings that a field with this sensor rejects by its `validRange` take no part. */
  get(id: string | number): number | null {
    const sensor = this.history.sensors.get(toId(id))
    const value =
      sensor === undefined
        ? NaN
        : this.history.valueAt(sensor, this.playhead, this.bridging, this.filterOf(toId(id)))
    return Number.isNaN(value) ? null : value
  }

  /**
   * A sensor's numeric readings, or undefined if it has none. The view stays as it is when the history changes.
   * @param among With no `validRange`, fault codes are judged against these sensors, or else against all. Pass the same array each time.
   */
  trackOf(
    id: string | number,
    validRange?: readonly number[],
    unit?: string,
    among?: readonly string[],
  ): Track | undefined {
    const { history } = this
    const sensor = history.sensors.get(toId(id))
    return sensor === undefined
      ? undefined
      : history.trackOf(sensor, history.filterFor(validRange, unit, among))
  }

  /**
   * Calls back at once at every move of the playhead, and for a new history. A loop's wrap is a played move to the end, a seek to
   * the start and a played move on. Returns the function that stops it.
   */
  onMove(listener: MoveListener): () => void {
    this.moveListeners.add(listener)
    return () => void this.moveListeners.delete(listener)
  }

  /** A sensor's valid readings in the whole history. Times are in the `timeUnit`. */
  seriesOf(id: string | number): Series {
    const series = { times: [] as number[], values: [] as number[] }
    const sensor = this.history.sensors.get(toId(id))
    const track = sensor === undefined ? undefined : this.history.trackOf(sensor, this.filterOf(toId(id)))
    for (let at = 0; track && at < track.length; at++) {
      if (Number.isNaN(track.valueAt(at))) continue
      series.times.push(this.fromMs(track.timeAt(at)))
      series.values.push(track.valueAt(at))
    }
    return series
  }

  /** Calls back when a sensor's series may have changed, which playing never does. Returns the function that stops it. */
  watchSeries(_id: string | number, listener: () => void): () => void {
    let seen = [this.history, this.claims]
    return this.changed.subscribe(() => {
      if (seen[0] === this.history && seen[1] === this.claims) return
      seen = [this.history, this.claims]
      listener()
    })
  }

  /** A sensor's state at the playhead, or null. */
  getState(id: string | number): StateValue | null {
    const history = this.asStates()
    const sensor = history.sensors.get(toId(id))
    return sensor === undefined
      ? null
      : (history.states[history.heldAt(sensor, this.playhead, this.bridging.maxGap)] ?? null)
  }

  /** Calls back when a sensor's value may have changed. Returns the function that stops it. */
  watch(_id: string | number, listener: () => void): () => void {
    return this.changed.subscribe(listener)
  }

  connect(
    ids: readonly string[],
    validRange?: readonly number[],
    states?: StateScale,
    unit?: string,
  ): ReadingLink {
    const claim = { ids, lookup: new Set(ids), validRange, unit, states }
    this.setClaims([...this.claims, claim])
    let match: HistoryMatch | undefined
    let readVersion = -1
    const bind = (): HistoryMatch => {
      const history = states ? this.asStates() : this.history
      if (match?.history !== history || match.claims !== this.claims)
        match = new HistoryMatch(history, this.claims, claim)
      return match
    }
    const isPlaying = (): boolean => this.isPlaying
    const { changed } = this
    return {
      get hasNews() {
        return readVersion !== changed.version()
      },
      get motion() {
        return isPlaying() ? 'flow' : 'jump'
      },
      get range() {
        return bind().range
      },
      read: (target) => {
        readVersion = changed.version()
        return bind().read(this.playhead, this.bridging, target)
      },
      isStale: (row) => bind().isStale(row, this.playhead, this.bridging),
      close: () => this.setClaims(this.claims.filter((other) => other !== claim)),
    }
  }

  follow(scope: ReadingScope, follower: Follower): Following {
    return followPlayback(this, scope, follower)
  }

  /** Stops its frame loop and its reading. `setHistory` starts both again. */
  dispose(): void {
    this.endTicking()
    this.numbers.pause()
    this.states?.pause()
  }

  private get history(): History {
    return this.numbers.history
  }

  /** Follows the history and the settings in force. */
  private takeUp(hasChanged: boolean): void {
    const { start, end } = this.history
    this.defaultSpeed = Number(((end - start) / 1000 / RUN_SECONDS).toPrecision(1)) || 1
    if (this.isReady && !this.wasReady && this.settings.autoPlay) this.isPlaying = true
    this.wasReady = this.isReady
    if (hasChanged) this.enter()
    if (this.isPlaying) this.startTicking()
  }

  /** Puts the playhead into a new history. */
  private enter(): void {
    const position = this.wanted ?? this.playhead
    const isInside = position >= this.history.start && position <= this.history.end
    if (isInside || !this.numbers.isBusy) this.wanted = undefined
    this.moveTo(position)
  }

  /** What all the layers with this sensor accept. */
  private filterOf(id: string): ReadingFilter {
    const claims = this.claims.filter(({ lookup, states }) => !states && lookup.has(id))
    const ranges = claims.flatMap(({ validRange }) => (validRange ? [validRange] : []))
    const validRange =
      ranges.length > 0
        ? [Math.max(...ranges.map(([min]) => min)), Math.min(...ranges.map(([, max]) => max))]
        : undefined
    return this.history.filterFor(validRange, claims.find(({ unit }) => unit)?.unit, claims[0]?.ids)
  }

  private asStates(): History {
    if (!this.states) {
      // The same rows fail as numbers too, and are reported there.
      this.states = new HistoryLoader(
        'states',
        () => this.changed.emit(),
        () => {},
      )
      this.states.load(this.source)
    }
    return this.states.history
  }

  private setClaims(claims: Claim[]): void {
    this.claims = claims
    this.changed.emit()
  }

  private fromMs(milliseconds: number): number {
    return this.timeUnit === 'ms' ? milliseconds : milliseconds / 1000
  }

  private toMs(time: number): number {
    return this.timeUnit === 'ms' ? time : time * 1000
  }

  private moveTo(position: number, isPlayed = false): void {
    const from = this.playhead
    if (!isPlayed) this.seeks++
    this.playhead = this.isReady ? MathUtils.clamp(position, this.history.start, this.history.end) : position
    const to = this.position
    for (const listener of this.moveListeners) listener(Number.isFinite(from) ? from : to, to, isPlayed)
    this.changed.emit()
  }

  private startTicking(): void {
    this.stopTicking ??= onEveryTick(this.clock, (seconds) => {
      if (this.isReady) this.advance(seconds * this.speed * 1000)
    })
  }

  private endTicking(): void {
    this.stopTicking?.()
    this.stopTicking = undefined
  }

  private advance(milliseconds: number): void {
    const { start, end } = this.history
    const position = this.playhead + milliseconds
    // A clock that is set back plays nothing.
    const isPlayed = milliseconds > 0
    if (!this.settings.loop || end <= start) {
      this.moveTo(position, isPlayed)
      if (position >= end) this.pause()
      return
    }
    const wrapped = start + MathUtils.euclideanModulo(position - start, end - start)
    if (position < end) return this.moveTo(wrapped, isPlayed)
    const seeks = this.seeks
    this.moveTo(end, true)
    // A listener may have paused or moved the playhead, as one does that stops at an alarm.
    if (!this.isPlaying || this.seeks !== seeks) return
    this.moveTo(start)
    if (this.isPlaying && this.seeks === seeks + 1) this.moveTo(wrapped, true)
  }
}
