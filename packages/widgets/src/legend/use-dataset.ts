import { type RefObject, useCallback, useContext, useSyncExternalStore } from 'react'
import type { Object3D } from 'three'
import type { Dataset } from '#core/contract/dataset.ts'
import { Layer } from '#core/contract/layer.ts'
import { refsChanged } from '#react/base/viewer-host.ts'
import { type LayerSource, datasetOf } from '#react/contract/layer-source.ts'
import { ViewerContext } from '../viewer/viewer-state.ts'

const none = (): undefined => undefined

function datasetAround(object: Object3D | null): Dataset | undefined {
  if (!object) return undefined
  return object instanceof Layer ? object.dataset : datasetAround(object.parent)
}

/** That of the given layer, else of the one that `anchor` stands inside, else of the viewer's first that `fits`. */
export function useDataset(
  source: LayerSource | undefined,
  anchor: RefObject<Object3D | null>,
  fits: (layer: Layer) => boolean,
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
      ? (datasetAround(anchor.current) ?? state?.layers.find(fits)?.dataset)
      : datasetOf(source, 'field')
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
