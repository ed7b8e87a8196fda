import { type RootStore, createRoot, extend, flushSync as flushScene } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import * as THREE from 'three'
import { Signal } from '#core/base/signal.ts'
import { colorsOf } from '#react/base/canvas-colors.ts'
import { hasOwnFrameCode } from '#react/base/use-kit-frame.ts'
import { CameraRig } from '../camera/camera-rig.ts'
import { FrameRequests } from '../still/frame-requests.ts'
import { type Frame, StillRenderer } from '../still/still-renderer.ts'
import { type Quality, VIEWER_DEFAULTS, type ViewKind } from '../viewer/viewer-props.ts'
import type { ViewerState } from '../viewer/viewer-state.ts'
import { advanceBy, eventsOn, takeFrameRequests } from './fiber-root.ts'
import { PageWatch } from './page-watch.ts'
import { holdLayout } from './print-layout.ts'
import { MotionResolution } from './resolution.ts'
import { Surface } from './surface.ts'

const SHARPEN_AFTER_MS = 160
/** How long a lost context may take to return before the viewer starts over on a new one. */
const RESTORE_WITHIN_MS = 5000
/** The longest step that `useFrame` is told of, so that idle time is no jump. */
const MAX_DELTA_SECONDS = 0.25
const MAX_BUFFER_SIDE = 8192

/**
 * A fiber root in an element, drawn on demand. It runs its own frame loop, because an error in
 * fiber's common loop would stop every canvas on the page.
 */
export class Stage {
  readonly surface = new Surface()
  readonly rig: CameraRig
  readonly store: RootStore
  /** Fires after each frame. */
  readonly drawn = new Signal()
  private readonly root = createRoot(this.surface.canvas)
  private readonly resolution = new MotionResolution()
  private readonly abort = new AbortController()
  private readonly page: PageWatch
  private readonly requests = new FrameRequests()
  private readonly still = new StillRenderer(() => this.owe())
  /** The frame under way, until its scene has been drawn. */
  private frame: Frame | undefined
  /** Whether the coming frame follows the last one with no pause. */
  private isRunning = false
  private always = false
  private maxPixelRatio = VIEWER_DEFAULTS.maxPixelRatio
  private fullRatio = 1
  private needsMeasuring = true
  private owedFrames = 0
  private frameRequest = 0
  private lastFrameTime = 0
  private wasMoving = false
  private sharpenTimer = 0
  private restoreTimer = 0
  private releaseLayout: (() => void) | undefined

  constructor(
    readonly element: HTMLElement,
    private readonly state: ViewerState,
  ) {
    const { surface, root } = this
    const { signal } = this.abort
    extend(THREE as never)
    surface.canvas.style.cssText = 'display:block;width:100%;height:100%'
    element.prepend(surface.canvas)
    this.rig = new CameraRig(element, this.requestView, signal)
    surface.drawOnCanvas = this.drawOnCanvas
    void root.configure({
      gl: surface.gl,
      camera: this.rig.cameras.chosen,
      events: eventsOn(surface.canvas),
      frameloop: 'never',
      dpr: 1,
      shadows: { enabled: false },
      size: { width: element.clientWidth || 300, height: element.clientHeight || 150, top: 0, left: 0 },
    })
    // Unlike fiber's filmic default, this leaves hues as their authors chose them.
    surface.gl.toneMapping = THREE.NeutralToneMapping
    this.store = root.render(null)
    this.store.getState().events.connect?.(element)
    this.rig.cameras.resize(this.store.getState().size)
    this.page = new PageWatch(element, {
      resized: this.remeasure,
      sighted: this.onSight,
      moved: this.onMove,
      printing: this.onPrint,
    })
    const stopListening = [
      takeFrameRequests(this.store, this.invalidate),
      this.store.subscribe(() => this.invalidate()),
      this.store.subscribe(this.offerCamera),
      state.loaded.subscribe(() => this.rig.contentChanged()),
    ]
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      surface.shared.canvas.addEventListener(type, this.onContextChange, { signal })
    signal.onabort = () => {
      this.page.dispose()
      for (const stop of stopListening) stop()
    }
  }

