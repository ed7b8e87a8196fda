import { Vector4, type WebGLRenderer } from 'three'
import { currentViewport } from '../viewport.ts'

/** Runs work that draws to other targets in the middle of a render, and then goes back. Its draws count with the frame's. */
export function drawAside(renderer: WebGLRenderer, work: () => void): void {
  const target = renderer.getRenderTarget()
  const face = renderer.getActiveCubeFace()
  const level = renderer.getActiveMipmapLevel()
  const { autoReset } = renderer.info
  const viewport = currentViewport(renderer, new Vector4())
  renderer.info.autoReset = false
  work()
  renderer.setRenderTarget(target, face, level)
  renderer.state.viewport(viewport)
  renderer.info.autoReset = autoReset
}
