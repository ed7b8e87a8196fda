import { createServer } from 'node:http'
import { inspect } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { loadModel } from './load-model.ts'

const gltfWith = (...uris) =>
  JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{}],
    buffers: uris.map((uri) => ({ uri, byteLength: 3 })),
  })
const FILES = {
  '/v2/plant.gltf': gltfWith('plant.bin', 'data:application/octet-stream;base64,AAAA'),
  '/v2/plant.bin': 'abc',
  '/v2/broken.gltf': gltfWith('gone.bin?token=secret'),
}
const server = createServer(({ url }, response) => {
  const [path, query] = url.split('?')
  if (path === '/latest.gltf') response.writeHead(302, { location: `/v2/plant.gltf?${query}` })
  else if (query !== 'token=secret') response.writeHead(401)
  else if (!FILES[path]) response.writeHead(404)
  response.end(FILES[path])
})
let origin
beforeAll(async () => {
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  origin = `http://127.0.0.1:${server.address().port}`
})
afterAll(() => void (server.closeAllConnections(), server.close()))

const load = (url, fetcher?) => loadModel(url, new AbortController().signal, () => {}, { fetcher })

test('a fetcher is asked for the file and its links, which resolve after the redirect, and not for what is embedded', async () => {
  const asked = []
  await load(`${origin}/latest.gltf`, (url, init) => (asked.push(url), fetch(`${url}?token=secret`, init)))
  expect(asked).toEqual([`${origin}/latest.gltf`, `${origin}/v2/plant.bin`])
})

test('a fetcher that rewrites URLs is asked for the links by their own', async () => {
  const asked = []
  await load(
    'store/plant.gltf',
    (url) => (asked.push(url), fetch(`${url.replace('store', `${origin}/v2`)}?token=secret`)),
  )
  expect(asked).toEqual(['store/plant.gltf', 'store/plant.bin'])
})

test.each([
  ['gone.gltf: the server answered 404', () => load(`${origin}/gone.gltf?token=secret`)],
  ['its buffer gone.bin: the server answered 404', () => load(`${origin}/v2/broken.gltf?token=secret`)],
  ['could not be reached', () => load(`${origin.replace('//', '//user:secret@')}/a.gltf#secret`)],
  [
    '`fetcher` failed: Error: no entry to /a.glb',
    () => load('/a.glb?secret', async (url) => Promise.reject(new Error(`no entry to ${url}`))),
  ],
  ['`fetcher` did not return a Response', () => load('/a.glb?secret', () => {})],
])('"%s" shows no token, even in its causes', async (message, start) => {
  const error = await start().catch((caught) => caught)
  expect(error.message).toContain(message)
  expect(inspect(error, { depth: 9 })).not.toContain('secret')
})
