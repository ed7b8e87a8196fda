import type { RefObject } from 'react'
import { optionError } from '#core/base/options.ts'
import { Dataset } from '#core/contract/dataset.ts'
import { Layer } from '#core/contract/layer.ts'

/** Only what can be read, so that a ref to a component with rows of any type fits. */
type Scaled = Pick<Dataset, 'changed' | 'colorScale' | 'unit'>
type Owner<Row> = { readonly dataset: Scaled & { readonly rows: { at(index: number): Row } } } | Scaled

/** The ref of a layer, or the object in it. */
export type LayerSource<Row = unknown> = RefObject<Owner<Row> | null | undefined> | Owner<Row> | null

/** @param name Of the prop or argument that `source` is, for the error. */
export function datasetOf(source: LayerSource, name: string): Dataset | undefined {
  const owner = 'current' in Object(source) ? (source as RefObject<unknown>).current : source
  const dataset = owner instanceof Layer ? owner.dataset : owner
  if (dataset && !(dataset instanceof Dataset)) throw optionError(name, 'the ref of a layer', source)
  return (dataset || undefined) as Dataset | undefined
}
