import { IssueList, IssueReporter } from '../data/issues.ts'
import { type Samples, readReading, readSamples } from '../data/samples.ts'
import { optionError, sameContent, sameNumbers } from '../object/options.ts'
import type { HeatSettings } from './options.ts'

/** A field's rows as columns, with what changed since they were last read. */
export class Sensors<Row> {
  samples: Samples<Row> = readSamples<Row>({}, new IssueList())
  private readonly reporter = new IssueReporter()
  private inputs: unknown[] = []
  private validRange: readonly number[] | undefined
  private indexById: Map<string, number> | undefined

  /** Reads `data` again, unless it and all its accessors are the same objects as last time. */
  read(settings: HeatSettings<Row>): { moved: boolean; revalued: boolean } {
    const { data, getPosition, getValue, getId, geo, validRange } = settings
    const absentValue = settings.readings ? NaN : settings.interpolation === 'density' ? 1 : undefined
    const inputs = [data, getPosition, getValue, getId, geo, absentValue]
    if (
      inputs.every((input, i) => Object.is(input, this.inputs[i])) &&
      sameContent(validRange, this.validRange)
    ) {
      return { moved: false, revalued: false }
    }
    const issues = new IssueList()
    const before = this.samples
    this.samples = readSamples(settings, issues, absentValue, before.positions)
    this.inputs = inputs
    this.validRange = validRange
    this.indexById = undefined
    this.reporter.report(issues.toArray(), settings.onDataIssue)
    const moved = this.samples.positions !== before.positions
    return { moved, revalued: moved || !sameNumbers(this.samples.values, before.values) }
  }

  /** Readings given in row order, under the same rules as those in `data`. */
  readValues(given: ArrayLike<unknown>, { validRange, onDataIssue }: HeatSettings<Row>): Float64Array {
    const { count, positions } = this.samples
    if (given?.length !== count)
      throw optionError('values.length', `${count}, one for each row`, given?.length)
    const issues = new IssueList()
    const values = new Float64Array(count)
    for (let row = 0; row < count; row++) {
      values[row] = Number.isNaN(positions[row * 3]) ? NaN : readReading(given[row], row, validRange, issues)
    }
    this.reporter.report(issues.toArray(), onDataIssue)
    return values
  }

  /** The row that has this id, or −1. */
  indexOf(id: string | number): number {
    if (!this.indexById) {
      this.indexById = new Map()
      for (let row = this.samples.count - 1; row >= 0; row--) this.indexById.set(this.samples.idAt(row), row)
    }
    return this.indexById.get(String(id)) ?? -1
  }
}
