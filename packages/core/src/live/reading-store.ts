import { checkNumber, describe } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { type DataIssue, IssueList, unknownIdIssues } from '../data/issues.ts'
import { toId } from '../data/rows.ts'
import type { Time } from '../data/time.ts'
import type { StateScale } from '../scale/state-scale.ts'
import { LatestReadings, MAX_IDS } from './latest-readings.ts'
import { oldestFirst } from './oldest-first.ts'
import { MAX_KEPT, RecentReadings, type Series } from './recent-readings.ts'
import { SensorClocks } from './sensor-clocks.ts'
import { Silence } from './silence.ts'
import {
  type Follower,
  type Following,
  type ReadingLink,
  type ReadingScope,
  type ReadingSource,
  type StateValue,
  toStateValue,
} from './source.ts'
import { StoreFollowers } from './store-followers.ts'
import { StoreReader } from './store-reader.ts'

export interface ReadingStoreOptions {
  /**
   * Seconds after its last reading arrived at which a sensor becomes missing; `Infinity` for never.
   * @default ten of its own intervals and at least a minute, once it has reported at a steady pace
   */
  staleAfter?: number
  /** Seconds of each sensor's past to keep, for `useSeries`. @default 0 */
  keep?: number
}

export interface Reading {
  id: string | number
  /** A number or its text or, for a layer with `states`, text or a boolean. Anything else says that there is no reading. */
  value: unknown
  /** When it was measured. A straggler that is older than the reading held is ignored. */
  time?: Time | null
}

/** Idle ids are forgotten when a store has this many, and again whenever it has doubled or gone halfway to its limit. */
const FIRST_TIDYING = 1024
/** A reading with no id is reported for this many milliseconds after the last such. */
const REFUSAL_MS = 60_000

/** The latest reading of each sensor, from any transport. Layers read it once a frame, and alarms hear of every reading. */
export class ReadingStore implements ReadingSource {
  readonly kind = 'store'
  readonly changed = new Signal()
  private readonly latest = new LatestReadings((slot) => {
    this.silence.reset(slot)
    this.clocks.reset(slot)
    this.layerCounts[slot] = 0
  })
  private readonly clocks = new SensorClocks((slot, value, time, isNews) =>
    this.accept(slot, value, time, isNews),
  )
  private readonly silence = new Silence((slot) => {
    this.latest.clear(slot)
    this.clocks.markStale(slot)
    this.touch(slot)
  })
  private readonly recent = new RecentReadings()
  /** By slot, how many layers have the sensor. */
  private readonly layerCounts: number[] = []
  /** One for each layer of numbers. */
  private readonly readers = new Set<StoreReader>()
  private readonly plainReader = new StoreReader(this.latest, {})
  private readonly followers = new StoreFollowers(this.latest, () => this.touchWatched())
  private readonly watchers = new Map<number, Signal>()
  private readonly touched = new Set<Signal>()
  private nameless: { value: unknown; lastAt: number } | undefined
  private tidyAt = FIRST_TIDYING
  /** Counts the calls of `set` and `setMany`, and `now` is the wall time of the last. */
  private calls = 0
  private now = 0
  private version = 0
  /** Rises when an id is first written, or a layer comes or goes. */
  private idChanges = 0
  private isNotifying = false

  constructor(options: ReadingStoreOptions = {}) {
    this.setOptions(options)
  }

  setOptions({ staleAfter, keep }: ReadingStoreOptions): void {
    checkNumber('staleAfter', staleAfter, { above: 0, max: Infinity })
    checkNumber('keep', keep, { min: 0, max: Infinity })
    this.recent.setKeep(keep ?? 0)
    this.silence.setStaleAfter(staleAfter)
  }

  set(id: string | number, value: unknown, time?: Time | null): void {
    this.beginCall()
    this.write(id, value, time)
  }

  /** The readings count in this order, unless a sensor's all come newest first. One that cannot be used costs none of the others. */
  setMany(readings: Iterable<Reading | null | undefined>): void {
    this.beginCall()
    for (const reading of oldestFirst([...readings]))
      this.write(reading?.id, reading ? reading.value : reading, reading?.time)
  }

