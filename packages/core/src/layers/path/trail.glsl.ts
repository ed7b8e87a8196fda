import { CHUNKS } from '../../base/material/composer.ts'
import { RIBBON_GLSL } from './light.glsl.ts'

export const TRAIL_VERTEX = /* glsl */ `
${RIBBON_GLSL}
// meshline's attributes
attribute float side;
attribute float width;
attribute float counters;
attribute vec3 heading;

uniform float trailWidth;
uniform vec4 trailColor;
uniform float runs;
uniform float runLimit;

void main() {
  vec4 mvPosition = placeRibbon(position, heading, trailWidth, side * width);
  vRuns = runs - counters;
  // Infinity cannot be interpolated.
  vRunLimit = min(runLimit, 1e9);
  vLight = trailColor;
  vTrack = vec4(trailColor.rgb, 0.0);
  ${CHUNKS.vertexEnd}
}
`
