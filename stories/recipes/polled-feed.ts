import { useEffect } from 'react'
import { type Reading, type ReadingStore, useReadings } from 'twinglow'

const PAUSE_MS = 5000
const TIMEOUT_MS = 20_000

export function usePolledFeed(url: string): ReadingStore {
  const store = useReadings({ staleAfter: 60 })
  useEffect(() => {
    let seen = new Set<string>()
    let timer: ReturnType<typeof setTimeout> | undefined
    let isStopped = false
    const keyOf = ({ id, time, value }: Reading): string => JSON.stringify([id, time, value])
    const poll = async (): Promise<void> => {
      try {
        const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) })
        if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
        const readings: Reading[] = (await response.json()).filter(Boolean)
        if (isStopped) return
        store.setMany(readings.filter((reading) => !reading.time || !seen.has(keyOf(reading))))
        seen = new Set(readings.map(keyOf))
      } catch (error) {
        console.warn(error)
      }
      if (!isStopped) timer = setTimeout(poll, PAUSE_MS)
    }
    void poll()
    return () => {
      isStopped = true
      clearTimeout(timer)
    }
  }, [store, url])
  return store
}
