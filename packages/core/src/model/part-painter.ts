import type { Object3D } from 'three'
import { type Drawable, shedCoat, wearCoat } from '../base/material/coat-stacks.ts'
import type { SharedMesh } from './batch.ts'
import { PartCoat, type PartSource, type PartStates, SharedSource, ownSource } from './part-coat.ts'
import { type Ink, PRIMER, XrayCoat } from './xray/xray-coat.ts'

function ghostCoat(states: PartStates, source: PartSource, ink: Ink | undefined): PartCoat {
  return ink ? new XrayCoat(states, source, ink, 'face') : new PartCoat(states, source, 'ghost')
}

function wear(object: Drawable, coat: PartCoat): void {
  wearCoat(object, coat)
  if (coat instanceof XrayCoat) wearCoat(object, PRIMER)
}

function shed(object: Drawable, coat: PartCoat): void {
  shedCoat(object, coat)
  if (coat instanceof XrayCoat) shedCoat(object, PRIMER)
}

/** Keeps coats on meshes that draw many parts each. */
export class SharedPainter {
  readonly source: SharedSource
  /** What each mesh wears. */
  readonly worn = new Map<Drawable, PartCoat>()

  /**
   * @param nodes By slot.
   * @param parent Of the meshes, unless that is the model's owner.
   * @param ink Given, the ghosts are an x-ray.
   */
  constructor(
    private readonly states: PartStates,
    nodes: readonly Object3D[],
    meshes: readonly SharedMesh[],
    private readonly parent?: Object3D,
    ink?: Ink,
  ) {
    this.source = new SharedSource(states, nodes, new Map(meshes.map(({ mesh, slots }) => [mesh, slots])))
    const solid = new PartCoat(states, this.source, 'solid')
    const ghost = ghostCoat(states, this.source, ink)
    for (const { mesh, isGhost } of meshes) this.worn.set(mesh, isGhost ? ghost : solid)
  }

  paint(): void {
    this.source.write()
    if (this.parent) this.source.uniforms.$toLocal.value.setFromMatrix4(this.parent.matrix).invert()
    this.worn.forEach((coat, mesh) => {
      // Its bounds are those of the assembled parts.
      mesh.frustumCulled = !this.states.motion.isApart
      wear(mesh, coat)
    })
  }

  dispose(): void {
    for (const [mesh, coat] of this.worn) {
      mesh.frustumCulled = true
      shed(mesh, coat)
    }
    this.source.dispose()
  }
}

/** Keeps coats on those parts that draw themselves and are coloured, outlined, ghosted or moved. */
export class OwnPainter {
  readonly worn = new Map<Drawable, PartCoat>()
  /** The same coats, by the index of their node. */
  private readonly coats: (PartCoat | undefined)[]

  /** @param ink Given, the ghosts are an x-ray. */
  constructor(
    private readonly states: PartStates,
    private readonly ink?: Ink,
  ) {
    this.coats = states.table.nodes.map(() => undefined)
  }

  /** @param roots Where to look, if not at all nodes. */
  paint(roots?: readonly Object3D[]): void {
    const { table } = this.states
    if (roots) for (const root of roots) root.traverse((node) => this.dress(table.indexOf(node)))
    else for (let i = 0; i < table.nodes.length; i++) this.dress(i)
  }

  dispose(): void {
    for (const [node, coat] of this.worn) shed(node, coat)
  }

  private dress(index: number): void {
    if (index < 0) return
    const { states, coats } = this
    const { table, motion, looks } = states
    const node = table.nodes[index] as Drawable
    const before = coats[index]
    const drawsItself = node.layers.mask !== 0 && node.material && node.type !== 'Sprite'
    // A coat that was needed once is kept, so that a passing pointer compiles nothing twice.
    const isNeeded =
      before || motion.isApart || motion.ghosts[index] || looks.colors[index] || looks.styles[index]
    const pass = drawsItself && isNeeded ? (motion.ghosts[index] ? 'ghost' : 'solid') : undefined
    if (pass !== before?.pass) {
      if (before) shed(node, before)
      const source = ownSource(states, index)
      coats[index] =
        pass === 'ghost' ? ghostCoat(states, source, this.ink) : pass && new PartCoat(states, source, pass)
      if (pass) this.worn.set(node, coats[index]!)
      else this.worn.delete(node)
    }
    if (pass) wear(node, coats[index]!)
  }
}
