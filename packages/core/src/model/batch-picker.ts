import {
  type Intersection,
  Matrix3,
  Matrix4,
  type Object3D,
  Ray,
  type Raycaster,
  Sphere,
  Vector3,
} from 'three'
import { batchedLayers } from './conceal.ts'
import type { LooseNodes } from './loose-nodes.ts'
import type { MergedParts } from './merge-parts.ts'
import { pick, pickOne } from './pick.ts'

/** Writes how far the part in a slot is from its assembled place, in the frame of the scene's parent. */
export type OffsetOf = (slot: number, target: Vector3) => Vector3

/** x, y, z, the square of the radius, and the slot. */
const STRIDE = 5
/** Keeps a ray that grazes a corner from being lost to rounding. */
const SLACK = 1.001

const spheresOfPlans = new WeakMap<MergedParts[], Float64Array>()

function spheresOf(plan: MergedParts[]): Float64Array {
  if (spheresOfPlans.has(plan)) return spheresOfPlans.get(plan)!
  const members = plan.flatMap((merged) => merged.members)
  const spheres = new Float64Array(members.length * STRIDE)
  const sphere = new Sphere()
  members.forEach(({ box, node }, i) => {
    const { center, radius } = box.getBoundingSphere(sphere)
    spheres.set([center.x, center.y, center.z, radius * radius * SLACK, node], i * STRIDE)
  })
  spheresOfPlans.set(plan, spheres)
  return spheres
}

/** Raycasts a batched scene. One flat list of spheres rules out nearly all parts, with no look at their nodes. */
export class BatchPicker {
  constructor(
    private readonly scene: Object3D,
    private readonly plan: MergedParts[],
    private readonly nodes: readonly Object3D[],
    private readonly loose: LooseNodes,
  ) {}

  pick(raycaster: Raycaster, hits: Intersection[], offsetOf?: OffsetOf): void {
    const { scene, nodes } = this
    const spheres = spheresOf(this.plan)
    const { origin, direction } = new Ray()
      .copy(raycaster.ray)
      .applyMatrix4(new Matrix4().copy(scene.matrixWorld).invert())
    const toScene = new Matrix3().setFromMatrix4(scene.matrix).invert()
    const offset = new Vector3()
    for (let at = 0; at < spheres.length; at += STRIDE) {
      if (offsetOf) offsetOf(spheres[at + 4], offset).applyMatrix3(toScene)
      const x = spheres[at] + offset.x - origin.x
      const y = spheres[at + 1] + offset.y - origin.y
      const z = spheres[at + 2] + offset.z - origin.z
      const along = x * direction.x + y * direction.y + z * direction.z
      if (x * x + y * y + z * z - along * along > spheres[at + 3]) continue
      const node = nodes[spheres[at + 4]]
      if (batchedLayers(node) & raycaster.layers.mask && this.isShown(node)) pickOne(node, raycaster, hits)
    }
    for (const object of this.loose.list) if (this.isShown(object)) pick(object, raycaster, hits)
  }

  private isShown(node: Object3D | null): boolean {
    return node !== null && node.visible && (node === this.scene || this.isShown(node.parent))
  }
}
