import type { Bone, Object3D } from 'three'
import { isEffect } from '../base/roles.ts'
import type { PartMotion } from './part-motion.ts'

/**
 * Moves exploded nodes by their world matrices alone. Culling, sorting, shadows, rays and framing then follow them, while
 * `position` stays the user's, and zones and walls go on seeing the assembled model.
 */
export class PartShift {
  /** x, y, z of each node in the world, as three computed it. */
  private readonly assembled: Float64Array
  private readonly matrices: number[][]
  /** A skinned mesh is moved whole, and would move twice if its bones did too. */
  private readonly isBone: boolean[]
  private isHeld = false

  /** @param hasGuests Whether effects, such as labels, may be children of the nodes. */
  constructor(
    private readonly owner: Object3D,
    private readonly nodes: readonly Object3D[],
    private readonly motion: PartMotion,
    private readonly hasGuests: boolean,
  ) {
    this.assembled = new Float64Array(nodes.length * 3)
    this.matrices = nodes.map(({ matrixWorld }) => matrixWorld.elements)
    this.isBone = nodes.map((node) => (node as Bone).isBone === true)
  }

  /** Call before three updates the world matrices, since it skips those that it takes to be right. */
  undo(): void {
    if (!this.isHeld) return
    const { matrices, assembled } = this
    for (let i = 0; i < matrices.length; i++)
      for (let axis = 0; axis < 3; axis++) matrices[i][12 + axis] = assembled[i * 3 + axis]
    this.isHeld = false
  }

  /** Call after that, and before the matrices are read between frames: `getWorldPosition` puts a node back. */
  apply(): void {
    const { matrices, assembled, isBone } = this
    const { shown } = this.motion
    const m = this.owner.matrixWorld.elements
    for (let i = 0; i < matrices.length; i++) {
      const matrix = matrices[i]
      for (let axis = 0; axis < 3; axis++) {
        if (!this.isHeld) assembled[i * 3 + axis] = matrix[12 + axis]
        const move = m[axis] * shown[i * 4] + m[4 + axis] * shown[i * 4 + 1] + m[8 + axis] * shown[i * 4 + 2]
        if (!isBone[i]) matrix[12 + axis] = assembled[i * 3 + axis] + move
      }
      if (this.hasGuests) this.bringGuests(this.nodes[i])
    }
    this.isHeld = true
  }

  private bringGuests({ children }: Object3D): void {
    for (let i = 0; i < children.length; i++) if (isEffect(children[i])) children[i].updateMatrixWorld(true)
  }
}
