import type { Domain } from '../color/color-scale.ts'

const NARROWING_SECONDS = 8
const NARROWING_STEPS = 64
/** Data that fills this much of the domain leaves it alone, so that the usual jitter does not move the colours. */
const STEADY_SHARE = 0.8

/** The default domain: it widens at once and narrows slowly, so that one spike does not flatten it for good. */
export class LiveDomain {
  /** Undefined until there is a reading. */
  current: Domain | undefined
  private data: Domain = [0, 0]
  private narrowingFrom: Domain | undefined
  private startTime: number | undefined

  get isNarrowing(): boolean {
    return this.narrowingFrom !== undefined
  }

  /** Forgets the past, for when the data starts to mean something else. */
  reset(): void {
    this.current = this.narrowingFrom = undefined
  }

  cover(min: number, max: number): void {
    if (!(min <= max)) return
    this.data = [min, max]
    this.current = union(this.current ?? this.data, this.data)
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
    if (atOnce || !(progress >= 0 && progress < 1)) {
      this.current = this.data
      this.narrowingFrom = undefined
      return
    }
    const from = this.narrowingFrom!
    const toward = (end: 0 | 1): number => from[end] + (this.data[end] - from[end]) * progress
    this.current = union([toward(0), toward(1)], this.data)
  }
}

const union = (a: Domain, b: Domain): Domain => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]
