import { Box3, Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { ROOT_SIZE, gapSquared } from './octree.ts'
import type { Sites } from './sites.ts'

/** A block of level L is an octree cell of depth L, divided this many times more. */
export const BLOCK_DEPTH = 2
export const BLOCK_CELLS = 4
export const BLOCK_NODES = 5

/** The sites of one octree cell that add to the grid of its level, as clusters that each act as one from afar. */
export interface Source {
  region: number
  level: number
  /** Two numbers for each cluster: its first site, and the one after its last. */
  clusters: number[]
}

/** The words of a source in `FarBlocks.sources`: its level, its cell's xyz, and the ends of its clusters and touches. */
export const SOURCE_WORDS = 6

/** The octree of blocks that sources reach, each at its own level. Block 0 stands for none. */
export class FarBlocks {
  count = 1
  /** A source's clusters and touches start where those of the one before end. The first is empty. */
  readonly sources: Int32Array
  readonly clusters: Int32Array
  /** For each touch of a source on a block: the block, and how many blocks it is from the source's own, a signed byte for each axis. */
  touches = new Int32Array(1024)
  private touchCount = 0
  private readonly roots: Int32Array
  /** For each block: its parent, its octant there, its level, and whether it has children. */
  private blocks = new Int32Array(256)
  private children = new Int32Array(512)
  /** Around the sites of the source at hand, in cells from its block's corner. */
  private readonly box = new Box3()

  /** @param support How far a site reaches, in cells of its level. */
  constructor(
    { positions, regionStarts }: Sites,
    sources: readonly Source[],
    corner: Vector3,
    private readonly isFlat: boolean,
    private readonly support: number,
  ) {
    const { box } = this
    this.roots = new Int32Array(regionStarts.length - 1)
    this.sources = new Int32Array((sources.length + 1) * SOURCE_WORDS)
    this.clusters = new Int32Array(sources.reduce((sum, { clusters }) => sum + clusters.length, 0))
    const point = new Vector3()
    let clusterEnd = 0
    sources.forEach(({ region, level, clusters }, index) => {
      box.makeEmpty()
      for (let at = 0; at < clusters.length; at += 2)
        for (let site = clusters[at]; site < clusters[at + 1]; site++)
          box.expandByPoint(point.fromArray(positions, site * 3))
      for (const end of [box.min, box.max]) end.sub(corner).multiplyScalar((BLOCK_CELLS << level) / ROOT_SIZE)
      const { x, y, z } = box.getCenter(point).divideScalar(BLOCK_CELLS).floor()
      box.translate(point.multiplyScalar(-BLOCK_CELLS))
      this.roots[region] ||= this.add(0, 0, 0)
      this.touch(this.roots[region], level, -x, -y, -z)
      this.clusters.set(clusters, clusterEnd)
      clusterEnd += clusters.length
      this.sources.set([level, x, y, z, clusterEnd, this.touchCount * 2], (index + 1) * SOURCE_WORDS)
    })
    this.touches = this.touches.slice(0, this.touchCount * 2)
  }

  rootOf(region: number): number {
    return this.roots[region]
  }

  childOf(block: number, octant: number): number {
    return this.children[block * 8 + octant]
  }

  parentOf(block: number): number {
    return this.blocks[block * 4]
  }

  octantOf(block: number): number {
    return this.blocks[block * 4 + 1]
  }

  levelOf(block: number): number {
    return this.blocks[block * 4 + 2]
  }

  hasChildren(block: number): boolean {
    return this.blocks[block * 4 + 3] === 1
  }

  /** Finds or makes the blocks, `below` levels down, that the source reaches. This block starts at xyz, in those blocks from the source's. */
  private touch(block: number, below: number, x: number, y: number, z: number): void {
    if (below === 0) {
      const at = this.touchCount++ * 2
      this.touches = withRoom(this.touches, at + 2)
      this.touches[at] = block
      this.touches[at + 1] = (x & 255) | ((y & 255) << 8) | ((z & 255) << 16)
      return
    }
    const { min, max } = this.box
    const half = 1 << (below - 1)
    const length = half * BLOCK_CELLS
    for (let octant = 0; octant < (this.isFlat ? 4 : 8); octant++) {
      const childX = x + (octant & 1) * half
      const childY = y + (octant >> 2) * half
      const childZ = z + ((octant >> 1) & 1) * half
      const gap =
        gapSquared(max.x - childX * BLOCK_CELLS, length + max.x - min.x) +
        gapSquared(max.y - childY * BLOCK_CELLS, length + max.y - min.y) +
        gapSquared(max.z - childZ * BLOCK_CELLS, length + max.z - min.z)
      if (gap >= this.support * this.support) continue
      const child = this.childOf(block, octant) || this.add(block, octant, this.levelOf(block) + 1)
      this.touch(child, below - 1, childX, childY, childZ)
    }
  }

  private add(parent: number, octant: number, level: number): number {
    const block = this.count++
    this.blocks = withRoom(this.blocks, this.count * 4)
    this.children = withRoom(this.children, this.count * 8)
    this.blocks.set([parent, octant, level], block * 4)
    if (level === 0) return block
    this.blocks[parent * 4 + 3] = 1
    return (this.children[parent * 8 + octant] = block)
  }
}
