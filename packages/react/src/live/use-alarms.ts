import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react'
import { type AlarmOptions, Alarms } from '#core/live/alarms.ts'
import type { ReadingSource } from '#core/live/source.ts'
import type { Alarm } from '#core/live/thresholds.ts'

const NONE: readonly Alarm[] = []

/** The alarms that stand now on a store or a playback, worst first. It follows every reading, and needs no canvas. */
export function useAlarms(readings: ReadingSource | undefined, options: AlarmOptions): readonly Alarm[] {
  const [alarms] = useState(() => new Alarms())
  useLayoutEffect(() => alarms.setOptions(readings, options))
  // Not a layout effect, which Suspense would undo.
  useEffect(() => () => alarms.dispose(), [alarms])
  return useSyncExternalStore(
    alarms.changed.subscribe,
    () => alarms.standing,
    () => NONE,
  )
}
