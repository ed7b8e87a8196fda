import { type Mesh, type MeshStandardMaterial, Vector3 } from 'three'
import type { Assembly } from './assembly.ts'

/** Undefined where the colour is not one that the material states. */
function plainColorOf(material: Mesh['material']): string | undefined {
  const { color, map, vertexColors } = material as Partial<MeshStandardMaterial>
  return map || vertexColors ? undefined : color?.getStyle?.()
}

/**
 * The CSS colour that most of a model's painted, solid parts have of their own, by the surface of their boxes.
 * Undefined if it has no such parts, or most have images.
 */
export function commonestColor(assembly: Assembly): string | undefined {
  const { places, content } = assembly
  const { own, table } = places.poses
  const areas = new Map<string | undefined, number>()
  const size = new Vector3()
  table.nodes.forEach((node, index) => {
    const { isMesh, material } = node as Mesh
    if (!isMesh || !content.selection.isPainted(node) || !places.isSolid(index)) return
    if (assembly.isSeeThrough(node)) return
    const { x, y, z } = own[index].getSize(size)
    const color = plainColorOf(material)
    areas.set(color, (areas.get(color) ?? 0) + x * y + y * z + z * x)
  })
  return [...areas].sort(([, a], [, b]) => b - a)[0]?.[0]
}
