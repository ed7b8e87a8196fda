import { type Object3D, Vector3 } from 'three'
import { type Point, requirePoint } from '#core/data/point.ts'
import { contentPoints } from '#core/base/bounds.ts'
import type { Layer } from '#core/contract/layer.ts'
import { optionError } from '#core/base/options.ts'
import type { Destination } from '../viewer/viewer-props.ts'
import type { CameraRig } from './camera-rig.ts'
import { type Pose, fitPose, isOrthographic, sideOf } from './framing.ts'

/** How far the camera stops from a point, in radii of the whole content. */
const POINT_DISTANCE = 0.9
/** The height of an orthographic view of a point, in the same radii: about what the viewer's own camera sees. */
const POINT_HEIGHT = 0.5
/** A camera this many radii from any point of the content has all of it in front. */
const OUTSIDE_DISTANCE = 2.5
/** How much farther than a tight fit it stops from a part, so that the surroundings show. */
const PART_MARGIN = 1.6

function partPoints(scene: Object3D, name: string): Vector3[] {
  let node: Object3D | undefined
  scene.updateMatrixWorld()
  scene.traverse((object) => {
    if (object.userData.name === name || object.name === name) node ??= object
  })
  if (!node) throw optionError('part', 'the name of a part in the scene', name)
  const points = contentPoints(node, true)
  return points.length ? points : [node.getWorldPosition(new Vector3())]
}

function pointsOf(destination: Destination, scene: Object3D, layers: Layer[]): Vector3[] {
  const {
    part,
    sensor,
    id = sensor,
  } = Object(destination) as { part?: string; sensor?: string | number; id?: string | number }
  if (part != null) return partPoints(scene, part)
  if (id == null) return [requirePoint('flyTo', destination as Point)]
  const position = layers.map((layer) => layer.worldPositionOf(id)).find(Boolean)
  if (!position) throw optionError(sensor == null ? 'id' : 'sensor', 'the id of a row in the scene', id)
  return [position]
}

/** The pose that shows a destination from the side that the camera is on now. */
export function poseFor(destination: Destination, scene: Object3D, layers: Layer[], rig: CameraRig): Pose {
  const points = pointsOf(destination, scene, layers)
  const { steering, bounds } = rig
  const { camera } = steering
  const back = sideOf(steering.pose())
  // An orthographic camera comes closer by its zoom, and stays outside the content.
  const outside = (target: Vector3): Vector3 =>
    back.clampLength(bounds.radius * OUTSIDE_DISTANCE, Infinity).add(target)
  if (points.length > 1) {
    const { position, target, zoom } = fitPose(points, back, camera)
    if (zoom) return { position: outside(target), target, zoom: zoom / PART_MARGIN }
    return { position: position.lerp(target, 1 - PART_MARGIN), target }
  }
  const [target] = points
  if (isOrthographic(camera)) {
    const zoom = bounds.radius > 0 ? (camera.top - camera.bottom) / (bounds.radius * POINT_HEIGHT) : 0
    return { position: outside(target), target, zoom: Math.max(camera.zoom, zoom) }
  }
  if (bounds.radius > 0) back.clampLength(0, bounds.radius * POINT_DISTANCE)
  return { position: back.add(target), target }
}
