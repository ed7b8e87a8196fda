import { useFrame } from '@react-three/fiber'
import * as fc from 'fast-check'
import { createRef } from 'react'
import { CanvasTexture, Mesh, Object3D, Texture } from 'three'
import * as kit from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PLANS } from '../../support/cases/plans.tsx'
import { square } from '../../support/component-inputs.tsx'
import { mountWithHeldFrames } from '../../support/held-frames.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { frames, mountViewer } from '../../support/viewer.tsx'

const VIEW = {
  quality: 'low',
  lights: true,
  reducedMotion: false,
  camera: { position: [7, 6, 9], target: [0, 0.5, 0] },
}
const SENSORS = [
  { id: 'a', position: [-2, 0, -2], value: 10 },
  { id: 'b', position: [2, 1, 2], value: 30 },
  { id: 'c', position: [-2, 1, 2], value: 20 },
]
const STATES = { ok: 'green', fault: { color: 'red', pulse: true } }

function Box({ size = [1.4, 1.4, 1.4], color = 'white', material = {}, ...props }) {
  return (
    <mesh {...props}>
      <boxGeometry args={size} />
      <meshStandardMaterial color={color} {...material} />
    </mesh>
  )
}

const yard = [
  <Box key={0} name="floor" size={[7, 0.2, 7]} position-y={-0.1} />,
  <Box key={1} name="pump" position={[-1.5, 0.7, 1.5]} />,
  <Box key={2} name="tank" position={[1.2, 1.2, -1]} size={[1.6, 2.4, 1.6]} />,
]
const line = (
  <kit.FlyLine
    from={[-3, 0.3, 3]}
    to={[3, 0.3, -4]}
    arcHeight={0.1}
    duration={0.5}
    width={5}
    trackOpacity={0.6}
  />
)

/** A viewer whose frames, and so whose clock, the test runs. */
async function mountHeld(content, props = {}) {
  const { viewer, run } = await mountWithHeldFrames(content, { ...VIEW, ...props })
  await run(4)
  return Object.assign(viewer, {
    run,
    /** The same moment as three alone draws it, which a viewer lets it do for a scene with this hook. */
    async fromScratch() {
      const { scene, invalidate } = viewer.state
      scene.onBeforeRender = () => {}
      invalidate()
      await run(1, 0)
      const picture = viewer.picture()
      delete scene.onBeforeRender
      await run(3, 0)
      return picture
    },
    /** How often the named mesh is drawn in some frames. */
    async drawsOf(name, count = 3) {
      const mesh = viewer.state.scene.getObjectByName(name)
      const drawn = vi.spyOn(mesh, 'onAfterRender')
      await run(count)
      const { length } = drawn.mock.calls
      drawn.mockRestore()
      return length
    },
  })
}

/**
 * The pixels that are unlike everything within one pixel of them in the reference. A kept picture has one depth in a
 * pixel where the canvas has four, so light may end a pixel sooner or later at an edge.
 */
function wrongPixels(picture: Picture, reference: Picture) {
  const premultiplied = ([red, green, blue, alpha]) =>
    [red, green, blue, 255].map((channel) => (channel * alpha) / 255)
  return picture.count((color, x, y) => {
    if (colorDistance(color, reference.at(x, y)) <= 6) return false
    const around = []
    for (let i = 0; i < 9; i++) {
      const [u, v] = [x + (i % 3) - 1, y + Math.floor(i / 3) - 1]
      if (u >= 0 && v >= 0 && u < picture.width && v < picture.height)
        around.push(premultiplied(reference.at(u, v)))
    }
    return premultiplied(color).some((channel, at) => {
      const near = around.map((other) => other[at])
      return channel < Math.min(...near) - 12 || channel > Math.max(...near) + 12
    })
  })
}
/** Of 16,000. A few lie at corners where a band meets a silhouette. */
const STRAY_PIXELS = 12

const glass = (z) => (
  <Box
    name="glass"
    size={[4, 2.5, 0.05]}
    position={[0, 1.2, z]}
    color="orange"
    material={{ transparent: true, opacity: 0.5 }}
  />
)
const follower = (
  <kit.PathFollower
    path={[
      [-3, 0.5, 0],
      [0, 0.5, 3],
      [3, 0.5, 0],
      [0, 0.5, -3],
    ]}
    closed
    duration={1}
    trail
  >
    <Box color="magenta" size={[0.8, 0.8, 0.8]} />
  </kit.PathFollower>
)

