import type { Matrix4 } from 'three'
import { TileSet } from '../../base/tile-set.ts'

/** A patch is a square of this many cells along each side. */
export const PATCH_CELLS = 8
/** At 128 triangles each, this keeps a surface under 300,000. */
const MAX_PATCHES = 2300
const MAX_DEPTH = 14
/** The most patches that one split can add, with those that it forces on its neighbours. */
const SPLIT_ROOM = 9 * MAX_DEPTH
const COUNTED_AT_ONCE = 7
/** A hill's mesh strays from it by at most this share of its height, times the square of a cell over its reach. */
const CURVATURE = 4
/** Without a reach, hills are flat on top, and lose about as much as ones that reach this many of the finest cells. */
const CELLS_IN_BRIDGED_HILL = 48
/** Steps to the neighbours at −x, +x, −z and +z. */
export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
]

export interface Patch {
  depth: number
  x: number
  z: number
}

export interface KeptPatch extends Patch {
  /** The share of the height by which it may differ from its descendants. 0 if it has none; Infinity if it must not stand in for them. */
  error: number
}

/** Where a surface needs detail. Lengths are shares of the root square's side. */
export interface DetailPlan {
  /** How much of the root square the terrain covers. */
  width: number
  length: number
  /** Every patch is split to this depth. */
  leastDepth: number
  /** xyz of each point, and the matrix that takes them to the root square. Without them, there is no further detail. */
  points?: { positions: Float64Array; toRoot: Matrix4 }
  /** How far a point raises the ground. Without it, detail follows the gaps between points. */
  reach?: number
}

// The leading 1 tells the depths apart.
export const keyOf = (depth: number, x: number, z: number): number => (((1 << depth) + z) << depth) + x

/** A quadtree of patches in which neighbours differ by at most one level. It depends on positions, not on readings. */
export class PatchTree {
  /** Leaves and their ancestors, from the root down. */
  readonly patches: KeptPatch[] = []
  private readonly split = new Set<number>()
  /** For each depth, how many points each cell holds. */
  private readonly counts: TileSet[] = []
  private leaves = 1

  constructor(private readonly plan: DetailPlan) {
    const { reach, leastDepth } = plan
    // About 16 to 32 cells to a radius.
    const wanted = reach === undefined ? MAX_DEPTH : Math.ceil(Math.log2(2 / reach))
    const deepest = plan.points ? Math.min(MAX_DEPTH, Math.max(leastDepth, wanted)) : leastDepth

    let level: Patch[] = [{ depth: 0, x: 0, z: 0 }]
    for (let depth = 0; depth < deepest && level.length > 0; depth++) {
      // Widespread points use up the patches long before the deepest level, which would be slow to count.
      if (plan.points && depth % COUNTED_AT_ONCE === 0)
        this.countPoints(Math.min(deepest, depth + COUNTED_AT_ONCE), plan.points)
      const ranked = level.map((patch) => ({
        patch,
        points: depth < leastDepth ? Infinity : this.pointsNear(patch),
      }))
      const chosen = ranked.filter(({ points }) => points > (reach === undefined ? 1 : 0))
      // If not all fit, the most crowded come first. The sort is stable, so the rows' order plays no part.
      if (depth >= leastDepth) chosen.sort((a, b) => b.points - a.points)
      level = []
      for (const { patch } of chosen) {
        if (depth >= leastDepth && this.leaves + SPLIT_ROOM > MAX_PATCHES) break
        this.divide(patch)
        level.push(...this.childrenOf(patch))
      }
    }
    if (plan.points && deepest === 0) this.countPoints(0, plan.points)
    this.collect({ depth: 0, x: 0, z: 0 })
    this.patches.sort((a, b) => a.depth - b.depth)
    this.counts.length = 0
  }

  /** The side of the cells at a place. */
  cellAt(x: number, z: number): number {
    let depth = 0
    while (this.split.has(keyOf(depth, Math.floor(x * 2 ** depth), Math.floor(z * 2 ** depth)))) depth++
    return 2 ** -depth / PATCH_CELLS
  }

  isInside(depth: number, x: number, z: number): boolean {
    return x >= 0 && z >= 0 && x < this.plan.width * (1 << depth) && z < this.plan.length * (1 << depth)
  }

