import { SHADING_GLSL } from '../heat-coat.ts'
import { CHUNKS } from '../../base/material/composer.ts'

export const MAX_SHELLS = 8
/** The stored shares of the domain run this far beyond it at both ends, so that a shell at an end still has two sides. */
const OVERSHOOT = 0.25

const SHELL_VOXEL_GLSL = /* glsl */ `
  float coverage = round(heat.y * 255.0);
  float stored = clamp((heat.x + ${OVERSHOOT}) / ${1 + 2 * OVERSHOOT}, 0.0, 1.0) * coverage;
  voxel = vec4(floor(stored), fract(stored) * 255.0, coverage, 255.0) / 255.0;`
const CLOUD_VOXEL_GLSL = /* glsl */ `
  float share = clamp(heat.x, 0.0, 1.0);
  vec4 color = $gradientAt(share, 0.0);
  float root = round(sqrt(color.a * heat.y * mix(0.012, 1.0, share * share * share)) * 255.0) / 255.0;
  voxel = vec4(color.rgb / max(color.a, 1e-6), 1.0) * root;`

/**
 * For shells, sixteen bits of value in two bytes, and the coverage. For a cloud, its colour and the square root of
 * its thickness. Each is multiplied by the last, so that filtering never mixes in a place that has no value.
 */
export const voxelBakeGlsl = (field: string, hasShells: boolean): string => /* glsl */ `
${field}
uniform float $layer;
uniform vec3 $voxels;
uniform mat4 $boxToField;
layout(location = 0) out vec4 voxel;

void main() {
  vec2 heat = $heatAt(($boxToField * vec4(vec3(gl_FragCoord.xy, $layer + 0.5) / $voxels, 1.0)).xyz, vec3(0.0));
  // In the air, hatching is slanted gaps.
  if ($doubt > 1.0 && mod(gl_FragCoord.x + gl_FragCoord.y + $layer, 8.0) < 4.0) heat.y = 0.0;
  ${hasShells ? SHELL_VOXEL_GLSL : CLOUD_VOXEL_GLSL}
}
`

/**
 * Sheets that face the camera, from the back of the box to its front. The model's depth hides each on its own.
 * Six paths lead along the box's edges from its back corner to its front one, and a sheet's corners are where it
 * cuts them. `position` says in which turn a path takes each axis.
 */
export const VOLUME_VERTEX_GLSL = /* glsl */ `
${CHUNKS.vertexDeclarations}
uniform float $back;
uniform float $slab;
uniform vec3 $margin;
flat varying float $depth;

void main() {
  $depth = $back + (float(gl_InstanceID) + 0.5) * $slab;
  vec3 size = 1.0 + 2.0 * $margin;
  vec3 rise = vec3(modelViewMatrix[0].z, modelViewMatrix[1].z, modelViewMatrix[2].z) * size;
  vec3 steps = max(abs(rise), 1e-3 * $slab);
  float climb = $depth - (modelViewMatrix * vec4(0.5, 0.5, 0.5, 1.0)).z + dot(steps, vec3(0.5));
  vec3 before = steps.yzx * step(position.yzx, position) + steps.zxy * step(position.zxy, position);
  vec3 fromMiddle = (clamp((climb - before) / steps, 0.0, 1.0) - 0.5) * (step(0.0, rise) * 2.0 - 1.0);
  vec4 mvPosition = vec4((modelViewMatrix * vec4(0.5 + fromMiddle * size, 1.0)).xy, $depth, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  ${CHUNKS.vertexEnd}
}
`

export const VOLUME_FRAGMENT_GLSL = /* glsl */ `
${CHUNKS.fragmentDeclarations}
${SHADING_GLSL}
uniform mat4 projectionMatrix;
uniform sampler3D $field;
uniform vec3 $voxels;
uniform mat4 $viewToBox;
uniform float $slab;
uniform float $thickness;
uniform float $shells[${MAX_SHELLS}];
uniform vec4 $shellColors[${MAX_SHELLS}];
uniform int $shellCount;
uniform vec4 $pixelToRay;
flat varying float $depth;

vec2 $voxelAt(vec3 inBox) {
  vec3 voxel = textureLod($field, inBox, 0.0).rgb;
  return vec2((voxel.r + voxel.g / 255.0) / max(voxel.b, 1e-4) * ${1 + 2 * OVERSHOOT} - ${OVERSHOOT}, voxel.b);
}

void main() {
  vec4 diffuseColor = vec4(0.0);
  ${CHUNKS.fragmentStart}
  // From the pixel, since an interpolated ray differs a little from sheet to sheet, and leaves pinholes in a shell.
  vec2 ray = gl_FragCoord.xy * $pixelToRay.xy + $pixelToRay.zw;
  vec3 view = vec3(isOrthographic ? ray : ray * -$depth, $depth);
  // The stretch of the ray that the sheet stands for, from -0.5 at its front to 0.5, cut to the box.
  vec3 stretch = vec3(isOrthographic ? vec2(0.0) : ray, -1.0) * $slab;
  vec3 middle = ($viewToBox * vec4(view, 1.0)).xyz;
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
    for (int i = 0; i < $shellCount; i++) {
      bool isCrossed = front.x < $shells[i] != back.x < $shells[i];
      float at = isCrossed ? ($shells[i] - front.x) / (back.x - front.x) : 2.0;
      if (at < crossing) {
        crossing = at;
        diffuseColor = $shellColors[i];
      }
    }
    bool isHit = crossing <= 1.0 && min(front.y, back.y) >= 0.2;
    if (!isHit) discard;
    float reached = mix(from, to, crossing);
    vec3 hit = middle + along * reached;
    vec3 slope = vec3(0.0);
    // Some renderers carry on after a discard, but leave a loop early.
    for (vec3 axis = vec3(1.0, 0.0, 0.0); isHit && axis != vec3(0.0); axis = vec3(0.0, axis.xy)) {
      slope += axis * $voxels * ($voxelAt(hit + axis / $voxels).x - $voxelAt(hit - axis / $voxels).x);
    }
    slope *= mat3($viewToBox);
    vec3 normal = faceforward(normalize(dot(slope, slope) > 1e-36 ? slope : stretch), stretch, slope);
    // A thin shell is thicker where it is seen at a slant, which draws its outline.
    float slant = max(abs(dot(normal, normalize(stretch))), 0.15);
    float alpha = 1.0 - pow(1.0 - min($opacity, 0.999), mix(1.0, 1.0 / slant, $shading));
    diffuseColor *= vec4(vec3($brightness(normal, 1.0)), alpha * smoothstep(0.2, 0.6, mix(front.y, back.y, crossing)));
    vec4 clip = projectionMatrix * vec4(view + stretch * reached, 1.0);
    ${CHUNKS.writeDepth('clip')}
  #else
    vec4 voxel = textureLod($field, middle + along * (from + to) * 0.5, 0.0);
    diffuseColor = vec4(voxel.rgb / max(voxel.a, 1e-4), 1.0 - exp(-length(stretch) * (to - from) * $thickness * voxel.a * voxel.a));
  #endif

  gl_FragColor = vec4($toOutput(diffuseColor.rgb), diffuseColor.a);
  ${CHUNKS.fog}
}
`
