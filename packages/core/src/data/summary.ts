export interface ValueSummary {
  /** How many rows are drawn. */
  sensors: number
  /** How many of them have no reading. */
  missing: number
  /** Of the readings; NaN if there are none. */
  min: number
  max: number
  mean: number
}

export function summarize(values: Float64Array, sensors: number): ValueSummary {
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
  return { sensors, missing: sensors - live, min: live ? min : NaN, max: live ? max : NaN, mean: sum / live }
}
