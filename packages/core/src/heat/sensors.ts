import { IssueList, type ReportIssues } from '../data/issues.ts'
import { readNumber } from '../data/number.ts'
import { readReading } from '../data/reading.ts'
import { toId } from '../data/rows.ts'
import { type Samples, readSamples } from '../data/samples.ts'
import { optionError, sameContent, sameNumbers } from '../base/options.ts'
import type { HeatSettings } from './options.ts'

/** A field's rows as columns, with what changed since they were last read. */
export class Sensors<Row> {
  samples: Samples<Row> = readSamples<Row>({}, new IssueList())
  private inputs: unknown[] = []
  private validRange: readonly number[] | undefined
  /** Made when first needed, once for each reading of the rows. */
  private lookups: { byId?: Map<string, number>; byKey?: Map<string, number>; keys?: string[] } = {}

  constructor(private readonly report: ReportIssues) {}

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
    this.lookups = {}
    this.report('rows', issues.toArray())
    const moved = this.samples.positions !== before.positions
    return { moved, revalued: moved || !sameNumbers(this.samples.values, before.values) }
  }

  /** Readings given in row order, under the same rules as those in `data`, and as plain numbers before `validRange`. */
  readValues(given: ArrayLike<unknown>): { values: Float64Array; numbers: Float64Array } {
    const { count, positions } = this.samples
    if (given?.length !== count)
      throw optionError('values.length', `${count}, one for each row`, given?.length)
    const issues = new IssueList()
    const values = new Float64Array(count)
    for (let row = 0; row < count; row++) {
      values[row] = Number.isNaN(positions[row * 3])
        ? NaN
        : readReading(given[row], row, this.validRange, issues)
    }
    this.report('readings', issues.toArray())
    return { values, numbers: this.validRange ? Float64Array.from(given, readNumber) : values }
  }

  /** The ids by which a source supplies the rows. If only some rows have one, the others get none, and not their index. */
  sourceIds(): string[] {
    const { count, ownIdAt } = this.samples
    const own = Array.from({ length: count }, (_, row) => ownIdAt(row))
    const issues = new IssueList()
    const seen = new Set<string>()
    const hasIds = own.some(Boolean)
    own.forEach((id, row) => {
      if (hasIds && (!id || seen.has(id))) issues.add(id ? 'duplicate-id' : 'missing-id', row, id)
      seen.add(id)
    })
    this.report('ids', issues.toArray())
    return hasIds ? own : own.map((_, row) => String(row))
  }

  /** The row that has this id, or −1. */
  indexOf(id: string | number): number {
    if (!this.lookups.byId) {
      this.lookups.byId = new Map()
      for (let row = this.samples.count - 1; row >= 0; row--)
        this.lookups.byId.set(this.samples.idAt(row), row)
    }
    return this.lookups.byId.get(toId(id)) ?? -1
  }

  /** What tells each sensor from the others when rows come, go or are reordered: its id, or else where it stands. */
  keys(): string[] {
    return (this.lookups.keys ??= [...this.rowsByKey().keys()])
  }

  rowsByKey(): Map<string, number> {
    return this.snapshot()()
  }

  /** `rowsByKey` of the rows as they are now, to be worked out later if it is needed. */
  snapshot(): () => Map<string, number> {
    const { lookups, samples } = this
    return () => (lookups.byKey ??= keyRows(samples))
  }
}

function keyRows<Row>({ count, positions, ownIdAt }: Samples<Row>): Map<string, number> {
  const rows = new Map<string, number>()
  const repeats = new Map<string, number>()
  for (let row = 0; row < count; row++) {
    const key = ownIdAt(row) || ` ${positions[row * 3]} ${positions[row * 3 + 1]} ${positions[row * 3 + 2]}`
    if (rows.has(key)) repeats.set(key, (repeats.get(key) ?? 0) + 1)
    rows.set(rows.has(key) ? ` ${repeats.get(key)} ${key} ` : key, row)
  }
  return rows
}
