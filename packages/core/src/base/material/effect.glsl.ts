import { CHUNKS } from './composer.ts'

export const EFFECT_DECLARATIONS = /* glsl */ `
${CHUNKS.fragmentDeclarations}
uniform bool glowPass;
uniform float glow;

// The coverage of a line this many pixels wide, at a distance that changes by \`pixel\` from one pixel to the next.
float stroke(float away, float pixel, float pixels) {
  return clamp(0.5 * pixels + 0.5 - abs(away) / max(pixel, 1e-9), 0.0, 1.0);
}
`

/** Ends `main`, given `vec4 diffuseColor` and `float shine`, which is the alpha of the part that blooms. */
export const EFFECT_OUTPUT = /* glsl */ `
${CHUNKS.fragmentStart}
gl_FragColor = vec4(diffuseColor.rgb, clamp(glowPass ? shine * glow : diffuseColor.a, 0.0, 1.0));
${CHUNKS.fragmentEnd}
`

export const GROUND_VERTEX = /* glsl */ `
${CHUNKS.vertexDeclarations}
varying vec2 vGround;

void main() {
  vGround = position.xz;
  vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
  #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
    // This depth ignores polygon offset, so the sheet moves along the line of sight instead.
    if (isPerspectiveMatrix(projectionMatrix)) mvPosition.xyz *= 0.999;
  #endif
  gl_Position = projectionMatrix * mvPosition;
  ${CHUNKS.vertexEnd}
}
`
