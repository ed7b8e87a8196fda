import { useFrame } from '@react-three/fiber'
import { Vector3 } from 'three'
import * as kit from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { mountWithHeldFrames } from '../../support/held-frames.ts'
import { allowLookTimer } from '../../support/look-timer.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { frames, mountViewer } from '../../support/viewer.tsx'

beforeEach(allowLookTimer)

const BOX = { box: { width: 400, height: 300 } }
const FLAT = { data: [{ position: [0, 0, 0], value: 1 }], colors: ['#c86432', '#c86432'], radius: Infinity }
const Held = ({ children }) => <kit.SceneClock time={0}>{children}</kit.SceneClock>

/** A white cube on a white slab, lit alike from all sides, so that without the look they are one shape. */
function blocks(scale = 1, origin = [0, 0, 0]) {
  return (
    <group scale={scale} position={origin}>
      <mesh position-y={-0.1}>
        <boxGeometry args={[6, 0.2, 6]} />
        <meshLambertMaterial color="black" emissive="#c8c8c8" toneMapped={false} />
      </mesh>
      <mesh name="cube" position-y={1}>
        <boxGeometry args={[2, 2, 2]} />
        <meshLambertMaterial color="black" emissive="#c8c8c8" toneMapped={false} />
      </mesh>
    </group>
  )
}
const CAMERA = { position: [9, 9, 12], target: [0, 0, 0] }

/** With the clock held, the look is whole at once. */
async function mountFinal(content, props = {}) {
  const viewer = await mountViewer(content, { camera: CAMERA, ...props }, { ...BOX, wrapper: Held })
  const picture = viewer.picture()
  const at = (...point) => {
    const { x, y } = new Vector3(...point).project(viewer.state.camera)
    return picture.at(((x + 1) / 2) * picture.width, ((1 - y) / 2) * picture.height)
  }
  /** The darkest red across a line, from a little before the point to a little after. */
  const darkestAcross = (x, y, z) =>
    Math.min(...[-2, -1, 0, 1, 2].map((step) => at(x + step * 0.02, y, z - step * 0.02)[0]))
  return { viewer, picture, at, darkestAcross }
}

test.each(['perspective', 'orthographic'])(
  'a foot is darker, an edge is drawn, and open faces keep their colour: %s',
  async (view) => {
    const { at, darkestAcross } = await mountFinal(blocks(), { view })
    for (const open of [
      [-2, 0, 2.3],
      [2.3, 0, -1],
      [0, 2, 0],
      [0, 1.3, 1],
    ])
      expect(at(...open)).toEqual([200, 200, 200, 255])
    const towardsFoot = [1.9, 1.3, 1.12].map((z) => at(0, 0, z)[0])
    expect(towardsFoot).toEqual(towardsFoot.toSorted((a, b) => b - a))
    expect(towardsFoot[2]).toBeLessThan(180)
    expect(darkestAcross(1, 1.3, 1)).toBeLessThan(170)
  },
)

test('a shadow lies on the ground around the model, and fades away from it', async () => {
  const { at, picture } = await mountFinal(blocks())
  const outwards = [3.08, 3.4, 4.3].map((z) => at(0, -0.2, z)[3])
  expect([outwards[0] > 40, outwards[1] < outwards[0] && outwards[1] > 0, outwards[2]]).toEqual([
    true,
    true,
    0,
  ])
  expect(picture.at(200, 2)).toEqual([0, 0, 0, 0])
})

test('"low" has none of it, and "high" only smooths the edges of "medium"', async () => {
  const pictures = {}
  for (const quality of ['low', 'medium', 'high']) {
    const { picture, viewer } = await mountFinal(blocks(), { quality })
    pictures[quality] = picture
    viewer.unmount()
  }
  expect(pictures.low.count(([red, , , alpha]) => alpha === 255 && red !== 200)).toBe(0)
  const smoothed = pictures.high.differences(pictures.medium, 12)
  expect([smoothed > 200, smoothed < 2500]).toEqual([true, true])
})

test('the look is the same at ×1000 and far from the origin', async () => {
  const near = await mountFinal(blocks())
  near.viewer.unmount()
  const origin = [5e6, 0, -5e6]
  const far = await mountFinal(blocks(1000, origin), {
    camera: { position: CAMERA.position.map((x, axis) => x * 1000 + origin[axis]), target: origin },
  })
  expect(far.picture.differences(near.picture, 8)).toBeLessThan(60)
})

