import {
  type Camera,
  Group,
  type InstancedMesh,
  type LOD,
  LessEqualDepth,
  Material,
  Matrix4,
  type MeshPhysicalMaterial,
  NormalBlending,
  Object3D,
  type Scene,
  Vector4,
} from 'three'
import { type Drawable, baseMaterial, coatsOf } from '#core/base/material/coat-stacks.ts'
import type { Coat } from '#core/base/material/coat.ts'
import { isComposable } from '#core/base/material/composer.ts'
import { FirstDraw } from '#core/base/material/first-draw.ts'
import { roleOf } from '#core/base/roles.ts'

/** Each costs memory, and a pass over the whole picture in every frame. */
const MAX_CLEAR_RUNS = 2
/** A byte has a mark for each, and one for content. */
const MAX_OVERLAYS = 7

/** A scene's draws in three's own order, split into those whose picture can be kept and those that are drawn anew. */
export interface Plan {
  lights: Object3D[]
  /** Work for other targets, which comes before any draw. */
  preludes: Drawable[]
  /** Drawn anew, under the solids. */
  backdrops: Drawable[]
  /** Opaque and still. */
  solids: Drawable[]
  /** The coats of moving light on the solids. */
  overlays: Coat[]
  /** What follows the solids. An array is a run of still, see-through things, which is kept as one picture. */
  rest: (Drawable | Drawable[])[]
  /** Whether something that is drawn anew can hide other things. */
  hasMovingDepth: boolean
}

interface Draw {
  object: Drawable
  groupOrder: number
  moves: boolean
  /** In clip space, by which three sorts what is see-through. */
  z: number
}

export const materialsOf = ({ material }: Drawable): Material[] =>
  Array.isArray(material) ? material.filter(Boolean) : [material]

export const writesDepth = (object: Drawable): boolean =>
  materialsOf(object).some(({ depthTest, depthWrite }) => depthTest && depthWrite)

/** Its own depth tells, in each pixel, whether it is in front of something that moves. */
export const isSkin = (object: Object3D): boolean => roleOf(object).isSkin === true

const isDrawable = (object: Object3D): object is Drawable => 'geometry' in object && 'material' in object
const refracts = (material: Material): boolean => (material as MeshPhysicalMaterial).transmission > 0
const isClear = (material: Material): boolean => material.transparent && !refracts(material)
const overlaysOf = (object: Object3D): Coat[] => coatsOf(object)?.filter(({ shader }) => shader.overlay) ?? []

/** Among such materials, the order of drawing does not matter. */
function isSolid(material: Material): boolean {
  const { depthTest, depthWrite, depthFunc, colorWrite, blending } = material
  const isUsual =
    depthTest && depthWrite && depthFunc === LessEqualDepth && colorWrite && blending === NormalBlending
  return isUsual && !isClear(material) && isComposable(baseMaterial(material))
}

/** A hook may set a uniform from the time, or draw a mirror. */
function movesByItself(object: Drawable): boolean {
  if (roleOf(object).moves === undefined && object.onBeforeRender !== Object3D.prototype.onBeforeRender)
    return true
  return materialsOf(object)
    .map(baseMaterial)
    .some((own) => roleOf(own).moves ?? own.onBeforeRender !== Material.prototype.onBeforeRender)
}

function depthOf(object: Drawable, toClip: Matrix4): number {
  const center = new Vector4()
  if (!('isSprite' in object)) {
    const bounded =
      'boundingSphere' in object ? (object as InstancedMesh) : (object as InstancedMesh).geometry
    if (!bounded.boundingSphere) bounded.computeBoundingSphere()
    center.set(...bounded.boundingSphere!.center.toArray(), 1)
  }
  return center.applyMatrix4(object.matrixWorld).applyMatrix4(toClip).z
}

const inDrawingOrder = (a: Draw, b: Draw): number =>
  a.groupOrder - b.groupOrder ||
  a.object.renderOrder - b.object.renderOrder ||
  b.z - a.z ||
  a.object.id - b.object.id

