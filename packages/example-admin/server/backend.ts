import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import { bridgeReadings } from '../../../stories/support/bridge.ts'
import { hallReadings } from '../../../stories/support/data-hall.ts'
import { granaryReadings } from '../../../stories/support/granary.ts'
import type { Site } from '../src/api.ts'

const SIMULATORS = { hall: hallReadings, granary: granaryReadings, bridge: bridgeReadings }
const SITES: Omit<Site, 'sensors'>[] = [
  { id: 'hall', name: 'Data hall', model: '/models/data-hall.glb', unit: '°C', alarmAbove: 33 },
  { id: 'granary', name: 'Granary', model: '/models/granary.glb', unit: '°C', alarmAbove: 31 },
  { id: 'bridge', name: 'Bridge', model: '/models/bridge.glb', unit: 'µε', alarmAbove: 400 },
]
const HISTORY_STEPS = 48
const STEP_MS = 1_800_000

const readingsOf = (site: string, seconds: number): ReturnType<typeof hallReadings> =>
  SIMULATORS[site as keyof typeof SIMULATORS](seconds)

function answer(path: string): unknown {
  if (path === '/api/sites') {
    return SITES.map((site) => ({
      ...site,
      sensors: readingsOf(site.id, 0).map(({ id, position }) => ({ id, position })),
    }))
  }
  const site = SITES.find(({ id }) => path === `/api/history/${id}`)
  const start = (Math.floor(Date.now() / STEP_MS) - HISTORY_STEPS) * STEP_MS
  const step = (_: unknown, i: number): unknown[] =>
    readingsOf(site!.id, i).map(({ id, value }) => ({
      id,
      value,
      time: new Date(start + i * STEP_MS).toISOString(),
    }))
  return site && Array.from({ length: HISTORY_STEPS + 1 }, step).flat()
}

/** Serves the sites and their last day over HTTP, and simulated readings each second at /feed. On loopback only. */
export async function startBackend(port: number): Promise<{ port: number; stop(): Promise<void> }> {
  const server = createServer((request, response) => {
    const body = answer(request.url!)
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': 'application/json' })
      .end(JSON.stringify(body ?? null))
  })
  const sockets = new WebSocketServer({ server, path: '/feed' })
  const broadcast = (): void => {
    const time = Date.now()
    const message = JSON.stringify(
      SITES.flatMap(({ id }) => readingsOf(id, time / 1000)).map(({ id, value }) => ({ id, value, time })),
    )
    for (const client of sockets.clients) client.send(message)
  }
  sockets.on('connection', broadcast)
  const timer = setInterval(broadcast, 1000)
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      clearInterval(timer)
      for (const client of sockets.clients) client.terminate()
      server.closeAllConnections()
      await new Promise((closed) => server.close(closed))
    },
  }
}
