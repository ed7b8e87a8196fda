import { type RefObject, useCallback, useContext, useSyncExternalStore } from 'react'
import type { Object3D } from 'three'
import { optionError } from '#core/base/options.ts'
import { Dataset } from '#core/contract/dataset.ts'
import { Layer } from '#core/contract/layer.ts'
import { refsChanged } from '#react/base/viewer-host.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'

/** It names no row type, so that a ref to a component with rows of any type fits. */
type Scaled = Pick<Dataset, 'changed' | 'colorScale' | 'unit'>
type Owner = { readonly dataset: Scaled } | Scaled

/** The ref of a layer, or the object in it. */
export type LayerSource = RefObject<Owner | null | undefined> | Owner | null

const none = (): undefined => undefined

function datasetOf(source: LayerSource): Dataset | undefined {
  const owner = 'current' in Object(source) ? (source as RefObject<unknown>).current : source
  const dataset = owner instanceof Layer ? owner.dataset : owner
  if (dataset && !(dataset instanceof Dataset)) throw optionError('field', 'the ref of a layer', source)
  return (dataset || undefined) as Dataset | undefined
}

function datasetAround(object: Object3D | null): Dataset | undefined {
  if (!object) return undefined
  return object instanceof Layer ? object.dataset : datasetAround(object.parent)
}

/** That of the given layer, else of the one that `anchor` stands inside, else of the viewer's first that `fits`. */
export function useDataset(
  source: LayerSource | undefined,
  anchor: RefObject<Object3D | null>,
  fits: (dataset: Dataset) => boolean,
): Dataset | undefined {
  const state = useContext(ViewerContext)?.state
  const subscribe = useCallback(
    (onChange: () => void) => {
      const stops = [refsChanged.subscribe(onChange), state?.changed.subscribe(onChange)]
      return () => stops.forEach((stop) => stop?.())
    },
    [state],
  )
  const find = (): Dataset | undefined =>
    source === undefined
      ? (datasetAround(anchor.current) ?? state?.layers.find(({ dataset }) => fits(dataset))?.dataset)
      : datasetOf(source)
  return useSyncExternalStore(subscribe, find, none)
}

/** The caller renders again only when what it reads has changed. */
export function useDatasetValue<Value>(
  dataset: Dataset | undefined,
  read: (dataset: Dataset) => Value,
): Value | undefined {
  return useSyncExternalStore(
    dataset?.changed.subscribe ?? (() => none),
    () => dataset && read(dataset),
    none,
  )
}
