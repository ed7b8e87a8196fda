import { Group } from 'three'
import { expect, test, vi } from 'vitest'
import { seededRandom } from '../../../../stories/support/random.ts'
import { block } from '../../../../test/support/floor-plan.ts'
import { density, shepard } from '../../../../test/support/heat-reference.ts'
import { HeatFieldGroup } from './heat-field-group.ts'
import { Playback } from '../live/playback.ts'
import { ReadingStore } from '../live/reading-store.ts'
import { TerrainHeatmap } from './terrain/terrain-heatmap.ts'
import { HeatField } from './heat-field.ts'

function fieldOf(options) {
  const field = new HeatField()
  const log = { issues: [], events: [] }
  const set = (more) =>
    field.setOptions({
      transition: 0,
      onDataIssue: (issues) => (log.issues = issues.map(({ cause }) => cause)),
      onThreshold: ({ id, active }) => log.events.push(`${id} ${active}`),
      ...options,
      ...more,
    })
  set()
  return { field, set, log, shown: () => (field.update(0, true), Array.from(field.shownValues)) }
}
const line = (...values) => values.map((value, x) => ({ id: 'abcdef'[x], position: [x, 0], value }))

test('a reading never lands on a row by its index while other rows have ids', () => {
  const store = new ReadingStore()
  store.setMany([
    { id: ' 1 ', value: 10 },
    { id: 2, value: 20 },
  ])
  const data = [
    { id: 1, position: [0, 0] },
    { properties: { id: '2 ' }, position: [1, 0] },
    { id: '', position: [2, 0] },
  ]
  const { shown, log, set } = fieldOf({ data, readings: store })
  expect([shown(), log.issues]).toEqual([[10, 20, NaN], ['missing-id']])
  expect(() => set({ getId: (row) => row.serial })).toThrow('`getId` finds nothing')
})

test('a listed band has one colour, whatever the readings', () => {
  const colorOf = (value) =>
    fieldOf({
      data: line(value, value + 1),
      bands: [20, 30],
      colors: ['lime', 'yellow', 'red'],
    }).field.colorScale.cssAt(value)
  expect([10, 25, 35].map(colorOf)).toEqual(['rgb(0, 255, 0)', 'rgb(255, 255, 0)', 'rgb(255, 0, 0)'])
})

test('an alarm ends with its row or its threshold, and on a jump to the other side', () => {
  const { set, log } = fieldOf({ data: line(40, 20), thresholds: [{ id: 0, above: 30, below: 5 }] })
  for (const more of [
    { data: undefined },
    { data: line(0, 20) },
    { data: line(0, 20).slice(1) },
    {},
    { thresholds: [] },
  ])
    set(more)
  expect(log.events).toEqual(['a true', 'a false', 'a true', 'a false', 'a true', 'a false'])
})

test.each([undefined, 'same'])(
  'rows whose id is %s raise one alarm, however often they are rendered',
  (id) => {
    const rows = () => line(40, 20).map((row) => ({ ...row, id }))
    const { set, log } = fieldOf({ data: rows(), thresholds: [{ id: 0, above: 30 }] })
    for (const data of [rows(), rows(), id ? rows() : rows().toReversed()]) set({ data })
    expect(log.events).toHaveLength(1)
  },
)

test('written values obey a later validRange and outlast a new row, until the data speaks', () => {
  const { field, set, shown, log } = fieldOf({ data: line(1, 2) })
  field.setValues([50, 500])
  set({ validRange: [0, 100] })
  expect([shown(), log.issues]).toEqual([[50, NaN], ['out-of-range']])
  set({ data: line(1, 2, 3).toReversed() })
  expect([shown(), log.issues]).toEqual([[3, 500, 50], []])
  set({ data: line(7, 2, 3) })
  expect(shown()).toEqual([7, 2, 3])
})

