import { describe } from '../../base/options.ts'
import { readNumber } from '../number.ts'

/** The `crs` member of GeoJSON from before RFC 7946, which GIS programs still write. */
export type Crs = string | { properties?: { name?: string; code?: number | string; href?: string } }

export interface Geometry {
  coordinates?: unknown
  geometries?: Geometry[]
}

/** Web Mercator's sphere. */
const RADIUS_METRES = 6_378_137
const DEGREES = 180 / Math.PI

function nameOf(crs: Crs): string {
  if (typeof crs === 'string') return crs
  const { name, code, href } = crs.properties ?? {}
  return String(name ?? (code ? `EPSG:${code}` : (href?.split('?')[0] ?? '')))
}

/** By its code or one of its older ones. */
export function isWebMercator(crs: Crs): boolean {
  return /\b(3857|3785|900913|102100|102113)$/.test(nameOf(crs))
}

export function fromWebMercator(geometry: Geometry): Geometry {
  const { coordinates, geometries } = geometry
  if (Array.isArray(geometries))
    return { ...geometry, geometries: geometries.map((member) => member && fromWebMercator(member)) }
  return { ...geometry, coordinates: toDegrees(coordinates) }
}

function toDegrees(coordinates: unknown): unknown {
  if (!Array.isArray(coordinates)) return coordinates
  if (typeof coordinates[0] === 'object') return coordinates.map(toDegrees)
  const [east, north] = [0, 1].map((axis) => readNumber(coordinates[axis]) / RADIUS_METRES)
  return [east * DEGREES, Math.atan(Math.sinh(north)) * DEGREES, ...coordinates.slice(2)]
}

/** Throws for a projected system. Hundreds of others are in degrees, so the numbers decide and not the name. */
export function checkDegrees(option: string, crs: Crs, geometries: (Geometry | undefined)[]): void {
  if (/\b(4326|CRS84)$/i.test(nameOf(crs))) return
  const places = geometries.map(firstPosition).filter((place) => place !== undefined)
  const inDegrees = places.filter(([x, y]) => Math.abs(x) <= 360 && Math.abs(y) <= 360)
  if (inDegrees.length * 2 >= places.length) return
  throw new RangeError(
    `Twinglow: \`${option}\` has the crs ${describe(nameOf(crs))}, which cannot be read. Convert it to longitude and latitude (EPSG:4326) or to EPSG:3857.`,
  )
}

function firstPosition(geometry: Geometry | undefined): number[] | undefined {
  let position = geometry?.coordinates ?? geometry?.geometries?.[0]?.coordinates
  while (Array.isArray(position) && Array.isArray(position[0])) position = position[0]
  return Array.isArray(position) && position.length > 1 ? position : undefined
}
