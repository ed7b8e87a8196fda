import { type Box3, type InstancedMesh, type Intersection, Matrix3, Matrix4, type Ray, Vector3 } from 'three'
import type { Point } from '../data/point.ts'
import type { PartTable } from '../model/part-table.ts'
import { Layer, type LayerHit, type Tooltip } from '../contract/layer.ts'
import { isInEffect } from '../base/roles.ts'
import type { CrossValidation } from './cross-validation.ts'
import { HeatField } from './heat-field.ts'
import type { HeatOptions } from './options.ts'

/** What a field has to say about a place that was picked. Its `row` and `id` are those of the nearest sensor. */
export interface HeatHit<Row> extends LayerHit<Row | undefined, number> {
  /** In the frame of the data's points, so that `valueAt(point, normal)` is `value`. Inside `<Geo>`, `valueAt` takes `lngLat`. */
  point: Vector3
  /** Of the surface, on the side that was seen, in the same frame. Undefined on a slice or a marker. */
  normal: Vector3 | undefined
  /** The same place in world coordinates. */
  worldPoint: Vector3
  /** The value on display, or null where no reading reaches. */
  value: number | null
  /** Its standard error, as `uncertaintyAt` gives it. Null on a marker too. */
  uncertainty: number | null
  /** The row of the nearest sensor. */
  nearest: Row | undefined
  /** Its index in `data`, or −1. */
  nearestIndex: number
  /** Whether a marker was hit. The value is then its sensor's latest reading. */
  isOnMarker: boolean
  /** The nearest named node of a model. */
  part?: string
}

/** An object that owns a heat field, in its own frame. */
export abstract class HeatObject<Row, Options extends HeatOptions<Row>> extends Layer<
  Row,
  Options,
  HeatHit<Row>
> {
  /** Its dataset, which the views inside it show. */
  readonly field: HeatField<Row>
  /** In this object's frame. */
  private contentBounds: Box3 | undefined

  constructor() {
    const field = new HeatField<Row>()
    super(field)
    this.field = field
    field.frame = this
  }

  setOptions(options: Options): void {
    const { space } = this.field.settings
    this.field.setOptions(options)
    if (this.contentBounds && this.field.settings.space !== space) this.setContentBounds(this.contentBounds)
  }

  /** The value on display at a point, or null where no reading reaches. With zones or walls, a surface's `normal` says which side is meant. */
  valueAt(point: Point, normal?: Point): number | null {
    return this.field.valueAt(point, normal)
  }

  /** The standard error of `valueAt`, in the data's unit. Null where that is, with fewer than two readings, and without kriging. */
  uncertaintyAt(point: Point, normal?: Point): number | null {
    return this.field.uncertaintyAt(point, normal)
  }

  /** Each sensor's latest reading beside what the others predict for it. */
  crossValidate(): Promise<CrossValidation> {
    return this.field.crossValidate()
  }

  /** The field's account of a raycast hit on this object or a descendant. */
  describeHit(hit: Intersection & { ray?: Ray; sensor?: number }): HeatHit<Row> {
    const { field } = this
    const worldPoint = hit.point
    const fromWorld = field.matrixWorld.clone().invert()
    const point = worldPoint.clone().applyMatrix4(fromWorld)
    const normal = seenNormal(hit, fromWorld)
    const isOnMarker = hit.sensor !== undefined
    const nearestIndex = hit.sensor ?? field.nearestRow(point, normal)
    const nearest = nearestIndex < 0 ? undefined : field.rows.at(nearestIndex)
    field.metRow = nearestIndex
    return {
      point,
      normal,
      worldPoint,
      lngLat: field.settings.geo?.toLngLat(point),
      value: this.valueOfHit({ point, normal, isOnMarker }, nearestIndex),
      uncertainty: isOnMarker ? null : field.sampleUncertainty(point, normal),
      isOnMarker,
      nearest,
      nearestIndex,
      row: nearest,
      rowIndex: nearestIndex,
      id: nearestIndex < 0 ? '' : field.rows.idAt(nearestIndex),
    }
  }

  tooltipOf(hit: HeatHit<Row>): Tooltip | undefined {
    const { field, hoveredIndex } = this
    const value = this.valueOfHit(hit, hoveredIndex)
    const namesSensor = hoveredIndex >= 0 && field.settings.interpolation !== 'density'
    return {
      title: hit.part,
      value,
      uncertainty: (hit.isOnMarker ? null : field.sampleUncertainty(hit.point, hit.normal)) ?? undefined,
      unit: field.unit,
      span: field.colorScale.span,
      color: value === null ? undefined : field.colorScale.cssAt(value),
      sensor: namesSensor
        ? { id: field.labelOf(hoveredIndex), value: field.readingOf(hoveredIndex) as number | null }
        : undefined,
    }
  }

  protected worldPositionAt(index: number): Vector3 {
    return new Vector3().fromArray(this.field.positions, index * 3).applyMatrix4(this.field.matrixWorld)
  }

  /** Tells the field how large the painted content is, given its bounds in this object's frame. */
  protected setContentBounds(bounds: Box3, parts?: PartTable): void {
    this.contentBounds = bounds
    this.updateWorldMatrix(true, false)
    this.field.setContent(
      this.field.settings.space === 'world' ? bounds.clone().applyMatrix4(this.matrixWorld) : bounds,
      parts,
    )
  }

  private valueOfHit(
    { point, normal, isOnMarker }: Pick<HeatHit<Row>, 'point' | 'normal' | 'isOnMarker'>,
    row: number,
  ): number | null {
    const { field } = this
    // A density's rows are weights, and not readings of the field.
    if (isOnMarker && row >= 0 && field.settings.interpolation !== 'density')
      return field.readingOf(row) as number | null
    const { value, coverage } = field.sample(point, normal)
    return coverage > 0 ? value : null
  }
}

function seenNormal(
  { object, face, normal, instanceId, ray }: Intersection & { ray?: Ray },
  fromWorld: Matrix4,
): Vector3 | undefined {
  if (isInEffect(object)) return undefined
  const local = (normal ?? face?.normal)?.clone()
  const toWorld = new Matrix4()
  if (instanceId !== undefined) (object as InstancedMesh).getMatrixAt(instanceId, toWorld)
  toWorld.premultiply(object.matrixWorld)
  const world = local?.applyNormalMatrix(new Matrix3().getNormalMatrix(toWorld))
  if (world && ray && world.dot(ray.direction) > 0) world.negate()
  return world?.applyNormalMatrix(new Matrix3().getNormalMatrix(fromWorld))
}
