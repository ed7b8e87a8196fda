import type { Layout } from './kernel.ts'

/** A cell keeps up to this many points apart. */
const CROWD = 3

/** Moves the points of each crowded cell to their centre, so that they become one site. `cell` is in field units. */
export function mergeCrowds(layout: Layout, cell: number): Layout {
  const { positions, space, regionOfRow } = layout
  const { min, max } = space.bounds
  const perUnit = space.scale.clone().divideScalar(cell)
  const counts = max.clone().sub(min).multiply(perUnit).floor().addScalar(1)
  const keyOf = (row: number): number => {
    const x = Math.floor((positions[row * 3] - min.x) * perUnit.x)
    const y = Math.floor((positions[row * 3 + 1] - min.y) * perUnit.y)
    const z = Math.floor((positions[row * 3 + 2] - min.z) * perUnit.z)
    return x + counts.x * (z + counts.z * (y + counts.y * (regionOfRow?.[row] ?? 0)))
  }
  const rowsByCell = new Map<number, number[]>()
  for (let row = 0; row * 3 < positions.length; row++) {
    const key = keyOf(row)
    if (!Number.isNaN(key) && !rowsByCell.get(key)?.push(row)) rowsByCell.set(key, [row])
  }
  const merged = positions.slice()
  for (const rows of rowsByCell.values()) {
    for (let axis = 0; axis < 3 && rows.length > CROWD; axis++) {
      const center = rows.reduce((sum, row) => sum + positions[row * 3 + axis], 0) / rows.length
      for (const row of rows) merged[row * 3 + axis] = center
    }
  }
  return { ...layout, positions: merged }
}