test.each([
  [
    'heat',
    (shading) => (
      <kit.HeatmapModel {...FLAT} shading={shading}>
        {blocks()}
      </kit.HeatmapModel>
    ),
  ],
  [
    'parts',
    (shading) => (
      <kit.Model>
        <group name="all">{blocks()}</group>
        <kit.Parts data={[{ id: 'all', state: 'on' }]} states={{ on: '#c86432' }} shading={shading} />
      </kit.Model>
    ),
  ],
])('%s keeps its hue under the look, and exactly its colour with shading={0}', async (_, content) => {
  const { picture, viewer } = await mountFinal(content(1))
  const offHue = ([red, green, blue, alpha]) =>
    alpha === 255 && colorDistance([green, blue], [red / 2, red / 4]) > 2
  expect(picture.count(offHue)).toBe(0)
  viewer.rerender(content(0))
  await frames(4)
  const flat = viewer.picture()
  expect(flat.count(([, , , alpha]) => alpha === 255)).toBeGreaterThan(15_000)
  expect(flat.count((color) => color[3] === 255 && colorDistance(color, [200, 100, 50]) > 1)).toBe(0)
})

test('what is cut away leaves no occlusion behind', async () => {
  const { at } = await mountFinal(<kit.Model cutaway={{ y: 0.001 }}>{blocks()}</kit.Model>)
  expect(at(0, 0, 1.2)).toEqual([200, 200, 200, 255])
})

/** Waits for the look to be called for, and gives the darkening of the whole picture in each frame from then on. */
async function fadeOf(viewer, run) {
  const plain = viewer.picture()
  const darkening = () =>
    viewer
      .picture()
      .data.reduce(
        (sum, channel, at) =>
          sum + (at % 4 === 0 && plain.data[at + 3] === 255 ? plain.data[at] - channel : 0),
        0,
      )
  await expect.poll(async () => (await run(), darkening())).toBeGreaterThan(0)
  const steps = [darkening()]
  for (let frame = 0; frame < 24; frame++) steps.push((await run(), darkening()))
  return steps
}

const mountRunning = (content) => mountWithHeldFrames(content, { camera: CAMERA }, BOX)

test('it fades in with no pop, ends on the picture of a held clock, and then asks for no frames', async () => {
  const final = await mountFinal(blocks())
  final.viewer.unmount()
  const { viewer, run } = await mountRunning(blocks())
  const steps = await fadeOf(viewer, run)
  const jumps = steps.map((step, at) => step - (steps[at - 1] ?? 0))
  expect(Math.max(...jumps)).toBeLessThan(steps.at(-1) / 8)
  expect(viewer.picture().differences(final.picture, 1)).toBe(0)
  const { frame } = viewer.state.gl.info.render
  await run(5)
  expect(viewer.state.gl.info.render.frame).toBe(frame)
})

test('new readings keep the refined look, and do not draw the shapes again', async () => {
  const readings = new ReadingStore()
  onTestFinished(() => readings.dispose())
  readings.set('a', 1)
  const heat = (
    <kit.HeatmapModel {...FLAT} data={[{ id: 'a', position: [0, 0, 0] }]} readings={readings} domain={[0, 9]}>
      {blocks()}
    </kit.HeatmapModel>
  )
  const { viewer, run } = await mountRunning(heat)
  await fadeOf(viewer, run)
  const before = viewer.picture()
  let draws = 0
  viewer.state.scene.getObjectByName('cube').onAfterRender = () => draws++
  readings.set('a', 5)
  await expect.poll(async () => (await run(), draws)).toBeGreaterThan(0)
  draws = 0
  await run(2)
  expect([draws, viewer.picture().differences(before)]).toEqual([2, 0])
})

test('on a slow machine it gives way to a moving camera and comes back at rest, and on a fast one it stays', async () => {
  const { viewer, run } = await mountRunning(blocks())
  await fadeOf(viewer, run)
  const shaded = () => viewer.picture().count(([red, , , alpha]) => alpha === 255 && red < 190)
  const turn = async (milliseconds) => {
    for (let frame = 0; frame < 8; frame++) {
      viewer.state.camera.position.x += 0.1
      viewer.state.invalidate()
      await run(1, milliseconds)
    }
  }
  await turn(16)
  expect(shaded()).toBeGreaterThan(1000)
  await turn(100)
  expect(shaded()).toBe(0)
  await expect.poll(async () => (await run(), shaded())).toBeGreaterThan(1000)
})

