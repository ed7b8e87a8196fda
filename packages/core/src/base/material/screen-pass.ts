import {
  Camera,
  type IUniform,
  NoBlending,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { ScreenMesh } from './screen-mesh.ts'

/** One fragment shader over a whole target. */
export class ScreenPass<Uniforms extends Record<string, IUniform>> {
  private readonly mesh: ScreenMesh
  private readonly camera = new Camera()

  constructor(
    fragment: string,
    readonly uniforms: Uniforms,
    settings?: ShaderMaterialParameters,
  ) {
    this.mesh = new ScreenMesh(fragment, uniforms, { blending: NoBlending, ...settings })
    // A renderer with reversed depth calls this on whatever camera it is given.
    Object.assign(this.camera, { updateProjectionMatrix() {} })
  }

  get material(): ShaderMaterial {
    return this.mesh.material
  }

  /** @param target Null for the canvas. */
  draw(renderer: WebGLRenderer, target: WebGLRenderTarget | null): void {
    renderer.setRenderTarget(target)
    renderer.render(this.mesh, this.camera)
  }

  dispose(): void {
    this.mesh.dispose()
  }
}