test.each([
  ['a line', () => line],
  ['a follower', () => follower],
  [
    'a follower among glass',
    () => (
      <>
        {follower}
        {glass(1)}
      </>
    ),
  ],
  [
    'a line behind glass',
    () => (
      <>
        {line}
        {glass(3)}
      </>
    ),
  ],
  [
    'a line in front of glass',
    () => (
      <>
        {line}
        {glass(-3)}
      </>
    ),
  ],
  ['a shield', () => <kit.EnergyShield radius={2.4} center={[0, 0, 0]} />],
  [
    'a fence',
    () => (
      <kit.Fence
        path={[
          [-3, 0, -3],
          [3, 0, -3],
          [3, 0, 3],
        ]}
        height={1.5}
      />
    ),
  ],
  [
    'backdrops',
    () => (
      <>
        <kit.AmbientBackground />
        <kit.GridFloor position-y={-0.3} />
      </>
    ),
  ],
  [
    'a line and a terrain',
    () => (
      <>
        {line}
        <kit.TerrainHeatmap data={SENSORS} height={2} resolution={16} />
      </>
    ),
  ],
  [
    'a line and labels',
    () => (
      <>
        {line}
        <kit.Labels data={[{ name: 'Pump', position: [0, 2, 0] }]} />
      </>
    ),
  ],
  [
    'a follower through a terrain',
    () => (
      <>
        {follower}
        <kit.TerrainHeatmap data={SENSORS} height={1} opacity={0.7} resolution={16} />
      </>
    ),
  ],
  [
    'a line and regions',
    () => (
      <>
        {line}
        <kit.Regions data={[square(3)]} height={0.4} />
      </>
    ),
  ],
  [
    'a line under a floor plan',
    () => (
      <>
        {line}
        {PLANS[0].render({ bounds: [-4, -4, 4, 0], position: [0, 0.6, 0] })}
      </>
    ),
  ],
  [
    'a line in an x-ray',
    () => (
      <>
        {line}
        <kit.Model xray>
          <Box size={[5, 3, 5]} position-y={1.5} />
        </kit.Model>
      </>
    ),
  ],
  [
    'a ring',
    null,
    (model) => (
      <kit.ScanRing duration={1} width={1}>
        {model}
      </kit.ScanRing>
    ),
  ],
  [
    'a ring and a rising line in fog',
    () => <fog attach="fog" args={['gray', 5, 25]} />,
    (model) => (
      <kit.ScanRing duration={1} width={1} variant="radar">
        <kit.RisingLine duration={1} width={0.8} color="white">
          {model}
        </kit.RisingLine>
      </kit.ScanRing>
    ),
  ],
])(
  'with %s and bloom, the model is not drawn again, and the frame is three’s own',
  async (_, light, wrap = (model) => model) => {
    const model = (
      <kit.HeatmapModel data={SENSORS}>
        {yard}
        <kit.SensorMarkers />
      </kit.HeatmapModel>
    )
    const viewer = await mountHeld(
      <>
        {wrap(model)}
        {light?.()}
        <kit.Bloom />
      </>,
    )
    const first = viewer.picture()
    await viewer.run(1, 300)
    expect(await viewer.drawsOf('tank')).toBe(0)
    const kept = viewer.picture()
    expect(kept.differences(first, 3)).toBeGreaterThan(20)
    expect(wrongPixels(kept, await viewer.fromScratch())).toBeLessThan(STRAY_PIXELS)
  },
)

test('what is see-through and still is kept too, on either side of a line', async () => {
  for (const z of [3, -3]) {
    const viewer = await mountViewer(
      <>
        {yard}
        {line}
        {glass(z)}
      </>,
      VIEW,
    )
    await frames(4)
    const drawn = vi.spyOn(viewer.state.scene.getObjectByName('glass'), 'onAfterRender')
    const before = viewer.picture()
    await expect.poll(() => viewer.picture().differences(before)).toBeGreaterThan(0)
    expect(drawn).not.toHaveBeenCalled()
    viewer.unmount()
  }
})

