import type { RootState } from '@react-three/fiber'
import { Box3, MathUtils, type Object3D, PerspectiveCamera, Sphere, type Vector3 } from 'three'
import { contentPoints, hasContent } from '#core/base/bounds.ts'
import type { Clock } from '#core/base/clock.ts'
import { sameContent } from '#core/base/options.ts'
import { type CameraOptions, VIEWER_DEFAULTS, readVector } from '../viewer/viewer-props.ts'
import { DataExtents } from './data-extents.ts'
import { DefaultCamera } from './default-camera.ts'
import { Drags } from './drags.ts'
import { type Pose, poseBetween, sideOf } from './framing.ts'
import { homePose } from './home.ts'
import { Orbit, prefersReducedMotion, updateOrbit } from './orbit.ts'
import type { Steering } from './steering.ts'

/** A step shorter than this share of the target's distance is well under a pixel. */
const STILL_STEP = 2e-5

interface Flight {
  from: Pose
  to: Pose
  start: number
  milliseconds: number
  done: () => void
}

function hasMoved(before: Pose, now: Pose): boolean {
  const hasZoomed = Math.abs((now.zoom ?? 1) / (before.zoom ?? 1) - 1) > STILL_STEP
  return hasZoomed || now.position.distanceTo(before.position) > sideOf(now).length() * STILL_STEP
}

/** Frames and flies fiber's default camera through its default controls, all relative to the content's size. */
export class CameraRig {
  /** The viewer's own camera and controls. They are the defaults until the app brings others. */
  readonly camera = new PerspectiveCamera(VIEWER_DEFAULTS.fov)
  readonly orbit: Orbit
  /** The content's bounds when it was last framed. */
  readonly bounds = new Sphere()
  clock: Clock | undefined
  private readonly motionQuery = prefersReducedMotion()
  private readonly current: DefaultCamera
  private readonly drags: Drags
  private readonly box = new Box3()
  private lastPose: Pose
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
  private flight: Flight | undefined
  /** The last flight that `followData` began. */
  private chase: Flight | undefined

  constructor(
    element: HTMLElement,
    private readonly invalidate: () => void,
    signal: AbortSignal,
  ) {
    this.camera.position.set(3, 3, 5)
    this.orbit = new Orbit(this.camera, element, () => void this.reset(), signal)
    this.orbit.controls.addEventListener('change', () => invalidate())
    this.current = new DefaultCamera(this.camera, this.orbit.controls)
    this.lastPose = this.steering.pose()
    this.drags = new Drags(
      element,
      () => this.endFlight(),
      () => invalidate(),
    )
    this.drags.listenTo(this.steering)
    // The controls' own notice of change has an absolute threshold, which a tiny model never reaches.
    element.addEventListener('pointermove', () => this.drags.isDragging && invalidate(), { signal })
    this.motionQuery.addEventListener('change', () => invalidate(), { signal })
    signal.addEventListener('abort', () => {
      this.endFlight()
      this.drags.stop()
    })
  }

  get steering(): Steering {
    return this.current.steering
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
    this.goHome(this.turnedSide())
  }

  /** Call after each frame. It goes after data that has left the frame, unless the user is looking at some of it. */
  followData(): void {
    if (!this.extents.haveLeft() || this.options.position || this.current.view.isPlaced) return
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
  update(root: RootState, isLoading: boolean): boolean {
    const { controls } = this.orbit
    this.follow(root)
    controls.enableDamping = !this.reducesMotion
    if (!isLoading && (this.needsFraming || this.isOverdue(root.scene))) this.frame()
    if (this.flight) this.advanceFlight(this.flight)
    // Controls that are switched off must not turn a camera that someone else steers.
    if (controls.enabled) updateOrbit(controls)
    const isMoving = hasMoved(this.lastPose, this.steering.pose())
    // Whoever did it, by these controls or their own, would not want it undone by a resize.
    this.movedByUser ||= isMoving
    this.turn()
    this.lastPose = this.steering.pose()
    this.current.fitDepth(sideOf(this.lastPose).length(), this.bounds)
    if (this.flight) this.invalidate()
    return isMoving
  }

  /** Takes up the scene, and the camera and controls that are fiber's defaults now. */
  follow(root: RootState): void {
    const { current, lastPose } = this
    const isSameCamera = root.camera === this.steering.camera
    this.scene = root.scene
    if (!current.follow(root)) return
    this.drags.listenTo(this.steering)
    const { isPlaced } = current.view
    if (isSameCamera && this.movedByUser && !isPlaced) {
      // New controls go on from the user's view.
      if (current.hasTarget) this.place({ ...lastPose, target: current.target ?? lastPose.target })
    } else {
      if (!isSameCamera) this.endFlight()
      this.movedByUser = false
      // With no controls, a camera that the app has just placed is the app's alone.
      this.needsFraming ||= !isPlaced || current.hasTarget
    }
    this.lastPose = this.steering.pose()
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
    const from = this.steering.pose()
    return new Promise((resolve) => {
      const done = (): void => {
        if (this.steering.pose().target.distanceTo(to.target) <= sideOf(to).length() * STILL_STEP)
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
    return this.turnsPerMinute === 0 ? undefined : sideOf(this.steering.pose())
  }

  private measure(): void {
    const { scene } = this
    if (!scene) return
    this.framed = hasContent(scene, false) ? 'content' : hasContent(scene, true) ? 'effects' : 'nothing'
    this.points = contentPoints(scene, this.framed === 'effects')
    this.box.setFromPoints(this.points).getBoundingSphere(this.bounds)
    this.extents.record(scene, this.box)
  }

  private frame(): void {
    const before = this.bounds.clone()
    this.needsFraming = false
    this.measure()
    const { center, radius } = this.bounds
    // Another model of about the same size and place, such as the next floor, keeps the user's view.
    if (center.distanceTo(before.center) + Math.abs(radius - before.radius) > radius / 2)
      this.movedByUser = false
    if (!this.movedByUser) this.current.review(this.box, this.bounds)
    this.lastPose = this.steering.pose()
    this.goHome()
  }

  private home(side?: Vector3): Pose {
    const { options, current } = this
    return homePose(this.points, this.steering.camera, {
      position: readVector('camera.position', options.position),
      target: readVector('camera.target', options.target) ?? current.target,
      side: side ?? readVector('camera.direction', options.direction) ?? current.view.side,
      isTurning: this.turnsPerMinute !== 0,
    })
  }

  private goHome(side?: Vector3): void {
    if (!this.movedByUser && !this.current.view.isPlaced) this.place(this.home(side))
  }

  private place(pose: Pose): void {
    this.steering.place(pose)
    this.lastPose = this.steering.pose()
  }

  private advanceFlight({ from, to, start, milliseconds }: Flight): void {
    const share = MathUtils.smootherstep(performance.now() - start, 0, milliseconds)
    if (share === 1) this.land()
    else this.steering.place(poseBetween(from, to, share))
  }

  private endFlight(): void {
    this.flight?.done()
    this.flight = undefined
  }

  private turn(): void {
    const { clock } = this
    if (!clock || this.turnsPerMinute === 0 || this.reducesMotion)
      return void (this.lastClockTime = undefined)
    const now = clock.now()
    const angle = (((now - (this.lastClockTime ?? now)) * this.turnsPerMinute) / 60) * 2 * Math.PI
    this.lastClockTime = now
    if (!clock.still) this.invalidate()
    if (!this.drags.isDragging && !this.flight) this.steering.turn(-angle)
  }
}
