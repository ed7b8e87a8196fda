import { Vector3 } from 'three'
import type { IssueList } from '../data/issues.ts'
import { type PositionOptions, readPositions } from '../data/positions.ts'
import type { RowSet } from '../data/row-set.ts'
import { RowLayer, type RowLayerOptions } from './row-layer.ts'

export interface PointLayerOptions<Row = unknown> extends RowLayerOptions<Row>, PositionOptions<Row> {}

/** A layer whose rows each stand at one point. Rows without a usable one are skipped and reported. */
export abstract class PointLayer<
  Row = unknown,
  Options extends PointLayerOptions<Row> = PointLayerOptions<Row>,
> extends RowLayer<Row, Options> {
  /** x, y, z of each row in the layer's frame, and NaN for a row that is skipped. The same array until one moves. */
  protected positions: Float64Array = new Float64Array()

  /** Reads the positions. Call it first from an override. */
  protected build(rows: RowSet<Row>, options: Options, issues: IssueList): void {
    this.positions = readPositions(rows, options, issues, this.positions)
  }

  protected override isDrawn(index: number): boolean {
    return !Number.isNaN(this.positions[index * 3])
  }

  protected positionAt(index: number, target = new Vector3()): Vector3 {
    return target.fromArray(this.positions, index * 3)
  }
}
