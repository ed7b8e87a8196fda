import type { InstancedMesh, Material, Object3D, SkinnedMesh, SpotLight } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import { type Drawable, baseMaterial } from '../base/material/coat-stacks.ts'
import { ownLayers } from './conceal.ts'

export interface ModelCopy {
  scene: Object3D
  dispose(): void
}

/**
 * A copy with its own nodes and skeletons, free of whatever paints or hides the source.
 * Geometry and textures are shared, and so are materials unless `ownMaterials` is set.
 */
export function copyModel(source: Object3D, ownMaterials: boolean): ModelCopy {
  const scene = clone(source)
  const sources: Object3D[] = []
  source.traverse((node) => sources.push(node))
  const materials = new Map<Material, Material>()
  const owned: { dispose(): void }[] = []
  const copyMaterial = (worn: Material): Material => {
    const base = baseMaterial(worn)
    if (!ownMaterials) return base
    if (!materials.has(base)) materials.set(base, base.clone())
    return materials.get(base)!
  }
  const copies: Object3D[] = []
  scene.traverse((node) => copies.push(node))
  copies.forEach((node, index) => {
    node.layers.mask = ownLayers(sources[index])
    // Three gives a cloned light a target that is in no scene, and so stays behind when the model moves.
    const { isLight, target } = sources[index] as SpotLight
    if (isLight && target) (node as SpotLight).target = copies[sources.indexOf(target)] ?? target
    const drawable = node as Drawable
    const { material } = drawable
    if (material)
      drawable.material = Array.isArray(material) ? material.map(copyMaterial) : copyMaterial(material)
    if ((node as InstancedMesh).isInstancedMesh) owned.push(node as InstancedMesh)
    if (!(node as SkinnedMesh).isSkinnedMesh) return
    owned.push((node as SkinnedMesh).skeleton)
    // Its bounds are those of one pose.
    node.frustumCulled = false
  })
  // Skinned bounds are read through the bones' world matrices.
  scene.updateMatrixWorld(true)
  return { scene, dispose: () => [...owned, ...materials.values()].forEach((item) => item.dispose()) }
}
