import { FlyLine, Geo, Labels, Regions, TerrainHeatmap } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { takeConsole } from '../../support/guards.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

const polygon = (...corners) => ({ type: 'Polygon', coordinates: [[...corners, corners[0]]] })
const box = (west, south, east, north) => polygon([west, south], [east, south], [east, north], [west, north])
const collection = (geometry, more = {}) => ({
  type: 'FeatureCollection',
  features: [{ type: 'Feature', properties: { name: 'Site' }, geometry }],
  ...more,
})
const crs = (name) => ({ crs: { type: 'name', properties: { name } } })
const isDrawn = (color) => color[3] > 0

async function show(data, { origin = [20.5, 45.5], side = 3e5, ...props } = {}) {
  const regions = <Regions data={data} color="red" {...props} />
  return mountScene(origin ? <Geo origin={origin}>{regions}</Geo> : regions, fromAbove(side))
}

// A triangle that points north, so that a mirror image would show.
const TRIANGLE = polygon([20, 45], [21, 45], [20.5, 46])
/** ECharts' characters for these steps. */
const steps = (...list) =>
  String.fromCharCode(...list.map((step) => 64 + (step < 0 ? -2 * step - 1 : 2 * step)))
const ENCODED = {
  type: 'Polygon',
  coordinates: [steps(0, 0, 1024, 0, -512, 1024)],
  encodeOffsets: [[20_480, 46_080]],
}
const IN_METRES = polygon(
  [2_226_389.82, 5_621_521.49],
  [2_337_709.31, 5_621_521.49],
  [2_282_049.56, 5_780_349.22],
)

test.each([
  ['a bare GeometryCollection', { type: 'GeometryCollection', geometries: [TRIANGLE] }],
  ['EPSG:3857', collection(IN_METRES, crs('urn:ogc:def:crs:EPSG::3857'))],
  ['another system in degrees', collection(TRIANGLE, crs('EPSG:4490'))],
  ["ECharts' encoding", collection(ENCODED, { UTF8Encoding: true })],
  [
    "ECharts' encoding of a multipolygon, at a scale of its own",
    collection(
      { type: 'MultiPolygon', coordinates: [[steps(0, 0, 10, 0, -5, 10)]], encodeOffsets: [[[200, 450]]] },
      { UTF8Encoding: true, UTF8Scale: 10 },
    ),
  ],
  [
    'TopoJSON',
    {
      type: 'Topology',
      transform: { scale: [0.5, 0.5], translate: [20, 45] },
      objects: {
        towns: { type: 'Point', coordinates: [1, 1] },
        sites: { type: 'GeometryCollection', geometries: [{ type: 'Polygon', arcs: [[0]] }] },
      },
      arcs: [polygon([0, 0], [2, 0], [-1, 2], [-1, -2]).coordinates[0].slice(0, 4)],
    },
  ],
])('%s draws as plain GeoJSON does, and is left as it was', async (_, data) => {
  const given = structuredClone(data)
  const plain = (await show(collection(TRIANGLE))).picture()
  expect(plain.count(isDrawn)).toBeGreaterThan(600)
  expect((await show(data)).picture().differences(plain, 2)).toBe(0)
  expect(data).toEqual(given)
})

const TOWN = { type: 'Point', coordinates: [20.5, 45.5] }
const ROAD = {
  type: 'LineString',
  coordinates: [
    [20, 45],
    [21, 46],
  ],
}

test.each([
  ['labels', TOWN, (data) => <Labels data={data} getText={() => 'Town'} />],
  ['heat', TOWN, (data) => <TerrainHeatmap data={data} getValue={() => 1} radius={5e4} resolution={8} />],
  ['lines', ROAD, (data) => <FlyLine data={data} trackOpacity={1} width={4} />],
])('%s take each kind of file too', async (_, geometry, layer) => {
  const toMetres = ([lng, lat]) => [
    (6_378_137 * lng * Math.PI) / 180,
    6_378_137 * Math.asinh(Math.tan((lat * Math.PI) / 180)),
  ]
  const { type, coordinates } = geometry
  const inMetres = { type, coordinates: type === 'Point' ? toMetres(coordinates) : coordinates.map(toMetres) }
  const objects = {
    site: { type: 'Polygon', arcs: [[0]] },
    road: { type: 'LineString', arcs: [1] },
    town: TOWN,
  }
  const draw = async (data) =>
    (await mountScene(<Geo origin={[20.4, 45.4]}>{layer(data)}</Geo>, fromAbove(3e5))).picture()
  const plain = await draw(collection(geometry))
  expect(plain.count(isDrawn)).toBeGreaterThan(100)
  for (const data of [
    { type: 'GeometryCollection', geometries: [geometry] },
    { type: 'Topology', objects, arcs: [TRIANGLE.coordinates[0], ROAD.coordinates] },
    collection(inMetres, crs('EPSG:3857')),
  ])
    expect((await draw(data)).differences(plain, 2)).toBe(0)
})

test('a crs that cannot be read is named, and outside <Geo> none counts', async () => {
  const data = collection(box(500_000, 5_000_000, 500_100, 5_000_100), crs('EPSG:32633'))
  const flat = await show(data, { origin: null, side: 200, position: [-500_050, 0, -5_000_050] })
  expect(flat.picture().count(isDrawn)).toBeGreaterThan(4000)
  expectReportedErrors()
  await expect(show(data)).rejects.toThrow('the crs "EPSG:32633"')
  takeConsole()
})

test('encoded features without their collection are reported as such', async () => {
  const onDataIssue = vi.fn()
  await show(collection(ENCODED).features, { onDataIssue })
  expect(onDataIssue.mock.lastCall[0]).toMatchObject([{ cause: 'encoded-geometry', rows: [0] }])
})

test.each([
  ['beside', box(-159.9, -14, -154, -6), 0.9],
  ['around', box(-163, -13, -157, -7), 0.9],
  ['widely around', box(170, -40, -130, 20), 0.7],
])('a polygon %s the antipode lies at the rim of the map', async (_, shape, innerShare) => {
  const onClick = vi.fn()
  const rim = 2e7
  const scene = await show(collection(shape), { origin: [20, 10], side: rim * 2.1, onClick })
  const picture = scene.picture()
  const isInner = (x, y) => Math.hypot(x - 63.5, y - 63.5) < (innerShare * 64) / 1.05
  expect(picture.count((color, x, y) => isDrawn(color) && isInner(x, y))).toBe(0)
  expect(picture.count(isDrawn)).toBeGreaterThan(50)
  for (const x of [-rim / 2, 0, rim / 2]) scene.click([x, 0, 0])
  expect(onClick).not.toHaveBeenCalled()
})
