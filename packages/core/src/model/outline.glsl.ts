import { CHUNKS } from '../base/material/composer.ts'

export const OUTLINE_VERTEX = /* glsl */ `
// The corners of the part of the picture that can hold an outline, from −1 to 1.
uniform vec4 area;
varying vec2 vUv;

void main() {
  vec2 place = mix(area.xy, area.zw, uv);
  vUv = place * 0.5 + 0.5;
  gl_Position = vec4(place, 0.5, 1.0);
}
`

/** The line lies where a small disc around the pixel is partly on the mask. Its depth is the nearest in that disc. */
export const OUTLINE_FRAGMENT = /* glsl */ `
uniform sampler2D mask;
uniform sampler2D depths;
uniform vec2 radius;
// 1, or −1 if a larger depth is nearer.
uniform float away;
uniform vec3 color;
uniform float opacity;
varying vec2 vUv;

void main() {
  vec2 covered = vec2(0.0);
  float nearest = 1.0;
  for (int i = 0; i < 8; i++) {
    float turn = float(i) * 0.7853982;
    vec2 outer = vUv + radius * vec2(cos(turn), sin(turn));
    vec2 inner = vUv + radius * 0.5 * vec2(cos(turn + 0.3926991), sin(turn + 0.3926991));
    covered += (textureLod(mask, outer, 0.0).rg + textureLod(mask, inner, 0.0).rg) / 16.0;
    nearest = min(nearest, min(away * textureLod(depths, outer, 0.0).r, away * textureLod(depths, inner, 0.0).r));
  }
  // Red is what is selected, and green what is hovered, whose line is thinner.
  vec2 line = smoothstep(vec2(0.08, 0.14), vec2(0.24, 0.34), covered) * smoothstep(vec2(0.08, 0.3), vec2(0.24, 0.5), 1.0 - covered);
  // A dark rim sets it off from a light page and from heat of its own colour.
  float rim = 0.55 * smoothstep(0.0, 0.07, covered.r) * smoothstep(0.0, 0.07, 1.0 - covered.r);
  float light = max(line.r, line.g * 0.85);
  float alpha = light + rim * (1.0 - light);
  if (alpha <= 0.0) discard;
  gl_FragDepth = away * nearest;
  gl_FragColor = vec4(color * pow(light / alpha, 2.2), alpha * opacity);
  ${CHUNKS.fragmentEnd}
}
`
