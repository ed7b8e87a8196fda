import { createRef } from 'react'
import { Plane, Vector3 } from 'three'
import { Bloom, Buildings, Fence, HeatmapModel, Regions, RisingLine, ScanRing } from 'twinglow'
import { expect, test } from 'vitest'
import { CityScene, cameraFor } from '../../../stories/dashboards/city-scene.tsx'
import { generateCity } from '../../../stories/support/city.ts'
import { lightAt } from '../../support/effects.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, loseAndRestoreContext, mountScene } from '../../support/scene.tsx'

const box = (x, z, side) => [
  [x, z],
  [x + side, z],
  [x + side, z + side],
  [x, z + side],
]
const shape = (id, properties, ...coordinates) => ({
  id,
  properties,
  geometry: { type: 'Polygon', coordinates },
})
const court = () => shape('court', { height: '12 m' }, box(-24, -12, 24), box(-16, -4, 8))
const tower = () => shape('tower', { height: 30, min_height: 6 }, box(6, -9, 18))
/** Looks north at x and y from −32 to 32. */
const FROM_SOUTH = { orthographic: true, camera: { position: [0, 0, 100], zoom: 2 } }
const expectColor = (scene, point, color, tolerance = 1) =>
  expect(
    colorDistance(lightAt(scene, point), color),
    `${lightAt(scene, point)} at ${point}`,
  ).toBeLessThanOrEqual(tolerance)

test('roofs cover their footprints in their own colour, and new colours or equal rows rebuild nothing', async () => {
  const ref = createRef()
  const city = (color, edges) => (
    <Buildings
      ref={ref}
      data={[court(), tower()]}
      getColor={({ id }) => (id === 'court' ? color : '#00ff00')}
      edges={edges}
    />
  )
  const scene = await mountScene(city('#ff8000', false), { ...fromAbove(64), strict: true })
  expect(scene.picture().count((color) => colorDistance(color, [255, 128, 0, 255]) <= 1)).toBe(
    (24 * 24 - 8 * 8) * 4,
  )
  expect(scene.state.gl.info.render.calls).toBe(1)
  const { geometry } = ref.current.mesh
  await scene.rerender(city('#0040ff', false))
  expectColor(scene, [-20, 0, 0], [0, 64, 255])
  const plain = scene.picture()
  await scene.rerender(city('#0040ff', true))
  const outline = scene.picture().differences(plain, 8)
  expect(outline / (2 * 4 * (24 + 8 + 18))).toBeCloseTo(1, 0)
  expect(scene.state.gl.info.render.calls).toBe(2)
  expect(ref.current.mesh.geometry).toBe(geometry)
  await scene.rerender(null)
  expect(scene.state.gl.info.memory).toMatchObject({ geometries: 0, textures: 0 })
})

test('walls run from base to top, brighten upwards and have a window for each level and bay', async () => {
  const city = (windows) => <Buildings data={[tower()]} windows={windows} windowColor="red" edges={false} />
  const scene = await mountScene(city(0), {
    ...FROM_SOUTH,
    size: [256, 256],
    camera: { position: [0, 0, 100], zoom: 4 },
  })
  expect(scene.picture().count(([, , , alpha]) => alpha > 0)).toBe(18 * 24 * 16)
  expect(lightAt(scene, [15, 28, 9])[2]).toBeGreaterThan(lightAt(scene, [15, 8, 9])[2] + 30)
  await scene.rerender(city(1))
  const picture = scene.picture()
  for (let x = 7.5; x < 24; x += 3) {
    for (let y = 7.5; y < 30; y += 3) {
      expect(lightAt(scene, [x, y, 9], picture)[0]).toBeGreaterThan(140)
      expect(lightAt(scene, [x, y + 1.3, 9], picture)[0]).toBeLessThan(60)
    }
  }
})

test('the pointer finds a building but not its courtyard, and a selection follows its id', async () => {
  const events = []
  const city = (data) => (
    <Buildings
      data={data}
      getColor={() => 'black'}
      highlightColor="red"
      onClick={({ id, top }) => events.push([id, top])}
    />
  )
  const scene = await mountScene(city([court(), tower()]), fromAbove(64))
  scene.click([-12, 0, 0])
  scene.click([15, 0, 0])
  expect(events).toEqual([['tower', 30]])
  await scene.rerender(city([tower(), court()]))
  expect(lightAt(scene, [15, 0, 0])[0]).toBeGreaterThan(220)
  expectColor(scene, [-20, 0, 0], [0, 0, 0])
  scene.hover([-20, 0, 0])
  expect(lightAt(scene, [-20, 0, 0])[0]).toBeGreaterThan(150)
})

