import { MathUtils } from 'three'
import { Clock } from '../base/clock.ts'
import { type Accessor, toId } from '../data/rows.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import type { StateScale } from '../scale/state-scale.ts'
import { type Claim, HistoryMatch } from './history-match.ts'
import { History, type HistoryAccessors, type Track } from './history.ts'
import type { ReadingFilter } from './reading-filter.ts'
import { yieldTheSame } from './same-history.ts'
import type { ReadingLink, ReadingSource, StateValue } from './source.ts'
import { TIME_FORMS, type Time, type TimeUnit, readTime } from '../data/time.ts'

export interface PlaybackOptions<Row = unknown> {
  /** @default row.id */
  getId?: Accessor<Row, unknown>
  /** A `Date`, ISO 8601 text, or a number in `timeUnit`. @default row.time */
  getTime?: Accessor<Row, unknown>
  /** Give another one to switch channel. @default row.value */
  getValue?: Accessor<Row, unknown>
  /** Seconds between two readings beyond which a sensor is missing. By default, five of its own usual steps; a state holds until the next. */
  maxGap?: number
  /** What a number means as a time. @default "ms" */
  timeUnit?: TimeUnit
  /** Starts again at the end. @default true */
  loop?: boolean
  /** Plays as soon as there is a history. @default false */
  autoPlay?: boolean
}

/** Times are milliseconds. `isPlayed` is false for a seek and for a new history. */
export type MoveListener = (from: number, to: number, isPlayed: boolean) => void

const PLAYBACK_DEFAULTS = {
  getId: (row: { id?: unknown }): unknown => row.id,
  getTime: (row: { time?: unknown }): unknown => row.time,
  getValue: (row: { value?: unknown }): unknown => row.value,
  loop: true,
  autoPlay: false,
}
/** By default the whole history plays in this many seconds. */
const RUN_SECONDS = 30

/** A history of readings with a playhead. Its times are numbers in the `timeUnit`. */
export class Playback<Row = unknown> implements ReadingSource {
  /** Fires when the history, the time, the speed or the state changes: in every frame while it plays. */
  readonly changed = new Signal()
  /** What it plays by. A paused clock holds it too. */
  clock = new Clock()
  private settings = withDefaults(PLAYBACK_DEFAULTS, {} as PlaybackOptions<never>)
  private history = new History([], this.accessors, 'ms')
  /** The same rows read as states, once something has asked for one. */
  private stateHistory: History | undefined
  private rows: readonly Row[] | undefined
  /** In milliseconds. */
  private playhead = -Infinity
  /** How many moves were not played. */
  private seeks = 0
  private isPlaying = false
  private defaultSpeed = 1
  private chosenSpeed: number | undefined
  private lastTick: number | undefined
  private stopTicking: (() => void) | undefined
  /** One for each layer that reads from it. */
  private claims: Claim[] = []
  private readonly moveListeners = new Set<MoveListener>()

  /** Whether there is anything to play. */
  get isReady(): boolean {
    return this.history.hasReadings
  }
  get timeUnit(): TimeUnit {
    return this.settings.timeUnit ?? 'ms'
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

  /** @param rows One for each reading, in any order. `undefined` means loading. */
  setHistory(rows: readonly Row[] | undefined, options: PlaybackOptions<Row> = {}): void {
    const [before, oldAccessors, wasReady] = [this.settings, this.accessors, this.isReady]
    const settings = withDefaults(PLAYBACK_DEFAULTS, options as PlaybackOptions<never>)
    checkChoice('timeUnit', settings.timeUnit ?? 'ms', ['ms', 's', 'elapsed'])
    checkNumber('maxGap', settings.maxGap, { min: 0, max: Infinity })
    this.settings = settings
    const isSame =
      settings.timeUnit === before.timeUnit &&
      yieldTheSame(this.rows ?? [], oldAccessors, rows ?? [], this.accessors)
    if (!isSame) {
      this.history = new History(rows ?? [], this.accessors, settings.timeUnit)
      this.stateHistory = undefined
    }
    this.rows = rows
    this.defaultSpeed =
      Number(((this.history.end - this.history.start) / 1000 / RUN_SECONDS).toPrecision(1)) || 1
    if (this.isReady && !wasReady && settings.autoPlay) this.isPlaying = true
    if (this.isPlaying) this.startTicking()
    if (!isSame || settings.maxGap !== before.maxGap) this.moveTo(this.playhead)
  }

  readonly play = (): void => {
    this.isPlaying = true
    this.startTicking()
    if (this.isReady && this.playhead >= this.history.end) this.moveTo(this.history.start)
    else this.changed.emit()
  }

  readonly pause = (): void => {
    this.isPlaying = false
    this.dispose()
    this.changed.emit()
  }

  readonly seek = (time: Time): void => {
    const position = readTime(time, this.settings.timeUnit)
    if (Number.isNaN(position)) throw optionError('time', TIME_FORMS, time)
    this.moveTo(position)
  }

  /** A sensor's value at the playhead, or null. Readings that a field with this sensor rejects by its `validRange` take no part. */
  get(id: string | number): number | null {
    const sensor = this.history.sensors.get(toId(id))
    const value =
      sensor === undefined
        ? NaN
        : this.history.valueAt(sensor, this.playhead, this.maxGapMs, this.filterOf(toId(id)))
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

  /** A sensor's state at the playhead, or null. */
  getState(id: string | number): StateValue | null {
    const history = this.asStates()
    const sensor = history.sensors.get(toId(id))
    return sensor === undefined
      ? null
      : (history.states[history.heldAt(sensor, this.playhead, this.maxGapMs)] ?? null)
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
        return bind().read(this.playhead, this.maxGapMs, target)
      },
      isStale: (row) => bind().isStale(row, this.playhead, this.maxGapMs),
      close: () => this.setClaims(this.claims.filter((other) => other !== claim)),
    }
  }

  /** Stops its frame loop. `setHistory` or `play` starts it again. */
  dispose(): void {
    this.stopTicking?.()
    this.stopTicking = this.lastTick = undefined
  }

  private get accessors(): HistoryAccessors<never> {
    const { getId, getTime, getValue } = this.settings
    return { getId, getTime, getValue }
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
    return (this.stateHistory ??= new History(
      this.rows ?? [],
      this.accessors,
      this.settings.timeUnit,
      'states',
    ))
  }

  private get maxGapMs(): number | undefined {
    return this.settings.maxGap == null ? undefined : this.settings.maxGap * 1000
  }

  private setClaims(claims: Claim[]): void {
    this.claims = claims
    this.changed.emit()
  }

  private fromMs(milliseconds: number): number {
    return this.timeUnit === 'ms' ? milliseconds : milliseconds / 1000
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
    if (this.stopTicking) return
    let frame = 0
    const tick = (): void => {
      cancelAnimationFrame(frame)
      if (!this.clock.still) frame = requestAnimationFrame(tick)
      const now = this.clock.now()
      const passed = now - (this.lastTick ?? now)
      this.lastTick = now
      if (passed !== 0 && this.isReady) this.advance(passed * this.speed * 1000)
    }
    const unsubscribe = this.clock.changed.subscribe(tick)
    this.stopTicking = () => {
      unsubscribe()
      cancelAnimationFrame(frame)
    }
    tick()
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
