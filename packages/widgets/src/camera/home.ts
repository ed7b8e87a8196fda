import { Box3, Vector3 } from 'three'
import { type CameraOptions, readVector } from '../viewer/viewer-props.ts'
import { type Pose, bestDirection, fitPose } from './framing.ts'
import type { ViewCamera } from './steering.ts'

/** The `camera` prop with each point as three numbers, so that two can be compared by content. */
export function plainOptions({ position, target, direction, fov }: CameraOptions): CameraOptions {
  return {
    position: readVector('camera.position', position)?.toArray(),
    target: readVector('camera.target', target)?.toArray(),
    direction: readVector('camera.direction', direction)?.toArray(),
    fov,
  }
}

/** The parts of the starting view that are given. The rest comes from the content. */
interface GivenView {
  position?: Vector3
  target?: Vector3
  side?: Vector3
  isTurning: boolean
}

/** The view that the viewer starts with, and that a reset returns to. */
export function homePose(content: Vector3[], camera: ViewCamera, given: GivenView): Pose {
  const { position, side, isTurning } = given
  const points = content.length ? content : [new Vector3()]
  const target = given.target ?? (position && new Box3().setFromPoints(points).getCenter(new Vector3()))
  const direction = position?.clone().sub(target!) ?? side ?? bestDirection(points)
  // With its mirror image about the target, the content is centred there.
  const mirrored = target ? points.map((point) => target.clone().multiplyScalar(2).sub(point)) : []
  const fitted = fitPose(points.concat(mirrored), direction, camera, isTurning)
  return { position: position ?? fitted.position, target: target ?? fitted.target, zoom: fitted.zoom }
}
