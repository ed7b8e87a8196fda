// Holds every context to the least that WebGL2 promises. A software renderer allows far more than real GPUs do.
const GL = WebGL2RenderingContext

const LEAST = new Map([
  [GL.MAX_TEXTURE_IMAGE_UNITS, 16],
  [GL.MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16],
  [GL.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
  [GL.MAX_TEXTURE_SIZE, 2048],
  [GL.MAX_CUBE_MAP_TEXTURE_SIZE, 2048],
  [GL.MAX_RENDERBUFFER_SIZE, 2048],
  [GL.MAX_3D_TEXTURE_SIZE, 256],
  [GL.MAX_ARRAY_TEXTURE_LAYERS, 256],
  [GL.MAX_VERTEX_ATTRIBS, 16],
  [GL.MAX_VERTEX_UNIFORM_VECTORS, 256],
  [GL.MAX_FRAGMENT_UNIFORM_VECTORS, 224],
  [GL.MAX_VARYING_VECTORS, 15],
  [GL.MAX_SAMPLES, 4],
  [GL.MAX_DRAW_BUFFERS, 4],
])

const SAMPLERS = new Set(
  Object.keys(GL)
    .filter((name) => /(^|_)SAMPLER_(2D|3D|CUBE)/.test(name))
    .map((name) => GL[name]),
)
const ROWS = { [GL.FLOAT_MAT2]: 2, [GL.FLOAT_MAT3]: 3, [GL.FLOAT_MAT4]: 4 }

/** The textures and the rows of uniforms that a program's two stages use together. */
export function needsOf(gl, program) {
  const needs = { samplers: 0, vectors: 0 }
  for (let index = 0; index < gl.getProgramParameter(program, GL.ACTIVE_UNIFORMS); index++) {
    const { type, size } = gl.getActiveUniform(program, index)
    if (SAMPLERS.has(type)) needs.samplers += size
    else needs.vectors += size * (ROWS[type] ?? 1)
  }
  return needs
}

/** @param fail Hears of what such a GPU would refuse. */
export function holdToLeastGpu(fail) {
  const { getParameter, useProgram, texStorage2D, texStorage3D } = GL.prototype
  const checked = new WeakSet()
  const check = (what, amount, limit) =>
    amount > LEAST.get(limit) && fail(`The least GPU has no room for ${amount} ${what}.`)
  Object.assign(GL.prototype, {
    getParameter(name) {
      return LEAST.get(name) ?? getParameter.call(this, name)
    },
    useProgram(program) {
      useProgram.call(this, program)
      if (!program || checked.has(program)) return
      checked.add(program)
      const { samplers, vectors } = needsOf(this, program)
      check('samplers', samplers, GL.MAX_TEXTURE_IMAGE_UNITS)
      check('uniform vectors', vectors, GL.MAX_FRAGMENT_UNIFORM_VECTORS)
    },
    texStorage2D(...given) {
      check('texels along a texture', Math.max(...given.slice(3)), GL.MAX_TEXTURE_SIZE)
      texStorage2D.apply(this, given)
    },
    texStorage3D(...given) {
      check('texels along a 3D texture', Math.max(...given.slice(3)), GL.MAX_3D_TEXTURE_SIZE)
      texStorage3D.apply(this, given)
    },
  })
}
