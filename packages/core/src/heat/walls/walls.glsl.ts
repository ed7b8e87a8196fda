import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'

/** Keeps a joined corner in the mean even on the cube's far face, where its own weight is 0. */
export const LEAST_WEIGHT = 1e-5

/**
 * The twin of `WallsKernel.sample`. A texel of `$values` has the four nodes of a cube's level face, each as a float whose
 * low byte is its coverage.
 */
export const WALLS_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}

uniform usampler2D $cubes;
uniform usampler2D $values;
uniform vec3 $toCells;
uniform vec3 $cellShift;
uniform vec3 $nodeCounts;


vec3 $kernel(vec3 point, int region) {
  vec3 place = clamp(point * $toCells + $cellShift, vec3(0.0), $nodeCounts - 1.001);
  ivec3 cell = ivec3(place);
  vec3 share = fract(place);
  int layer = int($nodeCounts.x * $nodeCounts.z);
  int cube = cell.y * layer + cell.z * int($nodeCounts.x) + cell.x;
  uvec4 words = twWords($cubes, cube);
  uvec3 side = uvec3(greaterThan(share * 255.0, vec3((words.zzz >> uvec3(0, 8, 16)) & 255u)));
  uvec4 mask = uvec4((side.z == 0u ? words.x : words.y) >> (side.x * 8u + side.y * 16u));

  vec4 level = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.z), vec2(share.z));
  vec4 lowWeights = (level * (1.0 - share.y) + ${LEAST_WEIGHT.toExponential()}) * vec4((mask >> uvec4(0, 1, 4, 5)) & 1u);
  vec4 highWeights = (level * share.y + ${LEAST_WEIGHT.toExponential()}) * vec4((mask >> uvec4(2, 3, 6, 7)) & 1u);
  float total = dot(lowWeights + highWeights, vec4(1.0));
  uvec4 low = twWords($values, cube);
  uvec4 high = twWords($values, cube + layer);
  lowWeights *= vec4(low & 255u);
  highWeights *= vec4(high & 255u);
  float covered = dot(lowWeights + highWeights, vec4(1.0));
  float value = dot(lowWeights, uintBitsToFloat(low & ~255u)) + dot(highWeights, uintBitsToFloat(high & ~255u));
  float coverage = covered / (255.0 * total) ;
  return covered > 0.0 ? vec3(value / covered, coverage, 1.0) : vec3(0.0);
}
`
