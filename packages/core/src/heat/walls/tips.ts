import { MathUtils, Vector3 } from 'three'
import { gapSquared } from '../kernels/octree.ts'
import type { AirGrid } from './air-grid.ts'
import type { Falloff } from './falloff.ts'
import type { Marcher } from './march.ts'

/** A detour takes four bits, in steps of a tip's radius divided by this. The most stands for "out of reach". */
export const DETOUR_STEPS = 15
/** Fast marching runs long by about this many cells along a slanted wall, which is no detour. */
const SLACK_CELLS = 0.5

/**
 * The cubes that a sensor's tip reaches, as pairs of words: the cube, and for each of its corners how much longer the way through the air
 * is than the straight one. A pixel adds that detour to its straight distance, so a tip ends at a wall and bends round a corner.
 */
export function* traceTip(
  grid: AirGrid,
  marcher: Marcher,
  falloff: Falloff,
  place: Vector3,
): Generator<void, Uint32Array> {
  const { steps, tipRadius, scaledStep } = falloff
  const reach = tipRadius + scaledStep
  const [limit, slack] = [reach + steps.length(), SLACK_CELLS * steps.x]
  const detoursOf = new Map<number, number>()
  const at = new Vector3()
  yield* marcher.march(place, (node, distance) => {
    if (distance > limit) return false
    const { x, y, z } = grid.placeOf(node, at)
    const detour = (distance - falloff.between(place, x, y, z) - slack) / tipRadius
    const gain = DETOUR_STEPS - Math.round(MathUtils.clamp(detour, 0, 1) * DETOUR_STEPS)
    for (let corner = 0; corner < 8 && gain > 0; corner++) {
      const [cubeX, cubeY, cubeZ] = [x - (corner & 1), y - ((corner >> 1) & 1), z - (corner >> 2)]
      const gap =
        gapSquared(place.x - cubeX, 1) * steps.x ** 2 +
        gapSquared(place.y - cubeY, 1) * steps.y ** 2 +
        gapSquared(place.z - cubeZ, 1) * steps.z ** 2
      if (Math.min(cubeX, cubeY, cubeZ) < 0 || gap >= reach * reach) continue
      const cube = node - grid.nodeAt(0, corner)
      detoursOf.set(cube, (detoursOf.get(cube) ?? ~0) ^ (gain << (corner * 4)))
    }
    return true
  })
  const pairs = new Uint32Array(detoursOf.size * 2)
  let used = 0
  detoursOf.forEach((detours, cube) => {
    pairs[used++] = cube
    pairs[used++] = detours
  })
  return pairs
}
