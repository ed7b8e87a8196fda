import type { ColorScale } from '#core/scale/color-scale.ts'
import { formatNumber } from '../config/format-number.ts'

export interface Tick {
  /** Where it stands along the bar, 0..1. */
  share: number
  label: string
  /** Where the label's middle stands: under the tick, unless that would hang over an end of the bar. */
  labelShare: number
}

/** A generous width of one digit, and the least space between labels, in CSS pixels. */
const DIGIT_PIXELS = 6.6
const GAP_PIXELS = 6

/** The given values, else the band edges, else round values: as many as fit a bar of `width` pixels. */
export function ticksOf(
  scale: ColorScale,
  locale: string,
  width: number,
  wanted?: number | readonly number[],
): Tick[] {
  const [min, max] = scale.domain
  const span = max - min
  const widthOf = (label: string): number => (label.replace(/[^ -~]/g, '00').length * DIGIT_PIXELS) / width
  const toTick = (value: number): Tick => {
    // An edge that should be zero can be left a rounding error away from it.
    const label = formatNumber(Math.abs(value) < span * 1e-12 ? 0 : value, locale, span, Math.max(-min, max))
    const share = scale.shareOf(value)
    const half = widthOf(label) / 2
    return { share, label, labelShare: Math.min(1 - half, Math.max(half, share)) }
  }
  const clears = (left: Tick, right: Tick): boolean =>
    right.labelShare - left.labelShare >=
    (widthOf(left.label) + widthOf(right.label)) / 2 + GAP_PIXELS / width
  const fits = (ticks: Tick[]): boolean => ticks.every((tick, i) => i === 0 || clears(ticks[i - 1], tick))
  const thin = (values: readonly number[]): Tick[] => {
    const kept: Tick[] = []
    for (const tick of values.map(toTick)) if (!kept.length || clears(kept.at(-1)!, tick)) kept.push(tick)
    return kept
  }

  if (typeof wanted === 'object')
    return thin(wanted.filter((value) => value >= min && value <= max).sort((a, b) => a - b))
  if (wanted === 0) return []
  if (wanted === undefined && scale.bandEdges.length > 0) {
    const withEnds = [min, ...scale.bandEdges, max].map(toTick)
    return fits(withEnds) ? withEnds : thin(scale.bandEdges)
  }
  for (let count = Math.min(wanted ?? 5, Math.floor(width / 12)); count > 1; count--) {
    const ticks = scale.ticks(count).map(toTick)
    if (ticks.length > 1 && fits(ticks)) return ticks
  }
  return thin([min, max])
}