function Idle() {
  useFrame(() => {})
  return null
}

function Spinner() {
  useFrame(({ scene }) => (scene.getObjectByName('cube').rotation.y += 0.01))
  return null
}

test('a useFrame that changes the scene and asks for no frame gets no endless supply', async () => {
  const { viewer, run } = await mountRunning(
    <>
      {blocks()}
      <Spinner />
    </>,
  )
  await fadeOf(viewer, run)
  const { rotation } = viewer.state.scene.getObjectByName('cube')
  const { y } = rotation
  await run(5)
  expect(rotation.y).toBe(y)
})

test('a saved picture has the whole look at once', async () => {
  const viewer = await mountViewer(blocks(), { camera: CAMERA, style: { background: 'white' } }, BOX)
  const saved = new Picture(await createImageBitmap(await viewer.handle.toBlob()))
  expect(saved.count(([red]) => red < 180)).toBeGreaterThan(1000)
})

test('a viewer that leaves the screen gives up its pictures, and has them again on its return', async () => {
  const { viewer, picture } = await mountFinal(blocks(), { quality: 'low' })
  const { memory } = viewer.state.gl.info
  viewer.unmount()
  const without = memory.textures
  const shown = await mountFinal(blocks())
  expect(memory.textures).toBeGreaterThan(without)
  shown.viewer.parent.style.marginTop = '5000px'
  await expect.poll(() => memory.textures).toBe(without)
  shown.viewer.parent.style.marginTop = ''
  shown.viewer.state.invalidate()
  await expect.poll(() => memory.textures).toBeGreaterThan(without)
  expect([shown.viewer.picture().differences(shown.picture), picture.differences(shown.picture) > 0]).toEqual(
    [0, true],
  )
  shown.viewer.unmount()
  expect(memory.textures).toBe(without)
})

test.each([
  ['fog', ['white', 1, 5]],
  ['fogExp2', ['white', 1]],
])('what %s hides has no edges and no shadow', async (Fog, args) => {
  const { picture } = await mountFinal(
    <>
      {blocks()}
      <Fog attach="fog" args={args} />
    </>,
  )
  expect(picture.count(([, , , alpha]) => alpha === 255)).toBeGreaterThan(15_000)
  expect(picture.count(([red, , , alpha]) => alpha > 0 && red < 250)).toBe(0)
})

test('what is high above the ground casts a fainter shadow than what stands on it', async () => {
  const plate = (x, y) => (
    <mesh position={[x, y, 0]}>
      <boxGeometry args={[2, 0.02, 2]} />
      <meshLambertMaterial />
    </mesh>
  )
  const { at } = await mountFinal(
    <>
      {plate(-2.5, 0)}
      {plate(2.5, 2.5)}
    </>,
  )
  const [standing, high] = [at(-2.5, 0, 1.1)[3], at(2.5, 0, 1.1)[3]]
  expect([high > 0, standing > 3 * high]).toEqual([true, true])
})

test.each([
  ['an idle useFrame', <Idle key={0} />, {}],
  ['frameloop="always"', null, { frameloop: 'always' }],
])('on a slow machine, it stays beside moving light and %s', async (_, content, props) => {
  const scene = (
    <>
      {blocks()}
      {content}
      <kit.FlyLine from={[-3, 3, -3]} to={[3, 3, -3]} />
    </>
  )
  const { viewer, run } = await mountWithHeldFrames(
    scene,
    { camera: CAMERA, reducedMotion: false, ...props },
    BOX,
  )
  const shaded = () =>
    viewer.picture().count(([red, green, , alpha]) => alpha === 255 && red === green && red < 190)
  await expect.poll(async () => (await run(1, 100), shaded())).toBeGreaterThan(1000)
  await run(10, 100)
  expect(shaded()).toBeGreaterThan(1000)
})

test('the look is the same after the context is lost and restored', async () => {
  const { viewer, picture } = await mountFinal(blocks())
  const extension = viewer.state.gl.getContext().getExtension('WEBGL_lose_context')
  extension.loseContext()
  await expect.poll(() => viewer.parent.textContent).toContain('Restoring the picture')
  viewer.parent.querySelector('canvas').getContext('2d').reset()
  extension.restoreContext()
  await expect.poll(() => viewer.picture().differences(picture, 1)).toBe(0)
})
