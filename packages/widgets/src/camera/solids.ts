import {
  type Box3,
  type Camera,
  type Intersection,
  type Mesh,
  type Object3D,
  Raycaster,
  Vector3,
} from 'three'
import { isScenery } from '#core/base/helpers.ts'
import { isEffect, isInEffect } from '#core/base/roles.ts'
import type { AnyModel } from '#core/model/model.ts'
import { nearestNamedPart, partName } from '#core/model/part-table.ts'
import { pickOne } from '#core/model/pick.ts'
import type { Spot } from './locate.ts'

/** A material that is less opaque than this is seen through, as glass is. */
const LEAST_OPACITY = 0.5
/** A surface within this share of a line of sight from its end is the one that the spot lies on. */
const ON_SURFACE = 0.005
/** Two points are one if they are nearer than this share of a line of sight. */
const SAME_POINT = 1e-6
/** Near the middle of a box's top and of its sides, from its centre, in shares of its size. */
// prettier-ignore
const FACES = [[0, 0.48, 0], [0.48, 0, 0], [-0.48, 0, 0], [0, 0, 0.48], [0, 0, -0.48]]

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

/** A row that names a part stands at that part's centre. This finds the part among those that a hit is on. */
function boxCentredOn(centre: Vector3, tolerance: number, { object, model }: SolidHit): Box3 | undefined {
  if (!model) return undefined
  const { owner } = model.assembly
  for (let part = nearestNamedPart(object, owner); part; part = nearestNamedPart(part.parent!, owner)) {
    const place = model.placeOfPart(partName(part))
    if (place && place.position.distanceTo(centre) < tolerance) return place.box
  }
  return undefined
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

  /** Whether something other than the spot's own part stands between its middle and an eye. */
  covers(spot: Spot, eye: Vector3): boolean {
    return this.lookAt(spot, eye).isCovered
  }

  /** The same, but a part counts as seen while its top or one of its sides is, as a cabinet in a row of them. */
  conceals(spot: Spot, eyeFor: (point: Vector3) => Vector3): boolean {
    const { isCovered, box } = this.lookAt(spot, eyeFor(spot.position))
    if (!isCovered || !box) return isCovered
    const size = box.getSize(new Vector3())
    return FACES.every((face) => {
      const position = new Vector3(...face).multiply(size).add(spot.position)
      return this.covers({ ...spot, position, box }, eyeFor(position))
    })
  }

  /** Also gives the box of the spot's part, if it has one. */
  private lookAt({ position, box }: Spot, eye: Vector3): { isCovered: boolean; box?: Box3 } {
    const distance = eye.distanceTo(position)
    const hits = this.hitsBetween(eye, position.clone().lerp(eye, ON_SURFACE))
    for (const hit of hits) box ??= boxCentredOn(position, distance * SAME_POINT, hit)
    const own = box?.clone().expandByScalar(distance * ON_SURFACE)
    return { isCovered: hits.some(({ point }) => !own?.containsPoint(point)), box }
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
