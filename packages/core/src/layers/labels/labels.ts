import { type Intersection, Matrix4, type Raycaster, Vector3 } from 'three'
import { checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { pointerOf } from '../../base/pointer-of.ts'
import { declareRole, markAsEffect } from '../../base/roles.ts'
import { PointLayer, type PointLayerOptions } from '../../contract/point-layer.ts'
import type { IssueList } from '../../data/issues.ts'
import { formatReading } from '../../data/digits.ts'
import { readLocale } from '../../data/locale.ts'
import { readNumber } from '../../data/number.ts'
import type { PartOption } from '../../data/positions.ts'
import type { RowSet } from '../../data/row-set.ts'
import type { Accessor } from '../../data/rows.ts'
import type { AnyModel } from '../../model/model.ts'
import { RowAnchors } from '../../model/row-anchors.ts'
import { parseColor, toCss } from '../../scale/parse-color.ts'
import type { Icon, LabelContent } from '../../text/label-atlas.ts'
import { LabelIcons, nameOfIcon } from './label-icons.ts'
import { type LabelLookOptions, readLabelLook } from '../../text/label-look.ts'
import { LabelMesh, MAX_LABELS, type PlacedLabel } from '../../text/label-mesh.ts'

export interface LabelsOptions<Row = unknown>
  extends PointLayerOptions<Row>, LabelLookOptions, PartOption<Row> {
  /** The model whose parts `getPart` names. In React, the model around the layer supplies it. */
  model?: AnyModel
  /** Always shown as text. @default the first of `text` and `name` that is not blank, in the row or its `properties` */
  getText?: Accessor<Row, unknown>
  /** Shown before the text: a glyph such as an emoji, the URL of an image, or an image or canvas. @default row.icon */
  getIcon?: Accessor<Row, Icon | null | undefined>
  /** A CSS colour for one row's text. */
  getColor?: Accessor<Row, string | null | undefined>
  /** Where labels would overlap, the highest shows. A row without a number comes last. @default the earlier row */
  getPriority?: Accessor<Row, unknown>
  /** From a label's point up to its lower edge, in CSS pixels. @default 4 */
  lift?: number
  /** Whether a label that has a value writes it after its text, besides showing its colour as a dot. @default true */
  showValue?: boolean
  /** For the values in labels. @default the browser's */
  locale?: string
}

const LABELS_DEFAULTS = { lift: 4, showValue: true, getText: defaultText as Accessor<unknown, unknown> }

const NO_LABEL: LabelContent = { text: '', color: '' }

const offset = /* @__PURE__ */ new Vector3()

interface LabelList {
  /** Where the rows are on display. */
  positions: Float64Array
  contents: LabelContent[]
  order: number[]
  look: ReturnType<typeof readLabelLook>
  lift: number
}

type Named = { text?: unknown; name?: unknown; icon?: Icon; properties?: { text?: unknown; name?: unknown } }

/** Empty for a blank. */
const toText = (given: unknown): string => (Number.isNaN(given) ? '' : String(given ?? '').trim())

function defaultText({ text, name, properties }: Named): unknown {
  const fields = [text, name, properties?.text, properties?.name]
  return fields.find(toText) ?? fields.find((field) => field !== undefined)
}

/** Infinity and booleans count too. Anything else that is no number is the lowest. */
function toPriority(given: unknown, row: number, issues: IssueList): number {
  const priority = typeof given === 'number' || typeof given === 'boolean' ? Number(given) : readNumber(given)
  if (!Number.isNaN(priority)) return priority
  if (toText(given)) issues.add('bad-priority', row, given)
  return -Infinity
}

/** Many labels in one draw, which never overlap. */
export class Labels<Row = unknown> extends PointLayer<Row, LabelsOptions<Row>> {
  /** Whether rays meet the labels. They lie over everything, so they would take the pointer from whatever holds them. */
  pickable = true
  private readonly mesh = new LabelMesh()
  // An image is left out until it has loaded, and then the labels are made again.
  private readonly icons = new LabelIcons(() => super.setOptions(this.options))
  private placedRows: RowSet<Row> | undefined
  private isCurrent = false
  /** By row, without the value. */
  private contents: LabelContent[] = []
  /** By row, with the value that each was last asked for. */
  private valued: (LabelContent & { value: number })[] = []
  private source: LabelList | undefined
  private anchors: RowAnchors | undefined
  private leaveModel: (() => void) | undefined

  constructor() {
    super({ maxRows: MAX_LABELS, isPlain: true })
    markAsEffect(this)
    declareRole(this, { moves: true })
    this.body.add(this.mesh)
    this.mesh.visible = false
    this.body.outline = () =>
      this.contents.flatMap((_, row) => (this.isDrawn(row) ? this.positionAt(row) : []))
  }

  /** The labels that showed in the last frame, in device pixels from the top left. */
  get placed(): readonly PlacedLabel[] {
    return this.mesh.visible ? this.mesh.placed : []
  }

  override setOptions(options: LabelsOptions<Row>): void {
    const keys = Object.keys({ ...this.options, ...options }) as (keyof typeof options)[]
    if (this.isCurrent && keys.every((key) => options[key] === this.options[key])) return
    this.isCurrent = false
    if (options.model?.assembly !== this.anchors?.assembly) this.joinModel(options.model)
    super.setOptions(options)
    this.isCurrent = true
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    this.placedRows = this.dataset.rows
  }

  override dispose(): void {
    super.dispose()
    this.mesh.dispose()
    this.icons.dispose()
    this.joinModel(undefined)
    this.isCurrent = false
  }

  protected override build(rows: RowSet<Row>, options: LabelsOptions<Row>, issues: IssueList): void {
    const { getText, getIcon, getColor, getPriority, lift } = withDefaults(LABELS_DEFAULTS, options)
    const look = readLabelLook(options)
    checkNumber('lift', lift)
    readLocale(options.locale)
    super.build(rows, { ...options, binder: this.anchors?.binder } as typeof options, issues)
    const iconOf = (row: Row, index: number): Icon | undefined =>
      (getIcon ? getIcon(row, index) : (row as Named).icon) || undefined
    // A value alone makes a label too.
    if (options.getText || this.isDecoration())
      rows.require('getText', (row, index) => iconOf(row, index) ?? getText(row, index))

    const readContent = (row: Row, index: number): LabelContent => {
      const icon = iconOf(row, index)
      const drawn = icon && this.icons.resolve(icon)
      if (drawn === null) issues.add('bad-icon', index, nameOfIcon(icon!))
      const color = parseColor(getColor?.(row, index))
      return {
        text: toText(getText(row, index)),
        color: color ? toCss(color) : look.color,
        icon: drawn ?? undefined,
      }
    }
    const contents = this.icons.during(() => rows.map(readContent)).map((content) => content ?? NO_LABEL)
    const priorities =
      getPriority && rows.map(getPriority).map((given, row) => toPriority(given, row, issues))
    const order = contents
      .map((_, row) => row)
      .sort((a, b) => (priorities && priorities[b] - priorities[a]) || 0)
    this.valued = []

    this.show({ contents, order, look, lift })
  }

  protected override positionAt(index: number, target = new Vector3()): Vector3 {
    super.positionAt(index, target)
    return this.anchors ? target.add(this.anchors.offsetOf(index, offset)) : target
  }

  protected override isHiddenAt(index: number): boolean {
    return this.anchors?.isHidden(index) ?? false
  }

  private joinModel(model: AnyModel | undefined): void {
    this.leaveModel?.()
    this.anchors = this.leaveModel = undefined
    if (!model) return
    const { assembly } = model
    const toOwnFrame = (): Matrix4 => {
      this.updateWorldMatrix(true, false)
      return new Matrix4().copy(this.matrixWorld).invert().multiply(assembly.owner.matrixWorld)
    }
    this.anchors = new RowAnchors(
      assembly,
      toOwnFrame,
      () => this.isCurrent && super.setOptions(this.options),
    )
    this.anchors.moved.subscribe(() => this.source && this.show(this.source))
    this.leaveModel = assembly.changed.subscribe(this.anchors.follow)
  }

  private show({ contents, order, look, lift }: Omit<LabelList, 'positions'>): void {
    const positions = this.anchors?.shown(this.positions) ?? this.positions
    const source = { positions, contents, order, look, lift }
    if (sameContent(source, this.source)) return
    this.source = source
    this.contents = contents
    this.requestFrame()
    this.mesh.setSource({ positions, order, contentOf: (row) => this.contentOf(row), lift }, look)
    const point = new Vector3()
    const box = this.body.boundingBox.makeEmpty()
    for (let row = 0; row < contents.length; row++)
      if (this.isDrawn(row)) box.expandByPoint(this.positionAt(row, point))
  }

  protected paint(): void {
    this.mesh.setMarks({
      swatches: this.colors.packed,
      selected: this.selectedIndex,
      hovered: this.hoveredIndex,
    })
  }

  /** The labels' points are measured when they are read. */
  protected override measure(): void {}

  protected override hitTest({ ray, camera }: Raycaster): (Intersection & { rowIndex: number }) | undefined {
    if (!this.pickable || !camera) return undefined
    const pointer = pointerOf(ray, camera)
    const [x, y] = [
      ((pointer.x + 1) / 2) * this.mesh.viewport.x,
      ((1 - pointer.y) / 2) * this.mesh.viewport.y,
    ]
    const met = this.placed.find(
      (at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height,
    )
    if (!met) return undefined
    // New rows may have come since the labels were placed.
    const places = this.placedRows?.placesIn(this.dataset.rows)
    const rowIndex = places ? places[met.row] : met.row
    if (rowIndex < 0) return undefined
    return { distance: 0, point: this.worldPositionAt(rowIndex), object: this.mesh, rowIndex }
  }

  private contentOf(row: number): LabelContent {
    const { hasValues, latestValues, states, unit } = this.dataset
    const content = this.contents[row]
    if (!hasValues) return content
    // The text gives the reading itself, not a step of its transition.
    const value = latestValues[row]
    if (this.valued[row] && Object.is(this.valued[row].value, value)) return this.valued[row]
    const { showValue, locale } = withDefaults(LABELS_DEFAULTS, this.options)
    const reading = states
      ? states.list[value]?.label
      : formatReading(value, unit, readLocale(locale), this.dataset.colorScale.span)
    const text = [content.text, showValue && reading].filter(Boolean).join('  ')
    this.valued[row] = { ...content, text, value, hasSwatch: true }
    return this.valued[row]
  }
}
