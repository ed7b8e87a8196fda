import { type DataIssue, type DataIssueCause, IssueList, unknownIdIssues } from '../data/issues.ts'
import { readNumber } from '../data/number.ts'
import { readQuantity } from '../data/quantity.ts'
import { readReading } from '../data/reading.ts'
import { toId } from '../data/rows.ts'
import { withRoom } from '../base/grow.ts'
import { checkLimit, checkNumber, describe } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import type { StateScale } from '../scale/state-scale.ts'
import { LayerTexts } from './layer-texts.ts'
import { type ReadingLink, type ReadingSource, type StateValue, toStateValue } from './source.ts'
import { TIME_FORMS, type Time, readTime } from '../data/time.ts'
import { ValidRanges } from './valid-ranges.ts'

export interface ReadingStoreOptions {
  /** Seconds of wall time after its last reading arrived at which a sensor becomes missing. @default Infinity */
  staleAfter?: number
}

export interface Reading {
  id: string | number
  /** A number or its text or, for a layer with `states`, text or a boolean. Anything else says that there is no reading. */
  value: unknown
  /** When it was measured; a number is milliseconds. A reading older than the one held is ignored. */
  time?: Time | null
}

const MAX_IDS = 1_000_000
/** Idle ids are forgotten when a store has this many, and again whenever it has doubled or gone halfway to its limit. */
const FIRST_TIDYING = 1024
/** Sensors that fall silent within this many milliseconds of each other are noticed together. */
const SWEEP_MS = 100
/** Timers stop while a machine sleeps, so the wall clock is looked at this often, in milliseconds. */
const WAKE_MS = 1000
/** A time further ahead than this comes from a wrong clock or unit, and must not shut out the readings after it. */
const MAX_LEAD_MS = 2 * 86_400_000
const [VALUE, TIME, ARRIVAL, FIELDS] = [0, 1, 2, 3]

/** The latest reading of each sensor, from any transport. Fields read it once a frame, however often it is written. */
export class ReadingStore implements ReadingSource {
  readonly changed = new Signal()
  private readonly slots = new Map<string, number>()
  private readonly ids: string[] = []
  private readonly freeSlots: number[] = []
  private tidyAt = FIRST_TIDYING
  /** For each slot: the value, when it was measured, when it arrived (0 if never or stale), and how many fields have its id. */
  private table = new Float64Array(1024)
  private readonly stale = new Set<number>()
  /** What came in place of a number: a state, or a fault. */
  private readonly others = new Map<number, unknown>()
  /** Each slot's reading, where it came as text. */
  private readonly texts: (string | undefined)[] = []
  /** One for each layer of numbers. */
  private readonly layerTexts = new Set<LayerTexts>()
  private readonly watchers = new Map<number, Signal>()
  private readonly touched = new Set<Signal>()
  private readonly refusals: DataIssue[] = []
  private readonly validRanges = new ValidRanges()
  /** The wall time of the next sweep. */
  private sweepAt = Infinity
  private staleAfterMs = Infinity
  private writes = 0
  /** Rises when an id is first written, or a field comes or goes. */
  private idChanges = 0
  private isNotifying = false
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(options: ReadingStoreOptions = {}) {
    this.setOptions(options)
  }

  setOptions({ staleAfter }: ReadingStoreOptions): void {
    checkNumber('staleAfter', staleAfter, { above: 0, max: Infinity })
    const staleAfterMs = (staleAfter ?? Infinity) * 1000
    if (staleAfterMs === this.staleAfterMs && (this.timer !== undefined || staleAfterMs === Infinity)) return
    this.staleAfterMs = staleAfterMs
    this.sweep()
  }

  set(id: string | number, value: unknown, time?: Time | null): void {
    this.write(id, value, time, Date.now())
  }

  setMany(readings: Iterable<Reading>): void {
    const now = Date.now()
    for (const { id, value, time } of readings) this.write(id, value, time, now)
  }

  /** The latest reading, or null if there is none, it is stale, or a field with this sensor rejects it by its `validRange`. */
  get(id: string | number): number | null {
    const slot = this.slots.get(toId(id))
    const value = slot === undefined ? NaN : this.numberAt(slot)
    const [min, max] = this.validRanges.of(toId(id))
    return value >= min && value <= max ? value : null
  }

