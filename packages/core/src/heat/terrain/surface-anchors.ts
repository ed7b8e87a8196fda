import { Matrix4, Vector3 } from 'three'
import { sameNumbers } from '../../base/options.ts'
import { Signal } from '../../base/signal.ts'
import type { HeatField } from '../heat-field.ts'
import type { TerrainRelief } from './relief.ts'

/** Stands a terrain's sensors on its surface, or on the ground where it is clear. In the frame of the points. */
export class SurfaceAnchors<Row> {
  /** Fires when the surface may have changed in a way that the field does not tell of. */
  readonly moved = new Signal()
  private readonly fromPoints = new Matrix4()
  /** They take turns, so that a change shows as another array with none made for each frame. */
  private readonly buffers = [new Float64Array(), new Float64Array()]
  private shownVersion = -1

  constructor(
    private readonly field: HeatField<Row>,
    private readonly relief: TerrainRelief<Row>,
  ) {}

  /** Call when the terrain has a new height, outline or frame. */
  follow(): void {
    this.fromPoints.copy(this.relief.toPoints).invert()
    this.moved.emit()
  }

  /** Moves a point up or down to the surface. One that is NaN stays so. */
  lift(point: Vector3): Vector3 {
    if (Number.isNaN(point.x)) return point
    const { x, z } = point.applyMatrix4(this.fromPoints)
    return point.setY(this.relief.heightAt(x, z) ?? 0).applyMatrix4(this.relief.toPoints)
  }

  /** Where the field's rows are on display. The same array until that changes. */
  shown(positions: Float64Array): Float64Array {
    const { buffers, field } = this
    const version = field.displayed.version() + field.reread.version() + this.moved.version()
    if (version === this.shownVersion) return buffers[0]
    this.shownVersion = version
    if (buffers[1].length !== positions.length) buffers[1] = new Float64Array(positions.length)
    const place = new Vector3()
    for (let at = 0; at < positions.length; at += 3)
      this.lift(place.fromArray(positions, at)).toArray(buffers[1], at)
    if (!sameNumbers(buffers[0], buffers[1])) buffers.reverse()
    return buffers[0]
  }
}
