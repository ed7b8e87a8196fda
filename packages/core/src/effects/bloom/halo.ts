import { SRGBColorSpace, type Texture, Vector2, WebGLRenderTarget, type WebGLRenderer } from 'three'
import { GATHER_FRAGMENT, SHRINK_FRAGMENT } from './bloom.glsl.ts'
import { FINEST_TEXEL, MAX_OCTAVES, MIXED, weighOctaves } from './octaves.ts'
import { ScreenPass } from '../../base/material/screen-pass.ts'

/** Blurs light into a halo, with one draw for each octave and one to mix them. It needs no float texture. */
export class Halo {
  private readonly result = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  // Stored as sRGB only for the fine steps that gives to faint values.
  private readonly octaves = Array.from(
    { length: MAX_OCTAVES },
    () => new WebGLRenderTarget(1, 1, { depthBuffer: false, colorSpace: SRGBColorSpace }),
  )
  private readonly step = { source: { value: null as Texture | null }, reach: { value: new Vector2() } }
  private readonly shrink = new ScreenPass(SHRINK_FRAGMENT, this.step)
  private readonly shrinkLinear = new ScreenPass(SHRINK_FRAGMENT, this.step, {
    defines: { LINEAR_SOURCE: '' },
  })
  private readonly gather = new ScreenPass(GATHER_FRAGMENT, {
    octaves: { value: [] as Texture[] },
    weights: { value: new Float32Array(MIXED) },
    intensity: { value: 1 },
  })

  /** Premultiplied sRGB values. */
  get texture(): Texture {
    return this.result.texture
  }

  /** @param light Linear if it is a render target's, and otherwise as a canvas holds it. */
  draw(renderer: WebGLRenderer, light: Texture, radius: number, intensity: number): void {
    const { octaves, step, gather } = this
    const { width, height } = light
    const weights = gather.uniforms.weights.value
    const first = weighOctaves(radius, height, weights)
    let last = first + MIXED - 1
    while (weights[last - first] === 0) last--

    for (let i = 0; i <= last; i++) {
      const target = octaves[i]
      target.setSize(Math.ceil(width / (FINEST_TEXEL << i)), Math.ceil(height / (FINEST_TEXEL << i)))
      const texels = i === 0 ? 0.25 : 0.5
      step.source.value = i === 0 ? light : octaves[i - 1].texture
      step.reach.value.set(texels / target.width, texels / target.height)
      const pass = i === 0 && light.isRenderTargetTexture ? this.shrinkLinear : this.shrink
      pass.draw(renderer, target)
    }
    for (let i = 0; i < MIXED; i++)
      gather.uniforms.octaves.value[i] = octaves[Math.min(first + i, last)].texture
    gather.uniforms.intensity.value = intensity
    this.result.setSize(octaves[0].width, octaves[0].height)
    gather.draw(renderer, this.result)
  }

  dispose(): void {
    for (const part of [this.result, ...this.octaves, this.shrink, this.shrinkLinear, this.gather])
      part.dispose()
  }
}
