import { type Sphere, Vector3 } from 'three'
import { type Point, requirePoint } from '../../data/point.ts'
import { declareRole } from '../../base/roles.ts'
import { type EffectMesh, createGroundSheet } from '../../base/material/effect-mesh.ts'
import { toOwnFrame } from '../effect-place.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../../base/options.ts'
import { RADAR_SHADER, RING_SHADER, discFragment } from './band.glsl.ts'
import { type BandOptions, ScanBand } from './scan-band.ts'

export interface ScanRingOptions extends BandOptions {
  /** Where it starts. @default the middle of the children, or the origin without any */
  center?: Point
  /** How far it spreads, as a length. @default to the far corner of the children or, without any, of its siblings */
  maxRadius?: number
  /** Evenly spaced rings or radar beams, up to 64. @default 1 */
  count?: number
  /** Rings that spread, or beams that turn clockwise from north once in each `duration`. @default 'ring' */
  variant?: 'ring' | 'radar'
}

const RING_DEFAULTS = { count: 1, variant: 'ring' }
const MAX_COUNT = 64

/** A band that spreads over its children or, if it has none, over a ground disc of its own. */
export class ScanRing extends ScanBand<ScanRingOptions> {
  shader = RING_SHADER
  private readonly center = new Vector3()
  private disc = this.createDisc()

  constructor() {
    super()
    this.add(this.disc)
  }

  override setOptions(options: ScanRingOptions): void {
    const { center, maxRadius, count, variant, geo } = withDefaults(RING_DEFAULTS, options)
    checkNumber('maxRadius', maxRadius, { above: 0 })
    checkChoice('variant', variant, ['ring', 'radar'])
    if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT)
      throw optionError('count', `a whole number from 1 to ${MAX_COUNT}`, count)
    if (center != null) requirePoint('center', center, geo, this.center)
    super.setOptions(options)
    const { $count, $glow } = this.uniforms
    $count.value = count
    const shader = variant === 'radar' ? RADAR_SHADER : RING_SHADER
    if (shader !== this.shader) {
      this.shader = shader
      this.disc.removeFromParent().dispose()
      this.disc = this.createDisc()
      this.add(this.disc)
    }
    this.disc.setGlow($glow.value)
  }

  override update(time: number): void {
    super.update(time)
    const { origin, reach, uniforms } = this
    this.disc.position.copy(origin)
    this.disc.scale.setScalar(reach * (1 + uniforms.$width.value / 2))
  }

  override dispose(): void {
    super.dispose()
    this.disc.dispose()
  }

  private createDisc(): EffectMesh {
    const disc = createGroundSheet(discFragment(this.shader), this.uniforms)
    declareRole(disc, { moves: true })
    return disc
  }

  protected place(): void {
    const { origin, bounds, options } = this
    const isAlone = this.children.length === 1
    const hasCenter = options.center != null
    this.disc.visible = isAlone
    if (!options.maxRadius || !(hasCenter || isAlone)) bounds.update((isAlone && this.parent) || this, this)
    if (hasCenter) toOwnFrame(this, origin.copy(this.center), options)
    else if (isAlone) origin.set(0, 0, 0)
    else bounds.box.getCenter(origin)
    this.reach = options.maxRadius ?? (bounds.reachFrom(origin) || 1)
  }

  protected touches({ center, radius }: Sphere): boolean {
    const { $phase, $width, $count } = this.uniforms
    const away = Math.sqrt(center.x ** 2 + center.z ** 2)
    const margin = radius + $width.value / 2
    if (away - margin > 1) return false
    const rings = (away - $phase.value) * $count.value
    return this.shader === RADAR_SHADER || Math.abs(rings - Math.round(rings)) / $count.value < margin
  }
}
