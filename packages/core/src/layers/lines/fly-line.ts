import { Box3, type Intersection, type Raycaster } from 'three'
import { IssueReporter } from '../../data/issues.ts'
import type { LngLat } from '../../data/geo/geo-frame.ts'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { LineMesh } from './line-mesh.ts'
import { LineStore } from './line-store.ts'
import { type FlyLineOptions, type LineArrival, type LineRow, resolveOptions } from './options.ts'
import { LinePicker } from './pick.ts'

/** What a raycast adds to three's intersection. */
export interface LineHit<Row> extends LineRow<Row> {
  /** The place on the line, inside `<Geo>`. */
  lngLat?: LngLat
}

type Id = string | number | null

/** Light that runs along arcs and routes: one line, or a million in one draw. */
export class FlyLine<Row = unknown> extends KitObject<FlyLineOptions<Row>> {
  /** Around all lines, in the object's own frame. */
  readonly boundingBox = new Box3()
  private settings = resolveOptions<Row>({})
  private readonly store = new LineStore<Row>()
  private readonly mesh = new LineMesh(this.store)
  private readonly picker = new LinePicker(this.store, this.mesh)
  private readonly reporter = new IssueReporter()
  private hoveredId: string | undefined
  private selectedId: string | undefined

  constructor() {
    super()
    this.add(this.mesh)
  }

  /** How many lines are drawn. */
  get lineCount(): number {
    return this.store.count
  }

  /** True if its light runs for ever and nothing waits for it. */
  get isEndless(): boolean {
    return this.settings.repeat === Infinity && !this.settings.onArrive
  }

  /** The row that has this id now. */
  find(id: string): LineRow<Row> | undefined {
    const slot = this.store.slotOf(id)
    return slot < 0 ? undefined : this.store.describe(slot)
  }

  setOptions(options: FlyLineOptions<Row>): void {
    const settings = (this.settings = resolveOptions(options))
    const { shapeVersion, phases } = this.store
    const issues = this.store.sync(settings)
    // A single line has no id to tell a new one by, so a new course after its last run is a new line.
    if (
      !settings.data &&
      shapeVersion !== this.store.shapeVersion &&
      phases.timetable.hasEnded(this.store.order[0])
    )
      this.restart()
    this.mesh.setLook(settings)
    const { widthInPixels, sharedWidth } = this.mesh.material.uniforms
    this.boundingBox.copy(this.store.bounds)
    if (!widthInPixels.value && this.lineCount > 0) this.boundingBox.expandByScalar(sharedWidth.value / 2)
    this.showHighlights()
    this.requestFrame()
    this.reporter.report(issues, settings.onDataIssue)
  }

  update(time: number, _still?: boolean, held = false): void {
    const { phases, order, count } = this.store
    const { onArrive, map } = this.settings
    phases.update(time, held, order, count)
    if (phases.isMoving(map ? 0 : this.mesh.litLength) && isShown(this)) this.requestFrame()
    if (!onArrive) return
    // Gathered first, since a handler may change the data.
    let arrivals: LineArrival<Row>[] | undefined
    for (let i = 0; i < count; i++) {
      const run = phases.timetable.arrival(order[i])
      if (run === 0) continue
      arrivals ??= []
      arrivals.push({ ...this.store.describe(order[i]), run, done: run === phases.timetable.repeat })
    }
    if (arrivals) for (const arrival of arrivals) onArrive(arrival)
  }

  /** Highlights the line with this id, as under the pointer. Null for none. */
  hover(id: Id): void {
    this.hoveredId = id?.toString()
    this.showHighlights()
  }

  /** Highlights the line with this id, as after a click. Null for none. */
  select(id: Id): void {
    this.selectedId = id?.toString()
    this.showHighlights()
  }

  /** Starts every line again from the beginning, `delay` included. */
  restart(): void {
    const { phases, order, count } = this.store
    for (let i = 0; i < count; i++) phases.reset(order[i])
    this.requestFrame()
  }

  /** Gives at most one hit, with a `LineHit`'s fields: the line nearest on screen, within 4 pixels. */
  override raycast(raycaster: Raycaster, intersections: Intersection[]): void {
    const picked = isShown(this) && this.picker.pick(raycaster)
    if (!picked) return
    const { slot, ...intersection } = picked
    const lngLat = this.settings.geo?.toLngLat(this.worldToLocal(picked.point.clone()))
    const hit: Intersection & LineHit<Row> = { ...intersection, ...this.store.describe(slot), lngLat }
    intersections.push(hit)
  }

  dispose(): void {
    this.mesh.dispose()
  }

  private showHighlights(): void {
    const { mesh, store } = this
    if (mesh.highlight(store.slotOf(this.selectedId), store.slotOf(this.hoveredId))) this.requestFrame()
  }
}
