import { Vector3 } from 'three'
import { IssueList } from '../../data/issues.ts'
import { readNumber } from '../../data/number.ts'
import { readPoint, requirePoint } from '../../data/point.ts'
import type { RowSet } from '../../data/row-set.ts'
import type { Accessor } from '../../data/rows.ts'
import { checkLimit } from '../../base/options.ts'
import { type PathPoints, readPath, requirePath } from '../path/read-path.ts'
import type { LineSettings } from './options.ts'
import { MAX_POINTS } from './route-pool.ts'

interface UsualRow {
  from?: unknown
  to?: unknown
  path?: unknown
  geometry?: unknown
  coordinates?: unknown
}

/** A member of a GeometryCollection is a geometry itself. */
const usualPath = (row: UsualRow): unknown => row.path ?? (row.coordinates ? row : row.geometry)

/** The width of a line that has none of its own. */
const SHARED_WIDTH = -1

/** One pass over the rows. After `read`, its fields hold that row's line. */
export class RowReader<Row> {
  readonly issues = new IssueList()
  readonly from = new Vector3()
  readonly to = new Vector3()
  /** Undefined for an arc. */
  path: PathPoints | undefined
  width = SHARED_WIDTH
  delay = 0
  private pointCount = 0

  /** @param found The fields that any row has had so far. It outlives the pass, so a feed's one bad row is no error. */
  constructor(
    private readonly rows: RowSet<Row>,
    private readonly settings: LineSettings<Row>,
    private readonly found: { from: boolean; to: boolean; path: boolean },
  ) {
    const { data, from, to, path, geo } = settings
    if (from != null) requirePoint('from', from, geo)
    if (to != null) requirePoint('to', to, geo)
    if (data == null && path != null) this.path = requirePath(path, geo)
  }

  /** Returns false for a row that cannot be drawn. */
  read(index: number): boolean {
    const { settings } = this
    this.width = SHARED_WIDTH
    this.delay = settings.delay
    if (settings.data == null) return this.path !== undefined || this.readEnds(settings.from, settings.to, 0)
    const row = this.rows.at(index)
    if (row == null) return this.skip('bad-position', index, row)
    if (!this.readShape(row, index)) return false
    if (settings.getWidth) this.width = this.readAmount(settings.getWidth, index, 0, this.width)
    if (settings.getDelay) this.delay = this.readAmount(settings.getDelay, index, -Infinity, this.delay)
    return true
  }

  /** Throws if what a line needs was in no row at all. A field that is there but null is only a gap. */
  checkFields(): void {
    const { found, rows, settings } = this
    if (found.path || (found.from && found.to) || settings.data == null || !rows.has(() => true)) return
    throw rows.absentError(settings.getPath ? 'getPath' : found.from ? 'getTo' : 'getFrom')
  }

  private readShape(row: Row, index: number): boolean {
    const { settings, found } = this
    const { getFrom, getTo, getPath } = settings
    const usual = row as UsualRow
    const path = getPath ? getPath(row, index) : getFrom || getTo ? undefined : usualPath(usual)
    this.path = undefined
    if (path !== undefined) found.path = true
    if (path != null && path !== '') {
      const points = readPath(path, settings.geo)
      if (typeof points === 'string') return this.skip(points, index, path)
      for (const part of points.parts) this.pointCount += part.length / 3
      checkLimit('points in all routes of one line set', this.pointCount, MAX_POINTS)
      this.path = points
      return true
    }
    const from = getFrom ? getFrom(row, index) : (settings.from ?? usual.from)
    const to = getTo ? getTo(row, index) : (settings.to ?? usual.to)
    if (from !== undefined) found.from = true
    if (to !== undefined) found.to = true
    return this.readEnds(from, to, index)
  }

  private readEnds(from: unknown, to: unknown, index: number): boolean {
    const { geo } = this.settings
    const fromFault = readPoint(from, this.from, geo)
    const fault = fromFault ?? readPoint(to, this.to, geo)
    return fault ? this.skip(fault, index, fromFault ? from : to) : true
  }

  private readAmount(accessor: Accessor<Row, unknown>, index: number, min: number, fallback: number): number {
    const given = accessor(this.rows.at(index), index)
    const amount = readNumber(given)
    if (amount >= min) return amount
    if (given != null && given !== '') this.issues.add('bad-style', index, given)
    return fallback
  }

  private skip(cause: Parameters<IssueList['add']>[0], index: number, got: unknown): false {
    this.issues.add(cause, index, got)
    return false
  }
}
