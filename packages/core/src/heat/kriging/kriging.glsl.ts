import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'
import { BRANCH } from '../kernels/list-builder.ts'
import { MAX_DEPTH } from '../kernels/octree.ts'
import { RADIUS_STEPS } from './lattice.ts'

/** The variance without its dip at the sites, times that dip. Beyond the root it grows by twice the distance. */
const DOUBT_GLSL = /* glsl */ `
  float variance = $blend($rowsAt(firstRow + $valueStarts.w), nodeShares, rowShares) * first * (2.0 - first);
  $doubt = (variance + 2.0 * length(away) * root.w * (1.0 - 1.0 / beyond)) * $toDoubt;`

/**
 * The twin of `KrigingKernel.sample`, on the tables of `CellTable` and `ValueTable`. It sums four tips at a time.
 * It scales by powers of two where it could shift, and converts only signed integers: a software renderer does the others one
 * pixel at a time.
 */
export const krigingGlsl = (isFlat: boolean, drawsDoubt: boolean): string => /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $cells;
uniform usampler2D $values;
uniform ivec3 $cellStarts;
uniform ivec4 $valueStarts;
uniform ivec3 $gridFirst;
uniform ivec3 $gridCounts;
uniform float $gridAcross;
uniform vec4 $toTables;
uniform float $toDoubt;

// 2 ** depth, exactly.
float $cellsAcross(uint depth) { return uintBitsToFloat((depth + 127u) * 0x800000u); }

uvec4 $leafAt(vec3 inRoot, int region) {
  ivec3 inGrid = ivec3(inRoot * $gridAcross) - $gridFirst;
  bool isInGrid = region == 0 && all(lessThan(uvec3(inGrid), uvec3($gridCounts)));
  int first = isInGrid ? $cellStarts.z + (inGrid.y * $gridCounts.z + inGrid.z) * $gridCounts.x + inGrid.x : $cellStarts.y + region;
  uvec4 node = twWords($cells, first);
  for (float across = $cellsAcross(node.w + 1u); node.y == ${BRANCH}u && across <= ${2 ** MAX_DEPTH}.0; across *= 2.0) {
    ivec3 side = ivec3(inRoot * across) & 1;
    int child = int(node.x) + side.x + side.z * 2 + side.y * 4;
    node = twWords($cells, child);
  }
  return node;
}

// The four rows of three nodes around a cell, and their radii.
struct $Rows { uvec4 a, b, c, d; };

$Rows $rowsAt(int first) {
  uvec4 a = twWords($values, first);
  uvec4 b = twWords($values, first + 1);
  return ${isFlat ? '$Rows(a, b, a, b)' : '$Rows(a, b, twWords($values, first + 3), twWords($values, first + 4))'};
}

float $blend($Rows rows, vec3 nodeShares, vec4 rowShares) {
  vec3 row = uintBitsToFloat(rows.a.xyz) * rowShares.x + uintBitsToFloat(rows.b.xyz) * rowShares.y
    ${isFlat ? '' : '+ uintBitsToFloat(rows.c.xyz) * rowShares.z + uintBitsToFloat(rows.d.xyz) * rowShares.w'};
  return dot(row, nodeShares);
}

float $blendRadii($Rows rows, vec3 nodeShares, vec4 rowShares) {
  const ivec3 UNITS = ivec3(1, 1 << 10, 1 << 20);
  const ivec3 BITS = UNITS * 1023;
  vec3 row = vec3(int(rows.a.w) & BITS) * rowShares.x + vec3(int(rows.b.w) & BITS) * rowShares.y
    ${isFlat ? '' : '+ vec3(int(rows.c.w) & BITS) * rowShares.z + vec3(int(rows.d.w) & BITS) * rowShares.w'};
  return dot(row * (1.0 / vec3(UNITS)), nodeShares);
}

