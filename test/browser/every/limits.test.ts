import { Mesh, PlaneGeometry } from 'three'
import * as core from 'twinglow/core'
import { expect, test } from 'vitest'
import { PointHandles } from '#core/heat/point-handles.ts'
import { fileUrl } from '../../support/models.tsx'

/** A list of this length that throws when an item is read, so that it can only be refused before any work. */
const untouched = (length) =>
  new Proxy([], {
    get(list, key) {
      if (key === 'length') return length
      if (typeof key === 'string' && /^\d+$/.test(key)) throw new Error('An item was read')
      return list[key]
    },
    has: (list, key) => key in list || /^\d+$/.test(String(key)),
  })
const many = (length, item) => Array.from({ length }, (_, i) => item(i))
const sensors = (count) => many(count, (i) => ({ position: [i % 100, 0, Math.floor(i / 100)], value: 1 }))
const ring = (count) => many(count, (i) => [Math.cos((i / count) * 6.28), Math.sin((i / count) * 6.28)])
const polygon = (count) => ({ type: 'Polygon', coordinates: [ring(count)] })
const data = sensors(3)
const inField = () => {
  const field = new core.HeatField()
  field.setOptions({ data })
  return field
}

// Each limit is one that docs/ states.
const LIMITS = [
  ...['HeatmapModel', 'TerrainHeatmap', 'HeatSpace'].map((name) => [
    name,
    2_000_000,
    (n) => ({ data: untouched(n) }),
  ]),
  ['HeatSpace', 2_000_000, (n) => ({ data: { positions: untouched(n * 3), values: untouched(n) } })],
  ['HeatSpace', 10_000, (n) => ({ data: sensors(n), radius: Infinity })],
  ['HeatSpace', 10_000, (n) => ({ data: sensors(n), radius: 1000 })],
  ['HeatSpace', 512, (n) => ({ data, colors: many(n, () => 'red') })],
  ['HeatSpace', 256, (n) => ({ data, bands: n })],
  ['HeatSpace', 256, (n) => ({ data, isolines: many(n, Number) })],
  ['HeatSpace', 32, (n) => ({ data, thresholds: many(n, (id) => ({ id, above: id })) })],
  ['HeatSpace', 5000, (n) => ({ data, zones: many(n, (id) => ({ id, min: [id, 0], max: [id + 1, 1] })) })],
  ['HeatSpace', 1000, (n) => ({ data, zones: [{ id: 0, polygon: ring(n) }] })],
  ['HeatSpace', 10, (n) => ({ data, power: n })],
  ['HeatVolume', 8, (n) => ({ field: inField(), isovalue: many(n, Number) })],
  ['HeatVolume', 160, (n) => ({ field: inField(), resolution: n })],
  ['TerrainHeatmap', 1024, (n) => ({ data, resolution: n })],
  ['TerrainHeatmap', 500_000, (n) => ({ data, clip: polygon(n) })],
  ['Labels', 100_000, (n) => ({ data: untouched(n) })],
  ['FlyLine', 1_000_000, (n) => ({ data: untouched(n) })],
  ...['FlyLine', 'PathFollower', 'Fence'].map((name) => [name, 32_000, (n) => ({ path: ring(n) })]),
  ...['Buildings', 'Regions'].map((name) => [name, 200_000, (n) => ({ data: untouched(n) })]),
  ['Buildings', 2_000_000, (n) => ({ data: [{ geometry: polygon(n) }] })],
  ['Fence', 2_000_000, (n) => ({ path: Array(Math.ceil(n / 32_000)).fill(ring(32_000)) })],
  ['ScanRing', 64, (n) => ({ count: n })],
  ['PointHandles', 10_000, (n) => ({ positions: untouched(n), selected: -1 })],
]

const stating = (limit) => new RegExp(`(limit of ${limit.toLocaleString('en')}\\.|(at most|to) ${limit}\\b)`)

test.each(LIMITS)('%s refuses more than %i (%#)', (name, limit, optionsFor) => {
  const object = new { ...core, PointHandles }[name]()
  expect(() => object.setOptions(optionsFor(limit + 1))).toThrow(stating(limit))
  object.dispose()
})

test('all paths of a FlyLine together may have 3,000,000 points', () => {
  const path = many(30_000, () => [0, 0])
  const rows = many(101, (id) => ({ id, path }))
  expect(() => new core.FlyLine().setOptions({ data: rows })).toThrow(stating(3_000_000))
})

test('a history and a store refuse more than they hold', () => {
  expect(() => new core.Playback().setHistory(untouched(20_000_001))).toThrow(stating(20_000_000))
  const store = new core.ReadingStore()
  for (let id = 0; id < 1_000_000; id++) store.set(id, 1)
  expect(() => store.set('one more', 1)).toThrow(stating(1_000_000))
})

test.each([
  [5000, { data: sensors(5001) }],
  [2_000_000, { data, wallCellSize: 1e-4 }],
])('walls refuse more than %i sensors or cells', async (limit, options) => {
  const model = new core.HeatmapModel()
  model.add(new Mesh(new PlaneGeometry()))
  // Their code is loaded first, and an error then comes with the next frame.
  const failure = async () => (model.setOptions({ walls: true, ...options }), model.update(0))
  await expect.poll(() => failure().catch(({ message }) => message)).toMatch(stating(limit))
  model.dispose()
})

test('a model of more than 200,000 nodes is refused', async () => {
  const src = fileUrl(JSON.stringify({ asset: { version: '2.0' }, nodes: many(200_001, () => ({})) }))
  const model = new core.HeatmapModel()
  const error = await new Promise((onError) => model.setOptions({ src, onError }))
  expect(error.message).toMatch(stating(200_000))
  model.dispose()
})
