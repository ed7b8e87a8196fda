import { WordTexture } from '../../base/material/word-texture.ts'
import type { Sites } from './sites.ts'

const float = /* @__PURE__ */ new Float32Array(1)
const bits = /* @__PURE__ */ new Uint32Array(float.buffer)

/** The upper half of a float32 that is at least this length. */
function roundUp(length: number): number {
  float[0] = length
  return length > 0 ? (bits[0] >>> 16) + 1 : 0
}

function expand(half: number): number {
  bits[0] = half << 16
  return float[0]
}

/**
 * The box around each node of the k-d trees and all below it. Split planes alone rule out little where sites
 * lie along a line. A word holds how far the box reaches down and up one axis, from the node's own site.
 */
export class TreeBoxes {
  readonly table: WordTexture

  /** @param sites In tree order. Their boxes are stored from `firstTexel` on. */
  constructor(
    { count, positions, regionStarts }: Sites,
    private readonly firstTexel: number,
  ) {
    this.table = new WordTexture(firstTexel + count)
    const [low, high] = [new Float64Array(count), new Float64Array(count)]
    for (let axis = 0; axis < 3; axis++) {
      for (let site = 0; site < count; site++) low[site] = high[site] = positions[site * 3 + axis]
      for (let region = 0; region < regionStarts.length - 1; region++) {
        const first = regionStarts[region]
        for (let site = regionStarts[region + 1] - 1; site >= first; site--) {
          const at = positions[site * 3 + axis]
          this.table.words[(firstTexel + site) * 4 + axis] =
            (roundUp(at - low[site]) << 16) | roundUp(high[site] - at)
          if (site === first) continue
          const parent = first + ((site - first - 1) >> 1)
          low[parent] = Math.min(low[parent], low[site])
          high[parent] = Math.max(high[parent], high[site])
        }
      }
    }
  }

  /** How far outside a site's box a point is along one axis, given how far it is beyond the site itself. */
  gap(site: number, axis: number, beyond: number): number {
    const word = this.table.words[(this.firstTexel + site) * 4 + axis]
    return Math.max(0, beyond - expand(word & 0xffff), -beyond - expand(word >>> 16))
  }
}

/** The twin of `gap`, for all three axes. */
export const TREE_BOXES_GLSL = /* glsl */ `
uniform usampler2D $boxes;

vec3 $gapToBox(int texel, vec3 beyond) {
  uvec3 words = twWords($boxes, texel).xyz;
  return max(max(beyond - uintBitsToFloat(words << 16), -beyond - uintBitsToFloat(words & 0xffff0000u)), 0.0);
}
`
