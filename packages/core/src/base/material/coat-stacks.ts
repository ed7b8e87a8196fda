import type { Material, Mesh, Object3D } from 'three'
import { composeMaterial, isComposable } from './composer.ts'
import type { Coat } from './coat.ts'
import { baseMaterial, releaseMaterial } from './derived-material.ts'

export { baseMaterial }

export type Drawable = Object3D & { material: Material | Material[] }

interface Composition {
  key: string
  material: Material
  users: number
}

/** What one object wears. `worn` tells when its owner has put on another material since. */
interface Outfit {
  coats: Coat[]
  own: Material | Material[]
  worn: Material | Material[]
  compositions: Composition[]
}

const outfits = new WeakMap<Object3D, Outfit>()
const compositionsByBase = new WeakMap<Material, Map<string, Composition>>()
const serials = new WeakMap<object, number>()
let nextSerial = 0

export function coatsOf(object: Object3D): readonly Coat[] | undefined {
  return outfits.get(object)?.coats
}

/** Puts `coat` on the object, or renews it if the object's material was replaced. Cheap when neither is due. */
export function wearCoat(object: Drawable, coat: Coat): void {
  const outfit = outfits.get(object)
  if (!outfit) return dress(object, [coat])
  if (!outfit.coats.includes(coat)) return dress(object, [...outfit.coats, coat])
  if (!isStillWorn(object.material, outfit.worn)) dress(object, outfit.coats)
}

/** Takes `coat` off. With the last one gone, the object has its own material back. */
export function shedCoat(object: Drawable, coat: Coat): void {
  const coats = coatsOf(object)
  if (coats?.includes(coat))
    dress(
      object,
      coats.filter((other) => other !== coat),
    )
}

function isStillWorn(now: Material | Material[], worn: Material | Material[]): boolean {
  if (!Array.isArray(now) || !Array.isArray(worn)) return now === worn
  return now.length === worn.length && now.every((material, index) => material === worn[index])
}

function uncovered(material: Material | Material[]): Material | Material[] {
  if (!Array.isArray(material)) return baseMaterial(material)
  return material.some((item) => item !== baseMaterial(item)) ? material.map(baseMaterial) : material
}

/** Writes only a change. Text meshes make their `material` in a getter, and break if it is written back. */
function putOn(object: Drawable, material: Material | Material[]): void {
  if (!isStillWorn(object.material, material)) object.material = material
}

function dress(object: Drawable, coats: Coat[]): void {
  const previous = outfits.get(object)
  const own =
    previous && isStillWorn(object.material, previous.worn) ? previous.own : uncovered(object.material)

  if (coats.length === 0) {
    putOn(object, own)
    outfits.delete(object)
  } else {
    coats.sort((a, b) => a.order - b.order || serial(a) - serial(b))
    const compositions: Composition[] = []
    const cover = (material: Material): Material => {
      if (!material || !isComposable(material)) return material
      compositions.push(acquire(material, coats, (object as Mesh).isMesh === true))
      return compositions.at(-1)!.material
    }
    putOn(object, Array.isArray(own) ? own.map(cover) : cover(own))
    const worn = Array.isArray(object.material) ? [...object.material] : object.material
    outfits.set(object, { coats, own, worn, compositions })
  }
  previous?.compositions.forEach(release)
}

function serial(key: object): number {
  if (!serials.has(key)) serials.set(key, nextSerial++)
  return serials.get(key)!
}

function acquire(base: Material, coats: readonly Coat[], hasSurface: boolean): Composition {
  if (!compositionsByBase.has(base)) compositionsByBase.set(base, new Map())
  const byKey = compositionsByBase.get(base)!
  const key = `${coats.map(serial)}:${hasSurface}`
  if (!byKey.has(key))
    byKey.set(key, { key, material: composeMaterial(base, coats, hasSurface, 'worn'), users: 0 })
  const composition = byKey.get(key)!
  composition.users++
  return composition
}

function release(composition: Composition): void {
  if (--composition.users > 0) return
  compositionsByBase.get(baseMaterial(composition.material))!.delete(composition.key)
  releaseMaterial(composition.material)
}
