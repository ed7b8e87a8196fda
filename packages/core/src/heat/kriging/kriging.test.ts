import * as fc from 'fast-check'
import { Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { simulateLayout, simulateValues } from '../../../../../stories/support/layouts.ts'
import { seededRandom } from '../../../../../stories/support/random.ts'
import { denseKriging, shepard, toReadings } from '../../../../../test/support/heat-reference.ts'
import { HeatField } from '../heat-field.ts'

const QUIET = { onDataIssue() {}, transition: 0 }
function fieldOf(data, options = {}) {
  const field = new HeatField()
  field.setOptions({ data, ...QUIET, ...options })
  return field
}
function sensors(layout, count, seed = 1, time = 0) {
  const positions = simulateLayout(layout, count, seed)
  return toReadings(positions, simulateValues(positions, time)).map((row, id) => ({ ...row, id }))
}
/** Points between two sensors, so within the coverage. */
function probesOf(rows, count = 60) {
  const random = seededRandom(5)
  const any = () => rows[Math.floor(random() * rows.length)].position
  return Array.from({ length: count }, () => {
    const [a, b, t] = [any(), any(), random() ** 2]
    return a.map((x, axis) => x + (b[axis] - x) * t + random() * 0.01)
  })
}
const rangeOf = (rows) =>
  Math.max(...rows.map(({ value }) => value)) - Math.min(...rows.map(({ value }) => value))
const gaps = (points, a, b) => points.map((point) => Math.abs(a.valueAt(point) - b.valueAt(point)))
const rms = (errors) => Math.hypot(...errors) / Math.sqrt(errors.length)
const line = (...values) => values.map((value, i) => ({ position: [i * 10, 0, 0], value }))

test('it is the default, unless a prop of idw is given', () => {
  const kindOf = (options) => fieldOf(line(1, 2), options).settings.interpolation
  expect([{}, { power: undefined, walls: false }, { power: 3 }, { radius: 5 }].map(kindOf)).toEqual([
    'kriging',
    'kriging',
    'idw',
    'idw',
  ])
})

test('on a line it joins the readings straight, and is least sure half way', () => {
  const field = fieldOf(line(10, 30, 20))
  expect([2.5, 5, 15, 21].map((x) => field.valueAt([x, 0, 0]))).toEqual(
    [15, 20, 25, 20].map((v) => expect.closeTo(v, 2)),
  )
  // The slope is (20² + 10²) / (2 × 10) / 2, and the variance between two sensors is slope × 2ab / (a + b).
  expect([0, 1, 5].map((x) => field.uncertaintyAt([x, 0, 0]) ** 2)).toEqual(
    [0, 22.5, 62.5].map((v) => expect.closeTo(v, 1)),
  )
})

test('values and errors follow a dense solve, on any layout and with any vertical scale', () =>
  fc.assert(
    fc.property(
      fc.constantFrom('even', 'plane', 'clustered', 'strings'),
      fc.oneof(fc.integer({ min: 2, max: 24 }), fc.integer({ min: 25, max: 260 })),
      fc.constantFrom(1, 0, 3),
      fc.nat(),
      (layout, count, verticalScale, seed) => {
        const rows = sensors(layout === 'strings' && verticalScale === 0 ? 'even' : layout, count, seed)
        const stretch = ([x, y, z]) => [x, y * verticalScale, z]
        const dense = denseKriging(rows.map((row) => ({ ...row, position: stretch(row.position) })))
        const field = fieldOf(rows, { verticalScale })
        const probes = probesOf(rows)
        const errors = probes.map(
          (point) => (field.valueAt(point) - dense.valueAt(stretch(point))) / rangeOf(rows),
        )
        expect(rms(errors)).toBeLessThan(count <= 24 ? 0.001 : layout === 'clustered' ? 0.03 : 0.015)
        const ratios = probes.map((point) => field.uncertaintyAt(point) / dense.uncertaintyAt(stretch(point)))
        expect(Math.abs(ratios.sort((a, b) => a - b)[30] - 1)).toBeLessThan(0.15)
      },
    ),
    { seed: 3, numRuns: 24, endOnFailure: true },
  ))

test('an even gradient stays even, where idw makes steps', () => {
  const grid = Array.from({ length: 25 }, (_, i) => ({
    position: [i % 5, 0, Math.floor(i / 5)],
    value: (i % 5) * 25,
  }))
  const random = seededRandom(1)
  const points = Array.from({ length: 400 }, () => [random() * 4, 0, random() * 4])
  const errorOf = (field) => rms(points.map((point) => field.valueAt(point) - point[0] * 25))
  expect(errorOf(fieldOf(grid))).toBeLessThan(0.6)
  expect(errorOf(fieldOf(grid, { interpolation: 'idw' }))).toBeGreaterThan(2.5)
})

test.each([1e-3, 1e-6, 1e-10])(
  'two sensors %d apart keep their readings, and leave the error elsewhere believable',
  (gap) => {
    const rows = sensors('even', 300)
    const twin = { position: rows[7].position.map((x) => x + gap), value: rows[7].value + 3 }
    const [plain, field] = [fieldOf(rows), fieldOf([...rows, twin])]
    expect([rows[7], twin].map(({ position }) => field.valueAt(position))).toEqual([
      rows[7].value,
      twin.value,
    ])
    const far = probesOf(rows).filter(
      (point) => new Vector3(...point).distanceTo(new Vector3(...twin.position)) > 25,
    )
    expect(Math.max(...gaps(far, plain, field))).toBeLessThan(0.3)
    expect(field.uncertaintyAt(far[0]) / plain.uncertaintyAt(far[0])).toBeLessThan(1.25)
  },
)

test('clusters 100 km apart each keep their own detail, and the gap is a ramp between them', () => {
  const near = sensors('plane', 200)
  const far = near.map(({ position: [x, y, z], value }) => ({
    position: [x + 1e5, y, z],
    value: value + 100,
  }))
  const field = fieldOf([...near, ...far], { verticalScale: 0 })
  const dense = denseKriging([...near, ...far])
  const points = probesOf(near).flatMap(([x, , z]) => [
    [x, 0, z],
    [x + 1e5, 0, z],
  ])
  expect(rms(gaps(points, field, dense))).toBeLessThan(0.15)
  const ramp = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((step) => [step * 1e4, 0, 0])
  const values = ramp.map((point) => field.valueAt(point))
  expect(values).toEqual(values.toSorted((a, b) => a - b))
  const inErrors = gaps(ramp, field, dense).map((gap, i) => gap / dense.uncertaintyAt(ramp[i]))
  expect(Math.max(...inErrors)).toBeLessThan(0.25)
})

test('each zone is kriged from its own sensors, and a zone with one sensor borrows the slope of the others', () => {
  const rows = sensors('even', 120).filter(({ position: [x] }) => Math.abs(x) > 1)
  const [west, east] = [-1, 1].map((side) => rows.filter(({ position: [x] }) => x * side > 0))
  const lone = { position: [0, 5, 40], value: 50 }
  const zones = [
    { id: 'west', min: [-60, -1, -31], max: [0, 11, 31] },
    { id: 'east', min: [0, -1, -31], max: [60, 11, 31] },
    { id: 'porch', min: [-5, -1, 31], max: [5, 11, 50] },
  ]
  const field = fieldOf([...rows, lone], { zones })
  for (const half of [west, east])
    expect(rms(gaps(probesOf(half), field, denseKriging(half))) / rangeOf(rows)).toBeLessThan(0.015)
  expect(field.valueAt([0, 5, 44])).toBe(50)
  const slope =
    (denseKriging(west).slope * (west.length - 1) + denseKriging(east).slope * (east.length - 1)) /
    (rows.length - 2)
  expect(field.uncertaintyAt([0, 5, 44]) / Math.sqrt(slope * 2 * 4)).toBeCloseTo(1, 1)
})

test('many tight clusters, or many zones that are hatched, cost no more cells than other layouts', () => {
  const random = seededRandom(2)
  const spots = sensors('even', 60)
  const jittered = spots.flatMap(({ position, value }) =>
    Array.from({ length: 20 }, () => ({ position: position.map((x) => x + random() * 1e-3), value })),
  )
  const zones = spots.map(({ id, position }) => ({
    id,
    min: position.map((x) => x - 1),
    max: position.map((x) => x + 1),
  }))
  const fields = [fieldOf(jittered), fieldOf(spots, { zones, maxUncertainty: 1 })]
  for (const { index } of fields) expect(index.kernel.index.tree.blockCount * 8).toBeLessThan(80_000)
  expect(rms(gaps(probesOf(spots), fields[0], denseKriging(spots))) / rangeOf(spots)).toBeLessThan(0.05)
})

test('the error is null where the value is, for one reading, and for other interpolations', () => {
  expect(fieldOf(line(1, 2)).uncertaintyAt([500, 0, 0])).toBeNull()
  expect(fieldOf(line(1, null)).uncertaintyAt([1, 0, 0])).toBeNull()
  expect(fieldOf(line(1, 2), { interpolation: 'idw' }).uncertaintyAt([5, 0, 0])).toBeNull()
})

describe.each([
  ['even', 1],
  ['plane', 0],
  ['strings', 1],
])('on %s sensors', (layout, verticalScale) => {
  const rows = sensors(layout, 600)
  const probes = probesOf(rows, 200)
  const options = { verticalScale }

  test('after any run of dropouts, returns and new readings, the field is that of the last readings alone', () => {
    const random = seededRandom(9)
    const field = fieldOf(rows, options)
    const values = rows.map(({ value }) => value)
    for (let round = 0; round < 12; round++) {
      for (let changes = round === 5 ? 200 : 6; changes > 0; changes--) {
        const row = Math.floor(random() * 40) * (round === 5 ? 15 : 1)
        values[row] = random() < 0.5 ? null : rows[row].value + random()
      }
      field.setValues(values)
      field.valueAt([0, 0, 0])
    }
    const fresh = fieldOf(
      rows.map((row, i) => ({ ...row, value: values[i] })),
      options,
    )
    expect(Math.max(...gaps(probes, field, fresh))).toBeLessThan(0.05)
    const beside = rows.flatMap(({ position }, i) =>
      values[i] ? [field.valueAt(position.map((x) => x + 1e-9)) - values[i]] : [],
    )
    expect(Math.max(...beside.map(Math.abs))).toBeLessThan(1e-5)
  })

  test('sensors that move one by one keep the index, and leave the field that a new one would give', () => {
    const random = seededRandom(4)
    const field = fieldOf(rows, options)
    const { kernel } = field.index
    let moved = rows
    for (let step = 0; step < 30; step++) {
      const position = [random() * 60 - 30, layout === 'plane' ? 0 : 3 + random() * 4, random() * 30 - 15]
      moved = moved.with(105 + (step % 20), { ...moved[105 + (step % 20)], position })
      field.setOptions({ data: moved, ...QUIET, ...options })
    }
    expect(field.index.kernel).toBe(kernel)
    expect(rms(gaps(probes, field, denseKriging(moved)))).toBeLessThan(0.2)
    const beside = moved.map(
      ({ position, value }) => field.valueAt(position.map((x, axis) => x + (axis === 1 ? 0 : 1e-9))) - value,
    )
    expect(Math.max(...beside.map(Math.abs))).toBeLessThan(1e-5)
  })

  test('all through a transition, with a sensor lost on the way, the field is that of the readings on display', () => {
    const field = fieldOf(rows, { ...options, transition: 2 })
    const later = sensors(layout, 600, 1, 2).map(({ value }) => value)
    field.update(0)
    field.setValues(later)
    for (const time of [0, 0.3, 0.6, 0.9, 1.2, 4]) {
      if (time === 0.9) field.setValues(later.with(300, null))
      field.update(time)
      if (time === 0) continue
      const now = fieldOf(
        rows.map((row, i) => ({ ...row, value: field.shownValues[i] })),
        options,
      )
      expect(Math.max(...gaps(probes, field, now))).toBeLessThan(0.02)
    }
  })
})

describe('a large layout', () => {
  const columns = (seed) => {
    const positions = simulateLayout('plane', 31_000, seed).map((x) => x * seed)
    return { positions, values: simulateValues(positions) }
  }
  const options = { ...QUIET, verticalScale: 0 }
  const shownAt = (field, ...point) => {
    const { value, coverage } = field.sample(new Vector3(...point))
    return coverage > 0 ? value : null
  }

  test('is indexed between tasks, but answers `valueAt` at once, and alike', async () => {
    const data = columns(1)
    const [waiting, asked] = [fieldOf(data, options), fieldOf(data, options)]
    expect([waiting.index.progress, shownAt(waiting, 1, 0, 2)]).toEqual([0, null])
    expect(asked.valueAt(Array.from(data.positions.subarray(0, 3)))).toBe(data.values[0])
    await vi.waitUntil(() => waiting.index.progress === null, { timeout: 30_000 })
    expect(shownAt(waiting, 1, 0, 2)).toBe(asked.valueAt([1, 0, 2]))

    const warmer = data.values.map((value) => value + 5)
    const before = asked.valueAt([1, 0, 2])
    for (const field of [waiting, asked]) field.setValues(warmer)
    expect(asked.valueAt([1, 0, 2])).toBeCloseTo(before + 5, 6)
    await vi.waitUntil(() => Math.abs(shownAt(waiting, 1, 0, 2) - before - 5) < 1e-6, { timeout: 30_000 })
  })

  test('keeps its picture until that of new positions is ready, across a `dispose`', async () => {
    const field = fieldOf(columns(1), options)
    const before = field.valueAt([1, 0, 2])
    const data = columns(3)
    field.setOptions({ data: columns(2), ...options })
    field.dispose()
    field.setOptions({ data, ...options })
    expect(shownAt(field, 1, 0, 2)).toBeCloseTo(before, 9)
    await vi.waitUntil(() => shownAt(field, ...data.positions.subarray(0, 3)) === data.values[0], {
      timeout: 30_000,
    })
  })
})

describe('crossValidate', () => {
  test.each([
    ['kriging', 40, (others, point) => denseKriging(others).valueAt(point), 1e-3],
    ['idw', 20, shepard, 1e-6],
  ])(
    'under %s gives each sensor as the others predict it',
    async (interpolation, count, predict, tolerance) => {
      const rows = sensors('even', count)
      const field = fieldOf([...rows, { id: 'dead', position: [1, 2, 3], value: '' }], { interpolation })
      const before = field.valueAt([4, 5, 6])
      const found = await field.crossValidate()
      const expected = rows.map((row) =>
        predict(
          rows.filter((other) => other !== row),
          row.position,
        ),
      )
      expect(found.rows.map(({ id, value }) => [id, value])).toEqual(
        rows.map(({ id, value }) => [String(id), value]),
      )
      expect(
        Math.max(...found.rows.map(({ predicted }, i) => Math.abs(predicted - expected[i]))),
      ).toBeLessThan(tolerance)
      expect(found.rmse).toBeCloseTo(rms(expected.map((each, i) => each - rows[i].value)), 3)
      expect(field.valueAt([4, 5, 6])).toBe(before)
    },
  )

  test('waits for walls, and starts again if the sensors change meanwhile', async () => {
    const [rows, options] = [sensors('even', 9), { walls: true, wallCellSize: 4 }]
    const field = fieldOf(rows.slice(3), options)
    const found = field.crossValidate()
    field.setOptions({ data: rows, ...QUIET, ...options })
    const misses = (await found).rows.map(
      ({ predicted }, i) => predicted - shepard(rows.toSpliced(i, 1), rows[i].position),
    )
    expect(misses).toHaveLength(9)
    expect(rms(misses) / rangeOf(rows)).toBeLessThan(0.05)
  })

  test('finds the one sensor in 2,000 that drifts', async () => {
    const rows = sensors('strings', 2000)
    rows[777].value += 5
    const found = await fieldOf(rows).crossValidate()
    const miss = ({ value, predicted }) => Math.abs(value - predicted)
    expect(found.rows.filter(({ predicted }) => predicted === null)).toEqual([])
    expect(found.rows.reduce((a, b) => (miss(b) > miss(a) ? b : a)).id).toBe('777')
  })

  test('predicts a sensor from the others at its spot, nothing from nothing, and refuses a density', async () => {
    const twins = await fieldOf([...line(10, 30), ...line(14)]).crossValidate()
    expect(twins.rows.map(({ predicted }) => predicted)).toEqual([14, 12, 10])
    expect(await fieldOf([{ id: 'a', position: [0, 0], value: 3 }]).crossValidate()).toEqual({
      rmse: null,
      rows: [{ id: 'a', value: 3, predicted: null }],
    })
    expect(await fieldOf([]).crossValidate()).toEqual({ rmse: null, rows: [] })
    await expect(fieldOf(line(1, 2), { interpolation: 'density' }).crossValidate()).rejects.toThrow(
      '`interpolation`',
    )
  })
})
