import type { Sphere } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { requireColor } from '../../scale/parse-color.ts'
import type { CoatShader } from '../../base/material/coat.ts'
import { Painter } from '../../base/material/painter.ts'
import { ContentBounds } from '../../base/content-bounds.ts'
import { type PlaceOptions, checkSpace } from '../effect-place.ts'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { BandCoat } from './band-coat.ts'

export interface BandOptions extends PlaceOptions {
  /** Seconds for one run. @default 4 */
  duration?: number
  /** From one edge of the band to the other, as a length. @default 7% of the distance it travels */
  width?: number
  /** A CSS colour. Its alpha is the band's strength in the middle. @default '#19b5ff' */
  color?: string
  /** A CSS colour that replaces the children's own, before lighting. Its alpha is how far. @default none */
  baseColor?: string
  /** Strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
}

const BAND_DEFAULTS = { duration: 4, color: '#19b5ff', baseColor: 'transparent', glow: 1 }
const WIDTH_SHARE = 0.07

/** What a ring and a rising line share: a band that runs over the materials of their children. */
export abstract class ScanBand<Options extends BandOptions> extends KitObject<Options> {
  readonly isEndless = true
  protected readonly layer: BandCoat
  protected readonly bounds = new ContentBounds()
  protected options = {} as Options
  private readonly painter: Painter
  private duration = BAND_DEFAULTS.duration

  constructor(shader: CoatShader) {
    super()
    this.layer = new BandCoat(shader, this, (sphere) => this.touches(sphere))
    this.painter = new Painter(this.layer)
  }

  /** Sets the layer's origin and reach for this frame. */
  protected abstract place(): void
  /** Whether the band is now in a sphere that is given in the layer's frame. */
  protected abstract touches(sphere: Sphere): boolean

  setOptions(options: Options): void {
    const { duration, color, baseColor, glow } = withDefaults(BAND_DEFAULTS, options as BandOptions)
    checkNumber('duration', duration, { above: 0 })
    checkNumber('width', options.width, { above: 0 })
    checkNumber('glow', glow, { min: 0 })
    checkSpace(options)
    const { uniforms } = this.layer
    linearColor('color', color, uniforms.$color.value)
    uniforms.$srgb.value.fromArray(requireColor('color', color))
    linearColor('baseColor', baseColor, uniforms.$baseColor.value)
    uniforms.$glow.value = glow
    this.duration = duration
    this.options = options
    this.bounds.invalidate()
    this.requestFrame()
  }

  update(time: number): void {
    if (!isShown(this)) return
    const { layer } = this
    const { $phase, $width } = layer.uniforms
    const phase = phaseAt(time, this.duration)
    // Children that have moved are measured between runs, where the band cannot jump.
    if (phase < $phase.value) this.bounds.invalidate()
    $phase.value = phase
    this.place()
    layer.moved()
    $width.value = this.options.width ? this.options.width / Math.abs(layer.reach) : WIDTH_SHARE
    this.painter.paint(this)
    this.requestFrame()
  }

  dispose(): void {
    this.painter.clear()
  }
}
