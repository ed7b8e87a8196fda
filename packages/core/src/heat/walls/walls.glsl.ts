import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'
import { MISSING } from '../kernels/kernel.ts'
import { DETOUR_STEPS } from './tips.ts'

/** Keeps a joined corner in the mean even on the cube's far face, where its own weight is 0. */
export const LEAST_WEIGHT = 1e-5
/** Added to a sensor's number in all entries of a list but the last. */
export const HAS_MORE = 0x10000

/**
 * The twin of `WallPicture.sample`. A texel of `$values` has the four nodes of a cube's level face, each as a float whose
 * low byte is its coverage. `point` picks the air, and distances to tips are from `surface`, so that a sensor on a surface shows on it.
 */
export const WALLS_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}

uniform usampler2D $cubes;
uniform usampler2D $values;
uniform vec3 $toCells;
uniform vec3 $cellShift;
uniform vec3 $nodeCounts;
uniform ivec3 $openRoom;
uniform int $weightShift;
uniform int $sensorStart;
uniform vec3 $cellInTips;
uniform float $tipInRadii;
uniform float $power;

vec3 $kernel(vec3 point, int region, vec3 surface) {
  vec3 place = clamp(point * $toCells + $cellShift, vec3(0.0), $nodeCounts - 1.001);
  ivec3 cell = ivec3(place);
  vec3 share = fract(place);
  ivec3 room = $openRoom;
  if (region > 0) room = ivec3(twWords($cubes, region + 1).xyz);
  int cube = room.y > 0 ? room.x + cell.y * room.z + cell.z * room.y + cell.x : 0;
  uvec4 words = twWords($cubes, cube);
  uvec3 side = uvec3(greaterThan(share * 255.0, vec3((words.zzz >> uvec3(0, 8, 16)) & 255u)));
  uvec4 mask = uvec4((side.z == 0u ? words.x : words.y) >> (side.x * 8u + side.y * 16u));

  vec4 level = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.z), vec2(share.z));
  vec4 lowShares = (level * (1.0 - share.y) + ${LEAST_WEIGHT.toExponential()}) * vec4((mask >> uvec4(0, 1, 4, 5)) & 1u);
  vec4 highShares = (level * share.y + ${LEAST_WEIGHT.toExponential()}) * vec4((mask >> uvec4(2, 3, 6, 7)) & 1u);
  float total = max(dot(lowShares + highShares, vec4(1.0)), 1e-9);
  uvec4 low = twWords($values, cube);
  uvec4 high = twWords($values, cube + room.z);
  vec4 lowCovers = lowShares * vec4(low & 255u);
  vec4 highCovers = highShares * vec4(high & 255u);
  float covered = dot(lowCovers + highCovers, vec4(1.0));
  float value = (dot(lowCovers, uintBitsToFloat(low & ~255u)) + dot(highCovers, uintBitsToFloat(high & ~255u))) / max(covered, 1e-9);

  float weight = 0.0;
  float least = 1.0;
  float tipCover = 0.0;
  surface = surface * $toCells + $cellShift;
  for (uint entry = words.w; entry > 0u; ) {
    // Inside the loop, so that a pixel with no tip near it reads no weights.
    if (entry == words.w) {
      weight = dot(lowShares, twFloats($values, cube + $weightShift));
      weight = (weight + dot(highShares, twFloats($values, cube + $weightShift + room.z))) / total;
    }
    uvec4 pair = twWords($cubes, entry >> 1);
    uvec2 tip = (entry & 1u) == 0u ? pair.xy : pair.zw;
    entry = tip.x >= ${HAS_MORE}u ? entry + 1u : 0u;
    vec4 sensor = twFloats($values, $sensorStart + int(tip.x & ${HAS_MORE - 1}u));
    float detour = dot(lowShares, vec4((tip.yyyy >> uvec4(0, 4, 16, 20)) & ${DETOUR_STEPS}u));
    detour += dot(highShares, vec4((tip.yyyy >> uvec4(8, 12, 24, 28)) & ${DETOUR_STEPS}u));
    float away = max(length((sensor.xyz - surface) * $cellInTips) + detour / (${DETOUR_STEPS}.0 * total), 1e-15);
    float cover = 1.0 - away * away * $tipInRadii * $tipInRadii;
    if (sensor.w > ${MISSING / 2}.0 || away > 0.9999 || cover <= 0.0) continue;
    float ratio = pow(min(away, least) / max(away, least), $power);
    float rest = 1.0 - away * away;
    float added = max(1.0 - pow(away, $power) * (1.0 + 0.5 * $power * rest), 0.0) * cover * cover;
    if (away < least) weight *= ratio;
    else added *= ratio;
    least = min(away, least);
    weight += added;
    value += (sensor.w - value) * added / max(weight, 1e-30);
    tipCover += cover * rest;
  }
  float coverage = max(covered / (255.0 * total), smoothstep(0.0, 0.5, tipCover));
  return coverage > 0.0 ? vec3(value, coverage, 1.0) : vec3(0.0);
}
`
