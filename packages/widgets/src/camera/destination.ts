import { MathUtils, Spherical, Vector3 } from 'three'
import { cornersOf } from '#core/base/boxes.ts'
import { optionError } from '#core/base/options.ts'
import { type Point, readPoint, requirePoint } from '#core/data/point.ts'
import type { CameraRig } from './camera-rig.ts'
import { type Pose, fitPose, isOrthographic, sideOf } from './framing.ts'
import {
  type Catalog,
  type Query,
  type Spot,
  locate,
  locateLngLat,
  readQuery,
  unknownNameError,
} from './locate.ts'
import { outside } from './own-cameras.ts'
import { Solids } from './solids.ts'

/** How far the camera stops from a point, in radii of the whole content. */
const POINT_DISTANCE = 0.9
/** The height of an orthographic view of a point, in the same radii: about what the viewer's own camera sees. */
const POINT_HEIGHT = 0.5
/** How much farther than a tight fit it stops from a part, so that the surroundings show. */
const PART_MARGIN = 1.6
/** Other sides to try for what is covered, as degrees above the horizon and degrees of turn, the least change first. */
// prettier-ignore
const OTHER_SIDES = [[50, 0], [68, 0], [40, 90], [40, -90], [40, 180], [85, 0], [10, 0], [10, 90], [10, -90], [10, 180]]

const FORMS =
  '{ part }, { id }, { lngLat }, { position, target } or a point: [x, y, z], [x, z] or { x, y, z }'

/** A destination whose form has been checked. */
export type Goal =
  | { query: Query }
  | { lngLat: Point }
  | { point: Vector3 }
  | { position: Vector3 | undefined; target: Vector3 | undefined }

export function readDestination(option: string, destination: unknown): Goal {
  const query = readQuery(option, destination)
  if (query) return { query }
  const { lngLat, position, target } = Object(destination) as Partial<Record<string, Point>>
  if (lngLat != null) return { lngLat }
  if (position == null && target == null) {
    const point = new Vector3()
    if (readPoint(destination, point)) throw optionError(option, FORMS, destination)
    return { point }
  }
  const view = {
    position: position == null ? undefined : requirePoint(`${option}.position`, position),
    target: target == null ? undefined : requirePoint(`${option}.target`, target),
  }
  if (view.target && view.position?.equals(view.target))
    throw optionError(`${option}.position`, 'apart from `target`', position)
  return view
}

function poseFrom(side: Vector3, { position: target, box }: Spot, { steering, bounds }: CameraRig): Pose {
  const { camera } = steering
  if (box && !box.min.equals(box.max)) {
    const fit = fitPose(cornersOf(box), side, camera)
    if (!fit.zoom) return { ...fit, position: fit.position.lerp(fit.target, 1 - PART_MARGIN) }
    return { ...fit, position: outside(side, bounds).add(fit.target), zoom: fit.zoom / PART_MARGIN }
  }
  if (isOrthographic(camera)) {
    const zoom = bounds.radius > 0 ? (camera.top - camera.bottom) / (bounds.radius * POINT_HEIGHT) : 0
    return { position: outside(side, bounds).add(target), target, zoom: Math.max(camera.zoom, zoom) }
  }
  const back = side.clone().clampLength(0, bounds.radius * POINT_DISTANCE || Infinity)
  return { position: back.add(target), target }
}

/** From the side that the camera is on now, unless the spot is covered from there and not from another. */
function poseShowing(spot: Spot, rig: CameraRig, solids: Solids): Pose {
  const now = rig.steering.pose()
  const side = rig.cameras.allowed(sideOf(now))
  const { radius, theta } = new Spherical().setFromVector3(side)
  const others = (rig.cameras.view === 'plan' ? [] : OTHER_SIDES).map(([up, turn]) =>
    new Vector3().setFromSphericalCoords(
      radius,
      MathUtils.degToRad(90 - up),
      theta + MathUtils.degToRad(turn),
    ),
  )
  const poses = [side, ...others].map((each) => poseFrom(each, spot, rig))
  const seesSpot = ({ position }: Pose): boolean => !solids.covers(spot, position)
  const isReachable = (pose: Pose): boolean =>
    solids.isClear(pose.position, outside(sideOf(pose), rig.bounds).add(pose.target)) ||
    solids.isClear(pose.position, now.position)
  return (
    poses.find((pose) => seesSpot(pose) && isReachable(pose)) ??
    poses.find(seesSpot) ??
    poses.find(isReachable) ??
    poses[0]
  )
}

function spotOf(goal: Exclude<Goal, { target: unknown }>, catalog: Catalog): Spot {
  if ('point' in goal) return { position: goal.point, isHidden: false }
  if ('lngLat' in goal) return { position: locateLngLat(goal.lngLat, catalog.scene), isHidden: false }
  const spot = locate(goal.query, catalog)
  if (!spot) throw unknownNameError(goal.query, catalog)
  return spot
}

/** The pose that shows a destination. Throws if the scene does not have it. */
export function poseFor(goal: Goal, catalog: Catalog, rig: CameraRig): Pose {
  const { camera } = rig.steering
  catalog.scene.updateMatrixWorld()
  if (!('target' in goal)) return poseShowing(spotOf(goal, catalog), rig, new Solids(catalog.scene, camera))
  const now = rig.view()
  const target = goal.target ?? now.target
  const position = goal.position ?? sideOf(now).add(target)
  if (position.equals(target)) throw optionError('position', 'apart from the target', position.toArray())
  return rig.cameras.fromView({ position, target }, camera, rig.bounds)
}
