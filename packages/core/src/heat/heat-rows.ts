import { optionError, sameContent } from '../base/options.ts'
import { type RowPass, readValues } from '../contract/row-values.ts'
import type { IssueList } from '../data/issues.ts'
import { type BoundOptions, isColumns, readPositions, rowsOfColumns } from '../data/positions.ts'
import { RowSet } from '../data/row-set.ts'
import { type Accessor, toRows } from '../data/rows.ts'
import type { HeatOptions } from './options.ts'

export interface HeatPass<Row> extends RowPass<Row> {
  /** xyz in scene units; NaN for a row without a usable position. The same array as in the last pass if none has moved. */
  positions: Float64Array
}

type RowOptions<Row> = HeatOptions<Row> & BoundOptions<Row>
type ValuedRow = { value?: unknown; properties?: { value?: unknown } }
const defaultValue = (row: ValuedRow): unknown =>
  row.value === undefined ? row.properties?.value : row.value

/** Whether `data` would yield what it did, since it and all its accessors are the same objects. */
export function readsTheSame<Row>(now: RowOptions<Row>, before: RowOptions<Row>): boolean {
  return (
    (['data', 'getPosition', 'getValue', 'getId', 'getPart', 'binder', 'geo', 'unit'] as const).every(
      (key) => now[key] === before[key],
    ) &&
    !now.readings === !before.readings &&
    (now.interpolation === 'density') === (before.interpolation === 'density') &&
    sameContent(now.validRange, before.validRange)
  )
}

/** One pass over a field's rows or columns. */
export function readHeatRows<Row>(
  settings: RowOptions<Row>,
  issues: IssueList,
  previous?: Float64Array,
): HeatPass<Row> {
  const { data = [], getId, validRange, unit = '' } = settings
  // A sensor that has no id is known by where it stands.
  const places = (): Float64Array => positions
  const rows = isColumns(data)
    ? rowsOfColumns<Row>(data, places)
    : RowSet.of(toRows(data, settings.geo), getId, places)
  const positions = readPositions(rows, settings, issues, previous)
  const drawn = new Uint8Array(rows.count)
  for (let row = 0; row < rows.count; row++) drawn[row] = Number.isNaN(positions[row * 3]) ? 0 : 1
  const values = settings.readings
    ? undefined
    : readValues(valueReader(rows, settings), drawn, { validRange, states: undefined, unit }, issues)
  return { rows, drawn, values, positions, mayHaveMoved: positions !== previous }
}

function valueReader<Row>(rows: RowSet<Row>, settings: HeatOptions<Row>): (row: number) => unknown {
  const { data, getValue, interpolation } = settings
  const read = getValue ?? (defaultValue as Accessor<Row, unknown>)
  if (isColumns(data)) {
    const { values } = data
    if (values) return (row) => values[row]
  } else if (rows.has(read)) return (row) => read(rows.at(row), row)
  // Events that have no weight count once each.
  if (rows.count === 0 || (interpolation === 'density' && (isColumns(data) || !getValue))) return () => 1
  if (isColumns(data))
    throw optionError('data.values.length', `${rows.count}, one for each position`, undefined)
  throw rows.absentError('getValue')
}
