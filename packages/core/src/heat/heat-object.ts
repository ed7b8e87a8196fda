import { type Box3, type Intersection, Matrix4, type Vector3 } from 'three'
import type { Point } from '../data/point.ts'
import type { LngLat } from '../geo/geo-frame.ts'
import { KitObject } from '../object/kit-object.ts'
import { HeatField } from './heat-field.ts'
import type { HeatOptions } from './options.ts'

/** What a field has to say about a place that was picked. */
export interface HeatHit<Row> {
  /** In the frame of the data's points, so that `valueAt(point)` is `value`. */
  point: Vector3
  /** The same place in world coordinates. */
  worldPoint: Vector3
  /** The same place as `[lng, lat, altitude]`, inside `<Geo>`. */
  lngLat?: LngLat
  /** The value on display, or null where no reading reaches. */
  value: number | null
  /** The row of the nearest sensor. */
  nearest: Row | undefined
  /** Its index in `data`, or −1. */
  nearestIndex: number
  /** The nearest named node of a model. */
  part?: string
}

/** An object that owns a heat field, in its own frame. */
export abstract class HeatObject<Row, Options extends HeatOptions<Row>> extends KitObject<Options> {
  readonly field = new HeatField<Row>()

  constructor() {
    super()
    this.field.frame = this
    this.field.requestFrame = () => this.requestFrame()
  }

  setOptions(options: Options): void {
    this.field.setOptions(options)
  }

  update(time: number, still = false): void {
    this.field.update(time, still)
  }

  dispose(): void {
    this.field.dispose()
  }

  /** The value on display at a point, or null where no reading reaches. */
  valueAt(point: Point): number | null {
    return this.field.valueAt(point)
  }

  /** Replaces the readings, in row order, with no React render. */
  setValues(values: ArrayLike<unknown>): void {
    this.field.setValues(values)
  }

  /** The field's account of a raycast hit on this object or a descendant. */
  describeHit({ point: worldPoint }: Intersection): HeatHit<Row> {
    const { field } = this
    const point = worldPoint.clone().applyMatrix4(new Matrix4().copy(field.matrixWorld).invert())
    const { value, coverage } = field.sample(point)
    const nearestIndex = field.nearestRow(point)
    const nearest = nearestIndex < 0 ? undefined : field.samples.rowAt(nearestIndex)
    return {
      point,
      worldPoint,
      lngLat: field.settings.geo?.toLngLat(point),
      value: coverage > 0 ? value : null,
      nearest,
      nearestIndex,
    }
  }

  /** Tells the field how large the painted content is, given its bounds in this object's frame. */
  protected setContentBounds(bounds: Box3): void {
    this.updateWorldMatrix(true, false)
    this.field.setContentBounds(
      this.field.settings.space === 'world' ? bounds.clone().applyMatrix4(this.matrixWorld) : bounds,
    )
  }
}
