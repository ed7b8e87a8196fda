import { COLOR_TABLE_GLSL } from '../../scale/color-table.ts'
import { CHUNKS } from '../../base/material/composer.ts'

/** A marker's state in its `look` attribute. Being selected adds `SELECTED`. */
export const STATE_CODES = { normal: 0, missing: 1, stale: 2, alarmed: 3 }
export const SELECTED = 4
/** Markers that call for attention are this much larger, and at least this many CSS pixels wide. */
export const ATTENTION = { scale: 1.6, least: 15 }
/** With more stale sensors than this, they are an outage. None then calls for attention by itself, and each is a small ring. */
export const MAX_CLOCKS = 12

// The first instance has the ordinary markers and the second the others, which so lie on top.
export const MARKERS_VERTEX_GLSL = /* glsl */ `
${COLOR_TABLE_GLSL}
attribute vec2 look;
uniform vec2 $sizes;
uniform int $leastUrgent;
varying vec3 $color;
flat varying int $state;

void main() {
  $state = int(look.y);
  vec4 color = $gradientAt(clamp(look.x, 0.0, 1.0), 0.0);
  $color = color.a > 0.0 ? color.rgb / color.a : vec3(0.5);
  bool isUrgent = $state >= $leastUrgent;
  gl_PointSize = (isUrgent ? $sizes.y : $sizes.x) * ($state >= ${SELECTED} ? 1.5 : 1.0);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  if ($state < 0 || int(isUrgent) != gl_InstanceID) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
`

/** Each state has a shape of its own, so that it does not depend on seeing colour: a dot, a cross, a clock or a ring, a warning triangle. */
export const MARKERS_FRAGMENT_GLSL = /* glsl */ `
uniform int $leastUrgent;
varying vec3 $color;
flat varying int $state;

void main() {
  vec2 place = (gl_PointCoord * 2.0 - 1.0) * ($state >= ${SELECTED} ? 1.5 : 1.0);
  float pixel = fwidth(place.x);
  float radius = length(place);
  int state = $state & ${SELECTED - 1};
  const vec3 DARK = vec3(0.06, 0.08, 0.12);
  // Distances to the outline and to the mark within it; negative inside.
  float body = radius - 0.92;
  float mark = 1.0;
  vec3 fill = $color;
  vec3 ink = vec3(1.0);
  if (state == ${STATE_CODES.missing}) {
    fill = DARK;
    ink = vec3(0.66, 0.7, 0.76);
    mark = max(abs(abs(place.x) - abs(place.y)) - 0.17, radius - 0.52);
  } else if (state == ${STATE_CODES.stale}) {
    fill = DARK;
    ink = vec3(1.0, 0.74, 0.24);
    mark = min(length(place - vec2(0.0, clamp(place.y, -0.42, 0.0))), length(place - vec2(clamp(place.x, 0.0, 0.32), 0.0))) - 0.09;
    // Too small for hands, it keeps its rim.
    if ($state < $leastUrgent) mark = 0.58 - radius;
  } else if (state == ${STATE_CODES.alarmed}) {
    fill = vec3(0.93, 0.15, 0.2);
    body = max(abs(place.x) * 0.88 - place.y * 0.48 - 0.46, place.y - 0.84);
    mark = min(length(place - vec2(0.0, clamp(place.y, -0.26, 0.14))), length(place - vec2(0.0, 0.46))) - 0.095;
  }
  vec3 color = mix(fill, ink, clamp(0.5 - min(mark, -body - max(0.14, pixel * 0.9)) / pixel, 0.0, 1.0));
  float alpha = clamp(0.5 - body / pixel, 0.0, 1.0);
  if ($state >= ${SELECTED}) {
    color = mix(mix(DARK, vec3(1.0), clamp(0.5 - (abs(radius - 1.26) - 0.1) / pixel, 0.0, 1.0)), color, alpha);
    alpha = clamp(0.5 - (radius - 1.46) / pixel, 0.0, 1.0);
  }
  gl_FragColor = sRGBTransferEOTF(vec4(color, alpha));
  ${CHUNKS.fragmentEnd}
}
`
