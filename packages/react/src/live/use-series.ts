import { useMemo, useSyncExternalStore } from 'react'
import { sameNumbers } from '#core/base/options.ts'
import type { ReadingStore } from '#core/live/reading-store.ts'
import type { Series } from '#core/live/recent-readings.ts'

const NONE: Series = { times: [], values: [] }

/**
 * One sensor's `{ times, values }`, for a chart: a playback's whole history, or what a store made with `keep` holds. The caller
 * renders again only when they change.
 */
export function useSeries(
  source: Pick<ReadingStore, 'seriesOf' | 'watchSeries'> | undefined,
  id: string | number | null | undefined,
): Series {
  const { subscribe, read } = useMemo(() => {
    let [series, isStale] = [NONE, true]
    return {
      subscribe(onChange: () => void) {
        isStale = true
        const stop =
          id != null &&
          source?.watchSeries(id, () => {
            isStale = true
            onChange()
          })
        return stop || (() => {})
      },
      read() {
        const next = isStale && source && id != null ? source.seriesOf(id) : series
        isStale = false
        if (
          next !== series &&
          !(sameNumbers(next.times, series.times) && sameNumbers(next.values, series.values))
        )
          series = next
        return series
      },
    }
  }, [source, id])
  return useSyncExternalStore(subscribe, read, () => NONE)
}
