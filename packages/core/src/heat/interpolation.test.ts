import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { simulateLayout, simulateValues } from '../../../../stories/support/layouts.ts'
import { seededRandom } from '../../../../stories/support/random.ts'
import { density, nearest, shepard, toReadings } from '../../../../test/support/heat-reference.ts'
import { HeatField } from './heat-field.ts'

function fieldOf(data, options = {}) {
  const field = new HeatField()
  field.setOptions({ data, onDataIssue() {}, ...options })
  return field
}

const scenario = fc
  .record({
    layout: fc.constantFrom('even', 'plane', 'clustered', 'strings'),
    count: fc.oneof(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 40, max: 700 })),
    seed: fc.nat(),
    verticalScale: fc.constantFrom(1, 1, 3),
  })
  .map(({ layout, count, seed, verticalScale }) => {
    const positions = simulateLayout(layout, count, seed)
    const random = seededRandom(seed)
    const rows = toReadings(positions, simulateValues(positions)).map((row) => ({
      ...row,
      value: row.value - 23,
    }))
    // Between two sensors, so within the coverage.
    const probe = () => {
      const [a, b, t] = [rows[Math.floor(random() * count)], rows[Math.floor(random() * count)], random()]
      return a.position.map((x, axis) => x + (b.position[axis] - x) * t + (random() - 0.5) * 0.01)
    }
    return { rows, verticalScale, probes: Array.from({ length: 40 }, probe), random }
  })
const check = (property) =>
  fc.assert(fc.property(scenario, property), { seed: 11, numRuns: 16, endOnFailure: true })

describe.each([
  ['kriging', {}],
  ['idw', { interpolation: 'idw' }],
  ['idw, power 1', { power: 1 }],
  ['idw, power 8', { power: 8 }],
  ['idw within a radius', { radius: 14 }],
  ['nearest', { interpolation: 'nearest' }],
  ['peaks', { interpolation: 'peaks' }],
])('%s', (_, options) => {
  test('is exact at every sensor, and never outside the readings', () =>
    check(({ rows, probes, verticalScale }) => {
      const field = fieldOf(rows, { ...options, verticalScale })
      expect(rows.map(({ position }) => field.valueAt(position))).toEqual(rows.map(({ value }) => value))
      const values = [...rows.map(({ value }) => value), ...(options.interpolation === 'peaks' ? [0] : [])]
      const [min, max] = [Math.min(...values) - 1e-5, Math.max(...values) + 1e-5]
      expect(
        probes.map((point) => field.valueAt(point)).filter((v) => v !== null && !(v >= min && v <= max)),
      ).toEqual([])
    }))

  test('is independent of row order, repeated rows, units and origin', () =>
    check(({ rows, probes, random }) => {
      const move = (point) => point.map((x) => x * 1000 + 5_000_000)
      const shuffled = [...rows, rows[0], rows[0]]
        .map((row) => ({ key: random(), position: move(row.position), value: row.value * 1e-6 }))
        .sort((a, b) => a.key - b.key)
      const plain = fieldOf(rows, options)
      const other = fieldOf(shuffled, { ...options, radius: options.radius && options.radius * 1000 })
      for (const point of probes) {
        const [expected, got] = [plain.valueAt(point), other.valueAt(move(point))]
        if (expected === null) expect(got).toBeNull()
        else expect(got * 1e6).toBeCloseTo(expected, 3)
      }
    }))

  // Bisection homes in on the steepest place along a line. Only a step survives it.
  if (options.interpolation !== 'nearest')
    test('is continuous', () =>
      check(({ rows, probes }) => {
        const field = fieldOf(rows, options)
        for (let line = 0; line < 10; line++) {
          const at = (t) =>
            field.valueAt(probes[line].map((x, axis) => x + (probes[line + 1][axis] - x) * t)) ?? NaN
          for (let piece = 0; piece < 20; piece++) {
            let [from, to] = [piece / 20, (piece + 1) / 20]
            for (let step = 0; step < 30; step++) {
              const middle = (from + to) / 2
              if (Math.abs(at(middle) - at(from)) > Math.abs(at(to) - at(middle))) to = middle
              else from = middle
            }
            expect(Math.abs(at(to) - at(from)) || 0).toBeLessThan(1e-4)
          }
        }
      }))
})

