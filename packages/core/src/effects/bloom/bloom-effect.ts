import { BlendFunction, Effect, EffectAttribute } from 'postprocessing'
import {
  type Camera,
  type Scene,
  type Texture,
  Uniform,
  type WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { EFFECT_FRAGMENT } from './bloom.glsl.ts'
import type { Bloom } from './bloom.ts'

/** A `Bloom` as an effect for postprocessing's `EffectComposer`. */
export class BloomEffect extends Effect {
  private depth: Texture | null = null

  constructor(
    private readonly bloom: Bloom,
    public scene: Scene,
    public camera: Camera,
  ) {
    super('TwinglowBloom', EFFECT_FRAGMENT, {
      attributes: EffectAttribute.DEPTH,
      blendFunction: BlendFunction.SRC,
      uniforms: new Map<string, Uniform>([
        ['twLight', new Uniform(bloom.lightTarget.texture)],
        ['twHalo', new Uniform(bloom.halo.texture)],
        ['twIsOn', new Uniform(false)],
      ]),
    })
  }

  override setDepthTexture(depth: Texture | null): void {
    this.depth = depth
  }

  override update(renderer: WebGLRenderer, input: WebGLRenderTarget): void {
    const { bloom, scene, camera, depth } = this
    this.uniforms.get('twIsOn')!.value =
      depth !== null && bloom.renderHalo(renderer, scene, camera, input.texture, depth)
  }
}