test('buildings take a ring, a rising line and heat at once', async () => {
  const sensors = [{ position: [0, 0, 0], value: 5 }]
  const scene = await mountScene(
    <ScanRing center={[0, 0]} maxRadius={40} width={4} color="#ff0000">
      <RisingLine range={[0, 40]} width={4} color="#0000ff">
        <HeatmapModel data={sensors} radius={Infinity} colors={['#00ff00', '#00ff00']} shading={0}>
          <Buildings data={[tower()]} />
        </HeatmapModel>
      </RisingLine>
    </ScanRing>,
    { ...FROM_SOUTH, time: 2 },
  )
  expectColor(scene, [9, 10, 9], [0, 255, 0])
  expectColor(scene, [9, 20, 9], [0, 0, 255], 25)
  expectColor(scene, [Math.sqrt(20 ** 2 - 9 ** 2), 10, 9], [255, 0, 0], 25)
})

test("regions show the legend's colour, grey where a value is missing, and borders that glow", async () => {
  const [ref, issues] = [createRef(), []]
  const data = [0, '25', 100, ''].map((value, i) => shape(i, { value }, box(i * 12 - 24, -6, 12)))
  const map = (glow) => (
    <>
      <Regions
        ref={ref}
        data={data}
        colors={['#000000', '#c86400']}
        glow={glow}
        edgeColor="#00f"
        edgeWidth={2}
        onDataIssue={(found) => issues.push(...found)}
      />
      <Bloom />
    </>
  )
  const scene = await mountScene(map(0), fromAbove(64))
  const colors = [
    [0, 0, 0, 255],
    [50, 25, 0],
    [200, 100, 0],
    [92, 99, 112],
  ]
  colors.forEach((color, i) => expectColor(scene, [i * 12 - 18, 0, 0], color))
  expectColor(scene, [0, 0, 0], [0, 0, 255])
  expect(ref.current.dataset.colorScale.domain).toEqual([0, 100])
  expect(issues).toMatchObject([{ cause: 'missing-value', rows: [3] }])
  expect(lightAt(scene, [0, 0, 7.5])[2]).toBe(0)
  await scene.rerender(map(4))
  expect(lightAt(scene, [0, 0, 7.5])[2]).toBeGreaterThan(4)
})

test('a fence fades towards its top, and its stripe climbs with the clock, after a month too', async () => {
  const scene = await mountScene(
    <Fence
      path={[
        [-20, 0],
        [20, 0],
      ]}
      height={20}
      stripes={1}
      color="red"
    />,
    FROM_SOUTH,
  )
  const alphaAt = (x, y) => lightAt(scene, [x, y, 0])[3]
  for (const [time, y] of [
    [1, 5],
    [30 * 86_400 + 2, 10],
  ]) {
    await scene.setTime(time)
    expect(alphaAt(0, y)).toBeGreaterThan(alphaAt(0, y - 1.5) + 15)
    expect(alphaAt(0, 15.25)).toBeCloseTo(255 * 0.7 * (1 - 15.25 / 20) ** 2, -0.5)
  }
  expect([alphaAt(21, 2), alphaAt(0, 21), alphaAt(0, -1)]).toEqual([0, 0, 0])
})

test('empty data, then rows, clipping, a logarithmic depth buffer and a lost context', async () => {
  const all = (data, path) => (
    <>
      <Buildings data={data} />
      <Regions data={data} position-z={-40} edgeColor="lime" edgeWidth={2} />
      <Fence path={path} color="red" />
    </>
  )
  const polygon = { type: 'Polygon', coordinates: [[...box(-30, -30, 60), [-30, -30]]] }
  const view = { camera: { position: [0, 70, 60] } }
  const fresh = (await mountScene(all([court(), tower()], polygon), view)).picture()
  const scene = await mountScene(all(undefined), { ...view, strict: true })
  await scene.rerender(
    all(
      [],
      [
        [1, 1],
        [1, 1],
      ],
    ),
  )
  expect(scene.picture().count(([, , , alpha]) => alpha > 0)).toBe(0)
  await scene.rerender(all([court(), tower()], polygon))
  expect(scene.picture().differences(fresh)).toBe(0)

  const { gl } = scene.state
  await loseAndRestoreContext(gl)
  expect(scene.picture().differences(fresh)).toBe(0)
  gl.clippingPlanes = [new Plane(new Vector3(1, 0, 0), 0)]
  expect(scene.picture().count(([, , , alpha], x) => alpha > 0 && x < 63)).toBe(0)

  const logarithmic = await mountScene(all([court(), tower()], polygon), {
    ...view,
    gl: { antialias: false, logarithmicDepthBuffer: true },
  })
  const borders = (picture) => picture.count(([red, green]) => green > 200 && red < 100)
  expect(borders(logarithmic.picture())).toBeGreaterThan(0.7 * borders(fresh))
})

test('the city dashboard takes fewer than 60 draws, and one time gives one picture', async () => {
  const city = generateCity(4)
  const scene = await mountScene(<CityScene city={city} />, {
    size: [192, 108],
    time: 2.5,
    camera: { ...cameraFor(city), near: 10, far: 1e4 },
  })
  scene.picture()
  const { info } = scene.state.gl
  info.autoReset = false
  info.reset()
  const first = scene.picture()
  expect(info.render.calls).toBeLessThan(60)
  await scene.setTime(4)
  expect(scene.picture().differences(first, 8)).toBeGreaterThan(200)
  await scene.setTime(2.5)
  expect(scene.picture().differences(first, 1)).toBe(0)
})
