import { type Camera, Matrix4, type Object3D, type Sphere, Vector3, Vector4 } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { requireColor } from '../../scale/parse-color.ts'
import { CoatGroup } from '../../base/material/coat-group.ts'
import { keptPass } from '../../base/material/kept-surfaces.ts'
import { ContentBounds, cullingSphere } from '../../base/content-bounds.ts'
import { type PlaceOptions, checkSpace } from '../effect-place.ts'
import { isShown } from '../../base/is-shown.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'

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
export abstract class ScanBand<Options extends BandOptions> extends CoatGroup<Options> {
  readonly isEndless = true
  /** Over heat. */
  override readonly order = 10
  readonly keepsShape = true
  readonly uniforms = {
    $color: { value: new Vector4() },
    /** The same colour as a canvas shows it, which spares each pixel the conversion. */
    $srgb: { value: new Vector3() },
    $baseColor: { value: new Vector4(0, 0, 0, 0) },
    $glow: { value: 1 },
    $phase: { value: 0 },
    $width: { value: 1 },
    $count: { value: 1 },
    $isLeftOut: keptPass,
  }
  /** The band's frame has `origin` at zero and `reach` as its unit. */
  protected readonly origin = new Vector3()
  protected reach = 1
  protected readonly bounds = new ContentBounds()
  protected options = {} as Options
  private duration = BAND_DEFAULTS.duration
  private readonly worldToFrame = new Matrix4()
  /** The world matrix for which `worldToFrame` holds. */
  private placedAt: Matrix4 | undefined

  /** Sets `origin` and `reach` for this frame. */
  protected abstract place(): void
  /** Whether the band is now in a sphere that is given in the band's frame. */
  protected abstract touches(sphere: Sphere): boolean

  setOptions(options: Options): void {
    const { duration, color, baseColor, glow } = withDefaults(BAND_DEFAULTS, options as BandOptions)
    checkNumber('duration', duration, { above: 0 })
    checkNumber('width', options.width, { above: 0 })
    checkNumber('glow', glow, { min: 0 })
    checkSpace(options)
    const { uniforms } = this
    linearColor('color', color, uniforms.$color.value)
    uniforms.$srgb.value.fromArray(requireColor('color', color))
    linearColor('baseColor', baseColor, uniforms.$baseColor.value)
    uniforms.$glow.value = glow
    this.duration = duration
    this.options = options
    this.bounds.invalidate()
    this.requestFrame()
  }

  override update(time: number): void {
    if (!isShown(this)) return
    const { $phase, $width } = this.uniforms
    const phase = phaseAt(time, this.duration)
    // Children that have moved are measured between runs, where the band cannot jump.
    if (phase < $phase.value) this.bounds.invalidate()
    $phase.value = phase
    this.place()
    this.placedAt = undefined
    $width.value = this.options.width ? this.options.width / Math.abs(this.reach) : WIDTH_SHARE
    super.update(time)
    this.requestMotion()
  }

  override viewToFrame(camera: Camera, target: Matrix4): void {
    target.multiplyMatrices(this.frame(), camera.matrixWorld)
  }

  override glows(object: Object3D): boolean {
    if (this.uniforms.$glow.value === 0) return false
    const sphere = cullingSphere(object, this.frame())
    return !sphere || this.touches(sphere)
  }

  // Asked for once for each mesh under bloom, so the inverse is kept.
  private frame(): Matrix4 {
    const { worldToFrame, reach, matrixWorld } = this
    if (this.placedAt?.equals(matrixWorld)) return worldToFrame
    this.placedAt = matrixWorld.clone()
    return worldToFrame
      .makeScale(reach, reach, reach)
      .setPosition(this.origin)
      .premultiply(matrixWorld)
      .invert()
  }
}
