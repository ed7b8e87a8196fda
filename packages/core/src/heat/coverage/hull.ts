import { MathUtils, type Vector3, Vector4 } from 'three'

/** Boxes turned about the vertical. Their intersection is close to the sensors' convex outline. */
const TURNS = [0, 1, 2, 3].map((step) => [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)])
const AXES = TURNS.flatMap(([cos, sin]) => [
  { x: cos, z: sin },
  { x: -sin, z: cos },
])

/** The outline of the live sensors. Coverage is full inside it, and fades beyond it. */
export class Hull {
  readonly uniforms = {
    /** For each turn: the centre and half size along both of its axes. */
    $hullBoxes: TURNS.map(() => new Vector4()),
    /** The centre and half size along y, and the reach. */
    $hullHeight: new Vector4(0, 0, 1, 0),
  }

  /** Along each turn's two axes, and then along y: the least and the greatest place of a row. */
  private readonly least = new Float64Array(AXES.length + 1)
  private readonly most = new Float64Array(AXES.length + 1)
  /** The rows that stand there. */
  private readonly outermost = new Int32Array(this.least.length * 2)

  clear(): void {
    this.least.fill(Infinity)
    this.most.fill(-Infinity)
    this.outermost.fill(-1)
  }

  /** Whether the outline would shrink without a row. */
  restsOn(row: number): boolean {
    return this.outermost.includes(row)
  }

  /** Widens the outline to hold a row at a point in field coordinates. */
  add(row: number, { x, y, z }: Vector3): void {
    const { least, most, outermost } = this
    for (let axis = 0; axis < least.length; axis++) {
      const along = axis < AXES.length ? x * AXES[axis].x + z * AXES[axis].z : y
      if (along < least[axis]) [least[axis], outermost[axis * 2]] = [along, row]
      if (along > most[axis]) [most[axis], outermost[axis * 2 + 1]] = [along, row]
    }
  }

  /** @param reach How far beyond the rows the coverage ends, in field units. */
  finish(reach: number): void {
    const { least, most } = this
    const up = AXES.length
    const center = (axis: number): number => (least[axis] + most[axis]) / 2 || 0
    const half = (axis: number): number => Math.max(0, (most[axis] - least[axis]) / 2)
    this.uniforms.$hullBoxes.forEach((box, turn) =>
      box.set(center(turn * 2), center(turn * 2 + 1), half(turn * 2), half(turn * 2 + 1)),
    )
    this.uniforms.$hullHeight.set(center(up), half(up), reach, 0)
  }

  /** The twin of `$hullCoverage`. */
  coverage({ x, y, z }: Vector3): number {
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

float $hullCoverage(vec3 point) {
  vec2 gap;
  float level = 0.0;
  ${TURNS.map(outsideBox).join('\n')}
  float above = max(abs(point.y - $hullHeight.x) - $hullHeight.y, 0.0);
  return 1.0 - smoothstep(0.5, 1.0, sqrt(level + above * above) / $hullHeight.z);
}
`
