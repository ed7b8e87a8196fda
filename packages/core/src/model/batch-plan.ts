import { Box3, type Mesh, type MeshPhysicalMaterial, type Object3D, Vector3 } from 'three'
import { geometryBox } from '../base/boxes.ts'
import { type MergedParts, type StaticPart, mergeParts } from './merge-parts.ts'
import { PartTable } from './part-table.ts'

/** Vertices. A larger part keeps the GPU busy for longer than its draw call takes. */
const MAX_PART_VERTICES = 4096
/** Fits 16-bit indices, and leaves batches small enough to be culled. */
const MAX_BATCH_VERTICES = 65_535
/** Merging repeats shared meshes. This bounds the added memory at about 150 MB; the smallest parts go first. */
const MAX_TOTAL_VERTICES = 4_000_000
/** A batch's extent over its smallest part's. Float32 then holds that part to about 1/10,000 of its size. */
const MAX_SPREAD = 3000

const plans = new WeakMap<Object3D, MergedParts[]>()

/** Merges a loaded scene's small opaque meshes, by material and neighbourhood. Its copies share the result. */
export function planBatches(scene: Object3D): MergedParts[] {
  if (!plans.has(scene)) plans.set(scene, groupParts(staticParts(scene)).flatMap(split).map(mergeParts))
  return plans.get(scene)!
}

function canMerge(node: Object3D): boolean {
  // A skinned mesh has another type; an instanced one does not.
  if (node.type !== 'Mesh' || 'isInstancedMesh' in node) return false
  const { geometry, material, morphTargetInfluences } = node as Mesh
  const { transparent, transmission } = material as MeshPhysicalMaterial
  // See-through parts have to be sorted one by one.
  if (morphTargetInfluences || transparent || transmission > 0) return false
  const vertices = geometry.attributes.position?.count
  return vertices > 0 && vertices <= MAX_PART_VERTICES
}

function staticParts(scene: Object3D): StaticPart[] {
  const table = new PartTable(scene.children)
  const parts = table.matrices().flatMap((matrix, node) => {
    if (!canMerge(table.nodes[node])) return []
    const mesh = table.nodes[node] as Mesh
    const box = geometryBox(mesh.geometry).clone().applyMatrix4(matrix)
    return { node, mesh, matrix, box, vertices: mesh.geometry.attributes.position.count }
  })
  let total = 0
  return parts
    .sort((a, b) => a.vertices - b.vertices)
    .filter((part) => (total += part.vertices) <= MAX_TOTAL_VERTICES)
}

function groupParts(parts: StaticPart[]): StaticPart[][] {
  const groups = new Map<string, StaticPart[]>()
  for (const part of parts) {
    const { material, geometry } = part.mesh
    const layout = Object.entries(geometry.attributes).map(([name, { itemSize }]) => name + itemSize)
    const key = (material as MeshPhysicalMaterial).uuid + layout.sort().join()
    if (!groups.get(key)?.push(part)) groups.set(key, [part])
  }
  return [...groups.values()]
}

/** Halves a group along its longest side until each piece is small and exact enough. A lone part draws itself. */
function split(parts: StaticPart[]): StaticPart[][] {
  if (parts.length < 2) return []
  const bounds = new Box3()
  let vertices = 0
  let smallest = Infinity
  for (const part of parts) {
    bounds.union(part.box)
    vertices += part.vertices
    smallest = Math.min(smallest, part.box.min.distanceTo(part.box.max) || Infinity)
  }
  const size = bounds.getSize(new Vector3())
  if (vertices <= MAX_BATCH_VERTICES && size.length() <= smallest * MAX_SPREAD) return [parts]
  const axis = size.x >= size.y && size.x >= size.z ? 'x' : size.y >= size.z ? 'y' : 'z'
  const middle = ({ box }: StaticPart): number => box.min[axis] + box.max[axis]
  parts.sort((a, b) => middle(a) - middle(b))
  const half = parts.length >> 1
  return [...split(parts.slice(0, half)), ...split(parts.slice(half))]
}
