import { type Camera, type IUniform, Matrix3, Matrix4 } from 'three'
import type { CoatShader, Coat } from '../base/material/coat.ts'
import { LEGEND_LIGHT_GLSL } from '../base/material/shading.glsl.ts'
import type { HeatField } from './heat-field.ts'

/** From the legend's colour to the output's. */
export const SHADING_GLSL = /* glsl */ `
uniform float $opacity;
uniform float $shading;
${LEGEND_LIGHT_GLSL}`

/** GLSL that every view of a field shares, after the field's own. */
export const HEAT_LOOK_GLSL = /* glsl */ `
${SHADING_GLSL}
uniform mat3 $normalToFrame;

// The colour of a sample, in sRGB and not premultiplied. Its alpha includes coverage and opacity.
vec4 $heatColor(vec2 heat) {
  float slope = length(vec2(dFdx(heat.x), dFdy(heat.x)));
  float fading = fwidth(heat.y);
  // At the rim of the coverage the value jumps, and that is no slope.
  float pixel = heat.y > fading ? slope : 0.0;
  vec4 color = $colorAt(heat.x, pixel);
  return vec4($hatched(color.rgb / max(color.a, 1e-6), $doubt > 1.0), color.a * heat.y * $opacity);
}
`

// A blend of two opaque stops may round to just under 1.
const COVER_GLSL = /* glsl */ `
$heat = $heatColor($heatAt($point, normalize($normalToFrame * twNormal)));
twIsCovered = $heat.a > 0.999999;
`

const PAINT_GLSL = /* glsl */ `
gl_FragColor.rgb = mix(gl_FragColor.rgb, $toOutput($heat.rgb * $brightness(twNormal, twShadow)), $heat.a);
twGlow *= 1.0 - $heat.a;
`

const worldToFrame = /* @__PURE__ */ new Matrix4()

/** Paints a field on any material, per pixel and after tone mapping, so that its colours are the legend's. */
export class HeatCoat<Row> implements Coat {
  readonly order = 0
  readonly hidesGlow = true
  private compiled: { glsl: string; shader: CoatShader } | undefined
  private readonly look = {
    $opacity: { value: 1 },
    $shading: { value: 1 },
    $normalToFrame: { value: new Matrix3() },
  }

  /**
   * @param output What to do with the field at a pixel. By default, paint it over the material.
   * @param overrides Uniforms to use in place of the field's.
   */
  constructor(
    private readonly field: HeatField<Row>,
    private readonly output = PAINT_GLSL,
    private readonly overrides: Record<string, IUniform> = {},
  ) {}

  get keepsShape(): boolean {
    return this.output === PAINT_GLSL
  }

  get shading(): number | undefined {
    return this.output === PAINT_GLSL ? this.field.settings.shading : undefined
  }

  get shader(): CoatShader {
    const { field, output } = this
    const { glsl } = field.index
    if (this.compiled?.glsl !== glsl) {
      const declarations = `${glsl}${HEAT_LOOK_GLSL}vec4 $heat;`
      const cover = output === PAINT_GLSL ? COVER_GLSL : undefined
      this.compiled = { glsl, shader: { declarations, cover, output, isAssembled: true } }
    }
    return this.compiled.shader
  }

  get uniforms(): Record<string, IUniform> {
    return { ...this.field.uniforms, ...this.look, ...this.overrides }
  }

  viewToFrame(camera: Camera, target: Matrix4): void {
    const { settings, matrixWorld, index } = this.field
    this.look.$opacity.value = settings.opacity
    this.look.$shading.value = settings.shading
    target.multiplyMatrices(worldToFrame.copy(matrixWorld).invert(), camera.matrixWorld)
    this.look.$normalToFrame.value.getNormalMatrix(target)
    target.premultiply(index.space.matrix)
  }
}
