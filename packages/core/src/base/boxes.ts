import { type Box3, type BufferGeometry, type Matrix4, Vector3 } from 'three'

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
