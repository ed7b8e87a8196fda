import { MathUtils, type Vector3, Vector4 } from 'three'
import type { Layout } from './kernel.ts'

/** Boxes turned about the vertical. Their intersection is close to the sensors' convex outline. */
const TURNS = [0, 1, 2, 3].map((step) => [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)])
const LEAST_REACH = 0.12
const LONE_REACH = 0.25

/** Coverage without a radius: full among the live sensors, and fading beyond the outermost. */
export class Hull {
  readonly uniforms = {
    /** For each turn: the centre and half size along both of its axes. */
    $hullBoxes: TURNS.map(() => new Vector4()),
    /** The centre and half size along y, and the reach. */
    $hullHeight: new Vector4(),
  }

  constructor(
    private readonly layout: Layout,
    private readonly sites: number,
  ) {
    this.setContentSize(layout.contentSize)
  }

  /** The reach does not depend on which sensors are live, so a survivor speaks for no more than it did. */
  setContentSize(contentSize: number): void {
    const { min, max } = this.layout.space.fieldBounds()
    // Few sensors stand far apart, so each speaks for more.
    const spacing = 1 / Math.sqrt(Math.max(1, this.sites))
    this.uniforms.$hullHeight.z =
      Math.max(min.distanceTo(max) * Math.max(LEAST_REACH, spacing), contentSize * LONE_REACH * spacing) || 1
  }

  /** How far beyond the outermost sensors the coverage ends, in field units. */
  get reach(): number {
    return this.uniforms.$hullHeight.z
  }

  /** Fits the live sites before `end`, which are those of region 0. The others are zones, which their sensors fill. */
  fit(texels: Float32Array, values: Float64Array, end: number): void {
    const span = (alongX: number, alongY: number, alongZ: number): [center: number, half: number] => {
      let min = Infinity
      let max = -Infinity
      for (let site = 0; site < end; site++) {
        if (Number.isNaN(values[site])) continue
        const at = texels[site * 4] * alongX + texels[site * 4 + 1] * alongY + texels[site * 4 + 2] * alongZ
        if (at < min) min = at
        if (at > max) max = at
      }
      return min <= max ? [(min + max) / 2, (max - min) / 2] : [0, 0]
    }
    const boxes = this.uniforms.$hullBoxes
    TURNS.forEach(([cos, sin], turn) => {
      const [along, across] = [span(cos, 0, sin), span(-sin, 0, cos)]
      boxes[turn].set(along[0], across[0], along[1], across[1])
    })
    this.uniforms.$hullHeight.set(...span(0, 1, 0), this.reach, 0)
  }

  /** The twin of `$hullCoverage`. */
  coverage({ x, y, z }: Vector3, region: number): number {
    if (region > 0) return 1
    const { $hullBoxes: boxes, $hullHeight: height } = this.uniforms
    let level = 0
    for (let turn = 0; turn < TURNS.length; turn++) {
      const cos = TURNS[turn][0]
      const sin = TURNS[turn][1]
      const along = Math.max(0, Math.abs(x * cos + z * sin - boxes[turn].x) - boxes[turn].z)
      const across = Math.max(0, Math.abs(z * cos - x * sin - boxes[turn].y) - boxes[turn].w)
      level = Math.max(level, along * along + across * across)
    }
    const above = Math.max(0, Math.abs(y - height.x) - height.y)
    return 1 - MathUtils.smoothstep(Math.sqrt(level + above * above) / height.z, 0.5, 1)
  }
}

const outsideBox = ([cos, sin]: number[], turn: number): string => {
  const [c, s] = [cos.toFixed(8), sin.toFixed(8)]
  return `gap = max(abs(point.xz * mat2(${c}, ${s}, -${s}, ${c}) - $hullBoxes[${turn}].xy) - $hullBoxes[${turn}].zw, 0.0);
  level = max(level, dot(gap, gap));`
}

export const HULL_GLSL = /* glsl */ `
uniform vec4 $hullBoxes[${TURNS.length}];
uniform vec4 $hullHeight;

float $hullCoverage(vec3 point, int region) {
  vec2 gap;
  float level = 0.0;
  ${TURNS.map(outsideBox).join('\n')}
  float above = max(abs(point.y - $hullHeight.x) - $hullHeight.y, 0.0);
  return region > 0 ? 1.0 : 1.0 - smoothstep(0.5, 1.0, sqrt(level + above * above) / $hullHeight.z);
}
`
