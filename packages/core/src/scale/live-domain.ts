import type { Domain } from './color-scale.ts'

const NARROWING_SECONDS = 8
const NARROWING_STEPS = 64
/** Data that fills this much of the domain leaves it alone, so that the usual jitter does not move the colours. */
const STEADY_SHARE = 0.8

/** The default domain: it widens at once and narrows slowly, so that one spike does not flatten it for good. */
export class LiveDomain {
  /** Undefined until there is a reading. It is replaced only when an end moves. */
  current: Domain | undefined
  private min = 0
  private max = 0
  private narrowingFrom: Domain | undefined
  private startTime: number | undefined

  get isNarrowing(): boolean {
    return this.narrowingFrom !== undefined
  }

  /** Forgets the past, for when the data starts to mean something else. */
  reset(): void {
    this.current = this.narrowingFrom = undefined
  }

  /** @param isWhole It is the range of a whole history, so that the past counts for nothing. */
  cover(min: number, max: number, isWhole = false): void {
    if (!(min <= max)) return
    this.min = min
    this.max = max
    if (isWhole || !this.current) return this.finish()
    this.stretchTo(this.current[0], this.current[1])
    if (this.narrowingFrom || max - min >= STEADY_SHARE * (this.current[1] - this.current[0])) return
    this.narrowingFrom = this.current
    this.startTime = undefined
  }

  /** @param atOnce Goes all the way to the data's range. */
  advance(time: number, atOnce: boolean): void {
    if (!this.current || !(atOnce || this.narrowingFrom)) return
    this.startTime ??= time
    const progress =
      Math.floor(((time - this.startTime) / NARROWING_SECONDS) * NARROWING_STEPS) / NARROWING_STEPS
    if (atOnce || !(progress >= 0 && progress < 1)) return this.finish()
    const from = this.narrowingFrom!
    this.stretchTo(from[0] + (this.min - from[0]) * progress, from[1] + (this.max - from[1]) * progress)
  }

  private finish(): void {
    this.narrowingFrom = undefined
    this.stretchTo(this.min, this.max)
  }

  /** Makes it this range, or as much wider as the data needs. */
  private stretchTo(from: number, to: number): void {
    const min = Math.min(from, this.min)
    const max = Math.max(to, this.max)
    if (min !== this.current?.[0] || max !== this.current[1]) this.current = [min, max]
  }
}
