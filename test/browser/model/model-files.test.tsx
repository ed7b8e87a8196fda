import { AnimationMixer, Box3, Sphere, Vector3 } from 'three'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { HeatmapModel } from 'twinglow'
import { afterEach, expect, test, vi } from 'vitest'
import { decoderFiles } from '#core/model/decoder-files.ts'
import { hasSampleData, sampleUrl } from '../../../stories/support/sample-data.ts'
import { takeConsole } from '../../support/guards.ts'
import { RED, allOver, fileUrl, glbUrl, mountModel, pumps } from '../../support/models.tsx'
import { colorDistance } from '../../support/picture.ts'
import { mountScene } from '../../support/scene.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

const [HALL, BRIDGE, GRANARY] = ['data-hall', 'bridge', 'granary'].map((name) => `/models/${name}.glb`)
const SAMPLES =
  `duplex.glb robot-hand-meshopt.glb room-draco-webp.glb red-city-draco.glb NegativeScaleTest.glb
  SimpleInstancing.glb Fox.glb MorphPrimitivesTest.glb AnimatedMorphCube-quantized/AnimatedMorphCube.gltf
  TextureCoordinateTest-ktx2.glb UnlitTest.glb VertexColorTest.glb BoxInterleaved.glb MeshPrimitiveModes.gltf`
    .split(/\s+/)
    .map((name) => sampleUrl(`models/${name}`))

afterEach(() => vi.unstubAllGlobals())

async function loadPlain(src, renderer) {
  const draco = new DRACOLoader(decoderFiles())
  const ktx2 = new KTX2Loader(decoderFiles()).detectSupport(renderer)
  const loader = new GLTFLoader().setDRACOLoader(draco).setKTX2Loader(ktx2).setMeshoptDecoder(MeshoptDecoder)
  return loader.loadAsync(src).finally(() => [draco.dispose(), ktx2.dispose()])
}

function frame(camera, object) {
  const { center, radius } = new Box3().setFromObject(object).getBoundingSphere(new Sphere())
  camera.position.copy(center).add(new Vector3(0.5, 0.7, 1).setLength(radius * 1.7))
  Object.assign(camera, { near: radius / 2, far: radius * 4 }).lookAt(center)
  camera.updateProjectionMatrix()
}

function pose({ scene, animations }) {
  if (animations.length === 0) return
  const mixer = new AnimationMixer(scene)
  mixer.clipAction(animations.at(-1)).play()
  mixer.update(0.7)
}

test.each([HALL, BRIDGE, GRANARY, ...(hasSampleData ? SAMPLES : [])])(
  '%s looks as under a plain loader with no readings, is painted all over with them, is hit, and frees all it took',
  async (src) => {
    const light = <directionalLight position={[1, 3, 2]} intensity={2} />
    const scene = await mountScene(light, { size: [96, 96] })
    const { gl, camera } = scene.state
    const plain = await loadPlain(src, gl)
    frame(camera, plain.scene)
    pose(plain)
    await scene.rerender(
      <>
        {light}
        <primitive object={plain.scene} />
      </>,
    )
    const reference = scene.picture()
    const covered = reference.count((color) => color[3] > 0)
    expect(covered).toBeGreaterThan(50)
    await scene.rerender(<>{light}</>)
    const resources = () => ({ ...gl.info.memory, programs: gl.info.programs.length })
    const before = resources()

    const [onLoad, onClick] = [vi.fn(pose), vi.fn()]
    const show = (props) =>
      scene.rerender(
        <>
          {light}
          <HeatmapModel src={src} onLoad={onLoad} onClick={onClick} {...props} />
        </>,
      )
    await show({ data: [] })
    await scene.until(() => onLoad.mock.calls.length)
    // Baked vertices round differently, which moves a pixel here and there along an edge.
    expect(scene.picture().differences(reference, 3)).toBeLessThanOrEqual(covered * 0.02)

    await show(allOver())
    const painted = scene.picture()
    const solid = []
    const wrong = reference.count((color, x, y) => {
      // Lines and points are no surfaces to hit.
      if (color[3] === 255 && y > 0 && y < 95 && [-1, 1].every((dy) => reference.at(x, y + dy)[3] === 255))
        solid.push([x + 0.5, y + 0.5])
      return color[3] === 255 && colorDistance(painted.at(x, y), RED) > 2
    })
    expect(wrong).toBeLessThanOrEqual(covered * 0.005)

    const spots = [0.2, 0.35, 0.5, 0.65, 0.8].map((share) => solid[Math.floor(solid.length * share)])
    for (const spot of spots) for (const type of ['pointerdown', 'click']) scene.fire(type, spot)
    expect(onClick.mock.calls.length).toBeGreaterThanOrEqual(3)
    expect(onClick.mock.lastCall[0].value).toBe(1)

    await scene.rerender(<>{light}</>)
    await expect.poll(resources, { timeout: 2000 }).toEqual(before)
  },
)

