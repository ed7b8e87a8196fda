import FlatQueue from 'flatqueue'
import { Box3, Vector3 } from 'three'
import { STEP_ROWS, type Steps } from '../../base/sliced-job.ts'
import { gapSquared } from '../kernels/octree.ts'
import type { CellTree } from './cell-tree.ts'
import type { Patches } from './patches.ts'

/** A site's distance from a patch's middle changes its rank by up to this share, to break the ties that a regular grid has. */
const CENTER_SHARE = 0.02

/**
 * Chooses the live sites that each patch is solved with: all that are near, and further out only one for each larger
 * and larger cell. The plain nearest ones would all lie on one string, or on one side of a gap.
 */
export class Members {
  private readonly sites: Int32Array
  private readonly counts: Uint8Array
  /** For each patch, the rank of its last member, or Infinity if it has every live site. */
  private readonly cutoffs: Float64Array
  /** For each cell, the live site that speaks for it, or −1. */
  private readonly speakers: Int32Array
  /** The number of the last choice that took each site. */
  private readonly takenIn: Int32Array
  private choice = 0
  /** Holds a site as its number, and a cell as the complement of its number. */
  private readonly queue = new FlatQueue<number>()
  private readonly box = new Box3()
  private readonly corner = new Vector3()
  private nearSquared = 0

  /** @param most How many a patch may have. */
  constructor(
    private readonly tree: CellTree,
    private readonly patches: Patches,
    private readonly most: number,
    private readonly movedSites: ReadonlySet<number>,
  ) {
    this.sites = new Int32Array(patches.count * most)
    this.counts = new Uint8Array(patches.count)
    this.cutoffs = new Float64Array(patches.count).fill(Infinity)
    this.speakers = new Int32Array(tree.blockCount * tree.fan).fill(-1)
    this.takenIn = new Int32Array(tree.leafOfSite.length)
  }

  /** In rising order. */
  of(patch: number): Int32Array {
    return this.sites.subarray(patch * this.most, patch * this.most + this.counts[patch])
  }

  /** The marks of a patch's members, joined by "or". */
  marksOf(patch: number, marks: Uint8Array): number {
    let all = 0
    for (let at = patch * this.most, end = at + this.counts[patch]; at < end; at++)
      all |= marks[this.sites[at]]
    return all
  }

  /** Call when many sites have come or gone. */
  *electAll(values: Float64Array): Steps {
    for (let cell = this.speakers.length - 1; cell >= 0; cell--) {
      this.elect(cell, values)
      if (cell % STEP_ROWS === 0) yield 0
    }
  }

  /** Call when a site has come to a leaf or gone from it. */
  electAbove(leaf: number, values: Float64Array): void {
    for (let cell = leaf; cell >= 0; cell = this.tree.parentOf(cell)) this.elect(cell, values)
  }

  /** Whether a patch would take any of these sites, which have just come. */
  wantsAny(patch: number, newcomers: readonly number[]): boolean {
    const { tree } = this
    const region = this.patches.regionOf(patch)
    this.nearSquared = this.patches.locate(patch, this.box) ** 2
    for (const site of newcomers) {
      let cell = tree.leafOfSite[site]
      if (tree.regionOf(cell) !== region) continue
      let side = tree.sideOf(cell)
      for (; cell >= 0 && this.speakers[cell] === site; cell = tree.parentOf(cell)) side = tree.sideOf(cell)
      if (this.rankOfSite(site, side) <= this.cutoffs[patch]) return true
    }
    return false
  }

  choose(patch: number, values: Float64Array): void {
    const { tree, queue, takenIn, most } = this
    const region = this.patches.regionOf(patch)
    const choice = ++this.choice
    this.nearSquared = this.patches.locate(patch, this.box) ** 2
    queue.clear()
    this.offerCells(tree.roots[region].block)
    for (const site of this.movedSites) {
      const leaf = tree.leafOfSite[site]
      if (!Number.isNaN(values[site]) && tree.regionOf(leaf) === region)
        queue.push(site, this.rankOfSite(site, tree.sideOf(leaf)))
    }

    let count = 0
    let rank = 0
    while (count < most && queue.length > 0) {
      rank = queue.peekValue()!
      const item = queue.pop()!
      if (item < 0) this.open(~item, values)
      else if (takenIn[item] !== choice) {
        takenIn[item] = choice
        this.sites[patch * most + count++] = item
      }
    }
    this.counts[patch] = count
    this.cutoffs[patch] = count < most ? Infinity : rank
    this.of(patch).sort()
  }

