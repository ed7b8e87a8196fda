import { sameContent } from '../base/options.ts'

export interface HeatSummary {
  /** Rows with a usable position. */
  sensors: number
  /** How many of them have no reading. */
  missing: number
  /** Of the readings; NaN if there are none. */
  min: number
  max: number
  mean: number
}

export function summarize(values: Float64Array, sensors: number, target = {} as HeatSummary): HeatSummary {
  let live = 0
  let sum = 0
  let min = Infinity
  let max = -Infinity
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (value !== value) continue
    live++
    sum += value
    if (value < min) min = value
    if (value > max) max = value
  }
  target.sensors = sensors
  target.missing = sensors - live
  target.min = live ? min : NaN
  target.max = live ? max : NaN
  target.mean = sum / live
  return target
}

/** The summary of readings that may change in every frame. It makes an object only when `snapshot` is read. */
export class RunningSummary {
  /** Overwritten in place. Undefined while there is no data. */
  current: HeatSummary | undefined
  private readonly next = {} as HeatSummary
  private copy: HeatSummary | undefined

  /** The same object until the summary changes, and never overwritten. */
  get snapshot(): HeatSummary | undefined {
    return (this.copy ??= this.current && { ...this.current })
  }

  /** Returns whether it changed. */
  update(values: Float64Array | undefined, sensors: number): boolean {
    const next = values && summarize(values, sensors, this.next)
    if (sameContent(next, this.current)) return false
    this.current = next && Object.assign(this.current ?? {}, next)
    this.copy = undefined
    return true
  }
}
