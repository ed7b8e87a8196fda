import { useEffect } from 'react'
import { type ReadingStore, useReadings } from 'twinglow'

type Listener = (topic: string, payload: Uint8Array) => void

/** What this needs of an MQTT.js client. */
export interface Client {
  subscribe(topic: string): unknown
  on(event: 'message', listener: Listener): unknown
  end(): unknown
}

export function useMqttFeed(url: string, connect: (url: string) => Client): ReadingStore {
  const store = useReadings({ staleAfter: 120 })
  useEffect(() => {
    const client = connect(url)
    const decoder = new TextDecoder()
    client.subscribe('hall/+/temperature')
    client.on('message', (topic, payload) => store.set(topic.split('/')[1], decoder.decode(payload)))
    return () => void client.end()
  }, [store, url, connect])
  return store
}