  /** The latest reading, or null if there is none, it is stale, it is a fault code, or a layer with this sensor rejects it. */
  get(id: string | number): number | null {
    const slot = this.latest.slots.get(toId(id))
    if (slot === undefined) return null
    const readers = this.readersOf(slot)
    if (this.isNotifying) for (const reader of readers) reader.forget()
    const value = this.numberAt(slot, readers)
    return readers.every((reader) => reader.accepts(value)) ? value : null
  }

  /** The latest reading as a state, or null if there is none or it is stale. */
  getState(id: string | number): StateValue | null {
    const slot = this.latest.slots.get(toId(id))
    return slot === undefined ? null : toStateValue(this.latest.rawAt(slot))
  }

  /** The valid readings of the last `keep` seconds up to the sensor's latest. Times are milliseconds since the epoch. */
  seriesOf(id: string | number): Series {
    const slot = this.latest.slots.get(toId(id)) ?? -1
    const readers = this.readersOf(slot)
    return this.recent.seriesOf(slot, (value) => readers.every((reader) => reader.accepts(value)))
  }

  /** Whether the sensor has been silent for too long. */
  isStale(id: string | number): boolean {
    return this.silence.isStale(this.latest.slots.get(toId(id)) ?? -1)
  }

  /** Calls back soon after this sensor's reading changes. Returns the function that stops it. */
  watch(id: string | number, listener: () => void): () => void {
    const slot = this.latest.slotOf(toId(id))
    if (!this.watchers.has(slot)) this.watchers.set(slot, new Signal())
    return this.watchers.get(slot)!.subscribe(listener)
  }

  watchSeries(id: string | number, listener: () => void): () => void {
    return this.watch(id, listener)
  }

  connect(
    ids: readonly string[],
    validRange?: readonly number[],
    states?: StateScale,
    unit?: string,
  ): ReadingLink {
    const { latest } = this
    const slots = Int32Array.from(ids, (id) => latest.slotOf(id))
    const reader = new StoreReader(latest, { ids, validRange, unit })
    const claim = (step: number): void => {
      for (const slot of slots) this.layerCounts[slot] += step
      this.idChanges++
      this.touchWatched()
      this.touch(-1)
    }
    if (!states) this.readers.add(reader)
    claim(1)
    const seen = { version: -1, idChanges: -1, unknown: [] as DataIssue[] }
    const hasNews = (): boolean => seen.version !== this.version
    return {
      get hasNews() {
        return hasNews()
      },
      motion: 'ease',
      read: (target) => {
        // So that a picture is never ahead of its alarms.
        this.followers.tell()
        const issues = new IssueList()
        reader.forget()
        for (let row = 0; row < slots.length; row++) {
          const number = latest.numbers[slots[row]]
          const isPlain = latest.others.size === 0 || !latest.others.has(slots[row])
          if (!states && isPlain && reader.accepts(number)) target[row] = number
          else if (!latest.has(slots[row])) target[row] = NaN
          else target[row] = (states ?? reader).read(latest.rawAt(slots[row]), row, issues)
        }
        if (seen.idChanges !== this.idChanges) seen.unknown = unknownIdIssues(this.unclaimedIds())
        Object.assign(seen, { version: this.version, idChanges: this.idChanges })
        return [...issues.toArray(), ...seen.unknown, ...this.ownIssues()]
      },
      isStale: (row) => this.silence.isStale(slots[row]),
      close: () => {
        this.readers.delete(reader)
        claim(-1)
      },
    }
  }

  follow(scope: ReadingScope, follower: Follower): Following {
    return this.followers.add(scope, follower)
  }

  /** Stops the timer. The next write or `setOptions` starts it again. */
  dispose(): void {
    this.silence.dispose()
  }

  private beginCall(): void {
    this.calls++
    this.now = Date.now()
  }

