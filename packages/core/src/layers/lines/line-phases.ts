import { withRoom } from '../../base/grow.ts'
import { Timetable } from '../path/timetable.ts'
import type { LineSettings } from './options.ts'
import { LINE, type Table } from './table.ts'

/** float32 places a head within 1/30,000 of its route for this many runs; then the phases are written anew. */
const MAX_RUNS_PER_EPOCH = 256
/** So that one very short line cannot have every phase written in every frame. Seconds. */
const MIN_EPOCH = 20
const MIN_PERIOD = 1e-3
/** Stands for Infinity in the shader. */
const ENDLESS = 1e9

/** A number in 0..1 that depends only on the id (FNV-1a, then mixed). */
function scatter(id: string): number {
  let hash = 0x811c9dc5
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return (hash >>> 0) / 2 ** 32
}

/** Turns each line's float64 timetable into three small floats: its runs at the epoch, its rate and its limit. */
export class LinePhases {
  readonly timetable = new Timetable()
  /** Seconds since the epoch. It is all that changes from frame to frame. */
  readonly elapsed = { value: 0 }
  /** When the last head arrives, and the longest time per run: together they tell when all is dark. */
  private lastArrival = -Infinity
  private longestPeriod = 0
  private fastestRate = 0
  private epoch = NaN
  /** By slot: 1 if its phase must be written. */
  private stale = new Int32Array(0)
  private hasStale = false

  constructor(private readonly table: Table) {}

  /** The line starts over in its next frame. */
  reset(slot: number): void {
    this.timetable.reset(slot)
    this.stale = withRoom(this.stale, slot + 1)
    this.stale[slot] = 1
    this.hasStale = true
  }

  /** Call before each round of `schedule`. */
  setRepeat(repeat: number): void {
    if (repeat !== this.timetable.repeat) this.epoch = NaN
    this.timetable.repeat = repeat
    this.hasStale = true
  }

  schedule<Row>(slot: number, id: string, length: number, delay: number, settings: LineSettings<Row>): void {
    const { speed, duration, stagger, repeat } = settings
    const shift = stagger && stagger * scatter(id)
    // Endless lines are already under way when they appear. The others wait their turn, and lose no run.
    const headStart = stagger > 0 && repeat === Infinity && delay === 0 ? 2 - shift : -shift
    const period = Math.max(MIN_PERIOD, speed ? length / speed : duration)
    if (this.timetable.set(slot, period, delay, headStart)) this.stale[slot] = 1
  }

  /** Whether any light still moves, for a lit stretch of this share. */
  isMoving(length: number): boolean {
    return this.timetable.time <= this.lastArrival + length * this.longestPeriod
  }

  update(time: number, held: boolean, order: Int32Array, count: number): void {
    const { timetable, table, stale } = this
    const switched = timetable.tick(time, held)
    const elapsed = time - this.epoch
    const isNewEpoch =
      switched || !(elapsed >= 0 && elapsed < Math.max(MIN_EPOCH, MAX_RUNS_PER_EPOCH / this.fastestRate))
    // On a held clock the picture must not depend even on the rounding of an earlier epoch.
    const rewrites = isNewEpoch || (held && elapsed !== 0)
    if (rewrites) {
      this.epoch = time
      // Lines that are not drawn now catch up when they are.
      stale.fill(1)
    }
    this.elapsed.value = time - this.epoch
    if (!rewrites && !this.hasStale) return
    this.hasStale = false
    this.lastArrival = -Infinity
    this.longestPeriod = this.fastestRate = 0
    for (let i = 0; i < count; i++) {
      const slot = order[i]
      timetable.start(slot)
      const period = timetable.period(slot)
      const runs = timetable.runs(slot, this.epoch)
      this.lastArrival = Math.max(this.lastArrival, this.epoch + (timetable.repeat - runs) * period)
      this.longestPeriod = Math.max(this.longestPeriod, period)
      this.fastestRate = Math.max(this.fastestRate, 1 / period)
      if (!stale[slot]) continue
      stale[slot] = 0
      const over = Math.max(0, Math.floor(runs) - 2)
      const at = slot * LINE.words + LINE.phase
      table.floats[at] = runs - over
      table.floats[at + 1] = 1 / period
      table.floats[at + 2] = Math.min(timetable.repeat - over, ENDLESS)
      table.touch(at >> 2)
    }
  }
}
