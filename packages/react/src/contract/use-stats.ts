import { useRef, useSyncExternalStore } from 'react'
import { sameContent } from '#core/base/options.ts'
import { NO_STATS, type Stats, statsBy, statsOf } from '#core/contract/stats.ts'
import type { Accessor } from '#core/data/rows.ts'
import { refsChanged } from '../base/viewer-host.ts'
import { type LayerSource, datasetOf } from './layer-source.ts'

type By = 'zone' | Accessor<never, unknown>
type Result = Stats | Map<unknown, Stats>

const NO_GROUPS = new Map<unknown, Stats>()
const none = (): undefined => undefined
const unsubscribed = (): (() => void) => none
const contentOf = (result: Result | undefined): unknown => (result instanceof Map ? [...result] : result)

/** The count, range and mean of a layer's latest readings or, with `by`, a `Map` of them. The caller renders again when they change. */
export function useStats(layer: LayerSource, options?: { by?: undefined }): Stats
export function useStats(layer: LayerSource, options: { by: 'zone' }): ReadonlyMap<string, Stats>
export function useStats<Row, Key>(
  layer: LayerSource<Row>,
  options: { by: Accessor<Row, Key> },
): ReadonlyMap<NonNullable<Key>, Stats>
export function useStats(layer: LayerSource, { by }: { by?: By } = {}): Stats | ReadonlyMap<unknown, Stats> {
  const dataset = useSyncExternalStore(refsChanged.subscribe, () => datasetOf(layer, 'ref'), none)
  const last = useRef<{ inputs: unknown[]; result: Result }>(undefined)
  const empty = by ? NO_GROUPS : NO_STATS
  const read = (): Result => {
    if (!dataset) return empty
    const inputs = [dataset, dataset.revalued.version(), by]
    if (last.current && sameContent(inputs, last.current.inputs)) return last.current.result
    const next = by ? statsBy(dataset, by as Accessor<unknown, unknown>) : statsOf(dataset)
    const isSame = sameContent(contentOf(next), contentOf(last.current?.result))
    last.current = { inputs, result: isSame ? last.current!.result : next }
    return last.current.result
  }
  return useSyncExternalStore(dataset?.revalued.subscribe ?? unsubscribed, read, () => empty)
}
