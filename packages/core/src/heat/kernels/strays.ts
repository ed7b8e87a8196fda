import { Box3, Vector3 } from 'three'
import type { IssueList } from '../../data/issues.ts'
import type { Layout } from './kernel.ts'

/** Rows are strays if the others, and what is painted, take up less than this share of the extent of all. */
const SPECK = 0.01
/** More far places or rows than these are data of their own. Blank coordinates all land on one place. */
const MAX_PLACES = 3
const MAX_SHARE = 0.05

/** The layout without a few rows that lie far from all others, such as at (0, 0) on a surveyed site. */
export function withoutStrays(layout: Layout, issues: IssueList): Layout {
  const { positions, space, contentSize } = layout
  if (contentSize >= SPECK) return layout
  const { origin, scale } = space
  const [bounds, point] = [new Box3(), new Vector3()]
  const places: Vector3[] = []
  const strays: number[] = []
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
    else if (strays.push(row) > space.placed * MAX_SHARE) return layout
    else if (!places.some((place) => place.equals(point)) && places.push(point.clone()) > MAX_PLACES)
      return layout
  }
  const extent = Math.max(...bounds.getSize(point).multiply(scale))
  if (!(extent > 0 && extent < SPECK)) return layout

  const kept = positions.slice()
  for (const row of strays) {
    issues.add('far-position', row, Array.from(positions.subarray(row * 3, row * 3 + 3)))
    kept.fill(NaN, row * 3, row * 3 + 3)
  }
  return { ...layout, positions: kept, bounds }
}
