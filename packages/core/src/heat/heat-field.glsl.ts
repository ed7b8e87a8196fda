import { COLOR_TABLE_GLSL } from '../scale/color-table.ts'
import { COVERAGE_GLSL } from './coverage/coverage.ts'
import { ZONE_MAP_GLSL } from './zones/zone-map.ts'

/** A density fades to clear below this share of the domain. */
export const DENSITY_FADE_SHARE = 0.03

export interface FieldFeatures {
  hasZones: boolean
  hasWalls: boolean
  /** Whether coverage comes from the live sensors' outline, and not from the kernel alone. A density's never does. */
  hasCoverage: boolean
}

/** Stripes on the screen, in device pixels. Between them the colour stays true. */
const HATCH_GLSL = /* glsl */ `
vec3 $hatched(vec3 srgb, bool isDoubtful) {
  float across = mod(gl_FragCoord.x - gl_FragCoord.y, 9.0);
  // A dark line beside a light one, so that one of them shows on any colour.
  vec3 dark = mix(srgb, vec3(0.0), 0.5 * clamp(1.8 - abs(across - 4.0), 0.0, 1.0));
  return isDoubtful ? mix(dark, vec3(1.0), 0.3 * clamp(1.2 - abs(across - 6.0), 0.0, 1.0)) : srgb;
}
`

/**
 * `$heatAt(point, normal)` is the twin of `HeatField.sample`: the value as a share of the domain, and the
 * coverage. The point is in field coordinates. The normal is a unit vector in the component's frame, or zero in the air.
 * Afterwards, `$doubt` is above 1 if the standard error there is over `maxUncertainty`.
 */
export const heatFieldGlsl = (
  kernel: string,
  { hasZones, hasWalls, hasCoverage }: FieldFeatures,
): string => /* glsl */ `
float $doubt = 0.0;
${kernel}
${COLOR_TABLE_GLSL}
${hasZones ? ZONE_MAP_GLSL : ''}
${hasCoverage ? COVERAGE_GLSL : ''}
${HATCH_GLSL}
${hasWalls ? 'uniform vec3 $step;' : ''}
uniform vec2 $toShare;
uniform float $fadeBelow;

vec2 $heatAt(vec3 point, vec3 normal) {
  int region = ${hasZones ? '$regionAt(point, normal)' : 0};
  float coverage = ${hasCoverage ? '$coverageAt(point, region)' : '1.0'};
  vec3 found = vec3(0.0);
  if (coverage > 0.0) found = $kernel(${hasWalls ? 'point + normal * $step, region, point' : 'point, region'});
  float fade = ${hasCoverage ? '1.0' : '$fadeBelow > 0.0 ? smoothstep(0.0, $fadeBelow, abs(found.x)) : 1.0'};
  return vec2((found.x * $toShare.x + $toShare.y) * found.z, found.y * coverage * fade);
}
`
