import { useCallback, useEffect, useState, useSyncExternalStore } from 'react'
import type { Playback } from '#core/live/playback.ts'
import type { StateValue } from '#core/live/source.ts'
import { ReadingStore, type ReadingStoreOptions } from '#core/live/reading-store.ts'

/** A store for live readings from any transport. Pass it as `readings`. Writing to it causes no React render. */
export function useReadings({ staleAfter, keep }: ReadingStoreOptions = {}): ReadingStore {
  const [store] = useState(() => new ReadingStore({ staleAfter, keep }))
  useEffect(() => {
    store.setOptions({ staleAfter, keep })
    return () => store.dispose()
  }, [store, staleAfter, keep])
  return store
}

/**
 * One sensor's value, or null while it is missing, stale, a fault code or outside the `validRange` of a mounted layer that has the sensor.
 * The caller renders again only when it changes.
 */
export function useReading(
  source: Pick<ReadingStore | Playback, 'get' | 'watch'>,
  id: string | number,
): number | null {
  return useWatched(source, id, () => source.get(id))
}

/** One row's state as it was sent, or null while it is missing or stale. The caller renders again only when it changes. */
export function useReadingState(
  source: Pick<ReadingStore | Playback, 'getState' | 'watch'>,
  id: string | number,
): StateValue | null {
  return useWatched(source, id, () => source.getState(id))
}

function useWatched<Value>(
  source: Pick<ReadingStore, 'watch'>,
  id: string | number,
  read: () => Value | null,
): Value | null {
  const subscribe = useCallback((onChange: () => void) => source.watch(id, onChange), [source, id])
  return useSyncExternalStore(subscribe, read, () => null)
}
