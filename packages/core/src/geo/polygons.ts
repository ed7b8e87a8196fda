import type { GeoJSON } from 'geojson'
import { Vector3 } from 'three'
import { readNumber } from '../data/number.ts'
import { type PointFault, placePoint } from '../data/point.ts'
import type { GeoFrame } from './geo-frame.ts'

/** Scene x and z of each corner in turn. The first is not repeated at the end. */
export type Ring = number[]

/** The outer ring and then the holes. The outer ring has a positive `ringArea`, and holes a negative one. */
export type Polygon = Ring[]

/** An edge is straight in longitude and latitude, and so curved in the scene: it is cut every this many degrees. */
const STEP_DEGREES = 1

export function ringArea(ring: Ring): number {
  let doubled = 0
  // About the first corner, so that far from the origin no digits cancel.
  for (let at = 2; at + 3 < ring.length; at += 2) {
    doubled +=
      (ring[at] - ring[0]) * (ring[at + 3] - ring[1]) - (ring[at + 2] - ring[0]) * (ring[at + 1] - ring[1])
  }
  return doubled / 2
}

/**
 * The polygons of any GeoJSON object or list of them, in either winding, or why they cannot be read. Other kinds of
 * geometry are passed over. Without `geo`, coordinates are `[x, z]`.
 */
export function readPolygons(
  source: GeoJSON | readonly GeoJSON[] | null,
  geo?: GeoFrame,
): Polygon[] | PointFault {
  const polygons: Polygon[] = []
  for (const rings of polygonCoordinates(source)) {
    if (!Array.isArray(rings)) return 'bad-position'
    const polygon: Polygon = []
    for (const [index, corners] of rings.entries()) {
      const ring = readRing(corners, geo)
      if (typeof ring === 'string') return ring
      const area = ringArea(ring)
      if (area !== 0) polygon.push(area > 0 === (index === 0) ? ring : reversed(ring))
      else if (index === 0) break
    }
    if (polygon.length > 0) polygons.push(polygon)
  }
  return polygons
}

function polygonCoordinates(source: GeoJSON | readonly GeoJSON[] | null): unknown[] {
  if (Array.isArray(source)) return source.flatMap(polygonCoordinates)
  const object = source as GeoJSON | null
  switch (object?.type) {
    case 'FeatureCollection':
      return polygonCoordinates(object.features)
    case 'Feature':
      return polygonCoordinates(object.geometry)
    case 'GeometryCollection':
      return polygonCoordinates(object.geometries)
    case 'Polygon':
      return [object.coordinates]
    case 'MultiPolygon':
      return Array.isArray(object.coordinates) ? object.coordinates : [undefined]
    default:
      return []
  }
}

function readRing(corners: unknown, geo: GeoFrame | undefined): Ring | PointFault {
  if (!Array.isArray(corners)) return 'bad-position'
  const ring: Ring = []
  const point = new Vector3()
  for (let index = 0; index < corners.length; index++) {
    const next = corners[(index + 1) % corners.length]
    const [a, b] = [readNumber(corners[index]?.[0]), readNumber(corners[index]?.[1])]
    let alongA = readNumber(next?.[0]) - a
    const alongB = readNumber(next?.[1]) - b
    if (alongA === 0 && alongB === 0) continue
    // A jump of more than half the globe goes the short way, across ±180°.
    if (geo && Math.abs(alongA) > 180 && Math.abs(alongA) < 360) alongA -= Math.sign(alongA) * 360
    else if (geo && Math.abs(alongA) === 360 && Math.abs(b) < 90 && corners.length > 5) alongA = 0
    const steps = geo ? Math.min(360, Math.ceil(Math.hypot(alongA, alongB) / STEP_DEGREES)) || 1 : 1
    for (let step = 0; step < steps; step++) {
      const [u, v] = [a + (alongA * step) / steps, b + (alongB * step) / steps]
      const fault = geo ? placePoint(u, v, 0, point, geo) : placePoint(u, 0, v, point)
      if (fault) return fault
      ring.push(point.x, point.z)
    }
  }
  return ring
}

function reversed(ring: Ring): Ring {
  return ring.map((_, at) => ring[ring.length - 2 - at + 2 * (at & 1)])
}
