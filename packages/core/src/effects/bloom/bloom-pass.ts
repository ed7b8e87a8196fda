import type { Camera, Scene, Texture, WebGLRenderTarget, WebGLRenderer } from 'three'
import { EFFECT_FRAGMENT } from './bloom.glsl.ts'
import type { Bloom } from './bloom.ts'
import { ScreenPass } from '../../base/material/screen-pass.ts'

const PASS_FRAGMENT = /* glsl */ `
${EFFECT_FRAGMENT}
uniform sampler2D picture;
varying vec2 vUv;

void main() {
  vec4 color;
  mainImage(texture2D(picture, vUv), vUv, color);
  gl_FragColor = linearToOutputTexel(vec4(color.rgb, clamp(color.a, 0.0, 1.0)));
}
`

/** As much of postprocessing's `Pass` as is used here. */
export type PassClass = new (name: string) => { needsDepthTexture: boolean; renderToScreen: boolean }

export interface BloomPass {
  view: { scene: Scene; camera: Camera }
  /** Called when a composer takes it up. */
  onAdopted: () => void
  dispose(): void
}

/** A `Bloom` as a pass of a composer. The base class is handed in, so that an app without postprocessing never imports it. */
export function createBloomPass(Pass: PassClass, bloom: Bloom, view: BloomPass['view']): BloomPass {
  const overlay = new ScreenPass(PASS_FRAGMENT, {
    picture: { value: null as Texture | null },
    twLight: { value: bloom.lightTarget.texture },
    twHalo: { value: bloom.halo.texture },
    twIsOn: { value: false },
  })

  class TwinglowBloomPass extends Pass implements BloomPass {
    override needsDepthTexture = true
    view = view
    onAdopted = (): void => {}
    private depth: Texture | null = null

    initialize(): void {
      this.onAdopted()
    }

    setDepthTexture(depth: Texture | null): void {
      this.depth = depth
    }

    render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget): void {
      const { scene, camera } = this.view
      overlay.uniforms.picture.value = input.texture
      overlay.uniforms.twIsOn.value =
        this.depth !== null && bloom.renderHalo(renderer, scene, camera, input.texture, this.depth)
      overlay.draw(renderer, this.renderToScreen ? null : output)
    }

    dispose(): void {
      overlay.dispose()
    }
  }
  return new TwinglowBloomPass('TwinglowBloom')
}
