import type { RootState } from '@react-three/fiber'
import { Box3, MathUtils, type Object3D, PerspectiveCamera, Sphere, Vector3 } from 'three'
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { contentPoints, hasContent } from '#core/base/bounds.ts'
import type { Clock } from '#core/base/clock.ts'
import { sameContent } from '#core/base/options.ts'
import { type CameraOptions, VIEWER_DEFAULTS, readVector } from '../viewer/viewer-props.ts'
import { DataExtents } from './data-extents.ts'
import { type Pose, bestDirection, fitPose } from './framing.ts'
import { createOrbit, prefersReducedMotion, updateOrbit } from './orbit.ts'

/** The near plane is the target's distance over this, and the far plane the content's times this. */
const DEPTH_MARGIN = 64
/** A step shorter than this share of the target's distance is well under a pixel. */
const STILL_STEP = 2e-5

interface Flight {
  from: Pose
  to: Pose
  start: number
  milliseconds: number
  done: () => void
}

/** The viewer's camera: framing, orbiting, flights and depth range, all relative to the content's size. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(VIEWER_DEFAULTS.fov)
  readonly controls: OrbitControls
  /** The content's bounds when it was last framed. */
  readonly bounds = new Sphere()
  clock: Clock | undefined
  private readonly motionQuery = prefersReducedMotion()
  private readonly lastPosition = new Vector3()
  private readonly extents = new DataExtents()
  private reducedMotion: boolean | undefined
  private options: CameraOptions = {}
  private turnsPerMinute = 0
  private lastClockTime: number | undefined
  private scene: Object3D | undefined
  private points: Vector3[] = []
  private framed: 'nothing' | 'effects' | 'content' = 'nothing'
  private needsFraming = true
  private movedByUser = false
  private isDragging = false
  private flight: Flight | undefined
  /** The last flight that `followData` began. */
  private chase: Flight | undefined

  constructor(
    element: HTMLElement,
    private readonly invalidate: () => void,
    signal: AbortSignal,
  ) {
    this.lastPosition.copy(this.camera.position.set(3, 3, 5))
    this.controls = createOrbit(this.camera, element, () => void this.reset(), signal)
    this.controls.addEventListener('start', () => {
      this.endFlight()
      this.isDragging = true
    })
    this.controls.addEventListener('end', () => {
      this.isDragging = false
      invalidate()
    })
    this.controls.addEventListener('change', () => invalidate())
    // The controls' own notice of change has an absolute threshold, which a tiny model never reaches.
    element.addEventListener('pointermove', () => this.isDragging && invalidate(), { signal })
    this.motionQuery.addEventListener('change', () => invalidate(), { signal })
    signal.addEventListener('abort', () => this.endFlight())
  }

  get hasContent(): boolean {
    return this.framed === 'content' || (this.scene !== undefined && hasContent(this.scene, true))
  }

  get reducesMotion(): boolean {
    return this.reducedMotion ?? this.motionQuery.matches
  }

  setOptions(options: CameraOptions, turnsPerMinute: number, reducedMotion: boolean | undefined): void {
    if (turnsPerMinute !== this.turnsPerMinute || reducedMotion !== this.reducedMotion) this.invalidate()
    this.reducedMotion = reducedMotion
    this.turnsPerMinute = turnsPerMinute
    if (sameContent(options, this.options)) return
    this.options = options
    this.camera.fov = options.fov ?? VIEWER_DEFAULTS.fov
    this.movedByUser = false
    this.contentChanged()
  }

  /** Something has finished loading. Live data is no such change. */
  contentChanged(): void {
    this.needsFraming = true
    this.invalidate()
  }

  resized(): void {
    if (!this.movedByUser) this.jump(this.home(this.turnedSide()))
  }

  /** Call after each frame. It goes after data that has left the frame, unless the user is looking at some of it. */
  followData(): void {
    if (!this.extents.haveLeft() || this.options.position || this.controls.object !== this.camera) return
    const before = this.bounds.clone()
    this.measure()
    const isUsersView = this.movedByUser && !(this.flight && this.flight === this.chase)
    if (isUsersView && before.intersectsSphere(this.bounds)) return
    void this.flyHome(this.turnedSide())
    this.chase = this.flight
  }

  /** True if the scene has gained its first content, or its first effect, since it was framed. */
  isOverdue(scene: Object3D): boolean {
    return this.framed !== 'content' && hasContent(scene, this.framed === 'nothing')
  }

  /** Call before each frame. Returns true while anything but `autoRotate` moves the camera. */
  update({ scene, camera: activeCamera }: RootState, isLoading: boolean): boolean {
    const { camera, controls, flight } = this
    this.scene = scene
    controls.object = activeCamera
    controls.enableDamping = !this.reducesMotion
    if (!isLoading && (this.needsFraming || this.isOverdue(scene))) this.frame()
    if (flight) this.advanceFlight(flight)
    // Controls that are switched off must not turn a camera that someone else steers.
    if (controls.enabled) updateOrbit(controls)
    const distance = activeCamera.position.distanceTo(controls.target)
    const isMoving = activeCamera.position.distanceTo(this.lastPosition) > distance * STILL_STEP
    // Whoever did it, by these controls or their own, would not want it undone by a resize.
    this.movedByUser ||= isMoving
    this.turn()
    this.lastPosition.copy(activeCamera.position)
    if (distance > 0) {
      camera.near = distance / DEPTH_MARGIN
      camera.far =
        (camera.position.distanceTo(this.bounds.center) + Math.max(distance, this.bounds.radius)) *
        DEPTH_MARGIN
      camera.updateProjectionMatrix()
    }
    if (this.flight) this.invalidate()
    return isMoving
  }

  /** Frames the content as it is now. */
  reset(): Promise<void> {
    this.measure()
    return this.flyHome()
  }

  /** Resolves on arrival, or when the user or another flight takes over. */
  flyTo(to: Pose, seconds: number, onArrive?: () => void): Promise<void> {
    this.endFlight()
    this.movedByUser = true
    const from = { position: this.controls.object.position.clone(), target: this.controls.target.clone() }
    return new Promise((resolve) => {
      const done = (): void => {
        if (this.controls.target.distanceTo(to.target) <= to.position.distanceTo(to.target) * STILL_STEP)
          onArrive?.()
        resolve()
      }
      this.flight = { from, to, start: performance.now(), milliseconds: seconds * 1000, done }
      if (seconds === 0 || this.reducesMotion || this.clock?.still) this.land()
      this.invalidate()
    })
  }

  /** Completes a flight at once. */
  land(): void {
    if (this.flight) this.place(this.flight.to)
    this.endFlight()
  }

  private flyHome(side?: Vector3): Promise<void> {
    return this.flyTo(this.home(side), VIEWER_DEFAULTS.flightDuration, () => (this.movedByUser = false))
  }

  /** The side that `autoRotate` has brought the camera to. */
  private turnedSide(): Vector3 | undefined {
    return this.turnsPerMinute === 0 ? undefined : this.camera.position.clone().sub(this.controls.target)
  }

  private measure(): void {
    const { scene } = this
    if (!scene) return
    this.framed = hasContent(scene, false) ? 'content' : hasContent(scene, true) ? 'effects' : 'nothing'
    this.points = contentPoints(scene, this.framed === 'effects')
    const box = new Box3().setFromPoints(this.points)
    box.getBoundingSphere(this.bounds)
    this.extents.record(scene, box)
  }

  private frame(): void {
    const before = this.bounds.clone()
    this.needsFraming = false
    this.measure()
    const { center, radius } = this.bounds
    // Another model of about the same size and place, such as the next floor, keeps the user's view.
    if (center.distanceTo(before.center) + Math.abs(radius - before.radius) > radius / 2)
      this.movedByUser = false
    if (!this.movedByUser) this.jump(this.home())
  }

  private home(side?: Vector3): Pose {
    const { options } = this
    const points = this.points.length ? this.points : [new Vector3()]
    const target = readVector('camera.target', options.target)
    const position = readVector('camera.position', options.position)
    if (position) return { position, target: target ?? this.bounds.center.clone() }
    const direction = side ?? readVector('camera.direction', options.direction) ?? bestDirection(points)
    // With its mirror image about the target, the content is centred there.
    const mirrored = target ? points.map((point) => target.clone().multiplyScalar(2).sub(point)) : []
    const pose = fitPose(points.concat(mirrored), direction, this.camera, this.turnsPerMinute !== 0)
    return { position: pose.position, target: target ?? pose.target }
  }

  /** A camera that the app has made the default is the app's to place. */
  private jump(pose: Pose): void {
    if (this.controls.object === this.camera) this.place(pose)
  }

  private place({ position, target }: Pose): void {
    const { controls } = this
    // An undamped update spends what is left of a drag.
    controls.enableDamping = false
    controls.update()
    controls.object.position.copy(position)
    controls.target.copy(target)
    controls.update()
    this.lastPosition.copy(controls.object.position)
  }

  private advanceFlight({ from, to, start, milliseconds }: Flight): void {
    const share = MathUtils.smootherstep(performance.now() - start, 0, milliseconds)
    if (share === 1) return this.land()
    this.controls.target.lerpVectors(from.target, to.target, share)
    this.controls.object.position.lerpVectors(from.position, to.position, share)
    this.controls.object.lookAt(this.controls.target)
  }

  private endFlight(): void {
    this.flight?.done()
    this.flight = undefined
  }

  private turn(): void {
    const { clock, controls } = this
    if (!clock || this.turnsPerMinute === 0 || this.reducesMotion)
      return void (this.lastClockTime = undefined)
    const now = clock.now()
    const angle = (((now - (this.lastClockTime ?? now)) * this.turnsPerMinute) / 60) * 2 * Math.PI
    this.lastClockTime = now
    if (!clock.still) this.invalidate()
    if (this.isDragging || this.flight) return
    controls.object.position
      .sub(controls.target)
      .applyAxisAngle(controls.object.up, -angle)
      .add(controls.target)
    controls.object.lookAt(controls.target)
  }
}
