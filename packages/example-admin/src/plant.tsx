import { type ReactElement, type ReactNode, createContext, useContext, useEffect, useState } from 'react'
import { type ReadingStore, type Threshold, useReadings } from 'twinglow'
import { HeatField } from 'twinglow/core'
import { type Site, useJson } from './api.ts'

export interface Alarm {
  site: Site
  sensor: string
  /** The reading that raised it. */
  value: number
  since: Date
}

interface Plant {
  sites: Site[] | undefined
  store: ReadingStore
  isConnected: boolean
  alarms: Alarm[]
}

const STALE_AFTER_SECONDS = 5
const RECONNECT_MS = 1000
const PlantContext = createContext<Plant | null>(null)

export const usePlant = (): Plant => useContext(PlantContext)!

export const thresholdsOf = (site: Site): Threshold[] => [
  { id: 'high', above: site.alarmAbove, hysteresis: site.alarmAbove / 50 },
]

/** Writes the socket's messages to the store, and opens it again whenever it closes. */
function useFeed(store: ReadingStore, isWanted: boolean): boolean {
  const [isConnected, setConnected] = useState(false)
  useEffect(() => {
    if (!isWanted) return
    let socket: WebSocket
    let timer = 0
    const open = (): void => {
      socket = new WebSocket(`${location.origin.replace('http', 'ws')}/feed`)
      socket.onopen = () => setConnected(true)
      socket.onmessage = ({ data }) => store.setMany(JSON.parse(data))
      socket.onclose = () => {
        setConnected(false)
        timer = window.setTimeout(open, RECONNECT_MS)
      }
    }
    open()
    return () => {
      clearTimeout(timer)
      socket.onclose = null
      socket.close()
    }
  }, [store, isWanted])
  return isConnected
}

/** A field needs no view to judge thresholds, so alarms go on whichever page is open. */
function useAlarms(store: ReadingStore, sites: Site[] | undefined): Alarm[] {
  const [alarms, setAlarms] = useState<Alarm[]>([])
  useEffect(() => {
    const fields = (sites ?? []).map((site) => {
      const field = new HeatField()
      field.setOptions({
        data: site.sensors,
        readings: store,
        thresholds: thresholdsOf(site),
        onThreshold: ({ id, value, active }) =>
          setAlarms((all) => [
            ...(active ? [{ site, sensor: id, value, since: new Date() }] : []),
            ...all.filter(({ sensor }) => sensor !== id),
          ]),
      })
      return field
    })
    return () => fields.forEach((field) => field.dispose())
  }, [store, sites])
  return alarms
}

export function PlantProvider({ children }: { children: ReactNode }): ReactElement {
  const sites = useJson<Site[]>('/api/sites')
  const store = useReadings({ staleAfter: STALE_AFTER_SECONDS })
  const alarms = useAlarms(store, sites)
  const isConnected = useFeed(store, sites !== undefined)
  return <PlantContext value={{ sites, store, isConnected, alarms }}>{children}</PlantContext>
}
