import { Vector3 } from 'three'
import { checkLimit, optionError, sameNumbers } from '../base/options.ts'
import type { GeoOption } from './geo/geo-frame.ts'
import { findMissingFixes } from './geo/missing-fixes.ts'
import type { IssueList } from './issues.ts'
import type { Numeric } from './number.ts'
import { type Point, placePoint, readPoint } from './point.ts'
import { isBlank } from './reading.ts'
import { RowSet } from './row-set.ts'
import { type Accessor, propertyOf, toId } from './rows.ts'

/** Data as typed columns, the fastest form. */
export interface SampleColumns {
  /** x, y, z of each point in turn. Inside `<Geo>`: longitude, latitude, altitude. */
  positions: Float32Array | Float64Array
  values?: Float32Array | Float64Array
  ids?: ArrayLike<string | number>
}

export interface PositionOptions<Row> extends GeoOption {
  /** @default row.position, or a GeoJSON point's coordinates */
  getPosition?: Accessor<Row, Point | readonly (Numeric | null | undefined)[] | null | undefined>
}

export interface PartOption<Row> {
  /**
   * The row's part, as a node's name or an id in its glTF `extras`. The row moves and hides with it and, if it has no position,
   * stands at its centre.
   * @default row.part
   */
  getPart?: Accessor<Row, unknown>
}

/** Ties rows to the parts of a model. */
export interface PartBinder {
  /**
   * Returns x, y, z of each part's centre, and NaN where there is none.
   * @param names By row, with '' for a row that has no part. Empty if no row has one.
   */
  bind(names: readonly string[], issues: IssueList): Float64Array
}

/** What a layer inside a model adds to its options. */
export interface BoundOptions<Row> extends PartOption<Row> {
  binder?: PartBinder
}

type PlacingOptions<Row> = PositionOptions<Row> & BoundOptions<Row> & { data?: unknown }

export const defaultPart = (row: unknown): unknown => propertyOf(row, 'part')

const MAX_POINTS = 2_000_000

type PlacedRow = { position?: unknown; geometry?: { coordinates?: unknown }; coordinates?: unknown }
/** A `position` of null stays null, so that a report says what the row holds. */
const defaultPosition = (row: PlacedRow): unknown =>
  row.position ?? (row.geometry ?? row).coordinates ?? row.position

export function isColumns(data: unknown): data is SampleColumns {
  return typeof data === 'object' && data !== null && 'positions' in data
}

/** Rows of `{ id, position, value }`, which are made only when one is asked for. */
export function rowsOfColumns<Row>(
  { positions, values, ids }: SampleColumns,
  placesNow?: () => Float64Array,
): RowSet<Row> {
  const count = positions?.length / 3
  if (!Number.isInteger(count))
    throw optionError('data.positions.length', 'a multiple of 3', positions?.length)
  for (const [name, column] of Object.entries({ ids, values }))
    if (column && column.length !== count)
      throw optionError(`data.${name}.length`, `${count}, one for each position`, column.length)
  const at = (i: number): Row =>
    ({ id: rows.idAt(i), position: Array.from(positions.slice(i * 3, i * 3 + 3)), value: values?.[i] }) as Row
  const rows: RowSet<Row> = new RowSet(count, at, (index) => toId(ids?.[index]), placesNow)
  return rows
}

/**
 * x, y, z of each row in scene units, and NaN for a row without a usable position.
 * @param previous Returned again, not copied, if the rows yield the same positions.
 */
export function readPositions<Row>(
  rows: RowSet<Row>,
  options: PlacingOptions<Row>,
  issues: IssueList,
  previous?: Float64Array,
): Float64Array {
  const given = readAsGiven(rows, options, issues, previous)
  const unfixed = options.geo ? findMissingFixes(given, options.geo) : []
  if (unfixed.length === 0) return given
  const kept = given.slice()
  for (const row of unfixed) {
    issues.add('zero-position', row, [0, 0])
    kept.fill(NaN, row * 3, row * 3 + 3)
  }
  return previous && sameNumbers(kept, previous) ? previous : kept
}

function readAsGiven<Row>(
  rows: RowSet<Row>,
  { data, getPosition, geo, getPart, binder }: PlacingOptions<Row>,
  issues: IssueList,
  previous: Float64Array | undefined,
): Float64Array {
  checkLimit('points in `data`', rows.count, MAX_POINTS)
  const point = new Vector3()
  const parts = binder && !isColumns(data) ? readPartNames(rows, getPart) : []
  const centers = binder?.bind(parts, issues)
  if (isColumns(data) && !geo && isAllFinite(data.positions))
    return previous && sameNumbers(data.positions, previous) ? previous : new Float64Array(data.positions)
  const column = new PositionColumn(rows.count, previous)
  if (isColumns(data)) {
    const { positions } = data
    for (let index = 0, at = 0; index < rows.count; index++, at += 3) {
      const fault = placePoint(positions[at], positions[at + 1], positions[at + 2], point, geo)
      if (fault) issues.add(fault, index, [positions[at], positions[at + 1], positions[at + 2]])
      column.set(index, fault ? point.setScalar(NaN) : point)
    }
    return column.positions
  }
  const positionOf = getPosition ?? (defaultPosition as Accessor<Row, unknown>)
  // Rows need a position or a part. The error names the accessor that was meant to find it.
  const meant = binder && getPart && !getPosition ? 'getPart' : 'getPosition'
  if (parts.length === 0) rows.require(meant, (row, index) => unlessHoled(positionOf(row, index)))
  for (let index = 0; index < rows.count; index++) {
    const row = rows.at(index)
    const position = row == null ? row : positionOf(row, index)
    if (parts[index] && isLeftOut(position)) {
      column.set(index, point.fromArray(centers!, index * 3))
      continue
    }
    const fault = readPoint(position, point, geo)
    if (fault) issues.add(fault, index, position)
    column.set(index, fault ? point.setScalar(NaN) : point)
  }
  return column.positions
}

function isAllFinite(column: ArrayLike<number>): boolean {
  if (!ArrayBuffer.isView(column)) return false
  let sum = 0
  for (let at = 0; at < column.length; at++) sum += column[at]
  return Number.isFinite(sum)
}

function readPartNames<Row>(rows: RowSet<Row>, getPart: Accessor<Row, unknown> | undefined): string[] {
  const partOf = getPart ?? defaultPart
  return rows.has(partOf) ? rows.map(partOf).map(toId) : []
}

/** A table's empty cells give a list of blanks. */
const isLeftOut = (position: unknown): boolean => [position].flat().every(isBlank)

// A mistyped key in an accessor such as `(row) => [row.lon, row.lat]` leaves a hole in every point.
function unlessHoled(point: unknown): unknown {
  return Array.isArray(point) && (point[0] === undefined || point[1] === undefined) ? undefined : point
}

/** Collects positions, and allocates only from the first one that differs from last time's. */
class PositionColumn {
  positions: Float64Array
  private isShared: boolean

  constructor(count: number, previous: Float64Array | undefined) {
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
