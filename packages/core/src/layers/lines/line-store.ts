import { Box3, Vector3 } from 'three'
import type { DataIssue } from '../../data/issues.ts'
import { readId } from '../../data/rows.ts'
import { withRoom } from '../../base/grow.ts'
import { sameContent } from '../../base/options.ts'
import { arcControl, arcStretch } from './arc.ts'
import { LinePhases } from './line-phases.ts'
import type { LineRow, LineSettings } from './options.ts'
import { RoutePool } from './route-pool.ts'
import { RowReader } from './row-reader.ts'
import { LINE, Table } from './table.ts'

/** Lines further from the origin than this many times their size get a new one, to stay exact in float32. */
const MAX_DRIFT = 8

const control = /* @__PURE__ */ new Vector3()
const apex = /* @__PURE__ */ new Vector3()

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
  private rows: readonly Row[] = []
  private readonly slotsByKey = new Map<string, number>()
  /** By slot: the id, made unique if the data repeats it. Undefined for a free slot. */
  private readonly keys: (string | undefined)[] = []
  private rowOfSlot = new Int32Array(0)
  private slotOfRow = new Int32Array(0)
  private readonly freeSlots: number[] = []
  private readonly foundFields = { from: false, to: false, path: false }
  private getId: LineSettings<Row>['getId']

  slotOf(id: string | undefined): number {
    return this.slotsByKey.get(id!) ?? -1
  }

  describe(slot: number): LineRow<Row> {
    const rowIndex = this.rowOfSlot[slot]
    const row = this.rows[rowIndex]
    return { row, rowIndex, id: readId(row, rowIndex, this.getId) }
  }

  /** Reads every row, and writes only what differs from the tables. */
  sync(settings: LineSettings<Row>): DataIssue[] {
    const issues = this.readAll(settings)
    const { bounds, origin } = this
    if (bounds.isEmpty() || bounds.distanceToPoint(origin) <= MAX_DRIFT * bounds.min.distanceTo(bounds.max))
      return issues
    bounds.getCenter(origin)
    return this.readAll(settings)
  }

  private readAll(settings: LineSettings<Row>): DataIssue[] {
    const reader = new RowReader(settings, this.foundFields)
    const { rows } = reader
    this.rows = rows
    this.getId = settings.getId
    this.assignSlots(reader)
    this.table.reserve(this.keys.length * LINE.texels)
    this.order = withRoom(this.order, rows.length)
    this.phases.setRepeat(settings.repeat)
    this.bounds.makeEmpty()
    this.totalLength = 0
    const stretch = arcStretch(settings.arcHeight)
    const countBefore = this.count
    this.count = 0
    for (let index = 0; index < rows.length; index++) {
      const slot = this.slotOfRow[index]
      if (!reader.read(index)) continue
      const length = reader.path
        ? this.writeRoute(slot, reader, settings)
        : this.writeArc(slot, reader, settings.arcHeight) * stretch
      if (length === 0) continue
      this.writeStyle(slot, reader, length)
      this.phases.schedule(slot, this.keys[slot]!, length, reader.delay, settings)
      if (this.order[this.count] !== slot) this.shapeVersion++
      this.order[this.count++] = slot
      this.totalLength += length
    }
    if (this.count !== countBefore) this.shapeVersion++
    reader.checkFields()
    return reader.issues.toArray()
  }

  private assignSlots({ rows, issues }: RowReader<Row>): void {
    const { keys, slotsByKey, freeSlots } = this
    const slotOfRow = (this.slotOfRow = withRoom(this.slotOfRow, rows.length))
    const rowOfSlot = (this.rowOfSlot = withRoom(this.rowOfSlot, keys.length + rows.length).fill(-1))
    const repeats = new Map<string, number>()
    for (let index = 0; index < rows.length; index++) {
      let key = readId(rows[index], index, this.getId)
      // Most rows are where they were, which saves looking them up.
      let slot = keys[slotOfRow[index]] === key ? slotOfRow[index] : slotsByKey.get(key)
      if (slot !== undefined && rowOfSlot[slot] >= 0) {
        issues.add('duplicate-id', index, key)
        repeats.set(key, (repeats.get(key) ?? 0) + 1)
        slot = slotsByKey.get((key += `\0${repeats.get(key)}`))
      }
      if (slot === undefined) {
        slot = freeSlots.pop() ?? keys.length
        slotsByKey.set((keys[slot] = key), slot)
        this.phases.reset(slot)
      }
      rowOfSlot[slot] = index
      slotOfRow[index] = slot
    }
    for (let slot = 0; slot < keys.length; slot++) {
      if (rowOfSlot[slot] >= 0 || keys[slot] === undefined) continue
      slotsByKey.delete(keys[slot]!)
      this.pool.routes.delete(slot)
      keys[slot] = undefined
      freeSlots.push(slot)
    }
  }

  /** Returns the span. */
  private writeArc(slot: number, { from, to }: RowReader<Row>, arcHeight: number): number {
    const { origin, bounds, pool } = this
    if (from.equals(to)) return 0
    if (pool.routes.size > 0 && pool.routes.delete(slot)) this.shapeVersion++
    arcControl(from, to, arcHeight, control)
    apex.addVectors(from, to).multiplyScalar(0.25).addScaledVector(control, 0.5)
    bounds.expandByPoint(from).expandByPoint(to).expandByPoint(apex)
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

  private writeStyle(slot: number, { width, color }: RowReader<Row>, length: number): void {
    const { words, floats } = this.table
    const at = slot * LINE.words
    const isSame =
      words[at + LINE.color] === color &&
      floats[at + LINE.width] === Math.fround(width) &&
      floats[at + LINE.length] === Math.fround(length)
    if (isSame) return
    words[at + LINE.color] = color
    floats[at + LINE.width] = width
    floats[at + LINE.length] = length
    this.table.touch(slot * LINE.texels, LINE.texels)
  }
}
