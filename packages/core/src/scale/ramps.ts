import {
  interpolateBlues,
  interpolateCividis,
  interpolateInferno,
  interpolatePlasma,
  interpolateRdBu,
  interpolateRdYlGn,
  interpolateSpectral,
  interpolateTurbo,
  interpolateViridis,
  interpolateMagma,
  interpolateYlOrRd,
} from 'd3-scale-chromatic'
import { type Numeric, readNumber } from '../data/number.ts'
import { checkChoice, checkLimit, optionError } from '../base/options.ts'
import { type Rgba, requireColor } from './parse-color.ts'

/**
 * From a deep blue sky to the gold of the sun. It grows lighter all the way, also to colour-blind eyes, and neither end is
 * near black, white or grey.
 */
const DAWN = ['#2846a5', '#2e52da', '#806fff', '#cc75db', '#ee7dba', '#ff9f64', '#fab83c', '#ffe653']

// Diverging ramps are turned so that high is always the warm end.
const NAMED_RAMPS = {
  dawn: DAWN,
  turbo: interpolateTurbo,
  viridis: interpolateViridis,
  inferno: interpolateInferno,
  magma: interpolateMagma,
  plasma: interpolatePlasma,
  cividis: interpolateCividis,
  blues: interpolateBlues,
  heat: interpolateYlOrRd,
  coolwarm: (t: number) => interpolateRdBu(1 - t),
  spectral: (t: number) => interpolateSpectral(1 - t),
  traffic: (t: number) => interpolateRdYlGn(1 - t),
}

export type RampName = keyof typeof NAMED_RAMPS

/** A ramp name, CSS colours, `[value, colour]` stops in the data's unit, or a function of 0..1. */
export type Colors =
  | RampName
  | readonly string[]
  | readonly (readonly [Numeric, string] | readonly Numeric[])[]
  | ((t: number) => string)

/** Colours at rising positions, to be mixed as in a CSS gradient. */
export interface Ramp {
  /** True if positions are in the data's unit, false if they run 0..1 over the domain. */
  inDataUnit: boolean
  positions: number[]
  colors: Rgba[]
}

export const MAX_STOPS = 512
const FUNCTION_SAMPLES = 256

const sampledRamps: Partial<Record<RampName, Ramp>> = {}

export function readRamp(colors: Colors): Ramp {
  if (typeof colors === 'string') {
    const name = colors.toLowerCase() as RampName
    checkChoice('colors', name, Object.keys(NAMED_RAMPS))
    return (sampledRamps[name] ??= readRamp(NAMED_RAMPS[name]))
  }
  if (typeof colors === 'function') {
    return readRamp(Array.from({ length: FUNCTION_SAMPLES }, (_, i) => colors(i / (FUNCTION_SAMPLES - 1))))
  }
  if (!Array.isArray(colors) || colors.length === 0) {
    throw optionError('colors', 'a ramp name, a function, or a list of colours or stops', colors)
  }
  checkLimit('`colors`', colors.length, MAX_STOPS)
  if (colors.every(Array.isArray)) return readStops(colors)
  const list = colors.length === 1 ? [colors[0], colors[0]] : colors
  return {
    inDataUnit: false,
    positions: list.map((_, i) => i / (list.length - 1)),
    colors: list.map((color) => requireColor('colors', color)),
  }
}

function readStops(pairs: readonly (readonly unknown[])[]): Ramp {
  const stops = pairs.map(([value, color]) => ({
    at: readNumber(value),
    color: requireColor('colors', color),
  }))
  if (stops.some(({ at }) => Number.isNaN(at))) throw optionError('colors', '[value, colour] stops', pairs)
  // Reversing first keeps the sides of a hard step, which is two stops at one value.
  if (stops[0].at > stops.at(-1)!.at) stops.reverse()
  stops.sort((a, b) => a.at - b.at)
  return { inDataUnit: true, positions: stops.map(({ at }) => at), colors: stops.map(({ color }) => color) }
}

/** The ramp's colour at `position`. Alpha is premultiplied while mixing, so a clear stop tints nothing. */
export function sampleRamp(
  { positions, colors }: Ramp,
  position: number,
  tolerance = 0,
  target: Rgba = [0, 0, 0, 0],
): Rgba {
  let above = 0
  for (let end = positions.length; above < end;) {
    const middle = (above + end) >> 1
    if (positions[middle] > position + tolerance) end = middle
    else above = middle + 1
  }
  const from = colors[Math.max(0, above - 1)]
  const to = colors[Math.min(above, positions.length - 1)]
  const isBeyond = above === 0 || above === positions.length
  const share = isBeyond
    ? 0
    : Math.max(0, position - positions[above - 1]) / (positions[above] - positions[above - 1])
  const alpha = (target[3] = from[3] + (to[3] - from[3]) * share)
  const weight = alpha > 0 ? (to[3] * share) / alpha : 0
  for (let channel = 0; channel < 3; channel++)
    target[channel] = from[channel] + (to[channel] - from[channel]) * weight
  return target
}