const bytes = async (url) => (await fetch(url)).arrayBuffer()
const gltfWithBuffer = (uri) =>
  JSON.stringify({ asset: { version: '2.0' }, buffers: [{ uri, byteLength: 99 }] })

test.each([
  ['the server answered 404', async () => '/models/nowhere.glb'],
  ['is truncated: it has 9000 of', async () => fileUrl((await bytes(HALL)).slice(0, 9000))],
  ['is truncated: it has 10 of', async () => fileUrl((await bytes(HALL)).slice(0, 10))],
  ['is truncated, or is not valid JSON', async () => fileUrl('{"asset": {"ver')],
  ['is truncated: it has 3 of 99', async () => fileUrl(gltfWithBuffer(fileUrl('abc')))],
  ['is an HTML page', async () => fileUrl('\n<!DOCTYPE html><title>Log in</title>')],
  ['is empty', async () => fileUrl('')],
  ['neither glTF nor GLB', async () => fileUrl('solid part')],
])('a bad file throws its URL and "%s"', async (cause, makeUrl) => {
  expectReportedErrors()
  const src = await makeUrl()
  const error = await mountModel({ src }).catch((caught) => caught)
  expect(error.message).toContain(src)
  expect(error.message).toContain(cause)
  takeConsole()
})

test('a remount tries again after a failure, and progress runs to its end', async () => {
  const src = await glbUrl(pumps())
  expectReportedErrors()
  vi.stubGlobal('fetch', vi.fn(fetch).mockResolvedValueOnce(new Response('', { status: 503 })))
  await expect(mountModel({ src })).rejects.toThrow('503')
  takeConsole()
  const onProgress = vi.fn()
  expect((await mountModel({ src, onProgress }, { strict: true })).colors()).toEqual([RED, RED, RED, RED])
  expect(onProgress.mock.calls.flat().slice(-2)).toEqual([1, null])
  expect(fetch).toHaveBeenCalledTimes(2)
})

test("a change to one mount's scene reaches no other", async () => {
  const src = await glbUrl(pumps())
  const first = await mountModel({ src, data: [] })
  const before = first.scene.picture()
  const [tank] = first.model.parts.find('Tank [3]')
  tank.material.emissive.set('white')
  tank.position.x = 0
  expect(first.scene.picture().differences(before)).toBeGreaterThan(4000)
  expect((await mountModel({ src, data: [] })).scene.picture().differences(before)).toBe(0)
})

test('of three quick `src` only the last shows, and the others are aborted', async () => {
  const signals = []
  const realFetch = fetch
  const last = await glbUrl(pumps())
  vi.stubGlobal('fetch', (url, init) => {
    if (url === last) return realFetch(url, init)
    signals.push(init.signal)
    return new Promise((_, reject) => init.signal.addEventListener('abort', reject))
  })
  const onLoad = vi.fn()
  const scene = await mountScene(null)
  for (const src of [HALL, BRIDGE, last]) await scene.rerender(<HeatmapModel src={src} onLoad={onLoad} />)
  await scene.until(() => onLoad.mock.calls.length)
  expect(onLoad.mock.calls.map(([model]) => !!model.scene.getObjectByName('All_pumps'))).toEqual([true])
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true])
})

test('unmounting while Draco decodes leaves no worker and calls nothing', async () => {
  const workers = new Set()
  const onLoad = vi.fn()
  const scene = await mountScene(null)
  let started = 0
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      constructor(url) {
        super(url)
        workers.add(this)
        if (started++ === 0) queueMicrotask(() => scene.rerender(null))
      }
      terminate() {
        workers.delete(this)
        super.terminate()
      }
    },
  )
  await scene.rerender(<HeatmapModel src={HALL} onLoad={onLoad} />)
  await expect.poll(() => started > 0 && workers.size).toBe(0)
  expect(scene.picture().count((color) => color[3] > 0)).toBe(0)
  expect(onLoad).not.toHaveBeenCalled()
})
