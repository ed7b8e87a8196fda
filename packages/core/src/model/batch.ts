import { BufferAttribute, BufferGeometry, type Material, Mesh, Sphere } from 'three'
import { setUnframed } from '../base/bounds.ts'
import type { MergedParts } from './merge-parts.ts'

export type PartState = 'painted' | 'unpainted' | 'absent'

/** One mount's view of merged parts. Hiding or painting a part rewrites indices; the vertices stay. */
export class Batch {
  readonly painted: Mesh
  readonly unpainted: Mesh
  private readonly index: BufferAttribute
  private states: PartState[] = []

  constructor(
    private readonly merged: MergedParts,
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
      mesh.userData.twinglowBatch = true
      // Its box holds hidden parts too. The parts themselves are measured.
      setUnframed(mesh, true)
      // Rays hit the parts themselves.
      mesh.raycast = () => {}
      return mesh
    }
    this.painted = createMesh()
    this.unpainted = createMesh()
  }

  /** Uploads nothing if no member's state has changed. */
  arrange(stateOf: (member: MergedParts['members'][number]) => PartState): void {
    const states = this.merged.members.map(stateOf)
    if (states.every((state, i) => state === this.states[i])) return
    this.states = states
    let end = 0
    for (const state of ['painted', 'unpainted'] as const) {
      const start = end
      this.merged.members.forEach(({ indices }, i) => {
        if (states[i] !== state) return
        this.index.array.set(indices, end)
        end += indices.length
      })
      this[state].geometry.setDrawRange(start, end - start)
      this[state].visible = end > start
    }
    this.index.needsUpdate = true
  }

  dispose(): void {
    this.painted.geometry.dispose()
    this.unpainted.geometry.dispose()
  }
}
