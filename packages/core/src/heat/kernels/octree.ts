import { Vector3 } from 'three'
import type { FieldSpace } from '../field-space.ts'
import type { Sites } from './sites.ts'

/** Cells are never split beyond this depth, which float32 can still tell apart. */
export const MAX_DEPTH = 21

// Uneven padding keeps the points of a regular grid off the cell walls, where rounding would pick their cell.
export const ROOT_SIZE = 1.4913
const ROOT_SHIFT = 0.5137

/** The corner of the cube that every tree of a field divides. A flat field lies on its floor. */
export function rootCorner(space: FieldSpace): Vector3 {
  const corner = space
    .fieldBounds()
    .getCenter(new Vector3())
    .subScalar(ROOT_SIZE * ROOT_SHIFT)
  return space.isFlat ? corner.setY(0) : corner
}

/** A cell's sites are `start` up to `end`. Return true to have the cell split. */
export type CellVisitor = (start: number, end: number, depth: number, region: number) => boolean

/** Walks the occupied cells, parents first, and sorts the sites so that each cell's are consecutive. */
export function sortIntoCells(sites: Sites, corner: Vector3, visit: CellVisitor): void {
  const { count, positions, regionStarts } = sites
  const cells = new Int32Array(count * 3)
  const order = new Int32Array(count)
  const perUnit = 2 ** MAX_DEPTH / ROOT_SIZE
  for (let site = 0; site < count; site++) {
    order[site] = site
    cells[site * 3] = (positions[site * 3] - corner.x) * perUnit
    cells[site * 3 + 1] = (positions[site * 3 + 1] - corner.y) * perUnit
    cells[site * 3 + 2] = (positions[site * 3 + 2] - corner.z) * perUnit
  }
  const octants = new Uint8Array(count)
  const sorted = new Int32Array(count)
  const ends = new Int32Array((MAX_DEPTH + 1) * 8)

  const walk = (start: number, end: number, depth: number, region: number): void => {
    if (!visit(start, end, depth, region) || depth === MAX_DEPTH) return
    const bit = MAX_DEPTH - 1 - depth
    const base = depth * 8
    for (let octant = 0; octant < 8; octant++) ends[base + octant] = 0
    for (let i = start; i < end; i++) {
      const at = order[i] * 3
      const octant =
        ((cells[at] >> bit) & 1) | (((cells[at + 2] >> bit) & 1) << 1) | (((cells[at + 1] >> bit) & 1) << 2)
      octants[i] = octant
      ends[base + octant]++
    }
    for (let octant = 0, next = start; octant < 8; octant++) {
      const size = ends[base + octant]
      ends[base + octant] = next
      next += size
    }
    for (let i = start; i < end; i++) sorted[ends[base + octants[i]]++] = order[i]
    for (let i = start; i < end; i++) order[i] = sorted[i]
    for (let octant = 0, from = start; octant < 8; from = ends[base + octant++]) {
      if (ends[base + octant] > from) walk(from, ends[base + octant], depth + 1, region)
    }
  }
  for (let region = 0; region < regionStarts.length - 1; region++) {
    if (regionStarts[region + 1] > regionStarts[region])
      walk(regionStarts[region], regionStarts[region + 1], 0, region)
  }
  sites.reorder(order)
}

/** The square of the distance from a coordinate to the interval from 0 to `length`. */
export function gapSquared(at: number, length: number): number {
  // Twice the distance, with no branch to mispredict.
  const doubled = Math.abs(at) + Math.abs(at - length) - length
  return doubled * doubled * 0.25
}

/** A bit for each octant of a cell that a sphere touches, given its offset from the cell's middle and the octants' side. */
export function reachedOctants(dx: number, dy: number, dz: number, half: number, radius: number): number {
  const x0 = gapSquared(-dx, half)
  const x1 = gapSquared(dx, half)
  const z0 = gapSquared(-dz, half)
  const z1 = gapSquared(dz, half)
  const lower = radius * radius - gapSquared(-dy, half)
  const upper = radius * radius - gapSquared(dy, half)
  return (
    +(x0 + z0 < lower) |
    (+(x1 + z0 < lower) << 1) |
    (+(x0 + z1 < lower) << 2) |
    (+(x1 + z1 < lower) << 3) |
    (+(x0 + z0 < upper) << 4) |
    (+(x1 + z0 < upper) << 5) |
    (+(x0 + z1 < upper) << 6) |
    (+(x1 + z1 < upper) << 7)
  )
}
