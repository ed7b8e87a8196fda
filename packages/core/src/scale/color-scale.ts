import { scaleLinear } from 'd3-scale'
import { type Numeric, readNumber } from '../data/number.ts'
import { checkLimit, optionError } from '../base/options.ts'
import { type Rgba, toCss } from './parse-color.ts'
import { type Ramp, sampleRamp } from './ramps.ts'

export type Domain = readonly [min: number, max: number]

/** A count, or a list of values in the data's unit. */
export type Levels = number | readonly Numeric[]

export const MAX_LEVELS = 256

/** Share of the domain within which a value counts as on a band's edge, so that rounding cannot flip it. */
export const EDGE_TOLERANCE = 1e-6

/** Value to colour, for the shader, the legend and the tooltip alike. Immutable. */
export class ColorScale {
  /** Where one band ends and the next begins, rising. A value on an edge is in the band above. */
  readonly bandEdges: readonly number[]
  /** The values of the contour lines, rising. */
  readonly isolines: readonly number[]
  /** The thresholds that lie within the domain, rising. */
  readonly marks: readonly number[]
  /** The whole scale as a gradient over 0..1, with two stops at each band edge. */
  readonly gradient: Ramp

  constructor(
    private readonly ramp: Ramp,
    readonly domain: Domain,
    private readonly bands?: Levels,
    isolines?: Levels,
    marks?: readonly number[],
  ) {
    this.marks = readLevels('thresholds', marks, [-Infinity, domain[1]], 0).filter(
      (mark) => mark >= domain[0],
    )
    this.bandEdges = readLevels('bands', bands, domain, 0)
    this.isolines = readLevels('isolines', isolines, domain, 1)
    const smooth = ramp.inDataUnit
      ? { ...ramp, positions: ramp.positions.map((at) => this.shareOf(at)) }
      : ramp
    const edges = this.bandEdges.map((edge) => this.shareOf(edge))
    if (typeof bands === 'number' && bands > 0) {
      this.gradient = toBands(edges, (band) => sampleRamp(smooth, (band + 0.5) / bands))
    } else if (Array.isArray(bands) && bands.length > 0) {
      // A listed band keeps its colour whatever the domain, which follows the readings.
      const all = readLevels('bands', bands, [-Infinity, Infinity], 0)
      const hidden = all.filter((edge) => edge <= domain[0]).length
      this.gradient = toBands(edges, (band) => listedBandColor(ramp, all, band + hidden))
    } else {
      this.gradient = smooth
    }
  }

  withIsolines(isolines: Levels): ColorScale {
    return new ColorScale(this.ramp, this.domain, this.bands, isolines, this.marks)
  }

  /** The width of the domain. */
  get span(): number {
    return this.domain[1] - this.domain[0]
  }

  /** Where a value lies: 0 at the domain's bottom, 1 at its top, not clamped. */
  shareOf(value: number): number {
    return (value - this.domain[0]) / (this.domain[1] - this.domain[0])
  }

  colorAt(value: number, target?: Rgba): Rgba {
    return sampleRamp(this.gradient, Math.min(1, Math.max(0, this.shareOf(value))), EDGE_TOLERANCE, target)
  }

  cssAt(value: number): string {
    return toCss(this.colorAt(value))
  }

  /** About `count` round values within the domain. */
  ticks(count: number): number[] {
    return scaleLinear().domain(this.domain).ticks(count)
  }
}

/** A count cuts the domain into `count + extraSteps` equal steps. */
function readLevels(
  name: string,
  levels: Levels | undefined,
  [min, max]: Domain,
  extraSteps: number,
): number[] {
  if (!levels && !Number.isNaN(levels)) return []
  if (typeof levels === 'number' && Number.isInteger(levels) && levels > 0) {
    checkLimit(`\`${name}\``, levels, MAX_LEVELS)
    const steps = levels + extraSteps
    return Array.from({ length: steps - 1 }, (_, i) => min + ((max - min) * (i + 1)) / steps)
  }
  const values = Array.isArray(levels) ? levels.map(readNumber) : [NaN]
  if (values.some(Number.isNaN)) throw optionError(name, 'a whole count or a list of values', levels)
  checkLimit(`\`${name}\``, values.length, MAX_LEVELS)
  return [...new Set(values)].filter((value) => value > min && value <= max).sort((a, b) => a - b)
}

function toBands(edges: number[], colorOf: (band: number) => Rgba): Ramp {
  const bounds = [0, ...edges, 1]
  const bands = bounds.slice(1).map((end, band) => ({ ends: [bounds[band], end], color: colorOf(band) }))
  return {
    inDataUnit: false,
    positions: bands.flatMap(({ ends }) => ends),
    colors: bands.flatMap(({ color }) => [color, color]),
  }
}

function listedBandColor(ramp: Ramp, edges: number[], band: number): Rgba {
  if (ramp.inDataUnit)
    return sampleRamp(ramp, ((edges[band - 1] ?? -Infinity) + (edges[band] ?? Infinity)) / 2)
  return ramp.colors.length === edges.length + 1
    ? ramp.colors[band]
    : sampleRamp(ramp, (band + 0.5) / (edges.length + 1))
}

export function checkDomain(domain: readonly number[] | undefined): void {
  if (domain == null || (domain.length === 2 && domain.every(Number.isFinite) && domain[0] <= domain[1]))
    return
  throw optionError('domain', '[min, max], two finite numbers with the smaller first', domain)
}

/** Gives a domain of one value some room, with that value in the middle. */
export function withRoomAround([min, max]: readonly number[]): Domain {
  if (max - min > Math.abs(max) * 1e-12) return [min, max]
  const room = Math.abs(min) * 0.05 || 1
  return [min - room, max + room]
}
