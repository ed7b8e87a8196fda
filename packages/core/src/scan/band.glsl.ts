import { EFFECT_DECLARATIONS, EFFECT_OUTPUT } from '../material/effect.glsl.ts'
import type { LayerShader } from '../material/layer.ts'

// Points are in the band's frame, where its reach is 1.
const COMMON_GLSL = /* glsl */ `
uniform vec4 $color;
uniform float $phase;
uniform float $width;

// Half a sine wave across the band.
float $profile(float offset) {
  return sin(3.14159265 * max(0.0, 0.5 - abs(offset) / $width));
}
`

const RING_GLSL = /* glsl */ `
${COMMON_GLSL}
uniform float $count;
uniform bool $isRadar;

float $ring(float radius, float index) {
  float middle = (index + fract($phase * $count)) / $count;
  // It dies away over the last tenth of its run, so that it never vanishes at once.
  return index < 0.0 ? 0.0 : $profile(radius - middle) * clamp(10.0 - 10.0 * middle, 0.0, 1.0);
}

float $level(vec3 point) {
  float radius = length(point.xz);
  if ($isRadar) {
    // Clockwise from north: a fine leading edge, and an afterglow.
    float behind = fract(($phase - atan(point.x, 1e-9 - point.z) / 6.2831853) * $count);
    float arc = behind * 6.2831853 * radius / $count;
    float tail = max(0.0, 1.0 - behind / 0.3);
    float level = max(0.7 * tail * tail * tail * min(1.0, 8.0 * arc / $width), $profile(4.0 * arc - 0.5 * $width));
    return level * clamp(40.0 - 40.0 * radius, 0.0, 1.0);
  }
  float inner = floor(radius * $count - fract($phase * $count));
  return max($ring(radius, inner), $ring(radius, inner + 1.0));
}
`

const RISING_GLSL = /* glsl */ `
${COMMON_GLSL}
float $level(vec3 point) {
  return $profile(point.y - $phase);
}
`

function bandShader(level: string): LayerShader {
  return {
    declarations: `${level}\nuniform vec4 $baseColor;\nuniform float $glow;`,
    surface: 'diffuseColor.rgb = mix(diffuseColor.rgb, $baseColor.rgb, $baseColor.a);',
    output: /* glsl */ `
      float level = $level($point) * $color.a;
      gl_FragColor.rgb = mix(gl_FragColor.rgb, linearToOutputTexel($color).rgb, level);
      float shine = level * 0.7 * $glow;
      if (twGlowPass) twGlow += $color.rgb * min(1.0, shine * shine);`,
  }
}

export const RING_SHADER = /* @__PURE__ */ bandShader(RING_GLSL)
export const RISING_SHADER = /* @__PURE__ */ bandShader(RISING_GLSL)

export const DISC_FRAGMENT = /* glsl */ `
${EFFECT_DECLARATIONS}
${RING_GLSL}
varying vec2 vGround;

void main() {
  // The sheet is wider than the reach by half a band.
  vec2 point = vGround * (1.0 + 0.5 * $width);
  float level = $level(vec3(point.x, 0.0, point.y));
  float radius = length(point);
  float circles = stroke(radius - clamp(round(radius * 4.0), 1.0, 4.0) / 4.0, fwidth(radius), 1.0);
  float dial = $isRadar ? 0.45 * circles + 0.05 * step(radius, 1.0) : 0.0;
  vec4 diffuseColor = vec4($color.rgb, $color.a * mix(dial, 1.0, level));
  float shine = 0.6 * $color.a * level * level;
  ${EFFECT_OUTPUT}
}
`