  render(children: ReactNode, always: boolean, maxPixelRatio: number): void {
    if (always && !this.always) this.invalidate()
    if (maxPixelRatio !== this.maxPixelRatio) this.remeasure()
    this.always = always
    this.maxPixelRatio = maxPixelRatio
    this.root.render(children)
  }

  setView(view: ViewKind): void {
    this.rig.setView(view)
    this.offerCamera()
  }

  /** The camera of the viewer's `view` is the default whenever the app has brought none. */
  private readonly offerCamera = (): void => {
    const { cameras } = this.rig
    const { camera, size } = this.store.getState()
    if (camera === cameras.chosen || !cameras.has(camera)) return
    cameras.resize(size)
    this.store.setState({ camera: cameras.chosen })
  }

  setQuality(quality: Quality): void {
    if (quality === this.still.quality) return
    this.still.release()
    this.still.quality = quality
    this.invalidate()
  }

  /** Asks for frames in which anything may have changed. */
  readonly invalidate = (frames = 1): void => {
    this.requests.noteAnything(frames)
    this.owe(frames)
  }

  /** Asks for a frame in which only what is declared to move may have changed. */
  requestMotion(): void {
    this.requests.noteMotion()
    this.owe()
  }

  requestColors(painter: THREE.Object3D, box?: THREE.Box3): void {
    this.requests.noteColors(painter, box)
    this.owe()
  }

  /**
   * Draws a frame now, at full resolution, even off screen.
   * @param settles Ends the layers' transitions. Off screen they have had no frames, and still show the old colours.
   */
  snapshot(settles = !this.surface.onScreen): HTMLCanvasElement {
    // The legends must be up to date as soon as the picture is.
    flushSync(() => {
      if (settles) for (const { dataset } of this.state.layers) dataset.update(0, true)
      this.measure()
      this.sharpen()
      this.draw(0, true)
      // That frame may have built the first geometry, which the camera has yet to frame.
      if (!this.state.flags.drawn) this.draw(0, true)
    })
    if (!this.surface.onScreen) this.still.release()
    return this.surface.canvas
  }

  dispose(): void {
    this.abort.abort()
    this.page.view.cancelAnimationFrame(this.frameRequest)
    clearTimeout(this.sharpenTimer)
    clearTimeout(this.restoreTimer)
    this.still.dispose()
    this.root.unmount()
    this.surface.dispose()
  }

  private readonly requestView = (): void => {
    this.requests.noteSteering()
    this.owe()
  }

  private owe(frames = 1): void {
    this.owedFrames = Math.max(this.owedFrames, frames)
    this.schedule()
  }

  private schedule(): void {
    if (this.surface.onScreen && !this.abort.signal.aborted && (this.owedFrames > 0 || this.needsMeasuring))
      this.frameRequest ||= this.page.view.requestAnimationFrame(this.tick)
  }

  private readonly tick = (time: number): void => {
    // Each window counts from its own start.
    const elapsed = Math.max(0, time - this.lastFrameTime)
    this.lastFrameTime = time
    try {
      if (this.needsMeasuring) this.measure()
      if (this.owedFrames > 0 && this.surface.onScreen) this.draw(elapsed)
      if (this.always) this.requestMotion()
    } catch (error) {
      this.abort.abort()
      this.state.fail(error)
    }
    this.frameRequest = 0
    if (!this.surface.shared.isLost) this.schedule()
    this.isRunning = this.frameRequest !== 0
  }