  private countPoints(deepest: number, { positions, toRoot }: NonNullable<DetailPlan['points']>): void {
    const side = 1 << deepest
    const finest = (this.counts[deepest] = new TileSet(1))
    const [xx, , zx, , xy, , zy, , xz, , zz, , left, , near] = toRoot.elements
    // A point outside counts for the edge if it reaches that far.
    const margin = this.plan.reach ?? 0
    const cellAlong = (share: number): number => Math.min(side - 1, Math.max(0, (share * side) | 0))
    for (let at = 0; at < positions.length; at += 3) {
      const x = xx * positions[at] + xy * positions[at + 1] + xz * positions[at + 2] + left
      const z = zx * positions[at] + zy * positions[at + 1] + zz * positions[at + 2] + near
      if (!(x >= -margin && x <= 1 + margin && z >= -margin && z <= 1 + margin)) continue
      add(finest, keyOf(deepest, cellAlong(x), cellAlong(z)), 1)
    }
    for (let depth = deepest - 1; depth >= 0; depth--) {
      const { keys, cells, count } = this.counts[depth + 1]
      const counts = (this.counts[depth] = new TileSet(1))
      const mask = (2 << depth) - 1
      for (let cell = 0; cell < count; cell++) {
        add(
          counts,
          keyOf(depth, (keys[cell] & mask) >> 1, ((keys[cell] >> (depth + 1)) & mask) >> 1),
          cells[cell],
        )
      }
    }
  }

  private pointsNear({ depth, x, z }: Patch): number {
    const { reach } = this.plan
    // Finer cells give a tighter outline around the patch.
    const finer = reach === undefined ? 0 : Math.min(1, this.counts.length - 1 - depth)
    const counts = this.counts[depth + finer]
    const side = 1 << (depth + finer)
    const margin = reach === undefined ? 1 : Math.ceil(reach * side)
    const first = (at: number): number => Math.max(0, (at << finer) - margin)
    const end = (at: number): number => Math.min(side, ((at + 1) << finer) + margin)
    let points = 0
    for (let row = first(z); row < end(z); row++) {
      for (let column = first(x); column < end(x); column++) {
        const cell = counts.find(keyOf(depth + finer, column, row))
        if (cell >= 0) points += counts.cells[cell]
      }
    }
    return points
  }

  private divide(patch: Patch): void {
    const { depth, x, z } = patch
    if (this.split.has(keyOf(depth, x, z))) return
    for (const [dx, dz] of depth > 0 ? SIDES : []) {
      if (this.isInside(depth, x + dx, z + dz))
        this.divide({ depth: depth - 1, x: (x + dx) >> 1, z: (z + dz) >> 1 })
    }
    this.split.add(keyOf(depth, x, z))
    this.leaves += this.childrenOf(patch).length - 1
  }

  /** Keeps all but the leaves that no point reaches, which would be flat and clear. Returns the deepest depth below. */
  private collect(patch: Patch): number {
    const { depth, x, z } = patch
    const { reach, leastDepth } = this.plan
    if (!this.split.has(keyOf(depth, x, z))) {
      if (reach === undefined || this.pointsNear(patch) > 0) this.patches.push({ depth, x, z, error: 0 })
      return depth
    }
    const deepest = Math.max(...this.childrenOf(patch).map((child) => this.collect(child)))
    const cellsInReach =
      reach === undefined ? CELLS_IN_BRIDGED_HILL / 2 ** (deepest - depth) : reach * PATCH_CELLS * 2 ** depth
    this.patches.push({
      depth,
      x,
      z,
      error: depth < leastDepth ? Infinity : Math.min(1, CURVATURE / cellsInReach ** 2),
    })
    return deepest
  }

  private childrenOf({ depth, x, z }: Patch): Patch[] {
    return [0, 1, 2, 3]
      .map((quarter) => ({ depth: depth + 1, x: x * 2 + (quarter & 1), z: z * 2 + (quarter >> 1) }))
      .filter((child) => this.isInside(child.depth, child.x, child.z))
  }
}

function add(counts: TileSet, key: number, points: number): void {
  const cell = counts.open(key)
  counts.cells[cell] += points
}
