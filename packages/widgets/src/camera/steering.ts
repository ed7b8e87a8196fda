import { type OrthographicCamera, type PerspectiveCamera, Vector3 } from 'three'
import { type Pose, isOrthographic } from './framing.ts'

export type ViewCamera = PerspectiveCamera | OrthographicCamera

/** What the rig needs of a camera and of the controls that move it, whoever made them. */
export interface Steering {
  readonly camera: ViewCamera
  readonly controls: Listenable
  /** The events by which the controls tell of the user's input. */
  readonly events: { start: string; move: string | undefined; end: string }
  /** Where the camera is, or is being eased to. */
  pose(): Pose
  /** Goes there at once, within the controls' limits, and drops what is left of a drag. */
  place(pose: Pose): void
  /** Turns about the target's upright axis, in radians. */
  turn(angle: number): void
  /** Whether the app has moved the camera through the controls since it made them. */
  isDirected(): boolean
}

interface Listenable {
  addEventListener(type: string, listener: () => void): void
  removeEventListener(type: string, listener: () => void): void
}

/** Orbit and map controls, three's or drei's. They follow the camera's own position. */
export interface OrbitLike extends Listenable {
  object: object
  target: Vector3
  enableDamping?: boolean
  update(): unknown
}

/** The `camera-controls` package. It keeps the view itself, and writes it to the camera in every frame. */
interface CameraControlsLike extends Listenable {
  camera: object
  distance: number
  getPosition(out: Vector3): Vector3
  getTarget(out: Vector3): Vector3
  setLookAt(...positionAndTarget: number[]): unknown
  rotate(azimuth: number, polar: number): unknown
  dollyTo(distance: number): unknown
  zoomTo(zoom: number): unknown
  update(seconds: number): unknown
  toJSON(): string
}

/** A difference of less than this share of the coordinates' size is rounding. */
const ROUNDING = 1e-9
/** A step in which nothing eases. The controls divide by it, so it cannot be 0. */
const INSTANT_SECONDS = 1e-9

const zoomOf = (camera: ViewCamera): number | undefined => (isOrthographic(camera) ? camera.zoom : undefined)

export function steerOrbit(camera: ViewCamera, controls: OrbitLike): Steering {
  const { position } = camera
  return {
    camera,
    controls,
    events: { start: 'start', move: undefined, end: 'end' },
    pose: () => ({ position: position.clone(), target: controls.target.clone(), zoom: zoomOf(camera) }),
    place(pose) {
      const { enableDamping } = controls
      // An undamped update spends what is left of a drag.
      controls.enableDamping = false
      controls.update()
      position.copy(pose.position)
      controls.target.copy(pose.target)
      camera.zoom = pose.zoom ?? camera.zoom
      camera.updateProjectionMatrix()
      controls.update()
      controls.enableDamping = enableDamping
    },
    turn(angle) {
      position.sub(controls.target).applyAxisAngle(camera.up, angle).add(controls.target)
      camera.lookAt(controls.target)
    },
    isDirected: () => false,
  }
}

function steerCameraControls(camera: ViewCamera, controls: CameraControlsLike): Steering {
  const pose = (): Pose => ({
    position: controls.getPosition(new Vector3()),
    target: controls.getTarget(new Vector3()),
    zoom: zoomOf(camera),
  })
  return {
    camera,
    controls,
    // The wheel has no start or end.
    events: { start: 'controlstart', move: 'control', end: 'controlend' },
    pose,
    place({ position, target, zoom }) {
      controls.setLookAt(...position, ...target)
      // Unlike `setLookAt`, these two keep to the limits.
      controls.rotate(0, 0)
      controls.dollyTo(controls.distance)
      if (zoom) controls.zoomTo(zoom)
      controls.update(INSTANT_SECONDS)
    },
    turn(angle) {
      controls.rotate(angle, 0)
      controls.update(INSTANT_SECONDS)
    },
    isDirected() {
      const first = new Vector3().fromArray(JSON.parse(controls.toJSON()).position0)
      return pose().position.distanceTo(first) > first.length() * ROUNDING
    },
  }
}

/** Undefined for controls that have no target, such as first-person ones, or that belong to another camera. */
export function steeringOf(camera: ViewCamera, controls: object | null): Steering | undefined {
  const known = (controls ?? {}) as Partial<OrbitLike & CameraControlsLike>
  if (known.setLookAt && known.camera === camera)
    return steerCameraControls(camera, known as CameraControlsLike)
  if (known.target?.isVector3 && known.object === camera) return steerOrbit(camera, known as OrbitLike)
  return undefined
}
