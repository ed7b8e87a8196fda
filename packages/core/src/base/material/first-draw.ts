import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  Group,
  Mesh,
  ShaderMaterial,
  type WebGLRenderer,
} from 'three'
import { markAsEffect } from '../roles.ts'

/**
 * Runs work that draws to another target at the start of a render. Some mobile GPUs lose the canvas's depth when it is
 * left, and at the start there is none to lose. It draws nothing itself.
 */
export class FirstDraw extends Group {
  readonly trigger = new Mesh(new BufferGeometry(), new ShaderMaterial())

  /** @param work Returns whether it has drawn. */
  constructor(work: (renderer: WebGLRenderer, camera: Camera) => boolean) {
    super()
    const { trigger } = this
    // Three sorts by the order of the nearest group first.
    this.renderOrder = -1e12
    markAsEffect(this.add(trigger))
    // A range that ends before it begins makes three leave out the draw call.
    trigger.geometry.setAttribute('position', new BufferAttribute(new Float32Array(), 3)).setDrawRange(1, 0)
    trigger.frustumCulled = false
    trigger.raycast = () => {}
    trigger.onBeforeRender = (renderer, _scene, camera) => {
      const wasClear = renderer.autoClear && renderer.autoClearDepth && renderer.sortObjects
      if (!work(renderer, camera) || !wasClear || renderer.getRenderTarget()) return
      renderer.state.buffers.depth.setMask(true)
      renderer.clearDepth()
    }
  }

  override dispose(): void {
    this.trigger.geometry.dispose()
    this.trigger.material.dispose()
  }
}
