import { geoContains } from 'd3-geo'
import { createRef } from 'react'
import { Box3, DataTexture, Raycaster, SRGBColorSpace, Vector3 } from 'three'
import { Geo, TerrainHeatmap } from 'twinglow'
import { createGeoFrame } from 'twinglow/core'
import { expect, test, vi } from 'vitest'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { hasSampleData, loadSampleCsv, sampleUrl } from '../../../stories/support/sample-data.ts'
import { density, toReadings } from '../../support/heat-reference.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, loseAndRestoreContext, mountScene } from '../../support/scene.tsx'

const positions = simulateLayout('plane', 150)
const stations = toReadings(positions, simulateValues(positions))
const GREY = { colors: ['black', 'white'], shading: 0 }
/** Looks north along the ground, one unit to a pixel, with y = 0 at row 64. */
const FROM_SOUTH = { orthographic: true, camera: { position: [0, 0, 200], zoom: 1, near: 1, far: 500 } }
const hill = (x, z, value) => ({ position: [x, z], value })
const HILLS = { interpolation: 'peaks', radius: 30, domain: [0, 10], height: 50 }

async function mountTerrain(props, options = fromAbove(128), beside = null) {
  const ref = createRef()
  const content = (more) => (
    <>
      <TerrainHeatmap ref={ref} {...props} {...more} />
      {beside}
    </>
  )
  const scene = await mountScene(content(), options)
  return { scene, terrain: ref.current, change: (more) => scene.rerender(content(more)) }
}

test.each(['idw', 'nearest', 'peaks', 'density'])(
  '%s: pixels and heights agree with valueAt, in any row order',
  async (interpolation) => {
    const props = { data: stations, interpolation, height: 40, bounds: [-40, -22, 40, 22], ...GREY }
    const { scene, terrain, change } = await mountTerrain(props)
    const [min, max] = terrain.field.colorScale.domain
    const shareAt = (x, z) => (terrain.valueAt([x, z]) - min) / (max - min)
    const above = scene.picture()
    expect(above.count(([, , , alpha]) => alpha === 255)).toBeGreaterThan(2000)
    expect(
      above.count(
        ([grey, , , alpha], x, y) => alpha === 255 && Math.abs(grey - shareAt(x - 63.5, y - 63.5) * 255) > 2,
      ),
      // The rasteriser rounds vertices, which can put a pixel on the other side of a step.
    ).toBeLessThanOrEqual(interpolation === 'nearest' ? 8 : 0)
    expect(
      above.count(([, , , alpha], x, y) => alpha > 0 && terrain.valueAt([x - 63.5, y - 63.5]) === null),
    ).toBe(0)
    await change({ data: stations.toReversed() })
    expect(scene.picture().differences(above, 1)).toBe(0)

    const side = (await mountTerrain(props, FROM_SOUTH)).scene.picture()
    for (let x = -38.5; x < 39; x += 5.5 * 2) {
      const skyline = (at) =>
        Math.max(...Array.from({ length: 441 }, (_, i) => shareAt(at, i / 10 - 22) * 40))
      const top = Array.from({ length: 128 }, (_, y) => side.at(x + 64, y)[3]).findIndex((alpha) => alpha > 0)
      const near = (interpolation === 'nearest' ? [-0.7, 0, 0.7] : [0]).map((shift) =>
        Math.abs(64 - top - skyline(x + shift)),
      )
      expect(Math.min(...near)).toBeLessThan(1.2)
    }
  },
)

test('a surface has no crack where its detail changes, near or far, on a site of any shape', async () => {
  const props = { data: stations, height: 6, bounds: [-40, -22, 40, 9], domain: [15, 35], ...GREY }
  for (const position of [
    [0, 14, 12],
    [30, 60, 20],
  ]) {
    const { scene } = await mountTerrain(props, { size: [256, 256], camera: { position, fov: 75 } })
    const picture = scene.picture()
    const isDrawn = (x, y) => x >= 0 && y >= 0 && x < 256 && y < 256 && picture.at(x, y)[3] > 0
    const isHole = ([, , , alpha], x, y) =>
      alpha === 0 && isDrawn(x - 2, y) && isDrawn(x + 2, y) && isDrawn(x, y - 2) && isDrawn(x, y + 2)
    expect(picture.count(([, , , alpha]) => alpha > 0)).toBeGreaterThan(8000)
    expect(picture.count(isHole)).toBe(0)
  }
})

