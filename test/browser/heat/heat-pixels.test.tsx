import { interpolateTurbo, interpolateViridis } from 'd3-scale-chromatic'
import { rgb } from 'd3-color'
import { createRef } from 'react'
import { HeatmapModel } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { toReadings } from '../../support/heat-reference.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { frames } from '../../support/viewer.tsx'

const SIDE = 128
const OWN = [255, 0, 255, 255]
const channels = (css) => [rgb(css).r, rgb(css).g, rgb(css).b]
const sensors = (layout, count) => {
  const positions = simulateLayout(layout, count)
  return toReadings(positions, simulateValues(positions))
}
const pair = (left, right) => [
  { position: [-40.5, 0.5], value: left },
  { position: [40.5, 0.5], value: right },
]

/** Two triangles, one scene unit to a pixel. */
async function mountFloor(props, options = {}) {
  const ref = createRef()
  const floor = (more) => (
    <HeatmapModel ref={ref} shading={0} {...props} {...more}>
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[SIDE, SIDE]} />
        <meshBasicMaterial color="magenta" toneMapped={false} />
      </mesh>
    </HeatmapModel>
  )
  const scene = await mountScene(floor(), { ...fromAbove(SIDE), ...options })
  const sampleAt = (x, y) => ref.current.field.sample({ x: x + 0.5 - SIDE / 2, y: 0, z: y + 0.5 - SIDE / 2 })
  return { scene, ref, sampleAt, change: (more) => scene.rerender(floor(more)) }
}

test.each([
  ['even', 12, {}],
  ['even', 500, {}],
  ['clustered', 3000, {}],
  ['strings', 400, { verticalScale: 4 }],
  ['plane', 30_000, {}],
  ['plane', 5000, { verticalScale: 0 }],
  ['even', 500, { interpolation: 'idw' }],
  ['clustered', 3000, { interpolation: 'idw' }],
  ['plane', 5000, { interpolation: 'idw', verticalScale: 0 }],
  ['even', 300, { power: 1.5 }],
  ['clustered', 300, { power: 10 }],
  ['even', 200, { radius: Infinity }],
  ['even', 300, { radius: 9 }],
  ['clustered', 900, { interpolation: 'nearest' }],
  ['strings', 700, { interpolation: 'nearest' }],
  ['even', 333, { interpolation: 'nearest', radius: 8 }],
  ['plane', 60, { interpolation: 'peaks' }],
  ['even', 2000, { interpolation: 'density' }],
  ['clustered', 2000, { interpolation: 'density', verticalScale: 0 }],
  ['plane', 20_000, { interpolation: 'density', radius: 0.5 }],
])('every pixel is the ramp’s colour of the probed value: %s, %i, %o', async (layout, count, props) => {
  const data = sensors(layout, count).map((row, i) => (i % 7 === 3 ? { ...row, value: null } : row))
  const { scene, ref, sampleAt } = await mountFloor({ data, colors: 'turbo', onDataIssue() {}, ...props })
  const picture = scene.picture()
  const [min, max] = ref.current.field.colorScale.domain
  let covered = 0
  const wrong = picture.count((color, x, y) => {
    const { value, coverage } = sampleAt(x, y)
    if (coverage === 0) return colorDistance(color, OWN) > 0
    covered++
    const heat = channels(interpolateTurbo((value - min) / (max - min)))
    return (
      colorDistance(
        color,
        heat.map((channel, i) => OWN[i] + (channel - OWN[i]) * coverage),
      ) > 2
    )
  })
  expect(covered).toBeGreaterThan(1500)
  expect(wrong).toBe(0)
})

test('equal sensors show one colour, which a lone sensor keeps while it fades out', async () => {
  const fixed = { domain: [0, 30], colors: ['black', 'lime'] }
  const { scene, change } = await mountFloor({ data: pair(15, 15), isolines: [15], ...fixed })
  for (let x = 24; x < 104; x++)
    expect(colorDistance(scene.picture().at(x, 64), [0, 127.5, 0])).toBeLessThan(1)

  await change({ data: [{ position: [0, 0], value: 30 }] })
  const lone = scene.picture()
  expect([lone.at(64, 64), lone.at(1, 1)]).toEqual([[0, 255, 0, 255], OWN])
  // Any colder green would leave the line from lime to the floor's magenta.
  expect(lone.count(([r, g]) => Math.abs(r + g - 255) > 1)).toBe(0)
  expect(lone.count(([r]) => r > 40 && r < 215)).toBeGreaterThan(200)
})

test('a value is the same from any camera, and whatever the lights and tone mapping', async () => {
  const data = sensors('plane', 200)
  const point = [7, 0, -3]
  for (const height of [0.05, 3, 60]) {
    const ref = createRef()
    const scene = await mountScene(
      <HeatmapModel ref={ref} data={data} domain={[15, 35]} colors="viridis" shading={0}>
        <pointLight color="red" intensity={900} position={[7, 2, -3]} />
        <mesh rotation-x={-Math.PI / 2}>
          <planeGeometry args={[SIDE, SIDE]} />
          <meshStandardMaterial metalness={1} />
        </mesh>
      </HeatmapModel>,
      { size: [65, 65], camera: { position: [7 + height, height, -3], near: 0.01 } },
    )
    scene.state.camera.lookAt(...point)
    const expected = channels(interpolateViridis((ref.current.valueAt(point) - 15) / 20))
    expect(colorDistance(scene.picture().at(32, 32), expected)).toBeLessThanOrEqual(2)
    scene.unmount()
  }
})

