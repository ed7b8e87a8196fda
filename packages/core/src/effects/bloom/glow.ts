import { Vector4 } from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import { CoatGroup } from '../../base/material/coat-group.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { GLOW_SHADER } from './bloom.glsl.ts'

export interface GlowOptions {
  /** Strength of the halo; 0 for none. A full colour gets no brighter past 2. @default 1 */
  intensity?: number
  /** A CSS colour for the halo. @default each pixel's own */
  color?: string
}

const GLOW_DEFAULTS = { intensity: 1, color: 'transparent' }

/** Makes its children glow where there is a `Bloom`. Without one it changes nothing. */
export class Glow extends CoatGroup<GlowOptions> {
  /** Under heat, which puts out the glow that it covers. */
  override readonly order = -10
  readonly keepsShape = true
  readonly shader = GLOW_SHADER
  readonly uniforms = {
    $color: { value: new Vector4(0, 0, 0, 0) },
    $intensity: { value: GLOW_DEFAULTS.intensity },
  }

  get intensity(): number {
    return this.uniforms.$intensity.value
  }

  setOptions(options: GlowOptions): void {
    const { intensity, color } = withDefaults(GLOW_DEFAULTS, options)
    checkNumber('intensity', intensity, { min: 0 })
    linearColor('color', color, this.uniforms.$color.value)
    this.uniforms.$intensity.value = intensity
    this.requestFrame()
  }

  override glows(): boolean {
    return this.intensity > 0
  }
}
