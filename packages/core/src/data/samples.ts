import { Vector3 } from 'three'
import type { GeoOption } from './geo/geo-frame.ts'
import { checkLimit, optionError } from '../base/options.ts'
import type { IssueList } from './issues.ts'
import type { Numeric } from './number.ts'
import { type Point, placePoint, readPoint } from './point.ts'
import { readReading } from './reading.ts'
import { type Accessor, absentFieldError, readId, readOwnId, toId, toRows } from './rows.ts'

/** Data as typed columns, the fastest form. */
export interface SampleColumns {
  /** x, y, z of each point in turn. Inside `<Geo>`: longitude, latitude, altitude. */
  positions: Float32Array | Float64Array
  values?: Float32Array | Float64Array
  ids?: ArrayLike<string | number>
}

export type SampleData<Row> = readonly Row[] | { features: readonly Row[] } | SampleColumns

export interface SampleOptions<Row> extends GeoOption {
  /** Your own rows, GeoJSON point features, or typed columns. `undefined` means loading. */
  data?: SampleData<Row>
  /** @default row.position, or a GeoJSON point's coordinates */
  getPosition?: Accessor<Row, Point | readonly (Numeric | null | undefined)[] | null | undefined>
  /** A number or its text. Anything else is a missing reading. @default row.value */
  getValue?: Accessor<Row, unknown>
  /** Ids compare as strings. @default row.id, else the index */
  getId?: Accessor<Row, unknown>
  /** `[min, max]` in the data's unit, inclusive. A reading outside it is missing. */
  validRange?: readonly number[]
}

const MAX_SAMPLES = 2_000_000

/** One pass over `data`. Columns keep the rows' order. */
export interface Samples<Row> {
  count: number
  /** xyz in scene units; NaN for a row without a usable position. */
  positions: Float64Array
  /** NaN for a missing reading. */
  values: Float64Array
  /** The user's row. For columns, one made up of `{ id, position, value }`. */
  rowAt(index: number): Row
  idAt(index: number): string
  /** Empty where the id is only the index. */
  ownIdAt(index: number): string
}

type DefaultRow = {
  position?: unknown
  value?: unknown
  geometry?: { coordinates?: unknown }
  properties?: { value?: unknown }
}
const defaultPosition = (row: DefaultRow): unknown => row.position ?? row.geometry?.coordinates
export const defaultValue = (row: DefaultRow): unknown =>
  row.value === undefined ? row.properties?.value : row.value

/**
 * @param absentValue What every row is worth if none has a value. Without it, that is an error. NaN leaves all values unread.
 * @param previous Positions that are returned again, not copied, if the data yields the same ones.
 */
export function readSamples<Row>(
  options: SampleOptions<Row>,
  issues: IssueList,
  absentValue?: number,
  previous?: Float64Array,
): Samples<Row> {
  const { data = [], validRange } = options
  if (
    validRange &&
    !(validRange.length === 2 && typeof validRange[0] === 'number' && validRange[0] <= validRange[1])
  ) {
    throw optionError('validRange', '[min, max]', validRange)
  }
  return typeof data === 'object' && 'positions' in data
    ? readColumns(data, options, issues, absentValue, previous)
    : readRows(toRows(data), options, issues, absentValue, previous)
}

/** Collects positions, and allocates only from the first one that differs from last time's. */
class PositionColumn {
  positions: Float64Array
  private isShared: boolean

  constructor(count: number, previous: Float64Array | undefined) {
    checkLimit('points in `data`', count, MAX_SAMPLES)
    this.isShared = previous?.length === count * 3
    this.positions = this.isShared ? previous! : new Float64Array(count * 3)
  }

  set(index: number, { x, y, z }: Vector3): void {
    const at = index * 3
    if (this.isShared) {
      const held = this.positions
      if ((held[at] === x && held[at + 1] === y && held[at + 2] === z) || (x !== x && held[at] !== held[at]))
        return
      this.positions = new Float64Array(held.length)
      this.positions.set(held.subarray(0, at))
      this.isShared = false
    }
    this.positions[at] = x
    this.positions[at + 1] = y
    this.positions[at + 2] = z
  }
}

