import { isNumberGlsl } from '../../base/material/composer.ts'
import type { CoatShader } from '../../base/material/coat.ts'

// Light is blurred as it is displayed, in sRGB values: that is how a canvas holds and blends it.

export const GLOW_SHADER: CoatShader = {
  declarations: 'uniform vec4 $color;\nuniform float $intensity;',
  output: /* glsl */ `
    if (twGlowPass) {
      vec3 own = max((twIsLinear ? sRGBTransferOETF(gl_FragColor) : gl_FragColor).rgb, 0.0);
      // Half scale, which leaves a canvas's eight bits room for an intensity of 2.
      vec3 light = 0.5 * $intensity * mix(own, sRGBTransferOETF($color).rgb, $color.a);
      light /= max(1.0, max(light.r, max(light.g, light.b)));
      twGlow += twIsLinear ? sRGBTransferEOTF(vec4(light, 1.0)).rgb : light * light;
    }`,
}

const SHARED_GLSL = /* glsl */ `
float twPeak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}
`

/** Lays a premultiplied halo over a premultiplied picture. */
const OVERLAY_GLSL = /* glsl */ `
${SHARED_GLSL}
vec4 twOverlay(vec4 picture, vec4 halo, vec3 light) {
  // Around a source the halo covers, so that it shows on white too. On the source it only brightens.
  vec3 cover = mix(vec3(halo.a), halo.rgb, min(1.0, 3.0 * twPeak(light)));
  return halo + picture * (1.0 - vec4(cover, halo.a));
}
`

/** Starts the light: the picture's bright pixels and, in a composer, the scene's depth. */
export const SEED_FRAGMENT = /* glsl */ `
${SHARED_GLSL}
uniform sampler2D picture;
uniform float threshold;
#ifdef COMPOSER
uniform highp sampler2D depth;
uniform float away;
#endif
varying vec2 vUv;

void main() {
  vec3 color = texture2D(picture, vUv).rgb;
  float sum = color.r + color.g + color.b;
  color = ${isNumberGlsl('sum')} && sum >= 0.0 ? min(color, 1e4) : vec3(0.0);
  float peak = twPeak(color);
  #ifdef COMPOSER
    color /= max(1.0, peak);
    peak = sRGBTransferOETF(vec4(peak)).r;
    // A multisampled depth is not from the pixel's middle, so it is moved back by a pixel of its slope.
    float here = texture2D(depth, vUv).r;
    vec2 after = vec2(textureOffset(depth, vUv, ivec2(1, 0)).r, textureOffset(depth, vUv, ivec2(0, 1)).r);
    vec2 before = vec2(textureOffset(depth, vUv, ivec2(-1, 0)).r, textureOffset(depth, vUv, ivec2(0, -1)).r);
    vec2 slope = min(abs(after - here), abs(before - here));
    gl_FragDepth = clamp(here + away * (slope.x + slope.y + 5e-7 * here), 0.0, 1.0);
  #endif
  gl_FragColor = vec4(color * smoothstep(threshold, threshold + 0.1, peak), 1.0);
}
`

/** Four filtered reads: a 4 × 4 box for the first step, which quarters, and a wider tent for those that halve. */
export const SHRINK_FRAGMENT = /* glsl */ `
uniform sampler2D source;
uniform vec2 reach;
varying vec2 vUv;

vec3 read(vec2 offset) {
  vec4 color = texture2D(source, vUv + offset * reach);
  #ifdef LINEAR_SOURCE
    color = sRGBTransferOETF(color);
  #endif
  return color.rgb;
}

void main() {
  vec3 sum = read(vec2(1.0)) + read(vec2(-1.0)) + read(vec2(1.0, -1.0)) + read(vec2(-1.0, 1.0));
  gl_FragColor = vec4(0.25 * sum, 1.0);
}
`

/** Mixes four octaves into the finished, premultiplied halo. */
export const GATHER_FRAGMENT = /* glsl */ `
${SHARED_GLSL}
uniform sampler2D octaves[4];
uniform vec4 weights;
uniform float intensity;
varying vec2 vUv;

// A cubic B-spline from four filtered reads, so that coarse texels do not show.
vec3 smoothRead(sampler2D map) {
  vec2 size = vec2(textureSize(map, 0));
  vec2 place = vUv * size - 0.5;
  vec2 f = fract(place);
  vec2 g = 1.0 - f;
  vec2 second = 2.0 / 3.0 - 0.5 * f * f * (1.0 + g);
  vec2 fourth = f * f * f / 6.0;
  vec2 lower = g * g * g / 6.0 + second;
  vec2 a = (place - f - 0.5 + second / lower) / size;
  vec2 b = (place - f + 1.5 + fourth / (1.0 - lower)) / size;
  return mix(
    mix(textureLod(map, b, 0.0), textureLod(map, vec2(a.x, b.y), 0.0), lower.x),
    mix(textureLod(map, vec2(b.x, a.y), 0.0), textureLod(map, a, 0.0), lower.x),
    lower.y
  ).rgb;
}

void main() {
  vec3 light = weights.x * smoothRead(octaves[0]);
  if (weights.y > 0.0) light += weights.y * smoothRead(octaves[1]);
  if (weights.z > 0.0) light += weights.z * smoothRead(octaves[2]);
  if (weights.w > 0.0) light += weights.w * smoothRead(octaves[3]);
  // By the largest channel, so that every hue glows alike. The curve lifts thin lines and holds back broad shapes.
  float peak = twPeak(light);
  float alpha = 1.0 - exp(-intensity * 6.0 * peak / (1.0 + 7.0 * peak));
  gl_FragColor = vec4(light / max(peak, 1e-6), 1.0) * alpha;
}
`

export const COMPOSITE_FRAGMENT = /* glsl */ `
${OVERLAY_GLSL}
uniform sampler2D picture;
uniform sampler2D light;
uniform sampler2D halo;
varying vec2 vUv;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 glow = texture2D(halo, vUv);
  gl_FragColor = texelFetch(picture, pixel, 0);
  if (glow.a > 0.0) gl_FragColor = twOverlay(gl_FragColor, glow, texelFetch(light, pixel, 0).rgb);
}
`

export const EFFECT_FRAGMENT = /* glsl */ `
${OVERLAY_GLSL}
uniform sampler2D twLight;
uniform sampler2D twHalo;
uniform bool twIsOn;

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  vec4 glow = texture2D(twHalo, uv);
  outputColor = inputColor;
  if (!twIsOn || glow.a == 0.0) return;
  // What is brighter than white is left for the composer's tone mapping.
  vec4 shown = clamp(inputColor, 0.0, 1.0);
  vec3 source = sRGBTransferOETF(textureLod(twLight, uv, 0.0)).rgb;
  outputColor += sRGBTransferEOTF(twOverlay(sRGBTransferOETF(shown), glow, source)) - shown;
}
`