test('a density is the plain sum, and negative weights dip below the ground', async () => {
  const events = [
    ...stations.map(({ position }) => ({ position, value: 1 })),
    { position: [0, 0, 0], value: -20 },
  ]
  const { terrain } = await mountTerrain({ data: events, interpolation: 'density', radius: 12, height: 10 })
  expect(Math.abs(terrain.valueAt([1, 1]) - density(events, [1, 0, 1], 12))).toBeLessThan(0.15)
  expect(terrain.heightAt([0, 0]) / terrain.valueAt([0, 0])).toBeCloseTo(
    -10 / terrain.field.colorScale.domain[0],
  )
  expect(new Box3().setFromObject(terrain).min.y).toBeCloseTo(-10)
})

test('a see-through surface shows only its nearest layer, and what lies behind it', async () => {
  const colors = [
    [0, 'rgba(0, 255, 0, 0.5)'],
    [10, 'rgba(0, 255, 0, 0.5)'],
  ]
  const wall = (
    <mesh position={[0, 0, -100]}>
      <planeGeometry args={[200, 200]} />
      <meshBasicMaterial color="blue" toneMapped={false} />
    </mesh>
  )
  const { scene } = await mountTerrain(
    { ...HILLS, colors, shading: 0, data: [hill(0, 40, 8), hill(0, -40, 10)] },
    FROM_SOUTH,
    wall,
  )
  expect(colorDistance(scene.picture().at(64, 40), [0, 127.5, 127.5])).toBeLessThan(2)
})

test('a clear area hides nothing', async () => {
  const colors = [
    [0, 'transparent'],
    [6, 'transparent'],
    [6, 'red'],
  ]
  const { scene } = await mountTerrain(
    { ...HILLS, colors, shading: 0, data: [hill(0, 40, 5.5), hill(0, -40, 10)] },
    {
      orthographic: true,
      camera: { position: [0, -30, 200], zoom: 1, near: 1, far: 500 },
    },
  )
  // From below, the far hill's red top is seen through the whole of the clear near hill.
  const [x, y] = scene.project([0, 35, -28])
  expect(scene.picture().at(x, y)).toEqual([255, 0, 0, 255])
})

test('slopes are lit by their true normals, and a map multiplies the colour with north at its top', async () => {
  const map = new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255]), 1, 2)
  Object.assign(map, { colorSpace: SRGBColorSpace, needsUpdate: true })
  const { scene, change } = await mountTerrain({ ...HILLS, colors: ['white'], data: [hill(0, 0, 10)] })
  const lit = scene.picture()
  expect(lit.at(64 - 10, 64 - 10)[0]).toBeGreaterThan(lit.at(64 + 10, 64 + 10)[0] + 60)
  // Half-way down, the hill is at its steepest: 50π / 60. Seen from above, the key light is at the north-west.
  const [across, up] = [Math.sin(Math.atan((50 * Math.PI) / 60)), Math.cos(Math.atan((50 * Math.PI) / 60))]
  expect(
    Math.abs(lit.at(64 + 14.5, 64)[0] - 255 * (0.66 + 0.27 * (-0.38 * across + 0.65 * up) + 0.13 * up)),
  ).toBeLessThan(4)
  await change({ map, shading: 0, colors: ['#808080'] })
  expect([scene.picture().at(64, 54), scene.picture().at(64, 74)]).toEqual([
    [0, 0, 128, 255],
    [128, 0, 0, 255],
  ])
})

test('a hill casts its shadow on the floor from the first frame, and none on its own lit side', async () => {
  const lights = (
    <>
      <directionalLight position={[-100, 60, 0]} intensity={3} castShadow>
        <orthographicCamera attach="shadow-camera" args={[-80, 80, 80, -80, 1, 400]} />
      </directionalLight>
      <mesh rotation-x={-Math.PI / 2} position-y={-0.1} receiveShadow>
        <planeGeometry args={[128, 128]} />
        <meshLambertMaterial />
      </mesh>
    </>
  )
  const props = { ...HILLS, colors: ['white'], data: [hill(-20, 0, 10)] }
  const { scene, change } = await mountTerrain(props, { ...fromAbove(128), shadows: 'percentage' }, lights)
  const shadowed = scene.picture()
  expect(shadowed.at(64 + 40, 64)[0]).toBe(0)
  expect(shadowed.at(64 + 40, 64 + 25)[0]).toBeGreaterThan(100)
  await change({ castShadow: false })
  const plain = scene.picture()
  expect(plain.at(64 + 40, 64)[0]).toBeGreaterThan(100)
  expect(
    shadowed.count(
      (color, x, y) => x < 38 && Math.hypot(x - 44, y - 64) < 19 && colorDistance(color, plain.at(x, y)) > 1,
    ),
  ).toBe(0)
  expect(shadowed.at(64 - 8, 64)[0]).toBeLessThan(plain.at(64 - 8, 64)[0] * 0.8)
})