test('shading darkens a side without changing its hue', async () => {
  const scene = await mountScene(
    <HeatmapModel data={pair(1, 1)} colors={['#f08040']}>
      <mesh>
        <sphereGeometry args={[20]} />
        <meshStandardMaterial color="blue" />
      </mesh>
    </HeatmapModel>,
    fromAbove(SIDE),
  )
  const [lit, shaded] = [scene.picture().at(60, 56), scene.picture().at(76, 77)]
  expect(lit[0]).toBeGreaterThan(230)
  expect(shaded[0]).toBeLessThan(lit[0] * 0.75)
  expect(
    colorDistance(
      shaded,
      [240, 128, 64].map((channel) => (channel * shaded[0]) / 240),
    ),
  ).toBeLessThan(2)
})

test('new ramps, bands, domains and readings apply in the next frame, with no new program or index', async () => {
  const { scene, ref, change } = await mountFloor({ data: pair(0, 1000) })
  scene.picture()
  const link = vi.spyOn(scene.state.gl.getContext(), 'linkProgram')
  const { version } = ref.current.field.index
  const ends = () =>
    [scene.picture().at(23, 64), scene.picture().at(104, 64)].map((color) => color.slice(0, 3))

  await change({ colors: ['blue', 'red'] })
  expect(ends()).toEqual([
    [0, 0, 255],
    [255, 0, 0],
  ])
  await change({ colors: ['black', '#c8c8c8'], bands: 2, isolines: 3 })
  expect(ends()).toEqual([
    [50, 50, 50],
    [150, 150, 150],
  ])
  await change({
    data: pair(0.2, 1000),
    colors: [
      [0.5, 'white'],
      [0, 'black'],
    ],
    domain: [0, 1000],
  })
  expect(ends()).toEqual([
    [102, 102, 102],
    [255, 255, 255],
  ])
  await change({ colors: ['rgba(0, 255, 0, 0)', 'lime'], opacity: 0.6, domain: [0, 1000] })
  expect(ends()).toEqual([
    [255, 0, 255],
    [102, 153, 102],
  ])
  ref.current.setValues([1000, 0])
  expect(ends()).toEqual([
    [102, 153, 102],
    [255, 0, 255],
  ])
  expect([link.mock.calls.length, ref.current.field.index.version]).toEqual([0, version])
})

test('an isoline lies on its value and is equally wide on gentle and steep slopes', async () => {
  for (const power of [1, 6]) {
    const { scene } = await mountFloor({ data: pair(0, 10), power, colors: ['white'], isolines: [5] })
    const picture = scene.picture()
    const ink = Array.from({ length: 20 }, (_, i) => 1 - picture.at(54 + i, 64)[1] / 255)
    const total = ink.reduce((sum, each) => sum + each)
    expect(total).toBeCloseTo(0.65, 1)
    expect(ink.reduce((sum, each, i) => sum + each * (54.5 + i), 0) / total).toBeCloseTo(64, 1)
    scene.unmount()
  }
})

test.each([1e-6, 1e9])(
  'readings of about %d give the same picture, with both float extensions hidden too',
  async (size) => {
    const data = sensors('even', 300)
    const plain = (await mountFloor({ data })).scene.picture()
    const { getExtension } = WebGL2RenderingContext.prototype
    const hidden = vi
      .spyOn(WebGL2RenderingContext.prototype, 'getExtension')
      .mockImplementation(function (name) {
        return /float_blend|float_linear/.test(name) ? null : getExtension.call(this, name)
      })
    const { scene } = await mountFloor({ data, getValue: (row) => row.value * size })
    expect(scene.picture().differences(plain, 1)).toBe(0)
    hidden.mockRestore()
  },
)

test('hover gives the sensor’s own reading on top of it, and the user’s row', async () => {
  const data = pair(438, 12)
  const onHover = vi.fn()
  const { scene } = await mountFloor({ data, onHover, position: [10.5, 0, -0.5] })
  scene.picture()
  scene.hover([-30, 0, 0])
  expect(onHover).toHaveBeenCalledOnce()
  const [{ value, nearest, point }] = onHover.mock.calls[0]
  expect(value).toBeCloseTo(438, 6)
  expect(nearest).toBe(data[0])
  expect(point.x).toBeCloseTo(-40.5)
})

test('in world space the heat stays where it is while the model moves', async () => {
  const { scene, change } = await mountFloor({ data: pair(0, 1), space: 'world', scale: 2 })
  const before = scene.picture()
  await change({ position: [9, 0, 5], 'rotation-y': 1 })
  expect(scene.picture().differences(before, 1)).toBe(0)
  await change({ position: [9, 0, 5], space: 'local' })
  expect(scene.picture().differences(before, 1)).toBeGreaterThan(1000)
})

test('values written through the ref reach an idle canvas', async () => {
  const { scene, ref } = await mountFloor(
    { data: pair(0, 1), colors: ['blue', 'red'] },
    { gl: { preserveDrawingBuffer: true } },
  )
  const west = () => new Picture(scene.state.gl.domElement).at(23, 64)
  await frames(5)
  expect(west()).toEqual([0, 0, 255, 255])
  ref.current.setValues([1, 0])
  await expect.poll(west).toEqual([255, 0, 0, 255])
})
