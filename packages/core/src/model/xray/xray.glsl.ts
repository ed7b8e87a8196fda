import type { CoatShader } from '../../base/material/coat.ts'
import { shaderOfParts } from '../part.glsl.ts'

/** How large the figure is that a vertex of an edge belongs to. */
export const SIZE_ATTRIBUTE = 'twFigureSize'

// Two coats share it, so its name has no prefix.
const BARE_GLSL = /* glsl */ `
#ifndef TW_BARE
#define TW_BARE
vec3 twBare;
#endif
`

/** Puts the material's colour by. Heat puts out the glow that it covers, so what is left of this one tells how much that is. */
export const PRIMER_SHADER: CoatShader = {
  declarations: BARE_GLSL,
  output: 'twBare = gl_FragColor.rgb;\ngl_FragColor.rgb = vec3(0.0);\ntwGlow = vec3(1.0);',
}

const inkGlsl = (ink: string): string => /* glsl */ `
float bare = twGlow.r;
gl_FragColor.rgb += mix(twBare, $toOutput(${ink}), $look.z) * bare;
twGlow = vec3(0.0);
// How much of the colour stands for a value.
float valued = max(1.0 - bare, $tint.a);
`

// Faces pile up to their own colour. That is kept to a middle tone, on which bright edges still show.
const FACE_INK_GLSL = '$ink.rgb * min(1.0, 0.36 / max(dot($ink.rgb, vec3(0.3, 0.59, 0.11)), 0.01))'

// A round shape has no creases, so its outline is where it turns away. A flat face that does so stays clear.
const FACE_GLSL = /* glsl */ `
float slant = 1.0 - abs(dot(twNormal, isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(twViewPosition)));
float roundness = smoothstep(0.0, 0.003, length(fwidth(twNormal)));
float rim = slant * slant * slant * mix(0.03, 0.7, roundness);
// A value's colour counts as five faces, so that it can be told on one.
float opacity = mix($ghost * $ink.a, 1.0 - pow(max(1.0 - $ghost, 1e-6), 5.0), valued);
gl_FragColor.a *= mix(1.0, mix(opacity, 1.0, rim * mix($ink.a, 1.0, valued)), $look.z);
`

// Details fade as they get small in the picture, where they would fill it. A figure of a twentieth of its height has a quarter.
const EDGE_VERTEX_GLSL = /* glsl */ `
vec3 unit = vec3(0.57735);
#ifdef USE_INSTANCING
  unit = mat3(instanceMatrix) * unit;
#endif
float size = ${SIZE_ATTRIBUTE} * length(mat3(modelViewMatrix) * unit);
$extent = vec2(0.5 * size * abs(projectionMatrix[1][1]), gl_Position.w);
`

// Values get less of a halo, which would tint those beside them.
const EDGE_GLSL = /* glsl */ `
float strength = $extent.x / ($extent.x + 0.05 * $extent.y);
twGlow = (twIsLinear ? gl_FragColor.rgb : gl_FragColor.rgb * gl_FragColor.rgb) * mix(0.14, 0.05, valued);
gl_FragColor.a = min(0.9, $gain * strength * mix(strength, 1.0, valued)) * mix($ink.a, 1.0, valued) * $look.z;
`

export type XraySurface = 'face' | 'edge'

function xrayShader(isShared: boolean, surface: XraySurface): CoatShader {
  const solid = shaderOfParts(isShared, 'solid')
  const declarations = `${solid.declarations}${BARE_GLSL}uniform vec4 $ink;\n`
  if (surface === 'face')
    return { ...solid, declarations, output: inkGlsl(FACE_INK_GLSL) + solid.output + FACE_GLSL }
  const extent = 'varying vec2 $extent;\n'
  return {
    ...solid,
    vertexDeclarations: `${solid.vertexDeclarations}${extent}attribute float ${SIZE_ATTRIBUTE};\n`,
    placing: solid.placing + EDGE_VERTEX_GLSL,
    declarations: `${declarations}${extent}uniform float $gain;`,
    output: inkGlsl('$ink.rgb') + solid.output + EDGE_GLSL,
  }
}

const shaders = new Map<string, CoatShader>()

/** The shader of solid parts, between the ink that replaces a part's material and the opacity of a face or an edge. */
export function shaderOfXray(isShared: boolean, surface: XraySurface): CoatShader {
  const key = surface + isShared
  if (!shaders.has(key)) shaders.set(key, xrayShader(isShared, surface))
  return shaders.get(key)!
}
