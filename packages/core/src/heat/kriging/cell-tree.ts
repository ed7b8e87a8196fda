import type { Box3, Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { BRANCH } from '../kernels/list-builder.ts'
import { MAX_DEPTH } from '../kernels/octree.ts'
import type { Spots } from '../kernels/spots.ts'
import type { Detail } from './detail.ts'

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

  constructor(
    readonly spots: Spots,
    readonly detail: Detail,
  ) {
    this.isFlat = spots.layout.space.isFlat
    this.fan = this.isFlat ? 4 : 8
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

  /** Splits a cell, or with −1 makes a root. */
  addBlock(cell: number, region: number, corner: Vector3, side: number): number {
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
}

/** Of an offset from a block's middle. */
export const octantOf = (dx: number, dy: number, dz: number): number =>
  +(dx >= 0) | (+(dz >= 0) << 1) | (+(dy >= 0) << 2)
