import type { Size } from '@react-three/fiber'
import { type Camera, MathUtils, OrthographicCamera, PerspectiveCamera, type Sphere, Vector3 } from 'three'
import { VIEWER_DEFAULTS, type ViewKind } from '../viewer/viewer-props.ts'
import { type Pose, isOrthographic, sideOf } from './framing.ts'
import type { ViewCamera } from './steering.ts'

/** A camera this many radii from any point of the content has all of it in front. */
const OUTSIDE_DISTANCE = 2.5

/** The viewer's own cameras, and the `view` that chooses between them. */
export class OwnCameras {
  readonly perspective = new PerspectiveCamera(VIEWER_DEFAULTS.fov)
  private readonly orthographic = new OrthographicCamera()
  view: ViewKind = VIEWER_DEFAULTS.view

  constructor() {
    for (const camera of [this.perspective, this.orthographic])
      camera.position.fromArray(VIEWER_DEFAULTS.position)
  }

  get chosen(): ViewCamera {
    return this.view === 'perspective' ? this.perspective : this.orthographic
  }

  has(camera: Camera): boolean {
    return camera === this.perspective || camera === this.orthographic
  }

  /** Fiber resizes only the default camera. */
  resize({ width, height }: Size): void {
    this.perspective.aspect = width / height
    Object.assign(this.orthographic, {
      left: -width / 2,
      right: width / 2,
      top: height / 2,
      bottom: -height / 2,
    })
  }

  /** The pose of a perspective camera that shows the target's surroundings at the same size. It has no zoom. */
  toView(pose: Pose, camera: ViewCamera): Pose {
    const { position, target, zoom } = pose
    if (!isOrthographic(camera)) return { position, target }
    return {
      position: sideOf(pose)
        .setLength(this.distanceAtZoomOne(camera) / zoom!)
        .add(target),
      target,
    }
  }

  /** The reverse of `toView`. An orthographic camera comes closer by its zoom, and stays outside the content. */
  fromView(view: Pose, camera: ViewCamera, content: Sphere): Pose {
    const { target } = view
    const side = this.allowed(sideOf(view))
    if (!isOrthographic(camera)) return { position: side.add(target), target }
    const zoom = this.distanceAtZoomOne(camera) / side.length()
    return { position: outside(side, content).add(target), target, zoom }
  }

  /** A plan is seen only from straight above. */
  allowed(side: Vector3): Vector3 {
    return this.view === 'plan' ? new Vector3(0, side.length(), 0) : side
  }

  private distanceAtZoomOne({ top, bottom }: OrthographicCamera): number {
    return Math.abs(top - bottom) / (2 * Math.tan(MathUtils.degToRad(this.perspective.fov / 2)))
  }
}

/** A side that is long enough for an orthographic camera to clip none of the content. */
export const outside = (side: Vector3, content: Sphere): Vector3 =>
  side.clone().clampLength(content.radius * OUTSIDE_DISTANCE, Infinity)
