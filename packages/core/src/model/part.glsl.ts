import type { CoatShader } from '../base/material/coat.ts'
import { LEGEND_LIGHT_GLSL } from '../base/material/shading.glsl.ts'
import { WORD_TEXTURE_GLSL } from '../base/material/word-texture.ts'
import { PART_ATTRIBUTE } from './merge-parts.ts'
import { GHOST_GLSL } from './see-inside.ts'

export type PartPass = 'solid' | 'ghost' | 'mask'

/** A part has two texels: its offset and how much of a ghost it is; then its colour and its style. */
export const TABLE_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
attribute float ${PART_ATTRIBUTE};
uniform highp usampler2D $table;
uniform mat3 $toLocal;
#define $motion twFloats($table, ${PART_ATTRIBUTE} * 2.0)
#define $words twWords($table, ${PART_ATTRIBUTE} * 2.0 + 1.0).xy
`
const UNIFORMS_GLSL = 'uniform vec4 $motion;\nuniform uvec2 $words;'

// Each is the same at all corners of a triangle. `$look` has the glow, the shading and how much of a ghost it is.
const VARYINGS_GLSL = 'varying vec4 $tint;\nvarying vec3 $look;'

const READ_GLSL = /* glsl */ `
vec4 motion = $motion;
uvec2 words = $words;
vec4 style = vec4((uvec4(words.y) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
$tint = vec4((uvec4(words.x) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
$look = vec3(style.xy, motion.w);
vec3 apart = $toView * motion.xyz;
twApart += apart;
`

// Three finds the shadows that fall on a vertex from `transformed`, after this.
const MOVE_GLSL = /* glsl */ `
transformed += $toLocal * motion.xyz;
mvPosition.xyz += apart;
gl_Position += projectionMatrix * vec4(apart, 0.0);
`

// The mask comes nearer along the line of sight, so that the part's own surface does not hide its outline.
const MASK_VERTEX_GLSL = /* glsl */ `
float nearer = min(0.5, $margin / projectionMatrix[1][1]);
vec3 pull = isPerspectiveMatrix(projectionMatrix) ? -mvPosition.xyz * nearer : vec3(0.0, 0.0, $margin / projectionMatrix[1][1]);
twApart += pull;
mvPosition.xyz += pull;
gl_Position += projectionMatrix * vec4(pull, 0.0);
$tint = vec4(style.zw, 0.0, 1.0);
if (style.z + style.w == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
`

const DECLARATIONS_GLSL = /* glsl */ `
${VARYINGS_GLSL}
#define $shading $look.y
${LEGEND_LIGHT_GLSL}
uniform float $ghost;
float $lightness;
`

const SURFACE_GLSL = '$lightness = sqrt(max(0.0, dot(diffuseColor.rgb, vec3(0.2126, 0.7152, 0.0722))));'

// The hue is the legend's under any lamp. The part's own texture and shape only darken it.
const TINT_GLSL = /* glsl */ `
float detail = mix(1.0, 0.55 + 0.45 * smoothstep(0.0, 0.7, $lightness), $shading);
vec3 shaded = $tint.rgb * detail * $brightness(twNormal, twShadow);
gl_FragColor.rgb = mix(gl_FragColor.rgb, $toOutput(shaded), $tint.a);
twGlow = mix(twGlow, shaded * shaded * $look.x, $tint.a);
`

const FADE_GLSL = /* glsl */ `
float solid = gl_FragColor.a;
${GHOST_GLSL}
gl_FragColor.a = mix(solid, gl_FragColor.a, $look.z);
`

function partShader(isShared: boolean, pass: PartPass): CoatShader {
  const vertexDeclarations = `${isShared ? TABLE_GLSL : UNIFORMS_GLSL}\n${VARYINGS_GLSL}\nuniform mat3 $toView;\nuniform float $margin;\n`
  const placing = READ_GLSL + (isShared ? MOVE_GLSL : '')
  if (pass === 'mask') {
    const output = 'gl_FragColor = $tint;'
    return { vertexDeclarations, placing: placing + MASK_VERTEX_GLSL, declarations: VARYINGS_GLSL, output }
  }
  const output = TINT_GLSL + (pass === 'ghost' ? FADE_GLSL : '')
  return { vertexDeclarations, placing, declarations: DECLARATIONS_GLSL, surface: SURFACE_GLSL, output }
}

const shaders = new Map<string, CoatShader>()

/** @param isShared For a mesh of many parts, which reads a table and moves its vertices. A part that draws itself has uniforms. */
export function shaderOfParts(isShared: boolean, pass: PartPass): CoatShader {
  const key = pass + isShared
  if (!shaders.has(key)) shaders.set(key, partShader(isShared, pass))
  return shaders.get(key)!
}
