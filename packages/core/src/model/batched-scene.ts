import {
  Box3,
  type BufferGeometry,
  type Material,
  Matrix4,
  type Mesh,
  Object3D,
  type Intersection,
  type Raycaster,
} from 'three'
import { baseMaterial } from '../base/material/coat-stacks.ts'
import { BatchPicker, type OffsetOf } from './batch-picker.ts'
import { ABSENT, Batch, GHOSTED, PAINTED } from './batch.ts'
import { BATCHED, setConcealed } from './conceal.ts'
import { LooseNodes } from './loose-nodes.ts'
import type { MergedParts } from './merge-parts.ts'
import { PartTable } from './part-table.ts'

/** A node as it was when loaded, and what has become of it. */
interface Watch {
  node: Object3D
  parent: Object3D | null
  above: Watch | undefined
  childCount: number
  /** What its batch draws for it; undefined if it draws itself. */
  material: Material | undefined
  geometry: BufferGeometry | undefined
  shown: boolean
  /** It or an ancestor has left its place. */
  moved: boolean
}

const POSE_SIZE = 10
const placed = /* @__PURE__ */ new Box3()

export interface PartChoice {
  isPainted(node: Object3D): boolean
  isHidden(node: Object3D): boolean
  isGhost(node: Object3D): boolean
}

/**
 * Draws a scene's static parts in batches while every node stays in the tree. A node that is made invisible
 * leaves the picture; one that is moved, animated or given another material goes back to drawing itself.
 */
export class BatchedScene {
  readonly batches: Batch[]
  /** By slot: the nodes as they were loaded. */
  readonly nodes: readonly Object3D[]
  readonly loose: LooseNodes
  private readonly picker: BatchPicker
  private readonly watches: Watch[] = []
  private readonly poses: Float64Array
  private readonly lastWorld = new Matrix4().makeScale(0, 0, 0)
  private readonly childCount: number
  /** The cut and the scene's matrix, as the batches were last arranged for. */
  private readonly arranged = { cut: new Box3(), matrix: new Matrix4() }

  /**
   * @param cut A box in the frame of the scene's parent, whose pixels are discarded. Parts wholly inside need no drawing.
   * @param onLeave Called just before a frame in which a part starts to draw itself.
   */
  constructor(
    readonly scene: Object3D,
    plan: MergedParts[],
    private readonly choice: PartChoice,
    private readonly cut: Readonly<Box3>,
    private readonly onLeave: () => void,
  ) {
    const { nodes, parents } = new PartTable(scene.children)
    this.nodes = nodes
    this.poses = new Float64Array(nodes.length * POSE_SIZE)
    nodes.forEach((node, i) => {
      const { parent, children, position, quaternion, scale } = node
      const above = this.watches[parents[i]]
      this.watches.push({
        node,
        parent,
        above,
        childCount: children.length,
        material: undefined,
        geometry: undefined,
        shown: true,
        moved: false,
      })
      position.toArray(this.poses, i * POSE_SIZE)
      quaternion.toArray(this.poses, i * POSE_SIZE + 3)
      scale.toArray(this.poses, i * POSE_SIZE + 7)
    })
    this.batches = plan.map((merged) => {
      const material = (nodes[merged.members[0].node] as Mesh).material as Material
      for (const { node } of merged.members) {
        this.watches[node].material = material
        this.watches[node].geometry = (nodes[node] as Mesh).geometry
        setConcealed(nodes[node], BATCHED, true)
      }
      return new Batch(merged, material)
    })
    for (const { meshes } of this.batches) for (const { mesh } of meshes) scene.add(mesh)
    this.childCount = scene.children.length
    this.loose = new LooseNodes(scene)
    this.picker = new BatchPicker(scene, plan, nodes, this.loose)
    // The renderer calls this last of all, so a change made anywhere in a frame shows in that frame.
    scene.updateMatrixWorld = () => this.prepareFrame()
  }

  pick(raycaster: Raycaster, hits: Intersection[], offsetOf?: OffsetOf): void {
    this.picker.pick(raycaster, hits, offsetOf)
  }

  /** Call when the choice of painted, ghosted or hidden parts has changed. */
  arrange(): void {
    const { cut, matrix } = this.arranged
    cut.copy(this.cut)
    matrix.copy(this.scene.matrix)
    for (const batch of this.batches) {
      batch.arrange(({ node: index, box }) => {
        const { node, material, shown } = this.watches[index]
        if (!material || !shown || this.choice.isHidden(node)) return ABSENT
        if (!cut.isEmpty() && isWithin(placed.copy(box).applyMatrix4(matrix), cut)) return ABSENT
        return (this.choice.isPainted(node) ? PAINTED : 0) | (this.choice.isGhost(node) ? GHOSTED : 0)
      })
    }
  }

  /** Comparing poses is far cheaper than three's recomputing of every matrix, which is left to what moves. */
  private prepareFrame(): void {
    const { scene, watches } = this
    scene.updateWorldMatrix(false, false, true)
    const allMoved = !scene.matrixWorld.equals(this.lastWorld) || scene.children.length !== this.childCount
    this.lastWorld.copy(scene.matrixWorld)
    if (allMoved) Object3D.prototype.updateMatrixWorld.call(scene, true)

    const { cut, matrix } = this.arranged
    let changed = !cut.equals(this.cut) || !(cut.isEmpty() || matrix.equals(scene.matrix))
    for (let i = 0; i < watches.length; i++) {
      const watch = watches[i]
      const { node, above } = watch
      const shown = node.visible && (!above || above.shown)
      if (shown !== watch.shown) changed = true
      watch.shown = shown
      if (!above?.moved) {
        watch.moved ||=
          node.parent !== watch.parent || !node.matrixAutoUpdate || this.leftPose(node, i * POSE_SIZE)
        if (!allMoved && (watch.moved || node.children.length !== watch.childCount))
          node.updateMatrixWorld(true)
      } else watch.moved = true
      if (watch.material && (watch.moved || restyled(node as Mesh, watch))) {
        watch.material = watch.geometry = undefined
        setConcealed(node, BATCHED, false)
        changed = true
      }
    }
    if (!changed) return
    this.loose.invalidate()
    this.arrange()
    this.onLeave()
  }

  private leftPose({ position: p, quaternion: q, scale: s }: Object3D, at: number): boolean {
    const pose = this.poses
    if (p.x !== pose[at] || p.y !== pose[at + 1] || p.z !== pose[at + 2]) return true
    if (q.x !== pose[at + 3] || q.y !== pose[at + 4] || q.z !== pose[at + 5] || q.w !== pose[at + 6])
      return true
    return s.x !== pose[at + 7] || s.y !== pose[at + 8] || s.z !== pose[at + 9]
  }
}

/** A face that lies in the cut's own plane is not discarded, so touching is not enough. */
export function isWithin({ min, max }: Box3, cut: Box3): boolean {
  return (
    min.x > cut.min.x &&
    min.y > cut.min.y &&
    min.z > cut.min.z &&
    max.x < cut.max.x &&
    max.y < cut.max.y &&
    max.z < cut.max.z
  )
}

function restyled(mesh: Mesh, { material, geometry }: Watch): boolean {
  if (mesh.geometry !== geometry || mesh.layers.mask !== 0) return true
  return mesh.material !== material && baseMaterial(mesh.material as Material) !== material
}
