import { CELL_LISTS_GLSL } from './cell-lists.ts'
import { BLOCK_CELLS } from './far-blocks.ts'
import { FAR_FIELD_GLSL } from './far-field.ts'
import { MISSING } from './kernel.ts'
import { SITE_BITS, SITE_MASK } from './list-builder.ts'
import { ROOT_SIZE } from './octree.ts'

// `whole` is d⁻ᵖ and `atRadius` is (d / radius)ᵖ. The default power needs no logarithms, which saves a quarter of a frame.
const CUBIC_GLSL = /* glsl */ `
    vec4 inverse = inversesqrt(squares);
    vec4 whole = inverse * inverse * inverse;
    vec4 atRadius = shares * sqrt(shares);`
const ANY_POWER_GLSL = /* glsl */ `
    vec4 whole = exp2(min(-halfPower * log2(squares), 100.0));
    vec4 atRadius = pow(max(shares, 1e-30), vec4(halfPower)) * step(1e-30, shares);`

/** The twin of `ShepardKernel.sample`, four sites at a time. */
export const shepardGlsl = (isCubic: boolean): string => /* glsl */ `
${CELL_LISTS_GLSL}
${FAR_FIELD_GLSL}
uniform float $power;
uniform float $softRadius;
uniform float $boost;

vec3 $kernel(vec3 point, int region) {
  vec3 inRoot = $toRoot(point);
  uvec4 leaf = $leafAt(inRoot, region);
  vec2 sums = $farAt(inRoot, int(leaf.z), int(leaf.w));
  float toCells = float(${BLOCK_CELLS} << int(leaf.w)) / ${ROOT_SIZE};
  float halfPower = 0.5 * $power;
  float perRadius = 1.0 / ($softRadius * $softRadius);
  for (uint texel = leaf.x, end = leaf.x + leaf.y; texel < end; texel++) {
    uvec4 entries = twWords($lists, texel);
    uvec4 numbers = entries & ${SITE_MASK}u;
    vec4 a = twFloats($values, numbers.x);
    vec4 b = twFloats($values, numbers.y);
    vec4 c = twFloats($values, numbers.z);
    vec4 d = twFloats($values, numbers.w);
    vec4 dx = vec4(a.x, b.x, c.x, d.x) - point.x;
    vec4 dy = vec4(a.y, b.y, c.y, d.y) - point.y;
    vec4 dz = vec4(a.z, b.z, c.z, d.z) - point.z;
    vec4 values = vec4(a.w, b.w, c.w, d.w);
    vec4 squares = max((dx * dx + dy * dy + dz * dz) * (toCells * toCells), 1e-19);

    // A radius is a power of two of the block's own, so its inverse square is made of exponent bits.
    ivec4 levels = ivec4(entries >> ${SITE_BITS});
    vec4 inverseRadii = intBitsToFloat(((levels - 1 - int(leaf.w)) * ${2 ** 24} + ${127 * 2 ** 23}) * min(levels, 1));
    vec4 shares = min(squares * inverseRadii * perRadius, 1.0);
    vec4 rest = 1.0 - shares;
    ${isCubic ? CUBIC_GLSL : ANY_POWER_GLSL}
    vec4 weights = whole * max(1.0 - atRadius * (1.0 + rest * (halfPower - $boost * rest)), 0.0);
    weights *= step(values, vec4(${MISSING / 2}.0)) * step(1e-4, rest);
    sums += vec2(dot(weights, values), dot(weights, vec4(1.0)));
  }
  return sums.y > 0.0 ? vec3(sums.x / sums.y, 1.0, 1.0) : vec3(0.0);
}
`