  /** The latest reading as a state, or null if there is none or it is stale. */
  getState(id: string | number): StateValue | null {
    const slot = this.slots.get(toId(id))
    return slot === undefined
      ? null
      : toStateValue(this.texts[slot] ?? this.others.get(slot) ?? this.table[slot * 4 + VALUE])
  }

  /** Whether the sensor has been silent for `staleAfter`. */
  isStale(id: string | number): boolean {
    return this.stale.has(this.slots.get(toId(id))!)
  }

  /** Calls back soon after this sensor's reading changes. Returns the function that stops it. */
  watch(id: string | number, listener: () => void): () => void {
    const slot = this.slotOf(toId(id))
    if (!this.watchers.has(slot)) this.watchers.set(slot, new Signal())
    return this.watchers.get(slot)!.subscribe(listener)
  }

  connect(
    ids: readonly string[],
    validRange: readonly number[] | undefined,
    states?: StateScale,
    unit?: string,
  ): ReadingLink {
    const slots = Int32Array.from(ids, (id) => this.slotOf(id))
    const claim = (step: number): void => {
      for (const slot of slots) {
        this.table[slot * 4 + FIELDS] += step
        if (validRange || this.others.has(slot)) this.touch(slot)
      }
      this.idChanges++
      this.touch(-1)
    }
    const withdraw = this.validRanges.add(ids, validRange)
    const texts = new LayerTexts(slots, this.texts, unit)
    if (!states) this.layerTexts.add(texts)
    claim(1)
    const read = { writes: -1, idChanges: -1, unknown: [] as DataIssue[] }
    const hasNews = (): boolean => read.writes !== this.writes
    return {
      get hasNews() {
        return hasNews()
      },
      motion: 'ease',
      read: (target) => {
        const issues = new IssueList()
        for (let row = 0; row < slots.length; row++) {
          const value = this.table[slots[row] * 4 + VALUE]
          const raw = value === value ? value : this.others.get(slots[row])
          if (value !== value && !this.others.has(slots[row])) target[row] = NaN
          else if (states) target[row] = states.read(raw, row, issues)
          else
            target[row] = readReading(raw, row, validRange, issues, unit, texts.notationFor(raw, this.writes))
        }
        if (read.idChanges !== this.idChanges) read.unknown = unknownIdIssues(this.unclaimedIds())
        read.writes = this.writes
        read.idChanges = this.idChanges
        return [...issues.toArray(), ...read.unknown, ...this.refusals]
      },
      isStale: (row) => this.stale.has(slots[row]),
      close: () => {
        this.layerTexts.delete(texts)
        withdraw()
        claim(-1)
      },
    }
  }

