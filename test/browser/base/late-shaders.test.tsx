import { useFrame } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { Fragment } from 'react'
import * as kit from 'twinglow'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { blocks, rows } from '../../support/component-inputs.tsx'
import { COMPONENTS } from '../../support/components.tsx'
import { Picture } from '../../support/picture.ts'
import { loseAndRestoreContext, mountScene } from '../../support/scene.tsx'
import { frames, mountViewer, pictureOfBlob, settled } from '../../support/viewer.tsx'

const COMPLETION_STATUS_KHR = 0x91b1
const VIEW = {
  size: [48, 48],
  time: 1.4,
  camera: { position: [2, 6, 7], fov: 50 },
  gl: { antialias: false, preserveDrawingBuffer: true },
}
const isDrawn = ([, , , alpha]) => alpha > 0

/** Linked, and not yet complete. Software rendering has no such extension, so the tests say when a compile ends. */
let compiling: Set<WebGLProgram>
/** The shader types of the programs that something has waited for. */
let waitedFor: string[]
/** Chromium raises a GL error for each of these. */
let deletedTooSoon: number

beforeEach(() => {
  compiling = new Set()
  waitedFor = []
  deletedTooSoon = 0
  const gl = WebGL2RenderingContext.prototype
  const around = (name, instead) => {
    const native = gl[name]
    vi.spyOn(gl, name).mockImplementation(function (...given) {
      return instead.call(this, ...given) ?? native.apply(this, given)
    })
  }
  function wait(program) {
    if (!compiling.delete(program)) return
    const [shader] = this.getAttachedShaders(program)
    waitedFor.push(this.getShaderSource(shader).match(/SHADER_TYPE (\w*)/)[1])
  }
  around('getExtension', (name) =>
    name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : null,
  )
  around('linkProgram', (program) => void compiling.add(program))
  around('deleteProgram', (program) => void (deletedTooSoon += compiling.delete(program)))
  around('getProgramParameter', function (program, name) {
    return name === COMPLETION_STATUS_KHR
      ? this.isContextLost() || !compiling.has(program)
      : wait.call(this, program)
  })
  for (const name of [
    'getProgramInfoLog',
    'getActiveUniform',
    'getUniformLocation',
    'getAttribLocation',
    'useProgram',
  ])
    around(name, wait)
})
afterEach(() => vi.restoreAllMocks())

const shown = (scene) => new Picture(scene.state.gl.domElement)

/** Ends the compiles one at a time, as the frames come by themselves. */
async function finishCompiles(afterEach = () => {}) {
  for (await frames(2); compiling.size > 0; await frames(2)) {
    afterEach()
    compiling.delete([...compiling].at(-1))
  }
}

/** A render outside a frame waits for its shaders. */
function whole(scene) {
  const { gl, camera } = scene.state
  gl.render(scene.state.scene, camera)
  return shown(scene)
}

test('no component waits for a shader, and the whole picture follows unasked on a still clock', async () => {
  const all = COMPONENTS.map(({ name, render }) => <Fragment key={name}>{render({})}</Fragment>)
  const scene = await mountScene(all, VIEW)
  await frames(2)
  expect(compiling.size).toBeGreaterThan(15)
  expect(shown(scene).count(isDrawn)).toBeLessThan(48 * 48)
  for (; compiling.size > 0; await frames(2)) compiling.clear()
  const last = shown(scene)
  expect(last.count(isDrawn)).toBeGreaterThan(1000)
  expect(scene.picture().differences(last)).toBe(0)
  // The plain blocks beside the bloom are the app's own.
  expect(waitedFor).toEqual(['MeshStandardMaterial'])
})

test.each([
  [
    'a model',
    (props) => (
      <kit.HeatmapModel data={rows} {...props}>
        {blocks}
      </kit.HeatmapModel>
    ),
  ],
  ['a terrain', (props) => <kit.TerrainHeatmap data={rows} resolution={16} {...props} />],
  [
    'a volume',
    (props) => (
      <kit.HeatField data={rows} {...props}>
        <kit.HeatVolume resolution={8} />
      </kit.HeatField>
    ),
  ],
])('%s is right or absent while it compiles, at first and after a structural change', async (_, render) => {
  const scene = await mountScene(null, VIEW)
  for (const interpolation of ['idw', 'nearest']) {
    await scene.rerender(render({ interpolation }))
    const between = []
    await finishCompiles(() => between.push(shown(scene)))
    const last = shown(scene)
    expect([between.length > 0, last.count(isDrawn) > 50, waitedFor]).toEqual([true, true, []])
    expect(between.filter((picture) => picture.count(isDrawn) > 0)).toEqual([])
    expect(whole(scene).differences(last)).toBe(0)
  }
})

