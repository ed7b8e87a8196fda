import {
  Box3,
  DoubleSide,
  type Intersection,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Ray,
  Vector3,
} from 'three'
import type { ColorScale, Levels } from '../../scale/color-scale.ts'
import { ColorTable } from '../../scale/color-table.ts'
import type { HeatField } from '../heat-field.ts'
import { HeatCoat } from '../heat-coat.ts'
import { Painter } from '../../base/material/painter.ts'
import { checkChoice, checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { HeatView, type HeatViewOptions } from './heat-view.ts'

const AXES = ['x', 'y', 'z'] as const

export interface HeatSliceOptions extends HeatViewOptions {
  /** The plane's normal. @default "y" */
  axis?: (typeof AXES)[number]
  /** Where it cuts that axis, in scene units. @default the middle of the bounds */
  offset?: number
  /** Contour lines: a count, or their values; 0 for none. @default the field's, or else round values */
  isolines?: Levels
  /** 0..1. @default 1 */
  opacity?: number
}

const SLICE_DEFAULTS = { axis: 'y', opacity: 1 } as const
const ROUND_ISOLINES = 9

// A hairline around the plane shows where it is, even where no reading reaches.
const SLICE_GLSL = /* glsl */ `
vec4 heat = $heatColor($heatAt($point, vec3(0.0)));
vec2 inset = min(vUv, 1.0 - vUv) / fwidth(vUv);
float rim = clamp(1.6 - min(inset.x, inset.y), 0.0, 1.0) * 0.7;
float alpha = rim + heat.a * (1.0 - rim);
if (alpha < 0.01) discard;
gl_FragColor = vec4($toOutput(mix(heat.rgb, vec3(0.6, 0.68, 0.8), rim / alpha)), alpha * opacity);
`

/** A plane through a field, in exactly the legend's colours. */
export class HeatSlice extends HeatView<HeatSliceOptions> {
  /** Where the plane is now. */
  offset = 0
  private readonly material = new MeshBasicMaterial({
    side: DoubleSide,
    transparent: true,
    forceSinglePass: true,
  })
  private readonly plane = new Mesh(new PlaneGeometry(), this.material)
  private readonly colors = new ColorTable()
  private readonly bounds = new Box3()
  private painter: Painter | undefined
  private settings = withDefaults(SLICE_DEFAULTS, {} as Omit<HeatSliceOptions, 'field'>)
  private draggedTo: number | undefined
  private colored: [ColorScale, Levels | undefined] | undefined

  constructor() {
    super()
    this.material.defines = { USE_UV: '' }
    this.add(this.plane)
    this.plane.raycast = (raycaster, hits) => {
      const found: Intersection[] = []
      Mesh.prototype.raycast.call(this.plane, raycaster, found)
      // Where it is clear, it can still be dragged, but whatever shows through it comes first.
      for (const hit of found)
        hits.push(this.showsAt(hit.point) ? hit : { ...hit, distance: Number.MAX_VALUE })
    }
  }

  override setOptions(options: HeatSliceOptions): void {
    const { field, axis, offset, isolines, opacity } = withDefaults(SLICE_DEFAULTS, options)
    checkChoice('axis', axis, AXES)
    checkNumber('offset', offset)
    checkNumber('opacity', opacity, { min: 0, max: 1 })
    const settings = { axis, offset, isolines, opacity }
    if (axis !== this.settings.axis || offset !== this.settings.offset) this.draggedTo = undefined
    if (!sameContent(settings, this.settings)) this.requestFrame()
    this.settings = settings
    if (field !== this.field) {
      this.painter?.clear()
      this.painter = new Painter(new HeatCoat(field, SLICE_GLSL, this.colors.uniforms))
    }
    super.setOptions(options)
  }

  /** Moves the plane, within the bounds, until `offset` or `axis` changes. */
  moveTo(offset: number): void {
    const { axis } = this.settings
    this.draggedTo = MathUtils.clamp(offset, this.bounds.min[axis], this.bounds.max[axis])
    if (this.field) this.follow(this.field)
    this.requestFrame()
  }

  /** For dragging: how far along its axis a grabbed world point must move to come nearest to a ray. */
  shiftToward(grabbed: Vector3, ray: Ray): number {
    const local = ray.clone().applyMatrix4(this.matrixWorld.clone().invert())
    const gap = local.origin.sub(this.worldToLocal(grabbed.clone()))
    const { axis } = this.settings
    const slant = local.direction[axis]
    // Seen along its axis, the least move of the pointer would send it far.
    return (gap[axis] - slant * gap.dot(local.direction)) / Math.max(0.05, 1 - slant * slant)
  }

  override dispose(): void {
    super.dispose()
    this.painter?.clear()
    this.colors.dispose()
    this.plane.geometry.dispose()
    this.material.dispose()
  }

  private showsAt(worldPoint: Vector3): boolean {
    const { field } = this
    return Boolean(
      field?.sample(worldPoint.clone().applyMatrix4(field.matrixWorld.clone().invert())).coverage,
    )
  }

  protected follow(field: HeatField): void {
    const { plane, bounds } = this
    const { axis, offset, isolines, opacity } = this.settings
    const { colorScale } = field
    this.colors.setAnnex(field.index.annex)
    if (!sameContent([colorScale, isolines], this.colored)) {
      this.colors.write(
        colorScale.withIsolines(isolines ?? field.settings.isolines ?? colorScale.ticks(ROUND_ISOLINES)),
      )
      this.colored = [colorScale, isolines]
    }
    const size = bounds.copy(this.boundsOf(field)).getSize(new Vector3())
    bounds.getCenter(plane.position)
    this.offset = plane.position[axis] = this.draggedTo ?? offset ?? plane.position[axis]
    plane.rotation.set(axis === 'y' ? -Math.PI / 2 : 0, axis === 'x' ? Math.PI / 2 : 0, 0)
    plane.scale.set(axis === 'x' ? size.z : size.x, axis === 'y' ? size.z : size.y, 1)
    plane.visible = plane.scale.x * plane.scale.y > 0
    this.material.opacity = opacity
    this.material.depthWrite = opacity === 1
    this.painter?.paint(plane)
  }
}
