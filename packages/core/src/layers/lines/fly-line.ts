import type { Intersection, Raycaster, Vector3 } from 'three'
import { declareRole } from '../../base/roles.ts'
import { isShown } from '../../base/is-shown.ts'
import type { LayerHit } from '../../contract/layer.ts'
import { RowLayer } from '../../contract/row-layer.ts'
import type { RowSet } from '../../data/row-set.ts'
import { packColor, requireColor } from '../../scale/parse-color.ts'
import { LineMesh } from './line-mesh.ts'
import { LineStore } from './line-store.ts'
import { FLOW_COLORS, type FlyLineOptions, LINE_COLOR, type LineArrival, resolveOptions } from './options.ts'
import { LinePicker } from './pick.ts'

/** What a raycast adds to three's intersection. Its `row` is undefined for a line that has no `data`. */
export type LineHit<Row> = LayerHit<Row>

/** Light that runs along arcs and routes: one line, or a million in one draw. */
export class FlyLine<Row = unknown> extends RowLayer<Row, FlyLineOptions<Row>> {
  private settings = resolveOptions<Row>({})
  private readonly store = new LineStore<Row>()
  private readonly mesh = new LineMesh(this.store)
  private readonly picker = new LinePicker(this.store, this.mesh)
  private sharedColor = 0

  constructor() {
    // A line keeps its phase by its id.
    super({ rowKind: 'flows', geometry: 'LineString', colors: FLOW_COLORS, isPlain: true, matchesIds: true })
    this.body.add(this.mesh)
    declareRole(this, { moves: true })
  }

  /** How many lines are drawn. */
  get lineCount(): number {
    return this.store.count
  }

  /** True if its light runs for ever and nothing waits for it. */
  get isEndless(): boolean {
    return this.settings.repeat === Infinity && !this.settings.onArrive
  }

  override update(time: number, still = false, held = false): void {
    super.update(time, still)
    const { phases, order, count, rowOfSlot } = this.store
    const { onArrive, map } = this.settings
    phases.update(time, held, order, count)
    if (phases.isMoving(map ? 0 : this.mesh.litLength) && isShown(this)) this.requestFrame()
    if (!onArrive) return
    // Gathered first, since a handler may change the data.
    const arrivals: LineArrival<Row>[] = []
    for (let i = 0; i < count; i++) {
      const run = phases.timetable.arrival(order[i])
      if (run > 0)
        arrivals.push({
          ...this.describeRow(rowOfSlot[order[i]]),
          run,
          done: run === phases.timetable.repeat,
        })
    }
    for (const arrival of arrivals) onArrive(arrival)
  }

  /** Starts every line again from the beginning, `delay` included. */
  restart(): void {
    const { phases, order, count } = this.store
    for (let i = 0; i < count; i++) phases.reset(order[i])
    this.requestFrame()
  }

  override dispose(): void {
    super.dispose()
    this.mesh.dispose()
  }

  protected override listRows(options: FlyLineOptions<Row>): readonly Row[] {
    const { data, from, to, path } = options
    // One end alone is a line whose other end is still loading.
    const isOneLine = data == null && (path != null || (from != null && to != null))
    return isOneLine ? [undefined as Row] : super.listRows(options)
  }

  protected build(rows: RowSet<Row>, options: FlyLineOptions<Row>): void {
    const { store } = this
    const settings = (this.settings = resolveOptions(options))
    this.sharedColor = packColor(requireColor('color', settings.color ?? LINE_COLOR))
    const { shapeVersion } = store
    this.dataset.report('lines', store.sync(rows, settings))
    // A single line has no id to tell a new one by, so a new course after its last run is a new line.
    if (
      !settings.data &&
      shapeVersion !== store.shapeVersion &&
      store.phases.timetable.hasEnded(store.order[0])
    )
      this.restart()
    this.mesh.setLook(settings)
  }

  protected paint(): void {
    const { color, getColor } = this.settings
    this.store.setColors(this.colors.packed, this.sharedColor)
    this.mesh.setTinted(Boolean(color ?? getColor) || this.dataset.hasValues)
    this.highlight()
  }

  protected override highlight(): void {
    this.mesh.highlight(this.store.slotOf(this.selectedIndex), this.store.slotOf(this.hoveredIndex))
  }

  protected override measure(): void {
    const { widthInPixels, sharedWidth } = this.mesh.material.uniforms
    const box = this.body.boundingBox.copy(this.store.bounds)
    if (!widthInPixels.value && this.lineCount > 0) box.expandByScalar(sharedWidth.value / 2)
  }

  protected override isDrawn(index: number): boolean {
    return this.store.slotOf(index) >= 0
  }

  protected positionAt(index: number): Vector3 {
    return this.store.middleOf(this.store.slotOf(index), this.settings.arcHeight)
  }

  /** The line nearest on screen, within 4 pixels. */
  protected override hitTest(raycaster: Raycaster): (Intersection & { rowIndex: number }) | undefined {
    const picked = this.picker.pick(raycaster)
    return picked && { ...picked, rowIndex: this.store.rowOfSlot[picked.slot] }
  }
}
