import { Box3, Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { STEP_ROWS, type Steps } from '../../base/sliced-job.ts'
import { MAX_DEPTH, reachedOctants } from '../kernels/octree.ts'
import { type CellTree, type Root, octantOf } from './cell-tree.ts'
import { EXACT_SITES } from './detail.ts'

/** A root's side, in sides of its sensors' box. Beyond it, kriging changes with direction only. */
const ROOT_SIDES = { divided: 4, exact: 8 }
/** Off the middle, and unevenly, so that no point of a regular grid lies on a cell's wall or ties with its mirror image. */
const ROOT_SHIFT = /* @__PURE__ */ new Vector3(-0.0137, 0.0091, 0.0071)
/** With this reach, every tip covers the whole root. */
const EXACT_REACH = 3
/** For uncertainty, cells near a sensor are this many to the usual gap between sensors. */
const CELLS_PER_GAP = 2
/** A list is longer only where sensors stand closer than float32 can tell. */
const MAX_LIST = 256
/** Marks the entries of the sites that stand in a cell, among those that reach it. */
const INSIDE = 1 << 30

/** Grows a `CellTree` from the roots down, handing each cell the sites that reach it. */
export class TreeBuilder {
  /** The entries of the cells that wait, and the octants that each entry of the cell at hand reaches. */
  private stack = new Int32Array()
  private reached = new Int32Array()
  /** The sites in the order of their leaves. */
  private readonly order: Int32Array
  private ordered = 0

  /** @param isFine Also divides the space around sensors that stand alone. */
  constructor(
    private readonly tree: CellTree,
    private readonly isFine: boolean,
    private readonly maxCells: number,
  ) {
    this.order = new Int32Array(tree.spots.count)
    tree.leafOfSite = new Int32Array(tree.spots.count)
  }

  /** Builds the trees, and numbers the sites so that each cell's are consecutive. It gives up, and returns false, at too many cells. */
  *grow(): Steps<boolean> {
    const { tree } = this
    for (let region = 0; region < tree.spots.regionStarts.length - 1; region++) {
      yield* this.growRegion(region)
      if (this.isOverBudget) return false
    }
    const renumbered = yield* tree.spots.renumber(this.order)
    const { lists, listTexels } = tree
    for (let start = 0; start < listTexels * 4; start += STEP_ROWS) {
      for (let at = start, end = Math.min(listTexels * 4, start + STEP_ROWS); at < end; at++)
        if (lists[at] > 0) lists[at] = renumbered[lists[at] - 1] + 1
      yield 0
    }
    return true
  }

  private get isOverBudget(): boolean {
    return this.tree.blockCount * this.tree.fan > this.maxCells
  }

  private *growRegion(region: number): Steps {
    const { tree } = this
    const { regionStarts } = tree.spots
    const count = regionStarts[region + 1] - regionStarts[region]
    const isExact = count <= EXACT_SITES && !this.isFine
    const root = this.plantRoot(region, isExact)
    tree.roots.push(root)
    if (count === 0) return
    const extent = root.side / ROOT_SIDES.divided
    const fineSide = this.isFine ? extent / count ** (1 / (tree.isFlat ? 2 : 3)) / CELLS_PER_GAP : Infinity

    this.stack = withRoom(this.stack, count)
    for (let i = 0; i < count; i++) this.stack[i] = (regionStarts[region] + i) | INSIDE
    const corner = root.center.clone().subScalar(root.side / 2)
    if (tree.isFlat) corner.y = 0
    const waiting: number[] = []
    yield* this.split(tree.addBlock(-1, region, corner, root.side), 0, count, waiting)
    for (let work = 0; waiting.length > 0;) {
      const end = waiting.pop()!
      const start = waiting.pop()!
      const cell = waiting.pop()!
      const side = tree.locate(cell, corner)
      const isCrowded = end - start > (side > fineSide ? 0 : tree.detail.crowd)
      if (isExact || !isCrowded || tree.cells[cell * 4 + 3] === MAX_DEPTH) this.addLeaf(cell, start, end)
      else if (end - start > STEP_ROWS)
        yield* this.split(tree.addBlock(cell, region, corner, side), start, end, waiting)
      else this.splitNow(tree.addBlock(cell, region, corner, side), start, end, waiting)
      if ((work += end - start + 8) < STEP_ROWS) continue
      if (this.isOverBudget) return
      work = 0
      yield 0
    }
    // Children come after their parents, so each is summed by the time that its parent is.
    const { holdings, fan } = tree
    for (let block = tree.blockCount - 1; block > root.block; block--) {
      const cell = tree.owners[block * 2]
      holdings[cell * 2] = holdings[block * fan * 2]
      for (let octant = 0; octant < fan; octant++)
        holdings[cell * 2 + 1] += holdings[(block * fan + octant) * 2 + 1]
    }
  }

  private plantRoot(region: number, isExact: boolean): Root {
    const { tree } = this
    const { positions, regionStarts } = tree.spots
    const [bounds, point] = [new Box3(), new Vector3()]
    for (let site = regionStarts[region]; site < regionStarts[region + 1]; site++)
      bounds.expandByPoint(point.fromArray(positions, site * 3))
    const side = (Math.max(...bounds.getSize(point)) || 1) * ROOT_SIDES[isExact ? 'exact' : 'divided']
    const center = bounds.getCenter(new Vector3()).addScaledVector(ROOT_SHIFT, side)
    if (tree.isFlat) center.y = 0
    const reach = isExact ? EXACT_REACH : tree.detail.reach
    return { block: bounds.isEmpty() ? -1 : tree.blockCount, center, side, bounds, reach }
  }

  /** As `splitNow`, in steps. */
  private *split(block: number, start: number, end: number, waiting: number[]): Steps {
    for (let from = start; from < end; from += STEP_ROWS) {
      this.markOctants(block, from, Math.min(end, from + STEP_ROWS))
      yield 0
    }
    for (let octant = this.tree.fan - 1, top = end; octant >= 0; octant--) {
      top = this.handDown(block, octant, start, end, top, waiting)
      yield 0
    }
  }

  /** Gives each child of a block the entries that reach it, and lets the children wait, the first on top. */
  private splitNow(block: number, start: number, end: number, waiting: number[]): void {
    this.markOctants(block, start, end)
    for (let octant = this.tree.fan - 1, top = end; octant >= 0; octant--)
      top = this.handDown(block, octant, start, end, top, waiting)
  }

  /** The low byte has a bit for each octant that an entry reaches, and the next byte one for that in which it stands. */
  private markOctants(block: number, start: number, end: number): void {
    const { tree } = this
    const { stack } = this
    const { places } = tree
    const reached = (this.reached = withRoom(this.reached, end))
    const { positions } = tree.spots
    const half = places[block * 4 + 3]
    const radius = half * tree.roots.at(-1)!.reach
    for (let i = start; i < end; i++) {
      const at = (stack[i] & ~INSIDE) * 3
      const dx = positions[at] - places[block * 4] - half
      const dy = positions[at + 1] - places[block * 4 + 1] - half
      const dz = positions[at + 2] - places[block * 4 + 2] - half
      reached[i] = reachedOctants(dx, dy, dz, half, radius) | ((stack[i] >> 30) << (8 + octantOf(dx, dy, dz)))
    }
  }

  private handDown(
    block: number,
    octant: number,
    start: number,
    end: number,
    top: number,
    waiting: number[],
  ): number {
    const stack = (this.stack = withRoom(this.stack, top + end - start + 1))
    const { reached } = this
    const first = top
    for (let i = start; i < end; i++) {
      stack[top] = (stack[i] & ~INSIDE) | (((reached[i] >> (8 + octant)) & 1) << 30)
      top += (reached[i] >> octant) & 1
    }
    waiting.push(block * this.tree.fan + octant, first, top)
    return top
  }

  private addLeaf(cell: number, start: number, end: number): void {
    const { tree } = this
    const { stack, order } = this
    const { cells } = tree
    const { positions } = tree.spots
    const length = Math.min(end - start, MAX_LIST)
    const lists = (tree.lists = withRoom(tree.lists, tree.listTexels * 4 + length + 3))
    for (let i = 0; i < length; i++) lists[tree.listTexels * 4 + i] = (stack[start + i] & ~INSIDE) + 1
    cells[cell * 4] = tree.listTexels
    tree.listTexels += cells[cell * 4 + 1] = (length + 3) >> 2

    // Along a skew direction, so that the sites' numbers depend on nothing but their places.
    const rankOf = (site: number): number =>
      positions[site * 3] + positions[site * 3 + 1] * Math.PI + positions[site * 3 + 2] * Math.E
    const first = (tree.holdings[cell * 2] = this.ordered)
    for (let i = start; i < end; i++) {
      if (stack[i] < INSIDE) continue
      const site = stack[i] - INSIDE
      let at = this.ordered
      for (; at > first && length < MAX_LIST && rankOf(order[at - 1]) > rankOf(site); at--)
        order[at] = order[at - 1]
      order[at] = site
      tree.leafOfSite[this.ordered++] = cell
    }
    tree.holdings[cell * 2 + 1] = this.ordered - first
  }
}
