import { COLOR_TABLE_GLSL } from '../../scale/color-table.ts'
import { HEAT_LOOK_GLSL } from '../heat-coat.ts'
import { CHUNKS } from '../../base/material/composer.ts'
import { CLIP_GLSL } from './clip-region.ts'
import { PATCH_NODES } from './nodes.ts'
import { PATCH_CELLS } from './patch-tree.ts'

/** Below this alpha a place is clear: it hides nothing and cannot be picked. */
export const CLEAR_ALPHA = 0.04
/** A shadow is all or nothing, so only what is mostly opaque casts one. */
export const SHADOW_ALPHA = 0.5
/** A disc's width at the bottom of the domain, as a share of its width at the top. */
export const SMALLEST_DISC = 0.3

const SIZE_BITS = '0x7fffffffu'

// `$relief` is the share that lies at y = 0, the height of the whole domain, and 1 if fading coverage also sinks.
const SHARED_GLSL = /* glsl */ `
uniform vec3 $relief;
varying vec3 $local;
varying vec4 $nodeColor;
varying vec3 $normal;
varying vec2 $inGrain;
varying float $isDoubtful;

float $heightOf(vec2 heat) {
  return (clamp(heat.x, 0.0, 1.0) - $relief.x) * $relief.y * mix(step(1e-9, heat.y), heat.y, $relief.z);
}
`

/** Samples the field at every node. A place's x is never negative, so its sign bit says that the node is hatched. */
export const nodeBakeGlsl = (field: string, isSurface: boolean): string => /* glsl */ `
${field}
uniform usampler2D $places;
uniform mat4 $toField;
uniform vec2 $size;
uniform int $nodeCount;
uniform int $nodesPerRow;
layout(location = 0) out uvec4 node;

void main() {
  int number = min(int(gl_FragCoord.y) * $nodesPerRow + int(gl_FragCoord.x), $nodeCount - 1);
  #if ${Number(isSurface)}
    vec3 frame = twFloats($places, number / ${PATCH_NODES}).xyz;
    vec2 cells = frame.xy + vec2(number % ${PATCH_CELLS + 1}, number % ${PATCH_NODES} / ${PATCH_CELLS + 1});
    vec2 place = min(cells * frame.z, $size);
  #else
    vec2 place = twFloats($places, number).xy;
  #endif
  node = floatBitsToUint(vec4(place, $heatAt(($toField * vec4(place.x, 0.0, place.y, 1.0)).xyz, vec3(0.0))));
  node.x = (node.x & ${SIZE_BITS}) | (uint($doubt > 1.0) << 31);
}
`

export const TERRAIN_VERTEX_GLSL = /* glsl */ `
${CHUNKS.vertexDeclarations}
#ifdef LIT
${CHUNKS.shadowVertexDeclarations}
#endif
${COLOR_TABLE_GLSL}
${SHARED_GLSL}
uniform usampler2D $nodes;
uniform usampler2D $cut;
uniform int $nodeCount;
uniform int $nodesPerShape;
uniform int $verticesPerNode;
uniform float $opacity;
invariant gl_Position;

void main() {
  #ifdef SURFACE
    ivec2 chosen = ivec2(twWords($cut, gl_InstanceID).xy);
    ivec2 place = ivec2(vec2(uv.x, 1.0 - uv.y) * ${PATCH_CELLS}.0);
    // Beside a coarser patch, odd nodes fold onto even ones. Both patches then have the same edge, with no crack.
    ivec2 sides = ivec2(equal(place, ivec2(0))) + 2 * ivec2(equal(place, ivec2(${PATCH_CELLS})));
    place &= ~min(sides.yx & ivec2(chosen.y >> 2, chosen.y), 1);
    int number = chosen.x * $nodesPerShape + place.y * ${PATCH_CELLS + 1} + place.x;
  #else
    int number = gl_InstanceID * $nodesPerShape + gl_VertexID / $verticesPerNode;
  #endif
  uvec4 words = twWords($nodes, min(number, $nodeCount - 1));
  vec4 node = uintBitsToFloat(uvec4(words.x & ${SIZE_BITS}, words.yzw));
  $isDoubtful = float(words.x >> 31);
  vec4 color = $gradientAt(clamp(node.z, 0.0, 1.0), 0.0);
  $nodeColor = vec4(color.rgb / max(color.a, 1e-6), color.a * node.w * $opacity);
  $local = vec3(node.x, $heightOf(node.zw), node.y);
  $normal = vec3(0.0, 1.0, 0.0);
  #if defined(COLUMNS)
    $normal = normal;
    $local = vec3($local.x + position.x, mix(min($local.y, 0.0), max($local.y, 0.0), position.y), $local.z + position.z);
  #elif defined(DISCS)
    $local += position * mix(${SMALLEST_DISC}, 1.0, sqrt(clamp(node.z, 0.0, 1.0)));
  #endif

  vec4 mvPosition = modelViewMatrix * vec4($local, 1.0);
  #ifdef POINTS
    mvPosition.xy += position.xy * length(modelViewMatrix[0].xyz);
    $inGrain = sign(position.xy);
  #endif
  gl_Position = projectionMatrix * mvPosition;
  #ifndef SURFACE
    if ($nodeColor.a <= 0.0 || number >= $nodeCount) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  #endif
  #ifdef LIT
    vec4 worldPosition = modelMatrix * vec4($local, 1.0);
    vec3 transformedNormal = normalMatrix * $normal;
    ${CHUNKS.shadowVertex}
  #endif
  ${CHUNKS.vertexEnd}
}
`

