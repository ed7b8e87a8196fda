import { type Object3D, Vector3 } from 'three'
import { type Point, requirePoint } from '#core/data/point.ts'
import { contentPoints } from '#core/base/bounds.ts'
import type { Layer } from '#core/contract/layer.ts'
import { optionError } from '#core/base/options.ts'
import type { Destination } from '../viewer/viewer-props.ts'
import type { CameraRig } from './camera-rig.ts'
import { type Pose, fitPose } from './framing.ts'

/** How far the camera stops from a point, in radii of the whole content. */
const POINT_DISTANCE = 0.9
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
  const back = rig.controls.object.position.clone().sub(rig.controls.target)
  if (points.length > 1) {
    const { position, target } = fitPose(points, back, rig.camera)
    return { position: position.lerp(target, 1 - PART_MARGIN), target }
  }
  if (rig.bounds.radius > 0) back.clampLength(0, rig.bounds.radius * POINT_DISTANCE)
  return { position: back.add(points[0]), target: points[0] }
}