  /** Stops the timer. The next write or `setOptions` starts it again. */
  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }

  /** Text such as "20.5 °C" or "1,234" is a number only to a layer that has the sensor. */
  private numberAt(slot: number): number {
    let value = this.table[slot * 4 + VALUE]
    const text = this.texts[slot]
    if (value === value || text === undefined) return value
    for (const layer of this.layerTexts) {
      if (value !== value && layer.has(slot))
        value = readQuantity(text, layer.unit, layer.notationFor(text, this.writes))
    }
    return value
  }

  private unclaimedIds(): string[] {
    return this.ids.filter(
      (_, slot) => this.table[slot * 4 + FIELDS] === 0 && this.table[slot * 4 + ARRIVAL] > 0,
    )
  }

  private slotOf(id: string): number {
    let slot = this.slots.get(id)
    if (slot !== undefined) return slot
    checkLimit('ids in one store of readings', this.slots.size + 1, MAX_IDS)
    this.slots.set(id, (slot = this.freeSlots.pop() ?? this.ids.length))
    this.ids[slot] = id
    this.texts[slot] = undefined
    this.table = withRoom(this.table, this.ids.length * 4)
    this.table.set([NaN, -Infinity], slot * 4)
    return slot
  }

  /** Frees the ids that have no reading, no row and no watcher, so that ids may come and go for ever. */
  private tidy(): void {
    for (const [id, slot] of this.slots) {
      const isInUse = this.table[slot * 4 + FIELDS] > 0 || this.watchers.get(slot)?.hasListeners
      if (isInUse || this.table[slot * 4 + ARRIVAL] > 0) continue
      this.slots.delete(id)
      this.stale.delete(slot)
      this.watchers.delete(slot)
      this.freeSlots.push(slot)
    }
    const { size } = this.slots
    this.tidyAt = Math.max(FIRST_TIDYING, Math.min(size * 2, (size + MAX_IDS + 1) / 2))
  }

  private write(id: string | number, raw: unknown, time: Time | null | undefined, now: number): void {
    const measured = time == null || time === '' ? undefined : readTime(time)
    if (toId(id) === '')
      return this.refuse('missing-id', `A reading of ${describe(raw)} is left out, for want of an id.`)
    if (Number.isNaN(measured))
      return this.refuse(
        'bad-time',
        `A reading is left out, because its time is not ${TIME_FORMS}: ${describe(time)}.`,
      )
    const slot = this.slotOf(toId(id))
    const { table } = this
    const at = slot * 4
    if (measured !== undefined && measured < table[at + TIME]) return
    if (measured !== undefined && measured < now + MAX_LEAD_MS) table[at + TIME] = measured
    else if (measured !== undefined)
      this.refuse(
        'bad-time',
        `The time of a reading lies in the future, so it is taken as just measured: ${describe(time)}.`,
      )
    if (table[at + ARRIVAL] === 0 && !this.stale.delete(slot)) this.idChanges++
    const value = (table[at + VALUE] = readNumber(raw))
    table[at + ARRIVAL] = now
    this.texts[slot] = typeof raw === 'string' ? raw : undefined
    if (value !== value) this.others.set(slot, raw)
    else if (this.others.size > 0) this.others.delete(slot)
    if (this.timer === undefined) this.sweepIn(this.staleAfterMs)
    this.touch(slot)
  }

  /** Keeps the first example of each cause, for the fields to report. */
  private refuse(cause: DataIssueCause, message: string): void {
    if (this.refusals.some((issue) => issue.cause === cause)) return
    this.refusals.push({ cause, rows: [], message })
    this.touch(-1)
  }

  private touch(slot: number): void {
    this.writes++
    const watcher = this.watchers.size > 0 && this.watchers.get(slot)
    if (watcher) this.touched.add(watcher)
    if (this.isNotifying) return
    this.isNotifying = true
    queueMicrotask(() => this.notify())
  }

  private notify(): void {
    this.isNotifying = false
    // Not sooner: a field with new rows lets go of all its ids before it claims them again.
    if (this.slots.size >= this.tidyAt) this.tidy()
    for (const watcher of this.touched) {
      this.touched.delete(watcher)
      watcher.emit()
    }
    this.changed.emit()
  }

  private readonly sweep = (): void => {
    const { table } = this
    const oldest = Date.now() - this.staleAfterMs
    let next = Infinity
    for (let slot = 0, at = 0; slot < this.ids.length; slot++, at += 4) {
      const arrival = table[at + ARRIVAL]
      if (arrival > oldest && arrival > 0) next = Math.min(next, arrival - oldest)
      else if (arrival > 0) {
        // Its time is forgotten too, so that one reading from a wrong clock cannot shut a sensor out for good.
        table.set([NaN, -Infinity, 0], at)
        this.stale.add(slot)
        this.texts[slot] = undefined
        this.others.delete(slot)
        this.touch(slot)
      }
    }
    this.sweepIn(next)
  }

  private sweepIn(milliseconds: number): void {
    this.dispose()
    if (milliseconds === Infinity) return
    const delay = Math.max(Math.min(SWEEP_MS, this.staleAfterMs), milliseconds)
    this.sweepAt = Date.now() + delay
    this.timer = setTimeout(this.wake, Math.min(WAKE_MS, delay))
  }

  private readonly wake = (): void => {
    const left = this.sweepAt - Date.now()
    if (left > 0) this.timer = setTimeout(this.wake, Math.min(WAKE_MS, left))
    else this.sweep()
  }
}
