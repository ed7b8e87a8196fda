import { EFFECT_DECLARATIONS, EFFECT_OUTPUT } from '../../base/material/effect.glsl.ts'

/** Writes premultiplied sRGB values so that they show the same on a canvas and through a composer. */
export const BACKGROUND_OUTPUT = /* glsl */ `
void show(vec4 color) {
  gl_FragColor = linearToOutputTexel(sRGBTransferEOTF(color));
}
`

export const AMBIENT_FRAGMENT = /* glsl */ `
${BACKGROUND_OUTPUT}
uniform vec4 color;
uniform vec4 accentColor;
uniform vec4 background;
uniform float intensity;
uniform float particles;
uniform float phase;
uniform float aspect;
varying vec2 vUv;

vec3 hash(vec2 cell) {
  vec3 p = fract(cell.xyx * vec3(0.1371, 0.2113, 0.0917) + 0.31);
  return fract((p + p.yzx) * (41.7 + 23.3 * p.zxy) * (3.1 + p.yzx));
}

// One mote in a cell. The field rises by a whole number of its periods in each cycle, so it wraps unseen.
float motes(vec2 p, float cells, float turn) {
  vec2 place = p * cells - vec2(0.0, 32.0 * phase);
  vec3 random = hash(vec2(floor(place.x) + cells, mod(floor(place.y), 32.0)));
  float away = length(fract(place) - 0.15 - 0.7 * random.xy);
  float size = max(0.035 * random.z, 1.3 * cells * fwidth(p.y));
  return max(0.0, 1.0 - away / size) * random.z * random.z * (0.6 + 0.4 * sin(37.0 * turn + 40.0 * random.x));
}

// A curtain of light that is sharp below and fades upwards.
float veil(float height, float softness) {
  return exp(-abs(height) / softness) * smoothstep(-0.6 * softness, 0.3 * softness, height);
}

void main() {
  vec2 p = (vUv - 0.5) * vec2(aspect, 1.0);
  float turn = 6.2831853 * phase;
  float wave = 0.09 * sin(2.1 * p.x + 5.0 * turn + 1.0) + 0.04 * sin(4.7 * p.x - 7.0 * turn);
  float folds = 0.8 + 0.2 * sin(11.0 * p.x + 30.0 * wave + 9.0 * turn);
  vec2 pool = p * vec2(1.1, 2.6) + vec2(0.0, 0.5);
  float primary = 0.16 * exp(-dot(pool, pool));
  primary += 0.34 * folds * veil(p.y - 0.2 - wave + 0.1 * p.x, 0.14) * (0.55 + 0.45 * sin(1.9 * p.x + 3.0 * turn + 2.6));
  float accent = 0.4 * folds * veil(p.y - 0.16 + wave - 0.14 * p.x, 0.2) * (0.5 + 0.5 * sin(1.7 * p.x - 4.0 * turn + 0.6));
  primary += particles * (motes(p, 9.0, turn) + 0.7 * motes(p, 19.0, turn));

  vec4 first = vec4(color.rgb, 1.0) * min(1.0, primary * intensity * color.a);
  vec4 second = vec4(accentColor.rgb, 1.0) * min(1.0, accent * intensity * accentColor.a);
  vec4 light = first + second * (1.0 - first.a);
  // Dither, or such slow gradients would show steps.
  light *= 1.0 + (hash(gl_FragCoord.xy).x - 0.5) * min(0.5, 0.006 / max(light.a, 1e-4));
  show(light + vec4(background.rgb, 1.0) * background.a * (1.0 - min(light.a, 1.0)));
}
`

export const GRID_FRAGMENT = /* glsl */ `
${EFFECT_DECLARATIONS}
uniform vec4 color;
// Cells from the middle to the rim, and where the middle lies among the sections.
uniform float cells;
uniform vec2 offset;
uniform float section;
uniform float pulse;
uniform float phase;
varying vec2 vGround;

// Lines at whole numbers. They fade where they would crowd into a shimmer.
float lines(vec2 place, float pixels) {
  vec2 pixel = vec2(length(vec2(dFdx(place.x), dFdy(place.x))), length(vec2(dFdx(place.y), dFdy(place.y))));
  vec2 away = place - round(place);
  vec2 clear = 1.0 - smoothstep(0.08, 0.3, pixel);
  return max(stroke(away.x, pixel.x, pixels) * clear.x, stroke(away.y, pixel.y, pixels) * clear.y);
}

void main() {
  vec2 place = vGround * cells + offset;
  float radius = length(vGround);
  float fade = 1.0 - smoothstep(0.15, 1.0, radius);
  float behind = phase - radius;
  float wave = pulse * smoothstep(0.0, 0.1, phase) * exp(behind > 0.0 ? -12.0 * behind : 50.0 * behind);
  float fine = lines(place, 1.0);
  float bold = lines(place / section, 1.2);
  vec2 fromCorner = abs(place - section * round(place / section));
  float marks = lines(place / section, 2.0) * (1.0 - smoothstep(0.2, 0.26, max(fromCorner.x, fromCorner.y)));
  float ink = max(max(0.17 * fine, 0.36 * bold), 0.8 * marks);
  vec4 diffuseColor = vec4(color.rgb, color.a * fade * fade * (0.05 + ink * (1.0 + 2.5 * wave) + 0.08 * wave));
  float shine = color.a * fade * fade * ink * (0.5 + 2.5 * wave);
  ${EFFECT_OUTPUT}
}
`
