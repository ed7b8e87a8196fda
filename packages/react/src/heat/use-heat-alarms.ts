import { createContext, useEffect, useLayoutEffect, useState } from 'react'
import { HeatAlarms } from '#core/heat/heat-alarms.ts'
import type { HeatOptions } from '#core/heat/options.ts'
import { useViewerHost } from '../base/viewer-host.ts'

/** The alarms that a one-tag widget keeps for the heat component inside it. */
export const WidgetAlarmsContext = createContext<object | null>(null)

/** Alarms for these props. They go on while the component is suspended, and while its viewer has failed or starts over. */
export function useHeatAlarms<Row>(options: HeatOptions<Row>): HeatAlarms<Row> {
  const [alarms] = useState(() => new HeatAlarms<Row>())
  const host = useViewerHost()
  const left = host?.leftAlarms as Set<HeatAlarms<Row>> | undefined
  useLayoutEffect(() => {
    try {
      alarms.setHeatOptions(options, left)
    } catch {
      // The heat component refuses the same props, and says why. The alarms go on with the last good ones.
    }
  })
  // Not a layout effect, which Suspense would undo.
  useEffect(() => {
    left?.delete(alarms)
    return () => (host?.isInterrupted ? void left!.add(alarms) : alarms.dispose())
  }, [alarms, host, left])
  return alarms
}
