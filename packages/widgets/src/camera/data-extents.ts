import { Box3, type Object3D } from 'three'
import { Extent } from '#core/base/bounds.ts'
import { isInEffect } from '#core/base/roles.ts'

/** Data may pass the framed box by this share of its diagonal. */
const SLACK = 0.05
/** Data that filled the frame is a speck once it has shrunk to this share of it. */
const SPECK = 1 / 16

const diagonalOf = ({ min, max }: Box3): number => min.distanceTo(max)
const worldBox = (extent: Extent): Box3 => extent.boundingBox.clone().applyMatrix4(extent.matrixWorld)
/** In its component's frame, so that moving the component changes nothing. */
const ownBox = (extent: Extent): Box3 => extent.boundingBox.clone().translate(extent.position)

/** Watches what takes its extent from data: layers, terrains and routes. */
export class DataExtents {
  private readonly framed = new Box3()
  private watched: { object: Extent; seen: Box3; filledFrame: boolean }[] = []

  /** @param content The world box that has just been framed. */
  record(scene: Object3D, content: Box3): void {
    const { framed } = this
    const objects: Extent[] = []
    scene.traverseVisible((object) => object instanceof Extent && !isInEffect(object) && objects.push(object))
    framed.copy(content)
    for (const object of objects) framed.union(worldBox(object))
    const size = diagonalOf(framed)
    this.watched = objects.map((object) => ({
      object,
      seen: ownBox(object),
      filledFrame: diagonalOf(worldBox(object)) > size / 2,
    }))
    if (!framed.isEmpty()) framed.expandByScalar(size * SLACK)
  }

  /** Whether new data has grown out of the framed box, moved away or become a speck in it. */
  haveLeft(): boolean {
    const { framed } = this
    return this.watched.some(({ object, seen, filledFrame }) => {
      const box = ownBox(object)
      if (!object.visible || box.isEmpty() || box.equals(seen)) return false
      seen.copy(box)
      const world = worldBox(object)
      return !framed.containsBox(world) || (filledFrame && diagonalOf(world) < diagonalOf(framed) * SPECK)
    })
  }
}
