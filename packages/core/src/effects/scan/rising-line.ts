import type { Sphere } from 'three'
import { toOwnFrame } from '../effect-place.ts'
import { optionError } from '../../base/options.ts'
import { RISING_SHADER } from './band.glsl.ts'
import { type BandOptions, ScanBand } from './scan-band.ts'

export interface RisingLineOptions extends BandOptions {
  /** The heights at which the band's middle starts and ends. High to low makes it sink. @default the children's */
  range?: readonly [from: number, to: number]
}

/** A level band that climbs its children. */
export class RisingLine extends ScanBand<RisingLineOptions> {
  readonly shader = RISING_SHADER

  override setOptions(options: RisingLineOptions): void {
    const { range } = options
    const isRange =
      Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] !== range[1]
    if (range != null && !isRange) throw optionError('range', 'two different heights, [from, to]', range)
    super.setOptions(options)
  }

  protected place(): void {
    const { origin, options } = this
    if (options.range) {
      const to = toOwnFrame(this, origin.set(0, options.range[1], 0), options).y
      this.reach = to - toOwnFrame(this, origin.set(0, options.range[0], 0), options).y || 1
    } else {
      const box = this.bounds.update(this, this)
      origin.set(0, box.isEmpty() ? 0 : box.min.y, 0)
      this.reach = box.max.y > box.min.y ? box.max.y - box.min.y : 1
    }
  }

  protected touches({ center, radius }: Sphere): boolean {
    const { $phase, $width } = this.uniforms
    return Math.abs(center.y - $phase.value) < radius + $width.value / 2
  }
}
