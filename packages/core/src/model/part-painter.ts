import type { Object3D } from 'three'
import { type Drawable, shedCoat, wearCoat } from '../base/material/coat-stacks.ts'
import type { SharedMesh } from './batch.ts'
import { PartCoat, type PartStates, SharedSource, ownSource } from './part-coat.ts'

/** Keeps coats on meshes that draw many parts each. */
export class SharedPainter {
  readonly source: SharedSource
  /** What each mesh wears. */
  readonly worn = new Map<Drawable, PartCoat>()

  /**
   * @param nodes By slot.
   * @param parent Of the meshes, unless that is the model's owner.
   */
  constructor(
    private readonly states: PartStates,
    nodes: readonly Object3D[],
    meshes: readonly SharedMesh[],
    private readonly parent?: Object3D,
  ) {
    this.source = new SharedSource(states, nodes, new Map(meshes.map(({ mesh, slots }) => [mesh, slots])))
    const solid = new PartCoat(states, this.source, 'solid')
    const ghost = new PartCoat(states, this.source, 'ghost')
    for (const { mesh, isGhost } of meshes) this.worn.set(mesh, isGhost ? ghost : solid)
  }

  paint(): void {
    this.source.write()
    if (this.parent) this.source.uniforms.$toLocal.value.setFromMatrix4(this.parent.matrix).invert()
    this.worn.forEach((coat, mesh) => {
      // Its bounds are those of the assembled parts.
      mesh.frustumCulled = !this.states.motion.isApart
      wearCoat(mesh, coat)
    })
  }

  dispose(): void {
    for (const [mesh, coat] of this.worn) {
      mesh.frustumCulled = true
      shedCoat(mesh, coat)
    }
    this.source.dispose()
  }
}

/** Keeps coats on those parts that draw themselves and are coloured, outlined, ghosted or moved. */
export class OwnPainter {
  readonly worn = new Map<Drawable, PartCoat>()
  /** The same coats, by the index of their node. */
  private readonly coats: (PartCoat | undefined)[]

  constructor(private readonly states: PartStates) {
    this.coats = states.table.nodes.map(() => undefined)
  }

  paint(): void {
    const { states, coats } = this
    const { nodes } = states.table
    const { ghosts, isApart } = states.motion
    const { colors, styles } = states.looks
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i] as Drawable
      const drawsItself = node.layers.mask !== 0 && node.material && node.type !== 'Sprite'
      // A coat that was needed once is kept, so that a passing pointer compiles nothing twice.
      const isWanted = drawsItself && (coats[i] || ghosts[i] || isApart || colors[i] || styles[i])
      const pass = isWanted ? (ghosts[i] ? 'ghost' : 'solid') : undefined
      if (pass !== coats[i]?.pass) {
        if (coats[i]) shedCoat(node, coats[i]!)
        coats[i] = pass && new PartCoat(states, ownSource(states, i), pass)
        if (pass) this.worn.set(node, coats[i]!)
        else this.worn.delete(node)
      }
      if (pass) wearCoat(node, coats[i]!)
    }
  }

  dispose(): void {
    for (const [node, coat] of this.worn) shedCoat(node, coat)
  }
}
