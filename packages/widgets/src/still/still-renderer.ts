import { type Camera, Object3D, type Scene, Vector4, type WebGLRenderer } from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { setKeptSurfaces } from '#core/base/material/kept-surfaces.ts'
import { currentViewport } from '#core/base/viewport.ts'
import type { Quality } from '../viewer/viewer-props.ts'
import type { Changes } from './changes.ts'
import { KeptPicture } from './kept-picture.ts'
import { REFINED_PASSES } from './look.ts'
import { Pacing } from './pacing.ts'
import { type View, sizeOf } from './pass.ts'
import { type Plan, planDraws } from './plan.ts'
import { shadingOf } from './shape-pass.ts'
import { Watch, hasHiddenUniforms } from './watch.ts'

/** For all of a page's viewers: a little more than a 4K screen. */
const MAX_KEPT_PIXELS = 9e6
const PASSES: Record<Quality, number> = { low: 0, medium: 1, high: REFINED_PASSES }

const keptPixels = new Map<StillRenderer, number>()

/** What a viewer knows about the frame that it is drawing. */
export interface Frame {
  changes: Changes
  /** Milliseconds since the last frame, or 0 if the loop has paused between the two. */
  elapsed: number
  /** The look is to be whole in this very frame, as for a saved picture or a held clock. */
  isFinal: boolean
}

/** Stands in for `renderer.render` in a viewer. It draws what is still once, and gives that its look. */
export class StillRenderer {
  quality: Quality = 'high'
  private readonly pacing = new Pacing(() => this.startLook())
  private readonly viewWatch = new Watch()
  private kept: KeptPicture | undefined
  /** Whether the last frame came from `kept`, which is otherwise out of date. */
  private isCurrent = false
  private view: View | undefined

  /** @param requestFrame Asks for a frame in which nothing has changed. */
  constructor(private readonly requestFrame: () => void) {}

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, frame: Frame): void {
    const view = (this.view = { renderer, scene, camera })
    const { pacing, viewWatch } = this
    const { changes } = frame
    if (camera.parent === null && camera.matrixWorldAutoUpdate) camera.updateMatrixWorld()
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld()
    const isNewView = viewWatch.look(() => viewWatch.noteView(renderer, camera))
    if (isNewView) pacing.noteCameraMoved()
    if (frame.isFinal) pacing.complete()

    let isRedrawn = changes.isWhole || isNewView
    // A picture that the next frame may well draw again is kept only for the sake of its look.
    const isLasting = !isRedrawn && !changes.isRecolored && (changes.hasMotion || changes.painters.size > 0)
    const wantsLook = this.quality !== 'low' && pacing.isOn
    const plan =
      (isLasting || wantsLook) && isUsual(view)
        ? planDraws(scene, camera, renderer.shadowMap.enabled)
        : undefined
    const hasLook = wantsLook && isShaded(plan)
    const keeps = plan !== undefined && (hasLook || (isLasting && hasStill(plan))) && this.reserve(view)
    const undo = assignForNow(scene, { matrixWorldAutoUpdate: false })
    try {
      if (keeps) isRedrawn = this.drawKept(view, plan, frame, isNewView, hasLook)
      else renderer.render(scene, camera)
    } finally {
      undo()
    }
    this.isCurrent = keeps
    pacing.noteFrame(isRedrawn, frame.elapsed)
  }

  /** Call when all of the frame is drawn. */
  endFrame(): void {
    if (this.view) setKeptSurfaces(this.view.scene, undefined)
    this.kept?.endFrame()
  }

  /** For a frame that was drawn in some other way, or not at all. */
  spoil(): void {
    this.isCurrent = false
  }

  /** Gives up the kept pictures. It stays usable. */
  release(): void {
    this.kept?.dispose()
    this.kept = undefined
    this.isCurrent = false
    keptPixels.delete(this)
  }

  dispose(): void {
    this.release()
    this.pacing.switchOff()
  }

  private startLook(): boolean {
    const { scene, camera } = this.view!
    const hasLook = this.quality !== 'low' && isShaded(planDraws(scene, camera, false))
    if (hasLook) this.requestFrame()
    return hasLook
  }

  private reserve(view: View): boolean {
    const { x: width, y: height } = sizeOf(view)
    keptPixels.set(this, width * height)
    const fits = [...keptPixels.values()].reduce((sum, pixels) => sum + pixels) <= MAX_KEPT_PIXELS
    if (!fits) this.release()
    return fits
  }

  /** Returns whether the solids were drawn again, shapes and all. */
  private drawKept(view: View, plan: Plan, frame: Frame, isNewView: boolean, hasLook: boolean): boolean {
    const { pacing } = this
    const { changes, elapsed, isFinal } = frame
    const kept = (this.kept ??= new KeptPicture())
    const { info } = view.renderer
    // The frame's statistics count the draws of all its passes.
    if (info.autoReset) info.reset()
    const undo = assignForNow(info, { autoReset: false })
    const wasCurrent = this.isCurrent
    this.isCurrent = false
    try {
      const isExpected = changes.isAskedFor || isNewView || !wasCurrent
      changes.isWhole ||= !wasCurrent || (changes.isUnsure && plan.solids.some(hasHiddenUniforms))
      const isReshaped = kept.update(view, plan, changes, isNewView)
      if (hasLook) {
        // Code that changes the scene in every frame that it is given must not get an endless supply.
        const isRestless = isReshaped && !isExpected
        if (isRestless) pacing.complete()
        else pacing.fade(elapsed)
        const passes = PASSES[this.quality]
        const due = isFinal ? passes : Math.min(passes, kept.look.passes + 1)
        while (kept.look.passes < due) kept.refineLook(view, plan)
        if (!isRestless && (due < passes || pacing.strength < 1)) this.requestFrame()
      }
      kept.compose(view, plan, hasLook ? pacing.strength : 0)
      return isReshaped
    } finally {
      undo()
    }
  }
}

const isShaded = (plan: Plan | undefined): boolean =>
  Boolean(plan?.solids.some((solid) => shadingOf(solid) > 0))
const hasStill = ({ solids, rest }: Plan): boolean => solids.length > 0 || rest.some(Array.isArray)

/** Whether the render replaces the whole canvas with the scene as it is, in three's usual order. */
function isUsual(view: View): boolean {
  const { renderer, scene, camera } = view
  const { autoClear, autoClearColor, autoClearDepth, sortObjects } = renderer
  const isWhole = currentViewport(renderer, new Vector4()).equals(
    new Vector4(0, 0, ...sizeOf(view).toArray()),
  )
  const isAsItIs = !scene.overrideMaterial && scene.onBeforeRender === Object3D.prototype.onBeforeRender
  const replaces = autoClear && autoClearColor && autoClearDepth && !renderer.getScissorTest()
  return isWhole && isAsItIs && replaces && sortObjects && !('isArrayCamera' in camera)
}
