import type { Levels } from '../color/color-scale.ts'
import type { Colors } from '../color/ramps.ts'
import type { DataIssueHandler } from '../data/issues.ts'
import type { SampleOptions } from '../data/samples.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../object/options.ts'

const INTERPOLATIONS = ['idw', 'nearest', 'peaks', 'density'] as const

export type Interpolation = (typeof INTERPOLATIONS)[number]

export interface HeatOptions<Row = unknown> extends SampleOptions<Row> {
  /**
   * `"idw"`: inverse-distance mean, for readings. `"nearest"`: the nearest reading. `"peaks"`: a hill at
   * each point. `"density"`: a sum of Gaussians, for events.
   * @default "idw"
   */
  interpolation?: Interpolation
  /**
   * A point's reach, in scene units. Left out, `"idw"` and `"nearest"` bridge all gaps and fade beyond the
   * outermost points, and the others size it from the data. `Infinity` is the exact Shepard sum.
   */
  radius?: number
  /** The exponent of `"idw"`, up to 10. @default 3 */
  power?: number
  /** How much more a vertical step counts than a horizontal one. @default 1 */
  verticalScale?: number
  /** `[min, max]` in the data's unit. Values beyond it take the end colour. By default it follows the data. */
  domain?: readonly number[]
  /** A ramp name, CSS colours, `[value, colour]` stops in the data's unit, or a function of 0..1. @default "turbo" */
  colors?: Colors
  /** Stepped colours: a count, or the values at which they change. */
  bands?: Levels
  /** Contour lines: a count, or their values. */
  isolines?: Levels
  /** Shown in the legend and the tooltip. */
  unit?: string
  /** 0..1. @default 1 */
  opacity?: number
  /** 1 lights the heat so that shape reads; 0 shows exactly the legend's colour. @default 1 */
  shading?: number
  /** Seconds over which new readings ease in. @default 0.4 */
  transition?: number
  /** Whether points are in the component's own frame or in world coordinates. @default "local" */
  space?: 'local' | 'world'
  /** Hears of rows that are skipped or missing. Without it, there is one console warning for each cause. */
  onDataIssue?: DataIssueHandler
}

const HEAT_DEFAULTS = {
  interpolation: 'idw',
  power: 3,
  verticalScale: 1,
  colors: 'turbo',
  unit: '',
  opacity: 1,
  shading: 1,
  transition: 0.4,
  space: 'local',
} as const

export type HeatSettings<Row> = HeatOptions<Row> &
  Required<Pick<HeatOptions<Row>, keyof typeof HEAT_DEFAULTS>>

/** Fills in the defaults, and throws on a bad option. */
export function readHeatOptions<Row>(options: HeatOptions<Row>): HeatSettings<Row> {
  const settings: HeatSettings<Row> = withDefaults(HEAT_DEFAULTS, options)
  const { interpolation, domain } = settings
  checkChoice('interpolation', interpolation, INTERPOLATIONS)
  checkChoice('space', settings.space, ['local', 'world'])
  const mayBeEndless = interpolation === 'idw' || interpolation === 'nearest'
  checkNumber('radius', settings.radius, { above: 0, max: mayBeEndless ? Infinity : undefined })
  checkNumber('power', settings.power, { above: 0, max: 10 })
  checkNumber('verticalScale', settings.verticalScale, { min: 0 })
  checkNumber('opacity', settings.opacity, { min: 0, max: 1 })
  checkNumber('shading', settings.shading, { min: 0, max: 1 })
  checkNumber('transition', settings.transition, { min: 0 })
  if (domain && !(domain.length === 2 && domain.every(Number.isFinite) && domain[0] <= domain[1])) {
    throw optionError('domain', '[min, max], two finite numbers with the smaller first', domain)
  }
  settings.radius ??= undefined
  settings.data ??= undefined
  return settings
}
