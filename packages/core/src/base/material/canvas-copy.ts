import { FramebufferTexture, LinearFilter, type Texture, Vector2, type WebGLRenderer } from 'three'

const size = /* @__PURE__ */ new Vector2()

/** Copies the canvas into the uniform's texture, which is made or replaced as the size requires. */
export function copyCanvas(renderer: WebGLRenderer, copy: { value: Texture | null }): Texture {
  const { x: width, y: height } = renderer.getDrawingBufferSize(size)
  if (copy.value?.width !== width || copy.value.height !== height) {
    copy.value?.dispose()
    copy.value = new FramebufferTexture(width, height)
    copy.value.minFilter = copy.value.magFilter = LinearFilter
  }
  // Three binds the copy to unit 0, but does not make that unit active if the copy is still there from the last frame.
  renderer.state.activeTexture(renderer.getContext().TEXTURE0)
  renderer.copyFramebufferToTexture(copy.value)
  return copy.value
}
