import { CHUNKS } from '../../base/material/composer.ts'
import { EFFECT_DECLARATIONS, EFFECT_OUTPUT } from '../../base/material/effect.glsl.ts'
import type { CoatShader } from '../../base/material/coat.ts'

export const MAX_RIPPLES = 8

const VARYINGS = /* glsl */ `
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vToEye;
varying vec2 vLattice;
`

export const SHIELD_VERTEX = /* glsl */ `
${CHUNKS.vertexDeclarations}
${VARYINGS}
attribute vec2 lattice;

void main() {
  vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
  vPoint = position;
  vLattice = lattice;
  vNormal = normalize(normalMatrix * position);
  vToEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -mvPosition.xyz;
  gl_Position = projectionMatrix * mvPosition;
  ${CHUNKS.vertexEnd}
}
`

export const SHIELD_FRAGMENT = /* glsl */ `
${EFFECT_DECLARATIONS}
${VARYINGS}
uniform vec4 $color;
uniform float $bottom;
uniform float $contact;
uniform float rim;
uniform float rimPower;
uniform float noise;
uniform float scan;
uniform float scanPhase;
uniform float drift;
uniform bool hasCells;
uniform bool hasScanMap;
uniform sampler2D scanMap;
// Where each was hit, and how far through its life it is.
uniform vec4 ripples[${MAX_RIPPLES}];
uniform int rippleCount;

// Waves through space, so that the surface has no seam. Whole multiples of the drift let it wrap unseen.
float swell(vec3 p) {
  p = 2.3 * p + 0.7 * sin(3.1 * p.yzx + vec3(2.0, -3.0, 1.0) * drift + vec3(0.0, 2.0, 4.0));
  p += 0.35 * sin(1.9 * p.zxy + vec3(-3.0, 2.0, 4.0) * drift);
  return dot(sin(p + vec3(1.0, -2.0, 1.0) * drift), cos(p.yzx));
}

// 0 on a cell's border and 0.5 in its middle.
float cellDepth() {
  const vec2 PERIOD = vec2(1.0, 1.7320508);
  vec2 a = mod(vLattice, PERIOD) - 0.5 * PERIOD;
  vec2 b = mod(vLattice + 0.5 * PERIOD, PERIOD) - 0.5 * PERIOD;
  vec2 offset = abs(dot(a, a) < dot(b, b) ? a : b);
  return 0.5 - max(offset.x, dot(offset, 0.5 * PERIOD));
}

float sweep(vec3 p) {
  float behind = (p.y - mix(1.0, $bottom, scanPhase)) / (1.0 - $bottom);
  float life = smoothstep(0.0, 0.06, scanPhase) * smoothstep(0.0, 0.08, 1.0 - scanPhase);
  float tail = max(0.0, 1.0 - abs(behind) / (behind > 0.0 ? 0.22 : 0.008));
  if (!hasScanMap) return life * (0.3 * tail * tail + 0.45 * pow(tail, 14.0));
  vec4 texel = textureLod(scanMap, vec2(atan(p.x, p.z + 1e-9) / PI2 + 0.5, behind / 0.22), 0.0);
  return behind > 0.0 && behind < 0.22 ? life * texel.a * max3(texel.rgb) : 0.0;
}

float rippleAt(vec3 p) {
  float sum = 0.0;
  for (int i = 0; i < rippleCount; i++) {
    float age = ripples[i].w;
    float away = distance(p, ripples[i].xyz);
    float behind = 1.1 * age * (2.0 - age) - away;
    float wave = behind > 0.0 ? exp(-9.0 * behind) * (0.65 + 0.35 * cos(48.0 * behind)) : exp(70.0 * behind);
    sum += (1.0 - age) * (wave + exp(-9.0 * away - 5.0 * age));
  }
  return sum;
}

void main() {
  vec3 p = normalize(vPoint);
  float facing = min(1.0, abs(dot(normalize(vNormal), normalize(vToEye))));
  float edge = rim * pow(max(1.0 - facing, 1e-6), rimPower);
  float light = scan * sweep(p) + rippleAt(p);

  float height = swell(p);
  float levels = 2.2 * height;
  float pixel = fwidth(levels);
  float patches = smoothstep(-1.4, 1.0, height);
  float contours = stroke(levels - round(levels), pixel, 1.0) * max(0.0, 1.0 - 3.0 * pixel);
  float detail = noise * patches * (0.07 + contours * (hasCells ? 0.1 : 0.55 + light));
  if (hasCells) {
    float depth = cellDepth();
    float cellPixel = length(fwidth(vLattice)) * 0.7;
    float border = stroke(depth, cellPixel, 1.0) * max(0.0, 1.0 - 3.0 * cellPixel) + 0.3 * exp(-14.0 * depth);
    detail += border * (0.1 + 0.26 * mix(0.5, patches, min(noise, 1.0)) + edge + 1.6 * light);
  }

  // A dome stands on its own line of light, whether or not there is a floor.
  float rise = p.y - $bottom;
  float foot = $bottom < 0.0 ? 0.0 : $contact * (0.7 * stroke(rise, fwidth(p.y), 4.0) + 0.28 * exp(-16.0 * abs(rise)));
  // The far side is fainter, which gives the shape depth. The rim is whole on both.
  float side = gl_FrontFacing ? 1.0 : 0.55;
  float energy = 0.035 + 0.8 * edge + side * (detail + light) + foot;
  float alpha = $color.a * ($bottom < 0.0 ? 1.0 : min(1.0, rise / max(fwidth(p.y), 1e-9)));
  if (rise < 0.0) discard;

  float core = 0.3 * smoothstep(0.5, 1.5, energy) * max3($color.rgb);
  vec4 diffuseColor = vec4(min($color.rgb + core * (0.4 + 3.0 * $color.rgb), 1.0), min(energy, 1.0) * alpha);
  float shine = alpha * min(1.0, 0.4 * edge + 0.45 * side * light + 0.45 * foot);
  if (glowPass) diffuseColor.rgb = $color.rgb;
  ${EFFECT_OUTPUT}
}
`

/** Drawn over a mesh that the shield cuts, in a frame where the shield is the unit sphere. */
/** @param pixel How much `radius` changes from one pixel to the next. */
const contactLine = (pixel: string): string => /* glsl */ `
  float radius = length($point);
  float away = abs(radius - 1.0);
  float near = max(0.0, 1.0 - away / 0.05);
  $line = clamp(1.5 - away / max(${pixel}, 0.002), 0.0, 1.0) + 0.45 * near * near * near;
  if (near == 0.0 || $point.y < $bottom - 0.01) discard;`

const CONTACT_COLOR = /* glsl */ `
  vec3 color = min($color.rgb + 0.25 * max(0.0, $line - 0.6) * (0.2 + 3.0 * $color.rgb), 1.0);
  float strength = twGlowPass ? 0.6 * $glow * $line : 1.0;
  gl_FragColor = linearToOutputTexel(vec4(color, min(1.0, $line * $contact * strength) * $color.a));`

export const CONTACT_SHADER: CoatShader = {
  declarations: /* glsl */ `
    uniform vec4 $color;
    uniform float $bottom;
    uniform float $contact;
    uniform float $glow;
    float $line;`,
  surface: contactLine('fwidth(radius)'),
  output: `${CONTACT_COLOR}\ntwGlow = $color.rgb;`,
  // The next pixel may be on another surface, far behind.
  overlay: `${contactLine('min(fwidth(radius), 4.0 * twPixel)')}${CONTACT_COLOR}
    if (twGlowPass) gl_FragColor.rgb = sqrt($color.rgb);`,
}
