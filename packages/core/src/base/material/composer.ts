import {
  type IUniform,
  Material,
  type MeshStandardMaterial,
  Matrix4,
  SRGBColorSpace,
  ShaderLib,
  type ShaderMaterial,
  type WebGLProgramParametersWithUniforms,
} from 'three'
import { type CoatShader, type Coat, glowPass } from './coat.ts'
import { deriveMaterial, setBare } from './derived-material.ts'

// Chunks that every built-in material has and that users' own patches seldom replace.
const VERTEX_ANCHOR = '#include <clipping_planes_vertex>'
/** The first use of a vertex's final position. */
const MOVE_ANCHOR = /#include <(logdepthbuf|clipping_planes)_vertex>/
const SURFACE_ANCHOR = '#include <logdepthbuf_fragment>'
const ALBEDO_ANCHOR = /#include <alpha(test|hash)_fragment>/
const OUTPUT_ANCHOR = '#include <colorspace_fragment>'
/** From the first light to the tone-mapped colour. */
const LIGHTING = /#include <lights_fragment_begin>[^]*#include <tonemapping_fragment>/
const UNPAINTABLE_TYPES = [
  'MeshDepthMaterial',
  'MeshDistanceMaterial',
  'MeshNormalMaterial',
  'ShadowMaterial',
]
const MAIN = /void\s+main\s*\(/

/** Whether a float is not NaN, told by its bits. With fast maths, a comparison with NaN may be true. */
export const isNumberGlsl = (value: string): string =>
  `(floatBitsToUint(${value}) & 0x7fffffffu) <= 0x7f800000u`

/** GLSL that the kit's own shaders include to follow the renderer's settings. */
export const CHUNKS = {
  vertexDeclarations: `#include <common>
    #include <fog_pars_vertex>
    #include <logdepthbuf_pars_vertex>
    #include <clipping_planes_pars_vertex>`,
  /** After `vec4 mvPosition` and `gl_Position` are set. */
  vertexEnd: `#include <logdepthbuf_vertex>
    ${VERTEX_ANCHOR}
    #include <fog_vertex>`,
  fragmentDeclarations: `#include <common>
    #include <fog_pars_fragment>
    #include <logdepthbuf_pars_fragment>
    #include <clipping_planes_pars_fragment>`,
  /** After `vec4 diffuseColor` is declared. */
  fragmentStart: `#include <clipping_planes_fragment>
    ${SURFACE_ANCHOR}`,
  /** Between setting `diffuseColor` and lighting it. A shader that has this takes coats. */
  albedoEnd: '#include <alphahash_fragment>',
  /** For a material with `lights: true`. The fragment shader then has `getShadowMask()`. */
  shadowVertexDeclarations: '#include <shadowmap_pars_vertex>',
  /** After `worldPosition`, `mvPosition` and `transformedNormal` are set. */
  shadowVertex: '#include <shadowmap_vertex>',
  shadowFragmentDeclarations: `#include <lights_pars_begin>
    #include <shadowmap_pars_fragment>
    #include <shadowmask_pars_fragment>`,
  /** Gives the fragment the depth of this clip-space position, in place of its own. */
  writeDepth: (clip: string): string => `gl_FragDepth = ${clip}.z / ${clip}.w;
    #ifndef USE_REVERSED_DEPTH_BUFFER
      gl_FragDepth = gl_FragDepth * 0.5 + 0.5;
    #endif
    #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
      if (vIsPerspective != 0.0) gl_FragDepth = log2(1.0 + ${clip}.w) * logDepthBufFC * 0.5;
    #endif`,
  /** For a shader that finds a pixel's distance along the view by itself, as this expression. */
  fogDeclarations: (distance: string): string => `#include <fog_pars_fragment>
    #define vFogDepth (${distance})`,
  toneMapping: '#include <tonemapping_fragment>',
  /** After `gl_FragColor` is set in the output's colour space. */
  fog: '#include <fog_fragment>',
  /** After `gl_FragColor` is set to linear light. */
  fragmentEnd: `${OUTPUT_ANCHOR}
    #include <fog_fragment>`,
}

/** Whether coats can be drawn on it. A hand-written shader qualifies if it is built from three's chunks. */
export function isComposable(material: Material): boolean {
  // Troika's materials, which drei's `<Text>` wears, expand every chunk before a coat could find it.
  if (UNPAINTABLE_TYPES.includes(material.type) || 'isDerivedMaterial' in material) return false
  const { isShaderMaterial, vertexShader, fragmentShader } = material as ShaderMaterial
  if (!isShaderMaterial) return true
  return (
    vertexShader.includes(VERTEX_ANCHOR) &&
    (fragmentShader.includes('#include <alphatest_fragment>') || fragmentShader.includes(CHUNKS.albedoEnd)) &&
    fragmentShader.includes(OUTPUT_ANCHOR)
  )
}

/** Whether what it draws may differ from its mesh, so that no plain material can stand in for it. */
export function mayChangeShape(material: Material): boolean {
  const { alphaTest, alphaHash, clippingPlanes, displacementMap, wireframe } =
    material as MeshStandardMaterial
  const isCustom =
    'isShaderMaterial' in material || material.onBeforeCompile !== Material.prototype.onBeforeCompile
  return isCustom || Boolean(alphaTest || alphaHash || clippingPlanes?.length || displacementMap || wireframe)
}

/** Whether a program still has every place that coats go, after the material's own `onBeforeCompile`. */
function hasAnchors({ vertexShader, fragmentShader }: WebGLProgramParametersWithUniforms): boolean {
  return (
    [MAIN, VERTEX_ANCHOR].every((anchor) => vertexShader.search(anchor) >= 0) &&
    [MAIN, ALBEDO_ANCHOR, OUTPUT_ANCHOR].every((anchor) => fragmentShader.search(anchor) >= 0)
  )
}

/** Moves every vertex out of view. */
function drawNothing(program: WebGLProgramParametersWithUniforms): void {
  program.vertexShader = `${program.vertexShader.replace(MAIN, 'void twUnusedMain(')}
    void main() { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); }`
}

/** The programs that coats are being laid on. A user's hook may call the one that it found on a painted mesh. */
const claimed = new WeakSet<object>()

/**
 * A material that draws `base` with `coats` on top, and stands in for it in every other way.
 * @param hasSurface True for a mesh's material, and false for that of points or lines.
 * @param use Decides what it draws if the base's own patch leaves coats no place. That shows only when three
 * compiles it, because a patch may have side effects and cannot be tried out. An overlay on a mesh that is drawn anyway
 * then draws nothing, and a material that the mesh wears draws the base as it is.
 */
export function composeMaterial(
  base: Material,
  coats: readonly Coat[],
  hasSurface: boolean,
  use: 'overlay' | 'worn' = 'overlay',
): Material {
  const frames = coats.map(() => ({ value: new Matrix4() }))
  const shaders = coats.map(({ shader }) => shader)
  const overrides: Partial<Material> = Object.assign({}, ...coats.map((coat) => coat.materialOverrides))
  const stackKey = `twinglow:${shaders.map(shaderId)}:${hasSurface}:${use}`
  const last = { counts: {}, frame: -1, cameraId: -1 }
  const composed: Material = deriveMaterial(base, overrides, {
    customProgramCacheKey: (own) => () => `${own()}|${stackKey}`,
    onBeforeCompile: (own) => (program, renderer) => {
      if (claimed.has(program)) return own(program, renderer)
      claimed.add(program)
      own(program, renderer)
      const takesCoats = hasAnchors(program)
      setBare(composed, !takesCoats)
      if (!takesCoats) return use === 'overlay' ? drawNothing(program) : undefined
      patchProgram(program, shaders, hasSurface)
      // A ShaderMaterial hands over its own uniforms, which must not gain ours.
      program.uniforms = { ...program.uniforms, twGlowPass: glowPass }
      coats.forEach(({ uniforms }, index) => {
        const all = { ...uniforms, $viewToFrame: frames[index] }
        for (const [name, uniform] of Object.entries(all)) program.uniforms[prefixed(name, index)] = uniform
      })
    },
    onBeforeRender: (own) => (renderer, scene, camera, geometry, object, group) => {
      own(renderer, scene, camera, geometry, object, group)
      // The coats' frames are the same for every object in one render.
      const counts = renderer.info.render
      if (counts === last.counts && counts.frame === last.frame && camera.id === last.cameraId) return
      Object.assign(last, { counts, frame: counts.frame, cameraId: camera.id })
      for (const [index, coat] of coats.entries()) coat.viewToFrame(camera, frames[index].value)
    },
  })
  return composed
}

const shaderIds = new Map<string, number>()

// Keyed by content, so that equal stacks on different components share one program.
function shaderId(shader: CoatShader): number {
  const text = JSON.stringify(shader)
  if (!shaderIds.has(text)) shaderIds.set(text, shaderIds.size)
  return shaderIds.get(text)!
}

const prefixed = (code: string, index: number): string => code.replaceAll('$', `tw${index}_`)

/** Lets a colour that is already sRGB skip two conversions. Three compiles a program for each kind of output. */
function defineOutput(program: WebGLProgramParametersWithUniforms): void {
  const isSrgb = program.outputColorSpace === SRGBColorSpace
  program.fragmentShader = `#define TW_OUTPUT_IS_SRGB ${isSrgb}\n${program.fragmentShader}`
}

/** Puts statements, which may change `vec3 transformed`, before the projection in a shader of three's own. */
export function beforeProjection(vertexShader: string, statements: string): string {
  return vertexShader.replace('#include <project_vertex>', (anchor) => `${statements}\n${anchor}`)
}

/** The parameters of a `ShaderMaterial` that is made of coat code, with `$` in its names. */
export function withPrefix(
  vertexShader: string,
  fragmentShader: string,
  uniforms: Record<string, IUniform>,
): Pick<ShaderMaterial, 'vertexShader' | 'fragmentShader' | 'uniforms' | 'onBeforeCompile'> {
  return {
    onBeforeCompile: defineOutput,
    vertexShader: prefixed(vertexShader, 0),
    fragmentShader: prefixed(fragmentShader, 0),
    uniforms: Object.fromEntries(
      Object.entries(uniforms).map(([name, uniform]) => [prefixed(name, 0), uniform]),
    ),
  }
}

/** Only the difference is added, so that far coordinates stay exact and a shader's own projection is kept. */
const moveVertex = (statements: string): string => /* glsl */ `{
  $point = ($viewToFrame * mvPosition).xyz;
  vec3 twBefore = $point;
  {\n${statements}\n}
  vec4 twShift = vec4(inverse(mat3($viewToFrame)) * ($point - twBefore), 0.0);
  mvPosition += twShift;
  gl_Position += projectionMatrix * twShift;
}`

const pointOf = ({ isAssembled }: CoatShader): string =>
  `$point = ($viewToFrame * ${isAssembled ? '(mvPosition - vec4(twApart, 0.0))' : 'mvPosition'}).xyz;`

/** Some lighting takes derivatives, itself or to filter a map, and a pixel that left it out would spoil its neighbours'. */
const unlessCovered = (lighting: string): string => /* glsl */ `
#if defined(USE_LIGHTMAP) || defined(USE_AOMAP) || defined(USE_TRANSMISSION) || NUM_HEMI_LIGHTS > 0 || NUM_SPOT_LIGHT_MAPS > 0
  twIsCovered = false;
#endif
if (twIsCovered) {
  vec3 outgoingLight = vec3(0.0);
  #include <opaque_fragment>
} else {
  ${lighting}
}`

function patchProgram(
  program: WebGLProgramParametersWithUniforms,
  shaders: CoatShader[],
  hasSurface: boolean,
): void {
  const each = (code: (shader: CoatShader, index: number) => string | undefined): string =>
    shaders.map((shader, index) => prefixed(code(shader, index) ?? '', index)).join('\n')
  const insertBefore = (source: string, anchor: string | RegExp, code: string): string =>
    source.replace(anchor, (match) => `\n${code}\n${match}`)
  const varyings = `varying vec3 twViewPosition;\n${each(() => 'varying vec3 $point;')}`

  let vertex = insertBefore(
    program.vertexShader,
    MAIN,
    varyings + each(({ vertexDeclarations = '' }) => `uniform mat4 $viewToFrame;\n${vertexDeclarations}`),
  )
  vertex = insertBefore(
    vertex,
    MOVE_ANCHOR,
    `vec3 twApart = vec3(0.0);
    ${each(({ placing }) => placing && `{\n${placing}\n}`)}
    ${each((shader) => shader.vertex && moveVertex(shader.vertex))}`,
  )
  vertex = insertBefore(vertex, VERTEX_ANCHOR, `twViewPosition = mvPosition.xyz;\n${each(pointOf)}`)

  let fragment = program.fragmentShader
  const hasNormal = fragment.includes('#include <normal_fragment_begin>')
  const hasShadows = fragment.includes('#include <shadowmap_pars_fragment>')
  const findNormal = `vec3 twNormal = ${hasNormal ? 'normal' : 'cross(dFdx(twViewPosition), dFdy(twViewPosition))'};
    // Points and lines have no surface, and a file's normals may be zero: then it faces the camera.
    twNormal = ${hasSurface ? `${isNumberGlsl('twNormal.x')} && dot(twNormal, twNormal) > 0.0` : 'false'} ? normalize(twNormal) : vec3(0.0, 0.0, 1.0);`
  // Only three's own lighting is known well enough to be left out, and only the lowest paint knows that nothing reads it.
  const lowest = shaders.findIndex(({ output }) => output)
  const earlyCover = fragment === ShaderLib.physical.fragmentShader && shaders[lowest]?.cover
  if (earlyCover)
    fragment = fragment.replace(
      LIGHTING,
      (lighting) => `${findNormal}\n{\n${prefixed(earlyCover, lowest)}\n}${unlessCovered(lighting)}`,
    )
  const lateCover = ({ cover = '' }: CoatShader, index: number): string =>
    earlyCover && index === lowest ? '' : cover
  fragment = insertBefore(
    fragment,
    MAIN,
    `${varyings}
    uniform bool twGlowPass;
    bool twIsCovered;
    ${hasShadows ? '#include <shadowmask_pars_fragment>' : ''}
    ${each(({ declarations }) => declarations)}`,
  )
  fragment = insertBefore(
    fragment,
    ALBEDO_ANCHOR,
    each(({ surface }) => surface && `{\n${surface}\n}`),
  )
  fragment = fragment.replace(
    OUTPUT_ANCHOR,
    (anchor) => `${anchor}
    ${earlyCover ? '' : findNormal}
    float twShadow = ${hasShadows ? 'getShadowMask()' : '1.0'};
    bool twIsLinear = linearToOutputTexel(vec4(0.5)).r < 0.6;
    vec3 twGlow = vec3(0.0);
    ${each((shader, index) => shader.output && `{\n${lateCover(shader, index)}\n${shader.output}\n}`)}
    if (twGlowPass) {
      // A square root is near enough to sRGB for a halo. Some renderers pay for this branch in every pass.
      gl_FragColor.rgb = twIsLinear ? twGlow : sqrt(twGlow);
      #include <fog_fragment>
      #include <premultiplied_alpha_fragment>
      return;
    }`,
  )
  program.vertexShader = vertex
  program.fragmentShader = fragment
  defineOutput(program)
}
