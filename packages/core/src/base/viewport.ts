import type { Vector4, WebGLRenderer } from 'three'

/** The viewport of the draw that is under way, in device pixels. */
export function currentViewport(renderer: WebGLRenderer, target: Vector4): Vector4 {
  if (renderer.getCurrentViewport(target).width > 0) return target
  // Three knows of none until it has set one. On a borrowed context it then draws on the whole buffer.
  const { drawingBufferWidth, drawingBufferHeight } = renderer.getContext()
  return target.set(0, 0, drawingBufferWidth, drawingBufferHeight)
}
