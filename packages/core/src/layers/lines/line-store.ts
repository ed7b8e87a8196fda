import { Box3, Vector3 } from 'three'
import type { DataIssue } from '../../data/issues.ts'
import { RowSet } from '../../data/row-set.ts'
import { withRoom } from '../../base/grow.ts'
import { sameContent } from '../../base/options.ts'
import { arcControl, arcStretch } from './arc.ts'
import { LinePhases } from './line-phases.ts'
import type { LineSettings } from './options.ts'
import { POINT_WORDS, RoutePool } from './route-pool.ts'
import { RowReader } from './row-reader.ts'
import { LINE, Table } from './table.ts'

/** Lines further from the origin than this many times their size get a new one, to stay exact in float32. */
const MAX_DRIFT = 8

const control = /* @__PURE__ */ new Vector3()
const apex = /* @__PURE__ */ new Vector3()

function apexOf(from: Vector3, to: Vector3, arcHeight: number): Vector3 {
  arcControl(from, to, arcHeight, control)
  return apex.addVectors(from, to).multiplyScalar(0.25).addScaledVector(control, 0.5)
}

/** The lines as the GPU reads them. Each keeps its slot for as long as its id is in the data. */
export class LineStore<Row> {
  readonly table = new Table()
  readonly pool = new RoutePool()
  readonly phases = new LinePhases(this.table)
  /** Coordinates in the tables count from here. */
  readonly origin = new Vector3()
  readonly bounds = new Box3()
  /** The slots that are drawn, in row order; the first `count` are in use. */
  order = new Int32Array(0)
  count = 0
  totalLength = 0
  /** Rises when a line comes, goes or changes its course. */
  shapeVersion = 0
  /** The row that each slot draws, or −1. */
  rowOfSlot = new Int32Array(0)
  private rows = RowSet.of<Row>([])
  private slotOfRow = new Int32Array(0)
  private slotCount = 0
  private readonly freeSlots: number[] = []
  private readonly foundFields = { from: false, to: false, path: false }

  /** The slot that draws a row, or −1. */
  slotOf(row: number): number {
    return this.rowOfSlot[this.slotOfRow[row]] === row ? this.slotOfRow[row] : -1
  }

  /** The middle of a slot's line. */
  middleOf(slot: number, arcHeight: number): Vector3 {
    const route = this.pool.routes.get(slot)
    const pointAt = (floats: Float32Array, at: number): Vector3 =>
      new Vector3().fromArray(floats, at).add(this.origin)
    if (route) return pointAt(this.pool.table.floats, (route.first + (route.count >> 1)) * POINT_WORDS)
    const [from, to] = [LINE.from, LINE.to].map((end) => pointAt(this.table.floats, slot * LINE.words + end))
    return apexOf(from, to, arcHeight).clone()
  }

  /** @param colors Packed, for each row. Rows that have none take `shared`. */
  setColors(colors: Uint32Array, shared: number): void {
    const { table, order, rowOfSlot } = this
    for (let i = 0; i < this.count; i++) {
      const at = order[i] * LINE.words + LINE.color
      const color = colors[rowOfSlot[order[i]]] || shared
      if (table.words[at] === color) continue
      table.words[at] = color
      table.touch(at >> 2)
    }
  }

  /** Reads every row, and writes only what differs from the tables. */
  sync(rows: RowSet<Row>, settings: LineSettings<Row>): DataIssue[] {
    this.assignSlots(rows)
    const issues = this.readAll(settings)
    const { bounds, origin } = this
    if (bounds.isEmpty() || bounds.distanceToPoint(origin) <= MAX_DRIFT * bounds.min.distanceTo(bounds.max))
      return issues
    bounds.getCenter(origin)
    return this.readAll(settings)
  }

