import {
  AlwaysDepth,
  type Camera,
  EqualDepth,
  FramebufferTexture,
  type IUniform,
  type Scene,
  Vector2,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { assignForNow } from '../assign-for-now.ts'
import { ScreenPass } from './screen-pass.ts'

/** Its depth differs from tile to tile, so that what one tile leaves in the GPU's memory cannot pass for another's. */
const PATTERN_FRAGMENT = /* glsl */ `
uniform float shade;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  gl_FragDepth = float(1 + (pixel.x + 7 * pixel.y) % 251) / 256.0;
  gl_FragColor = vec4(shade);
}
`

/** By the renderer's `properties`, which it replaces when a lost context comes back. */
const findings = new WeakMap<object, boolean>()

/** Whether the canvas keeps its depth across a copy and a change of framebuffer. Undefined until `testDepth` has run. */
export function keepsDepth(renderer: WebGLRenderer): boolean | undefined {
  return findings.get(renderer.properties)
}

/**
 * Finds that out, once for each context, and spoils the canvas's colour and depth in doing so. A browser that antialiases
 * with EXT_multisampled_render_to_texture may drop the depth, and does not tell the page that it uses the extension.
 */
export function testDepth(renderer: WebGLRenderer): void {
  const gl = renderer.getContext()
  const { x: width, y: height } = renderer.getDrawingBufferSize(new Vector2())
  if (keepsDepth(renderer) !== undefined || gl.isContextLost() || width * height === 0) return
  const passWith = (
    shade: number,
    depthFunc: typeof AlwaysDepth | typeof EqualDepth,
  ): ScreenPass<{ shade: IUniform }> =>
    new ScreenPass(
      PATTERN_FRAGMENT,
      { shade: { value: shade } },
      { depthTest: true, depthWrite: true, depthFunc },
    )
  const write = passWith(0, AlwaysDepth)
  const compare = passWith(1, EqualDepth)
  const copy = new FramebufferTexture(1, 1)
  const elsewhere = new WebGLRenderTarget(1, 1)
  const row = new Uint8Array(width * 4)
  const undo = assignForNow(renderer, { autoClear: false })
  try {
    write.draw(renderer, null)
    renderer.copyFramebufferToTexture(copy)
    renderer.setRenderTarget(elsewhere)
    renderer.clear()
    compare.draw(renderer, null)
    gl.readPixels(0, height >> 1, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row)
  } finally {
    undo()
    for (const part of [write, compare, copy, elsewhere]) part.dispose()
  }
  findings.set(
    renderer.properties,
    row.every((channel) => channel === 255),
  )
}

/** Draws the scene's depth anew, and none of its colour. */
export function redrawDepth(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  const { color } = renderer.state.buffers
  const undos = [
    // Three's own clear comes after its transmission pass, which changes the framebuffer.
    assignForNow(renderer, { autoClear: true, autoClearDepth: true }),
    assignForNow(renderer.shadowMap, { autoUpdate: false }),
    assignForNow(scene, { matrixWorldAutoUpdate: false }),
  ]
  color.setMask(false)
  color.setLocked(true)
  try {
    renderer.render(scene, camera)
  } finally {
    color.setLocked(false)
    color.setMask(true)
    for (const undo of undos) undo()
  }
}
