import { MathUtils } from 'three'
import { Clock } from '../base/clock.ts'
import { type Accessor, toId } from '../data/rows.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import type { StateScale } from '../scale/state-scale.ts'
import { type Claim, HistoryMatch } from './history-match.ts'
import { History, type HistoryAccessors } from './history.ts'
import { yieldTheSame } from './same-history.ts'
import type { ReadingLink, ReadingSource, StateValue } from './source.ts'
import { TIME_FORMS, type Time, type TimeUnit, readTime } from '../data/time.ts'
import { ValidRanges } from './valid-ranges.ts'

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
  private position = -Infinity
  private isPlaying = false
  private defaultSpeed = 1
  private chosenSpeed: number | undefined
  private lastTick: number | undefined
  private stopTicking: (() => void) | undefined
  /** One for each layer that reads from it. */
  private claims: Claim[] = []
  private readonly validRanges = new ValidRanges()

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
    return this.isReady ? this.fromMs(this.position) : 0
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
    if (!isSame || settings.maxGap !== before.maxGap) this.moveTo(this.position)
  }

  readonly play = (): void => {
    this.isPlaying = true
    this.startTicking()
    this.moveTo(this.isReady && this.position >= this.history.end ? this.history.start : this.position)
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
        : this.history.valueAt(sensor, this.position, this.maxGapMs, ...this.validRanges.of(toId(id)))
    return Number.isNaN(value) ? null : value
  }

  /** A sensor's state at the playhead, or null. */
  getState(id: string | number): StateValue | null {
    const history = this.asStates()
    const sensor = history.sensors.get(toId(id))
    return sensor === undefined
      ? null
      : (history.states[history.heldAt(sensor, this.position, this.maxGapMs)] ?? null)
  }

  /** Calls back when a sensor's value may have changed. Returns the function that stops it. */
  watch(_id: string | number, listener: () => void): () => void {
    return this.changed.subscribe(listener)
  }

  connect(ids: readonly string[], validRange?: readonly number[], states?: StateScale): ReadingLink {
    const withdraw = this.validRanges.add(ids, validRange)
    const claim = { ids: new Set(ids), states }
    this.setClaims([...this.claims, claim])
    let match: HistoryMatch | undefined
    let readVersion = -1
    const bind = (): HistoryMatch => {
      const history = states ? this.asStates() : this.history
      if (match?.history !== history || match.claims !== this.claims)
        match = new HistoryMatch(history, this.claims, ids, validRange, states)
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
        return bind().read(this.position, this.maxGapMs, target)
      },
      isStale: (row) => bind().isStale(row, this.position, this.maxGapMs),
      close: () => {
        withdraw()
        this.setClaims(this.claims.filter((other) => other !== claim))
      },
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

  private moveTo(position: number): void {
    this.position = this.isReady ? MathUtils.clamp(position, this.history.start, this.history.end) : position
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
    const position = this.position + milliseconds
    if (this.settings.loop && end > start)
      return this.moveTo(start + MathUtils.euclideanModulo(position - start, end - start))
    this.moveTo(position)
    if (position >= end) this.pause()
  }
}
