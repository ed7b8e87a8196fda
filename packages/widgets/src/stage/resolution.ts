/** Frame times in milliseconds: below 30 frames a second is load, and about 60 is room to spare. */
const SLOW_FRAME = 34
const FAST_FRAME = 19
const STEP = 0.7
const MIN_SCALE = 0.34

/** Learns the share of full resolution at which a moving camera stays smooth. */
export class MotionResolution {
  scale = 1
  /** Slow frames in a row count down from 0, and fast ones up. */
  private streak = 0

  /** Takes the time between two frames of one movement. A single hitch changes nothing. */
  record(milliseconds: number): void {
    if (milliseconds > SLOW_FRAME) this.streak = Math.min(0, this.streak) - 1
    else this.streak = milliseconds < FAST_FRAME ? Math.max(0, this.streak) + 1 : 0
    if (this.streak > -3 && this.streak < 90) return
    this.scale = Math.min(1, Math.max(MIN_SCALE, this.scale * (this.streak < 0 ? STEP : 1 / STEP)))
    this.streak = 0
  }
}
