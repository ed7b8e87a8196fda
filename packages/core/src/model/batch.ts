import { BufferAttribute, BufferGeometry, type Material, Mesh, Sphere } from 'three'
import { setUnframed } from '../base/bounds.ts'
import type { MergedParts } from './merge-parts.ts'
import { markAsStandIn } from './part-table.ts'

/** The bits of the way in which a part is drawn. A batch has a mesh for each combination. */
export const [PAINTED, GHOSTED] = [1, 2]
export const ABSENT = -1

/** A mesh that draws many parts, whose vertices name their slots. */
export interface SharedMesh {
  mesh: Mesh
  slots: readonly number[]
  isGhost: boolean
}

/** One mount's view of merged parts. Hiding or painting a part rewrites indices; the vertices stay. */
export class Batch {
  readonly meshes: SharedMesh[]
  /** How each member is drawn. The same array until that changes. */
  states: readonly number[] = []
  private readonly index: BufferAttribute

  constructor(
    readonly merged: MergedParts,
    material: Material,
  ) {
    const { attributes, members, box, origin } = merged
    this.index = new BufferAttribute(
      new Uint16Array(members.reduce((sum, { indices }) => sum + indices.length, 0)),
      1,
    )
    const buffers = attributes.map(({ array, itemSize }) => new BufferAttribute(array, itemSize))
    const createMesh = (): Mesh => {
      const mesh = new Mesh(new BufferGeometry().setIndex(this.index), material)
      attributes.forEach(({ name }, i) => mesh.geometry.setAttribute(name, buffers[i]))
      mesh.geometry.boundingBox = box.clone()
      mesh.geometry.boundingSphere = box.getBoundingSphere(new Sphere())
      mesh.position.copy(origin)
      markAsStandIn(mesh)
      // Its box holds hidden parts too. The parts themselves are measured.
      setUnframed(mesh, true)
      // Rays hit the parts themselves.
      mesh.raycast = () => {}
      return mesh
    }
    const slots = members.map(({ node }) => node)
    this.meshes = [0, PAINTED, GHOSTED, PAINTED | GHOSTED].map((state) => ({
      mesh: createMesh(),
      slots,
      isGhost: state >= GHOSTED,
    }))
  }

  /** Uploads nothing if no member's state has changed. */
  arrange(stateOf: (member: MergedParts['members'][number]) => number): void {
    const states = this.merged.members.map(stateOf)
    if (states.every((state, i) => state === this.states[i])) return
    this.states = states
    let end = 0
    for (const [state, { mesh }] of this.meshes.entries()) {
      const start = end
      this.merged.members.forEach(({ indices }, i) => {
        if (states[i] !== state) return
        this.index.array.set(indices, end)
        end += indices.length
      })
      mesh.geometry.setDrawRange(start, end - start)
      mesh.visible = end > start
    }
    this.index.needsUpdate = true
  }

  dispose(): void {
    for (const { mesh } of this.meshes) mesh.geometry.dispose()
  }
}