test('a pulse redraws only the pixels around its part', async () => {
  const parts = (
    <kit.Parts
      data={[
        { id: 'pump', state: 'fault' },
        { id: 'tank', state: 'ok' },
      ]}
      states={STATES}
      selected="tank"
    />
  )
  const viewer = await mountHeld(
    <kit.HeatmapModel data={SENSORS}>
      {yard}
      {parts}
    </kit.HeatmapModel>,
  )
  const { gl, scene } = viewer.state
  const shares = []
  const context = gl.getContext()
  scene.getObjectByName('floor').onAfterRender = () => {
    const [, , width, height] = context.getParameter(context.SCISSOR_BOX)
    shares.push(context.isEnabled(context.SCISSOR_TEST) ? (width * height) / 16_000 : 1)
  }
  const first = viewer.picture()
  await viewer.run(2, 200)
  const kept = viewer.picture()
  expect([shares.length, Math.max(...shares) < 0.2]).toEqual([2, true])
  expect(kept.differences(first, 3)).toBeGreaterThan(100)
  expect(wrongPixels(kept, await viewer.fromScratch())).toBe(0)
})

function OwnCode() {
  useFrame(() => {})
  return null
}

test.each([
  ['a useFrame of the app’s', <OwnCode key={0} />, {}],
  ['frameloop="always"', null, { frameloop: 'always' }],
  [
    'a lamp that moves',
    <kit.PathFollower
      key={0}
      path={[
        [0, 3, 0],
        [3, 3, 0],
      ]}
    >
      <pointLight />
    </kit.PathFollower>,
    {},
  ],
])('with %s, every frame draws the model', async (_, content, props) => {
  const viewer = await mountHeld(
    <>
      {yard}
      {line}
      {content}
    </>,
    props,
  )
  expect(await viewer.drawsOf('tank', 3)).toBe(3)
})

test('a mesh with a hook of its own is drawn in every frame, and the hook finds the whole scene', async () => {
  const found = []
  const look = (_renderer, scene) => found.push(scene.getObjectByName('tank') instanceof Mesh)
  const viewer = await mountHeld(
    <>
      {yard}
      {line}
      <Box name="mirror" onBeforeRender={look} />
    </>,
  )
  found.length = 0
  expect(await viewer.drawsOf('tank', 3)).toBe(0)
  expect(found).toEqual([true, true, true])
})

test('the viewers of a page keep 9 million pixels between them, and one past that draws its frames whole', async () => {
  const huge = { box: { position: 'fixed', top: 0, width: 1800, height: 1800 } }
  const content = (
    <>
      <Box name="speck" size={[0.1, 0.1, 0.1]} />
      {line}
    </>
  )
  const { viewer: first, run } = await mountWithHeldFrames(content, VIEW, huge)
  await run(3)
  const others = []
  while (others.length < 2) {
    others.push(await mountViewer(content, VIEW, { ...huge, wait: false }))
    await expect
      .poll(async () => (await run(), others.at(-1).parent.querySelector('canvas').width))
      .toBe(1800)
    await run(3)
  }
  const drawsOf = async (...viewers) => {
    await run(3)
    const spies = viewers.map(({ state }) =>
      vi.spyOn(state.scene.getObjectByName('speck'), 'onAfterRender').mockClear(),
    )
    await run()
    return spies.map(({ mock }) => mock.calls.length)
  }
  expect(await drawsOf(first, ...others)).toEqual([0, 0, 1])
  first.unmount()
  expect(await drawsOf(...others)).toEqual([0, 0])
})

function checkered(color) {
  const context = new OffscreenCanvas(2, 2).getContext('2d')
  context.fillStyle = color
  context.fillRect(0, 0, 2, 1)
  return context.canvas
}

