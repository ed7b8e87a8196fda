import { BACKGROUND_OUTPUT } from '../backdrop/backdrop.glsl.ts'

// Added light has the alpha of its largest channel. Black is then clear on a transparent canvas too.

export const BACKGROUND_FRAGMENT = /* glsl */ `
${BACKGROUND_OUTPUT}
uniform sampler2D map;
uniform vec2 span;
uniform float opacity;
uniform bool isVideo;
uniform bool isAdditive;
varying vec2 vUv;

void main() {
  vec2 place = (vUv - 0.5) * span;
  vec4 color = texture2D(map, place + 0.5);
  if (max(abs(place.x), abs(place.y)) > 0.5) discard;
  // The GPU decodes a picture's sRGB, but not a video's.
  if (!isVideo) color = sRGBTransferOETF(color);
  show(vec4(color.rgb, isAdditive ? max(color.r, max(color.g, color.b)) : 1.0) * color.a * opacity);
}
`

export const MATERIAL_DECLARATIONS = 'uniform bool twIsAdditive;\nuniform bool twHasBars;\n'

/** The last statements of three's basic material. */
export const MATERIAL_ENDING = /* glsl */ `
#ifdef USE_MAP
  if (twHasBars && max(abs(vMapUv.x - 0.5), abs(vMapUv.y - 0.5)) > 0.5) discard;
#endif
if (twIsAdditive) {
  #ifdef USE_FOG
    // Fog dims added light, and must not fill in the black.
    gl_FragColor.rgb = max(gl_FragColor.rgb - fogColor * fogFactor * gl_FragColor.a, 0.0);
  #endif
  gl_FragColor.a = max(gl_FragColor.r, max(gl_FragColor.g, gl_FragColor.b));
}
`
