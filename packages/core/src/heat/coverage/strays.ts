import { Box3, Vector3 } from 'three'
import type { FieldSpace } from '../field-space.ts'

/** Rows are strays if the others, and what is painted, take up less than this share of the extent of all. */
export const SPECK = 0.01
/** More far places or rows than these are data of their own. Blank coordinates all land on one place. */
const MAX_PLACES = 3
const MAX_SHARE = 0.05
/** Among a few rows, one is more than that share. It is a stray if the others take up less than this. */
const SPECK_OF_FEW = 1e-4
const FEWEST_OTHERS = 3

/** The few rows that lie far from all others, such as at (0, 0) on a surveyed site. */
export function findStrays(positions: Float64Array, { origin, scale, placed }: FieldSpace): number[] {
  const [bounds, point] = [new Box3(), new Vector3()]
  const places: Vector3[] = []
  const strays: number[] = []
  const most = Math.max(placed * MAX_SHARE, placed > FEWEST_OTHERS ? 1 : 0)
  for (let row = 0; row * 3 < positions.length; row++) {
    const { x, y, z } = point.fromArray(positions, row * 3)
    if (x !== x) continue
    // The origin is a median, and so lies on the site.
    const away = Math.max(
      Math.abs(x - origin.x) * scale.x,
      Math.abs(y - origin.y) * scale.y,
      Math.abs(z - origin.z) * scale.z,
    )
    if (away < 2 * SPECK) bounds.expandByPoint(point)
    else if (strays.push(row) > most) return []
    else if (!places.some((place) => place.equals(point)) && places.push(point.clone()) > MAX_PLACES)
      return []
  }
  const extent = Math.max(...bounds.getSize(point).multiply(scale))
  return extent > 0 && extent < (strays.length > placed * MAX_SHARE ? SPECK_OF_FEW : SPECK) ? strays : []
}
