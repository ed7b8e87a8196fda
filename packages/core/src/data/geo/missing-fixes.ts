import { Box2, MathUtils, Vector2, Vector3 } from 'three'
import type { GeoFrame } from './geo-frame.ts'

/** The nearest coast is 570 km from (0°, 0°), and all those of the Gulf of Guinea are about 1,000 km from it. */
const [OPEN_SEA_METRES, GULF_METRES] = [500_000, 1_000_000]

/** The rows at exactly (0°, 0°), where a receiver with no fix puts them, if that lies well outside all other rows. */
export function findMissingFixes(positions: Float64Array, geo: GeoFrame): number[] {
  const zero = geo.toScene(0, 0, 0, new Vector3())
  const rows: number[] = []
  const [others, point] = [new Box2(), new Vector2()]
  let leastSquared = Infinity
  for (let at = 0; at < positions.length; at += 3) {
    const squared = (positions[at] - zero.x) ** 2 + (positions[at + 2] - zero.z) ** 2
    if (squared === 0) rows.push(at / 3)
    if (!(squared > 0)) continue
    others.expandByPoint(point.set(positions[at], positions[at + 2]))
    leastSquared = Math.min(leastSquared, squared)
  }
  const width = Math.max(...others.getSize(point))
  const allowed = Math.max(width / 2, MathUtils.clamp(width * 2, OPEN_SEA_METRES, GULF_METRES))
  return width > 0 && Math.sqrt(leastSquared) > allowed ? rows : []
}
