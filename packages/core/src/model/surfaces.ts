import { type BufferGeometry, type InstancedMesh, Matrix4, type Mesh } from 'three'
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
    const mesh = node as Mesh
    if (!mesh.isMesh || !mesh.geometry.attributes.position || selected?.[index] === 0) return []
    return instancesOf(mesh, matrices[index].clone().premultiply(frame))
  })
}

/** A mesh that stands at `matrix`, once for each instance. */
export function instancesOf(mesh: Mesh, matrix: Matrix4): Surface[] {
  const { geometry, isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh
  if (!isInstancedMesh) return [{ geometry, matrix }]
  return Array.from({ length: count }, (_, instance) => ({
    geometry,
    matrix: new Matrix4().fromArray(instanceMatrix.array, instance * 16).premultiply(matrix),
  }))
}