  private write(given: unknown, value: unknown, time: Time | null | undefined): void {
    const id = toId(given)
    if (id === '') {
      this.nameless = { value: this.nameless ? this.nameless.value : value, lastAt: this.now }
      return this.touch(-1)
    }
    const faults = this.clocks.version
    this.clocks.offer(this.latest.slotOf(id), value, time, this.now, this.calls)
    if (this.clocks.version !== faults) this.touch(-1)
  }

  private accept(slot: number, value: unknown, time: number, isNews: boolean): void {
    this.latest.set(slot, value, time)
    if (this.silence.hear(slot, this.now)) this.idChanges++
    if (isNews) this.followers.record(slot, value, time)
    if (isNews && this.recent.isOn) {
      const plain = this.latest.numbers[slot]
      const number = Number.isNaN(plain) ? this.numberAt(slot, this.readersOf(slot)) : plain
      if (!Number.isNaN(number)) this.recent.add(slot, number, time)
    }
    this.touch(slot)
  }

  private readersOf(slot: number): StoreReader[] {
    const hasSensor = (reader: StoreReader): boolean => reader.has(this.latest.ids[slot])
    const ofLayers = [...this.readers].filter(hasSensor)
    // While no layer is mounted, the alarms still know the unit and the valid range.
    const readers = ofLayers.length > 0 ? ofLayers : this.followers.readers.filter(hasSensor)
    return readers.length > 0 ? readers : [this.plainReader]
  }

  /** Text such as "20.5 °C" or "1,234" is a number only to a layer that has the sensor. */
  private numberAt(slot: number, readers: StoreReader[]): number {
    const numbers = readers.map((reader) => reader.numberOf(this.latest.rawAt(slot)))
    return numbers.find((number) => !Number.isNaN(number)) ?? NaN
  }

  private unclaimedIds(): string[] {
    return this.latest.ids.filter((_, slot) => this.layerCounts[slot] === 0 && this.silence.isLive(slot))
  }

  private ownIssues(): DataIssue[] {
    const issues = this.clocks.issues((slot) => this.latest.ids[slot])
    if (this.nameless && Math.abs(this.now - this.nameless.lastAt) > REFUSAL_MS) this.nameless = undefined
    if (this.nameless) {
      const message = `A reading of ${describe(this.nameless.value)} is left out, for want of an id.`
      issues.push({ cause: 'missing-id', rows: [], message })
    }
    if (this.recent.isFull) {
      const message = `The store holds its limit of ${MAX_KEPT.toLocaleString('en')} past readings, and drops older ones early. Lower \`keep\`.`
      issues.push({ cause: 'too-many', rows: [], message })
    }
    return issues
  }

  /** Frees the ids that have no reading, no row and no watcher, so that ids may come and go for ever. */
  private tidy(): void {
    const { slots } = this.latest
    for (const slot of slots.values()) {
      if (this.layerCounts[slot] > 0 || this.watchers.get(slot)?.hasListeners || this.silence.isLive(slot))
        continue
      this.latest.free(slot)
      this.clocks.reset(slot)
      this.recent.forget(slot)
      this.watchers.delete(slot)
    }
    this.tidyAt = Math.max(FIRST_TIDYING, Math.min(slots.size * 2, (slots.size + MAX_IDS + 1) / 2))
  }

  /** What `get` says depends on the layers and alarms that have the sensor. */
  private touchWatched(): void {
    for (const slot of this.watchers.keys()) this.touch(slot)
  }

  private touch(slot: number): void {
    this.version++
    const watcher = this.watchers.size > 0 && this.watchers.get(slot)
    if (watcher) this.touched.add(watcher)
    if (!this.isNotifying) this.notifySoon()
  }

  private notifySoon(): void {
    this.isNotifying = true
    queueMicrotask(() => this.notify())
  }

  private notify(): void {
    this.isNotifying = false
    this.latest.batch++
    this.followers.tell()
    // Not sooner: a layer with new rows lets go of all its ids before it claims them again.
    if (this.latest.slots.size >= this.tidyAt) this.tidy()
    for (const watcher of this.touched) {
      this.touched.delete(watcher)
      watcher.emit()
    }
    this.changed.emit()
  }
}
