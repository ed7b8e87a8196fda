import type { Camera, IUniform, Object3D, Texture } from 'three'
import type { SurfaceLight } from './surface-light.ts'

/** The solid things of a scene whose picture a viewer has kept. Light that runs over them needs only their pixels. */
export interface KeptSurfaces {
  readonly camera: Camera
  readonly objects: ReadonlySet<Object3D>
  readonly depths: Texture
  /** The alpha of each texel is a byte of marks, which say what lights that surface takes. */
  readonly marks: Texture
  /** One for each coat on them that has an `overlay`. */
  readonly lights: readonly SurfaceLight[]
}

/** The mark of what is no effect, and so takes the line of a shield. The lower bits are for coats. */
export const CONTENT_MARK = 128

/** True while a picture is drawn to be kept. A coat with an `overlay` then leaves its light out. */
export const keptPass: IUniform<boolean> = { value: false }

const keptByScene = new WeakMap<Object3D, KeptSurfaces>()

/** They hold from the moment that a viewer lays its kept picture on the canvas to the end of that frame. */
export function setKeptSurfaces(scene: Object3D, surfaces: KeptSurfaces | undefined): void {
  if (surfaces) keptByScene.set(scene, surfaces)
  else keptByScene.delete(scene)
}

export function keptSurfacesOf(scene: Object3D, camera: Camera): KeptSurfaces | undefined {
  const surfaces = keptByScene.get(scene)
  return surfaces?.camera === camera ? surfaces : undefined
}
