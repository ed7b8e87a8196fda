import { ColorScale } from '../color/color-scale.ts'
import { readRamp } from '../color/ramps.ts'
import { Signal } from '../object/signal.ts'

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

export class HeatField {
  /** Fires when `colorScale`, `unit` or `summary` changes. */
  readonly changed = new Signal()
  colorScale = new ColorScale(readRamp('turbo'), [0, 1])
  unit = ''
  /** Undefined while `data` is loading. */
  summary: HeatSummary | undefined
}
