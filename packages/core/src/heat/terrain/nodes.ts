import { type BufferGeometry, CircleGeometry, CylinderGeometry, PlaneGeometry, type Vector2 } from 'three'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { WordTexture } from '../../base/material/word-texture.ts'
import { PatchCut } from './patch-cut.ts'
import { PATCH_CELLS, type PatchTree } from './patch-tree.ts'

/** The places at which a terrain samples its field, and the shape that is drawn again and again on them. */
export interface Nodes {
  /** A texel for each node: its x and z from the terrain's corner. For a surface, one for each patch: its corner in cells, and their width. */
  table: WordTexture
  count: number
  /** Drawn once for each `nodesPerShape` nodes, whose vertices come in equal runs. */
  shape: BufferGeometry
  nodesPerShape: number
  /** For a surface, which of its patches to draw. */
  cut?: PatchCut
  /** The side of the cells at a place, in scene units. */
  cellAt(x: number, z: number): number
  /** Moves a place to the node whose value it shows. False if it is in a gap between shapes of this size. */
  snap?(place: Vector2, size: number): boolean
}

export const PATCH_NODES = (PATCH_CELLS + 1) ** 2

/** @param side Of the tree's root, in scene units. */
export function surfaceNodes(tree: PatchTree, side: number): Nodes {
  const table = new WordTexture(tree.patches.length)
  tree.patches.forEach(({ depth, x, z }, patch) =>
    table.floats.set([x * PATCH_CELLS, z * PATCH_CELLS, side / (PATCH_CELLS << depth)], patch * 4),
  )
  const shape = new PlaneGeometry(1, 1, PATCH_CELLS, PATCH_CELLS).deleteAttribute('normal')
  return {
    table,
    count: tree.patches.length * PATCH_NODES,
    nodesPerShape: PATCH_NODES,
    shape,
    cut: new PatchCut(tree, side),
    cellAt: (x, z) => tree.cellAt(x / side, z / side) * side,
  }
}

export type CellShape = 'points' | 'discs' | 'hexagon' | 'square'

/** An instance of only a few vertices wastes most of what it costs. */
const CELLS_PER_SHAPE = 128

/** The share of a cell's width that its shape takes at most. */
const FILL: Record<CellShape, number> = { points: 0.62, discs: 0.96, hexagon: 0.9, square: 0.86 }

/** A square or hexagonal lattice of cells, without those whose centre is not kept. */
export function latticeNodes(
  kind: CellShape,
  size: Vector2,
  resolution: number,
  keeps: (x: number, z: number) => boolean,
): Nodes {
  const cell = Math.max(size.x, size.y) / Math.round(resolution)
  const isStaggered = kind !== 'square'
  const rowStep = isStaggered ? (cell * Math.sqrt(3)) / 2 : cell
  const rows = Math.max(1, Math.floor(size.y / rowStep + 1e-6))
  const columns = Math.max(1, Math.floor(size.x / cell + 1e-6))
  const firstZ = (size.y - (rows - 1) * rowStep) / 2
  const firstX = (row: number): number =>
    (size.x - (columns - 1) * cell) / 2 + (isStaggered && row % 2 ? cell / 2 : 0)
  const columnsIn = (row: number): number => (isStaggered && row % 2 ? columns - 1 : columns)

  const table = new WordTexture(rows * columns)
  let count = 0
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columnsIn(row); column++) {
      const [x, z] = [firstX(row) + column * cell, firstZ + row * rowStep]
      if (keeps(x, z)) table.floats.set([x, z], count++ * 4)
    }
  }

  const snap = (place: Vector2, share: number): boolean => {
    const { x, y: z } = place
    let least = Infinity
    for (let row = Math.floor((z - firstZ) / rowStep), last = row + 1; row <= last; row++) {
      const column = Math.round((x - firstX(row)) / cell)
      if (row < 0 || row >= rows || column < 0 || column >= columnsIn(row)) continue
      const [dx, dz] = [Math.abs(x - firstX(row) - column * cell), Math.abs(z - firstZ - row * rowStep)]
      const slant =
        kind === 'square' ? dz : kind === 'hexagon' ? (dx + dz * Math.sqrt(3)) / 2 : Math.hypot(dx, dz)
      if (Math.max(dx, slant) >= least) continue
      least = Math.max(dx, slant)
      place.set(firstX(row) + column * cell, firstZ + row * rowStep)
    }
    return least <= (cell * FILL[kind] * share) / 2 && keeps(place.x, place.y)
  }
  // Grains are too small to aim at, so they are picked as the sheet that they form.
  return {
    table,
    count,
    nodesPerShape: CELLS_PER_SHAPE,
    shape: mergeGeometries(Array(CELLS_PER_SHAPE).fill(cellShape(kind, cell * FILL[kind]))),
    cellAt: () => cell / 4,
    snap: kind === 'points' ? undefined : snap,
  }
}

/** Columns run from y = 0 to 1. */
function cellShape(kind: CellShape, width: number): BufferGeometry {
  if (kind === 'points') return new PlaneGeometry(width, width)
  if (kind === 'discs') return new CircleGeometry(width / 2, 24).rotateX(-Math.PI / 2)
  const sides = kind === 'square' ? 4 : 6
  const radius = 0.5 / Math.cos(Math.PI / sides)
  const prism = new CylinderGeometry(radius, radius, 1, sides, 1, false, kind === 'square' ? Math.PI / 4 : 0)
  const faceted = prism.translate(0, 0.5, 0).toNonIndexed()
  faceted.computeVertexNormals()
  return mergeVertices(faceted.deleteAttribute('uv')).scale(width, 1, width)
}
