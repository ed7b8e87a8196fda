import { Box3, type BufferGeometry, type InstancedBufferGeometry, type Object3D, Vector3 } from 'three'
import { cornersOf, geometryBox } from '#core/base/boxes.ts'
import { isEffect } from '#core/base/roles.ts'

/** Small shapes give their vertices, which hug a ball or a slanting beam better than a box does. */
const MAX_SHAPE_VERTICES = 4096
const MAX_POINTS = 100_000

interface Bounded extends Object3D {
  geometry?: BufferGeometry
  boundingBox?: Box3 | null
  computeBoundingBox?(): void
  /** Local points that hug the object and its descendants, where a box would leave much of the panel empty. */
  outline?(): Vector3[]
}

function ownPoints(object: Bounded, wantsVertices: boolean): Vector3[] {
  const { geometry, matrixWorld } = object
  if (object.boundingBox) return cornersOf(object.boundingBox, matrixWorld)
  const positions = geometry?.attributes.position
  if (!geometry || !positions || (geometry as InstancedBufferGeometry).instanceCount === 0) return []
  if (object.computeBoundingBox) {
    object.computeBoundingBox()
    const corners = cornersOf(object.boundingBox!, matrixWorld)
    // Left in place it would pass for the object's own box, and go stale when instances or bones move.
    object.boundingBox = null
    return corners
  }
  if (wantsVertices && !geometry.boundingBox && positions.count <= MAX_SHAPE_VERTICES) {
    return Array.from({ length: positions.count }, (_, i) =>
      new Vector3().fromBufferAttribute(positions, i).applyMatrix4(matrixWorld),
    )
  }
  return cornersOf(geometryBox(geometry), matrixWorld)
}

/** World points whose hull holds all that is visible. An object's own `boundingBox` covers its descendants. */
export function contentPoints(root: Object3D, withEffects: boolean): Vector3[] {
  const points: Vector3[] = []
  const visit = (object: Bounded): void => {
    if (!object.visible || (!withEffects && isEffect(object))) return
    const outline =
      typeof object.outline === 'function'
        ? object.outline().map((point) => point.applyMatrix4(object.matrixWorld))
        : []
    if (outline.length > 2) return outline.forEach((point) => points.push(point))
    for (const point of ownPoints(object, points.length < MAX_POINTS))
      if (Number.isFinite(point.lengthSq())) points.push(point)
    if (!object.boundingBox) object.children.forEach(visit)
  }
  root.updateWorldMatrix(true, false)
  root.updateMatrixWorld()
  visit(root)
  return points
}

const isContent = (object: Bounded): boolean => hasContent(object, false)
const isAnything = (object: Bounded): boolean => hasContent(object, true)

/** Whether `contentPoints` would find anything. It allocates nothing, so it may run every frame. */
export function hasContent(object: Bounded, withEffects: boolean): boolean {
  if (!object.visible || (!withEffects && isEffect(object))) return false
  if (object.boundingBox) return !object.boundingBox.isEmpty()
  const { geometry } = object
  if (geometry?.attributes.position?.count && (geometry as InstancedBufferGeometry).instanceCount !== 0) {
    if (!geometry.boundingBox?.isEmpty() && (object as { count?: number }).count !== 0) return true
  }
  return object.children.some(withEffects ? isAnything : isContent)
}
