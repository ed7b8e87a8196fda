import { Box2, Vector2, Vector4 } from 'three'
import type { Polygon } from '../../data/geo/polygons.ts'
import { WORD_TEXTURE_GLSL, WordTexture } from '../../base/material/word-texture.ts'
import { checkLimit } from '../../base/options.ts'

const MAX_CORNERS = 500_000
const MAX_STRIPS = 4096

/**
 * Polygons as their edges, sorted into strips along x, so that a pixel can count the edges on one side of it. That is exact
 * at any zoom. The table has a texel for each strip (first edge, end) and then one for each edge, relative to the corner.
 */
export class ClipRegion {
  readonly bounds = new Box2()
  readonly table: WordTexture
  private readonly strips: number
  private readonly perUnit: number

  constructor(polygons: readonly Polygon[]) {
    const rings = polygons.flat()
    const corners = rings.reduce((sum, ring) => sum + ring.length / 2, 0)
    checkLimit('corners in `clip`', corners, MAX_CORNERS)
    const corner = new Vector2()
    for (const ring of rings)
      for (let at = 0; at < ring.length; at += 2) this.bounds.expandByPoint(corner.fromArray(ring, at))
    const { min, max } = this.bounds
    this.strips = Math.min(MAX_STRIPS, Math.max(64, Math.ceil(corners / 2)))
    this.perUnit = this.strips / (max.y - min.y)

    const edgesByStrip = Array.from({ length: this.strips }, (): number[] => [])
    for (const ring of rings) {
      for (let at = 0; at < ring.length; at += 2) {
        const next = (at + 2) % ring.length
        const edge = [ring[at] - min.x, ring[at + 1] - min.y, ring[next] - min.x, ring[next + 1] - min.y]
        // One strip more on each side, so that a pixel also meets the edges that it is smoothed against.
        const last = this.stripAt(Math.max(edge[1], edge[3]), 1)
        for (let strip = this.stripAt(Math.min(edge[1], edge[3]), -1); strip <= last; strip++)
          edgesByStrip[strip].push(...edge)
      }
    }
    this.table = new WordTexture(edgesByStrip.reduce((sum, edges) => sum + edges.length / 4, this.strips))
    let texel = this.strips
    edgesByStrip.forEach((edges, strip) => {
      this.table.floats.set(edges, texel * 4)
      this.table.words.set([texel, (texel += edges.length / 4)], strip * 4)
    })
  }

  /** The value of `$clipFrame` for a shader whose x and z count from this point. */
  frameFrom(x: number, z: number): Vector4 {
    return new Vector4(x - this.bounds.min.x, z - this.bounds.min.y, this.perUnit, this.strips)
  }

  /** The twin of `$clipShare`. */
  contains(sceneX: number, sceneZ: number): boolean {
    const { words, floats } = this.table
    const x = sceneX - this.bounds.min.x
    const z = sceneZ - this.bounds.min.y
    const strip = this.stripAt(z, 0)
    let winding = 0
    for (let at = words[strip * 4] * 4; at < words[strip * 4 + 1] * 4; at += 4) {
      const [fromZ, toZ] = [floats[at + 1], floats[at + 3]]
      if (fromZ > z === toZ > z) continue
      if (floats[at] + ((floats[at + 2] - floats[at]) * (z - fromZ)) / (toZ - fromZ) > x)
        winding += Math.sign(toZ - fromZ)
    }
    return winding > 0
  }

  private stripAt(z: number, shift: number): number {
    return Math.min(this.strips - 1, Math.max(0, Math.floor(z * this.perUnit) + shift))
  }
}

/** `$clipShare(place)`: 0 outside the polygons and 1 inside. It falls off over the last pixel only towards the outside. */
export const CLIP_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $clip;
uniform vec4 $clipFrame;

float $clipShare(vec2 place) {
  float pixel = 0.75 * min(length(dFdx(place)), length(dFdy(place)));
  place += $clipFrame.xy;
  uvec2 edges = twWords($clip, clamp(place.y * $clipFrame.z, 0.0, $clipFrame.w - 1.0)).xy;
  float winding = 0.0;
  float nearest = 1e30;
  for (uint texel = edges.x; texel < edges.y; texel++) {
    vec4 edge = twFloats($clip, texel);
    vec2 from = edge.xy - place;
    vec2 along = edge.zw - edge.xy;
    if (edge.y > place.y != edge.w > place.y && from.x - along.x * from.y / along.y > 0.0) winding += sign(along.y);
    nearest = min(nearest, length(from + along * clamp(-dot(from, along) / max(dot(along, along), 1e-30), 0.0, 1.0)));
  }
  return winding > 0.5 ? 1.0 : max(0.0, 1.0 - nearest / pixel);
}
`
