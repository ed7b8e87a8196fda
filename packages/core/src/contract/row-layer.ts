import { type Color, type Intersection, type Raycaster, SRGBColorSpace, type Vector3 } from 'three'
import { Extent } from '../base/bounds.ts'
import { isShown } from '../base/is-shown.ts'
import { checkLimit } from '../base/options.ts'
import { roleOf } from '../base/roles.ts'
import type { GeoOption } from '../data/geo/geo-frame.ts'
import type { GeometryKind } from '../data/geo/topology.ts'
import { IssueList } from '../data/issues.ts'
import { RowSet } from '../data/row-set.ts'
import { type Accessor, propertyOf, toRows } from '../data/rows.ts'
import { parseColor, toCss } from '../scale/parse-color.ts'
import type { Colors } from '../scale/ramps.ts'
import { Dataset, type RowKind } from './dataset.ts'
import { Layer, type LayerHit, type Tooltip } from './layer.ts'
import { type LayerOptions, asksForValues, readLayerOptions } from './options.ts'
import { RowColors } from './row-colors.ts'
import { type RowPass, readValues } from './row-values.ts'

export interface RowLayerOptions<Row = unknown> extends LayerOptions<Row>, GeoOption {
  /** A CSS colour for one row, in place of its value's. */
  getColor?: Accessor<Row, string | null | undefined>
  /** The title of a `<Viewer>`'s tooltip, above the row's value. @default the row's `name` */
  getLabel?: Accessor<Row, string | undefined>
}

/** What sets one kind of layer apart. */
export interface LayerTraits {
  /** What screen readers call the rows. @default 'items' */
  rowKind?: RowKind
  /** The ramp for values where `colors` is left out. @default 'viridis' */
  colors?: Colors
  /** What it draws, which chooses among the objects of a TopoJSON file. @default 'Point' */
  geometry?: GeometryKind
  /** The most rows that it takes. @default 1,000,000 */
  maxRows?: number
  /** It is decoration, which reads no values, until it is given an option about them. */
  isPlain?: boolean
  /** It tells rows apart by id even with no `readings` and no selection, so a repeated id is always reported. */
  matchesIds?: boolean
}

/** A layer that draws one thing for each row. It supplies the geometry, the painting and perhaps a hit test. */
export abstract class RowLayer<
  Row = unknown,
  Options extends RowLayerOptions<Row> = RowLayerOptions<Row>,
