import type { GeoJSON } from 'geojson'
import { Box2, ShapeUtils, Vector2 } from 'three'
import type { IssueList } from '../../data/issues.ts'
import type { PointFault } from '../../data/point.ts'
import { isEncoded } from '../../data/geo/echarts-encoding.ts'
import type { GeoFrame } from '../../data/geo/geo-frame.ts'
import { type Polygon, readPolygons } from '../../data/geo/polygons.ts'
import { checkLimit, sameContent } from '../../base/options.ts'

const MAX_CORNERS = 2_000_000

/** One row's shape on the ground. A point's y is the scene's z. */
export interface Footprint {
  /** Outer rings and holes alike. Walking a ring in order, the outside is towards (dz, −dx). */
  rings: Vector2[][]
  /** Three corners to a triangle, facing up. Corners are counted through all the rings. */
  triangles: number[]
  corners: number
  /** The diagonal of its bounds. */
  size: number
}

/** The footprints of a list of geometries. It reads again only those that have changed. */
export class Footprints {
  /** Undefined for a row that is skipped. A new list stands for new shapes. */
  list: (Footprint | undefined)[] = []
  readonly bounds = new Box2()
  private read: (Footprint | PointFault | 'bad-geometry')[] = []
  private sources: unknown[] = []
  private geo: GeoFrame | undefined

  set(sources: unknown[], geo: GeoFrame | undefined, issues: IssueList): void {
    let corners = 0
    const read = sources.map((source, row) => {
      if (geo === this.geo && row < this.read.length && sameContent(source, this.sources[row])) {
        corners += (this.read[row] as Footprint).corners ?? 0
        return this.read[row]
      }
      const polygons = readPolygons(source as GeoJSON, geo)
      if (typeof polygons === 'string') return polygons
      for (const polygon of polygons) for (const ring of polygon) corners += ring.length / 2
      checkLimit('corners in `data`', corners, MAX_CORNERS)
      return polygons.length > 0 ? toFootprint(polygons) : 'bad-geometry'
    })
    read.forEach((found, row) => {
      if (typeof found !== 'string') return
      const source = sources[row] as { type?: string; coordinates?: unknown } | undefined
      issues.add(isEncoded(source) ? 'encoded-geometry' : found, row, source?.type ?? source)
    })
    const isSame = read.length === this.read.length && read.every((found, row) => found === this.read[row])
    Object.assign(this, { read, sources, geo })
    if (isSame) return
    this.list = read.map((found) => (typeof found === 'string' ? undefined : found))
    this.bounds.makeEmpty()
    for (const footprint of this.list) if (footprint) expand(this.bounds, footprint.rings)
  }
}

/** The corners that lie furthest in the eight directions of the compass. Four would miss one corner of an upright box. */
export function extremesOf({ rings }: Footprint): Vector2[] {
  const corners = rings.flat()
  const furthest = Array.from({ length: 8 }, (_, eighth) => {
    const way = new Vector2(Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4))
    return corners.reduce((best, corner) => (corner.dot(way) > best.dot(way) ? corner : best))
  })
  return [...new Set(furthest)]
}

/** The middle of the bounds of the largest ring, so that far islands do not pull it out to sea. */
export function middleOf({ rings }: Footprint): Vector2 {
  const largest = rings.reduce((best, ring) => (ShapeUtils.area(ring) > ShapeUtils.area(best) ? ring : best))
  return expand(new Box2(), [largest]).getCenter(new Vector2())
}

function expand(box: Box2, rings: Vector2[][]): Box2 {
  for (const ring of rings) for (const corner of ring) box.expandByPoint(corner)
  return box
}

function toFootprint(polygons: Polygon[]): Footprint {
  const footprint: Footprint = { rings: [], triangles: [], corners: 0, size: 0 }
  for (const polygon of polygons) {
    const rings = polygon.map((flat) => {
      const ring: Vector2[] = []
      for (let at = 0; at < flat.length; at += 2) ring.push(new Vector2(flat[at], flat[at + 1]))
      return ring
    })
    // Whatever the input, these turn from +x to +z, which faces down.
    for (const [a, b, c] of ShapeUtils.triangulateShape(rings[0], rings.slice(1)))
      footprint.triangles.push(footprint.corners + a, footprint.corners + c, footprint.corners + b)
    for (const ring of rings) {
      footprint.rings.push(ring)
      footprint.corners += ring.length
    }
  }
  const { min, max } = expand(new Box2(), footprint.rings)
  footprint.size = min.distanceTo(max)
  return footprint
}
