import { COLOR_TABLE_GLSL } from '../scale/color-table.ts'

/** A density fades to clear below this share of the domain. */
export const DENSITY_FADE_SHARE = 0.03

/**
 * `$heatAt(point, normal)` is the twin of `HeatField.sample`: the value as a share of the domain, and the
 * coverage. The point is in field coordinates. The normal is a unit vector in the component's frame, or zero in the air.
 */
export const heatFieldGlsl = (
  kernel: string,
  zones: string | undefined,
  hasWalls = false,
): string => /* glsl */ `
${kernel}
${COLOR_TABLE_GLSL}
${zones ?? ''}
uniform vec3 $step;
uniform vec2 $toShare;
uniform float $fadeBelow;

vec2 $heatAt(vec3 point, vec3 normal) {
  vec3 found = $kernel(point + normal * $step, ${zones ? '$regionAt(point, normal)' : 0}${hasWalls ? ', point' : ''});
  float fade = $fadeBelow > 0.0 ? smoothstep(0.0, $fadeBelow, abs(found.x)) : 1.0;
  return vec2((found.x * $toShare.x + $toShare.y) * found.z, found.y * fade);
}
`
