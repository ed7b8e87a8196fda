import { CHUNKS } from '../../base/material/composer.ts'
import { EFFECT_DECLARATIONS, EFFECT_OUTPUT } from '../../base/material/effect.glsl.ts'
import { WORD_TEXTURE_GLSL } from '../../base/material/word-texture.ts'
import { RIBBON_GLSL } from '../path/light.glsl.ts'

export const SHAPE_VERTEX = /* glsl */ `
${CHUNKS.vertexDeclarations}
${WORD_TEXTURE_GLSL}
uniform usampler2D rowColors;
uniform vec2 marked;
attribute vec4 facade;
// Bays along the wall, and height.
varying vec2 vWall;
varying vec4 vRowColor;
// The normal's y, the light on this face, the top, and a seed that is small enough to stay whole when it is interpolated.
varying vec4 vFace;
varying float vHighlight;
varying float vShareOfView;

void main() {
  vWall = vec2(facade.x, position.y);
  vRowColor = twFloats(rowColors, facade.w);
  // Lit from the viewer's left, so that two walls of a corner differ from any side.
  float light = 0.62 - 0.36 * normalize(normalMatrix * normal).x;
  vFace = vec4(normal.y, light, facade.y, float(int(facade.w) & 4095));
  vHighlight = facade.w == marked.y ? 0.85 : facade.w == marked.x ? 0.45 : 0.0;
  vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
  gl_Position = projectionMatrix * mvPosition;
  vShareOfView = 0.5 * facade.z * length(modelViewMatrix[0].xyz) * projectionMatrix[1][1] / max(gl_Position.w, 1e-9);
  ${CHUNKS.vertexEnd}
}
`

const SHAPE_DECLARATIONS = /* glsl */ `
${CHUNKS.fragmentDeclarations}
uniform vec4 highlightColor;
uniform float tall;
varying vec2 vWall;
varying vec4 vRowColor;
varying vec4 vFace;
varying float vHighlight;
varying float vShareOfView;
`

export const SOLID_FRAGMENT = /* glsl */ `
${SHAPE_DECLARATIONS}
uniform vec4 color;
uniform vec4 topColor;
uniform vec4 windowColor;
uniform float windows;
uniform float levelHeight;
uniform float depthSlack;

float chance(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell));
  uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u + uint(vFace.w + 0.5) * 0xc2b2ae3du;
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
  mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
  return float(mixed >> 8) / 16777216.0;
}

// How much of the pixel is glass, and how much is lit glass. Windows too small to draw melt into their mean.
vec2 glazing() {
  // Not at one half exactly, where a usual height would round up in some pixels and down in others.
  float levels = max(1.0, floor(vFace.z / levelHeight + 0.501));
  vec2 grid = vec2(vWall.x, vWall.y / max(vFace.z, 1e-9) * levels);
  vec2 pixel = max(fwidth(grid), 1e-5);
  const vec2 PANE = vec2(0.66, 0.44);
  vec2 inside = clamp((0.5 * PANE - abs(fract(grid) - 0.5)) / pixel + 0.5, 0.0, 1.0);
  vec2 pane = mix(inside, PANE, smoothstep(0.3, 0.7, pixel));
  // Some floors are busier than others.
  float share = pow(windows, 0.45 + 1.6 * chance(vec2(-1.0, floor(grid.y))));
  float draw = chance(floor(grid));
  float lit = draw < share ? 0.35 + 0.65 * draw / share : 0.0;
  lit = mix(lit, 0.08 * windows, smoothstep(0.5, 1.1, max(pixel.x, pixel.y)));
  return pane.x * pane.y * vec2(1.0, lit);
}

void main() {
  float rise = clamp(vWall.y / tall, 0.0, 1.0);
  vec4 diffuseColor = vec4(mix(mix(color.rgb, topColor.rgb, rise * sqrt(rise)), vRowColor.rgb, vRowColor.a), 1.0);
  // Derivatives come before anything that may discard.
  vec2 glass = windows > 0.0 ? glazing() : vec2(0.0);
  ${CHUNKS.fragmentStart}
  #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
    // A depth that the shader writes ignores polygon offset, so it is added here.
    gl_FragDepth += depthSlack * max(abs(dFdx(gl_FragDepth)), abs(dFdy(gl_FragDepth))) + 1.2e-7;
  #endif
  ${CHUNKS.albedoEnd}
  vec3 lit = mix(diffuseColor.rgb, highlightColor.rgb, vHighlight * highlightColor.a);
  // A roof shows its colour exactly. Walls darken towards the ground.
  if (vFace.x < 0.5) {
    lit *= vFace.y * mix(0.4, 1.0, clamp(vWall.y / max(vFace.z, 1e-9), 0.0, 1.0));
    lit = mix(lit * (1.0 - 0.35 * glass.x), windowColor.rgb, glass.y * windowColor.a * (1.0 - 0.7 * vRowColor.a));
  }
  gl_FragColor = vec4(lit, diffuseColor.a);
  ${CHUNKS.fragmentEnd}
}
`

