import { checkNumber, withDefaults } from './options.ts'
import { Signal } from './signal.ts'

export interface ClockOptions {
  /** Stops time where it is. @default false */
  paused?: boolean
  /** Scene seconds per real second. @default 1 */
  speed?: number
  /** Holds the clock at this moment, in seconds. Without it the clock runs on from where it stood. */
  time?: number
}

const CLOCK_DEFAULTS = { paused: false, speed: 1 }

// The document's timeline is constant within a frame, so all objects see the same moment.
const frameSeconds = (): number => Number(document.timeline.currentTime) / 1000

/** Scene time in float64 seconds. It starts from 0 when first read. */
export class Clock {
  /** Fires when the clock is paused, resumed, moved or changes speed. */
  readonly changed = new Signal()
  /** True while `time` sets the moment, as opposed to running or paused. */
  held = false
  private rate: number = CLOCK_DEFAULTS.speed
  private anchorTime = 0
  private anchorWallTime: number | undefined

  constructor(
    options: ClockOptions = {},
    private readonly wallSeconds: () => number = frameSeconds,
  ) {
    this.setOptions(options)
  }

  /** True while time does not pass. */
  get still(): boolean {
    return this.rate === 0
  }

  now(): number {
    const wallTime = this.wallSeconds()
    this.anchorWallTime ??= wallTime
    return this.anchorTime + (wallTime - this.anchorWallTime) * this.rate
  }

  setOptions(options: ClockOptions): void {
    const { paused, speed, time } = withDefaults(CLOCK_DEFAULTS, options)
    checkNumber('speed', speed, { min: 0 })
    checkNumber('time', time)
    const rate = paused || time != null ? 0 : speed
    const held = time != null
    if (rate === this.rate && held === this.held && (time ?? this.anchorTime) === this.anchorTime) return
    this.held = held
    const started = this.anchorWallTime !== undefined
    this.anchorTime = time ?? (started ? this.now() : this.anchorTime)
    if (started) this.anchorWallTime = this.wallSeconds()
    this.rate = rate
    this.changed.emit()
  }
}