test('one bad message costs no other reading, and a time in the wrong unit shuts nothing out', () => {
  const store = new ReadingStore()
  const { shown, log, field } = fieldOf({ data: line(0, 0, 0, 0), readings: store })
  expect(field.hasScale).toBe(false)
  store.setMany([
    { id: 'a', value: 1, time: Date.now() * 1000 },
    { id: 'b', value: 2, time: 'noon' },
    { value: 9 },
    { id: 'c', value: 3, time: '' },
  ])
  store.set('a', 4, Date.now())
  expect([shown(), log.issues, field.hasScale]).toEqual([[4, NaN, 3, NaN], ['bad-time', 'missing-id'], true])
})

test('a history reads compact dates and epoch seconds, bridges bursts and tells two fields apart', () => {
  const playback = new Playback()
  const first = fieldOf({ data: line(0), readings: playback, validRange: [0, 100] })
  playback.setHistory([
    { id: 'a', time: '20200805', value: 999 },
    { id: 'b', time: '20200901', value: 1 },
  ])
  expect([playback.start, (first.shown(), first.log.issues)]).toEqual([
    +new Date(2020, 7, 5),
    ['unknown-id', 'out-of-range'],
  ])
  fieldOf({ data: line(0, 0), readings: playback })
  expect((first.shown(), first.log.issues)).toEqual(['out-of-range'])
  const bursts = [0, 600, 1200, 1800].flatMap((start) =>
    [0, 1, 2].map((second) => ({ id: 'a', time: 1.8e9 + start + second, value: 5 })),
  )
  playback.setHistory(bursts)
  playback.seek(1.8e9 + 900)
  expect([first.shown(), first.log.issues]).toEqual([[5], []])
})

test('a density of one dense cluster on a wide, scattered site is still the plain sum', () => {
  const random = seededRandom(1)
  const data = Array.from({ length: 60_000 }, (_, i) => ({
    position: [random(), 0, random()].map((x) => x * (i % 2 ? 2 : 5000)),
    value: 1,
  }))
  const { field } = fieldOf({ data, interpolation: 'density', radius: 2, verticalScale: 0 })
  for (const x of [0, 1, 2.5])
    expect(Math.abs(field.valueAt([x, 1]) - density(data, [x, 0, 1], 2))).toBeLessThan(
      density(data, [1, 0, 1], 2) / 100,
    )
})

test('a dead sensor at the edge changes no height elsewhere', () => {
  const terrain = new TerrainHeatmap()
  const heights = [9, null].map((last) => {
    terrain.setOptions({ data: line(3, 7, 5, last), domain: [0, 10], transition: 0, onDataIssue() {} })
    return terrain.heightAt([1, 0])
  })
  expect(heights[1]).toBe(heights[0])
})

test('in world space, a part’s zone moves with the part', () => {
  const space = new HeatFieldGroup().add(block('Rack', [-1, 0, -1], [1, 2, 1]))
  space.setOptions({
    data: [{ position: [0, 1, 0], value: 5 }],
    zones: [{ id: 1, part: 'Rack' }],
    getZone: () => 1,
    space: 'world',
  })
  space.position.x = 10
  space.update(0)
  expect([space.valueAt([10, 1, 0]), space.valueAt([0, 1, 0])]).toEqual([5, null])
})

test('with walls, strings of sensors blend as without, a dead string leaves no hole, and another order is not prepared again', async () => {
  const data = Array.from({ length: 30 }, (_, i) => ({
    position: [4 + 6 * Math.floor(i / 10), 0.15 + (i % 10) * 0.3, 5],
    value: 20 + 10 * Math.floor(i / 10),
  }))
  const space = new HeatFieldGroup().add(
    new Group().add(block('Floor', [0, -0.2, 0], [20, 0, 10]), block('Ceiling', [0, 3, 0], [20, 3.2, 10])),
  )
  const show = (rows) =>
    space.setOptions({ data: rows, walls: true, wallCellSize: 0.3, transition: 0, onDataIssue() {} })
  show(data)
  await vi.waitUntil(() => space.field.index.progress === null, { timeout: 30_000 })
  for (const x of [5, 6, 6.5, 7, 7.5, 12])
    expect(Math.abs(space.valueAt([x, 1.5, 5]) - shepard(data, [x, 1.5, 5]))).toBeLessThan(1)
  show(data.map((row) => (row.value === 30 ? { ...row, value: null } : row)).toReversed())
  expect(space.valueAt([4, 1.65, 5])).toBeCloseTo(20, 4)
  expect(Math.abs(space.valueAt([10, 1.5, 5]) - 30)).toBeLessThan(2)
})

