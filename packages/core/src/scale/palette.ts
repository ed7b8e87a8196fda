import { sameContent } from '../base/options.ts'
import { ColorScale, type Levels, withRoomAround } from './color-scale.ts'
import { LiveDomain } from './live-domain.ts'
import { type Colors, type Ramp, readRamp } from './ramps.ts'

interface PaletteOptions {
  colors: Colors
  domain?: readonly number[]
  bands?: Levels
  isolines?: Levels
  thresholds?: readonly { above?: number; below?: number; ids?: unknown }[]
}

/** Keeps a layer's colour scale in step with its options and its values. */
export class Palette {
  readonly liveDomain = new LiveDomain()
  scale = new ColorScale({ inDataUnit: false, positions: [0], colors: [[0, 0, 0, 0]] }, [0, 1])
  private colors: Colors | undefined
  private ramp: Ramp | undefined
  /** What `scale` was made of. */
  private inputs: unknown[] = []
  private options: PaletteOptions | undefined
  private range: readonly number[] | undefined

  /** Returns whether `scale` changed. */
  sync(options: PaletteOptions): boolean {
    const { colors, bands, isolines, thresholds } = options
    const range = options.domain ?? this.liveDomain.current
    if (options === this.options && range === this.range) return false
    if (!this.ramp || !sameContent(colors, this.colors)) this.ramp = readRamp(colors)
    // One that is for some sensors only says nothing of the places between them.
    const marks = thresholds
      ?.filter(({ ids }) => !ids)
      .flatMap(({ above, below }) => [above ?? [], below ?? []].flat())
    const inputs = [this.ramp, withRoomAround(range ?? [0, 1]), bands, isolines, marks] as const
    const isNew = !sameContent(inputs, this.inputs)
    if (isNew) this.scale = new ColorScale(...inputs)
    Object.assign(this, { colors, options, range, inputs })
    return isNew
  }
}
