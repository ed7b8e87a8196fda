import { Vector3 } from 'three'
import { parseColor, toCss } from '../../scale/parse-color.ts'
import { type DataIssueHandler, IssueList, IssueReporter } from '../../data/issues.ts'
import { readNumber } from '../../data/number.ts'
import { type Accessor, absentFieldError, toRows } from '../../data/rows.ts'
import { type SampleOptions, readSamples } from '../../data/samples.ts'
import { KitObject } from '../../base/kit-object.ts'
import { checkLimit, checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { markAsEffect } from '../../base/roles.ts'
import type { Icon, LabelContent } from '../../text/label-atlas.ts'
import { LabelIcons, nameOfIcon } from './label-icons.ts'
import { type LabelLookOptions, readLabelLook } from '../../text/label-look.ts'
import { LabelMesh, MAX_LABELS, type PlacedLabel } from '../../text/label-mesh.ts'

export interface LabelsOptions<Row = unknown>
  extends Pick<SampleOptions<Row>, 'getPosition' | 'geo'>, LabelLookOptions {
  /** Your own rows, or GeoJSON point features. */
  data?: readonly Row[] | { features: readonly Row[] }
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
  /** Hears of rows that are skipped, and of icons, colours and priorities that cannot be used. Without it, there is one console warning for each cause. */
  onDataIssue?: DataIssueHandler
}

const LABELS_DEFAULTS = { lift: 4, getText: defaultText as Accessor<unknown, unknown> }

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
export class Labels<Row = unknown> extends KitObject<LabelsOptions<Row>> {
  private readonly mesh = new LabelMesh()
  private readonly reporter = new IssueReporter()
  // An image is left out until it has loaded, and then the labels are made again.
  private readonly icons = new LabelIcons(() => {
    const { options } = this
    this.options = undefined
    if (options) this.setOptions(options)
  })
  private options: LabelsOptions<Row> | undefined
  private shown: { positions?: Float64Array } & Record<string, unknown> = {}

  constructor() {
    super()
    markAsEffect(this)
    this.add(this.mesh)
    this.mesh.visible = false
  }

  /** The labels that showed in the last frame, in device pixels from the top left. */
  get placed(): readonly PlacedLabel[] {
    return this.mesh.visible ? this.mesh.placed : []
  }

  setOptions(options: LabelsOptions<Row>): void {
    const before = this.options
    const keys = Object.keys({ ...before, ...options }) as (keyof typeof options)[]
    if (before && keys.every((key) => options[key] === before[key])) return
    const { data, getPosition, geo, getText, getIcon, getColor, getPriority, lift } = withDefaults(
      LABELS_DEFAULTS,
      options,
    )
    const look = readLabelLook(options)
    checkNumber('lift', lift)
    const rows = toRows(data ?? [])
    checkLimit('labels', rows.length, MAX_LABELS)
    const issues = new IssueList()
    const { positions } = readSamples({ data: rows, getPosition, geo }, issues, NaN, this.shown.positions)

    let hasContent = rows.length === 0
    const readContent = (row: Row, index: number): LabelContent => {
      if (row == null) return { text: '', color: look.color }
      const text = getText(row, index)
      const icon = (getIcon ? getIcon(row, index) : (row as Named).icon) || undefined
      const css = getColor?.(row, index)
      const color = css ? parseColor(css) : undefined
      if (css && !color) issues.add('bad-style', index, css)
      hasContent ||= text !== undefined || icon !== undefined
      const drawn = icon && this.icons.resolve(icon)
      if (drawn === null) issues.add('bad-icon', index, nameOfIcon(icon!))
      return { text: toText(text), color: color ? toCss(color) : look.color, icon: drawn ?? undefined }
    }
    const contents = this.icons.during(() => rows.map(readContent))
    if (!hasContent) throw absentFieldError('getText', rows)
    const priorities =
      getPriority &&
      rows.map((row, index) => toPriority(row == null ? row : getPriority(row, index), index, issues))
    const order = rows
      .map((_, index) => index)
      .sort((a, b) => (priorities && priorities[b] - priorities[a]) || 0)
    this.options = options
    this.reporter.report(issues.toArray(), options.onDataIssue)

    const shown = { positions, contents, order, look, lift }
    if (sameContent(shown, this.shown)) return
    this.shown = shown
    this.mesh.setSource({ positions, order, contentOf: (row) => contents[row], lift }, look)
    this.requestFrame()
  }

  update(): void {}

  /** The labels' points, for a viewer that has nothing else to frame. */
  outline(): Vector3[] {
    const positions = this.shown.positions ?? []
    const points = Array.from({ length: positions.length / 3 }, (_, row) =>
      new Vector3().fromArray(positions, row * 3),
    )
    return points.filter(({ x }) => !Number.isNaN(x))
  }

  dispose(): void {
    this.mesh.dispose()
    this.icons.dispose()
    this.options = undefined
  }
}
