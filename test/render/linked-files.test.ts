import { expect, onTestFinished, test, vi } from 'vitest'
import { loadModel } from '#core/model/load-model.ts'
import { takeConsole } from '../support/guards.ts'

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
async function textureWith(answer) {
  const { fetch } = window
  vi.stubGlobal('fetch', async (url, init) =>
    url === '/site/plant.gltf'
      ? Response.json(GLTF)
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
