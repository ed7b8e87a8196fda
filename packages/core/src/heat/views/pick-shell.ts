import { Box3, type Matrix4, type Ray, Vector3 } from 'three'
import type { HeatField } from '../heat-field.ts'

const UNIT_BOX = /* @__PURE__ */ new Box3(new Vector3(), new Vector3(1, 1, 1))
/** The shader draws no shell where the coverage is less. */
const LEAST_COVERAGE = 0.2
const BISECTIONS = 20

/**
 * The world point at which a ray first meets a shell: the twin of the volume's shader, on the field itself.
 * @param boxToWorld From the unit box that the volume fills.
 */
export function pickShell(
  worldRay: Ray,
  boxToWorld: Matrix4,
  field: HeatField,
  isovalues: readonly number[],
  resolution: number,
): Vector3 | undefined {
  const ray = worldRay.clone().applyMatrix4(boxToWorld.clone().invert())
  const entry = UNIT_BOX.containsPoint(ray.origin) ? ray.origin : ray.intersectBox(UNIT_BOX, new Vector3())
  if (!entry || isovalues.length === 0) return undefined
  const toField = field.matrixWorld.clone().invert().multiply(boxToWorld)
  const point = new Vector3()
  const valueAt = (along: number): number => {
    const { value, coverage } = field.sample(ray.at(along, point).applyMatrix4(toField))
    return coverage >= LEAST_COVERAGE ? value : NaN
  }
  const isCrossed = (a: number, b: number): boolean =>
    !Number.isNaN(a + b) && isovalues.some((level) => a < level !== b < level)

  const step = 0.5 / resolution
  let near = entry.distanceTo(ray.origin)
  let front = valueAt(near)
  for (let far = near + step; UNIT_BOX.containsPoint(ray.at(far, point)); near = far, far += step) {
    const back = valueAt(far)
    if (isCrossed(front, back)) {
      for (let turn = 0; turn < BISECTIONS; turn++) {
        const middle = (near + far) / 2
        if (isCrossed(front, valueAt(middle))) far = middle
        else near = middle
      }
      return ray.at(far, point).applyMatrix4(boxToWorld)
    }
    front = back
  }
  return undefined
}
