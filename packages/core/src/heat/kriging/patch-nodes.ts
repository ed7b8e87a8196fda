import type { Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import type { Steps } from '../../base/sliced-job.ts'
import type { CellTree } from './cell-tree.ts'
import { type Lattice, placeOf } from './lattice.ts'
import type { Patches } from './patches.ts'

const STEP_PATCHES = 256

/** The node's value is this patch's to give. */
const OWN = 0
/** A patch before this one has given it. */
export const GIVEN = 1
export const HANGING = 2
/** Added for a corner of the patch's largest cells, which lies between no two of its other nodes. */
export const TOP = 4
export const KIND_BITS = 3

/** The nodes of each patch, from coarse to fine. */
export class PatchNodes {
  /** An index into the lattice's `nodes`, above the node's kind. */
  entries = new Int32Array(64)
  /** Where each patch's begin, and after the last, where they end. */
  readonly starts: Int32Array
  private count = 0
  /** For each patch in turn, the patches that give it nodes. */
  private readonly givers: number[] = []
  private readonly giverStarts: Int32Array
  /** While listing: the first and the last patch that had each node. */
  private firstPatch = new Int32Array()
  private lastPatch = new Int32Array()
  private isHanging = new Uint8Array()

  constructor(
    private readonly tree: CellTree,
    private readonly lattice: Lattice,
    private readonly patches: Patches,
  ) {
    this.starts = new Int32Array(patches.count + 1)
    this.giverStarts = new Int32Array(patches.count + 1)
  }

  *list(): Steps {
    const { lattice, patches, tree } = this
    this.firstPatch = new Int32Array(lattice.nodeCount)
    this.lastPatch = new Int32Array(lattice.nodeCount).fill(-1)
    this.isHanging = new Uint8Array(lattice.nodeCount)
    for (let at = 0; at < lattice.hangingCount * 3; at += 3) this.isHanging[lattice.hanging[at]] = 1
    for (let patch = 0; patch < patches.count; patch++) {
      const [first, end] = patches.cellsOf(patch)
      for (let cell = first; cell < end; cell++) {
        for (let corner = 0; corner < tree.fan; corner++)
          this.add(patch, lattice.cornerOf(cell) + placeOf(corner), TOP)
      }
      this.addBlocks(patch, first, end)
      this.starts[patch + 1] = this.count
      this.giverStarts[patch + 1] = this.givers.length
      if (patch % STEP_PATCHES === 0) yield 0
    }
    this.firstPatch = this.lastPatch = new Int32Array()
    this.isHanging = new Uint8Array()
  }

  /**
   * Whether any node that a patch is given has changed.
   * @param isFilled 1 for each patch that may have changed one.
   */
  isGivenAny(patch: number, isFilled: Uint8Array, changed: Uint8Array): boolean {
    const { entries, givers, giverStarts } = this
    let mayBe = 0
    for (let at = giverStarts[patch]; at < giverStarts[patch + 1]; at++) mayBe |= isFilled[givers[at]]
    for (let at = this.starts[patch]; mayBe && at < this.starts[patch + 1]; at++)
      if (entries[at] & GIVEN && changed[this.lattice.nodes[entries[at] >> KIND_BITS]]) return true
    return false
  }

  /** Where the node with this index into the lattice's `nodes` is. */
  locate(index: number, target: Vector3): Vector3 {
    const { places } = this.tree
    const block = (index / this.lattice.perBlock) | 0
    const place = index - block * this.lattice.perBlock
    const side = places[block * 4 + 3]
    return target.set(
      places[block * 4] + (place % 3) * side,
      places[block * 4 + 1] + ((place / 9) | 0) * side,
      places[block * 4 + 2] + (((place / 3) | 0) % 3) * side,
    )
  }

  private addBlocks(patch: number, first: number, end: number): void {
    const { tree, lattice } = this
    for (let cell = first; cell < end; cell++) {
      if (tree.isLeaf(cell)) continue
      const block = tree.blockIn(cell)
      for (const { place } of lattice.newNodes) this.add(patch, block * lattice.perBlock + place, 0)
      this.addBlocks(patch, block * tree.fan, (block + 1) * tree.fan)
    }
  }

  private add(patch: number, index: number, top: number): void {
    const node = this.lattice.nodes[index]
    const last = this.lastPatch[node]
    if (last === patch) return
    this.lastPatch[node] = patch
    if (last < 0) this.firstPatch[node] = patch
    else if (!this.givers.includes(this.firstPatch[node], this.giverStarts[patch]))
      this.givers.push(this.firstPatch[node])
    this.entries = withRoom(this.entries, this.count + 1)
    this.entries[this.count++] =
      (index << KIND_BITS) | top | (this.isHanging[node] ? HANGING : last < 0 ? OWN : GIVEN)
  }
}
