import { Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import type { Steps } from '../../base/sliced-job.ts'
import { BRANCH } from '../kernels/list-builder.ts'
import type { CellTree } from './cell-tree.ts'

/** The dense grid reaches this share of the sensors' extent beyond them, which is about as far as the field shows. */
const MARGIN = 0.12
/** Texels kept free for the lists that sites move into. */
const SPARE_TEXELS = 8192

/**
 * The trees as the shader walks them: all cells, the lists, a root for each region, and a dense grid of the cells of one
 * depth around the sensors of region 0, which saves most pixels that many steps.
 */
export class CellTable {
  readonly table: WordTexture
  readonly uniforms: Record<string, unknown>
  private readonly first = new Vector3()
  private readonly counts = new Vector3()
  private readonly depth: number
  private readonly rootStart: number

  constructor(
    private readonly tree: CellTree,
    mayMove: boolean,
  ) {
    const sites = tree.spots.regionStarts[1]
    const budget = Math.min(sites * 64, 40_000 + sites * 3, 300_000)
    let depth = 1
    while (sites > 0 && depth < 12 && this.frame(depth + 1) <= budget) depth++
    this.depth = depth
    const listStart = tree.blockCount * tree.fan
    this.rootStart = listStart + tree.listTexels + (mayMove ? SPARE_TEXELS : 0)
    const gridStart = this.rootStart + tree.roots.length
    this.table = new WordTexture(gridStart + (sites > 0 ? this.frame(depth) : 0))
    this.uniforms = {
      $cells: this.table,
      $cellStarts: [listStart, this.rootStart, gridStart],
      $gridFirst: this.first.toArray(),
      $gridCounts: this.counts.toArray(),
      $gridAcross: 2 ** depth,
    }
  }

  /** Afterwards the tree reads its cells and lists from the table, so that they are kept once. */
  *write(): Steps {
    const { tree, first, counts } = this
    const { words } = this.table
    const listStart = tree.blockCount * tree.fan * 4
    words.set(tree.cells.subarray(0, listStart))
    tree.cells = words.subarray(0, listStart)
    yield 0
    words.set(tree.lists.subarray(0, tree.listTexels * 4), listStart)
    tree.lists = words.subarray(listStart, this.rootStart * 4)
    tree.roots.forEach(({ block }, region) =>
      words.set([block * tree.fan, BRANCH], (this.rootStart + region) * 4),
    )

    const { center, side } = tree.roots[0]
    const point = new Vector3()
    for (let row = 0; row < counts.y * counts.z; row++) {
      for (let x = 0; x < counts.x; x++) {
        point
          .set(x, Math.floor(row / counts.z), row % counts.z)
          .add(first)
          .addScalar(0.5)
        point
          .multiplyScalar(side / 2 ** this.depth)
          .subScalar(side / 2)
          .add(center)
        if (tree.isFlat) point.y = 0
        this.copyToGrid(tree.leafAt(point, 0, this.depth), row * counts.x + x)
      }
      yield 0
    }
  }

  /** Copies a leaf's list to the spare texels, with one more. Returns whether there was room. */
  lengthenList(leaf: number): boolean {
    const { tree, first, counts } = this
    const { cells, lists } = tree
    const [start, texels, , depth] = cells.subarray(leaf * 4, leaf * 4 + 4)
    if ((tree.listTexels + texels + 1) * 4 > lists.length) return false
    lists.copyWithin(tree.listTexels * 4, start * 4, (start + texels) * 4)
    cells.set([tree.listTexels, texels + 1], leaf * 4)
    tree.listTexels += texels + 1
    if (tree.regionOf(leaf) > 0 || depth > this.depth) return true

    const min = new Vector3()
    const half = tree.locate(leaf, min) / 2
    const span = 2 ** (this.depth - depth)
    this.toCell(min.addScalar(half), depth).multiplyScalar(span).sub(first)
    if (tree.isFlat) min.y = 0
    const max = min.clone().addScalar(span).min(counts)
    min.max(new Vector3())
    for (let y = min.y; y < max.y; y++) {
      for (let z = min.z; z < max.z; z++) {
        for (let x = min.x; x < max.x; x++) this.copyToGrid(leaf, (y * counts.z + z) * counts.x + x)
      }
    }
    return true
  }

  private copyToGrid(cell: number, place: number): void {
    const { words } = this.table
    const at = (this.rootStart + this.tree.roots.length + place) * 4
    for (let word = 0; word < 4; word++) words[at + word] = words[cell * 4 + word]
  }

  /** Turns a point of region 0 into the place of its cell among all of a depth. */
  private toCell(point: Vector3, depth: number): Vector3 {
    const { center, side } = this.tree.roots[0]
    return point
      .sub(center)
      .divideScalar(side)
      .addScalar(0.5)
      .multiplyScalar(2 ** depth)
      .floor()
  }

  /** Lays the grid out at a depth, and returns how many cells it has. */
  private frame(depth: number): number {
    const { bounds } = this.tree.roots[0]
    const { min, max } = bounds.clone().expandByScalar(Math.max(...bounds.getSize(new Vector3())) * MARGIN)
    this.first.copy(this.toCell(min, depth))
    this.counts.copy(this.toCell(max, depth)).sub(this.first).addScalar(1)
    if (this.tree.isFlat) [this.first.y, this.counts.y] = [0, 1]
    return this.counts.x * this.counts.y * this.counts.z
  }
}
