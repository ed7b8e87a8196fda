import { CHUNKS } from '../base/material/composer.ts'
import { WORD_TEXTURE_GLSL } from '../base/material/word-texture.ts'

// A label is two texels: its box on the screen; then its place in the atlas, its highlight and its swatch's packed colour.
export const LABEL_VERTEX = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D labels;
uniform vec2 viewport;
varying vec2 inAtlas;
// The place in the label, and its size, in device pixels.
varying vec4 inLabel;
varying vec4 swatch;
varying float highlight;

void main() {
  int corner = gl_VertexID % 6;
  vec4 box = twFloats(labels, gl_VertexID / 6 * 2);
  uvec4 look = twWords(labels, gl_VertexID / 6 * 2 + 1);
  vec2 offset = box.zw * vec2(corner == 2 || corner > 3, corner == 1 || corner == 2 || corner == 4);
  inAtlas = uintBitsToFloat(look.xy) + offset;
  inLabel = vec4(offset, box.zw);
  highlight = uintBitsToFloat(look.z);
  swatch = vec4((uvec4(look.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  gl_Position = vec4(((box.xy + offset) / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
`

export const LABEL_FRAGMENT = /* glsl */ `
uniform sampler2D atlas;
varying vec2 inAtlas;
varying vec4 inLabel;
varying vec4 swatch;
varying float highlight;

void main() {
  vec4 color = texelFetch(atlas, ivec2(inAtlas), 0);
  float em = inLabel.w / 1.7;
  if (swatch.a > 0.0) {
    // A light rim keeps the darkest colours of a ramp from sinking into the plate.
    float inDot = 0.36 * em - distance(inLabel.xy, vec2(0.88 * em, 0.5 * inLabel.w));
    color = mix(color, vec4(1.0), 0.45 * clamp(inDot + 0.08 * em + 0.5, 0.0, 1.0));
    color = mix(color, vec4(swatch.rgb, 1.0), swatch.a * clamp(inDot + 0.5, 0.0, 1.0));
  }
  if (highlight > 0.0) {
    vec2 pastCorner = abs(inLabel.xy - 0.5 * inLabel.zw) - 0.5 * inLabel.zw + 0.36 * em;
    float inside = 0.36 * em - length(max(pastCorner, 0.0));
    float rim = clamp(inside + 0.5, 0.0, 1.0) * clamp(em / 6.0 - inside + 0.5, 0.0, 1.0);
    color = mix(color, vec4(1.0, 0.761, 0.302, 1.0), rim * highlight);
  }
  gl_FragColor = sRGBTransferEOTF(color);
  ${CHUNKS.fragmentEnd}
}
`
