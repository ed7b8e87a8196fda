import type { Steps } from '../../base/sliced-job.ts'
import type { Layout } from '../kernels/kernel.ts'
import { Spots } from '../kernels/spots.ts'
import { CellTree } from './cell-tree.ts'
import { type Detail, detailsFor } from './detail.ts'
import { Lattice } from './lattice.ts'
import { PatchNodes } from './patch-nodes.ts'
import { Patches } from './patches.ts'
import { TreeBuilder } from './tree-builder.ts'

/** A site's blur, as a share of the reach of tips around it. With less, float32 could not sum the tips of near-duplicates. */
const BLUR_SHARE = 2e-4

/** Many zones or tight clusters need many cells. Past this many, and so many more for each site, the detail is lowered. */
const MAX_CELLS = { least: 60_000, perSite: 12 }

function* growTree(spots: Spots, isFine: boolean): Steps<CellTree> {
  for (const details = detailsFor(spots.count, spots.layout.space.isFlat); ;) {
    const tree = new CellTree(spots, details.shift()!)
    const maxCells = details.length > 0 ? MAX_CELLS.least + spots.count * MAX_CELLS.perSite : Infinity
    if (yield* new TreeBuilder(tree, isFine, maxCells).grow()) return tree
  }
}

/** All of a kriged field that depends only on where the sensors stand. */
export class KrigingIndex {
  readonly siteCount: number
  readonly blurs: Float32Array
  /** Those that have moved since it was built. They are in no cell's holdings. */
  readonly movedSites = new Set<number>()

  private constructor(
    readonly spots: Spots,
    readonly detail: Detail,
    readonly tree: CellTree,
    readonly lattice: Lattice,
    readonly patches: Patches,
    readonly patchNodes: PatchNodes,
  ) {
    this.siteCount = spots.count
    this.blurs = new Float32Array(this.siteCount)
    for (let site = 0; site < spots.count; site++) this.blur(site)
  }

  /** @param isFine Has cells that are small enough to carry the uncertainty too. */
  static *build(layout: Layout, isFine: boolean): Steps<KrigingIndex> {
    const spots = new Spots(layout)
    yield* spots.find()
    const tree = yield* growTree(spots, isFine)
    const { detail } = tree
    const lattice = new Lattice(tree)
    yield* lattice.weave()
    const patches = new Patches(tree, detail)
    yield* patches.divide()
    const patchNodes = new PatchNodes(tree, lattice, patches)
    yield* patchNodes.list()
    return new KrigingIndex(spots, detail, tree, lattice, patches, patchNodes)
  }

  patchOf(site: number): number {
    return this.patches.ofLeaf[this.tree.leafOfSite[site]]
  }

  blur(site: number): void {
    this.blurs[site] = this.tree.reachOf(this.tree.leafOfSite[site]) * BLUR_SHARE
  }
}
