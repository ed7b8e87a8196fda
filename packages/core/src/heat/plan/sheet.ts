import {
  type Box2,
  DoubleSide,
  type IUniform,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Texture,
  Vector4,
} from 'three'
import { Extent } from '../../base/bounds.ts'
import type { Coat } from '../../base/material/coat.ts'
import { Painter } from '../../base/material/painter.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { HeatCoat } from '../heat-coat.ts'
import type { HeatField } from '../heat-field.ts'

export interface SheetColors {
  /** The CSS colour of the lines. @default in React the colour of the text around it, and so the theme's; else the opposite of `background` */
  color?: string
  /** The CSS colour of the paper, which shows where no reading reaches. It may be `"transparent"`. @default the opposite of `color` */
  background?: string
}

/** In linear light, with alpha. */
export type Tones = Record<'line' | 'casing' | 'paper', Vector4>

const [DARK, LIGHT] = ['#1a2232', '#fafbfd']
/** The luminance that contrasts as much with black as with white. */
const MIDDLE_GREY = 0.18

const HEAT_GLSL = /* glsl */ `
vec4 heat = $heatColor($heatAt($point, vec3(0.0)));
gl_FragColor.a = mix(gl_FragColor.a, 1.0, heat.a);
gl_FragColor.rgb = mix(gl_FragColor.rgb, $toOutput(heat.rgb), heat.a / max(gl_FragColor.a, 1e-6));
`

const INK_DECLARATIONS = /* glsl */ `
uniform sampler2D $ink;
uniform vec4 $line;
uniform vec4 $casing;

float $toneOf(vec3 color, bool isLinear) {
  float tone = dot(color, vec3(0.2126, 0.7152, 0.0722));
  return isLinear ? sqrt(max(tone, 0.0)) : tone;
}

vec4 $over(vec4 below, vec3 color, float cover) {
  float alpha = mix(below.a, 1.0, cover);
  return vec4(mix(below.rgb, color, cover / max(alpha, 1e-6)), alpha);
}
`

// No one colour shows on all of a ramp. So where the heat comes near the lines' tone, they get a casing of the opposite one.
const INK_GLSL = /* glsl */ `
vec2 place = vec2(vUv.x, 1.0 - vUv.y);
vec2 right = dFdx(place);
vec2 up = dFdy(place);
float ink = texture($ink, place, -0.5).r;
float near = max(
  max(texture($ink, place + right).r, texture($ink, place - right).r),
  max(texture($ink, place + up).r, texture($ink, place - up).r)
);
vec3 line = linearToOutputTexel($line).rgb;
float contrast = abs($toneOf(line, twIsLinear) - $toneOf(gl_FragColor.rgb, twIsLinear));
float need = 1.0 - smoothstep(0.25, 0.6, contrast);
// A line that is thinner than a pixel is drawn stronger than its share of it, or a distant plan would fade away.
vec2 cover = min(vec2(max(ink, near), ink) * 1.5, 1.0) * $line.a;
gl_FragColor = $over(gl_FragColor, linearToOutputTexel($casing).rgb, cover.x * need * 0.8);
gl_FragColor = $over(gl_FragColor, line, cover.y);
`

function toneOf(name: string, css: string): Vector4 {
  const tone = new Vector4()
  linearColor(name, css, tone)
  return tone
}

function oppositeOf({ x, y, z }: Vector4): Vector4 {
  return toneOf('color', 0.2126 * x + 0.7152 * y + 0.0722 * z > MIDDLE_GREY ? DARK : LIGHT)
}

/** Fills in the colour that is left out, and throws on a bad one. */
export function readTones({ color, background }: SheetColors): Tones {
  const paper = background == null ? undefined : toneOf('background', background)
  const line = color == null && paper?.w ? oppositeOf(paper) : toneOf('color', color ?? DARK)
  const casing = oppositeOf(line)
  return { line, casing, paper: paper ?? casing }
}

/** Paper, with the heat over it and the lines over both, in one draw. */
export class Sheet<Row> extends Extent {
  private readonly material = new MeshBasicMaterial({
    side: DoubleSide,
    toneMapped: false,
    forceSinglePass: true,
  })
  private readonly plane = new Mesh(new PlaneGeometry().rotateX(-Math.PI / 2), this.material)
  private readonly uniforms = {
    $ink: { value: null } as IUniform<Texture | null>,
    $line: { value: new Vector4() },
    $casing: { value: new Vector4() },
  }
  private readonly painters: Painter[]

  constructor(field: HeatField<Row>) {
    super()
    const inkCoat: Coat = {
      order: 1,
      keepsShape: true,
      shader: { declarations: INK_DECLARATIONS, output: INK_GLSL },
      uniforms: this.uniforms,
      viewToFrame: () => {},
    }
    this.painters = [new Painter(new HeatCoat(field, HEAT_GLSL)), new Painter(inkCoat)]
    this.material.defines = { USE_UV: '' }
  }

  /** @param area In x (as x) and z (as y). Without it there is no sheet. */
  lay(area: Box2 | undefined, ink: Texture | undefined): void {
    const { plane } = this
    this.uniforms.$ink.value = ink ?? null
    if (area) {
      const { min, max } = area
      plane.position.set((min.x + max.x) / 2, 0, (min.y + max.y) / 2)
      plane.scale.set(max.x - min.x, 1, max.y - min.y)
      this.add(plane)
    } else this.remove(plane)
    this.fitChildren()
  }

  setTones({ line, casing, paper }: Tones): void {
    const { material, uniforms } = this
    uniforms.$line.value.copy(line)
    uniforms.$casing.value.copy(casing)
    material.color.setRGB(paper.x, paper.y, paper.z)
    material.opacity = paper.w
    const isClear = paper.w < 1
    if (material.transparent !== isClear) material.needsUpdate = true
    material.transparent = isClear
    material.depthWrite = !isClear
  }

  /** Call before each render. */
  paint(): void {
    for (const painter of this.painters) painter.paint(this.plane)
  }

  override dispose(): void {
    for (const painter of this.painters) painter.clear()
    this.plane.geometry.dispose()
    this.material.dispose()
  }
}
