import type { Object3D } from 'three'
import type { GeoOption } from '../../data/geo/geo-frame.ts'
import { KitObject } from '../../base/kit-object.ts'
import { optionError } from '../../base/options.ts'
import { Journey, type JourneyOptions } from './journey.ts'
import type { Path } from './read-path.ts'

export interface PathMoverOptions extends GeoOption {
  /** Holds the object to move. Paths are in the frame of its parent. */
  target?: { readonly current: Object3D | null }
}

/** The most seconds that a chained route makes up for the part of a frame after the last one ended. */
const MAX_CARRY_OVER = 0.25

/** Sends any object along one path after another. It need not be in the scene itself. */
export class PathMover extends KitObject<PathMoverOptions> {
  private options: PathMoverOptions = {}
  private journey: Journey | undefined
  private settle: ((arrived: boolean) => void) | undefined
  private isPaused = false
  private clockTime = NaN
  /** Seconds since this journey began, pauses aside. NaN until its first frame. */
  private elapsed = NaN
  /** Seconds by which the last frame overshot an arrival. NaN if it saw none. */
  private overshoot = NaN

  /**
   * Sets out, in place of any journey under way. `repeat` is 1 unless given.
   * @returns True on arrival; false if it was cancelled, replaced or unmounted first.
   */
  readonly follow = (path: Path, options: JourneyOptions = {}): Promise<boolean> => {
    if (path == null) throw optionError('path', 'a list of points or a three Curve', path)
    const journey = new Journey()
    journey.set(path, { ...options, repeat: options.repeat ?? 1, geo: this.options.geo })
    journey.timetable.tick(0, false)
    journey.timetable.start(0)
    this.cancel()
    this.journey = journey
    this.elapsed = this.overshoot
    return new Promise((resolve) => (this.settle = resolve))
  }

  readonly pause = (): void => {
    this.isPaused = true
  }

  readonly resume = (): void => {
    // On demand, no frames were drawn during the pause, and that time must not count.
    if (this.isPaused) this.clockTime = NaN
    this.isPaused = false
    this.requestFrame()
  }

  /** Leaves the object where it is. */
  readonly cancel = (): void => {
    this.journey?.dropTrail()
    this.journey = undefined
    this.isPaused = false
    this.finish(false)
    this.requestFrame()
  }

  setOptions(options: PathMoverOptions): void {
    this.options = options
  }

  update(time: number): void {
    const { journey } = this
    const target = this.options.target?.current
    const step = time - this.clockTime || 0
    this.clockTime = time
    this.overshoot = NaN
    if (!journey || this.isPaused) return
    if (!target) return this.requestFrame()
    const { timetable, trail } = journey
    this.elapsed = this.elapsed + step || 0
    timetable.tick(this.elapsed, false)
    if (trail && trail.parent !== target.parent) target.parent?.add(trail)
    const hadArrived = !this.settle
    const secondsLate = (timetable.runs(0) - timetable.repeat) * timetable.period(0)
    if (secondsLate >= 0 && !hadArrived) {
      this.overshoot = Math.min(secondsLate, MAX_CARRY_OVER)
      this.finish(true)
    }
    // Once it has arrived the object is the caller's again, and only the trail runs on.
    if (hadArrived) trail?.setRuns(timetable.runs(0), timetable.repeat)
    else journey.carry(target)
    // `onArrive` may have started another.
    if (journey !== this.journey) return
    // The frame after an arrival tells a chained route from one that comes after a wait.
    if (journey.isMoving) this.requestFrame()
    else this.cancel()
  }

  dispose(): void {
    this.cancel()
  }

  private finish(arrived: boolean): void {
    this.settle?.(arrived)
    this.settle = undefined
  }
}
