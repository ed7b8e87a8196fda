import type { Matrix4 } from 'three'
import { TileSet } from '../object/tile-set.ts'

/** A patch is a square of this many cells along each side. */
export const PATCH_CELLS = 8
/** At 128 triangles each, this keeps a surface under 300,000. */
const MAX_PATCHES = 2300
const MAX_DEPTH = 14
/** The most patches that one split can add, with those that it forces on its neighbours. */
const SPLIT_ROOM = 9 * MAX_DEPTH
const COUNTED_AT_ONCE = 7
const SIDES = [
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
  readonly patches: Patch[] = []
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
    this.counts.length = 0
  }

  /** The side of the cells at a place. */
  cellAt(x: number, z: number): number {
    let depth = 0
    while (this.split.has(keyOf(depth, Math.floor(x * 2 ** depth), Math.floor(z * 2 ** depth)))) depth++
    return 2 ** -depth / PATCH_CELLS
  }

  /** For −x, +x, −z and +z: whether the neighbour is coarser, so that every other node on that side must go. */
  coarserSides({ depth, x, z }: Patch): boolean[] {
    return SIDES.map(
      ([dx, dz]) =>
        this.isInside(depth, x + dx, z + dz) &&
        !this.split.has(keyOf(depth - 1, (x + dx) >> 1, (z + dz) >> 1)),
    )
  }

  private countPoints(deepest: number, { positions, toRoot }: NonNullable<DetailPlan['points']>): void {
    const side = 1 << deepest
    const finest = (this.counts[deepest] = new TileSet(1))
    const [xx, , zx, , xy, , zy, , xz, , zz, , left, , near] = toRoot.elements
    // A point outside counts for the edge if it reaches that far.
    const margin = this.plan.reach ?? 0
    for (let at = 0; at < positions.length; at += 3) {
      const x = xx * positions[at] + xy * positions[at + 1] + xz * positions[at + 2] + left
      const z = zx * positions[at] + zy * positions[at + 1] + zz * positions[at + 2] + near
      if (!(x >= -margin && x <= 1 + margin && z >= -margin && z <= 1 + margin)) continue
      add(
        finest,
        keyOf(
          deepest,
          Math.min(side - 1, Math.max(0, (x * side) | 0)),
          Math.min(side - 1, Math.max(0, (z * side) | 0)),
        ),
        1,
      )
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
    let points = 0
    for (
      let row = Math.max(0, (z << finer) - margin);
      row < Math.min(side, ((z + 1) << finer) + margin);
      row++
    ) {
      for (
        let column = Math.max(0, (x << finer) - margin);
        column < Math.min(side, ((x + 1) << finer) + margin);
        column++
      ) {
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

  /** Gathers the leaves, but not those that no point reaches, which would be flat and clear. */
  private collect(patch: Patch): void {
    if (this.split.has(keyOf(patch.depth, patch.x, patch.z)))
      for (const child of this.childrenOf(patch)) this.collect(child)
    else if (this.plan.reach === undefined || this.pointsNear(patch) > 0) this.patches.push(patch)
  }

  private childrenOf({ depth, x, z }: Patch): Patch[] {
    const children = [0, 1, 2, 3].map((quarter) => ({
      depth: depth + 1,
      x: x * 2 + (quarter & 1),
      z: z * 2 + (quarter >> 1),
    }))
    return children.filter((child) => this.isInside(child.depth, child.x, child.z))
  }

  private isInside(depth: number, x: number, z: number): boolean {
    return x >= 0 && z >= 0 && x < this.plan.width * 2 ** depth && z < this.plan.length * 2 ** depth
  }
}

function add(counts: TileSet, key: number, points: number): void {
  const cell = counts.open(key)
  counts.cells[cell] += points
}
