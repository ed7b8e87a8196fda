import { Vector4 } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { requireColor } from '../../scale/parse-color.ts'
import { isShown } from '../../base/is-shown.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { AMBIENT_FRAGMENT } from './backdrop.glsl.ts'
import { Backdrop, BackgroundMesh } from './backdrop.ts'

export interface AmbientBackgroundOptions {
  /** A CSS colour for the main veil and the motes. @default '#1f8bff' */
  color?: string
  /** A CSS colour for the second veil. @default '#7a4dff' */
  accentColor?: string
  /** A CSS colour under the light. @default clear, so that the page or the viewer's theme shows */
  background?: string
  /** Strength of all the light. @default 1 */
  intensity?: number
  /** Strength of the rising motes; 0 for none. @default 1 */
  particles?: number
  /** A multiple of its usual pace; 0 holds it still and asks for no frames. @default 1 */
  speed?: number
}

const AMBIENT_DEFAULTS = {
  color: '#1f8bff',
  accentColor: '#7a4dff',
  background: 'transparent',
  intensity: 1,
  particles: 1,
  speed: 1,
}
const CYCLE_SECONDS = 240

/** Slow veils of light and rising motes behind the scene. */
export class AmbientBackground extends Backdrop<AmbientBackgroundOptions> {
  private speed = AMBIENT_DEFAULTS.speed
  private readonly uniforms = {
    color: { value: new Vector4() },
    accentColor: { value: new Vector4() },
    background: { value: new Vector4() },
    intensity: { value: 0 },
    particles: { value: 0 },
    phase: { value: 0 },
  }
  private readonly screen = new BackgroundMesh(AMBIENT_FRAGMENT, this.uniforms)

  constructor() {
    super()
    this.add(this.screen)
  }

  setOptions(options: AmbientBackgroundOptions): void {
    const { uniforms } = this
    const settings = withDefaults(AMBIENT_DEFAULTS, options)
    for (const name of ['intensity', 'particles', 'speed'] as const)
      checkNumber(name, settings[name], { min: 0 })
    for (const name of ['color', 'accentColor', 'background'] as const)
      uniforms[name].value.fromArray(requireColor(name, settings[name]))
    uniforms.intensity.value = settings.intensity
    uniforms.particles.value = settings.particles
    this.speed = settings.speed
    this.requestFrame()
  }

  update(time: number): void {
    this.uniforms.phase.value = phaseAt(time * this.speed, CYCLE_SECONDS)
    if (this.speed > 0 && isShown(this)) this.requestFrame()
  }

  dispose(): void {
    this.screen.dispose()
  }
}
