import { polygonArea, polygonHull } from 'd3-polygon'
import { Box3, type Matrix4, Vector3 } from 'three'
import { readNumber } from '../../data/number.ts'
import { type Point, requirePoint } from '../../data/point.ts'
import type { GeoFrame } from '../../data/geo/geo-frame.ts'
import type { PartTable } from '../../model/part-table.ts'
import { surfacesOf } from '../../model/surfaces.ts'
import { cornersOf, geometryBox } from '../../base/boxes.ts'
import { checkLimit, optionError } from '../../base/options.ts'

/** A room or a part: the space that a named node takes up, a box, or an extruded polygon. */
export type Zone = { id: string | number } & (
  | { part: string }
  | { min: Point; max: Point }
  | { polygon: readonly Point[]; bottom?: number | string; top?: number | string }
)

const MAX_ZONES = 5000
const MAX_CORNERS = 1000

/** Every kind of zone as one shape, in the frame of the points. */
export interface Prism {
  id: string
  /** Its y may be endless. Empty for a part that the model does not have. */
  box: Box3
  /** x and z of the footprint's corners. Left out where the box is the whole shape. */
  outline?: [number, number][]
  /** A part's own surface belongs to it, where a room has the surfaces that face into it. */
  isPart: boolean
  /** Which of two overlapping zones is the smaller. */
  size: number
}

export interface Parts {
  table: PartTable
  /** From the frame of the table's roots to that of the points. */
  frame: Matrix4
}

/** Part names that the model does not have are added to `unknown`. */
export function readPrisms(
  zones: readonly Zone[],
  geo: GeoFrame | undefined,
  parts: Parts,
  unknown: Set<string>,
): Prism[] {
  if (!Array.isArray(zones)) throw optionError('zones', 'a list of zones', zones)
  checkLimit('`zones`', zones.length, MAX_ZONES)
  let matrices: Matrix4[] | undefined
  return zones.map((zone: Zone, index): Prism => {
    const name = `zones[${index}]`
    if (zone?.id == null) throw optionError(name, 'an object with an `id`', zone)
    const id = String(zone.id)
    if ('part' in zone) {
      const selected = parts.table.select(zone.part, unknown)
      const surfaces = surfacesOf(parts.table, parts.frame, selected, (matrices ??= parts.table.matrices()))
      const corners = surfaces.flatMap(({ geometry, matrix }) => cornersOf(geometryBox(geometry), matrix))
      return toPrism(
        id,
        new Box3().setFromPoints(corners),
        polygonHull(corners.map(({ x, z }) => [x, z])) ?? undefined,
        true,
      )
    }
    if ('min' in zone) {
      const box = new Box3().setFromPoints([
        requirePoint(`${name}.min`, zone.min, geo),
        requirePoint(`${name}.max`, zone.max, geo),
      ])
      // Two points on the ground mean the whole height.
      if (box.min.y === box.max.y) [box.min.y, box.max.y] = [-Infinity, Infinity]
      return toPrism(id, box)
    }
    if (!(zone.polygon?.length >= 3))
      throw optionError(name, 'a zone with `part`, `min` and `max`, or a `polygon` of 3 or more points', zone)
    checkLimit(`corners of \`${name}\``, zone.polygon.length, MAX_CORNERS)
    const corners = zone.polygon.map((corner) => requirePoint(`${name}.polygon`, corner, geo))
    const box = new Box3().setFromPoints(corners)
    box.min.y = zone.bottom == null ? -Infinity : readNumber(zone.bottom)
    box.max.y = zone.top == null ? Infinity : readNumber(zone.top)
    if (!(box.min.y < box.max.y))
      throw optionError(`${name}.top`, `a number above its bottom, ${zone.bottom}`, zone.top)
    return toPrism(
      id,
      box,
      corners.map(({ x, z }) => [x, z]),
    )
  })
}

function toPrism(id: string, box: Box3, outline?: [number, number][], isPart = false): Prism {
  const { x, y, z } = box.getSize(new Vector3())
  const area = outline
    ? Math.abs(polygonArea(outline.map(([u, v]) => [u - box.min.x, v - box.min.z])))
    : x * z
  // An endless height still ranks by its area.
  return {
    id,
    box,
    outline: area < x * z * 0.999 ? outline : undefined,
    isPart,
    size: area * Math.min(y, 1e15),
  }
}

/** The prism, wider by `margin` on every side. Its outline, if it has one, must be convex. */
export function grown(prism: Prism, margin: number): Prism {
  const around = prism.outline?.flatMap(([x, z]) =>
    [0, 1, 2, 3].map((i): [number, number] => [
      x + (i & 1 ? margin : -margin),
      z + (i & 2 ? margin : -margin),
    ]),
  )
  return { ...prism, box: prism.box.clone().expandByScalar(margin), outline: around && polygonHull(around)! }
}
