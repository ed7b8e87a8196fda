import type { GeoJSON } from 'geojson'
import type { Texture } from 'three'
import type { HeatOptions } from '../options.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../../base/options.ts'

const VARIANTS = ['surface', 'points', 'columns', 'discs'] as const

export type TerrainVariant = (typeof VARIANTS)[number]

export interface TerrainOptions<Row = unknown> extends Omit<HeatOptions<Row>, 'verticalScale'> {
  /** A smooth surface, a sheet of grains, columns, or discs that grow with the value. @default "surface" */
  variant?: TerrainVariant
  /** The footprint of `"columns"`. @default "hexagon" */
  columnShape?: 'hexagon' | 'square'
  /** The height of the domain's top, in scene units; 0 is flat. By default it suits the bounds and the radius. */
  height?: number
  /** `[minX, minZ, maxX, maxZ]`, or `[west, south, east, north]` inside `<Geo>`. By default, all that the data reaches. */
  bounds?: readonly number[]
  /**
   * Cells along the longer side. By default a surface puts its cells where the data is, and there are 200 points,
   * 48 columns or 64 discs.
   */
  resolution?: number
  /** GeoJSON polygons, outside which nothing is drawn. Outside `<Geo>`, their coordinates are `[x, z]`. */
  clip?: GeoJSON | readonly GeoJSON[]
  /** A texture over the bounds, with north (−z) at its top. It multiplies the colour. */
  map?: Texture | null
  /** @default true */
  castShadow?: boolean
  /** @default true */
  receiveShadow?: boolean
}

const TERRAIN_DEFAULTS = {
  variant: 'surface',
  columnShape: 'hexagon',
  castShadow: true,
  receiveShadow: true,
} as const

export const DEFAULT_RESOLUTION = { points: 200, columns: 48, discs: 64 }
const MAX_RESOLUTION = 1024

/** The default height, as a share of the longer side and, for hills, as a multiple of their radius. */
export const DEFAULT_HEIGHT = { ofSide: 0.13, ofRadius: 1.7 }

export type TerrainSettings<Row> = TerrainOptions<Row> &
  Required<Pick<TerrainOptions<Row>, keyof typeof TERRAIN_DEFAULTS>>

export function readTerrainOptions<Row>(options: TerrainOptions<Row>): TerrainSettings<Row> {
  const settings: TerrainSettings<Row> = withDefaults(TERRAIN_DEFAULTS, options)
  checkChoice('variant', settings.variant, VARIANTS)
  checkChoice('columnShape', settings.columnShape, ['hexagon', 'square'])
  checkNumber('height', settings.height, { min: 0 })
  checkNumber('resolution', settings.resolution, { min: 1, max: MAX_RESOLUTION })
  settings.map ||= null
  if (settings.map && !settings.map.isTexture) throw optionError('map', 'a three.js texture', settings.map)
  return settings
}
