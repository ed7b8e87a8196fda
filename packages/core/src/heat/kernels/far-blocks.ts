import type { Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import { ROOT_SIZE, gapSquared } from './octree.ts'
import type { Sites } from './sites.ts'

/** A block of level L is an octree cell of depth L, divided this many times more. */
export const BLOCK_DEPTH = 2
export const BLOCK_CELLS = 4

/** Sites that act as one from afar: those from `start` up to `end`, at their centre. */
export interface Cluster {
  start: number
  end: number
  level: number
  region: number
}

/** The octree of blocks that clusters reach, each at its own level. Block 0 stands for none. */
export class FarBlocks {
  count = 1
  /** For each touch of a cluster on a block: the block, the cluster's sites, and its centre in the block's cells. */
  touches = new Float32Array(1024)
  touchCount = 0
  /** The sites at which some cluster starts or ends, rising. Touches name a cluster's sites by two of these. */
  readonly cuts: Int32Array
  private readonly roots: Int32Array
  /** For each block: its parent, its octant there, its level, and whether it has children. */
  private blocks = new Int32Array(256)
  private children = new Int32Array(512)

  /** @param support How far a cluster reaches, in cells of its level. */
  constructor(
    { positions, regionStarts }: Sites,
    clusters: readonly Cluster[],
    corner: Vector3,
    private readonly isFlat: boolean,
    private readonly support: number,
  ) {
    this.roots = new Int32Array(regionStarts.length - 1)
    this.cuts = Int32Array.from(new Set(clusters.flatMap(({ start, end }) => [start, end]))).sort()
    const cutAt = new Map(Array.from(this.cuts, (site, cut) => [site, cut]))
    for (const { start, end, level, region } of clusters) {
      let x = 0
      let y = 0
      let z = 0
      for (let site = start; site < end; site++) {
        x += positions[site * 3] - corner.x
        y += positions[site * 3 + 1] - corner.y
        z += positions[site * 3 + 2] - corner.z
      }
      const toCells = 2 ** (level + BLOCK_DEPTH) / ROOT_SIZE / (end - start)
      this.roots[region] ||= this.add(0, 0, 0)
      this.touch(
        this.roots[region],
        level,
        cutAt.get(start)!,
        cutAt.get(end)!,
        snap(x * toCells),
        snap(y * toCells),
        snap(z * toCells),
      )
    }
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

  /** Finds or makes the blocks, `below` levels down, that the cluster reaches. */
  private touch(
    block: number,
    below: number,
    start: number,
    end: number,
    x: number,
    y: number,
    z: number,
  ): void {
    if (below === 0) {
      const at = this.touchCount++ * 6
      const touches = (this.touches = withRoom(this.touches, at + 6))
      touches[at] = block
      touches[at + 1] = start
      touches[at + 2] = end
      touches[at + 3] = x
      touches[at + 4] = y
      touches[at + 5] = z
      return
    }
    const half = BLOCK_CELLS << (below - 1)
    for (let octant = 0; octant < (this.isFlat ? 4 : 8); octant++) {
      const childX = x - (octant & 1) * half
      const childY = y - (octant >> 2) * half
      const childZ = z - ((octant >> 1) & 1) * half
      const gap = gapSquared(childX, half) + gapSquared(childY, half) + gapSquared(childZ, half)
      if (gap >= this.support * this.support) continue
      const child = this.childOf(block, octant) || this.add(block, octant, this.levelOf(block) + 1)
      this.touch(child, below - 1, start, end, childX, childY, childZ)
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

// To a step that float32 holds exactly, so that two blocks work out the same sums on their shared face.
const snap = (cells: number): number => Math.round(cells * 65_536) / 65_536
