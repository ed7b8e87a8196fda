import type { Camera, Scene, WebGLRenderer } from 'three'
import { assignForNow } from '../../base/assign-for-now.ts'
import type { Bloom } from './bloom.ts'

/** Who has hooked each scene. Of two blooms in one scene, the later takes the hook over. */
const hookOwners = new WeakMap<Scene, BloomFrames>()

/**
 * Shares a frame with other code that may render the scene, as a head-up display does before it draws itself on top.
 * Whoever renders the scene between `begin` and `end`, the halos follow at once, and so lie under what comes next.
 */
export class BloomFrames {
  private isRenderedByOthers = false
  private expectsOthers = false
  private unhook: (() => void) | undefined

  constructor(private readonly bloom: Bloom) {}

  begin(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    hookOwners.get(scene)?.stop()
    hookOwners.set(scene, this)
    // What happened in the last frame is the best guess for this one. A wrong one costs time, and not the picture.
    this.expectsOthers = this.isRenderedByOthers
    this.isRenderedByOthers = false
    if (!this.expectsOthers) this.bloom.render(renderer, scene, camera)

    const own = scene.onAfterRender
    const onAfterRender: Scene['onAfterRender'] = (...args) => {
      own.apply(scene, args)
      const isMainView = args[2] === camera && !renderer.getRenderTarget() && !renderer.getScissorTest()
      if (!isMainView) return
      this.isRenderedByOthers = true
      // The halos take renders of this same scene.
      const undo = assignForNow(scene, { onAfterRender: own })
      try {
        this.bloom.addHalos(renderer, scene, camera)
      } finally {
        undo()
      }
    }
    this.unhook = assignForNow(scene, { onAfterRender })
  }

  end(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.stop()
    if (this.expectsOthers && !this.isRenderedByOthers) this.bloom.render(renderer, scene, camera)
  }

  /** Leaves the scene as it was found, also after a frame that threw. */
  stop(): void {
    this.unhook?.()
    this.unhook = undefined
  }
}