export const EDGE_FRAGMENT = /* glsl */ `
${SHAPE_DECLARATIONS}
uniform vec4 edgeColor;

void main() {
  // Edges fade on buildings that are a few pixels wide, where they would be all that is seen.
  float strength = smoothstep(0.0, 0.035, vShareOfView) * mix(0.15, 1.0, clamp(vWall.y / max(vFace.z, 1e-9), 0.0, 1.0));
  strength *= mix(0.5, 1.0, clamp(vFace.z / tall, 0.0, 1.0));
  vec3 ink = mix(edgeColor.rgb, mix(vRowColor.rgb, vec3(1.0), 0.3), vRowColor.a);
  vec4 diffuseColor = mix(vec4(ink, edgeColor.a * strength), highlightColor, vHighlight);
  ${CHUNKS.fragmentStart}
  ${CHUNKS.albedoEnd}
  gl_FragColor = diffuseColor;
  ${CHUNKS.fragmentEnd}
}
`

export const BORDER_VERTEX = /* glsl */ `
${RIBBON_GLSL}
attribute vec2 heading;
uniform float width;
uniform vec4 color;

void main() {
  vec4 mvPosition = placeRibbon(position, vec3(heading.x, 0.0, heading.y), width, float(gl_VertexID & 1) * 2.0 - 1.0);
  // All of it is just behind the light's head, where that is at full strength.
  vRuns = 1e-4;
  vRunLimit = 1.0;
  vLight = color;
  vTrack = vec4(0.0);
  ${CHUNKS.vertexEnd}
}
`

export const FENCE_VERTEX = /* glsl */ `
${CHUNKS.vertexDeclarations}
uniform float height;
attribute float rise;
varying float vRise;

void main() {
  vRise = rise;
  vec4 mvPosition = modelViewMatrix * vec4(position + vec3(0.0, rise * height, 0.0), 1.0);
  gl_Position = projectionMatrix * mvPosition;
  ${CHUNKS.vertexEnd}
}
`

export const FENCE_FRAGMENT = /* glsl */ `
${EFFECT_DECLARATIONS}
uniform vec4 color;
uniform float phase;
uniform float stripes;
varying float vRise;

void main() {
  float pixel = fwidth(vRise);
  float fade = clamp(1.0 - vRise, 0.0, 1.0);
  float wave = vRise * stripes - phase;
  // Stripes closer than a few pixels would shimmer.
  float stripe = stripes > 0.0 ? stroke(wave - round(wave), pixel * stripes, 1.5) * (1.0 - smoothstep(0.15, 0.4, pixel * stripes)) : 0.0;
  float line = max(stroke(vRise, pixel, 4.0), 0.85 * stripe * fade);
  vec4 diffuseColor = vec4(color.rgb, color.a * mix(0.7 * fade * fade, 1.0, line));
  float shine = color.a * max(0.3 * fade * fade, 0.8 * line);
  ${EFFECT_OUTPUT}
}
`
