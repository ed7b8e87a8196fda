import {
  type Camera,
  type IUniform,
  Material,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
  SRGBColorSpace,
  type ShaderMaterial,
  type WebGLProgramParametersWithUniforms,
} from 'three'
import { type CoatShader, type Coat, glowPass } from './coat.ts'

// Chunks that every built-in material has and that users' own patches seldom replace.
const VERTEX_ANCHOR = '#include <clipping_planes_vertex>'
const SURFACE_ANCHOR = '#include <logdepthbuf_fragment>'
const ALBEDO_ANCHOR = /#include <alpha(test|hash)_fragment>/
const OUTPUT_ANCHOR = '#include <colorspace_fragment>'
const UNPAINTABLE_TYPES = [
  'MeshDepthMaterial',
  'MeshDistanceMaterial',
  'MeshNormalMaterial',
  'ShadowMaterial',
]
const MAIN = /void\s+main\s*\(/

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
  /** Between setting `diffuseColor` and lighting it. A shader that has this takes layers. */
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
  toneMapping: '#include <tonemapping_fragment>',
  /** After `gl_FragColor` is set in the output's colour space. */
  fog: '#include <fog_fragment>',
  /** After `gl_FragColor` is set to linear light. */
  fragmentEnd: `${OUTPUT_ANCHOR}
    #include <fog_fragment>`,
}

/** Whether layers can be drawn on it. A hand-written shader qualifies if it is built from three's chunks. */
export function isComposable(material: Material): boolean {
  if (UNPAINTABLE_TYPES.includes(material.type)) return false
  const { isShaderMaterial, vertexShader, fragmentShader } = material as ShaderMaterial
  if (!isShaderMaterial) return true
  return (
    vertexShader.includes(VERTEX_ANCHOR) &&
    (fragmentShader.includes('#include <alphatest_fragment>') || fragmentShader.includes(CHUNKS.albedoEnd)) &&
    fragmentShader.includes(OUTPUT_ANCHOR)
  )
}

/**
 * A material that draws `base` with `layers` on top. The base is its prototype, so it follows every later
 * change to the base, including its own `onBeforeCompile`, and never alters it.
 */
export function composeMaterial(base: Material, layers: readonly Coat[]): Material {
  const frames = layers.map(() => ({ value: new Matrix4() }))
  const shaders = layers.map(({ shader }) => shader)
  const stackKey = shaders.map(shaderId).join()
  const composed: Material = Object.create(base, {
    // The renderer tells materials apart by id, and only a constructor hands one out.
    id: { value: (new MeshBasicMaterial() as Material & { id: number }).id },
    isKitMaterial: { value: true },
    uuid: { value: MathUtils.generateUUID() },
    _listeners: { value: undefined, writable: true },
    version: {
      get: () => base.version,
      set(version: number) {
        Object.assign(base, { version })
      },
    },
    clone: { value: () => base.clone() },
    // A subclass's own `dispose` would free what the base still uses.
    dispose: { value: Material.prototype.dispose },
  })
  Object.assign(composed, ...layers.map(({ materialOverrides }) => materialOverrides))
  composed.customProgramCacheKey = () => `${base.customProgramCacheKey()}|twinglow:${stackKey}`
  composed.onBeforeCompile = (program, renderer) => {
    base.onBeforeCompile(program, renderer)
    patchProgram(program, shaders, base)
    // A ShaderMaterial hands over its own uniforms, which must not gain ours.
    program.uniforms = { ...program.uniforms, twGlowPass: glowPass }
    layers.forEach(({ uniforms }, index) => {
      const all = { ...uniforms, $viewToFrame: frames[index] }
      for (const [name, uniform] of Object.entries(all)) program.uniforms[prefixed(name, index)] = uniform
    })
  }
  const last = { counts: {}, frame: -1, cameraId: -1 }
  composed.onBeforeRender = (renderer, scene, camera: Camera, geometry, object, group) => {
    base.onBeforeRender(renderer, scene, camera, geometry, object, group)
    // The layers' frames are the same for every object in one render.
    const counts = renderer.info.render
    if (counts === last.counts && counts.frame === last.frame && camera.id === last.cameraId) return
    last.counts = counts
    last.frame = counts.frame
    last.cameraId = camera.id
    for (let i = 0; i < layers.length; i++) layers[i].viewToFrame(camera, frames[i].value)
  }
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

/** The parameters of a `ShaderMaterial` that is made of layer code, with `$` in its names. */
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

function patchProgram(
  program: WebGLProgramParametersWithUniforms,
  shaders: CoatShader[],
  base: Material,
): void {
  const each = (code: (shader: CoatShader) => string | undefined): string =>
    shaders.map((shader, index) => prefixed(code(shader) ?? '', index)).join('\n')
  const insertBefore = (source: string, anchor: string | RegExp, code: string): string => {
    if (source.search(anchor) >= 0) return source.replace(anchor, (match) => `\n${code}\n${match}`)
    throw new Error(`Twinglow: cannot paint ${base.type} "${base.name}": its shader has no ${anchor}.`)
  }
  const varyings = `varying vec3 twViewPosition;\n${each(() => 'varying vec3 $point;')}`

  let vertex = insertBefore(program.vertexShader, MAIN, varyings + each(() => 'uniform mat4 $viewToFrame;'))
  vertex = insertBefore(
    vertex,
    VERTEX_ANCHOR,
    `twViewPosition = mvPosition.xyz;\n${each(() => '$point = ($viewToFrame * mvPosition).xyz;')}`,
  )

  let fragment = program.fragmentShader
  const hasNormal = fragment.includes('#include <normal_fragment_begin>')
  const hasShadows = fragment.includes('#include <shadowmap_pars_fragment>')
  fragment = insertBefore(
    fragment,
    MAIN,
    `${varyings}
    uniform bool twGlowPass;
    ${hasShadows ? '#include <shadowmask_pars_fragment>' : ''}
    ${each(({ declarations }) => declarations)}`,
  )
  fragment = insertBefore(
    fragment,
    ALBEDO_ANCHOR,
    each(({ surface }) => surface && `{\n${surface}\n}`),
  )
  fragment = insertBefore(fragment, OUTPUT_ANCHOR, '').replace(
    OUTPUT_ANCHOR,
    (anchor) => `${anchor}
    vec3 twNormal = ${hasNormal ? 'normal' : 'cross(dFdx(twViewPosition), dFdy(twViewPosition))'};
    // Points and lines have no surface: they face the camera.
    twNormal = ${/^(Points|Line)/.test(base.type) ? 'false' : 'length(twNormal) > 0.0'} ? normalize(twNormal) : vec3(0.0, 0.0, 1.0);
    float twShadow = ${hasShadows ? 'getShadowMask()' : '1.0'};
    bool twIsLinear = linearToOutputTexel(vec4(0.5)).r < 0.6;
    vec3 twGlow = vec3(0.0);
    ${each(({ output }) => output && `{\n${output}\n}`)}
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
