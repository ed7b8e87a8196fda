import {
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  type InstancedBufferGeometry,
  Matrix4,
  type Object3D,
  Sphere,
  type Vector3,
} from 'three'
import { geometryBox } from './boxes.ts'
import { isEffect } from './roles.ts'

interface Bounded extends Object3D {
  geometry?: BufferGeometry
  boundingBox?: Box3 | null
  boundingSphere?: Sphere | null
  computeBoundingBox?(): void
  count?: number
  instanceCount?: number
  instanceMatrix?: BufferAttribute
}

/** Instances are often placed just after mounting. Uploads past this many are animation. */
const PLACING_UPLOADS = 4

const toFrame = /* @__PURE__ */ new Matrix4()
const relative = /* @__PURE__ */ new Matrix4()
const part = /* @__PURE__ */ new Box3()
const sphere = /* @__PURE__ */ new Sphere()

/** The box around what is visible under a root, from which effects take their default sizes. */
export class ContentBounds {
  readonly box = new Box3()
  private signature = NaN

  constructor(private readonly withEffects = false) {}

  /** Measures again at the next `update`, for objects that may have moved. */
  invalidate(): void {
    this.signature = NaN
  }

  /** Measures in `frame`'s coordinates, if anything has come or gone. Otherwise it is one walk of the tree. */
  update(root: Object3D, frame: Object3D): Box3 {
    const signature = this.sign(root)
    if (signature === this.signature) return this.box
    this.signature = signature
    root.updateWorldMatrix(true, false)
    root.updateMatrixWorld()
    toFrame.copy(frame.matrixWorld).invert()
    this.box.makeEmpty()
    for (const child of root.children) this.measure(child)
    return this.box
  }

  /** How far the box reaches from a point: over the ground or, with `inSpace`, in three dimensions. 0 if empty. */
  reachFrom({ x, y, z }: Vector3, inSpace = false): number {
    if (this.box.isEmpty()) return 0
    const { min, max } = this.box
    const across = Math.max(max.x - x, x - min.x) ** 2 + Math.max(max.z - z, z - min.z) ** 2
    return Math.sqrt(across + (inSpace ? Math.max(max.y - y, y - min.y) ** 2 : 0))
  }

  private skips(object: Object3D): boolean {
    return !object.visible || (!this.withEffects && isEffect(object))
  }

  private sign({ children }: Object3D): number {
    let sum = 0
    for (let i = 0; i < children.length; i++) {
      const child: Bounded = children[i]
      if (this.skips(child)) continue
      sum += child.id + (child.children.length > 0 ? this.sign(child) : 0)
      if (child.geometry) sum += child.geometry.id + (child.count ?? child.instanceCount ?? 0)
      else if (child.boundingBox?.isEmpty() === false)
        sum += child.boundingBox.max.distanceTo(child.boundingBox.min)
      if (child.instanceMatrix) sum += Math.min(child.instanceMatrix.version, PLACING_UPLOADS)
    }
    return sum
  }

  private measure(object: Bounded): void {
    if (this.skips(object)) return
    const own = ownBox(object)
    if (own && !own.isEmpty()) {
      part.copy(own).applyMatrix4(relative.multiplyMatrices(toFrame, object.matrixWorld))
      if (Number.isFinite(part.min.distanceTo(part.max))) this.box.union(part)
    }
    if (!object.boundingBox) for (const child of object.children) this.measure(child)
  }
}

const instanceBoxes = new WeakMap<Object3D, { stamp: string; box: Box3 }>()

function ownBox(object: Bounded): Box3 | undefined {
  const { geometry, boundingBox, instanceMatrix } = object
  if (boundingBox) return boundingBox
  if (!geometry?.attributes.position || (geometry as InstancedBufferGeometry).instanceCount === 0) return
  if (!object.computeBoundingBox) return geometryBox(geometry)
  const stamp = `${instanceMatrix?.version} ${object.count} ${geometry.id}`
  if (!instanceMatrix || instanceBoxes.get(object)?.stamp !== stamp) {
    object.computeBoundingBox()
    instanceBoxes.set(object, { stamp, box: object.boundingBox! })
    // Left in place it would go stale when instances or bones move.
    object.boundingBox = null
  }
  return instanceBoxes.get(object)!.box
}

/** The sphere by which three culls an object, moved from the world by `matrix`. Undefined if it has none to trust. */
export function cullingSphere(object: Bounded, matrix: Matrix4): Sphere | undefined {
  const own = object.boundingSphere === undefined ? object.geometry?.boundingSphere : object.boundingSphere
  if (!own || !object.frustumCulled) return
  return sphere.copy(own).applyMatrix4(object.matrixWorld).applyMatrix4(matrix)
}