test.each([false, true])(
  'the picture stays plain until every pass of bloom is ready; in a composer: %s',
  async (composes) => {
    const glowing = <kit.Glow color="red">{blocks}</kit.Glow>
    const withBloom = (intensity) => (
      <>
        {glowing}
        {composes ? (
          <EffectComposer multisampling={0}>
            <kit.Bloom intensity={intensity} />
          </EffectComposer>
        ) : (
          <kit.Bloom intensity={intensity} />
        )}
      </>
    )
    const scene = await mountScene(withBloom(0), VIEW)
    await finishCompiles()
    const plain = shown(scene)
    expect(plain.count(isDrawn)).toBeGreaterThan(50)
    waitedFor = []
    await scene.rerender(withBloom(1))
    const differences = []
    await finishCompiles(() => differences.push(shown(scene).differences(plain)))
    expect(differences).toEqual([0, 0, 0])
    expect([shown(scene).differences(plain) > 50, waitedFor]).toEqual([true, []])
  },
)

test('unmounting and a lost context in the middle of a compile do no harm', async () => {
  const terrain = <kit.TerrainHeatmap data={rows} resolution={16} />
  const scene = await mountScene(terrain, VIEW)
  await frames(2)
  expect(compiling.size).toBeGreaterThan(0)
  await scene.rerender(null)
  await frames(4)
  const { frame } = scene.state.gl.info.render
  await frames(3)
  expect([deletedTooSoon, scene.state.gl.info.render.frame]).toEqual([0, frame])
  const abandoned = [...compiling]
  compiling.clear()
  const context = scene.state.gl.getContext()
  await expect.poll(() => abandoned.filter((program) => context.isProgram(program))).toEqual([])

  await scene.rerender(terrain)
  await frames(2)
  await loseAndRestoreContext(scene.state.gl)
  await finishCompiles()
  const last = shown(scene)
  expect([last.count(isDrawn) > 50, whole(scene).differences(last), waitedFor]).toEqual([true, 0, []])
})

test.each([
  ['a terrain', <kit.TerrainHeatmap key={0} data={rows} resolution={16} />],
  [
    'a volume',
    <kit.HeatField key={1} data={rows}>
      <kit.HeatVolume resolution={8} />
    </kit.HeatField>,
  ],
])('%s is whole in a picture that the app takes once, with a camera of its own', async (_, content) => {
  let taken
  function Minimap() {
    useFrame(({ gl, scene, camera }) => {
      if (taken) return
      gl.render(scene, camera.clone())
      taken = new Picture(gl.domElement)
    })
    return null
  }
  const scene = await mountScene([content, <Minimap key="minimap" />], VIEW)
  await finishCompiles()
  expect([taken.count(isDrawn) > 50, whole(scene).differences(taken)]).toEqual([true, 0])
})

test('a viewer is busy until its first whole picture, and toBlob is whole in the middle of a compile', async () => {
  const terrain = (interpolation) => (
    <kit.TerrainHeatmap data={rows} resolution={16} interpolation={interpolation} />
  )
  const viewer = await mountViewer(terrain('idw'), {}, { wait: false })
  await expect.poll(() => compiling.size).toBeGreaterThan(0)
  await frames(4)
  expect(document.querySelector('[aria-busy=true]')).not.toBeNull()
  await finishCompiles()
  await settled()
  expect([viewer.picture().count(isDrawn) > 500, waitedFor]).toEqual([true, []])

  viewer.rerender(terrain('nearest'))
  await expect.poll(() => compiling.size).toBeGreaterThan(0)
  await frames(2)
  expect(viewer.picture().count(isDrawn)).toBe(0)
  const early = await pictureOfBlob(await viewer.handle.toBlob())
  await finishCompiles()
  expect(viewer.picture().count(isDrawn)).toBeGreaterThan(500)
  expect(early.differences(await pictureOfBlob(await viewer.handle.toBlob()))).toBe(0)
})
