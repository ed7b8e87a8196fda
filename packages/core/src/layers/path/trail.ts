// By file, because Node would take meshline's CommonJS build, which loads three through `require`.
import { MeshLineGeometry } from 'meshline/dist/index.js'
import { BufferAttribute, Vector4 } from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import { checkChoice, checkNumber, withDefaults } from '../../base/options.ts'
import { LIGHT_COLOR, LightMesh, WIDTH_UNITS, type WidthUnit } from './light-mesh.ts'
import type { Route } from './route.ts'
import { TRAIL_VERTEX } from './trail.glsl.ts'

export interface TrailOptions {
  /** The share of the route that it covers, 0..1. @default 0.2 */
  length?: number
  /** In `widthUnit`. @default 4 pixels, or 1/100 of the route's size */
  width?: number
  /** CSS pixels, or a length. @default 'pixels' */
  widthUnit?: WidthUnit
  /** A CSS colour, with alpha if you like. @default '#0a84ff' */
  color?: string
  /** Strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
}

const TRAIL_DEFAULTS = { length: 0.2, widthUnit: 'pixels' as WidthUnit, color: LIGHT_COLOR, glow: 1 }
const DEFAULT_PIXELS = 4
const DEFAULT_SHARE_OF_SIZE = 0.01

/** The whole route as one meshline, lit only behind the follower: it is exact at any frame rate. */
export class Trail extends LightMesh<MeshLineGeometry> {
  private route: Route | undefined

  constructor() {
    super(new MeshLineGeometry(), TRAIL_VERTEX, {
      trailWidth: { value: 0 },
      trailColor: { value: new Vector4() },
      runs: { value: 0 },
      runLimit: { value: 0 },
    })
  }

  set(route: Route, options: TrailOptions): void {
    const { length, width, widthUnit, color, glow } = withDefaults(TRAIL_DEFAULTS, options)
    checkNumber('trail.length', length, { min: 0, max: 1 })
    checkNumber('trail.width', width, { min: 0 })
    checkNumber('trail.glow', glow, { min: 0 })
    checkChoice('trail.widthUnit', widthUnit, WIDTH_UNITS)
    const { uniforms } = this.material
    const size = route.bounds.min.distanceTo(route.bounds.max)
    linearColor('trail.color', color, uniforms.trailColor.value)
    uniforms.trailWidth.value =
      width ?? (widthUnit === 'pixels' ? DEFAULT_PIXELS : size * DEFAULT_SHARE_OF_SIZE)
    uniforms.sheen.value = options.color == null ? 1 : 0
    this.setLight(length, widthUnit, glow)
    if (route !== this.route) this.lay(route)
  }

  setRuns(runs: number, repeat: number): void {
    // Whole runs that are long over are dropped, to keep the numbers small enough for float32.
    const over = Math.max(0, Math.floor(runs) - 2)
    this.material.uniforms.runs.value = runs - over
    this.material.uniforms.runLimit.value = Math.min(repeat - over, 4)
  }

  private lay(route: Route): void {
    const { stations, bounds, length } = (this.route = route)
    const center = bounds.getCenter(this.position)
    this.geometry.dispose()
    const geometry = (this.geometry = new MeshLineGeometry())
    geometry.setPoints(stations.map(({ point }) => point.clone().sub(center)))
    const { counters, width } = geometry.attributes
    const heading = new BufferAttribute(new Float32Array(stations.length * 6), 3)
    for (let i = 0; i < heading.count; i++) {
      const { tangent, distance, girth } = stations[i >> 1]
      heading.setXYZ(i, tangent.x, tangent.y, tangent.z)
      // meshline counts points, where even speed needs distance.
      counters.setX(i, distance / length)
      width.setX(i, girth)
    }
    geometry.setAttribute('heading', heading)
  }
}
