import { Box3, BufferAttribute, BufferGeometry, Sphere, Vector3, Vector4 } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { linearColor } from '../../scale/linear-color.ts'
import type { GeoOption } from '../../data/geo/geo-frame.ts'
import { EffectMesh } from '../../base/material/effect-mesh.ts'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { checkLimit, checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { declareRole } from '../../base/roles.ts'
import { type Path, requirePath, sampleCurve } from '../../layers/path/read-path.ts'
import { roundedPath } from '../../layers/path/rounded-path.ts'
import { FENCE_FRAGMENT, FENCE_VERTEX } from '../../layers/shapes/shapes.glsl.ts'

export interface FenceOptions extends GeoOption {
  /** Along its foot: points, lists of points, a GeoJSON line, polygon or multipolygon geometry, or a three `Curve`. Left out, nothing is shown yet. */
  path?: Path | { type: 'Polygon' | 'MultiPolygon'; coordinates: readonly unknown[] }
  /** Joins the last point to the first, as a polygon's rings always are. @default false */
  closed?: boolean
  /** Rounds the corners, as a length. @default 0 */
  cornerRadius?: number
  /** A length. @default a tenth of the diagonal of the path's bounds */
  height?: number
  /** A CSS colour, with alpha if you like. @default '#19b5ff' */
  color?: string
  /** How many lines climb it; 0 for none, and then it asks for no frames. @default 3 */
  stripes?: number
  /** Seconds that a line takes from foot to top. @default 4 */
  duration?: number
  /** Strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
}

const FENCE_DEFAULTS = { closed: false, cornerRadius: 0, color: '#19b5ff', stripes: 3, duration: 4, glow: 1 }
const HEIGHT_SHARE = 0.1
const MAX_POINTS = 2_000_000

/** Undefined unless `path` is a polygon or a multipolygon. */
function ringsOf(path: unknown): unknown[] | undefined {
  const { type, coordinates } = (path ?? {}) as Record<string, unknown>
  if (!Array.isArray(coordinates)) return
  if (type === 'MultiPolygon') return coordinates.flat()
  if (type === 'Polygon') return coordinates
}

/** Rounding coordinates leaves rings whose points are all the same. */
const hasLength = (part: number[]): boolean => part.some((value, at) => value !== part[at % 3])

/** A wall of light along a path, which fades towards its top and hides nothing. */
export class Fence extends KitObject<FenceOptions> {
  readonly isEndless = true
  private readonly uniforms = {
    color: { value: new Vector4() },
    height: { value: 0 },
    phase: { value: 0 },
    stripes: { value: 0 },
  }
  private readonly wall = new EffectMesh(new BufferGeometry(), FENCE_VERTEX, FENCE_FRAGMENT, this.uniforms)
  private readonly foot = new Box3()
  private duration = FENCE_DEFAULTS.duration
  private built: unknown

  constructor() {
    super()
    declareRole(this, { moves: true })
    this.add(this.wall)
    this.wall.visible = false
  }

  setOptions(options: FenceOptions): void {
    const { path, geo, closed, cornerRadius, height, color, stripes, duration, glow } = withDefaults(
      FENCE_DEFAULTS,
      options,
    )
    checkNumber('cornerRadius', cornerRadius, { min: 0 })
    checkNumber('height', height, { min: 0 })
    checkNumber('stripes', stripes, { min: 0 })
    checkNumber('duration', duration, { above: 0 })
    checkNumber('glow', glow, { min: 0 })
    const { uniforms, wall, foot } = this
    linearColor('color', color, uniforms.color.value)
    const rings = ringsOf(path)
    const { parts, isCurve } = requirePath((rings ? { coordinates: rings } : (path ?? [])) as Path, geo)
    checkLimit(
      'points in `path`',
      parts.reduce((sum, part) => sum + part.length / 3, 0),
      MAX_POINTS,
    )
    const shape = [parts.filter(hasLength), isCurve ? 0 : cornerRadius, closed || Boolean(rings)] as const
    if (!sameContent(shape, this.built)) this.build(...shape)
    this.built = shape

    uniforms.height.value = height ?? foot.getSize(new Vector3()).length() * HEIGHT_SHARE
    uniforms.stripes.value = stripes
    this.duration = duration
    wall.setGlow(glow)
    // The shader raises the wall, so its bounds are set here.
    const box = (wall.geometry.boundingBox = foot.clone())
    box.max.y += uniforms.height.value
    wall.geometry.boundingSphere = box.getBoundingSphere(new Sphere())
    this.requestFrame()
  }

  update(time: number): void {
    const { stripes, phase } = this.uniforms
    if (stripes.value === 0 || !isShown(this.wall)) return
    phase.value = phaseAt(time, this.duration / stripes.value)
    this.requestFrame()
  }

  dispose(): void {
    this.wall.dispose()
  }

  private build(parts: number[][], cornerRadius: number, closed: boolean): void {
    const { wall } = this
    // Vertices are kept near zero, where float32 is finest.
    const origin = wall.position.fromArray(parts[0] ?? [0, 0, 0])
    const [positions, indices]: number[][] = [[], []]
    for (const part of parts) {
      const corners = Array.from({ length: part.length / 3 }, (_, i) => part.slice(i * 3, i * 3 + 3))
      const isLoop = closed || sameContent(corners[0], corners.at(-1))
      const points = sampleCurve(roundedPath(corners, cornerRadius, { closed: isLoop }))
      for (let at = 0; at < points.length; at += 3) {
        const next = positions.length / 3
        if (at > 0) indices.push(next - 2, next, next + 1, next - 2, next + 1, next - 1)
        const point = [points[at] - origin.x, points[at + 1] - origin.y, points[at + 2] - origin.z]
        positions.push(...point, ...point)
      }
    }
    wall.geometry.dispose()
    wall.geometry = new BufferGeometry()
      .setIndex(indices)
      .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
      .setAttribute(
        'rise',
        new BufferAttribute(
          new Float32Array(positions.length / 3).map((_, i) => i % 2),
          1,
        ),
      )
    wall.visible = indices.length > 0
    this.foot.setFromArray(positions)
  }
}
