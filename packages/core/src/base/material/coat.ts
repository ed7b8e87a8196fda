import type { Camera, IUniform, Material, Matrix4, Object3D } from 'three'

/**
 * Shader code to lay over a user's material. In its GLSL and its uniforms' names, `$` stands for a prefix
 * that is unique in the stack, so that a coat can be stacked on itself.
 *
 * Vertex code can read and change `vec3 $point`, the vertex's position in the coat's frame.
 *
 * Fragment code can read:
 * - `vec3 $point`: the pixel's position in the coat's frame
 * - `vec3 twViewPosition`: its position in view space
 * - `vec3 twNormal` and `float twShadow` (`output` only): the view-space normal on the camera's side, and 0..1 of light
 * - `bool twIsLinear` (`output` only): whether the output is linear light, as in a render target, or sRGB
 *
 * `output` may add linear light to `vec3 twGlow`, which is all that is drawn in the glow pass.
 */
export interface Coat {
  /** Lower coats are drawn first, whatever the nesting. */
  readonly order: number
  /** Replacing this object recompiles the shader. */
  readonly shader: CoatShader
  readonly uniforms: Record<string, IUniform>
  /** Settings that the material must have under this coat. They are read when `shader` is replaced, and never reach the user's material. */
  readonly materialOverrides?: Partial<Material>
  /** Writes the matrix from the camera's view space to the coat's frame. Done in float64, so it stays exact. */
  viewToFrame(camera: Camera, target: Matrix4): void
  /** Whether it adds to `twGlow` anywhere on the object just now. If not, bloom need not draw the object again. */
  glows?(object: Object3D): boolean
  /** Its colours stand for values, so a bloom's `threshold` must not make them glow. */
  readonly hidesGlow?: boolean
  /** It moves no vertex and discards no pixel, so a pass that draws only shapes can do without it. */
  readonly keepsShape?: boolean
  /** @internal Its code reads nothing that only some materials have, such as `vUv`, so it can be laid on a plain one. */
  readonly fitsAnyMaterial?: boolean
  /** The most that a viewer's ambient occlusion and edges may darken what it paints, 0..1. */
  readonly shading?: number
}

export interface CoatShader {
  /** Attributes, uniforms, varyings and functions of the vertex shader. */
  readonly vertexDeclarations?: string
  /** Statements that may change `$point`, which moves the vertex. They run after skinning, morphing and instancing. */
  readonly vertex?: string
  /**
   * @internal Statements before any `vertex`, which put a model's part in its place. They add to `vec3 twApart` how far that
   * is from its assembled place, in view space.
   */
  readonly placing?: string
  /** In fragment code, `$point` is where the pixel would be if its model were not exploded, so the paint goes with each part. */
  readonly isAssembled?: boolean
  /** Uniforms, varyings and functions of the fragment shader. */
  readonly declarations?: string
  /** Statements that may change `diffuseColor`, before lighting. */
  readonly surface?: string
  /**
   * @internal Statements before `output`, which have its `twNormal`. They set `bool twIsCovered` where `output` is going to
   * replace the colour wholly, so that the material need not be lit there.
   */
  readonly cover?: string
  /** Statements that may change `gl_FragColor`, after tone mapping and in the output's colour space. */
  readonly output?: string
  /**
   * @internal For a light that moves: statements that set `gl_FragColor` to what `output` lays over a pixel, or to its glow.
   * They have `$point`, `twGlowPass` and `float twPixel`, a pixel's width in the coat's frame.
   */
  readonly overlay?: string
}

/** True while only what glows is being drawn. One uniform, shared by every kit shader. */
export const glowPass: IUniform<boolean> = { value: false }
