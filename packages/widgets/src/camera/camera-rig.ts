import type { RootState } from '@react-three/fiber'
import { Box3, type Object3D, Sphere, type Vector3 } from 'three'
import { contentPoints, hasContent } from '#core/base/bounds.ts'
import type { Clock } from '#core/base/clock.ts'
import { sameContent } from '#core/base/options.ts'
import { Signal } from '#core/base/signal.ts'
import { type CameraOptions, VIEWER_DEFAULTS, type ViewKind } from '../viewer/viewer-props.ts'
import { DataExtents } from './data-extents.ts'
import { DefaultCamera } from './default-camera.ts'
import { Drags } from './drags.ts'
import { Flight } from './flight.ts'
import { type Pose, hasMoved, sideOf } from './framing.ts'
import { homePose, plainOptions, startingPose } from './home.ts'
import { Orbit, prefersReducedMotion, updateOrbit } from './orbit.ts'
import { OwnCameras } from './own-cameras.ts'
import { Spin } from './spin.ts'
import type { Steering } from './steering.ts'

/** Frames and flies fiber's default camera through its default controls, all relative to the content's size. */
export class CameraRig {
  /** The viewer's own cameras and controls. They are the defaults until the app brings others. */
  readonly cameras = new OwnCameras()
  readonly orbit: Orbit
  /** The content's bounds when it was last framed. */
  readonly bounds = new Sphere()
  /** Fires when the user steers, and when a flight is asked for. */
  readonly steered = new Signal()
  clock: Clock | undefined
  /** Off screen no frame comes to fly in. */
  isOnScreen = false
  private readonly motionQuery = prefersReducedMotion()
  private readonly current: DefaultCamera
  private readonly drags: Drags
  private readonly box = new Box3()
  private lastPose: Pose
  private readonly extents = new DataExtents()
  private reducedMotion: boolean | undefined
  private options = plainOptions({})
  private readonly spin = new Spin()
  private scene: Object3D | undefined
  private points: Vector3[] = []
  private framed: 'nothing' | 'effects' | 'content' = 'nothing'
  private needsFraming = true
  private hasNewOptions = false
  private movedByUser = false
  /** The user's view, on its way to the camera of another `view`. */
  private carried: Pose | undefined
  private flight: Flight | undefined
  /** The last flight that `followData` began. */
  private chase: Flight | undefined

