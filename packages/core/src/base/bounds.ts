import {
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  Group,
  type InstancedBufferGeometry,
  type InstancedMesh,
  Matrix4,
  type Object3D,
  Vector3,
} from 'three'
import { cornersOf, geometryBox } from './boxes.ts'
import { isAccessory, isScenery } from './helpers.ts'
import { isEffect } from './roles.ts'

/** What an object may have that says how much room it takes. */
export interface Bounded extends Object3D {
  /** In its own frame. It stands for the object and all its descendants, and an empty one leaves them out. */
  boundingBox?: Box3 | null
  geometry?: BufferGeometry
  /** Three's instanced, batched and skinned meshes have these. */
  computeBoundingBox?(): void
  count?: number
  instanceMatrix?: BufferAttribute
}

/** A group whose size comes from data. A viewer frames it, and goes after it when new data leaves the frame. */
export class Extent extends Group {
  boundingBox = new Box3()
  /** Points in its frame that hug what it holds, where the box would leave much of the panel empty. */
  outline: () => Vector3[] = () => {
    const [mesh, ...others] = this.children as InstancedMesh[]
    if (!mesh?.isInstancedMesh || others.length > 0 || mesh.count * 8 > MAX_POINTS) return []
    const points: Vector3[] = []
    eachInstanceBox(mesh, (box) => points.push(...cornersOf(box, mesh.matrix)))
    return points
  }

  /** Sets the box to that of the visible children. */
  fitChildren(): void {
    this.boundingBox.makeEmpty()
    for (const child of this.children) {
      const box = child.visible && ownBox(child)
      if (child.matrixAutoUpdate) child.updateMatrix()
      if (box) this.boundingBox.union(box.clone().applyMatrix4(child.matrix))
    }
  }
}

/** Small shapes give their vertices, which hug a ball or a slanting beam better than a box does. */
const MAX_SHAPE_VERTICES = 4096
const MAX_POINTS = 100_000

const instanceBoxes = new WeakMap<Object3D, { stamp: string; box: Box3 }>()

const unframed = new WeakSet<Object3D>()

/** Leaves an object's own shape out of what is framed and what sizes effects. Its descendants still count. */
export function setUnframed(object: Object3D, on: boolean): void {
  if (on) unframed.add(object)
  else unframed.delete(object)
}

function hasVertices({ geometry, count }: Bounded): boolean {
  const instances = (geometry as InstancedBufferGeometry | undefined)?.instanceCount
  return Boolean(geometry?.attributes.position?.count) && instances !== 0 && count !== 0
}

/** An instance that is scaled to nothing is hidden, wherever it stands. The box is reused. */
function eachInstanceBox(mesh: InstancedMesh, visit: (box: Box3) => void): void {
  const [matrix, box] = [new Matrix4(), new Box3()]
  for (let i = 0; i < mesh.count; i++) {
    mesh.getMatrixAt(i, matrix)
    if (matrix.getMaxScaleOnAxis() > 0) visit(box.copy(geometryBox(mesh.geometry)).applyMatrix4(matrix))
  }
}

/** The room that an object takes in its own frame, if it takes any. Do not change the result. */
export function ownBox(object: Bounded): Box3 | undefined {
  const { geometry, boundingBox, instanceMatrix } = object
  if (boundingBox) return boundingBox
  if (!hasVertices(object)) return undefined
  if (!object.computeBoundingBox) return geometryBox(geometry!)
  if (!instanceMatrix) {
    object.computeBoundingBox()
    const box = object.boundingBox!
    // Left in place it would pass for the object's own box, and go stale when bones move.
    object.boundingBox = null
    return box
  }
  const stamp = `${instanceMatrix.version} ${object.count} ${geometry!.id}`
  if (instanceBoxes.get(object)?.stamp !== stamp) {
    const box = new Box3()
    eachInstanceBox(object as InstancedMesh, (each) => box.union(each))
    instanceBoxes.set(object, { stamp, box })
  }
  return instanceBoxes.get(object)!.box
}

/** Whether an object counts for bounds. */
export function isContent(object: Object3D, withEffects: boolean): boolean {
  if (!object.visible || (withEffects ? isAccessory(object) : isEffect(object))) return false
  return object.children.length > 0 || !unframed.has(object)
}

/** Whether an object counts for framing. Scenery still gives an effect around it its size. */
function isFramed(object: Object3D, withEffects: boolean): boolean {
  return isContent(object, withEffects) && (withEffects || !isScenery(object))
}

/** Calls back for the object and each descendant that counts and that no `boundingBox` stands for. */
export function visitContent(
  object: Bounded,
  withEffects: boolean,
  visit: (object: Bounded) => void,
  counts = isContent,
): void {
  if (!counts(object, withEffects)) return
  if (!unframed.has(object)) visit(object)
  if (!object.boundingBox)
    for (const child of object.children) visitContent(child, withEffects, visit, counts)
}

/** Whether `contentPoints` would find anything. */
export function hasContent(object: Bounded, withEffects: boolean): boolean {
  if (!isFramed(object, withEffects)) return false
  if (object.boundingBox) return !object.boundingBox.isEmpty() && !unframed.has(object)
  if (!unframed.has(object) && hasVertices(object) && !object.geometry!.boundingBox?.isEmpty()) return true
  return object.children.some((child) => hasContent(child, withEffects))
}

/** World points whose hull holds all that is visible. Unframed parts count only where there is nothing else, as in a flight to one. */
export function contentPoints(root: Object3D, withEffects: boolean): Vector3[] {
  const points: Vector3[] = []
  root.updateWorldMatrix(true, false)
  root.updateMatrixWorld()
  const addPoints = (object: Bounded): void => {
    for (const point of ownPoints(object, points.length < MAX_POINTS))
      if (Number.isFinite(point.applyMatrix4(object.matrixWorld).lengthSq())) points.push(point)
  }
  visitContent(root, withEffects, addPoints, isFramed)
  if (points.length === 0) root.traverseVisible((object) => unframed.has(object) && addPoints(object))
  return points
}

function ownPoints(object: Bounded, wantsVertices: boolean): Vector3[] {
  const outline = object instanceof Extent ? object.outline() : []
  if (outline.length > 2) return outline
  const positions = object.geometry?.attributes.position
  const isUnmeasured = !object.boundingBox && !object.computeBoundingBox && !object.geometry?.boundingBox
  if (wantsVertices && isUnmeasured && hasVertices(object) && positions!.count <= MAX_SHAPE_VERTICES)
    return Array.from({ length: positions!.count }, (_, i) =>
      new Vector3().fromBufferAttribute(positions!, i),
    )
  const box = ownBox(object)
  return box ? cornersOf(box) : []
}
