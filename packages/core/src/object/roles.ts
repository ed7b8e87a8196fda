import type { Object3D } from 'three'

/** Marks an effect or backdrop, descendants included: viewers do not frame it and layers do not paint it. */
export function markAsEffect(object: Object3D): void {
  object.userData.twinglowEffect = true
}

export function isEffect(object: Object3D): boolean {
  return object.userData.twinglowEffect === true
}
