import { useEffect } from 'react'
import { type ReadingStore, useReadings } from 'twinglow'
import { hallReadings } from '../support/data-hall.ts'

const DYING_SENSOR = 'B03 inlet high'

/** A simulated feed from the data hall, once a second. One sensor reports once and then falls silent. */
export function useHallFeed(): ReadingStore {
  const store = useReadings({ staleAfter: 3 })
  useEffect(() => {
    let second = 0
    store.setMany(hallReadings())
    const timer = setInterval(
      () => store.setMany(hallReadings(++second).filter(({ id }) => id !== DYING_SENSOR)),
      1000,
    )
    return () => clearInterval(timer)
  }, [store])
  return store
}
