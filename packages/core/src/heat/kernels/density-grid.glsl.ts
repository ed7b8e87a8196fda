import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'
import { TILE_HASH } from '../../base/tile-set.ts'
import { CELLS, NODES } from './tile-blur.ts'

/** A line of a tile takes this many texels. Each starts two nodes after the last, so one holds any three in a row. */
export const LINE_TEXELS = CELLS / 2

/** The twin of `DensityGridKernel.sample`. */
export const DENSITY_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $values;
uniform vec3 $corner;
uniform float $toCells;
uniform vec3 $tileCounts;
uniform int $layers;
uniform int $hashShift;

vec3 $spline(float along) {
  return vec3(0.5 * (1.0 - along) * (1.0 - along), 0.5 + along - along * along, 0.5 * along * along);
}

vec3 $kernel(vec3 point, int region) {
  vec3 place = (point - $corner) * $toCells;
  if (any(lessThan(place, vec3(0.0))) || any(greaterThanEqual(place, $tileCounts * ${CELLS}.0))) return vec3(0.0);
  ivec3 cell = ivec3(place);
  ivec3 tile = cell >> ${Math.log2(CELLS)};
  ivec3 counts = ivec3($tileCounts);
  uint key = uint(1 + tile.x + counts.x * (tile.z + counts.z * (tile.y + counts.y * region)));
  int slots = 1 << (32 - $hashShift);
  int slot = int((key * ${TILE_HASH}u) >> $hashShift);
  uvec2 found;
  for (int tries = 0; tries < slots; tries++) {
    uvec4 pairs = twWords($values, slot >> 1);
    found = (slot & 1) == 0 ? pairs.xy : pairs.zw;
    if (found.x == key || found.x == 0u) break;
    slot = (slot + 1) & (slots - 1);
  }
  if (found.x != key) return vec3(0.0);

  cell &= ${CELLS - 1};
  int texel = (slots >> 1) + ((int(found.y) * $layers + cell.y) * ${NODES} + cell.z) * ${LINE_TEXELS} + (cell.x >> 1);
  vec4 alongX = vec4($spline(fract(place.x)), 0.0);
  if ((cell.x & 1) == 1) alongX = alongX.wxyz;
  vec3 alongY = $layers > 1 ? $spline(fract(place.y)) : vec3(1.0, 0.0, 0.0);
  vec3 alongZ = $spline(fract(place.z));
  float sum = 0.0;
  for (int layer = min($layers, 3); layer > 0; layer--, texel += ${NODES * LINE_TEXELS}, alongY = alongY.yzx) {
    mat3x4 lines = mat3x4(twFloats($values, texel), twFloats($values, texel + ${LINE_TEXELS}), twFloats($values, texel + ${LINE_TEXELS * 2}));
    sum += alongY.x * dot(alongX, lines * alongZ);
  }
  return vec3(sum, sum == 0.0 ? 0.0 : 1.0, 1.0);
}
`
