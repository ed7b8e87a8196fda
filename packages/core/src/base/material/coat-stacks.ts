import type { Material, Object3D } from 'three'
import { composeMaterial, isComposable } from './composer.ts'
import type { Coat } from './coat.ts'

export type Drawable = Object3D & { material: Material | Material[] }

interface Composition {
  base: Material
  layers: readonly Coat[]
  material: Material
  users: number
}

/** What one object wears. `worn` tells when its owner has put on another material since. */
interface Outfit {
  layers: Coat[]
  own: Material | Material[]
  worn: Material | Material[]
  compositions: Composition[]
}

const outfits = new WeakMap<Object3D, Outfit>()
const compositionsByBase = new WeakMap<Material, Map<string, Composition>>()
const bases = new WeakMap<Material, Material>()
const serials = new WeakMap<object, number>()
let nextSerial = 0

/** The user's own material under whatever layers it wears. */
export function baseMaterial(material: Material): Material {
  return bases.get(material) ?? material
}

export function coatsOf(object: Object3D): readonly Coat[] | undefined {
  return outfits.get(object)?.layers
}

/** Puts `layer` on the object, or renews it if the object's material was replaced. Cheap when neither is due. */
export function wearCoat(object: Drawable, layer: Coat): void {
  const outfit = outfits.get(object)
  if (!outfit) return dress(object, [layer])
  if (!outfit.layers.includes(layer)) return dress(object, [...outfit.layers, layer])
  if (!isStillWorn(object.material, outfit.worn)) dress(object, outfit.layers)
}

/** Takes `layer` off. With the last one gone, the object has its own material back. */
export function shedCoat(object: Drawable, layer: Coat): void {
  const layers = coatsOf(object)
  if (layers?.includes(layer))
    dress(
      object,
      layers.filter((other) => other !== layer),
    )
}

function isStillWorn(now: Material | Material[], worn: Material | Material[]): boolean {
  if (!Array.isArray(now) || !Array.isArray(worn)) return now === worn
  if (now.length !== worn.length) return false
  for (let i = 0; i < now.length; i++) if (now[i] !== worn[i]) return false
  return true
}

function uncovered(material: Material | Material[]): Material | Material[] {
  if (!Array.isArray(material)) return baseMaterial(material)
  return material.some((item) => bases.has(item)) ? material.map(baseMaterial) : material
}

function dress(object: Drawable, layers: Coat[]): void {
  const previous = outfits.get(object)
  const own =
    previous && isStillWorn(object.material, previous.worn) ? previous.own : uncovered(object.material)

  if (layers.length === 0) {
    object.material = own
    outfits.delete(object)
  } else {
    layers.sort((a, b) => a.order - b.order || serial(a) - serial(b))
    const compositions: Composition[] = []
    const cover = (material: Material): Material => {
      if (!material || !isComposable(material)) return material
      compositions.push(acquire(material, layers))
      return compositions.at(-1)!.material
    }
    object.material = Array.isArray(own) ? own.map(cover) : cover(own)
    const worn = Array.isArray(object.material) ? [...object.material] : object.material
    outfits.set(object, { layers, own, worn, compositions })
  }
  previous?.compositions.forEach(release)
}

function serial(key: object): number {
  if (!serials.has(key)) serials.set(key, nextSerial++)
  return serials.get(key)!
}

const stackKey = (layers: readonly Coat[]): string => layers.map(serial).join()

function acquire(base: Material, layers: readonly Coat[]): Composition {
  if (!compositionsByBase.has(base)) compositionsByBase.set(base, new Map())
  const byStack = compositionsByBase.get(base)!
  let composition = byStack.get(stackKey(layers))
  if (!composition) {
    composition = { base, layers, material: composeMaterial(base, layers), users: 0 }
    byStack.set(stackKey(layers), composition)
    bases.set(composition.material, base)
  }
  composition.users++
  return composition
}

function release(composition: Composition): void {
  if (--composition.users > 0) return
  compositionsByBase.get(composition.base)!.delete(stackKey(composition.layers))
  composition.material.dispose()
}
