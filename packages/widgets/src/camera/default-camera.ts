import type { RootState } from '@react-three/fiber'
import type { Box3, Sphere, Vector3 } from 'three'
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import {
  type AppView,
  aimedAtContent,
  givenTarget,
  missesContent,
  pointAhead,
  readAppView,
} from './app-view.ts'
import { depthRangeFor, offerDepthRange, widened } from './depth-range.ts'
import { sideOf } from './framing.ts'
import type { OwnCameras } from './own-cameras.ts'
import { type Steering, type ViewCamera, steerOrbit, steeringOf } from './steering.ts'

/** Fiber's default camera and controls, whoever made them, and how much of the view the app has kept for itself. */
export class DefaultCamera {
  steering: Steering
  view: AppView = { isPlaced: false }
  /** The target that the app gave its controls. */
  target: Vector3 | undefined
  /** False if no controls hold the camera to a target. The viewer's own, switched off, then only remember one. */
  hasTarget = true
  private controls: object | null
  private readonly views = new WeakMap<ViewCamera, AppView>()

  constructor(
    readonly own: OwnCameras,
    private readonly ownControls: OrbitControls,
  ) {
    this.steering = steerOrbit(own.chosen, ownControls)
    this.controls = ownControls
    this.views.set(own.chosen, this.view)
  }

  /** Takes up the defaults. Returns whether either is new. */
  follow({ camera, controls, size }: RootState): boolean {
    if (camera === this.steering.camera && controls === this.controls) return false
    const { ownControls, views } = this
    this.controls = controls
    ownControls.object = camera
    this.own.resize(size)
    const steering = steeringOf(camera, controls)
    this.steering = steering ?? steerOrbit(camera, ownControls)
    this.hasTarget = steering !== undefined
    this.target = steering && controls !== ownControls ? givenTarget(steering) : undefined
    if (!views.has(camera))
      views.set(camera, this.own.has(camera) ? { isPlaced: false } : readAppView(camera))
    this.view = steering?.isDirected() ? { isPlaced: true } : views.get(camera)!
    return true
  }

  /** Call when there is new content. A placed camera is given up only if it would show none of it. */
  review(box: Box3, bounds: Sphere): void {
    const { steering, view } = this
    const { camera } = steering
    if (!view.isPlaced) return
    if (!this.hasTarget) this.ownControls.target.copy(pointAhead(camera, bounds))
    const aimed = box.isEmpty() ? undefined : aimedAtContent(steering.pose(), bounds)
    if (aimed) steering.place(aimed)
    const pose = steering.pose()
    view.side = sideOf(pose)
    this.fitDepth(view.side.length(), bounds)
    view.isPlaced = !missesContent(camera, pose, box)
  }

  /** @param distance The camera's from its target. */
  fitDepth(distance: number, bounds: Sphere): void {
    if (!(distance > 0)) return
    const { camera } = this.steering
    const range = depthRangeFor(camera, distance, bounds)
    if (this.own.has(camera)) Object.assign(camera, range)
    else offerDepthRange(camera, this.view.isPlaced && !this.hasTarget ? widened(range) : range)
    camera.updateProjectionMatrix()
  }
}
