import { type Levels, checkDomain } from '../scale/color-scale.ts'
import type { Colors } from '../scale/ramps.ts'
import type { DataIssueHandler } from '../data/issues.ts'
import type { Accessor } from '../data/rows.ts'
import type { SampleOptions } from '../data/samples.ts'
import { checkChoice, checkNumber, checkText, optionError, withDefaults } from '../base/options.ts'
import type { ReadingSource } from '../live/source.ts'
import { type Threshold, type ThresholdEvent, checkThresholds } from '../live/alarms.ts'
import type { Walls } from './walls/wall-site.ts'
import type { Zone } from './zones/prisms.ts'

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
  /** A store or a playback that supplies the values by id. The rows then need no value of their own. */
  readings?: ReadingSource
  /** Rooms or parts. A sensor colours only its own zone, and where zones overlap, the smallest wins. */
  zones?: readonly Zone[]
  /** The id of a row's zone. By default, and where it returns nothing, the zone in which the sensor stands. */
  getZone?: Accessor<Row, unknown>
  /** Measures distance around the whole model (`true`), or around these named nodes or objects. */
  walls?: Walls
  /** The narrowest opening that heat surely passes, in scene units. By default, what 200,000 cells allow. */
  wallCellSize?: number
  /** Hears how far the walls are prepared, from 0 to 1. Until then, the heat is unknown. */
  onWallsProgress?: (share: number) => void
  /** Alarm levels, which are marked on the heat and in the legend. */
  thresholds?: readonly Threshold[]
  /** Called once when a sensor's reading passes a threshold, and once when it comes back. */
  onThreshold?: (event: ThresholdEvent<Row>) => void
  /** The id of the selected sensor, which markers highlight. */
  selected?: string | number | null
  /** A click on a marker, or on the heat near a sensor, asks for it to be selected. */
  onSelect?: (id: string, row: Row) => void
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
  checkDomain(domain)
  checkNumber('wallCellSize', settings.wallCellSize, { above: 0 })
  checkThresholds(settings.thresholds)
  if (settings.walls && settings.zones)
    throw optionError('walls', 'left out when there are `zones`', settings.walls)
  if (settings.walls) checkChoice('interpolation` with `walls', interpolation, ['idw', 'nearest'])
  checkText('unit', settings.unit)
  // As `zones={isByRoom && rooms}` leaves it.
  settings.zones ||= undefined
  settings.radius ??= undefined
  settings.data ??= undefined
  return settings
}
