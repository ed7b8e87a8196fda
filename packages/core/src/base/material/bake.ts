import {
  Camera,
  GLSL3,
  type IUniform,
  Mesh,
  ShaderMaterial,
  Vector4,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { markAsEffect } from '../roles.ts'
import { withPrefix } from './composer.ts'
import { lateDraws, runPassFor, skipNextDraw } from './late-shaders.ts'
import { createScreenTriangle } from './screen-mesh.ts'

const VERTEX_GLSL = 'void main() { gl_Position = vec4(position, 1.0); }'

/** Runs a fragment shader over every texel of a target, once after each change. A frame then only reads the result. */
export class Bake<Target extends WebGLRenderTarget> {
  private readonly screen = new Mesh(createScreenTriangle(), new ShaderMaterial())
  private readonly layer = { value: 0 }
  private readonly camera = new Camera()
  private readonly viewport = new Vector4()
  private version = 0
  /** The version that each renderer holds, by its `properties`, which it replaces when a lost context comes back. */
  private readonly baked = new WeakMap<object, number>()

  constructor(readonly target: Target) {
    this.screen.frustumCulled = false
    markAsEffect(this.screen)
  }

  /** The shader declares its own output. For a 3D target, `float $layer` is the layer being drawn. */
  setShader(fragment: string, uniforms: Record<string, IUniform>): void {
    this.screen.material.dispose()
    this.screen.material = new ShaderMaterial({
      ...withPrefix(VERTEX_GLSL, fragment, { ...uniforms, $layer: this.layer }),
      glslVersion: GLSL3,
    })
    this.invalidate()
  }

  invalidate(): void {
    this.version++
  }

  /** Call just before a draw for `camera` that reads the result. Safe in the middle of a render, the shadow pass included. */
  readonly ensure = (renderer: WebGLRenderer, camera: Camera): void => {
    if (this.baked.get(renderer.properties) === this.version) return
    runPassFor(this.camera, camera)
    const late = lateDraws
    const target = renderer.getRenderTarget()
    const face = renderer.getActiveCubeFace()
    const level = renderer.getActiveMipmapLevel()
    const { autoReset } = renderer.info
    renderer.getCurrentViewport(this.viewport)
    renderer.info.autoReset = false
    for (
      this.layer.value = 0;
      this.layer.value < this.target.depth && lateDraws === late;
      this.layer.value++
    ) {
      renderer.setRenderTarget(this.target, this.layer.value)
      renderer.render(this.screen, this.camera)
    }
    renderer.setRenderTarget(target, face, level)
    renderer.state.viewport(this.viewport)
    renderer.info.autoReset = autoReset
    if (lateDraws === late) this.baked.set(renderer.properties, this.version)
    else skipNextDraw()
  }

  dispose(): void {
    this.target.dispose()
    this.screen.geometry.dispose()
    this.screen.material.dispose()
    this.invalidate()
  }
}
