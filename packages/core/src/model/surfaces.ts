import { type BufferGeometry, type InstancedMesh, Matrix4 } from 'three'
import type { PartTable } from './part-table.ts'

/** Triangles, with the matrix that puts them in place. */
export interface Surface {
  geometry: BufferGeometry
  matrix: Matrix4
}

/** The table's meshes, or the selected ones, at rest and one for each instance. `frame` is where its roots' parent is. */
export function surfacesOf(
  table: PartTable,
  frame: Matrix4,
  selected?: Uint8Array,
  matrices = table.matrices(),
): Surface[] {
  return table.nodes.flatMap((node, index) => {
    const mesh = node as InstancedMesh
    if (!mesh.isMesh || !mesh.geometry.attributes.position || selected?.[index] === 0) return []
    const matrix = matrices[index].clone().premultiply(frame)
    if (!mesh.isInstancedMesh) return [{ geometry: mesh.geometry, matrix }]
    return Array.from({ length: mesh.count }, (_, instance) => ({
      geometry: mesh.geometry,
      matrix: new Matrix4().fromArray(mesh.instanceMatrix.array, instance * 16).premultiply(matrix),
    }))
  })
}
