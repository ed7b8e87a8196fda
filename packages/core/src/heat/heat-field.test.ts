import { afterEach, expect, test, vi } from 'vitest'
import { simulateLayout, simulateValues } from '../../../../stories/support/layouts.ts'
import { HeatField } from './heat-field.ts'

afterEach(() => vi.restoreAllMocks())

const line = (...values) => values.map((value, i) => ({ id: `s${i}`, position: [i, 0, 0], value }))
function fieldOf(data, options = {}) {
  const field = new HeatField()
  field.setOptions({ data, ...options })
  return field
}

test('two equal sensors give their value everywhere between, and readings at one spot their mean', () => {
  expect([0.1, 0.5, 0.77].map((x) => fieldOf(line(15, 15)).valueAt([x, 0.1, 0]))).toEqual([15, 15, 15])
  expect(fieldOf([...line(10, 0), { position: [0, -0, 0], value: 20 }]).valueAt([0, 0, 0])).toBe(15)
})

test('zero, negatives and tiny numbers are readings, and a dead sensor is not a cold one', () => {
  const field = fieldOf(line(0, -18, 0.001, null, 0.001), { onDataIssue() {} })
  expect([0, 1, 2].map((x) => field.valueAt([x, 0]))).toEqual([0, -18, 0.001])
  expect(field.valueAt([3, 0])).toBe(fieldOf(line(0, -18, 0.001, 1, 0.001).toSpliced(3, 1)).valueAt([3, 0]))
  expect(field.summary).toMatchObject({ sensors: 5, missing: 1, min: -18, max: 0.001 })
  expect(fieldOf(line(null, ''), { onDataIssue() {} }).valueAt([0, 0])).toBeNull()
  expect(fieldOf(line(1, 2)).valueAt([9, 0])).toBeNull()
})

test('new readings ease in without a new index, and survive a render with the same data', () => {
  const field = fieldOf(line(10, 20), { transition: 2 })
  const { version, glsl } = field.index
  field.setOptions({ data: line(30, 20), transition: 2 })
  const at = (time, still) => (field.update(time, still), field.valueAt([0, 0]))
  expect([at(100), at(101), at(102)]).toEqual([10, 25, 30])
  field.setValues(['50', 20])
  field.setOptions({ data: line(30, 20), transition: 2, getValue: (row) => row.value })
  expect(at(102, true)).toBe(50)
  expect([field.index.version, field.index.glsl]).toEqual([version, glsl])
})

test('values that come every frame still move, and a new row leaves the others easing by id', () => {
  const field = fieldOf(line(0, 0))
  for (let frame = 0; frame < 60; frame++) {
    field.setValues([100, 0])
    field.update(frame / 60)
  }
  expect(field.valueAt([0, 0])).toBeGreaterThan(98)
  field.update(9)
  field.setOptions({ data: [{ id: 'new', position: [5, 5], value: 7 }, ...line(50, 0)] })
  expect([field.valueAt([5, 5]), field.valueAt([0, 0])]).toEqual([7, 100])
})

test('after a transition, a large layout settles on the same field as a fresh one, and then asks for no frame', () => {
  const positions = simulateLayout('even', 5000)
  const field = fieldOf({ positions, values: simulateValues(positions) }, { domain: [0, 200] })
  const values = simulateValues(positions, 2).map((value) => value * 3 + 40)
  let wanted = true
  field.requestFrame = () => (wanted = true)
  field.setValues(values)
  let frame = 0
  for (; wanted && frame < 600; frame++) {
    wanted = false
    field.update(frame / 60)
  }
  expect(frame).toBeLessThan(70)
  expect(field.valueAt([3, 4, 5])).toBe(fieldOf({ positions, values }).valueAt([3, 4, 5]))
})

test('the domain widens at once and narrows slowly', () => {
  const field = fieldOf(line(10, 20), { transition: 0 })
  const domainAt = (time) => (field.update(time), field.colorScale.domain)
  field.setValues([10, 1020])
  expect(domainAt(0)).toEqual([10, 1020])
  field.setValues([10, 20])
  expect([domainAt(1), domainAt(5), domainAt(9)]).toEqual([
    [10, 1020],
    [10, 520],
    [10, 20],
  ])
  field.setOptions({ data: line(50, 68), unit: '°F' })
  expect(field.colorScale.domain).toEqual([50, 68])
})

test('a changed accessor takes effect, and equal inline props ask for nothing', () => {
  const data = line(1, 2).map((row) => ({ ...row, humidity: 40 + row.value }))
  const props = (key) => ({
    data: [...data],
    getValue: (row) => row[key],
    colors: (t) => `rgb(${Math.round(t * 255)}, 0, 0)`,
    bands: [1.5],
    domain: [0, 50],
    transition: 0,
  })
  const field = new HeatField()
  field.setOptions(props('value'))
  field.requestFrame = vi.fn()
  const version = field.changed.version()
  field.setOptions(props('value'))
  expect([field.requestFrame.mock.calls.length, field.changed.version()]).toEqual([0, version])
  field.setOptions(props('humidity'))
  expect(field.valueAt([0, 0])).toBe(41)
})

test('without a handler there is one warning for each cause', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const field = fieldOf(line(1, 'n/a', 3))
  field.setOptions({ data: line('off', 2, 999), validRange: [0, 100] })
  expect(warn.mock.calls.flat()).toEqual([
    'Twinglow: 1 row is without a reading, because the value is not a number (row 1: "n/a").',
    'Twinglow: 1 row is without a reading, because the value is outside `validRange` (row 2: 999).',
  ])
})

test.each([
  [{ domain: [5, 1] }, '`domain`'],
  [{ radius: -1 }, '`radius`'],
  [{ radius: Infinity, interpolation: 'peaks' }, '`radius`'],
  [{ power: NaN }, '`power`'],
  [{ interpolation: 'spline' }, '`interpolation`'],
  [{ interpolation: 'kriging', radius: 3 }, '`radius`'],
  [{ interpolation: 'kriging', walls: true }, '`walls`'],
  [{ maxUncertainty: -1 }, '`maxUncertainty`'],
  [{ maxUncertainty: 1, power: 2 }, 'only "kriging" knows'],
  [{ colors: 'jet' }, '`colors`'],
  [{ colors: ['red', 'bleu'] }, '"bleu"'],
  [{ bands: 2.5 }, '`bands`'],
  [
    {
      data: { positions: simulateLayout('even', 10_001), values: new Float32Array(10_001) },
      radius: Infinity,
    },
    'limit of 10,000',
  ],
  [
    { data: { positions: simulateLayout('even', 50_000), values: new Float32Array(50_000) }, radius: 30 },
    'within `radius`',
  ],
])('refuses bad option %#, naming it', (options, message) => {
  expect(() => fieldOf(line(1, 2), options)).toThrow(message)
})