/** Writes depth where the terrain is not clear: for shadows, and so that only its nearest layer shows. */
export const terrainDepthGlsl = (leastAlpha: number): string => /* glsl */ `
${CHUNKS.fragmentDeclarations}
${SHARED_GLSL}
${CLIP_GLSL}

void main() {
  vec4 diffuseColor = vec4(1.0);
  #ifdef CLIPPED
    if ($clipShare($local.xz) < 1.0) discard;
  #endif
  #ifdef POINTS
    if (length($inGrain) > 0.8) discard;
  #endif
  if ($nodeColor.a < ${leastAlpha}) discard;
  ${CHUNKS.fragmentStart}
  gl_FragColor = diffuseColor;
}
`

export const terrainColorGlsl = (field: string): string => /* glsl */ `
${CHUNKS.fragmentDeclarations}
${CHUNKS.shadowFragmentDeclarations}
${field}
${HEAT_LOOK_GLSL}
${SHARED_GLSL}
${CLIP_GLSL}
uniform mat3 normalMatrix;
uniform mat4 $toField;
uniform vec2 $size;
uniform sampler2D $map;
uniform mat3 $mapTransform;

void main() {
  vec4 diffuseColor = $nodeColor;
  vec3 up = $normal;
  #ifdef SURFACE
    vec2 heat = $heatAt(($toField * vec4($local.x, 0.0, $local.z, 1.0)).xyz, vec3(0.0));
    diffuseColor = $heatColor(heat);
    // The slope of the field itself, not of the triangles. A stepped field has slopes only in its triangles.
    vec3 exact = vec3($local.x, STEPPED ? $local.y : $heightOf(heat), $local.z) / max($size.x, $size.y);
    vec3 across = dFdx(exact);
    vec3 along = dFdy(exact);
    up = cross(across * inversesqrt(dot(across, across) + 1e-24), along * inversesqrt(dot(along, along) + 1e-24));
    up *= up.y < 0.0 ? -1.0 : 1.0;
  #else
    diffuseColor.rgb = $hatched(diffuseColor.rgb, $isDoubtful > 0.5);
  #endif
  #ifdef CLIPPED
    diffuseColor.a *= $clipShare($local.xz);
  #endif
  #ifdef POINTS
    diffuseColor.a *= clamp((1.0 - length($inGrain)) / max(fwidth($inGrain.x), 1e-3) + 0.5, 0.0, 1.0);
  #endif
  vec3 viewNormal = length(up) > 1e-9 ? normalize(normalMatrix * up) : viewMatrix[1].xyz;
  gl_FragColor = vec4(diffuseColor.rgb * $brightness(viewNormal, getShadowMask()), diffuseColor.a);
  #ifdef MAPPED
    vec4 texel = texture2D($map, ($mapTransform * vec3($local.x / $size.x, 1.0 - $local.z / $size.y, 1.0)).xy);
    gl_FragColor = linearToOutputTexel(sRGBTransferEOTF(gl_FragColor) * texel);
  #else
    gl_FragColor.rgb = $toOutput(gl_FragColor.rgb);
  #endif
  if (gl_FragColor.a <= 0.0) discard;
  ${CHUNKS.fragmentStart}
  ${CHUNKS.fog}
}
`
