import { MathUtils, Vector3 } from 'three'
import { BLOCK_CELLS as CELLS, BLOCK_NODES as NODES } from './far-blocks.ts'
import { MISSING } from './kernel.ts'
import { ROOT_SIZE } from './octree.ts'

const TABLE_STEPS = 4096
/** In a cluster that is mostly dead, up to this many sites count one by one. No live neighbour hides their error. */
const FEW_SURVIVORS = 8

export const halfPower = (square: number, power: number): number =>
  power === 3 ? square * Math.sqrt(square) : square ** (power / 2)

/** d⁻ᵖ, rounded off inside the radius. */
export function softWeight(distanceSquared: number, radius: number, power: number): number {
  const share = distanceSquared / (radius * radius)
  return share >= 1
    ? 1 / halfPower(distanceSquared, power)
    : (1 + (power / 2) * (1 - share)) / halfPower(radius * radius, power)
}

/** A weight by squared distance, in cells, up to the support. */
interface Profile {
  support: number
  table: Float64Array
}

function tabulate(weightAt: (squared: number) => number, support: number): Profile {
  const table = new Float64Array(TABLE_STEPS + 1)
  for (let step = 0; step < TABLE_STEPS; step++)
    table[step] = weightAt(((step + 0.5) / TABLE_STEPS) * support ** 2)
  return { support, table }
}

/** The nodes around one block. A source's clusters are summed here once, and then added to each block that they reach. */
export class FarPatch {
  /** About how many nodes a cluster adds to. */
  readonly clusterWork: number
  private readonly bump: Profile
  /** The coarsest level carries the whole tail, not a bump. */
  private readonly tail: Profile
  private profile: Profile
  private readonly sums: Float64Array
  /** Nodes beyond the block on each side, and in all, along x and z. */
  private readonly margin: number
  private readonly side: number
  /** The block's corner in field coordinates, and its cells in one unit of those. */
  private readonly corner = new Vector3()
  private toCells = 0
  /** The first and last node along each axis that may not be 0. */
  private readonly used = new Int32Array(6)

  /** @param softRadius A level's radius R, in its own grid's cells. */
  constructor(
    private readonly isFlat: boolean,
    power: number,
    softRadius: number,
  ) {
    const [support, dimensions] = [softRadius * 2, isFlat ? 2 : 3]
    const soft = (squared: number): number => softWeight(squared, softRadius, power)
    const bump = (squared: number): number => soft(squared) - softWeight(squared, support, power)
    this.profile = this.bump = tabulate(bump, support)
    this.tail = tabulate(soft, CELLS * 2)
    this.clusterWork = Math.ceil(isFlat ? Math.PI * support ** 2 : (4 / 3) * Math.PI * support ** 3)
    this.margin = Math.ceil(support)
    this.side = NODES + this.margin * 2
    this.sums = new Float64Array(this.side ** dimensions * 2)
  }

  /** Empties the patch, and moves it to the block at xyz of a level. */
  begin(level: number, rootCorner: Vector3, x: number, y: number, z: number): void {
    this.profile = level === 0 ? this.tail : this.bump
    this.toCells = (CELLS << level) / ROOT_SIZE
    this.corner
      .set(x, y, z)
      .multiplyScalar(CELLS / this.toCells)
      .add(rootCorner)
    this.sums.fill(0)
    this.used.fill(this.side, 0, 3).fill(-1, 3)
  }

  /**
   * Adds the live sites of a run as two poles, with their least and their greatest value. Each site is shared between the two by its
   * value, so the poles lean as the readings do, and no mean can leave their range.
   */
  addCluster(texels: Float32Array, values: Float32Array, start: number, end: number): void {
    let live = 0
    let min = Infinity
    let max = -Infinity
    for (let site = start; site < end; site++) {
      const value = values[site]
      if (value > MISSING / 2) continue
      live++
      if (value < min) min = value
      if (value > max) max = value
    }
    if (live === 0) return
    if (live > 1 && live <= FEW_SURVIVORS && live * 2 <= end - start) {
      for (let site = start; site < end; site++) this.addCluster(texels, values, site, site + 1)
      return
    }
    this.addPole(texels, values, start, end, min, max)
    if (max > min) this.addPole(texels, values, start, end, max, min)
  }

