import {
  Camera,
  GLSL3,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { withPrefix } from './composer.ts'
import { drawAside } from './draw-aside.ts'
import { createScreenTriangle } from './screen-mesh.ts'

const VERTEX_GLSL = 'void main() { gl_Position = vec4(position, 1.0); }'

/** Runs a fragment shader over every texel of a target, once after each change. A frame then only reads the result. */
export class Bake<Target extends WebGLRenderTarget> {
  private readonly screen = new Mesh(createScreenTriangle(), new ShaderMaterial())
  private readonly slice = { value: 0 }
  private readonly camera = new Camera()
  private version = 0
  /** The version that each renderer holds, by its `properties`, which it replaces when a lost context comes back. */
  private readonly baked = new WeakMap<object, number>()

  constructor(readonly target: Target) {
    this.screen.frustumCulled = false
  }

  /** The shader declares its own output. For a 3D target, `float $layer` is the slice being drawn. */
  setShader(fragment: string, uniforms: Record<string, IUniform>): void {
    this.screen.material.dispose()
    this.screen.material = new ShaderMaterial({
      ...withPrefix(VERTEX_GLSL, fragment, { ...uniforms, $layer: this.slice }),
      glslVersion: GLSL3,
    })
    this.invalidate()
  }

  invalidate(): void {
    this.version++
  }

  /** Call just before a draw that reads the result. Safe in the middle of a render, the shadow pass included. Returns whether it drew. */
  ensure(renderer: WebGLRenderer): boolean {
    if (this.baked.get(renderer.properties) === this.version) return false
    drawAside(renderer, () => {
      for (let slice = 0; slice < this.target.depth; slice++) {
        this.slice.value = slice
        renderer.setRenderTarget(this.target, slice)
        renderer.render(this.screen, this.camera)
      }
    })
    this.baked.set(renderer.properties, this.version)
    return true
  }

  dispose(): void {
    this.target.dispose()
    this.screen.geometry.dispose()
    this.screen.material.dispose()
    this.invalidate()
  }
}