/** Walks the scene as three's renderer does. Call it when the world matrices are up to date. */
function gather(
  scene: Scene,
  camera: Camera,
  plan: Plan,
): { opaque: Draw[]; clear: Draw[]; hasMovingLight: boolean } {
  const found = { opaque: [] as Draw[], clear: [] as Draw[], hasMovingLight: false }
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  const visit = (object: Object3D, groupOrder: number, isCarried: boolean): void => {
    if (!object.visible) return
    if (object instanceof FirstDraw) return void plan.preludes.push(object.trigger)
    const isSeen = object.layers.test(camera.layers)
    if (!isSeen && object.children.length === 0) return
    const moves = isCarried || roleOf(object).moves === true
    if (isSeen && 'isLight' in object) {
      plan.lights.push(object)
      found.hasMovingLight ||= moves
    } else if (isSeen && 'isLOD' in object) {
      if ((object as LOD).autoUpdate) (object as LOD).update(camera)
    } else if (isSeen && isDrawable(object)) {
      const materials = materialsOf(object).filter(({ visible }) => visible)
      const draw = { object, groupOrder, moves: moves || movesByItself(object), z: 0 }
      if (materials.some(isClear)) found.clear.push({ ...draw, z: depthOf(object, toClip) })
      else if (materials.length > 0) found.opaque.push(draw)
    }
    const order = isSeen && object instanceof Group ? object.renderOrder : groupOrder
    for (const child of object.children) visit(child, order, moves)
  }
  visit(scene, 0, false)
  return found
}

function placeOpaque(draws: Draw[], plan: Plan): void {
  const others: Draw[] = []
  const overlays = new Set<Coat>()
  for (const draw of draws) {
    const { object, groupOrder, moves } = draw
    const added = overlaysOf(object).filter((coat) => !overlays.has(coat))
    const fits = groupOrder === 0 && object.renderOrder === 0 && overlays.size + added.length <= MAX_OVERLAYS
    if (moves || !fits || !materialsOf(object).every(isSolid)) others.push(draw)
    else {
      plan.solids.push(object)
      for (const coat of added) overlays.add(coat)
    }
  }
  plan.overlays = [...overlays].sort((a, b) => a.order - b.order)
  for (const { object, groupOrder } of others.sort(inDrawingOrder)) {
    ;((groupOrder || object.renderOrder) < 0 ? plan.backdrops : plan.rest).push(object)
    plan.hasMovingDepth ||= writesDepth(object)
  }
}

/** Normal blending can be done in parts, so a run of such draws is one picture. It knows only of the kept depth. */
function placeClear(draws: Draw[], plan: Plan): void {
  // Three draws the opaque part of such a mesh before anything see-through.
  plan.hasMovingDepth ||= draws.some(({ object }) => !materialsOf(object).every(isClear))
  let runs = 0
  for (const { object, moves } of draws.sort(inDrawingOrder)) {
    const blendsNormally = materialsOf(object).every(({ blending }) => blending === NormalBlending)
    const isUnaffected = !plan.hasMovingDepth || isSkin(object)
    const isStill = !moves && isUnaffected && blendsNormally && overlaysOf(object).length === 0
    const last = plan.rest.at(-1)
    if (isStill && Array.isArray(last)) last.push(object)
    else if (isStill && runs++ < MAX_CLEAR_RUNS) plan.rest.push([object])
    else {
      plan.rest.push(object)
      plan.hasMovingDepth ||= writesDepth(object)
    }
  }
}

/** Undefined where what moves changes the look of what is still: by its light, its shadow or through glass. */
export function planDraws(scene: Scene, camera: Camera, hasShadows: boolean): Plan | undefined {
  const plan: Plan = {
    lights: [],
    preludes: [],
    backdrops: [],
    solids: [],
    overlays: [],
    rest: [],
    hasMovingDepth: false,
  }
  const { opaque, clear, hasMovingLight } = gather(scene, camera, plan)
  placeOpaque(opaque, plan)
  const hasMoreToRefract = plan.solids.length < opaque.length || plan.overlays.length > 0 || scene.background
  if (hasMovingLight || (hasMoreToRefract && opaque.some(({ object }) => materialsOf(object).some(refracts))))
    return undefined
  placeClear(clear, plan)
  const others = [...plan.backdrops, ...plan.rest.flat()]
  return hasShadows && others.some(({ castShadow }) => castShadow) ? undefined : plan
}
