import { Box3, type Matrix4, type Object3D, Vector3 } from 'three'
import { PartTable } from '../../model/part-table.ts'
import { type Surface, surfacesOf } from '../../model/surfaces.ts'
import { geometryBox } from '../../base/boxes.ts'
import { checkLimit, optionError } from '../../base/options.ts'
import type { FieldSpace } from '../field-space.ts'
import type { Parts } from '../zones/prisms.ts'
import { AirGrid } from './air-grid.ts'

/** The whole model, or node names, or objects from anywhere in the scene. */
export type Walls = boolean | string | Object3D | readonly (string | Object3D | null | undefined)[]

const DEFAULT_CELLS = 200_000
const MAX_CELLS = 2_000_000
/** On a plane, this many cells are as fine as a doorway needs. */
const FLAT_CELLS = 60_000

/** Names that the model does not have are added to `unknown`. */
export function wallSurfaces(
  walls: Walls,
  parts: Parts,
  worldToPoints: Matrix4,
  unknown: Set<string>,
): Surface[] {
  if (walls === true) return surfacesOf(parts.table, parts.frame)
  const listed = [walls].flat().filter((wall) => wall != null)
  const names = listed.filter((wall) => typeof wall === 'string')
  const objects = listed.filter((wall): wall is Object3D => (wall as Object3D).isObject3D === true)
  if (names.length + objects.length < listed.length)
    throw optionError('walls', 'true, node names or objects', walls)
  return [
    ...surfacesOf(parts.table, parts.frame, parts.table.select(names, unknown)),
    ...objects.flatMap((object) => {
      object.parent?.updateWorldMatrix(true, false)
      return surfacesOf(
        new PartTable([object]),
        object.parent ? worldToPoints.clone().multiply(object.parent.matrixWorld) : worldToPoints,
      )
    }),
  ]
}

/** An empty grid over the walls, the content and the sensors. It is as high as the walls, as if they had a floor and a ceiling. */
export function planGrid(
  surfaces: readonly Surface[],
  content: Box3,
  space: FieldSpace,
  cellSize: number | undefined,
): AirGrid {
  const walls = new Box3()
  for (const { geometry, matrix } of surfaces) walls.union(geometryBox(geometry).clone().applyMatrix4(matrix))
  const bounds = walls.clone().union(content)
  if (!walls.isEmpty()) [bounds.min.y, bounds.max.y] = [walls.min.y, walls.max.y]
  if (space.isFlat && !bounds.isEmpty()) bounds.min.y = bounds.max.y = (bounds.min.y + bounds.max.y) / 2
  const sensors = space.bounds.clone()
  if (space.isFlat && !bounds.isEmpty()) sensors.min.y = sensors.max.y = bounds.min.y
  if (!bounds.containsBox(sensors)) bounds.union(sensors)
  if (bounds.isEmpty()) bounds.setFromPoints([new Vector3()])

  const size = bounds.getSize(new Vector3())
  const longest = Math.max(...size) || 1
  // A side with no length still takes one cell.
  const [x, y, z] = size.toArray().map((side) => Math.max(side, longest / 200))
  const cell =
    cellSize ?? (space.isFlat ? Math.sqrt((x * z) / FLAT_CELLS) : Math.cbrt((x * y * z) / DEFAULT_CELLS))
  bounds.setFromCenterAndSize(bounds.getCenter(new Vector3()), size.max({ x: cell, y: cell, z: cell }))
  checkLimit(
    'cells of `wallCellSize`',
    size.toArray().reduce((cells, side) => cells * (Math.ceil(side / cell) + 2), 1),
    MAX_CELLS,
  )
  return new AirGrid(bounds, cell)
}
