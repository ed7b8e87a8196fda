import type { BufferAttribute } from 'three'
import { formatReading } from '../../data/digits.ts'
import type { HeatField, SensorState } from '../heat-field.ts'
import type { LabelContent } from '../../text/label-atlas.ts'
import { type LabelLookOptions, readLabelLook } from '../../text/label-look.ts'
import { LabelMesh, type LabelSource } from '../../text/label-mesh.ts'
import { sameContent } from '../../base/options.ts'

export interface MarkerLabelOptions<Row> extends LabelLookOptions {
  /**
   * `true` labels every sensor that has room with its id and reading, and a function gives the text. Selected, alarmed and stale
   * sensors get room first, and of alarms the worst. More than 12 stale sensors are an outage, and get no such place. @default only those
   */
  labels?: boolean | ((row: Row, value: number | null, state: SensorState) => unknown)
  /** For the readings in labels. @default the browser's */
  locale?: string
}

const LABEL_COLORS: Partial<Record<SensorState, string>> = {
  alarmed: '#ff9c9c',
  stale: '#ffc85c',
  missing: '#aab3c2',
}

/** The labels of a field's sensors. A text is made when a layout first asks for it, and again when its reading changes. */
export class MarkerLabels<Row> extends LabelMesh {
  private field!: HeatField<Row>
  private options: MarkerLabelOptions<Row> = {}
  private look = readLabelLook({})
  private rows: LabelSource | undefined
  /** By row, with the reading that it was made from. A row that no layout has asked for has no effect on any. */
  private contents: ((LabelContent & { value: number }) | undefined)[] = []

  /**
   * Returns whether the picture changes.
   * @param positions Where the markers are on display.
   * @param looks Each row's state code, as y.
   * @param markerWidth Of one that calls for attention, in CSS pixels.
   * @param leastUrgent The least state code that calls for attention.
   */
  follow(
    field: HeatField<Row>,
    options: MarkerLabelOptions<Row>,
    positions: Float64Array,
    looks: BufferAttribute,
    markerWidth: number,
    leastUrgent: number,
  ): boolean {
    const urgent: number[] = []
    const others: number[] = []
    for (let row = 0; row < looks.count && options.labels !== false; row++) {
      if (looks.getY(row) >= leastUrgent) urgent.push(row)
      else if (options.labels) others.push(row)
    }
    const rankOf = (row: number): number => field.alarms.rankOf(row) ?? looks.count
    const order = urgent.sort((a, b) => looks.getY(b) - looks.getY(a) || rankOf(a) - rankOf(b)).concat(others)
    const clear = { row: field.selection.index, radius: markerWidth * 0.7 }
    const rows = { positions, order, contentOf: this.contentOf, lift: clear.radius, clear }
    const look = readLabelLook(options)
    const isSame = sameContent([rows, look], [this.rows, this.look])
    this.field = field
    this.options = options
    this.look = look
    this.rows = rows
    return (!isSame || this.hasNewTexts(true)) && this.startOver()
  }

  /** Returns whether the picture changes. */
  followReadings(): boolean {
    return this.hasNewTexts(false) && this.startOver()
  }

  /** @param doubtsAll Also looks at rows whose reading is the same. */
  private hasNewTexts(doubtsAll: boolean): boolean {
    const { latestValues } = this.field
    for (let row = 0; row < this.contents.length; row++) {
      const known = this.contents[row]
      if (!known || (!doubtsAll && Object.is(known.value, latestValues[row]))) continue
      if (this.textOf(row) !== known.text || this.colorOf(row) !== known.color) return true
      known.value = latestValues[row]
    }
    return false
  }

  private startOver(): boolean {
    const wasVisible = this.visible
    this.setSource(this.rows!, this.look)
    this.contents = Array(this.visible ? this.field.rows.count : 0)
    return wasVisible || this.visible
  }

  private readonly contentOf = (row: number): LabelContent =>
    (this.contents[row] ??= {
      text: this.textOf(row),
      color: this.colorOf(row),
      value: this.field.latestValues[row],
    })

  private colorOf(row: number): string {
    return LABEL_COLORS[this.field.stateOf(row)] ?? this.look.color
  }

  private textOf(row: number): string {
    const { labels, locale } = this.options
    // Labels give the reading itself, not a step of its transition.
    const { rows, latestValues, unit } = this.field
    const value = latestValues[row]
    if (typeof labels === 'function')
      return String(labels(rows.at(row), Number.isNaN(value) ? null : value, this.field.stateOf(row)) ?? '')
    return `${rows.idAt(row)}  ${formatReading(value, unit, locale, this.field.colorScale.span)}`.trimEnd()
  }
}
