import type { Object3D } from 'three'

/** Whether an object and all its ancestors are visible. */
export function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent))
}