test.each([
  ['surface', {}],
  ['points', {}],
  ['columns', { resolution: 10 }],
  ['columns', { resolution: 10, columnShape: 'square' }],
  ['discs', { resolution: 10 }],
])(
  '%s %o: two draws, and a pick finds the raised shape with the value of its pixel',
  async (variant, more) => {
    const onClick = vi.fn()
    const props = {
      data: stations,
      variant,
      height: 25,
      bounds: [-40, -22, 40, 22],
      onClick,
      ...GREY,
      ...more,
    }
    const { scene, terrain } = await mountTerrain(props, { camera: { position: [20, 75, 70], fov: 50 } })
    scene.picture()
    const picture = scene.picture()
    expect(scene.state.gl.info.render.calls).toBe(2)
    const [min, max] = terrain.field.colorScale.domain
    const raycaster = new Raycaster()
    const found = []
    let wrong = 0
    for (let y = 20.5; y < 110; y += 3) {
      for (let x = 10.5; x < 120; x += 3) {
        raycaster.setFromCamera({ x: x / 64 - 1, y: 1 - y / 64 }, scene.state.camera)
        const [grey, , , alpha] = picture.at(x, y)
        const event = raycaster.intersectObject(terrain).map((hit) => terrain.describeHit(hit))[0]
        if (event) found.push(event)
        if (event) expect(terrain.valueAt(event.point) ?? event.value).toBeCloseTo(event.value, 6)
        if (variant === 'points') wrong += Number(alpha > 100 && !event)
        else if (
          event ? Math.abs(grey - ((event.value - min) / (max - min)) * 255) > 8 || alpha === 0 : alpha > 0
        )
          wrong++
      }
    }
    expect(found.length).toBeGreaterThan(150)
    // Triangles only approach the true outlines.
    expect(wrong).toBeLessThan(found.length * 0.04)
    // Between two discs there is nothing to click.
    const { point, value } = found[found.length >> 1]
    scene.click([point.x, terrain.heightAt(point), point.z])
    expect(onClick).toHaveBeenCalledOnce()
    expect(Math.abs(onClick.mock.calls[0][0].value - value)).toBeLessThan((max - min) / 3)
  },
)

test('the field is sampled again when data changes or the context comes back, never because the camera moved', async () => {
  const { scene, terrain } = await mountTerrain({ ...HILLS, ...GREY, data: [hill(0, 0, 10)] }, FROM_SOUTH)
  const tall = scene.picture()
  const { gl, camera } = scene.state
  const targets = vi.spyOn(gl, 'setRenderTarget')
  camera.position.x += 3
  scene.picture()
  camera.position.x -= 3
  expect(targets).not.toHaveBeenCalled()
  terrain.setValues([4])
  expect([scene.picture().at(64, 41)[3], scene.picture().at(64, 46)[3]]).toEqual([0, 255])
  terrain.setValues([10])
  scene.picture()
  await loseAndRestoreContext(gl)
  expect(scene.picture().differences(tall)).toBe(0)
})

test('it looks the same in other units, far from the origin, and in world space', async () => {
  const view = (scale, shift) => ({
    camera: { position: [shift, 90 * scale, shift + 80 * scale], near: scale, far: 500 * scale },
    onCreated: ({ camera }) => camera.lookAt(shift, 0, shift),
  })
  const plain = (await mountTerrain({ data: stations }, view(1, 0))).scene.picture()
  const moved = stations.map(({ position: [x, , z], value }) =>
    hill(x * 1000 + 5e6, z * 1000 + 5e6, value * 1e9),
  )
  expect(
    (await mountTerrain({ data: moved }, view(1000, 5e6))).scene.picture().differences(plain, 4),
  ).toBeLessThan(8)
  const tiny = { data: stations, getValue: (row) => row.value * 1e-6, space: 'world', position: [300, 0, 7] }
  expect((await mountTerrain(tiny, view(1, 0))).scene.picture().differences(plain, 4)).toBeLessThan(8)
})

