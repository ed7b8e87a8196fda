import { Box3, Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { STEP_ROWS, type Steps } from '../../base/sliced-job.ts'
import { BRANCH } from '../kernels/list-builder.ts'
import { MAX_DEPTH, reachedOctants } from '../kernels/octree.ts'
import type { Spots } from '../kernels/spots.ts'
import { type Detail, EXACT_SITES } from './detail.ts'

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

/** The cube that one region's tree divides. */
export interface Root {
  /** Its first block, or −1 if the region has no sites. */
  block: number
  center: Vector3
  side: number
  /** Of its sites. */
  bounds: Box3
  /** How far tips reach at most, in sides of a leaf. */
  reach: number
}

/**
 * For each region, an octree whose every leaf is reached by the tips of only a few sites. A block is a split cell, and
 * cell number `block × fan + octant` is a child of it. An octant's bits are x, z and y. Parents come before their children.
 */
export class CellTree {
  readonly isFlat: boolean
  readonly fan: number
  readonly roots: Root[] = []
  blockCount = 0
  /** For each block: its least corner, and its children's side. */
  places = new Float64Array(64)
  /** For each block: the cell that it splits, or −1, and its region. */
  owners = new Int32Array(32)
  /** For each cell: its first child or its list's first texel, `BRANCH` or the list's texels, its block, and its depth. */
  cells: Uint32Array = new Uint32Array(256)
  /** Four to a texel: a site's number plus one, or 0 to pad a list. */
  lists: Uint32Array = new Uint32Array(256)
  listTexels = 0
  /** For each cell: the first site in it, and how many there are. */
  holdings = new Int32Array(128)
  leafOfSite = new Int32Array()

  /** While it grows: the entries of the cells that wait, and the octants that each entry of the cell at hand reaches. */
  private stack = new Int32Array()
  private reached = new Int32Array()
  private order = new Int32Array()
  private ordered = 0

  /** @param isFine Also divides the space around sensors that stand alone. */
  constructor(
    readonly spots: Spots,
    readonly detail: Detail,
    private readonly isFine: boolean,
  ) {
    this.isFlat = spots.layout.space.isFlat
    this.fan = this.isFlat ? 4 : 8
  }

  /** Builds the trees, and numbers the sites so that each cell's are consecutive. */
  *grow(): Steps {
    const { spots } = this
    this.order = new Int32Array(spots.count)
    this.leafOfSite = new Int32Array(spots.count)
    for (let region = 0; region < spots.regionStarts.length - 1; region++) yield* this.growRegion(region)
    const renumbered = yield* spots.renumber(this.order)
    const { lists } = this
    for (let start = 0; start < this.listTexels * 4; start += STEP_ROWS) {
      for (let at = start, end = Math.min(this.listTexels * 4, start + STEP_ROWS); at < end; at++)
        if (lists[at] > 0) lists[at] = renumbered[lists[at] - 1] + 1
      yield 0
    }
    this.stack = this.reached = this.order = new Int32Array()
  }

  isLeaf(cell: number): boolean {
    return this.cells[cell * 4 + 1] !== BRANCH
  }

  blockOf(cell: number): number {
    return this.cells[cell * 4 + 2]
  }

  /** The block that splits a cell that is no leaf. */
  blockIn(cell: number): number {
    return this.blockOf(this.cells[cell * 4])
  }

  /** −1 for a child of a root. */
  parentOf(cell: number): number {
    return this.owners[this.blockOf(cell) * 2]
  }

  sideOf(cell: number): number {
    return this.places[this.blockOf(cell) * 4 + 3]
  }

  regionOf(cell: number): number {
    return this.owners[this.blockOf(cell) * 2 + 1]
  }

  /** How far tips reach into a leaf at most, in field units. */
  reachOf(cell: number): number {
    return this.sideOf(cell) * this.roots[this.regionOf(cell)].reach
  }

  /** Writes a cell's least corner, and returns its side. */
  locate(cell: number, corner: Vector3): number {
    const { places } = this
    const at = this.blockOf(cell) * 4
    const side = places[at + 3]
    const octant = cell & (this.fan - 1)
    corner.x = places[at] + (octant & 1) * side
    corner.y = places[at + 1] + (octant >> 2) * side
    corner.z = places[at + 2] + ((octant >> 1) & 1) * side
    return side
  }

  /** The leaf that holds a point of a region that has sites. A point outside the root is drawn in towards its centre. */
  leafAt(point: Vector3, region: number, maxDepth = MAX_DEPTH): number {
    const { places, cells, fan } = this
    const { center, side } = this.roots[region]
    const away = Math.max(
      Math.abs(point.x - center.x),
      Math.abs(point.y - center.y),
      Math.abs(point.z - center.z),
    )
    if (away > side / 2) point.lerp(center, 1 - side / 2 / away)
    for (let { block } = this.roots[region]; ;) {
      const half = places[block * 4 + 3]
      const cell =
        block * fan +
        octantOf(
          point.x - places[block * 4] - half,
          point.y - places[block * 4 + 1] - half,
          point.z - places[block * 4 + 2] - half,
        )
      if (this.isLeaf(cell) || cells[cell * 4 + 3] >= maxDepth) return cell
      block = this.blockIn(cell)
    }
  }

  private *growRegion(region: number): Steps {
    const { regionStarts } = this.spots
    const count = regionStarts[region + 1] - regionStarts[region]
    const isExact = count <= EXACT_SITES && !this.isFine
    const root = this.plantRoot(region, isExact)
    this.roots.push(root)
    if (count === 0) return
    const extent = root.side / ROOT_SIDES.divided
    const fineSide = this.isFine ? extent / count ** (1 / (this.isFlat ? 2 : 3)) / CELLS_PER_GAP : Infinity

    this.stack = withRoom(this.stack, count)
    for (let i = 0; i < count; i++) this.stack[i] = (regionStarts[region] + i) | INSIDE
    const corner = root.center.clone().subScalar(root.side / 2)
    if (this.isFlat) corner.y = 0
    const waiting: number[] = []
    yield* this.split(this.addBlock(-1, region, corner, root.side), 0, count, waiting)
    for (let work = 0; waiting.length > 0;) {
      const end = waiting.pop()!
      const start = waiting.pop()!
      const cell = waiting.pop()!
      const side = this.locate(cell, corner)
      const isCrowded = end - start > (side > fineSide ? 0 : this.detail.crowd)
      if (isExact || !isCrowded || this.cells[cell * 4 + 3] === MAX_DEPTH) this.addLeaf(cell, start, end)
      else if (end - start > STEP_ROWS)
        yield* this.split(this.addBlock(cell, region, corner, side), start, end, waiting)
      else this.splitNow(this.addBlock(cell, region, corner, side), start, end, waiting)
      if ((work += end - start + 8) < STEP_ROWS) continue
      work = 0
      yield 0
    }
    // Children come after their parents, so each is summed by the time that its parent is.
    const { holdings, fan } = this
    for (let block = this.blockCount - 1; block > root.block; block--) {
      const cell = this.owners[block * 2]
      holdings[cell * 2] = holdings[block * fan * 2]
      for (let octant = 0; octant < fan; octant++)
        holdings[cell * 2 + 1] += holdings[(block * fan + octant) * 2 + 1]
    }
  }

  private plantRoot(region: number, isExact: boolean): Root {
    const { positions, regionStarts } = this.spots
    const [bounds, point] = [new Box3(), new Vector3()]
    for (let site = regionStarts[region]; site < regionStarts[region + 1]; site++)
      bounds.expandByPoint(point.fromArray(positions, site * 3))
    const side = (Math.max(...bounds.getSize(point)) || 1) * ROOT_SIDES[isExact ? 'exact' : 'divided']
    const center = bounds.getCenter(new Vector3()).addScaledVector(ROOT_SHIFT, side)
    if (this.isFlat) center.y = 0
    const reach = isExact ? EXACT_REACH : this.detail.reach
    return { block: bounds.isEmpty() ? -1 : this.blockCount, center, side, bounds, reach }
  }

  private addBlock(cell: number, region: number, corner: Vector3, side: number): number {
    const { fan } = this
    const block = this.blockCount++
    const places = (this.places = withRoom(this.places, this.blockCount * 4))
    const owners = (this.owners = withRoom(this.owners, this.blockCount * 2))
    const cells = (this.cells = withRoom(this.cells, this.blockCount * fan * 4))
    this.holdings = withRoom(this.holdings, this.blockCount * fan * 2)
    corner.toArray(places, block * 4)
    places[block * 4 + 3] = side / 2
    owners[block * 2] = cell
    owners[block * 2 + 1] = region
    for (let child = block * fan; child < (block + 1) * fan; child++) {
      cells[child * 4 + 2] = block
      cells[child * 4 + 3] = cell < 0 ? 1 : cells[cell * 4 + 3] + 1
    }
    if (cell >= 0) {
      cells[cell * 4] = block * fan
      cells[cell * 4 + 1] = BRANCH
    }
    return block
  }

  /** As `splitNow`, in steps. */
  private *split(block: number, start: number, end: number, waiting: number[]): Steps {
    for (let from = start; from < end; from += STEP_ROWS) {
      this.markOctants(block, from, Math.min(end, from + STEP_ROWS))
      yield 0
    }
    for (let octant = this.fan - 1, top = end; octant >= 0; octant--) {
      top = this.handDown(block, octant, start, end, top, waiting)
      yield 0
    }
  }

  /** Gives each child of a block the entries that reach it, and lets the children wait, the first on top. */
  private splitNow(block: number, start: number, end: number, waiting: number[]): void {
    this.markOctants(block, start, end)
    for (let octant = this.fan - 1, top = end; octant >= 0; octant--)
      top = this.handDown(block, octant, start, end, top, waiting)
  }

  /** The low byte has a bit for each octant that an entry reaches, and the next byte one for that in which it stands. */
  private markOctants(block: number, start: number, end: number): void {
    const { stack, places } = this
    const reached = (this.reached = withRoom(this.reached, end))
    const { positions } = this.spots
    const half = places[block * 4 + 3]
    const radius = half * this.roots.at(-1)!.reach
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
    waiting.push(block * this.fan + octant, first, top)
    return top
  }

  private addLeaf(cell: number, start: number, end: number): void {
    const { stack, order, cells } = this
    const { positions } = this.spots
    const length = Math.min(end - start, MAX_LIST)
    const lists = (this.lists = withRoom(this.lists, this.listTexels * 4 + length + 3))
    for (let i = 0; i < length; i++) lists[this.listTexels * 4 + i] = (stack[start + i] & ~INSIDE) + 1
    cells[cell * 4] = this.listTexels
    this.listTexels += cells[cell * 4 + 1] = (length + 3) >> 2

    // Along a skew direction, so that the sites' numbers depend on nothing but their places.
    const rankOf = (site: number): number =>
      positions[site * 3] + positions[site * 3 + 1] * Math.PI + positions[site * 3 + 2] * Math.E
    const first = (this.holdings[cell * 2] = this.ordered)
    for (let i = start; i < end; i++) {
      if (stack[i] < INSIDE) continue
      const site = stack[i] - INSIDE
      let at = this.ordered
      for (; at > first && length < MAX_LIST && rankOf(order[at - 1]) > rankOf(site); at--)
        order[at] = order[at - 1]
      order[at] = site
      this.leafOfSite[this.ordered++] = cell
    }
    this.holdings[cell * 2 + 1] = this.ordered - first
  }
}

/** Of an offset from a block's middle. */
const octantOf = (dx: number, dy: number, dz: number): number =>
  +(dx >= 0) | (+(dz >= 0) << 1) | (+(dy >= 0) << 2)
