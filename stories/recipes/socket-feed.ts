import { useEffect } from 'react'
import { type ReadingStore, useReadings } from 'twinglow'

/** Longer than the server ever stays quiet. */
const SILENCE_MS = 15_000
const RETRY_MS = 2000

export function useSocketFeed(url: string): ReadingStore {
  const store = useReadings({ staleAfter: 30 })
  useEffect(() => {
    let socket: WebSocket | undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const close = (): void => {
      clearTimeout(timer)
      if (socket) socket.onmessage = socket.onclose = null
      socket?.close()
    }
    const reopenIn = (milliseconds: number): void => {
      clearTimeout(timer)
      timer = setTimeout(open, milliseconds)
    }
    const open = (): void => {
      close()
      socket = new WebSocket(url)
      socket.onmessage = ({ data }) => {
        reopenIn(SILENCE_MS)
        store.setMany([JSON.parse(data)].flat())
      }
      socket.onclose = () => reopenIn(RETRY_MS)
      reopenIn(SILENCE_MS)
    }
    open()
    return close
  }, [store, url])
  return store
}
