import { EFFECT_DECLARATIONS, EFFECT_OUTPUT } from '../../base/material/effect.glsl.ts'
import type { CoatShader } from '../../base/material/coat.ts'

// Points are in the band's frame, where its reach is 1.
const COMMON_GLSL = /* glsl */ `
uniform vec4 $color;
uniform float $phase;
uniform float $width;
uniform float $count;
uniform float $glow;

float $shine(float level) {
  return min(1.0, level * 0.7 * $glow);
}

// Half a sine wave across the band.
float $profile(float offset) {
  return sin(3.14159265 * max(0.0, 0.5 - abs(offset) / $width));
}
`

const RING_GLSL = /* glsl */ `
${COMMON_GLSL}
const bool $isRadar = false;

float $level(vec3 point) {
  float radius = length(point.xz);
  float first = fract($phase * $count);
  float middle = (clamp(round(radius * $count - first), 0.0, $count - 1.0) + first) / $count;
  // It dies away over the last tenth of its run, so that it never vanishes at once.
  return $profile(radius - middle) * min(10.0 - 10.0 * middle, 1.0);
}
`

const RADAR_GLSL = /* glsl */ `
${COMMON_GLSL}
const bool $isRadar = true;

// Clockwise from north: a fine leading edge, and an afterglow.
float $level(vec3 point) {
  float radius = length(point.xz);
  float behind = fract(($phase - atan(point.x, 1e-9 - point.z) / 6.2831853) * $count);
  float arc = behind * 6.2831853 * radius / $count;
  float tail = max(0.0, 1.0 - behind / 0.3);
  float level = max(0.7 * tail * tail * tail * min(1.0, 8.0 * arc / $width), $profile(4.0 * arc - 0.5 * $width));
  return level * clamp(40.0 - 40.0 * radius, 0.0, 1.0);
}
`

const RISING_GLSL = /* glsl */ `
${COMMON_GLSL}
float $level(vec3 point) {
  return $profile(point.y - $phase);
}
`

function bandShader(level: string): CoatShader {
  return {
    declarations: `${level}\nuniform vec4 $baseColor;\nuniform vec3 $srgb;\nuniform bool $isLeftOut;`,
    surface: 'diffuseColor.rgb = mix(diffuseColor.rgb, $baseColor.rgb, $baseColor.a);',
    output: /* glsl */ `
      float level = $level($point) * $color.a * float(!$isLeftOut);
      gl_FragColor.rgb = mix(gl_FragColor.rgb, twIsLinear ? $color.rgb : $srgb, level);
      float shine = $shine(level);
      twGlow += $color.rgb * (shine * shine);`,
    overlay: /* glsl */ `
      float level = $level($point) * $color.a;
      gl_FragColor = twGlowPass ? vec4(sqrt($color.rgb), $shine(level)) : vec4($srgb, level);`,
  }
}

export const RING_SHADER = /* @__PURE__ */ bandShader(RING_GLSL)
export const RADAR_SHADER = /* @__PURE__ */ bandShader(RADAR_GLSL)
export const RISING_SHADER = /* @__PURE__ */ bandShader(RISING_GLSL)

/** The same band on a sheet of its own. */
export const discFragment = (band: CoatShader): string => /* glsl */ `
${EFFECT_DECLARATIONS}
${band.declarations}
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