  /** A cell's speaker is that of its children's which is nearest to its middle. */
  private elect(cell: number, values: Float64Array): void {
    const { tree, speakers, corner } = this
    speakers[cell] = -1
    if (tree.holdings[cell * 2 + 1] === 0) return
    const isLeaf = tree.isLeaf(cell)
    const first = isLeaf ? tree.holdings[cell * 2] : tree.cells[cell * 4]
    const end = first + (isLeaf ? tree.holdings[cell * 2 + 1] : tree.fan)
    const half = tree.locate(cell, corner) / 2
    let least = Infinity
    for (let each = first; each < end; each++) {
      const site = isLeaf ? each : speakers[each]
      if (site < 0 || Number.isNaN(values[site]) || (isLeaf && tree.leafOfSite[site] !== cell)) continue
      const squared = distanceSquared(
        tree.spots.positions,
        site,
        corner.x + half,
        corner.y + half,
        corner.z + half,
      )
      if (squared >= least) continue
      least = squared
      speakers[cell] = site
    }
  }

  private open(cell: number, values: Float64Array): void {
    const { tree, queue } = this
    const side = tree.sideOf(cell)
    if (!tree.isLeaf(cell)) {
      queue.push(this.speakers[cell], this.rankOfSite(this.speakers[cell], side))
      return this.offerCells(tree.blockIn(cell))
    }
    for (let site = tree.holdings[cell * 2], end = site + tree.holdings[cell * 2 + 1]; site < end; site++)
      if (!Number.isNaN(values[site])) queue.push(site, this.rankOfSite(site, side))
  }

  private offerCells(block: number): void {
    const { tree, corner } = this
    for (let cell = block * tree.fan; cell < (block + 1) * tree.fan; cell++) {
      if (this.speakers[cell] < 0) continue
      const side = tree.locate(cell, corner)
      this.queue.push(~cell, this.rank(this.gapSquared(corner.x, corner.y, corner.z, side), side))
    }
  }

  /** @param side Of the cell that the site speaks for. */
  private rankOfSite(site: number, side: number): number {
    const { positions } = this.tree.spots
    const { min, max } = this.box
    const fromMiddle = distanceSquared(
      positions,
      site,
      (min.x + max.x) / 2,
      (min.y + max.y) / 2,
      (min.z + max.z) / 2,
    )
    const gap = this.gapSquared(positions[site * 3], positions[site * 3 + 1], positions[site * 3 + 2], 0)
    return (
      this.rank(gap, side) * (1 + (CENTER_SHARE * fromMiddle) / (fromMiddle + min.distanceToSquared(max)))
    )
  }

  /** From the patch to the cube with this least corner. */
  private gapSquared(x: number, y: number, z: number, side: number): number {
    const { min, max } = this.box
    return (
      gapSquared(x + side - min.x, max.x - min.x + side) +
      gapSquared(y + side - min.y, max.y - min.y + side) +
      gapSquared(z + side - min.z, max.z - min.z + side)
    )
  }

  /** The lowest comes first: (distance^1.5 / side)⁴. Nothing in a cell ranks before the cell does. */
  private rank(gap: number, side: number): number {
    const distance = gap + this.nearSquared
    const size = Math.min(Math.max(side * side, this.nearSquared), distance)
    return (distance * distance * distance) / (size * size)
  }
}

function distanceSquared(positions: Float64Array, site: number, x: number, y: number, z: number): number {
  return (
    (positions[site * 3] - x) ** 2 + (positions[site * 3 + 1] - y) ** 2 + (positions[site * 3 + 2] - z) ** 2
  )
}
