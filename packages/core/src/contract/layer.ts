import type { Intersection, Vector3 } from 'three'
import { isShown } from '../base/is-shown.ts'
import { KitObject } from '../base/kit-object.ts'
import type { LngLat } from '../data/geo/geo-frame.ts'
import type { Dataset } from './dataset.ts'
import { findRow } from './row-mark.ts'

/** One of a layer's rows. */
export interface LayerRow<Row, Value = number | string> {
  /** Your row. */
  row: Row
  /** Its id, as a string. */
  id: string
  /** Its index in `data`. */
  rowIndex: number
  /** Its number, or the name of its state. Null if it is missing, and undefined where no row has a value. */
  value: Value | null | undefined
}

/** The row that a ray meets. */
export interface LayerHit<Row, Value = number | string> extends LayerRow<Row, Value> {
  /** The place that was met, inside `<Geo>`. */
  lngLat?: LngLat
}

/** Where a row or a part is on display just now, so with `explode` applied. */
export interface Place {
  /** In world coordinates. */
  position: Vector3
  /** Whether it is out of sight: invisible, or of a part that is hidden, wholly cut away or left a ghost by `isolate`. */
  isHidden: boolean
}

/** What a layer has to say about the place under the pointer. Text is shown as text. */
export interface Tooltip {
  /** The part's or the row's name. */
  title?: string
  /** A number or a state's label, or null where there is no reading. Left out where there is no value to give. */
  value?: number | string | null
  /** The value's standard error. */
  uncertainty?: number
  unit?: string
  /** The width of the scale's domain, which says how many digits matter. */
  span?: number
  /** A CSS colour for the swatch. */
  color?: string
  /** The nearest sensor and its own reading. */
  sensor?: { id: string; value: number | null }
}

/** Anything that draws rows. Viewers, legends, tooltips and cameras know a layer only by what is declared here. */
export abstract class Layer<
  Row = unknown,
  Options = never,
  Hit extends LayerHit<Row | undefined> = LayerHit<Row | undefined>,
> extends KitObject<Options> {
  constructor(readonly dataset: Dataset<Row>) {
    super()
    dataset.requestFrame = () => this.requestFrame()
  }

  /** The index of the row under the pointer, or −1. */
  get hoveredIndex(): number {
    return this.dataset.hover.index
  }

  /** The index of the selected row, or −1. */
  get selectedIndex(): number {
    return this.dataset.selection.index
  }

  /** Where a drawn row is, in world coordinates. */
  protected abstract worldPositionAt(index: number): Vector3
  /** The layer's account of a raycast hit on itself or a descendant. Its `rowIndex` is −1 if it is about no row. */
  abstract describeHit(hit: Intersection): Hit
  /** What there is to say now about a hit that the pointer rests on. */
  abstract tooltipOf(hit: Hit): Tooltip | undefined

  /** Whether, with these options, it is mere decoration: a viewer then does not wait for its rows or speak of them. */
  isDecoration(_options: object = this.dataset.settings): boolean {
    return false
  }

  /** The drawn row that has this id now. */
  find(id: string | number): LayerRow<Row> | undefined {
    const index = findRow(this.dataset, id, this.hoveredIndex)
    return index < 0 ? undefined : this.describeRow(index)
  }

  /** Where the drawn row that has this id is, in world coordinates. */
  worldPositionOf(id: string | number): Vector3 | undefined {
    return this.placeOfRow(id)?.position
  }

  /** The same, with whether it is hidden. */
  placeOfRow(id: string | number): Place | undefined {
    const index = findRow(this.dataset, id, this.selectedIndex)
    if (index < 0) return undefined
    this.updateWorldMatrix(true, false)
    return { position: this.worldPositionAt(index), isHidden: !isShown(this) || this.isHiddenAt(index) }
  }

  /** Highlights a row faintly, as the pointer does. Null for none. */
  hover(id: string | number | null): void {
    if (this.dataset.hover.set(id, this.dataset.metRow)) this.onHoverChange()
  }

  /** Highlights a row, as a click does. Null for none. A `selected` option overrules it. */
  select(id: string | number | null): void {
    this.dataset.select(id)
  }

  /** Replaces the values, in row order, with no React render. */
  setValues(values: ArrayLike<unknown>): void {
    this.dataset.setValues(values)
  }

  update(time: number, still = false): void {
    this.dataset.update(time, still)
  }

  dispose(): void {
    this.dataset.dispose()
  }

  protected describeRow(rowIndex: number): LayerRow<Row> {
    const { rows } = this.dataset
    return {
      row: rows.at(rowIndex),
      id: rows.idAt(rowIndex),
      rowIndex,
      value: this.dataset.readingOf(rowIndex),
    }
  }

  /** Whether a drawn row is out of sight with its part. */
  protected isHiddenAt(_index: number): boolean {
    return false
  }

  protected onHoverChange(): void {}
}
