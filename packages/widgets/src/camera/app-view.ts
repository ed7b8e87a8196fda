import { type Box3, Frustum, Matrix4, type Sphere, Vector3 } from 'three'
import { type Pose, isOrthographic, sideOf } from './framing.ts'
import type { Steering, ViewCamera } from './steering.ts'

/** What an app has said about the view through a camera of its own, or through its controls. */
export interface AppView {
  /** The camera is where the app wants it, so loads, resizes and new data leave it there. */
  isPlaced: boolean
  /** The side to frame the content from. */
  side?: Vector3
}

const ORIGIN = /* @__PURE__ */ new Vector3()
const IDENTITY = /* @__PURE__ */ new Matrix4()

/** Whether it rides on another object, so that its position is not one in the world. */
function isCarried({ parent }: ViewCamera): boolean {
  parent?.updateWorldMatrix(true, false)
  return parent !== null && !parent.matrixWorld.equals(IDENTITY)
}

/** Call when the camera first becomes the default. One that was given no position still stands at the origin. */
export function readAppView(camera: ViewCamera): AppView {
  if (isCarried(camera)) return { isPlaced: true }
  if (camera.position.equals(ORIGIN)) return { isPlaced: false }
  // With no zoom, an orthographic camera's position says only which side to look from.
  if (isOrthographic(camera) && camera.zoom === 1 && !('manual' in camera && camera.manual))
    return { isPlaced: false, side: camera.position.clone() }
  return { isPlaced: true }
}

/** The target that the app gave its controls. All kinds start at the origin. */
export function givenTarget(steering: Steering): Vector3 | undefined {
  const { target } = steering.pose()
  return target.equals(ORIGIN) ? undefined : target
}

/** A point on the camera's own line of sight, as far off as the content is. */
export function pointAhead(camera: ViewCamera, content: Sphere): Vector3 {
  const distance = Math.max(camera.position.distanceTo(content.center), content.radius) || 1
  return new Vector3(0, 0, -distance).applyQuaternion(camera.quaternion).add(camera.position)
}

/** A camera that stands by the content, and has no target but an origin far from it, is meant to look at the content. */
export function aimedAtContent(pose: Pose, content: Sphere): Pose | undefined {
  const { position, target } = pose
  const isAstray = target.equals(ORIGIN) && !content.containsPoint(ORIGIN)
  if (!isAstray || position.distanceTo(content.center) >= position.length()) return undefined
  return { ...pose, target: content.center.clone() }
}

/** Whether the camera, in this pose, would show none of the content. */
export function missesContent(camera: ViewCamera, pose: Pose, content: Box3): boolean {
  if (content.isEmpty() || isCarried(camera) || sideOf(pose).lengthSq() === 0) return false
  const view = new Matrix4().lookAt(pose.position, pose.target, camera.up).setPosition(pose.position).invert()
  const frustum = new Frustum().setFromProjectionMatrix(view.premultiply(camera.projectionMatrix))
  return !frustum.intersectsBox(content)
}
