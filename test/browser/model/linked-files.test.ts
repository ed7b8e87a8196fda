import { expect, onTestFinished, test, vi } from 'vitest'
import { loadModel } from '#core/model/load-model.ts'
import { hasSampleData, sampleUrl } from '../../../stories/support/sample-data.ts'
import { takeConsole } from '../../support/guards.ts'

const GLTF = {
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  accessors: [{ componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [0, 0, 0] }],
  materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  textures: [{ source: 0 }],
  images: [{ uri: 'tile.png' }],
}

/** The model's texture, with the request for its image answered by `answer`. */
async function textureWith(answer, gltf = GLTF) {
  const { fetch } = window
  vi.stubGlobal('fetch', async (url, init) =>
    url === '/site/plant.gltf'
      ? Response.json(gltf)
      : url === '/site/tile.png'
        ? answer(init)
        : fetch(url, init),
  )
  onTestFinished(() => void (vi.unstubAllGlobals(), vi.useRealTimers()))
  const { scene } = await loadModel('/site/plant.gltf', new AbortController().signal, () => {})
  return scene.children[0].material.map
}

test('an image beside a glTF file is loaded', async () => {
  const canvas = new OffscreenCanvas(3, 2)
  canvas.getContext('2d')
  const { image } = await textureWith(async () => new Response(await canvas.convertToBlob()))
  expect([image.width, image.height]).toEqual([3, 2])
})

test.runIf(hasSampleData)('so is a KTX2 texture', async () => {
  const file = await (await fetch(sampleUrl('models/TextureCoordinateTest-ktx2.glb'))).arrayBuffer()
  const start = new TextDecoder('latin1').decode(file).indexOf('KTX 20') - 1
  const texture = await textureWith(async () => new Response(file.slice(start)), {
    ...GLTF,
    extensionsUsed: ['KHR_texture_basisu'],
    textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
  })
  expect(texture.image.width).toBe(new DataView(file).getUint32(start + 20, true))
})

test('one that stalls is reported, and the model comes without it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const stall = ({ signal }) =>
    new Promise((_, reject) => {
      signal.onabort = reject
      vi.advanceTimersByTime(60_000)
    })
  expect(await textureWith(stall)).toBeNull()
  expect(takeConsole().join()).toContain('tile.png')
})

test('an image goes through the fetcher with its query, which the report of its failure leaves out', async () => {
  const gltf = { ...GLTF, images: [{ uri: 'tile.png?token=secret' }] }
  const fetcher = vi.fn(async (url) =>
    url === '/site/plant.gltf' ? Response.json(gltf) : new Response('', { status: 403 }),
  )
  await loadModel('/site/plant.gltf', new AbortController().signal, () => {}, { fetcher })
  expect(fetcher.mock.lastCall[0]).toBe('/site/tile.png?token=secret')
  expect(takeConsole()).toEqual([expect.stringMatching(/tile\.png$/)])
})

// Last, because a page's policy cannot be taken back.
test('it loads under a content security policy that allows no blob: URL', async () => {
  const policy = { httpEquiv: 'Content-Security-Policy', content: "connect-src 'self'; img-src 'self'" }
  document.head.append(Object.assign(document.createElement('meta'), policy))
  const canvas = new OffscreenCanvas(3, 2)
  canvas.getContext('2d')
  expect(await textureWith(async () => new Response(await canvas.convertToBlob()))).not.toBeNull()
})
