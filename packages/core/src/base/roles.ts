import type { Object3D } from 'three'

/** Marks an effect or backdrop, descendants included: viewers do not frame it and layers do not paint it. */
export function markAsEffect(object: Object3D): void {
  object.userData.twinglowEffect = true
}

export function isEffect(object: Object3D): boolean {
  return object.userData.twinglowEffect === true
}

/** Whether the object is an effect or a part of one. */
export function isInEffect(object: Object3D | null): boolean {
  return object !== null && (isEffect(object) || isInEffect(object.parent))
}
