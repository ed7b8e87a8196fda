import { Box3, type BufferGeometry, type Camera, Matrix4, Vector3, type Vector4 } from 'three'

export function geometryBox(geometry: BufferGeometry): Box3 {
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  return geometry.boundingBox!
}

export function cornersOf(box: Box3, matrix?: Matrix4): Vector3[] {
  if (box.isEmpty()) return []
  const { min, max } = box
  return Array.from({ length: 8 }, (_, i) => {
    const corner = new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z)
    return matrix ? corner.applyMatrix4(matrix) : corner
  })
}

/**
 * The part of a camera's picture that a box covers: left, bottom, right and top, each from −1 to 1. That is all of it
 * for no box, an empty one or one that reaches behind the camera.
 */
export function screenArea(
  box: Box3 | undefined,
  camera: Camera,
  target: Vector4,
  toWorld = new Matrix4(),
): Vector4 {
  const corners = box ? cornersOf(box, toWorld.clone().premultiply(camera.matrixWorldInverse)) : []
  if (corners.length === 0 || corners.some(({ z }) => z >= 0)) return target.set(-1, -1, 1, 1)
  const { min, max } = new Box3().setFromPoints(
    corners.map((corner) => corner.applyMatrix4(camera.projectionMatrix)),
  )
  return target.set(min.x, min.y, max.x, max.y).clampScalar(-1, 1)
}
