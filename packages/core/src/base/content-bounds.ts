import { Box3, Matrix4, type Object3D, Sphere, type Vector3 } from 'three'
import { type Bounded, isContent, ownBox, visitContent } from './bounds.ts'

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
    for (const child of root.children) visitContent(child, this.withEffects, this.measure)
    return this.box
  }

  /** How far the box reaches from a point: over the ground or, with `inSpace`, in three dimensions. 0 if empty. */
  reachFrom({ x, y, z }: Vector3, inSpace = false): number {
    if (this.box.isEmpty()) return 0
    const { min, max } = this.box
    const across = Math.max(max.x - x, x - min.x) ** 2 + Math.max(max.z - z, z - min.z) ** 2
    return Math.sqrt(across + (inSpace ? Math.max(max.y - y, y - min.y) ** 2 : 0))
  }

  private sign({ children }: Object3D): number {
    let sum = 0
    for (let i = 0; i < children.length; i++) {
      const child: Bounded & { instanceCount?: number } = children[i]
      if (!isContent(child, this.withEffects)) continue
      sum += child.id + (child.children.length > 0 ? this.sign(child) : 0)
      if (child.geometry) sum += child.geometry.id + (child.count ?? child.instanceCount ?? 0)
      else if (child.boundingBox?.isEmpty() === false)
        sum += child.boundingBox.max.distanceTo(child.boundingBox.min)
      if (child.instanceMatrix) sum += Math.min(child.instanceMatrix.version, PLACING_UPLOADS)
    }
    return sum
  }

  private readonly measure = (object: Bounded): void => {
    const own = ownBox(object)
    if (!own || own.isEmpty()) return
    part.copy(own).applyMatrix4(relative.multiplyMatrices(toFrame, object.matrixWorld))
    if (Number.isFinite(part.min.distanceTo(part.max))) this.box.union(part)
  }
}

/** The sphere by which three culls an object, moved from the world by `matrix`. Undefined if it has none to trust. */
export function cullingSphere(
  object: Bounded & { boundingSphere?: Sphere | null },
  matrix: Matrix4,
): Sphere | undefined {
  const own = object.boundingSphere === undefined ? object.geometry?.boundingSphere : object.boundingSphere
  if (!own || !object.frustumCulled) return
  return sphere.copy(own).applyMatrix4(object.matrixWorld).applyMatrix4(matrix)
}
