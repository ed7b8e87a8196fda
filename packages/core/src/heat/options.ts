import { checkChoice, checkNumber, optionError, withDefaults } from '../base/options.ts'
import { type LayerOptions, type LayerSettings, readLayerOptions } from '../contract/options.ts'
import type { PositionOptions, SampleColumns } from '../data/positions.ts'
import type { Accessor, RowData } from '../data/rows.ts'
import type { Levels } from '../scale/color-scale.ts'
import type { Colors } from '../scale/ramps.ts'
import { type Threshold, type ThresholdEvent, checkThresholds } from '../live/thresholds.ts'
import type { Walls } from './walls/wall-site.ts'
import type { Zone } from './zones/prisms.ts'

const INTERPOLATIONS = ['kriging', 'idw', 'nearest', 'peaks', 'density'] as const

export type Interpolation = (typeof INTERPOLATIONS)[number]

export interface HeatOptions<Row = unknown>
  extends Omit<LayerOptions<Row>, 'data' | 'states'>, PositionOptions<Row> {
  /** Your own rows, GeoJSON point features, or typed columns. `undefined` means loading. */
  data?: RowData<Row> | SampleColumns
  /**
   * `"kriging"`: the best estimate between readings, with its error. `"idw"`: inverse-distance mean. `"nearest"`: the
   * nearest reading. `"peaks"`: a hill at each point. `"density"`: a sum of Gaussians, for events.
   * @default "kriging", or "idw" beside `power`, `radius` or `walls`
   */
  interpolation?: Interpolation
  /**
   * A point's reach, in scene units. Left out, `"idw"` and `"nearest"` bridge all gaps and fade beyond the
   * outermost points, and the others size it from the data. `Infinity` is the exact Shepard sum.
   */
  radius?: number
  /** The exponent of `"idw"`, up to 10. @default 3 */
  power?: number
  /** With `"kriging"`: hatches the places whose standard error is larger than this, in the data's unit. */
  maxUncertainty?: number
  /** How much more a vertical step counts than a horizontal one. @default 1 */
  verticalScale?: number
  /** A ramp name, CSS colours, `[value, colour]` stops in the data's unit, or a function of 0..1. @default "dawn" */
  colors?: Colors
  /** Contour lines: a count, or their values. */
  isolines?: Levels
  /** 0..1. @default 1 */
  opacity?: number
  /** 1 lights the heat so that shape reads; 0 shows exactly the legend's colour. @default 1 */
  shading?: number
  /** Rooms or parts. A sensor colours only its own zone, and where zones overlap, the smallest wins. */
  zones?: readonly Zone[]
  /** The id of a row's zone. By default, and where it returns nothing, the zone in which the sensor stands. */
  getZone?: Accessor<Row, unknown>
  /** What the tooltip calls a sensor. @default row.name, else the id */
  getLabel?: Accessor<Row, string | undefined>
  /** Measures distance around the whole model (`true`), or around these named nodes or objects. */
  walls?: Walls
  /** The narrowest opening that heat surely passes, in scene units. By default, what 200,000 cells allow. */
  wallCellSize?: number
  /** Hears how far the walls are prepared, from 0 to 1. The first time, the heat is unknown until then. */
  onWallsProgress?: (share: number) => void
  /** Alarm levels, which are marked on the heat and in the legend. */
  thresholds?: readonly Threshold[]
  /** Called once when a sensor's reading passes a threshold, and once when it comes back. */
  onThreshold?: (event: ThresholdEvent<Row>) => void
  /** Whether points are in the component's own frame or in world coordinates. @default "local" */
  space?: 'local' | 'world'
}

const HEAT_DEFAULTS = {
  power: 3,
  verticalScale: 1,
  opacity: 1,
  shading: 1,
  space: 'local',
} as const

export type HeatSettings<Row> = HeatOptions<Row> &
  LayerSettings<Row> &
  Required<Pick<HeatOptions<Row>, keyof typeof HEAT_DEFAULTS | 'interpolation'>>

/** Fills in the defaults, and throws on a bad option. */
export function readHeatOptions<Row>(options: HeatOptions<Row>): HeatSettings<Row> {
  const meansIdw = options.power != null || options.radius != null || Boolean(options.walls)
  const settings: HeatSettings<Row> = withDefaults(
    { ...HEAT_DEFAULTS, interpolation: (meansIdw ? 'idw' : 'kriging') as Interpolation },
    readLayerOptions<Row, HeatOptions<Row>>(options, 'dawn'),
  )
  const { interpolation, states } = settings
  if (states) throw optionError('states', 'left out of heat, which blends numbers', states)
  checkChoice('interpolation', interpolation, INTERPOLATIONS)
  checkChoice('space', settings.space, ['local', 'world'])
  const mayBeEndless = interpolation === 'idw' || interpolation === 'nearest'
  checkNumber('radius', settings.radius, { above: 0, max: mayBeEndless ? Infinity : undefined })
  checkNumber('power', settings.power, { above: 0, max: 10 })
  checkNumber('maxUncertainty', settings.maxUncertainty, { min: 0 })
  if (interpolation === 'kriging' && settings.radius != null)
    throw optionError(
      'radius',
      'left out with "kriging", whose reach `maxUncertainty` marks',
      settings.radius,
    )
  if (meansIdw && options.interpolation == null && settings.maxUncertainty != null)
    throw optionError(
      'maxUncertainty',
      'left out beside `power`, `radius` and `walls`, as only "kriging" knows its error',
      settings.maxUncertainty,
    )
  checkNumber('verticalScale', settings.verticalScale, { min: 0 })
  checkNumber('opacity', settings.opacity, { min: 0, max: 1 })
  checkNumber('shading', settings.shading, { min: 0, max: 1 })
  checkNumber('wallCellSize', settings.wallCellSize, { above: 0 })
  checkThresholds(settings.thresholds)
  if (settings.walls) checkChoice('interpolation` with `walls', interpolation, ['idw', 'nearest'])
  // As `zones={isByRoom && rooms}` leaves it.
  settings.zones ||= undefined
  settings.radius ??= undefined
  settings.maxUncertainty = interpolation === 'kriging' ? (settings.maxUncertainty ?? undefined) : undefined
  return settings
}
