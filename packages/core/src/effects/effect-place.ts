import type { Object3D, Vector3 } from 'three'
import type { GeoOption } from '../data/geo/geo-frame.ts'
import { checkChoice } from '../base/options.ts'

export interface PlaceOptions extends GeoOption {
  /** The frame in which points are read: the component's own, or the world's. @default 'local' */
  space?: 'local' | 'world'
}

export function checkSpace({ space }: PlaceOptions): void {
  checkChoice('space', space ?? 'local', ['local', 'world'])
}

/** Brings a point that was read from options into the object's own frame, in place. */
export function toOwnFrame(object: Object3D, point: Vector3, { space }: PlaceOptions): Vector3 {
  return space === 'world' ? object.worldToLocal(point) : point
}
