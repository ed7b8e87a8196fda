import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { simulateLayout, simulateValues } from '../../../../../stories/support/layouts.ts'
import { denseKriging, toReadings } from '../../../../../test/support/heat-reference.ts'
import { HeatField } from '../heat-field.ts'

function fieldOf(data, options = {}) {
  const field = new HeatField()
  field.setOptions({ data, onDataIssue() {}, verticalScale: 0, ...options })
  return field
}
function sensors(count) {
  const positions = simulateLayout('plane', count)
  return toReadings(positions, simulateValues(positions))
}
const at = (x, z, value) => ({ position: [x, 0, z], value })

test.each([undefined, 2])(
  'with a `maxUncertainty` of %s, no zone hears the sensors of another',
  (maxUncertainty) => {
    const data = [at(2, 3, 20), at(6, 3, 21), at(10, 4, 30), at(20, 7, 10)]
    const zones = [0, 8, 16].map((x) => ({ id: x, min: [x, 0], max: [x + 8, 14] }))
    // The one pair gives a slope of 1² / (2 × 4), and the variance 6 away from a lone sensor is slope × 2 × 6.
    expect(fieldOf(data, { zones, maxUncertainty }).uncertaintyAt([10, 10])).toBeCloseTo(Math.sqrt(1.5), 3)
    expect(fieldOf(data.slice(1), { zones, maxUncertainty }).uncertaintyAt([10, 10])).toBeNull()

    const hall = sensors(40)
    const rooms = [
      { id: 'oven', min: [70, -5], max: [80, 5] },
      { id: 'hall', min: [-70, -70], max: [70, 70] },
    ]
    const [field, dense] = [
      fieldOf([at(71, 0, 900), ...hall], { zones: rooms, maxUncertainty }),
      denseKriging(hall),
    ]
    for (const point of [-30, 0, 30, 65].map((x) => [x, 0, 3])) {
      expect(Math.abs(field.valueAt(point) - dense.valueAt(point))).toBeLessThan(0.2)
      expect(field.uncertaintyAt(point) / dense.uncertaintyAt(point)).toBeCloseTo(1, 2)
    }
  },
)

test.each([undefined, 2])(
  'with a `maxUncertainty` of %s, dead sensors leave the picture in the first frame',
  (maxUncertainty) => {
    const live = sensors(400).filter((_, row) => row % 2)
    const data = sensors(400).map((each, row) => (row % 2 ? each : { ...each, value: 400 }))
    const [field, dense] = [fieldOf(data, { maxUncertainty }), denseKriging(live)]
    field.update(0)
    field.setValues(data.map(({ value }, row) => (row % 2 ? value : null)))
    field.update(0.016)
    for (const point of [-30, -10, 0, 10, 30].map((x) => [x, 0, 3])) {
      expect(Math.abs(field.sample(new Vector3(...point)).value - dense.valueAt(point))).toBeLessThan(0.5)
      expect(
        Math.abs(field.sampleUncertainty(new Vector3(...point)) / dense.uncertaintyAt(point) - 1),
      ).toBeLessThan(0.15)
    }
  },
)

test('`valueAt` does not wait for the frames over which sensors that come back are solved for', () => {
  const data = sensors(400).map((each, row) => (row % 2 ? each : { ...each, value: 400 }))
  const options = { maxUncertainty: 2 }
  const field = fieldOf(
    data.map((each, row) => (row % 2 ? each : { ...each, value: null })),
    options,
  )
  field.setValues(data.map(({ value }) => value))
  field.update(0)
  expect(field.index.kernel.isSettled).toBe(false)
  const fresh = fieldOf(data, options)
  expect(field.valueAt([1, 3])).toBeCloseTo(fresh.valueAt([1, 3]), 3)
  expect(field.uncertaintyAt([1, 3])).toBeCloseTo(fresh.uncertaintyAt([1, 3]), 3)
})

test('`valueAt` does not use a dead sensor of a large layout', () => {
  const positions = simulateLayout('plane', 31_000)
  const values = new Float64Array(31_000).fill(20).fill(400, 0, 15_000).fill(500, 0, 1)
  const field = fieldOf({ positions, values })
  field.valueAt([0, 0])
  field.setValues(values.map((value) => (value === 400 ? NaN : value)))
  field.update(0)
  expect(field.valueAt([positions[3], positions[5]])).toBeCloseTo(20, 0)
})

test('rows at one position that disagree are reported once, and those at different heights are not', () => {
  const onDataIssue = vi.fn()
  const data = [at(0, 0, 151), at(9, 0, 100), at(0, 0, 152), { position: [9, 2, 0], value: 500 }]
  const field = fieldOf(data, { onDataIssue })
  expect(onDataIssue).not.toHaveBeenCalled()
  for (const reading of [400, 390, 151, 20]) {
    field.setValues([151, 100, reading, 500])
    field.update(0, true)
  }
  expect(onDataIssue.mock.calls).toEqual([
    [[expect.objectContaining({ cause: 'shared-position', rows: [0, 2] })]],
  ])
  field.setOptions({ data: data.slice(1), verticalScale: 0, onDataIssue })
  expect(onDataIssue).toHaveBeenLastCalledWith([])
})

test('a close pair that disagrees is not certain of everything, even if all others agree', () => {
  const data = [at(0, 0, 20), at(10, 0, 20), at(20, 0, 20), at(20.001, 0, 30)]
  expect(fieldOf(data).uncertaintyAt([5, 0])).toBeGreaterThan(1)
})