  private draw(elapsed: number, isFinal = false): void {
    if (this.surface.shared.isLost) return
    const { rig, state } = this
    const { scene } = this.store.getState()
    this.owedFrames = Math.max(0, this.owedFrames - 1)
    const sinceLast = this.isRunning ? elapsed : 0
    const isMoving = rig.update(this.store.getState(), state.isLoading, sinceLast)
    if (isMoving) {
      this.requestView()
      if (this.wasMoving) this.resolution.record(elapsed)
      this.setRatio(this.fullRatio * this.resolution.scale)
      clearTimeout(this.sharpenTimer)
      this.sharpenTimer = window.setTimeout(this.sharpen, SHARPEN_AFTER_MS + 2 * Math.min(elapsed, 250))
    }
    this.wasMoving = isMoving
    const { surface } = this
    const { clock } = rig
    const changes = this.requests.beginFrame()
    // On a still clock, an object that changes in a frame asks for no other.
    changes.isWhole ||= isFinal || (changes.isAskedFor && Boolean(clock?.still))
    changes.isUnsure = changes.isAskedFor && (this.always || hasOwnFrameCode(this.store.getState()))
    changes.isRecolored ||= changes.isUnsure
    this.frame = {
      changes,
      elapsed: sinceLast,
      isFinal: isFinal || Boolean(clock?.held && !isMoving),
    }
    surface.isInLoop = true
    try {
      advanceBy(this.store, Math.min(elapsed / 1000, MAX_DELTA_SECONDS))
    } finally {
      surface.isInLoop = false
      if (this.frame) this.still.spoil()
      this.frame = undefined
      this.still.endFrame()
      this.requests.endFrame()
      surface.endFrame()
    }
    this.drawn.emit()
    if (!state.isLoading) rig.followData()
    // An object may build its geometry in its first `update`, after the rig has looked.
    if (!state.isLoading && rig.isOverdue(scene)) this.invalidate()
    else state.drew(rig.hasContent)
  }

  /** The first render of the scene in a frame is its picture. Any other is an effect's, or the app's own. */
  private readonly drawOnCanvas: Surface['drawOnCanvas'] = (renderer, drawn, through) => {
    const { frame } = this
    const { scene, camera } = this.store.getState()
    if (!frame || drawn !== scene || through !== camera) return renderer.render(drawn, through)
    this.frame = undefined
    this.still.render(renderer, scene, camera, frame)
  }

  private readonly sharpen = (): void => this.setRatio(this.fullRatio)

  private setRatio(ratio: number): void {
    const { viewport, setDpr } = this.store.getState()
    if (viewport.dpr !== ratio) setDpr(ratio)
  }

  private readonly remeasure = (): void => {
    this.needsMeasuring = true
    this.schedule()
  }

  private measure(): void {
    this.needsMeasuring = false
    const { clientWidth: width, clientHeight: height } = this.element
    if (width * height === 0) return
    const box = this.element.getBoundingClientRect()
    const largestSide = Math.min(MAX_BUFFER_SIDE, this.surface.shared.renderer.capabilities.maxTextureSize)
    this.fullRatio = Math.min(
      this.page.measureRatio(),
      this.maxPixelRatio,
      largestSide / Math.max(width, height),
    )
    const { size, setSize } = this.store.getState()
    if (size.width !== width || size.height !== height) {
      setSize(width, height, box.top, box.left)
      this.rig.resized()
    }
    this.sharpen()
  }

  private readonly onSight = (isOnScreen: boolean): void => {
    this.surface.onScreen = this.rig.isOnScreen = isOnScreen
    this.state.set({ onScreen: isOnScreen })
    if (!isOnScreen) {
      this.rig.land()
      this.still.release()
    }
    this.remeasure()
  }

  private readonly onMove = (): void => {
    // The old window may never draw again. The new one's first word on sight starts the loop.
    this.page.view.cancelAnimationFrame(this.frameRequest)
    this.frameRequest = 0
    this.surface.onScreen = false
    // Lets components that listen to the canvas's document find the new one.
    this.store.setState({})
  }

  private readonly onPrint = (isPrinting: boolean): void => {
    const { canvas } = this.surface
    if (!isPrinting) {
      this.releaseLayout?.()
      this.releaseLayout = undefined
      return this.remeasure()
    }
    this.releaseLayout ??= holdLayout(this.element)
    flushScene(colorsOf(canvas).check)
    this.snapshot(true)
    this.surface.flattenForPrint()
  }

  private readonly onContextChange = (): void => {
    const { isLost } = this.surface.shared
    clearTimeout(this.restoreTimer)
    this.still.release()
    if (isLost) this.restoreTimer = window.setTimeout(this.state.restart, RESTORE_WITHIN_MS)
    this.state.set({ contextLost: isLost, drawn: false })
    this.invalidate()
  }
}
