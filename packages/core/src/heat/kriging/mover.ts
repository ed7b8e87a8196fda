import { Vector3 } from 'three'
import { reachedOctants } from '../kernels/octree.ts'
import type { CellTable } from './cell-table.ts'
import type { KrigingIndex } from './kriging-index.ts'

/** Cells are not split for a site that moves in, so after this many sites, or at this length of a list, a new index is due. */
const MAX_MOVED = 256
const MAX_LIST_TEXELS = 12

/** Moves sites within the cells that there are, by taking each off the lists of its old place and putting it on the new. */
export class Mover {
  private readonly from = new Vector3()

  constructor(
    private readonly index: KrigingIndex,
    private readonly table: CellTable,
  ) {}

  /**
   * Returns the leaves whose lists the site has left, or nothing if it cannot be moved. The lists may then be incomplete.
   * @param point In field coordinates, and in the site's own region.
   */
  move(site: number, point: Vector3): number[] | undefined {
    const { tree, spots, movedSites } = this.index
    const region = tree.regionOf(tree.leafOfSite[site])
    const { block, bounds } = tree.roots[region]
    if (!bounds.containsPoint(point) || movedSites.add(site).size > MAX_MOVED) return undefined
    const leaf = tree.leafAt(point, region)
    const isThere = (entry: number): boolean =>
      entry > 0 && this.from.fromArray(spots.positions, entry * 3 - 3).equals(point)
    if (this.listOf(leaf).some(isThere)) return undefined

    const left = this.leavesReached(block, this.from.fromArray(spots.positions, site * 3))
    for (const list of left.map((each) => this.listOf(each)))
      if (list.includes(site + 1)) list[list.indexOf(site + 1)] = 0
    if (!this.leavesReached(block, point).every((each) => this.enlist(each, site))) return undefined
    point.toArray(spots.positions, site * 3)
    tree.leafOfSite[site] = leaf
    this.index.blur(site)
    this.table.table.needsUpdate = true
    return left
  }

  private listOf(leaf: number): Uint32Array {
    const { cells, lists } = this.index.tree
    return lists.subarray(cells[leaf * 4] * 4, (cells[leaf * 4] + cells[leaf * 4 + 1]) * 4)
  }

  private enlist(leaf: number, site: number): boolean {
    const list = this.listOf(leaf)
    if (!list.includes(0) && (list.length >= MAX_LIST_TEXELS * 4 || !this.table.lengthenList(leaf)))
      return false
    const roomy = this.listOf(leaf)
    roomy[roomy.indexOf(0)] = site + 1
    return true
  }

  private leavesReached(block: number, point: Vector3, found: number[] = []): number[] {
    const { tree } = this.index
    const [x, y, z, half] = tree.places.subarray(block * 4, block * 4 + 4)
    const reached = reachedOctants(
      point.x - x - half,
      point.y - y - half,
      point.z - z - half,
      half,
      tree.reachOf(block * tree.fan),
    )
    for (let octant = 0; octant < tree.fan; octant++) {
      const cell = block * tree.fan + octant
      if (!(reached & (1 << octant))) continue
      if (tree.isLeaf(cell)) found.push(cell)
      else this.leavesReached(tree.blockIn(cell), point, found)
    }
    return found
  }
}
