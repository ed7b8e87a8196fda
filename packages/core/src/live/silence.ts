import { withRoom } from '../base/grow.ts'
import { SteadyTime } from './steady-time.ts'

/** With no `staleAfter`, a steady sensor is stale after this many of its own intervals, and at least a minute. */
const STALE_INTERVALS = 10
const LEAST_SILENCE_MS = 60_000
/** Readings closer together than this are one burst, and say nothing of a sensor's pace. */
const BURST_MS = 100
/** A sensor is steady from this score on. It can gather enough to stay steady through two outages. */
const [STEADY_SCORE, TOP_SCORE, OUTAGE_COST] = [2, 6, 2]
/** Sensors that fall silent within this many milliseconds of each other are noticed together. */
const SWEEP_MS = 100
/** Timers stop while a machine sleeps, so the time is looked at this often, in milliseconds. */
const WAKE_MS = 1000
/** For each slot: when it was last heard (NaN if never, or stale), when its last burst began, its interval and its score. */
const [HEARD, BURST, PACE, SCORE, STRIDE] = [0, 1, 2, 3, 4]

/** Notices the sensors of a store that have fallen silent. */
export class Silence {
  private table = new Float64Array(256 * STRIDE)
  private count = 0
  private readonly stale = new Set<number>()
  private readonly time = new SteadyTime()
  /** Undefined where each sensor's own pace decides. */
  private staleAfterMs: number | undefined
  private sweepAt = Infinity
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly onStale: (slot: number) => void) {}

  /** Also starts the timer again after `dispose`. */
  setStaleAfter(seconds: number | undefined): void {
    this.staleAfterMs = seconds == null ? undefined : seconds * 1000
    this.sweep()
  }

  /** For a slot that is given to a new sensor. */
  reset(slot: number): void {
    this.count = Math.max(this.count, slot + 1)
    this.table = withRoom(this.table, this.count * STRIDE)
    this.table.set([NaN, NaN, NaN, 0], slot * STRIDE)
    this.stale.delete(slot)
  }

  isLive(slot: number): boolean {
    return !Number.isNaN(this.table[slot * STRIDE + HEARD])
  }

  isStale(slot: number): boolean {
    return this.stale.has(slot)
  }

  /** Returns true if this is the sensor's first reading. */
  hear(slot: number, wallTime: number): boolean {
    const { table } = this
    const at = slot * STRIDE
    const now = this.time.at(wallTime)
    const isFirst = !this.isLive(slot) && !this.stale.delete(slot)
    table[at + HEARD] = now
    const interval = now - table[at + BURST]
    if (!(interval < BURST_MS)) {
      table[at + BURST] = now
      if (!isFirst) this.learnPace(at, interval)
    }
    const allowed = this.allowedSilence(at)
    if (now + allowed < this.sweepAt - SWEEP_MS) this.sweepIn(allowed, now)
    return isFirst
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.sweepAt = Infinity
  }

  /** A sensor that reports only on a change has no pace, and must not go stale for resting. So steadiness is earned. */
  private learnPace(at: number, interval: number): void {
    const { table } = this
    const pace = table[at + PACE]
    const isClose = Math.abs(interval - pace) <= 0.35 * pace + 2 * BURST_MS
    const isFast = Math.max(interval, pace) <= LEAST_SILENCE_MS / STALE_INTERVALS
    if (isClose || isFast || (interval < 3 * pace && interval > pace / 3)) {
      table[at + PACE] += (interval - pace) / 4
      table[at + SCORE] = Math.min(TOP_SCORE, table[at + SCORE] + (isClose ? 1 : 0.25))
    } else {
      table[at + SCORE] = Math.max(0, table[at + SCORE] - OUTAGE_COST)
      if (table[at + SCORE] < STEADY_SCORE) table[at + PACE] = interval
    }
  }

  /** In milliseconds. */
  private allowedSilence(at: number): number {
    if (this.staleAfterMs !== undefined) return this.staleAfterMs
    const isSteady = this.table[at + SCORE] >= STEADY_SCORE
    return isSteady ? Math.max(LEAST_SILENCE_MS, STALE_INTERVALS * this.table[at + PACE]) : Infinity
  }

  private sweep(): void {
    const now = this.time.at(Date.now())
    let next = Infinity
    for (let slot = 0, at = 0; slot < this.count; slot++, at += STRIDE) {
      const left = this.table[at + HEARD] + this.allowedSilence(at) - now
      if (left > 0) next = Math.min(next, left)
      else if (left <= 0) {
        this.table[at + HEARD] = NaN
        this.stale.add(slot)
        this.onStale(slot)
      }
    }
    this.sweepIn(next, now)
  }

  private sweepIn(milliseconds: number, now: number): void {
    this.dispose()
    this.sweepAt = now + Math.max(Math.min(SWEEP_MS, this.staleAfterMs ?? SWEEP_MS), milliseconds)
    if (this.sweepAt < Infinity) this.sleep(now)
  }

  private sleep(now: number): void {
    const wake = (): void => {
      const later = this.time.at(Date.now())
      if (later < this.sweepAt) this.sleep(later)
      else this.sweep()
    }
    this.timer = setTimeout(wake, Math.min(WAKE_MS, Math.ceil(this.sweepAt - now)))
  }
}