const surveyed = (count) => {
  const random = seededRandom(5)
  return Array.from({ length: count }, () => ({
    position: [500_000 + random() * 200, 0, 4_200_000 + random() * 100],
  }))
}

test.each([0, 1])('rows at (0, 0) do not make one blob of a density (verticalScale %i)', (verticalScale) => {
  const rows = surveyed(100)
  const options = { interpolation: 'density', verticalScale }
  const clean = fieldOf({ ...options, data: rows })
  const { field, log, set } = fieldOf({
    ...options,
    data: [{ position: [0, 0] }, ...rows, { position: [0, 0] }],
  })
  expect(field.reach).toBeCloseTo(clean.field.reach, 6)
  for (const { position } of rows)
    expect(field.valueAt(position)).toBeCloseTo(clean.field.valueAt(position), 3)
  expect(log.issues).toEqual(['far-position'])

  set({ radius: 10 })
  expect([field.valueAt([0, 0]), log.issues]).toEqual([expect.closeTo(2, 1), []])
})

test('a density terrain lies where its site is, unless far rows are many or within its bounds', () => {
  const terrain = new TerrainHeatmap()
  const widthWith = (far, bounds) => {
    const data = [...surveyed(100), ...far.map((x) => ({ position: [x, 0] }))]
    terrain.setOptions({ data, bounds, interpolation: 'density', onDataIssue() {} })
    return terrain.children[0].bounds.max.x
  }
  expect(widthWith([0])).toBeLessThan(250)
  expect(widthWith([0, 1, 2, 3])).toBeGreaterThan(500_000)
  expect(widthWith([0, 0, 0, 0, 0, 0])).toBeGreaterThan(500_000)
  widthWith([0], [-1, -1, 600_000, 5_000_000])
  expect(terrain.valueAt([0, 0])).toBeCloseTo(1, 1)
})

test('a summary that was handed out stays as it was, and a change gives another', () => {
  const { field, shown } = fieldOf({ data: line(1, 2) })
  const kept = [3, 3, 4, 5].map((value) => (field.setValues([1, value]), shown(), field.summary))
  expect(kept.map(({ max }) => max)).toEqual([3, 3, 4, 5])
  expect(new Set(kept).size).toBe(3)
})

test('reports on zones end when the zones are removed', () => {
  const space = new HeatFieldGroup()
  space.add(block('Floor', [0, 0, 0], [1, 1, 1]))
  const onDataIssue = vi.fn()
  const options = { data: line(1), getZone: () => 'attic', onDataIssue }
  space.setOptions({ ...options, zones: [{ id: 'hall', part: 'Hall' }] })
  expect(onDataIssue.mock.lastCall[0]).toHaveLength(2)
  space.setOptions(options)
  expect(onDataIssue).toHaveBeenLastCalledWith([])
})

test('a tooltip calls a sensor by `getLabel`, else by its name, else by its id', () => {
  const space = new HeatFieldGroup()
  const data = line(1, 2, 3).map((row, i) => ({ ...row, name: ['Perth', 'Eucla', ''][i] }))
  space.setOptions({ data, getLabel: (_, index) => (index === 0 ? 'West' : undefined) })
  const labels = data.map(({ id }) => (space.hover(id), space.tooltipOf({ isOnMarker: true }).sensor.id))
  expect(labels).toEqual(['West', 'Eucla', 'c'])
})