test('idw covers every gap and follows the whole Shepard sum, with a third of the readings missing too', () =>
  check(({ rows, probes, verticalScale }) => {
    const stretch = ([x, y, z]) => [x, y * verticalScale, z]
    const stretched = rows.map((row) => ({ ...row, position: stretch(row.position) }))
    const field = fieldOf(rows, { interpolation: 'idw', verticalScale, transition: 0 })
    // The readings span about 14.
    for (const point of probes)
      expect(Math.abs(field.valueAt(point) - shepard(stretched, stretch(point)))).toBeLessThan(0.7)
    field.setValues(rows.map(({ value }, i) => (i % 3 === 2 ? null : value)))
    const live = stretched.filter((_, i) => i % 3 !== 2)
    for (const point of probes.filter((each) => field.valueAt(each) !== null)) {
      expect(Math.abs(field.valueAt(point) - shepard(live, stretch(point)))).toBeLessThan(1)
    }
  }))

test('a radius gives the tapered sum exactly, and nothing beyond it', () =>
  check(({ rows, probes }) => {
    const field = fieldOf(rows, { radius: 9, power: 2 })
    for (const point of probes) {
      const expected = shepard(rows, point, 2, 9)
      if (Number.isNaN(expected)) expect(field.valueAt(point)).toBeNull()
      else expect(field.valueAt(point)).toBeCloseTo(expected, 8)
    }
  }))

test('nearest is the nearest live reading', () =>
  check(({ rows, probes }) => {
    const gappy = rows.map((row, i) => (i % 4 === 1 ? { ...row, value: null } : row))
    const field = fieldOf(gappy, { interpolation: 'nearest', radius: Infinity })
    const live = gappy.filter(({ value }) => value !== null)
    expect(probes.map((point) => field.valueAt(point))).toEqual(probes.map((point) => nearest(live, point)))
  }))

test.each([
  [12, 1],
  [12, 0],
  [2, 0],
  [0.01, 1],
])(
  'density with radius %d and vertical scale %d is within a hundredth of the peak of the plain sum',
  (radius, verticalScale) =>
    check(({ rows, probes, random }) => {
      const events = rows.map(({ position: [x, y, z], value }) => ({
        position: [x, y * verticalScale, z],
        value: Math.abs(value),
      }))
      const field = fieldOf(events, { interpolation: 'density', radius, verticalScale })
      const near = events
        .slice(0, 40)
        .map(({ position }) => position.map((x) => x + (random() - 0.5) * radius))
      const peak = Math.max(...events.map(({ position }) => density(events, position, radius)))
      for (const [x, y, z] of [...near, ...probes]) {
        const point = [x, y * verticalScale, z]
        expect(Math.abs((field.valueAt(point) ?? 0) - density(events, point, radius))).toBeLessThan(
          peak * 0.01,
        )
      }
      expect(field.colorScale.domain[0]).toBe(0)
      expect(field.colorScale.domain[1] / peak).toBeGreaterThan(0.97)
    }),
)

test('a lone peak is a cosine hill that stands on the bottom of the domain', () => {
  const field = fieldOf([{ position: [1, 2], value: 30 }], {
    interpolation: 'peaks',
    radius: 4,
    domain: [10, 50],
  })
  for (const d of [0, 1, 2, 3.5])
    expect(field.valueAt([1 + d, 2])).toBeCloseTo(20 + 10 * Math.cos((Math.PI * d) / 4), 9)
  expect(field.valueAt([5.01, 2])).toBeNull()
})

test('a regular grid gives the same field in any unit', () => {
  const grid = (unit) =>
    Array.from({ length: 289 }, (_, i) => ({
      position: [(i % 17) * unit, Math.floor(i / 17) * unit],
      value: (i * 7) % 11,
    }))
  const [metres, feet] = [fieldOf(grid(1)), fieldOf(grid(0.3048))]
  for (let x = 0.3; x < 16; x += 0.7)
    expect(feet.valueAt([x * 0.3048, 2.4384])).toBeCloseTo(metres.valueAt([x, 8]), 4)
})

test('one stray row at the origin costs a surveyed site no accuracy', () => {
  const positions = simulateLayout('plane', 200)
  const rows = toReadings(
    positions.map((x) => x + 5e6),
    simulateValues(positions),
  )
  const field = fieldOf([{ position: [0, 0, 0], value: 20 }, ...rows], { interpolation: 'idw' })
  const point = [5e6 + 3.3, 5e6, 5e6 - 7.1]
  expect(Math.abs(field.valueAt(point) - shepard(rows, point))).toBeLessThan(0.3)
})

test.each(['even', 'clustered', 'strings'])(
  '50,000 sensors (%s) under idw stay exact at sensors and near the whole sum',
  (layout) => {
    const positions = simulateLayout(layout, 50_000)
    const rows = toReadings(positions, simulateValues(positions))
    const field = fieldOf(rows, { interpolation: 'idw' })
    for (const { position, value } of rows.slice(0, 30)) {
      expect(field.valueAt(position)).toBe(value)
      const beside = position.map((x) => x * 0.99)
      expect(Math.abs(field.valueAt(beside) - shepard(rows, beside))).toBeLessThan(2)
    }
  },
)
