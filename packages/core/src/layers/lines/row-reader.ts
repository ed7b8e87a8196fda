import { Vector3 } from 'three'
import { type Rgba, parseColor, requireColor } from '../../scale/parse-color.ts'
import { IssueList } from '../../data/issues.ts'
import { readNumber } from '../../data/number.ts'
import { readPoint, requirePoint } from '../../data/point.ts'
import { type Accessor, absentFieldError, toRows } from '../../data/rows.ts'
import { checkLimit } from '../../base/options.ts'
import { LIGHT_COLOR } from '../path/light-mesh.ts'
import { type PathPoints, readPath, requirePath } from '../path/read-path.ts'
import { type LineSettings, MAX_LINES } from './options.ts'
import { MAX_POINTS } from './route-pool.ts'

interface UsualRow {
  from?: unknown
  to?: unknown
  path?: unknown
  geometry?: unknown
}

/** The width of a line that has none of its own. */
const SHARED_WIDTH = -1

const packColor = (rgba: Rgba): number =>
  rgba.reduce((word, channel, i) => word + Math.round(channel * 255) * 256 ** i, 0)

/** One pass over the rows. After `read`, its fields hold that row's line. */
export class RowReader<Row> {
  readonly rows: readonly Row[]
  readonly issues = new IssueList()
  readonly from = new Vector3()
  readonly to = new Vector3()
  /** Undefined for an arc. */
  path: PathPoints | undefined
  /** sRGB bytes, red lowest. */
  color = 0
  width = SHARED_WIDTH
  delay = 0
  private pointCount = 0
  private readonly sharedColor: number
  private readonly colors = new Map<unknown, number>()

  /** @param found The fields that any row has had so far. It outlives the pass, so a feed's one bad row is no error. */
  constructor(
    private readonly settings: LineSettings<Row>,
    private readonly found: { from: boolean; to: boolean; path: boolean },
  ) {
    const { data, from, to, path, geo, color } = settings
    this.sharedColor = packColor(requireColor('color', color ?? LIGHT_COLOR))
    if (from != null) requirePoint('from', from, geo)
    if (to != null) requirePoint('to', to, geo)
    if (data == null && path != null) this.path = requirePath(path, geo)
    // One end alone is a line whose other end is still loading.
    const isOneLine = path != null || (from != null && to != null)
    this.rows = data != null ? toRows(data) : isOneLine ? [undefined as Row] : []
    checkLimit('rows in `data`', this.rows.length, MAX_LINES)
  }

  /** Returns false for a row that cannot be drawn. */
  read(index: number): boolean {
    const { settings } = this
    this.color = this.sharedColor
    this.width = SHARED_WIDTH
    this.delay = settings.delay
    if (settings.data == null) return this.path !== undefined || this.readEnds(settings.from, settings.to, 0)
    const row = this.rows[index]
    if (row == null) return this.skip('bad-position', index, row)
    if (!this.readShape(row, index)) return false
    if (settings.getColor) this.readColor(settings.getColor(row, index), index)
    if (settings.getWidth) this.width = this.readAmount(settings.getWidth, index, 0, this.width)
    if (settings.getDelay) this.delay = this.readAmount(settings.getDelay, index, -Infinity, this.delay)
    return true
  }

  /** Throws if what a line needs was in no row at all. A field that is there but null is only a gap. */
  checkFields(): void {
    const { found, rows, settings } = this
    if (found.path || (found.from && found.to) || settings.data == null || rows.length === 0) return
    if (rows.every((row) => row == null)) return
    throw absentFieldError(settings.getPath ? 'getPath' : found.from ? 'getTo' : 'getFrom', rows)
  }

  private readShape(row: Row, index: number): boolean {
    const { settings, found } = this
    const { getFrom, getTo, getPath } = settings
    const usual = row as UsualRow
    const path = getPath ? getPath(row, index) : getFrom || getTo ? undefined : (usual.path ?? usual.geometry)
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

  private readColor(css: unknown, index: number): void {
    if (css == null || css === '') return
    let color = this.colors.get(css)
    if (color === undefined) {
      const rgba = parseColor(css)
      this.colors.set(css, (color = rgba ? packColor(rgba) : NaN))
    }
    if (Number.isNaN(color)) this.issues.add('bad-style', index, css)
    else this.color = color
  }

  private readAmount(accessor: Accessor<Row, unknown>, index: number, min: number, fallback: number): number {
    const given = accessor(this.rows[index], index)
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
