import { type Intersection, MathUtils, Matrix4, type Raycaster, Vector2, Vector3 } from 'three'
import type { Rgba } from '../../scale/parse-color.ts'
import type { HeatField } from '../heat-field.ts'
import type { Ground } from './ground.ts'
import type { TerrainVariant } from './options.ts'
import { pickRelief } from './pick.ts'
import type { TerrainSkin } from './terrain-skin.ts'
import { CLEAR_ALPHA, SMALLEST_DISC } from './terrain.glsl.ts'

const OUTLINE_STEPS = 40
const OUTLINE_SENSORS = 500

const probe = /* @__PURE__ */ new Vector3()
const color: Rgba = [0, 0, 0, 0]

/** The shape that the shaders draw, worked out in TypeScript for picking and framing. In the terrain's own frame. */
export class TerrainRelief<Row> {
  /** To the frame of the points, which is another only in world space. */
  readonly toPoints = new Matrix4()
  /** Of the domain, at the place that `heightAt` last found. */
  private share = 0

  constructor(
    private readonly field: HeatField<Row>,
    private readonly ground: Ground,
    private readonly skin: TerrainSkin,
  ) {}

  /** The twin of the shader's `$heightOf`. Undefined where the terrain is clear. */
  heightAt(x: number, z: number): number | undefined {
    const { colorScale, settings } = this.field
    const { value, coverage } = this.field.sample(probe.set(x, 0, z).applyMatrix4(this.toPoints))
    const alpha = coverage > 0 ? coverage * settings.opacity * colorScale.colorAt(value, color)[3] : 0
    if (alpha < CLEAR_ALPHA || !this.ground.contains(x, z)) return undefined
    const { x: base, y: fullHeight, z: sinks } = this.skin.uniforms.$relief.value
    this.share = MathUtils.clamp(colorScale.shareOf(value), 0, 1)
    return (this.share - base) * fullHeight * (sinks ? coverage : 1)
  }

  /** Points of what shows, on a grid and at some of the sensors, whose hills the grid may miss. */
  outline(): Vector3[] {
    const { position: corner, bounds } = this.skin
    const { positions } = this.field
    const { count } = this.field.rows
    const fromPoints = this.toPoints.clone().invert()
    const places = Array.from({ length: (OUTLINE_STEPS + 1) ** 2 }, (_, i) =>
      new Vector3(i % (OUTLINE_STEPS + 1), 0, Math.floor(i / (OUTLINE_STEPS + 1)))
        .multiply(bounds.max)
        .divideScalar(OUTLINE_STEPS)
        .add(corner),
    )
    for (let row = 0; row < count; row += Math.ceil(count / OUTLINE_SENSORS)) {
      if (!Number.isNaN(positions[row * 3]))
        places.push(new Vector3().fromArray(positions, row * 3).applyMatrix4(fromPoints))
    }
    return places.flatMap((place) => {
      const height = this.heightAt(place.x, place.z)
      return height === undefined ? [] : [place.setY(height)]
    })
  }

  /** A column or a disc shows the value at its centre: moves a world point on one there. */
  toShownPlace(worldPoint: Vector3): Vector3 {
    const { skin } = this
    const local = skin.worldToLocal(worldPoint.clone())
    const place = new Vector2(local.x, local.z)
    return skin.nodes?.snap?.(place, Infinity)
      ? skin.localToWorld(local.set(place.x, local.y, place.y))
      : worldPoint
  }

  raycast(raycaster: Raycaster, variant: TerrainVariant, hits: Intersection[]): void {
    const { skin } = this
    const { nodes, position: corner } = skin
    if (!nodes) return
    const place = new Vector2()
    const spanAt = (x: number, z: number): [number, number] | undefined => {
      place.set(x, z)
      const height =
        nodes.snap?.(place, 1) === false ? undefined : this.heightAt(place.x + corner.x, place.y + corner.z)
      if (height === undefined) return undefined
      if (variant === 'columns') return [Math.min(0, height), Math.max(0, height)]
      const isBeside =
        variant === 'discs' &&
        !nodes.snap!(place.set(x, z), MathUtils.lerp(SMALLEST_DISC, 1, Math.sqrt(this.share)))
      return isBeside ? undefined : [height, height]
    }
    const ray = raycaster.ray.clone().applyMatrix4(skin.matrixWorld.clone().invert())
    const local = pickRelief(ray, skin.bounds, { spanAt, stepAt: (x, z) => nodes.cellAt(x, z) / 2 })
    if (!local) return
    const point = skin.localToWorld(local)
    const distance = point.distanceTo(raycaster.ray.origin)
    if (distance >= raycaster.near && distance <= raycaster.far)
      hits.push({ distance, point, object: skin.colorMesh })
  }
}
