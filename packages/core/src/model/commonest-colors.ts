import { type Mesh, type MeshStandardMaterial, Vector3 } from 'three'
import type { Assembly } from './assembly.ts'

/** A second colour counts if it covers this share of what the first does. */
const LEAST_SHARE = 0.2

/** Undefined where the colour is not one that the material states. */
function plainColorOf(material: Mesh['material']): string | undefined {
  const { color, map, vertexColors } = material as Partial<MeshStandardMaterial>
  return map || vertexColors ? undefined : color?.getStyle?.()
}

/**
 * The one or two CSS colours that most of a model's painted, solid parts have of their own, by the surface of their boxes.
 * Empty if it has no such parts, or most have images.
 */
export function commonestColors(assembly: Assembly): string[] {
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
  const [first, second] = [...areas].sort(([, a], [, b]) => b - a)
  if (!first?.[0]) return []
  return second?.[0] && second[1] >= first[1] * LEAST_SHARE ? [first[0], second[0]] : [first[0]]
}
