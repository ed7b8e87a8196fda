import { createServer } from 'node:http'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { download } from './download.ts'
import { loadModel } from './load-model.ts'
import { OutageError } from './outage.ts'

const { signal } = new AbortController()
let server
let url
beforeEach(async () => {
  server = createServer()
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  url = `http://127.0.0.1:${server.address().port}/plant.gltf`
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
})
afterEach(() => {
  vi.useRealTimers()
  server.closeAllConnections()
  server.close()
})

const nextResponse = () => new Promise((heard) => server.once('request', (_, response) => heard(response)))

/** Starts a download, and gives a function that sends it one byte after some seconds. */
async function start() {
  let heard = () => {}
  const result = download(url, signal, () => heard()).catch((error) => error)
  const response = await nextResponse()
  const send = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000)
    return new Promise((resolve) => ((heard = resolve), response.write('x')))
  }
  return { result, response, send }
}

test.each([0, 2])('a server that falls silent after %i bytes is an outage', async (bytes) => {
  const { result, send } = await start()
  for (let i = 0; i < bytes; i++) await send(1)
  vi.advanceTimersByTime(60_000)
  expect(await result).toBeInstanceOf(OutageError)
  expect((await result).message).toBe(`the download stalled: after ${bytes} bytes, nothing came for 60 s`)
})

test('a slow download takes as long as it needs, and so may one that waits behind it', async () => {
  const [slow, queued] = [await start(), await start()]
  for (let i = 0; i < 4; i++) await slow.send(59)
  slow.response.end()
  queued.response.end('abc')
  expect([(await slow.result).file.byteLength, (await queued.result).file.byteLength]).toEqual([4, 3])
})

test("so is a model's buffer that stalls", async () => {
  const result = loadModel(url, signal, () => {}).catch((error) => error)
  const gltf = { asset: { version: '2.0' }, buffers: [{ uri: 'plant.bin', byteLength: 9 }] }
  ;(await nextResponse()).end(JSON.stringify(gltf))
  await nextResponse()
  vi.advanceTimersByTime(60_000)
  expect((await result).message).toContain(`${url}: its buffer plant.bin: the download stalled`)
  expect((await result).cause).toBeInstanceOf(OutageError)
})
