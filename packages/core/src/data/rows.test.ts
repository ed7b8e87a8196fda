import * as fc from 'fast-check'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { createGeoFrame } from './geo/create-geo-frame.ts'
import { IssueList } from './issues.ts'
import { readNumber } from './number.ts'
import { readHeatRows } from '../heat/heat-rows.ts'

function read(options) {
  const issues = new IssueList()
  const { positions, values, rows } = readHeatRows(options, issues)
  const causes = Object.fromEntries(issues.toArray().map(({ cause, rows }) => [cause, rows]))
  return { positions: [...positions], values: [...values], causes, idAt: (index) => rows.idAt(index) }
}

test.each([
  [' 21.5\r', 21.5],
  ['+3', 3],
  ['−18', -18],
  ['.5', 0.5],
  ['1E-3', 0.001],
  ['２１．５', 21.5],
  ['٢١٫٥', 21.5],
  ['२१', 21],
  ['\ufeff7', 7],
  ['\u00a07', 7],
  [12n, 12],
  ['0', 0],
  ['', NaN],
  [' ', NaN],
  ['0x10', NaN],
  ['1e999', NaN],
  ['Infinity', NaN],
  ['21,5', 21.5],
  ['21 °C', NaN],
  ['10²', NaN],
  [true, NaN],
  [[4], NaN],
  [null, NaN],
])('reads %o as %d', (text, expected) => expect(readNumber(text)).toBe(expected))

test('any number reads back from its text', async () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true })
  await fc.assert(
    fc.property(finite, (x) => readNumber(String(x)) === x),
    { seed: 1 },
  )
})

test('rows of text, objects, ground points, features and columns all yield the same', () => {
  const expected = { positions: [1, 0, 3], values: [-4], causes: {} }
  const feature = { geometry: { type: 'Point', coordinates: [1, 3] }, properties: { value: -4 } }
  for (const data of [
    [{ position: ['1', '0', '3'], value: '-4' }],
    [{ position: { x: 1, y: 0, z: 3 }, value: -4 }],
    [{ position: new Vector3(1, 0, 3), value: -4 }],
    [{ position: new Float32Array([1, 3]), value: -4 }],
    { type: 'FeatureCollection', features: [feature] },
    { positions: new Float32Array([1, 0, 3]), values: new Float64Array([-4]) },
  ])
    expect(read({ data })).toMatchObject(expected)
})

test('names the rows of each fault and keeps the others in place', () => {
  const rows = [5, '', NaN, 'n/a', '1,234', 101, Infinity].map((value, x) => ({ position: [x, 0], value }))
  const { values, causes, idAt } = read({
    data: [...rows, null, { id: 0, position: [1, '', 2], value: 1 }],
    validRange: [5, 100],
  })
  expect(values).toEqual([5, ...Array(8).fill(NaN)])
  expect(causes).toEqual({
    'missing-value': [1, 2],
    'not-a-number': [3, 6],
    'ambiguous-number': [4],
    'out-of-range': [5],
    'bad-position': [7, 8],
  })
  expect([idAt(3), idAt(8)]).toEqual(['3', '0'])
})

test('a field that no row has is an error that lists the keys, unless it is optional', () => {
  const data = [{ position: [0, 0], temp: 3 }]
  expect(() => read({ data })).toThrow(
    '`getValue` finds nothing in any row. The rows have these keys: "position", "temp"',
  )
  expect(() => read({ data, getPosition: (row) => [row.lon, row.lat] })).toThrow(
    '`getPosition` finds nothing',
  )
  expect(read({ data, interpolation: 'density' }).values).toEqual([1])
  expect(() => read({ data: { positions: new Float32Array(6), values: new Float32Array(3) } })).toThrow(
    '`data.values.length` must be 2',
  )
})

test('a latitude beyond ±90° suggests that the two are swapped', () => {
  const issues = new IssueList()
  readHeatRows({ data: [{ position: [-33.9, 151.2], value: 1 }], geo: createGeoFrame([151, -34]) }, issues)
  expect(issues.toArray()[0].message).toMatch(/swapped.*\[-33.9, 151.2\]/)
})
