import { type Camera, type Intersection, type Mesh, type Object3D, Raycaster, type Vector3 } from 'three'
import { isScenery } from '#core/base/helpers.ts'
import { isEffect, isInEffect } from '#core/base/roles.ts'
import type { AnyModel } from '#core/model/model.ts'
import { partName } from '#core/model/part-table.ts'
import { pickOne } from '#core/model/pick.ts'
import type { Spot } from './locate.ts'

/** A material that is less opaque than this is seen through, as glass is. */
const LEAST_OPACITY = 0.5
/** A surface within this share of a line of sight from its end is the one that the spot lies on. */
const ON_SURFACE = 0.005
/** Two points are one if they are nearer than this share of a line of sight. */
const SAME_POINT = 1e-6

interface SolidHit extends Intersection {
  model?: AnyModel
}

export const isModel = (object: Object3D): object is Object3D & AnyModel => 'placeOfPart' in object

function isOpaque({ object, face }: Intersection): boolean {
  const { isMesh, material } = object as Mesh
  if (!isMesh || isInEffect(object)) return false
  const worn = Array.isArray(material) ? material[face?.materialIndex ?? 0] : material
  return worn.visible && !(worn.transparent && worn.opacity < LEAST_OPACITY)
}

/** What blocks a line of sight or a flight: the scene's opaque meshes, as they are on display. */
export class Solids {
  private readonly raycaster = new Raycaster()

  constructor(
    private readonly scene: Object3D,
    camera: Camera,
  ) {
    this.raycaster.camera = camera
  }

  /** Whether nothing lies between two points. A ray meets a one-sided face only from its front, so this looks both ways. */
  isClear(a: Vector3, b: Vector3): boolean {
    return this.hitsBetween(a, b).length === 0 && this.hitsBetween(b, a).length === 0
  }

  /** Whether something other than the spot's own part stands between it and an eye. */
  covers({ position, box }: Spot, eye: Vector3): boolean {
    const distance = eye.distanceTo(position)
    const ownBox = box?.clone().expandByScalar(distance * ON_SURFACE)
    // A row that names a part stands at that part's centre.
    const isCentredOn = (model: AnyModel, node: Object3D | null): boolean => {
      if (!node || node === model.assembly.owner) return false
      const centre = partName(node) && model.placeOfPart(partName(node))?.position
      return (
        (centre && centre.distanceTo(position) < distance * SAME_POINT) || isCentredOn(model, node.parent)
      )
    }
    return this.hitsBetween(eye, position.clone().lerp(eye, ON_SURFACE)).some(
      ({ point, object, model }) => !ownBox?.containsPoint(point) && !(model && isCentredOn(model, object)),
    )
  }

  private hitsBetween(from: Vector3, to: Vector3): SolidHit[] {
    const { raycaster } = this
    const hits: SolidHit[] = []
    raycaster.far = from.distanceTo(to)
    raycaster.set(from, to.clone().sub(from).normalize())
    if (raycaster.far > 0) this.collect(this.scene, hits)
    return hits.filter((hit) => hit.distance <= raycaster.far && isOpaque(hit))
  }

  private collect(object: Object3D, hits: SolidHit[]): void {
    const { raycaster } = this
    if (!object.visible || isEffect(object) || isScenery(object)) return
    if (isModel(object)) {
      for (const hit of object.assembly.pick(raycaster))
        if (!object.assembly.isSeeThrough(hit.object)) hits.push({ ...hit, model: object })
      return
    }
    if ('isMesh' in object && object.layers.test(raycaster.layers)) pickOne(object, raycaster, hits)
    for (const child of object.children) this.collect(child, hits)
  }
}
