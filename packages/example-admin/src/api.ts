import { useEffect, useState } from 'react'

export interface Sensor {
  id: string
  position: [x: number, y: number, z: number]
}

export interface Site {
  id: string
  name: string
  /** The URL of its glTF model. */
  model: string
  unit: string
  alarmAbove: number
  sensors: Sensor[]
}

export interface PastReading {
  id: string
  time: string
  value: number
}

const RETRY_MS = 2000

/** The JSON at a path, or undefined while it loads. It keeps trying while the server is down. */
export function useJson<Result>(path: string | undefined): Result | undefined {
  const [loaded, setLoaded] = useState<{ path: string; result: Result }>()
  useEffect(() => {
    if (!path) return
    const request = new AbortController()
    const load = async (): Promise<void> => {
      try {
        const response = await fetch(path, request)
        if (!response.ok) throw new Error(response.statusText)
        setLoaded({ path, result: await response.json() })
      } catch {
        if (!request.signal.aborted) setTimeout(load, RETRY_MS)
      }
    }
    void load()
    return () => request.abort()
  }, [path])
  return loaded?.path === path ? loaded?.result : undefined
}
