import { withRoom } from '../../base/grow.ts'
import { checkNumber, optionError } from '../../base/options.ts'

export interface TimingOptions {
  /** Seconds that one run takes, from start to end. @default 3 */
  duration?: number
  /** Length per second. If given, it takes the place of `duration`. */
  speed?: number
  /** Seconds before the first run. @default 0 */
  delay?: number
  /** The total number of runs. @default Infinity */
  repeat?: number
}

export const TIMING_DEFAULTS = { duration: 3, delay: 0, repeat: Infinity }

export function checkTiming({ duration, speed, delay, repeat }: TimingOptions): void {
  checkNumber('duration', duration, { above: 0 })
  checkNumber('speed', speed, { above: 0 })
  checkNumber('delay', delay)
  checkNumber('repeat', repeat, { min: 0, max: Infinity })
  if (repeat != null && repeat !== Math.floor(repeat)) throw optionError('repeat', 'a whole number', repeat)
}

/** Frames further apart than this were not being watched. Seconds. */
const ABSENCE = 1

/** How far each of many travellers has come, in runs, as a float64 function of the clock. */
export class Timetable {
  repeat: number = TIMING_DEFAULTS.repeat
  time = NaN
  private lastTime = NaN
  private held = false
  /** Per traveller: when it appeared (NaN until its first frame), seconds per run, delay, runs of head start. */
  private fields = new Float64Array(4)

  /** Moves to a new frame. Returns true if that changed what the travellers count from. */
  tick(time: number, held: boolean): boolean {
    const switched = held !== this.held
    this.lastTime = switched ? time : this.time
    this.time = time
    this.held = held
    return switched
  }

  /** The traveller sets out in its next frame. */
  reset(index: number): void {
    this.fields = withRoom(this.fields, index * 4 + 4)
    this.fields[index * 4] = NaN
  }

  /** Starts a traveller that has been reset, and leaves any other alone. */
  start(index: number, at = this.held ? 0 : this.time): void {
    if (Number.isNaN(this.fields[index * 4])) this.fields[index * 4] = at
  }

  /** Returns whether anything changed. A new pace takes over from where the traveller is. */
  set(index: number, period: number, delay: number, headStart: number): boolean {
    const { fields } = this
    const at = index * 4
    if (fields[at + 1] === period && fields[at + 2] === delay && fields[at + 3] === headStart) return false
    const elapsed = this.time - fields[at] - delay
    if (elapsed > 0 && !this.held) fields[at] += elapsed * (1 - period / fields[at + 1])
    fields[at + 1] = period
    fields[at + 2] = delay
    fields[at + 3] = headStart
    return true
  }

  period(index: number): number {
    return this.fields[index * 4 + 1]
  }

  /** Negative while waiting. A held clock counts from its zero, so that a time always gives one picture. */
  runs(index: number, time = this.time): number {
    const { fields } = this
    const at = index * 4
    return (time - (this.held ? 0 : fields[at]) - fields[at + 2]) / fields[at + 1] + fields[at + 3]
  }

  hasEnded(index: number): boolean {
    return this.runs(index) >= this.repeat
  }

  /**
   * The number of the run that ended since the last frame, or 0. Runs that piled up while nobody was
   * watching are dropped, except for the last of all.
   */
  arrival(index: number): number {
    const since = this.held ? this.lastTime : Math.max(this.lastTime, this.fields[index * 4])
    const run = Math.min(this.repeat, Math.floor(this.runs(index)))
    const ended = run - Math.max(0, Math.floor(this.runs(index, since)))
    if (!(ended > 0) || (ended > 1 && run < this.repeat && this.time - since > ABSENCE)) return 0
    return run - Math.max(0, Math.floor(this.fields[index * 4 + 3]))
  }
}
