import { type HeatSummary, RunningSummary } from '../data/summary.ts'
import { checkText, sameContent } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { ColorScale, type Levels, checkDomain, withRoomAround } from './color-scale.ts'
import { type Colors, readRamp } from './ramps.ts'

export interface ValueScaleOptions {
  /** `[min, max]` in the data's unit. Values beyond it take the end colour. @default the valid values */
  domain?: readonly number[]
  /** A ramp name, CSS colours, `[value, colour]` stops in the data's unit, or a function of 0..1. */
  colors?: Colors
  /** Stepped colours: a count, or the values at which they change. */
  bands?: Levels
  /** Shown in the legend and the tooltip. */
  unit?: string
}

/** The colour scale of things that each have one value, such as flows or regions. A `<Legend>` takes it as its `field`. */
export class ValueScale {
  /** Fires when `colorScale`, `unit` or `summary` changes. */
  readonly changed = new Signal()
  colorScale = new ColorScale({ inDataUnit: false, positions: [0], colors: [[0, 0, 0, 0]] }, [0, 1])
  unit = ''
  /** False while there is neither a value nor a `domain`. */
  hasDomain = false
  readonly tally = new RunningSummary()
  private made: unknown

  get summary(): HeatSummary | undefined {
    return this.tally.snapshot
  }

  /** @param values NaN where a value is missing. */
  set(
    values: Float64Array,
    { domain: given, colors, bands, unit = '' }: ValueScaleOptions & { colors: Colors },
  ): void {
    checkDomain(given)
    checkText('unit', unit)
    const isResummed = this.tally.update(values, values.length)
    const summary = this.tally.current!
    const domain = withRoomAround(given ?? (Number.isNaN(summary.min) ? [0, 1] : [summary.min, summary.max]))
    this.hasDomain = given != null || !Number.isNaN(summary.min)
    const inputs = [readRamp(colors), domain, bands] as const
    const isRecolored = !sameContent(inputs, this.made)
    if (isRecolored) this.colorScale = new ColorScale(...inputs)
    if (!isRecolored && !isResummed && unit === this.unit) return
    this.made = inputs
    this.unit = unit
    this.changed.emit()
  }
}