  /** @param offset Of the block from the patch's own, as in `FarBlocks.touches`. */
  addTo(target: Float32Array, block: number, offset: number): void {
    const { sums, used, side, margin } = this
    const x = ((offset << 24) >> 24) * CELLS + margin
    const y = this.isFlat ? 0 : ((offset << 16) >> 24) * CELLS + margin
    const z = ((offset << 8) >> 24) * CELLS + margin
    const firstColumn = Math.max(x, used[0])
    const length = (Math.min(x + CELLS, used[3]) - firstColumn + 1) * 2
    const lastLayer = Math.min(y + CELLS, used[4])
    const lastRow = Math.min(z + CELLS, used[5])
    for (let layer = Math.max(y, used[1]); layer <= lastLayer; layer++) {
      for (let row = Math.max(z, used[2]); row <= lastRow; row++) {
        const from = ((layer * side + row) * side + firstColumn) * 2
        const to = block + (((layer - y) * NODES + row - z) * NODES + firstColumn - x) * 2
        for (let i = 0; i < length; i += 2) {
          target[to + i] += sums[from + i]
          target[to + i + 1] += sums[from + i + 1]
        }
      }
    }
  }

  private addPole(
    texels: Float32Array,
    values: Float32Array,
    start: number,
    end: number,
    own: number,
    other: number,
  ): void {
    const { corner } = this
    let mass = 0
    let x = 0
    let y = 0
    let z = 0
    for (let site = start; site < end; site++) {
      if (values[site] > MISSING / 2) continue
      const share = own === other ? 1 : (values[site] - other) / (own - other)
      mass += share
      x += share * texels[site * 4]
      y += share * texels[site * 4 + 1]
      z += share * texels[site * 4 + 2]
    }
    const layer = this.isFlat ? 0 : this.toNodes(y / mass - corner.y)
    this.spread(mass, mass * own, this.toNodes(x / mass - corner.x), layer, this.toNodes(z / mass - corner.z))
  }

  private toNodes(fromCorner: number): number {
    return MathUtils.clamp(fromCorner * this.toCells, 0, CELLS) + this.margin
  }

  private spread(mass: number, total: number, x: number, y: number, z: number): void {
    const { sums, side, used } = this
    const { support, table } = this.profile
    const limit = support * support
    const toStep = TABLE_STEPS / limit
    const last = side - 1
    const firstLayer = Math.max(0, Math.ceil(y - support)) | 0
    const lastLayer = this.isFlat ? 0 : Math.min(last, y + support) | 0
    const firstRow = Math.max(0, Math.ceil(z - support)) | 0
    const lastRow = Math.min(last, z + support) | 0
    used[0] = Math.min(used[0], Math.max(0, Math.ceil(x - support)))
    used[1] = Math.min(used[1], firstLayer)
    used[2] = Math.min(used[2], firstRow)
    used[3] = Math.max(used[3], Math.min(last, x + support))
    used[4] = Math.max(used[4], lastLayer)
    used[5] = Math.max(used[5], lastRow)
    for (let layer = firstLayer; layer <= lastLayer; layer++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const rowSquared = (y - layer) * (y - layer) + (z - row) * (z - row)
        if (rowSquared >= limit) continue
        const half = Math.sqrt(limit - rowSquared)
        const firstColumn = Math.max(0, x - half + 1) | 0
        const lastColumn = Math.min(last, x + half) | 0
        let node = ((layer * side + row) * side + firstColumn) * 2
        for (let column = firstColumn; column <= lastColumn; column++, node += 2) {
          const away = x - column
          const weight = table[((rowSquared + away * away) * toStep) | 0]
          sums[node] += weight * total
          sums[node + 1] += weight * mass
        }
      }
    }
  }
}
