import { Box3 } from 'three'
import { type Point, requirePoint } from '../data/point.ts'
import { HeatObject } from './heat-object.ts'
import type { HeatOptions } from './options.ts'
import { PartTable } from '../model/part-table.ts'
import { optionError } from '../base/options.ts'

export interface HeatFieldGroupOptions<Row = unknown> extends HeatOptions<Row> {
  /**
   * The box that slices and volumes fill: `{ min, max }`, or `[minX, minY, minZ, maxX, maxY, maxZ]`. By default, that of its
   * other children, or else the sensors' with some room.
   */
  bounds?: { min: Point; max: Point } | readonly number[]
}

/** A field that draws nothing itself, for the views inside it. Its other children can be its walls and zones. */
export class HeatFieldGroup<Row = unknown> extends HeatObject<Row, HeatFieldGroupOptions<Row>> {
  private parts = new PartTable([])
  private bounds: Box3 | undefined

  override setOptions(options: HeatFieldGroupOptions<Row>): void {
    const { bounds, geo } = options
    const isBox = typeof bounds === 'object' && bounds !== null && 'min' in bounds
    if (bounds && !isBox && !(Array.isArray(bounds) && bounds.length === 6))
      throw optionError('bounds', '{ min, max } or six numbers', bounds)
    const corners = bounds && (isBox ? [bounds.min, bounds.max] : [bounds.slice(0, 3), bounds.slice(3)])
    this.bounds = corners
      ? new Box3().setFromPoints(corners.map((corner) => requirePoint('bounds', corner, geo)))
      : undefined
    super.setOptions(options)
    this.describeContent()
  }

  override update(time: number, still = false): void {
    if (!this.parts.describes(this.children)) this.describeContent()
    super.update(time, still)
  }

  private describeContent(): void {
    if (!this.parts.describes(this.children)) this.parts = new PartTable(this.children)
    if (this.bounds) this.field.setContent(this.bounds, this.parts)
    else this.setContentBounds(this.parts.bounds(), this.parts)
  }
}