vec3 $kernel(vec3 point, int region) {
  point = point * $toTables.w + $toTables.xyz;
  vec4 root = twFloats($values, $valueStarts.y + region * 2);
  // The least and the greatest reading, and the reach of tips in sides of a leaf.
  vec3 bounds = twFloats($values, $valueStarts.y + region * 2 + 1).xyz;
  if (bounds.x > bounds.y) return vec3(0.0);

  vec3 away = (point - root.xyz) / root.w;
  float beyond = max(1.0, 2.0 * max(abs(away.x), max(abs(away.y), abs(away.z))));
  point += (root.xyz - point) * (1.0 - 1.0 / beyond);
  vec3 inRoot = clamp(away / beyond + 0.5, 0.0, 0.9999999);
  ${isFlat ? 'inRoot.y = 0.0;' : ''}
  uvec4 leaf = $leafAt(inRoot, region);

  float leavesAcross = $cellsAcross(leaf.w);
  ivec3 cell = ivec3(inRoot * leavesAcross);
  vec3 along = inRoot * leavesAcross - vec3(cell);
  ivec3 side = cell & 1;
  int firstRow = $valueStarts.z + int(leaf.z) * ${isFlat ? 3 : 9} + side.y * 3 + side.z;
  vec3 nodeShares = max(1.0 - abs(float(side.x) + along.x - vec3(0.0, 1.0, 2.0)), 0.0);
  vec4 rowShares = vec2(1.0 - along.z, along.z).xyxy * vec2(1.0 - along.y, along.y).xxyy;
  $Rows rows = $rowsAt(firstRow);
  float value = $blend(rows, nodeShares, rowShares);
  float radius = $blendRadii(rows, nodeShares, rowShares) * root.w * bounds.z / (leavesAcross * ${RADIUS_STEPS}.0);

  // Each lane keeps its nearest site and the next, as shares of the radius.
  vec4 tips = vec4(0.0);
  vec4 nearest = vec4(0.0);
  vec4 least = vec4(1.0);
  vec4 next = vec4(1.0);
  float toShares = 1.0 / radius;
  for (int texel = $cellStarts.x + int(leaf.x), end = texel + int(leaf.y); texel < end; texel++) {
    uvec4 sites = twWords($cells, texel);
    vec4 a = twFloats($values, sites.x);
    vec4 b = twFloats($values, sites.y);
    vec4 c = twFloats($values, sites.z);
    vec4 d = twFloats($values, sites.w);
    vec4 dx = vec4(a.x, b.x, c.x, d.x) - point.x;
    vec4 dz = vec4(a.z, b.z, c.z, d.z) - point.z;
    ${isFlat ? '' : 'vec4 dy = vec4(a.y, b.y, c.y, d.y) - point.y;'}
    vec4 shares = min(sqrt(dx * dx + dz * dz${isFlat ? '' : ' + dy * dy'}) * toShares, 1.0);
    tips += (1.0 - shares) * (1.0 - shares) * vec4(a.w, b.w, c.w, d.w);
    nearest = mix(nearest, vec4(ivec4(sites)), lessThan(shares, least));
    next = min(next, max(least, shares));
    least = min(least, shares);
  }
  vec2 low = min(least.xy, least.zw);
  vec2 runnersUp = min(max(least.xy, least.zw), min(next.xy, next.zw));
  float first = min(low.x, low.y);
  float second = min(max(low.x, low.y), min(runnersUp.x, runnersUp.y));
  nearest *= step(least, vec4(first));
  int site = int(max(max(nearest.x, nearest.y), max(nearest.z, nearest.w)));
  vec4 residuals = twFloats($values, $valueStarts.x + (site >> 2));
  float residual = dot(residuals, vec4(equal(ivec4(site & 3), ivec4(0, 1, 2, 3))));

  value += dot(tips, vec4(0.5 * radius)) + residual * (1.0 - first / max(second, 1e-30));
  ${drawsDoubt ? DOUBT_GLSL : ''}
  return vec3(clamp(value, bounds.x, bounds.y), 1.0, 1.0);
}
`
