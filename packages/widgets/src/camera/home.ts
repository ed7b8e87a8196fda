import { Box3, Sphere, Vector3 } from 'three'
import { type CameraOptions, readVector } from '../viewer/viewer-props.ts'
import type { DefaultCamera } from './default-camera.ts'
import { type Pose, bestDirection, fitPose, isOrthographic } from './framing.ts'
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

/** The parts of a view that are given. The rest comes from the content. */
interface GivenView {
  position?: Vector3
  target?: Vector3
  side?: Vector3
  isTurning: boolean
}

/** Frames the content, as far as the view is not given. */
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

/** The view that the viewer starts with, and that a reset returns to. */
export function startingPose(
  content: Vector3[],
  current: DefaultCamera,
  options: CameraOptions,
  { side, isTurning }: Pick<GivenView, 'side' | 'isTurning'>,
): Pose {
  const {
    own,
    steering: { camera },
  } = current
  const isPlan = own.view === 'plan'
  const position = readVector('camera.position', options.position)
  const pose = homePose(content, camera, {
    position,
    target: readVector('camera.target', options.target) ?? current.target,
    side: isPlan
      ? new Vector3(0, 1, 0)
      : (side ?? readVector('camera.direction', options.direction) ?? current.view.side),
    isTurning,
  })
  const isScaledByPosition = position && (isPlan || (own.has(camera) && isOrthographic(camera)))
  if (!isScaledByPosition) return pose
  return own.fromView(pose, camera, new Box3().setFromPoints(content).getBoundingSphere(new Sphere()))
}
