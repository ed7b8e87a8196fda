import { geoArea } from 'd3-geo'
import { polygonContains } from 'd3-polygon'
import type { GeoJSON } from 'geojson'
import { Vector3 } from 'three'
import { readNumber } from '../number.ts'
import type { PointFault } from '../point.ts'
import type { GeoFrame } from './geo-frame.ts'

/** Scene x and z of each corner in turn. The first is not repeated at the end. */
export type Ring = number[]

/** The outer ring and then the holes. The outer ring has a positive `ringArea`, and holes a negative one. */
export type Polygon = Ring[]

/** An edge is straight in longitude and latitude, and so curved in the scene: it is cut every this many degrees. */
const STEP_DEGREES = 1
/** Ten times what one step measures on the globe. A step that long in the scene has jumped the map's edge. */
const TORN_METRES = 1.1e6

const point = /* @__PURE__ */ new Vector3()

function ringArea(ring: Ring): number {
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
 * geometry are passed over. Without `geo`, coordinates are `[x, z]`. With it, a polygon that lies across the map's
 * edge or around a pole comes in the pieces that the map shows.
 */
export function readPolygons(
  source: GeoJSON | readonly GeoJSON[] | null,
  geo?: GeoFrame,
): Polygon[] | PointFault {
  const polygons: Polygon[] = []
  for (const rings of polygonCoordinates(source)) {
    if (!Array.isArray(rings)) return 'bad-position'
    const outlines: Ring[] = []
    for (const corners of rings) {
      const outline = readRing(corners, Boolean(geo))
      if (typeof outline === 'string') return outline
      if (outline.length >= 6) outlines.push(outline)
      else if (outlines.length === 0) break
    }
    const placed = geo ? outlines.map((outline) => project(outline, geo)) : outlines
    const isCut =
      geo && (placed.some(isTorn) || outlines.some(circlesPole) || holdsAntipode(outlines[0], geo))
    for (const piece of isCut ? nest(geo.cutToScene(outlines.map(toSpherical))) : splitIslands(placed)) {
      if (piece.length === 0 || ringArea(piece[0]) === 0) continue
      const solid = piece.filter((ring) => ringArea(ring) !== 0)
      polygons.push(
        solid.map((ring, index) => (ringArea(ring) > 0 === (index === 0) ? ring : reversed(ring))),
      )
    }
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

/** On the globe, longitudes run on past ±180° so that the ring has no jump. */
function readRing(corners: unknown, onGlobe: boolean): Ring | PointFault {
  if (!Array.isArray(corners)) return 'bad-position'
  const ring: Ring = []
  let laps = 0
  for (let index = 0; index < corners.length; index++) {
    const next = corners[(index + 1) % corners.length]
    const [a, b] = [readNumber(corners[index]?.[0]), readNumber(corners[index]?.[1])]
    if (Number.isNaN(a + b)) return 'bad-position'
    if (onGlobe && Math.abs(b) > 90) return 'bad-latitude'
    const written = readNumber(next?.[0]) - a
    const alongB = readNumber(next?.[1]) - b
    let alongA = written
    // A jump of more than half the globe goes the short way, across ±180°.
    if (onGlobe && Math.abs(alongA) > 180 && Math.abs(alongA) < 360) alongA -= Math.sign(alongA) * 360
    else if (onGlobe && Math.abs(alongA) === 360 && Math.abs(b) < 90 && corners.length > 5) alongA = 0
    const length = Math.hypot(alongA, alongB)
    const steps = onGlobe ? Math.min(360, Math.ceil(length / STEP_DEGREES)) : Math.sign(length)
    for (let step = 0; step < steps; step++)
      ring.push(a + laps * 360 + (alongA * step) / steps, b + (alongB * step) / steps)
    laps += Math.round((alongA - written) / 360)
  }
  return ring
}

function project(outline: Ring, geo: GeoFrame): Ring {
  const ring: Ring = []
  for (let at = 0; at < outline.length; at += 2) {
    geo.toScene(outline[at], outline[at + 1], 0, point)
    ring.push(point.x, point.z)
  }
  return ring
}

/** Corners that the map does not cover count too. */
function isTorn(ring: Ring): boolean {
  return ring.some((value, at) => !(Math.abs(value - ring[(at + 2) % ring.length]) < TORN_METRES))
}

function circlesPole(outline: Ring): boolean {
  return Math.abs(outline[0] - outline[outline.length - 2]) > 180
}

/** The point opposite the origin is the whole rim of the default map, so a ring around it is drawn inside out. */
function holdsAntipode(outline: Ring | undefined, { origin }: GeoFrame): boolean {
  if (!outline) return false
  const lng = origin[0] + 180 + 360 * Math.round((outline[0] - origin[0] - 180) / 360)
  // Spares nearly every ring the full test.
  let [hasWest, hasEast] = [false, false]
  for (let at = 0; at < outline.length; at += 2) {
    if (outline[at] < lng) hasWest = true
    else hasEast = true
  }
  return hasWest && hasEast && polygonContains(toPairs(outline), [lng, -origin[1]])
}

function toPairs(ring: Ring): [number, number][] {
  return Array.from({ length: ring.length / 2 }, (_, i) => [ring[i * 2], ring[i * 2 + 1]])
}

/** Closed, and wound as d3-geo wants it. A ring around a pole holds the smaller side of the globe. */
function toSpherical(outline: Ring, index: number): number[][] {
  const corners = toPairs([...outline, ...outline.slice(0, 2)])
  const isClockwise = circlesPole(outline)
    ? geoArea({ type: 'Polygon', coordinates: [corners] }) < 2 * Math.PI
    : ringArea(outline) < 0
  return isClockwise === (index === 0) ? corners : corners.reverse()
}

/** Gives each hole to the piece that holds it. The largest ring shows which way outer rings are wound. */
function nest(rings: Ring[]): Polygon[] {
  const sized = rings.map((ring) => ({ ring, area: ringArea(ring) }))
  sized.sort((a, b) => Math.abs(b.area) - Math.abs(a.area))
  const pieces = sized.filter(({ area }) => area * sized[0].area > 0).map(({ ring }) => [ring])
  const shapes = pieces.map(([outer]) => toPairs(outer))
  for (const { ring } of sized.filter(({ area }) => area * sized[0].area < 0))
    pieces[shapes.findIndex((shape) => polygonContains(shape, [ring[0], ring[1]]))]?.push(ring)
  return pieces
}

/** Some exports list islands as further rings of one polygon. A real hole lies inside, though it may touch the outline. */
function splitIslands(rings: Ring[]): Polygon[] {
  if (rings.length < 2) return [rings]
  const outline = toPairs(rings[0])
  const [mainland, islands]: [Polygon, Ring[]] = [[rings[0]], []]
  for (const ring of rings.slice(1)) {
    const corners = toPairs(ring)
    const isIsland = [0, 1, 2].every(
      (third) => !polygonContains(outline, corners[Math.floor((third * corners.length) / 3)]),
    )
    ;(isIsland ? islands : mainland).push(ring)
  }
  return [mainland, ...islands.map((ring) => [ring])]
}

function reversed(ring: Ring): Ring {
  return ring.map((_, at) => ring[ring.length - 2 - at + 2 * (at & 1)])
}
