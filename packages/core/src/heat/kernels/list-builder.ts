import type { Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { checkLimit } from '../../base/options.ts'
import type { FarField } from './far-field.ts'
import { MAX_TERMS } from './kernel.ts'
import { MAX_DEPTH, ROOT_SIZE, reachedOctants } from './octree.ts'
import type { Sites } from './sites.ts'

/** In a node's second word, where a leaf has the length of its list. */
export const BRANCH = 0xffffffff

/** An entry is a site's number plus one in its low bits, and the site's level above them. 0 pads a list. */
export const SITE_BITS = 24
export const SITE_MASK = 0xffffff

export interface ListOptions {
  corner: Vector3
  isFlat: boolean
  /** Each site's index into `radii`. */
  levels: Uint8Array
  /** In field units. */
  radii: readonly number[]
  /** A cell is split for the sake of sites whose radius is at most this many times its size. By default, it falls with their number. */
  largestRadiusInCells?: number
  /** If given, leaves are no larger than its blocks, and each names the block that it lies in. */
  far?: FarField
}

/** Builds the words of `CellLists`, from the root down, handing each cell the entries that reach it. */
export class ListBuilder {
  private words: Uint32Array
  private used: number
  /** The entries of the cell at hand and of its ancestors, and for each, the children that it reaches. */
  private stack: Int32Array
  private reached: Int32Array
  private region = 0
  private readonly radii: Float64Array
  private readonly shortList: number
  private readonly largestRadiusInCells: number

  constructor(
    private readonly sites: Sites,
    private readonly options: ListOptions,
    private readonly topDepth: number,
    private readonly topLayers: number,
  ) {
    const { count, regionStarts } = sites
    // Finer cells make shorter lists but take more memory, which only a small layout can afford.
    this.largestRadiusInCells =
      options.largestRadiusInCells ?? (count <= 2000 ? 1.55 : count <= 20_000 ? 0.8 : 0.4)
    this.shortList = count <= 20_000 ? 8 : count <= 200_000 ? 16 : 28
    this.radii = Float64Array.from(options.radii)
    this.used = (regionStarts.length - 1) * topLayers * 4 ** topDepth * 4
    this.words = new Uint32Array(this.used + count * (options.isFlat ? 12 : 24) + 64)
    this.stack = new Int32Array(count * 3 + 64)
    this.reached = new Int32Array(this.stack.length)
  }

  build(): Uint32Array {
    const { regionStarts } = this.sites
    const { levels, far } = this.options
    for (; this.region < regionStarts.length - 1; this.region++) {
      const first = regionStarts[this.region]
      const size = regionStarts[this.region + 1] - first
      for (let i = 0; i < size; i++) this.stack[i] = (levels[first + i] << SITE_BITS) | (first + i + 1)
      this.buildCell(this.topNode(0, 0, 0), 0, 0, 0, 0, 0, size, far ? far.blocks.rootOf(this.region) : 0)
    }
    return this.words.subarray(0, this.used)
  }

  private buildCell(
    node: number,
    depth: number,
    x: number,
    y: number,
    z: number,
    start: number,
    end: number,
    block: number,
  ): void {
    const blocks = this.options.far?.blocks
    const hasFinerBlocks =
      blocks !== undefined && blocks.levelOf(block) === depth && blocks.hasChildren(block)
    if (depth === MAX_DEPTH || !(hasFinerBlocks || this.isWorthSplitting(start, end, depth))) {
      if (depth >= this.topDepth) this.writeLeaf(node, start, end, block)
      else this.writeTopLeaves(1 << (this.topDepth - depth), x, y, z, start, end, block)
      return
    }

    this.stack = withRoom(this.stack, end * 2 - start + 1)
    this.reached = withRoom(this.reached, end)
    this.markChildren(start, end, depth, x, y, z)
    const children = this.options.isFlat ? 4 : 8
    const firstChild = depth >= this.topDepth ? this.allocate(children) : -1
    if (firstChild >= 0) {
      this.words[node * 4] = firstChild
      this.words[node * 4 + 1] = BRANCH
    }
    for (let octant = 0; octant < children; octant++) {
      const { stack, reached } = this
      let top = end
      for (let i = start; i < end; i++) {
        stack[top] = stack[i]
        top += (reached[i] >> octant) & 1
      }
      const childX = x * 2 + (octant & 1)
      const childY = y * 2 + (octant >> 2)
      const childZ = z * 2 + ((octant >> 1) & 1)
      const child = firstChild < 0 ? this.topNode(childX, childY, childZ) : firstChild + octant
      const childBlock = (hasFinerBlocks && blocks.childOf(block, octant)) || block
      this.buildCell(child, depth + 1, childX, childY, childZ, end, top, childBlock)
    }
  }

  /** Splitting shortens a list only by the entries that are small beside the cell. */
  private isWorthSplitting(start: number, end: number, depth: number): boolean {
    const { stack, radii, shortList } = this
    if (end - start <= shortList) return false
    const largest = (ROOT_SIZE / (1 << depth)) * this.largestRadiusInCells
    let small = 0
    for (let i = start; i < end && small * 2 <= shortList; i++)
      if (radii[stack[i] >> SITE_BITS] <= largest) small++
    return small * 2 > shortList
  }

  /** Sets a bit in `reached` for each child cell that a site's sphere touches. */
  private markChildren(start: number, end: number, depth: number, x: number, y: number, z: number): void {
    const { stack, reached, radii } = this
    const { positions } = this.sites
    const { corner } = this.options
    const half = ROOT_SIZE / (2 << depth)
    const middleX = corner.x + (x * 2 + 1) * half
    const middleY = corner.y + (y * 2 + 1) * half
    const middleZ = corner.z + (z * 2 + 1) * half
    for (let i = start; i < end; i++) {
      const at = ((stack[i] & SITE_MASK) - 1) * 3
      const radius = radii[stack[i] >> SITE_BITS]
      const dx = positions[at] - middleX
      const dy = positions[at + 1] - middleY
      const dz = positions[at + 2] - middleZ
      reached[i] = reachedOctants(dx, dy, dz, half, radius)
    }
  }

  private writeLeaf(node: number, start: number, end: number, block: number): void {
    checkLimit('points within `radius` of one place', end - start, MAX_TERMS)
    const texels = (end - start + 3) >> 2
    const list = this.allocate(texels)
    const { words, stack } = this
    const { far } = this.options
    for (let i = start, at = list * 4; i < end; i++) words[at++] = stack[i]
    words[node * 4] = list
    words[node * 4 + 1] = texels
    words[node * 4 + 2] = far ? far.texelOf(block) : 0
    words[node * 4 + 3] = far ? far.blocks.levelOf(block) : 0
  }

  /** A leaf above the dense grid stands in every grid cell that it covers, `span` of them along each axis. */
  private writeTopLeaves(
    span: number,
    x: number,
    y: number,
    z: number,
    start: number,
    end: number,
    block: number,
  ): void {
    const first = this.topNode(x * span, y * span, z * span)
    this.writeLeaf(first, start, end, block)
    const { words } = this
    for (let layer = 0; layer < (this.options.isFlat ? 1 : span); layer++) {
      for (let row = 0; row < span; row++) {
        const rowStart = this.topNode(x * span, y * span + layer, z * span + row) * 4
        for (let word = 0; word < span * 4; word++) words[rowStart + word] = words[first * 4 + (word & 3)]
      }
    }
  }

  private topNode(x: number, y: number, z: number): number {
    return ((((this.region * this.topLayers + y) << this.topDepth) + z) << this.topDepth) + x
  }

  private allocate(texels: number): number {
    const first = this.used >> 2
    this.used += texels * 4
    if (this.used > this.words.length) this.words = withRoom(this.words, this.used)
    return first
  }
}
