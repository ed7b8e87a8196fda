import { COLOR_TABLE_GLSL } from '../color/color-table.ts'
import { HEAT_LOOK_GLSL } from '../heat/heat-layer.ts'
import { CHUNKS } from '../material/composer.ts'

export const MAX_SHELLS = 8
/** The stored shares of the domain run this far beyond it at both ends, so that a shell at an end still has two sides. */
const OVERSHOOT = 0.25

// Sixteen bits of value in two bytes, times the coverage, so that filtering never mixes in a place that has no value.
export const voxelBakeGlsl = (field: string): string => /* glsl */ `
${field}
uniform float $layer;
uniform vec3 $voxels;
uniform mat4 $boxToField;
layout(location = 0) out vec4 voxel;

void main() {
  vec2 heat = $heatAt(($boxToField * vec4(vec3(gl_FragCoord.xy, $layer + 0.5) / $voxels, 1.0)).xyz, vec3(0.0));
  float coverage = round(heat.y * 255.0);
  float stored = clamp((heat.x + ${OVERSHOOT}) / ${1 + 2 * OVERSHOOT}, 0.0, 1.0) * coverage;
  voxel = vec4(floor(stored), fract(stored) * 255.0, coverage, 255.0) / 255.0;
}
`

/** Sheets that face the camera, from the back of the box to its front. The model's depth hides each on its own. */
export const VOLUME_VERTEX_GLSL = /* glsl */ `
${CHUNKS.vertexDeclarations}
uniform vec3 $viewMin;
uniform vec3 $viewMax;
varying vec3 $view;

void main() {
  $view = mix($viewMin, $viewMax, position);
  vec4 mvPosition = vec4($view, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  ${CHUNKS.vertexEnd}
}
`

export const VOLUME_FRAGMENT_GLSL = /* glsl */ `
${CHUNKS.fragmentDeclarations}
${COLOR_TABLE_GLSL}
${HEAT_LOOK_GLSL}
uniform mat4 projectionMatrix;
uniform sampler3D $field;
uniform vec3 $voxels;
uniform mat4 $viewToBox;
uniform float $slab;
uniform float $thickness;
uniform float $shells[${MAX_SHELLS}];
uniform int $shellCount;
varying vec3 $view;

vec2 $voxelAt(vec3 inBox) {
  vec3 voxel = textureLod($field, inBox, 0.0).rgb;
  return vec2((voxel.r + voxel.g / 255.0) / max(voxel.b, 1e-4) * ${1 + 2 * OVERSHOOT} - ${OVERSHOOT}, voxel.b);
}

void main() {
  vec4 diffuseColor = vec4(0.0);
  ${CHUNKS.fragmentStart}
  // The stretch of this pixel's ray that the sheet stands for, from -0.5 at its front to 0.5, cut to the box.
  vec3 stretch = (isOrthographic ? vec3(0.0, 0.0, -1.0) : $view / -$view.z) * $slab;
  vec3 middle = ($viewToBox * vec4($view, 1.0)).xyz;
  vec3 along = mat3($viewToBox) * stretch + 1e-12;
  vec3 enters = min(-middle / along, (1.0 - middle) / along);
  vec3 leaves = max(-middle / along, (1.0 - middle) / along);
  float from = max(-0.5, max(enters.x, max(enters.y, enters.z)));
  float to = min(0.5, min(leaves.x, min(leaves.y, leaves.z)));
  if (from >= to) discard;

  #ifdef SHELLS
    vec2 front = $voxelAt(middle + along * from);
    vec2 back = $voxelAt(middle + along * to);
    float crossing = 2.0;
    float share = 0.0;
    for (int i = 0; i < $shellCount; i++) {
      float at = ($shells[i] - front.x) / (back.x - front.x);
      if (front.x < $shells[i] != back.x < $shells[i] && at < crossing) {
        crossing = at;
        share = $shells[i];
      }
    }
    if (crossing > 1.0 || min(front.y, back.y) < 0.2) discard;
    float reached = mix(from, to, crossing);
    vec3 hit = middle + along * reached;
    vec3 apart = 1.0 / $voxels;
    vec3 slope = vec3(
      $voxelAt(hit + vec3(apart.x, 0.0, 0.0)).x - $voxelAt(hit - vec3(apart.x, 0.0, 0.0)).x,
      $voxelAt(hit + vec3(0.0, apart.y, 0.0)).x - $voxelAt(hit - vec3(0.0, apart.y, 0.0)).x,
      $voxelAt(hit + vec3(0.0, 0.0, apart.z)).x - $voxelAt(hit - vec3(0.0, 0.0, apart.z)).x) * $voxels;
    vec3 normal = faceforward(normalize(slope * mat3($viewToBox) + 1e-20), stretch, slope * mat3($viewToBox));
    // A thin shell is thicker where it is seen at a slant, which draws its outline.
    float slant = max(abs(dot(normal, normalize(stretch))), 0.15);
    float alpha = 1.0 - pow(1.0 - min($opacity, 0.999), mix(1.0, 1.0 / slant, $shading));
    diffuseColor = vec4(vec3($brightness(normal, 1.0)), alpha * smoothstep(0.2, 0.6, mix(front.y, back.y, crossing)));
    vec4 clip = projectionMatrix * vec4($view + stretch * reached, 1.0);
    ${CHUNKS.writeDepth('clip')}
  #else
    vec2 heat = $voxelAt(middle + along * (from + to) * 0.5);
    float share = clamp(heat.x, 0.0, 1.0);
    diffuseColor = vec4(vec3(1.0), 1.0 - exp(-length(stretch) * (to - from) * $thickness * heat.y * (0.012 + share * share * share)));
  #endif

  vec4 color = $gradientAt(clamp(share, 0.0, 1.0), 0.0);
  gl_FragColor = sRGBTransferEOTF(diffuseColor * vec4(color.rgb / max(color.a, 1e-6), color.a));
  ${CHUNKS.fragmentEnd}
}
`