> extends Layer<Row, Options, LayerHit<Row>> {
  /** Add what is drawn to this. A viewer frames it, and rays are tested against it. */
  protected readonly body = new Extent()
  protected readonly colors = new RowColors()
  /** As last given. */
  protected options = {} as Options
  private paintedVersion = -1
  private time = 0
  private hadOwnValues = false

  constructor(private readonly traits: LayerTraits = {}) {
    super(new Dataset(traits.rowKind))
    this.add(this.body)
  }

  /** Makes the geometry for these rows, and checks the options of its own. Called by every `setOptions`. */
  protected abstract build(rows: RowSet<Row>, options: Options, issues: IssueList): void
  /** Shows each row's colour, value and highlight. Called after `build`, and whenever one of those changes. */
  protected abstract paint(): void
  /** Where a drawn row is, in the layer's own frame. */
  protected abstract positionAt(index: number): Vector3

  setOptions(options: Options): void {
    const { colors = 'viridis', maxRows = 1_000_000, matchesIds } = this.traits
    const settings = readLayerOptions<Row, Options>(options, colors)
    const list = this.listRows(options)
    checkLimit('rows in `data`', list.length, maxRows)
    this.options = options
    this.dataset.load(
      settings,
      () => this.readRows(RowSet.of(list, options.data && options.getId)),
      matchesIds,
    )
    this.repaint()
    this.requestFrame()
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    this.time = time
    if (this.colors.pulses || this.paintedVersion !== this.dataset.displayed.version()) this.repaint()
    if (this.colors.pulses && isShown(this)) this.requestPulse()
  }

  override isDecoration(options: object = this.options): boolean {
    return Boolean(this.traits.isPlain) && !asksForValues(options)
  }

  /** Gives the nearest hit only, with the fields of a `LayerHit`. Returning false keeps three from the descendants. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    const hit = isShown(this) ? this.hitTest(raycaster) : undefined
    if (!hit || !this.dataset.isDrawn(hit.rowIndex)) return false
    hits.push(Object.assign(hit, this.describeHit(hit)))
    return false
  }

  describeHit(hit: Intersection & { rowIndex?: number }): LayerHit<Row> {
    this.dataset.metRow = hit.rowIndex!
    const lngLat = this.options.geo?.toLngLat(this.worldToLocal(hit.point.clone()))
    return { ...this.describeRow(hit.rowIndex!), lngLat }
  }

  tooltipOf(): Tooltip | undefined {
    const { hoveredIndex: index, options } = this
    if (index < 0) return undefined
    const { rows, states, unit, colorScale, latestValues } = this.dataset
    const [row, value] = [rows.at(index), this.dataset.readingOf(index)]
    const name = row == null || this.isDecoration() ? undefined : propertyOf(row, 'name')?.toString()
    const title = options.getLabel ? options.getLabel(row, index) : name
    if (value == null) return title || value === null ? { title, value } : undefined
    const state = states?.list[latestValues[index]]
    const given = parseColor(options.getColor?.(row, index))
    const color = given ?? state?.color ?? colorScale.colorAt(latestValues[index])
    return { title, value: state?.label ?? value, unit, span: colorScale.span, color: toCss(color) }
  }

  /** The rows to draw. */
  protected listRows({ data, geo }: Options): readonly Row[] {
    return toRows(data ?? [], geo, this.traits.geometry)
  }

  /** Whether the last `build` could draw this row. One that it could not has no value, and cannot be found or selected. */
  protected isDrawn(_index: number): boolean {
    return true
  }

  /** The nearest thing that the ray meets. By default a row is an instance of a mesh in `body`, or else a child of `body`. */
  protected hitTest(raycaster: Raycaster): (Intersection & { rowIndex: number }) | undefined {
    const [hit] = raycaster.intersectObjects(this.body.children)
    return hit && { ...hit, rowIndex: hit.instanceId ?? this.body.children.indexOf(hit.object) }
  }

  /** Writes a row's colour to `target`, or leaves `target` as it is if the row has none. */
  protected colorAt(index: number, target: Color): Color {
    const color = this.colors.packed[index]
    if (color === 0) return target
    return target.setRGB(
      (color & 255) / 255,
      ((color >> 8) & 255) / 255,
      ((color >> 16) & 255) / 255,
      SRGBColorSpace,
    )
  }

  /** Where a row's value on display lies in the domain, 0..1. NaN if it has none, or a state. */
  protected shareAt(index: number): number {
    const { colorScale, shownValues, states } = this.dataset
    return states ? NaN : Math.min(1, Math.max(0, colorScale.shareOf(shownValues[index])))
  }

  /** Asks for the next frame of a pulse, which changes colours and nothing else. */
  protected requestPulse(): void {
    if (roleOf(this).moves) this.requestMotion()
    else this.requestColors(this.body.boundingBox.clone().applyMatrix4(this.body.matrixWorld))
  }

  /** Shows which rows are hovered and selected. Override it where that is much cheaper than painting. */
  protected highlight(): void {
    this.paint()
  }

  /** Sets the box of `body` to what it holds. */
  protected measure(): void {
    this.body.fitChildren()
  }

  protected override onHoverChange(): void {
    this.highlight()
    this.requestFrame()
  }

  protected worldPositionAt(index: number): Vector3 {
    return this.positionAt(index).applyMatrix4(this.matrixWorld)
  }

  private repaint(): void {
    this.paintedVersion = this.dataset.displayed.version()
    this.colors.paint(this.dataset, this.time)
    this.paint()
    this.measure()
  }

  private readRows(rows: RowSet<Row>): RowPass<Row> {
    const { dataset, options } = this
    const issues = new IssueList()
    this.build(rows, options, issues)
    this.colors.readGiven(rows, options.getColor, issues)
    const drawn = new Uint8Array(rows.count)
    for (let index = 0; index < rows.count; index++) drawn[index] = Number(this.isDrawn(index))
    const values =
      options.readings || this.isDecoration() ? undefined : this.readOwnValues(rows, drawn, issues)
    this.hadOwnValues = values !== undefined
    dataset.report('rows', issues.toArray())
    const hasValues = dataset.hasValues || values || options.readings
    return { rows, drawn, values, mayHaveMoved: hasValues ? !rows.isSameAs(dataset.rows) : false }
  }

  private readOwnValues(rows: RowSet<Row>, drawn: Uint8Array, issues: IssueList): Float64Array | undefined {
    const { dataset, options } = this
    const { getValue, validRange } = options
    const { states } = dataset
    const read = getValue ?? (states ? defaultState : defaultValue)
    // Once a feed has had values, rows without any are a gap in it: unknown, and neither an error nor plain.
    const isGap = this.hadOwnValues && asksForValues(options) && options.data != null
    if (!rows.has(read) && !isGap) {
      if ((getValue || states) && rows.count > 0) throw rows.absentError('getValue')
      return undefined
    }
    const givenAt = (index: number): unknown => (rows.at(index) == null ? null : read(rows.at(index), index))
    return readValues(givenAt, drawn, { validRange, states, unit: dataset.settings.unit }, issues)
  }
}

const defaultValue = (row: unknown): unknown => propertyOf(row, 'value')

function defaultState(row: unknown): unknown {
  const state = propertyOf(row, 'state')
  return state === undefined ? defaultValue(row) : state
}
