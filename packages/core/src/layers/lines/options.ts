import type { Texture } from 'three'
import type { LayerRow } from '../../contract/layer.ts'
import type { RowLayerOptions } from '../../contract/row-layer.ts'
import type { Numeric } from '../../data/number.ts'
import type { Point } from '../../data/point.ts'
import type { Accessor } from '../../data/rows.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../../base/options.ts'
import { WIDTH_UNITS, type WidthUnit } from '../path/light-mesh.ts'
import type { Path } from '../path/read-path.ts'
import type { RouteOptions } from '../path/route.ts'
import { TIMING_DEFAULTS, type TimingOptions, checkTiming } from '../path/timetable.ts'

export interface LineArrival<Row> extends LayerRow<Row> {
  /** The run that ended, counted from 1. */
  run: number
  /** Whether that was the last run. */
  done: boolean
}

type Maybe<Value> = Value | null | undefined

export interface FlyLineOptions<Row = unknown> extends RowLayerOptions<Row>, RouteOptions, TimingOptions {
  /** Where one arc starts. With `data`, the start that all rows share unless `getFrom` is given. */
  from?: Point
  /** Where one arc ends. With `data`, the end that all rows share unless `getTo` is given. */
  to?: Point
  /** An arc's height, as a share of its span; 0 is straight. @default 0.25 */
  arcHeight?: number
  /** One route: points, or a three `Curve`. */
  path?: Path
  /** An arc's start. @default row.from */
  getFrom?: Accessor<Row, Maybe<Point>>
  /** An arc's end. @default row.to */
  getTo?: Accessor<Row, Maybe<Point>>
  /** A route. A row without one is an arc. @default row.path, or a feature's line geometry */
  getPath?: Accessor<Row, Maybe<Path>>
  /** In `widthUnit`. @default width */
  getWidth?: Accessor<Row, Maybe<Numeric>>
  /** Seconds before the row's first run. @default delay */
  getDelay?: Accessor<Row, Maybe<Numeric>>
  /** A flat band that faces the camera, or a round tube. @default 'ribbon' */
  shape?: 'ribbon' | 'tube'
  /** In `widthUnit`. @default 3 pixels or 1/100 of the data's size, and thinner in a crowd */
  width?: number
  /** CSS pixels, or a length. @default 'pixels' for a ribbon, 'world' for a tube */
  widthUnit?: WidthUnit
  /** The CSS colour of lines that have no value, with alpha if you like. @default '#f0520a' */
  color?: string
  /** The light's opacity, 0..1. @default 1, and less in a dense crowd */
  opacity?: number
  /** The CSS colour of the unlit track. @default each line's own */
  trackColor?: string
  /** 0..1; 0 hides the track. @default 0.55, and less in a crowd */
  trackOpacity?: number
  /** The lit share of the route, 0..1. @default 0.3, and less in a crowd */
  length?: number
  /** A bright head with a fading tail, or a stretch that is bright in the middle. @default 'comet' */
  head?: 'comet' | 'pulse'
  /** A tile that scrolls along the line in place of the light, with +u forward. `color` tints it. */
  map?: Texture | null
  /** Tiles along each line, a whole number. @default as many as keep the tile's shape */
  mapRepeat?: number
  /** Spreads the lines' starts over this share of a run, by id. @default 1 with `data`, unless `getDelay` is given; else 0 */
  stagger?: number
  /** Strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
  /** A head has reached its line's end. */
  onArrive?: (event: LineArrival<Row>) => void
}

/** An orange that stands out on a light and a dark page, and from the blues and greens of regions and their borders. */
export const LINE_COLOR = '#f0520a'

/** From blue for little to red for much, all bright enough for a thin line on a dark or a light page. */
export const FLOW_COLORS = ['#2f86ff', '#0cadbd', '#e89a00', '#ff4d5e']

const FLY_LINE_DEFAULTS = {
  arcHeight: 0.25,
  cornerRadius: 0,
  closed: false,
  shape: 'ribbon' as const,
  head: 'comet' as const,
  glow: 1,
}

export type LineSettings<Row> = FlyLineOptions<Row> &
  Required<Pick<FlyLineOptions, keyof typeof FLY_LINE_DEFAULTS | keyof typeof TIMING_DEFAULTS>> & {
    widthUnit: WidthUnit
    stagger: number
  }

export function resolveOptions<Row>(options: FlyLineOptions<Row>): LineSettings<Row> {
  const derived = {
    widthUnit: (options.shape === 'tube' ? 'world' : 'pixels') as WidthUnit,
    stagger: options.data && !options.getDelay ? 1 : 0,
  }
  const settings = withDefaults({ ...FLY_LINE_DEFAULTS, ...TIMING_DEFAULTS, ...derived }, options)
  checkTiming(settings)
  checkChoice('shape', settings.shape, ['ribbon', 'tube'])
  checkChoice('head', settings.head, ['comet', 'pulse'])
  checkChoice('widthUnit', settings.widthUnit, WIDTH_UNITS)
  checkNumber('arcHeight', settings.arcHeight, { min: -100, max: 100 })
  checkNumber('cornerRadius', settings.cornerRadius, { min: 0, max: Infinity })
  checkNumber('mapRepeat', settings.mapRepeat, { min: 1 })
  for (const name of ['width', 'glow'] as const) checkNumber(name, settings[name], { min: 0 })
  for (const name of ['opacity', 'trackOpacity', 'length', 'stagger'] as const)
    checkNumber(name, settings[name], { min: 0, max: 1 })
  if (settings.map && !settings.map.isTexture) throw optionError('map', 'a three Texture', settings.map)
  return settings
}

/**
 * The look that is left to the data. Lines thin and fade as they crowd, so that dense places stay readable.
 * @param size The diagonal of the lines' bounds.
 * @param totalLength Of all lines together.
 */
export function defaultLook(
  { widthUnit, shape }: Pick<LineSettings<unknown>, 'widthUnit' | 'shape'>,
  size: number,
  totalLength: number,
): { width: number; opacity: number; trackOpacity: number; length: number } {
  const room = Math.min(1, Math.sqrt((40 * size) / totalLength) || 1)
  const thinning = Math.max(1 / 3, Math.sqrt(room))
  return {
    width: (widthUnit === 'world' ? size / 100 : shape === 'tube' ? 6 : 3) * thinning,
    opacity: Math.min(1, 4 * room),
    trackOpacity: Math.max(0.005, (0.3 + 0.25 * room ** 2) * room ** 1.25),
    length: 0.3 * Math.max(0.1, Math.min(1, 2.5 * room)),
  }
}