test('after any run of changes, with or without a word, each frame equals one drawn from scratch', async () => {
  const readings = new ReadingStore()
  onTestFinished(() => readings.dispose())
  readings.setMany(SENSORS.map(({ id, value }) => ({ id, value })))
  const [crate, lamp] = [createRef(), createRef()]
  const texture = new CanvasTexture(checkered('white'))
  const props = {
    colors: 'viridis',
    fault: 'pump',
    cut: undefined,
    explode: 0,
    hasGlass: false,
    hasRing: true,
    selected: null,
  }
  const content = () => (
    <>
      <kit.ScanRing duration={2} width={0.8} color={props.hasRing ? 'cyan' : 'transparent'} maxRadius={5}>
        <kit.HeatmapModel
          data={SENSORS}
          readings={readings}
          domain={[0, 40]}
          colors={props.colors}
          cutaway={props.cut}
          explode={props.explode}
          transition={0.05}
        >
          {yard}
          <kit.Parts data={[{ id: props.fault, state: 'fault' }]} states={STATES} selected={props.selected} />
        </kit.HeatmapModel>
      </kit.ScanRing>
      <Box ref={crate} position={[2.5, 0.7, 2.5]} material={{ map: texture }} castShadow />
      <Box size={[3, 0.1, 3]} position={[2, 0, 1.5]} receiveShadow />
      <directionalLight ref={lamp} position={[3, 2, 4]} castShadow shadow-mapSize={[64, 64]} />
      {props.hasGlass && glass(2.8)}
      {line}
      <kit.Bloom />
    </>
  )
  const viewer = await mountHeld(content())
  viewer.state.gl.shadowMap.enabled = true
  viewer.state.scene.traverse(({ material }) => material && (material.needsUpdate = true))
  const withProps = (next) => async (share) => {
    Object.assign(props, next(share))
    viewer.rerender(content())
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
  const hue = (share) => `hsl(${Math.round(share * 360)}, 90%, 50%)`
  const changes = {
    nothing() {},
    reading: (share) => readings.set(share < 0.5 ? 'a' : 'b', share * 40),
    ramp: withProps(() => ({ colors: props.colors === 'viridis' ? 'inferno' : 'viridis' })),
    fault: withProps(() => ({ fault: props.fault === 'pump' ? 'tank' : 'pump' })),
    selection: withProps(() => ({ selected: props.selected ? null : props.fault })),
    cut: withProps((share) => ({ cut: props.cut ? undefined : { y: 0.5 + share } })),
    explosion: withProps((share) => ({ explode: share / 2 })),
    glass: withProps(() => ({ hasGlass: !props.hasGlass })),
    ring: withProps(() => ({ hasRing: !props.hasRing })),
    camera: (share) => viewer.state.camera.position.set(9 - share * 6, 6, 7 + share * 3),
    size: (share) => viewer.state.setSize(120 + Math.round(share * 40), 100),
    exposure: (share) => (viewer.state.gl.toneMappingExposure = 0.3 + share),
    place: (share) => (crate.current.position.x = share * 4 - 1),
    visibility: () => (crate.current.visible = !crate.current.visible),
    color: (share) => crate.current.material.color.set(hue(share)),
    vertices: (share) => crate.current.geometry.translate(0, share - 0.5, 0),
    pixels: (share) => Object.assign(texture, { image: checkered(hue(share)), needsUpdate: true }),
    texture: (share) =>
      (crate.current.material.map = Object.assign(new Texture(checkered(hue(share))), { needsUpdate: true })),
    shadow: (share) => (lamp.current.shadow.intensity = share),
    shadowReach(share) {
      Object.assign(lamp.current.shadow.camera, { far: share < 0.5 ? 1 : 50 }).updateProjectionMatrix()
    },
    light: (share) => (lamp.current.intensity = share * 5),
  }
  const names = Object.keys(changes)
  const everyChange = fc.shuffledSubarray(names, { minLength: names.length })
  const rounds = (await fc.sample(everyChange, { seed: 18, numRuns: 2 })).flat()
  const shares = await fc.sample(fc.noBias(fc.nat(1000)), { seed: 18, numRuns: rounds.length })
  const wrong = []
  for (const [step, name] of rounds.entries()) {
    await changes[name](shares[step] / 1000)
    // The first frame after a change, one in its transition, or one that is kept again.
    await viewer.run([1, 2, 7][step % 3])
    const picture = viewer.picture()
    // By three alone, and then by the viewer, which has had to make its kept picture anew.
    const fresh = [await viewer.fromScratch(), viewer.picture()]
    const count = Math.min(...fresh.map((other) => picture.differences(other, 1)))
    if (count > 0) wrong.push(`${step} ${name}: ${count}`)
    await viewer.run(7)
  }
  expect(wrong).toEqual([])
  expect(viewer.state.scene.onBeforeRender).toBe(Object3D.prototype.onBeforeRender)
})
