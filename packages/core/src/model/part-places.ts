import { Box3, Vector3 } from 'three'
import { isShown } from '../base/is-shown.ts'
import type { Place } from '../contract/layer.ts'
import { isWithin } from './batched-scene.ts'
import type { PartStates } from './part-coat.ts'
import { PartPoses } from './part-poses.ts'
import type { PartSelection } from './part-selection.ts'

export interface PartPlace extends Place {
  /** Around the part, in world coordinates. `position` is its centre. */
  box: Box3
}

/** A model, as pins, cameras and viewers know it. */
export interface PartHost {
  /** Where a part is on display just now, or several together. Undefined if the model has none of them, or has not arrived. */
  placeOfPart(part: string | readonly string[]): PartPlace | undefined
}

const moved = /* @__PURE__ */ new Box3()
const offset = /* @__PURE__ */ new Vector3()

/** Says where the parts of one table are, and whether they are in sight. */
export class PartPlaces {
  /** True for an x-ray in which nothing is isolated. Its ghosts are what there is to see. */
  showsGhosts = false
  private measured: PartPoses | undefined
  private isStale = true

  /** @param cut In the owner's frame. */
  constructor(
    private readonly states: PartStates,
    private readonly selection: PartSelection,
    private readonly cut: Box3,
  ) {}

  /** Measured only when asked for, and then once between two calls of `invalidate`. */
  get poses(): PartPoses {
    this.measured ??= new PartPoses(this.states.table)
    if (this.isStale) this.measured.update()
    this.isStale = false
    return this.measured
  }

  /** Call when the user may have moved nodes. */
  invalidate(): void {
    this.isStale = true
  }

  /** Whether the node is neither hidden nor a ghost, nor on its way to being one. */
  isSolid(index: number): boolean {
    return this.isDrawn(index) && this.states.motion.target[index * 4 + 3] === 0
  }

  /** Whether nothing but a faint ghost is seen of these nodes and their descendants. */
  isHidden(indexes: readonly number[]): boolean {
    const { own, whole, table } = this.poses
    for (const first of indexes) {
      let hasShape = false
      for (let i = first; i < table.ends[first]; i++) {
        if (own[i].isEmpty()) continue
        if (this.isInSight(i) && !isWithin(own[i], this.cut)) return false
        hasShape = true
      }
      // A node that only marks a place.
      if (!hasShape && this.isInSight(first) && !isWithin(whole[first], this.cut)) return false
    }
    return true
  }

  /** Around these nodes and their descendants as they are on display, in the owner's frame. */
  boxOf(indexes: readonly number[]): Box3 {
    const { own, whole, table } = this.poses
    const { motion } = this.states
    const box = new Box3()
    for (const first of indexes)
      for (let i = first; i < table.ends[first]; i++)
        box.union(moved.copy(own[i]).translate(motion.offsetOf(i, offset)))
    if (!box.isEmpty()) return box
    for (const i of indexes) box.union(moved.copy(whole[i]).translate(motion.offsetOf(i, offset)))
    return box
  }

  /** Gives the box of each node that is framed, as it will be when the parts have come to rest. The box is reused. */
  eachRestingBox(strays: readonly number[], visit: (box: Box3) => void): void {
    const { own, shown, table } = this.poses
    const isStray = new Set(strays)
    for (let i = 0; i < own.length; i++) {
      if (!shown[i] || isStray.has(i) || this.selection.isHidden(table.nodes[i])) continue
      visit(moved.copy(own[i]).translate(offset.fromArray(this.states.motion.target, i * 4)))
    }
  }

  placeOf(part: string | readonly string[]): PartPlace | undefined {
    const { owner, table } = this.states
    const indexes = [part].flat().flatMap((name) => table.indexesOf(name))
    if (indexes.length === 0) return undefined
    owner.updateWorldMatrix(true, false)
    const box = this.boxOf(indexes).applyMatrix4(owner.matrixWorld)
    return {
      box,
      position: box.getCenter(new Vector3()),
      isHidden: !isShown(owner) || this.isHidden(indexes),
    }
  }

  private isDrawn(index: number): boolean {
    return this.poses.shown[index] === 1 && !this.selection.isHidden(this.states.table.nodes[index])
  }

  private isInSight(index: number): boolean {
    return this.showsGhosts ? this.isDrawn(index) : this.isSolid(index)
  }
}
