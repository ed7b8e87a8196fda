import { Box3, type BufferGeometry, type Object3D } from 'three'
import { KitObject } from '#core/base/kit-object.ts'
import { isEffect } from '#core/base/roles.ts'

/** Data may pass the framed box by this share of its diagonal. */
const SLACK = 0.05
/** Data that filled the frame is a speck once it has shrunk to this share of it. */
const SPECK = 1 / 16

type Shaped = Object3D & { boundingBox?: Box3; geometry?: BufferGeometry }

const box = /* @__PURE__ */ new Box3()
const part = /* @__PURE__ */ new Box3()
const diagonalOf = ({ min, max }: Box3): number => min.distanceTo(max)
const worldBox = (object: Shaped): Box3 => localBox(object).applyMatrix4(object.matrixWorld)

function localBox({ boundingBox, children }: Shaped): Box3 {
  if (boundingBox) return box.copy(boundingBox)
  box.makeEmpty()
  for (let i = 0; i < children.length; i++) {
    const { geometry, matrix }: Shaped = children[i]
    if (geometry?.boundingBox) box.union(part.copy(geometry.boundingBox).applyMatrix4(matrix))
  }
  return box
}

/** In its component's frame, so that moving the component changes nothing. */
const ownBox = (object: Shaped): Box3 =>
  object instanceof KitObject ? localBox(object) : localBox(object).translate(object.position)

function isShapedByData(object: Shaped): boolean {
  if (object.geometry || isEffect(object)) return false
  const isKits = object instanceof KitObject || object.parent instanceof KitObject
  return isKits && ('boundingBox' in object || 'outline' in object)
}

/** Watches what takes its extent from data: lines, routes, terrains, buildings and regions. */
export class DataExtents {
  private readonly framed = new Box3()
  private watched: { object: Shaped; seen: Box3; filledFrame: boolean }[] = []

  /** @param content The world box that has just been framed. */
  record(scene: Object3D, content: Box3): void {
    const { framed } = this
    const objects: Shaped[] = []
    scene.traverseVisible((object) => isShapedByData(object) && objects.push(object))
    framed.copy(content)
    for (const object of objects) framed.union(worldBox(object))
    const size = diagonalOf(framed)
    this.watched = objects.map((object) => ({
      object,
      seen: ownBox(object).clone(),
      filledFrame: diagonalOf(worldBox(object)) > size / 2,
    }))
    if (!framed.isEmpty()) framed.expandByScalar(size * SLACK)
  }

  /** Whether new data has grown out of the framed box, moved away or become a speck in it. Allocates nothing. */
  haveLeft(): boolean {
    const { framed, watched } = this
    for (let i = 0; i < watched.length; i++) {
      const { object, seen, filledFrame } = watched[i]
      if (!object.visible || ownBox(object).isEmpty() || box.equals(seen)) continue
      seen.copy(box)
      if (!framed.containsBox(worldBox(object))) return true
      if (filledFrame && diagonalOf(box) < diagonalOf(framed) * SPECK) return true
    }
    return false
  }
}
