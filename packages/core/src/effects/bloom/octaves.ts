import { MathUtils } from 'three'

/** The side of the finest octave's texel, in pixels. Each further octave doubles it. */
export const FINEST_TEXEL = 4
export const MAX_OCTAVES = 9
/** How many octaves one halo mixes. */
export const MIXED = 4
/** At a radius of 1, the widest octave's texel as a share of the picture's height. A halo reaches about three. */
const WIDEST_TEXEL = 1 / 12

/**
 * Writes the weights of four octaves in a row and returns the first one's number. They are a window three octaves
 * wide that slides with the radius and the height, so a halo keeps its size and strength at any resolution.
 */
export function weighOctaves(radius: number, height: number, weights: Float32Array): number {
  const top = MathUtils.clamp(Math.log2((radius * WIDEST_TEXEL * height) / FINEST_TEXEL), 0, MAX_OCTAVES - 1)
  const first = Math.max(0, Math.ceil(top) - (MIXED - 1))
  let below = 0
  for (let i = 0; i < MIXED; i++) {
    const upTo = MathUtils.clamp((first + i - top) / (MIXED - 1) + 1, 0, 1)
    weights[i] = upTo - below
    below = upTo
  }
  return first
}