  constructor(
    element: HTMLElement,
    private readonly invalidate: () => void,
    signal: AbortSignal,
  ) {
    this.orbit = new Orbit(this.cameras.chosen, element, () => void this.reset(), signal)
    this.orbit.controls.addEventListener('change', () => invalidate())
    this.current = new DefaultCamera(this.cameras, this.orbit.controls)
    this.lastPose = this.steering.pose()
    this.drags = new Drags(
      element,
      () => {
        this.endFlight()
        this.steered.emit()
      },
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

  get isDragged(): boolean {
    return this.drags.isDragging
  }

  get hasContent(): boolean {
    return this.framed === 'content' || (this.scene !== undefined && hasContent(this.scene, true))
  }

  get reducesMotion(): boolean {
    return this.reducedMotion ?? this.motionQuery.matches
  }

  setOptions(camera: CameraOptions, turnsPerMinute: number, reducedMotion: boolean | undefined): void {
    if (this.cameras.view === 'plan') turnsPerMinute = 0
    if (turnsPerMinute !== this.spin.turnsPerMinute || reducedMotion !== this.reducedMotion) this.invalidate()
    this.reducedMotion = reducedMotion
    this.spin.turnsPerMinute = turnsPerMinute
    const options = plainOptions(camera)
    if (sameContent(options, this.options)) return
    this.options = options
    this.cameras.perspective.fov = options.fov ?? VIEWER_DEFAULTS.fov
    this.endFlight()
    this.carried = undefined
    this.movedByUser = false
    this.hasNewOptions = true
    this.invalidate()
  }

  /** The change is at once: a drag that cut short a flight into a plan would leave it tilted for good. */
  setView(view: ViewKind): void {
    const { cameras } = this
    if (view === cameras.view) return
    this.land()
    if (this.movedByUser) this.carried ??= this.view()
    const wasPlan = cameras.view === 'plan'
    cameras.view = view
    if (this.carried && wasPlan) {
      const side = sideOf(this.home()).setLength(sideOf(this.carried).length())
      this.carried.position = side.add(this.carried.target)
    }
    this.orbit.setTurnable(view !== 'plan')
    this.contentChanged()
  }

  /** Where the camera is, in terms that hold for every kind of camera. */
  view(): Pose {
    return this.cameras.toView(this.steering.pose(), this.steering.camera)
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
    void this.flyHome(VIEWER_DEFAULTS.flightDuration, this.turnedSide())
    this.chase = this.flight
  }

  /** True if the scene has gained its first content, or its first effect, since it was framed. */
  isOverdue(scene: Object3D): boolean {
    return this.framed !== 'content' && hasContent(scene, this.framed === 'nothing')
  }

  /** Call before each frame. Returns true while anything but `autoRotate` moves the camera. */
  update(root: RootState, isLoading: boolean, elapsedMs = 0): boolean {
    const { controls } = this.orbit
    this.follow(root)
    controls.enableDamping = !this.reducesMotion
    if (!isLoading && (this.needsFraming || this.isOverdue(root.scene))) this.frame()
    if (!isLoading && this.hasNewOptions) {
      this.hasNewOptions = false
      if (!this.current.view.isPlaced) void this.reset()
    }
    const flown = this.flight?.poseNow()
    if (flown) this.steering.place(flown)
    else this.land()
    // Controls that are switched off must not turn a camera that someone else steers.
    if (controls.enabled) updateOrbit(controls, elapsedMs)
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
    const isSameCamera = root.camera === this.steering.camera
    this.scene = root.scene
    if (this.current.follow(root)) this.takeOver(isSameCamera)
    if (!this.carried) return
    this.place(this.cameras.fromView(this.carried, this.steering.camera, this.bounds))
    this.carried = undefined
    this.movedByUser = true
  }

  /** Frames the content as it is now. */
  reset(seconds = VIEWER_DEFAULTS.flightDuration): Promise<boolean> {
    this.steered.emit()
    this.measure()
    return this.flyHome(seconds)
  }

  /** Frames the content from another side. */
  lookFrom(side: Vector3): void {
    this.measure()
    const pose = homePose(this.points, this.steering.camera, { side, isTurning: false })
    void this.flyTo(pose, VIEWER_DEFAULTS.flightDuration)
  }

  /** Resolves to true on arrival, and to false when the user or another flight takes over. */
  flyTo(to: Pose, seconds: number): Promise<boolean> {
    this.steered.emit()
    return this.fly(to, seconds)
  }

  /** Completes a flight at once. */
  land(): void {
    if (this.flight) this.place(this.flight.to)
    this.endFlight(true)
  }

  endFlight(hasArrived = false): void {
    const { flight } = this
    this.flight = undefined
    flight?.onEnd(hasArrived)
  }

  private takeOver(isSameCamera: boolean): void {
    const { current, lastPose } = this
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

  private fly(to: Pose, seconds: number, onArrive?: () => void): Promise<boolean> {
    const { scene, steering } = this
    this.endFlight()
    this.movedByUser = true
    return new Promise((resolve) => {
      this.flight = new Flight(steering.pose(), to, (hasArrived) => {
        if (hasArrived) onArrive?.()
        resolve(hasArrived)
      })
      const isCut = seconds === 0 || !this.isOnScreen || this.reducesMotion || this.clock?.still
      if (isCut || !scene || !this.flight.takeOff(seconds, scene, steering.camera)) this.land()
      this.invalidate()
    })
  }

  private flyHome(seconds: number, side?: Vector3): Promise<boolean> {
    return this.fly(this.home(side), seconds, () => {
      this.movedByUser = false
      // The panel may have changed its shape on the way.
      this.goHome(side)
    })
  }

  /** The side that `autoRotate` has brought the camera to. */
  private turnedSide(): Vector3 | undefined {
    return this.spin.isOn ? sideOf(this.steering.pose()) : undefined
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
    this.needsFraming = this.hasNewOptions = false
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
    return startingPose(this.points, this.current, this.options, { side, isTurning: this.spin.isOn })
  }

  private goHome(side?: Vector3): void {
    if (!this.movedByUser && !this.current.view.isPlaced) this.place(this.home(side))
  }

  private place(pose: Pose): void {
    this.steering.place(pose)
    this.lastPose = this.steering.pose()
  }

  private turn(): void {
    const angle = this.spin.step(this.reducesMotion ? undefined : this.clock)
    if (angle === undefined) return
    if (!this.clock!.still) this.invalidate()
    if (!this.drags.isDragging && !this.flight) this.steering.turn(-angle)
  }
}
