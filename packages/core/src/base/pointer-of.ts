import { type Camera, type Ray, Vector3 } from 'three'

/** Where on the screen a ray from the camera lies, with x and y from −1 to 1. */
export function pointerOf(ray: Ray, camera: Camera & { far?: number }): Vector3 {
  // Any point of the ray would do, but one far along it loses least to rounding.
  return ray.at((camera.far ?? 1) / 2, new Vector3()).project(camera)
}
