import { useEffect, useState } from 'react'
import { useSceneClock } from 'twinglow'

/** New rows every second of the scene's clock, as a polled server would send them. */
export function useLiveRows<Row>(simulate: (time: number) => Row[]): Row[] {
  const clock = useSceneClock()
  const [rows, setRows] = useState(() => simulate(0))
  useEffect(() => {
    const poll = (): void => setRows(simulate(clock.now()))
    const timer = setInterval(poll, 1000)
    const unsubscribe = clock.changed.subscribe(poll)
    return () => {
      clearInterval(timer)
      unsubscribe()
    }
  }, [clock, simulate])
  return rows
}
