import { Box3, Vector3 } from 'three'
import type { Steps } from '../../base/sliced-job.ts'
import type { CellTree } from './cell-tree.ts'
import type { Detail } from './detail.ts'

const STEP_PATCHES = 256

/**
 * Neighbouring leaves that share one solve. A patch is a cell, or a half or a quarter of one. The smallest come first,
 * since they know their walls best.
 */
export class Patches {
  count = 0
  ofLeaf = new Int32Array()
  /** For each patch: its box's least and greatest corner, and how far tips reach in its smallest leaf. */
  private readonly shapes: number[] = []
  /** For each patch: its first cell, and the one after its last. */
  private readonly cells: number[] = []

  constructor(
    private readonly tree: CellTree,
    private readonly detail: Detail,
  ) {}

  *divide(): Steps {
    const { tree, detail } = this
    const { fan } = tree
    const leavesIn = new Int32Array(tree.blockCount * fan)
    for (let cell = leavesIn.length - 1; cell >= 0; cell--) {
      const parent = tree.parentOf(cell)
      leavesIn[cell] ||= 1
      if (parent >= 0) leavesIn[parent] += leavesIn[cell]
    }
    this.ofLeaf = new Int32Array(leavesIn.length)

    const bySize: number[][] = []
    let found = 0
    for (const { block } of tree.roots) {
      const waiting = block < 0 ? [] : [[block * fan, fan]]
      while (waiting.length > 0) {
        const [first, cells] = waiting.pop()!
        let [sites, leaves] = [0, 0]
        for (let cell = first; cell < first + cells; cell++) {
          sites += tree.holdings[cell * 2 + 1]
          leaves += leavesIn[cell]
        }
        const isWholeRegion = first === block * fan && cells === fan && sites <= detail.members
        if (isWholeRegion || leaves === 1 || (sites <= detail.patchSites && leaves <= detail.patchLeaves)) {
          const halvings = tree.cells[first * 4 + 3] * 4 - Math.log2(cells)
          ;(bySize[halvings] ??= []).push(first, cells)
          if (++found % STEP_PATCHES === 0) yield 0
        } else if (cells === 1) waiting.push([tree.blockIn(first) * fan, fan])
        else waiting.push([first + cells / 2, cells / 2], [first, cells / 2])
      }
    }
    for (const runs of bySize.filter(Boolean).reverse()) {
      for (let at = 0; at < runs.length; at += 2) {
        this.add(runs[at], runs[at + 1])
        if (this.count % STEP_PATCHES === 0) yield 0
      }
    }
  }

  regionOf(patch: number): number {
    return this.tree.regionOf(this.cells[patch * 2])
  }

  cellsOf(patch: number): [first: number, end: number] {
    return [this.cells[patch * 2], this.cells[patch * 2 + 1]]
  }

  /** Writes a patch's box, and returns the length below which its sensors count as neighbours. */
  locate(patch: number, box: Box3): number {
    box.min.fromArray(this.shapes, patch * 7)
    box.max.fromArray(this.shapes, patch * 7 + 3)
    return this.shapes[patch * 7 + 6]
  }

  private add(first: number, cells: number): void {
    const [min, max] = [new Vector3(), new Vector3()]
    this.tree.locate(first, min)
    const side = this.tree.locate(first + cells - 1, max)
    max.addScalar(side)
    if (this.tree.isFlat) max.y = 0
    this.shapes.push(min.x, min.y, min.z, max.x, max.y, max.z, this.addLeaves(first, cells))
    this.cells.push(first, first + cells)
    this.count++
  }

  /** Returns the least reach among them. */
  private addLeaves(first: number, cells: number): number {
    const { tree } = this
    let least = Infinity
    for (let cell = first; cell < first + cells; cell++) {
      if (tree.isLeaf(cell)) {
        this.ofLeaf[cell] = this.count
        least = Math.min(least, tree.reachOf(cell))
      } else least = Math.min(least, this.addLeaves(tree.blockIn(cell) * tree.fan, tree.fan))
    }
    return least
  }
}
