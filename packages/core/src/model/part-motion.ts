import type { Vector3 } from 'three'
import { sameNumbers } from '../base/options.ts'
import { EasedValues } from '../live/eased-values.ts'

/** How far each node of a table is from its assembled place and how much of a ghost it is, on the way to what was last asked for. */
export class PartMotion {
  /** 1 for each node that is a ghost, or is on its way to or from one. The same array until that changes. */
  ghosts: Uint8Array
  hasGhosts = false
  /** Whether any node is away from its place, or is about to be. */
  isApart = false
  /** Rises with every change. */
  version = 0
  private readonly eased = new EasedValues()
  private isNew = true

  constructor(readonly count: number) {
    this.ghosts = new Uint8Array(count)
    this.eased.jumpTo(new Float64Array(count * 4))
  }

  /** Four numbers for each node: its offset in the model's frame, and from 0 for solid to 1 for a ghost. */
  get shown(): Float64Array {
    return this.eased.shown
  }

  /** The same, once the move is over. */
  get target(): Float64Array {
    return this.eased.target
  }

  get isEasing(): boolean {
    return this.eased.isEasing
  }

  offsetOf(index: number, target: Vector3): Vector3 {
    return index < 0 ? target.setScalar(0) : target.fromArray(this.eased.shown, index * 4)
  }

  /**
   * Returns whether anything is to change. Before the first frame it changes at once.
   * @param offsets x, y, z of each node, which are multiplied by `scale`.
   * @param solid 1 for each node that stays solid. Left out, all do.
   */
  aim(offsets: Float64Array | undefined, scale: number, solid: Uint8Array | undefined): boolean {
    if (!offsets && !solid && !this.isApart && !this.hasGhosts) return false
    const target = new Float64Array(this.count * 4)
    for (let i = 0; i < this.count; i++) {
      for (let axis = 0; offsets && axis < 3; axis++) target[i * 4 + axis] = offsets[i * 3 + axis] * scale
      if (solid) target[i * 4 + 3] = 1 - solid[i]
    }
    if (sameNumbers(target, this.target)) return false
    if (this.isNew) this.eased.jumpTo(target)
    else this.eased.easeTo(target, this.shown)
    this.review()
    return true
  }

  /** @param duration Seconds; 0 completes the move. */
  advance(time: number, duration: number): void {
    this.isNew = false
    if (!this.isEasing) return
    this.eased.advance(time, duration)
    if (this.isEasing) this.version++
    else this.review()
  }

  private review(): void {
    const { shown, target } = this
    const ghosts = new Uint8Array(this.count)
    let isApart = false
    for (let at = 0; at < shown.length; at++) {
      if (shown[at] === 0 && target[at] === 0) continue
      if ((at & 3) === 3) ghosts[at >> 2] = 1
      else isApart = true
    }
    if (!sameNumbers(ghosts, this.ghosts)) this.ghosts = ghosts
    this.hasGhosts = ghosts.includes(1)
    this.isApart = isApart
    this.version++
  }
}
