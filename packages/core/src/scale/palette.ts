import { ColorScale, type Domain, withRoomAround } from './color-scale.ts'
import { ColorTable } from './color-table.ts'
import { type Ramp, readRamp } from './ramps.ts'
import type { HeatSummary } from '../data/summary.ts'
import { sameContent } from '../base/options.ts'
import { LiveDomain } from './live-domain.ts'
import type { HeatSettings, Interpolation } from '../heat/options.ts'

type ColorSettings = Pick<HeatSettings<never>, 'colors' | 'domain' | 'bands' | 'isolines' | 'thresholds'>

/** Keeps a field's colour scale, and its table for the shader, in step with the options and the data. */
export class HeatPalette {
  readonly table = new ColorTable()
  readonly liveDomain = new LiveDomain()
  scale = new ColorScale({ inDataUnit: false, positions: [0], colors: [[0, 0, 0, 0]] }, [0, 1])
  private colors: unknown
  private ramp: Ramp | undefined
  private made: { ramp?: Ramp; rest?: unknown[] } = {}
  private settings: ColorSettings | undefined
  private range: readonly number[] | undefined

  /**
   * Fits the default domain to the readings. That of a density comes from its kernel instead.
   * @param history The range of a whole history, which takes their place.
   */
  cover(interpolation: Interpolation, readings: HeatSummary, history: Domain | undefined): void {
    const min = history?.[0] ?? readings.min
    const max = history?.[1] ?? readings.max
    if (interpolation === 'peaks') this.liveDomain.cover(Math.min(0, min), Math.max(0, max), Boolean(history))
    else if (interpolation !== 'density') this.liveDomain.cover(min, max, Boolean(history))
  }

  /** Returns whether `scale` changed. */
  sync(settings: ColorSettings): boolean {
    const range = settings.domain ?? this.liveDomain.current
    if (settings === this.settings && range === this.range) return false
    const isNew = this.revise(settings, withRoomAround(range ?? [0, 1]))
    this.settings = settings
    this.range = range
    return isNew
  }

  private revise({ colors, bands, isolines, thresholds }: ColorSettings, domain: Domain): boolean {
    if (!this.ramp || !sameContent(colors, this.colors)) {
      const ramp = readRamp(colors)
      if (!sameContent(ramp, this.ramp)) this.ramp = ramp
      this.colors = colors
    }
    const marks = thresholds?.flatMap(({ above, below }) => [above ?? [], below ?? []].flat())
    const rest = [domain, bands, isolines, marks]
    if (this.ramp === this.made.ramp && sameContent(rest, this.made.rest)) return false
    this.scale = new ColorScale(this.ramp!, domain, bands, isolines, marks)
    this.made = { ramp: this.ramp, rest }
    this.table.write(this.scale)
    return true
  }
}