  private readAll(settings: LineSettings<Row>): DataIssue[] {
    const { rows } = this
    const reader = new RowReader(rows, settings, this.foundFields)
    this.table.reserve(this.slotCount * LINE.texels)
    this.order = withRoom(this.order, rows.count)
    this.rowOfSlot = withRoom(this.rowOfSlot, this.slotCount).fill(-1)
    this.phases.setRepeat(settings.repeat)
    this.bounds.makeEmpty()
    this.totalLength = 0
    const stretch = arcStretch(settings.arcHeight)
    const countBefore = this.count
    this.count = 0
    for (let index = 0; index < rows.count; index++) {
      const slot = this.slotOfRow[index]
      if (!reader.read(index)) continue
      const length = reader.path
        ? this.writeRoute(slot, reader, settings)
        : this.writeArc(slot, reader, settings.arcHeight) * stretch
      if (length === 0) continue
      this.writeSize(slot, reader.width, length)
      this.rowOfSlot[slot] = index
      this.phases.schedule(slot, rows.idAt(index), length, reader.delay, settings)
      if (this.order[this.count] !== slot) this.shapeVersion++
      this.order[this.count++] = slot
      this.totalLength += length
    }
    if (this.count !== countBefore) this.shapeVersion++
    reader.checkFields()
    return reader.issues.toArray()
  }

  private assignSlots(rows: RowSet<Row>): void {
    const places = rows.placesIn(this.rows)
    this.rows = rows
    if (!places) return
    const unclaimed = this.slotOfRow
    this.slotOfRow = places.map((place) => {
      const slot = place < 0 ? (this.freeSlots.pop() ?? this.slotCount++) : unclaimed[place]
      if (place < 0) this.phases.reset(slot)
      else unclaimed[place] = -1
      return slot
    })
    for (const slot of unclaimed) {
      if (slot < 0) continue
      this.pool.routes.delete(slot)
      this.freeSlots.push(slot)
    }
  }

  /** Returns the span. */
  private writeArc(slot: number, { from, to }: RowReader<Row>, arcHeight: number): number {
    const { origin, bounds, pool } = this
    if (from.equals(to)) return 0
    if (pool.routes.size > 0 && pool.routes.delete(slot)) this.shapeVersion++
    bounds
      .expandByPoint(from)
      .expandByPoint(to)
      .expandByPoint(apexOf(from, to, arcHeight))
    const span = from.distanceTo(to)
    this.writePoint(slot * LINE.words + LINE.from, from.sub(origin))
    this.writePoint(slot * LINE.words + LINE.to, to.sub(origin))
    // Ends that float32 cannot tell apart would give the shader no direction.
    return from.equals(to) ? 0 : span
  }

  /** Returns the length. */
  private writeRoute(slot: number, { path }: RowReader<Row>, settings: LineSettings<Row>): number {
    const source = [path, settings.cornerRadius, settings.closed, this.origin.toArray()]
    let route = this.pool.routes.get(slot)
    if (!route || !sameContent(route.source, source)) {
      route = this.pool.put(slot, path!, settings, this.origin, source)
      this.shapeVersion++
    }
    if (route.length > 0) this.bounds.union(route.bounds)
    return route.length
  }

  /** Rounds the point to float32, as it is stored. */
  private writePoint(at: number, point: Vector3): void {
    const { floats } = this.table
    const { x, y, z } = point.set(Math.fround(point.x), Math.fround(point.y), Math.fround(point.z))
    if (floats[at] === x && floats[at + 1] === y && floats[at + 2] === z) return
    point.toArray(floats, at)
    this.table.touch(at >> 2)
    this.shapeVersion++
  }

  private writeSize(slot: number, width: number, length: number): void {
    const { floats } = this.table
    const at = slot * LINE.words
    if (floats[at + LINE.width] === Math.fround(width) && floats[at + LINE.length] === Math.fround(length))
      return
    floats[at + LINE.width] = width
    floats[at + LINE.length] = length
    this.table.touch(slot * LINE.texels, LINE.texels)
  }
}