function readRows<Row>(
  rows: readonly Row[],
  { getPosition, getValue, getId, validRange, geo }: SampleOptions<Row>,
  issues: IssueList,
  absentValue: number | undefined,
  previous: Float64Array | undefined,
): Samples<Row> {
  const positionOf = getPosition ?? (defaultPosition as Accessor<Row, unknown>)
  const valueOf = getValue ?? (defaultValue as Accessor<Row, unknown>)
  const count = rows.length
  const column = new PositionColumn(count, previous)
  const isInSomeRow = (field: Accessor<Row, unknown>, isGiven: (value: unknown) => boolean): boolean =>
    count === 0 || rows.some((row, index) => row != null && isGiven(field(row, index)))

  if (!isInSomeRow(positionOf, isGivenPoint)) throw absentFieldError('getPosition', rows)
  if (getId && !isInSomeRow(getId, (id) => id !== undefined)) throw absentFieldError('getId', rows)
  const readsValues = !Number.isNaN(absentValue)
  const hasValues = readsValues && isInSomeRow(valueOf, (value) => value !== undefined)
  if (readsValues && !hasValues && (absentValue === undefined || getValue))
    throw absentFieldError('getValue', rows)

  const values = new Float64Array(count)
  const point = new Vector3()
  for (let index = 0; index < count; index++) {
    const row = rows[index]
    const position = row == null ? row : positionOf(row, index)
    const fault = readPoint(position, point, geo)
    if (fault) issues.add(fault, index, position)
    column.set(index, fault ? point.setScalar(NaN) : point)
    values[index] = fault
      ? NaN
      : hasValues
        ? readReading(valueOf(row, index), index, validRange, issues)
        : absentValue!
  }
  return {
    count,
    positions: column.positions,
    values,
    rowAt: (i) => rows[i],
    idAt: (i) => readId(rows[i], i, getId),
    ownIdAt: (i) => readOwnId(rows[i], i, getId),
  }
}

// A mistyped key in an accessor such as `(row) => [row.lon, row.lat]` leaves a hole in every point.
function isGivenPoint(point: unknown): boolean {
  return Array.isArray(point) ? point[0] !== undefined && point[1] !== undefined : point !== undefined
}

function readColumns<Row>(
  { positions, values: given, ids }: SampleColumns,
  { validRange, geo }: SampleOptions<Row>,
  issues: IssueList,
  absentValue: number | undefined,
  previous: Float64Array | undefined,
): Samples<Row> {
  const count = positions?.length / 3
  if (!Number.isInteger(count))
    throw optionError('data.positions.length', 'a multiple of 3', positions?.length)
  if (ids && ids.length !== count)
    throw optionError('data.ids.length', `${count}, one for each position`, ids.length)
  if (given ? given.length !== count : absentValue === undefined && count > 0) {
    throw optionError('data.values.length', `${count}, one for each position`, given?.length)
  }
  const column = new PositionColumn(count, previous)
  const values = new Float64Array(count)
  const point = new Vector3()
  for (let index = 0, at = 0; index < count; index++, at += 3) {
    const fault = placePoint(positions[at], positions[at + 1], positions[at + 2], point, geo)
    if (fault) issues.add(fault, index, [positions[at], positions[at + 1], positions[at + 2]])
    column.set(index, fault ? point.setScalar(NaN) : point)
    values[index] = fault
      ? NaN
      : given && !Number.isNaN(absentValue)
        ? readReading(given[index], index, validRange, issues)
        : absentValue!
  }
  const ownIdAt = (index: number): string => toId(ids?.[index])
  const idAt = (index: number): string => ownIdAt(index) || String(index)
  const rowAt = (i: number): Row =>
    ({ id: idAt(i), position: Array.from(positions.slice(i * 3, i * 3 + 3)), value: given?.[i] }) as Row
  return { count, positions: column.positions, values, rowAt, idAt, ownIdAt }
}