test('a clip cuts holes and islands to the pixel, for picking too', async () => {
  const square = (half) => [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
    [-half, -half],
  ]
  const clip = { type: 'MultiPolygon', coordinates: [[square(20), square(12)], [square(4)]] }
  const { scene, terrain } = await mountTerrain({ data: stations, clip })
  const isIn = (x, y) =>
    [4, 12, 20].filter((half) => Math.max(Math.abs(x - 63.5), Math.abs(y - 63.5)) < half).length % 2 === 1
  expect(scene.picture().count(([, , , alpha], x, y) => (isIn(x, y) ? alpha < 255 : alpha > 128))).toBe(0)
  const picks = (x) =>
    new Raycaster(new Vector3(x, 99, 0), new Vector3(0, -1, 0)).intersectObject(terrain).length
  expect([0, 8, 16, 24].map(picks)).toEqual([1, 0, 1, 0])
  expect(terrain.valueAt([8, 0])).toBeNull()
})

test('inside Geo, points and events are in degrees and lengths in metres, across ±180° too', async () => {
  const [ref, onHover] = [createRef(), vi.fn()]
  const data = [hill(179.999, 0, 10), hill(-179.999, 0.001, 4)]
  const scene = await mountScene(
    <Geo origin={[180, 0]}>
      <TerrainHeatmap
        ref={ref}
        data={data}
        {...HILLS}
        {...GREY}
        radius={60}
        bounds={[179.998, -0.002, -179.998, 0.002]}
        onHover={onHover}
      />
    </Geo>,
    fromAbove(512),
  )
  const picture = scene.picture()
  // A thousandth of a degree is 111.3 m east and 110.6 m north.
  expect(picture.at(...scene.project([-111.3, 0, 0]))[0]).toBeGreaterThan(250)
  expect(Math.abs(picture.at(...scene.project([111.3, 0, -110.6]))[0] - 102)).toBeLessThan(3)
  expect(ref.current.valueAt([-179.999, 0.001])).toBe(4)
  scene.hover([112, 0, -112])
  const [{ lngLat, nearest }] = onHover.mock.calls[0]
  expect([lngLat[0].toFixed(3), lngLat[1].toFixed(3), nearest]).toEqual(['-179.999', '0.001', data[1]])
})

test.skipIf(!hasSampleData)(
  'valueAt matches gstat, and a real coast is cut where d3 says it lies',
  async () => {
    const places = new Map(
      (await loadSampleCsv('points/australia-stations.csv')).map((row) => [row.id, [row.lon, row.lat]]),
    )
    const days = (await loadSampleCsv('points/australia-temperature.csv')).filter(
      ({ date, tmin }) => date === '2020-08-05' && tmin,
    )
    const data = days.map(({ id, tmin }) => ({ position: places.get(id), value: tmin }))
    const { terrain } = await mountTerrain({ data, radius: Infinity, height: 0 }, { size: [8, 8] })
    const errors = (await loadSampleCsv('points/australia-idw-gstat.csv')).map((row) =>
      Math.abs(terrain.valueAt([row.lon, row.lat]) - row.tmin_p3),
    )
    expect(Math.max(...errors)).toBeLessThan(1e-4)

    const { features } = await (await fetch(sampleUrl('regions/australia-italy-south-africa.geojson'))).json()
    const coast = features.find(({ properties }) => properties.name === 'Australia')
    const scene = await mountScene(
      <Geo origin={[134, -27]}>
        <TerrainHeatmap data={data} clip={coast} />
      </Geo>,
      fromAbove(4.48e6, 64),
    )
    const geo = createGeoFrame([134, -27])
    const isLand = (x, y) =>
      geoContains(coast, geo.toLngLat(new Vector3((x - 31.5) * 7e4, 0, (y - 31.5) * 7e4)))
    expect(scene.picture().count(([, , , alpha], x, y) => alpha > 252 !== isLand(x, y))).toBeLessThan(6)
  },
)
