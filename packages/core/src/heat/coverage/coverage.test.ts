import { describe, expect, test } from 'vitest'
import { simulateLayout, simulateValues } from '../../../../../stories/support/layouts.ts'
import { toReadings } from '../../../../../test/support/heat-reference.ts'
import { HeatField } from '../heat-field.ts'

function fieldOf(data, options) {
  const field = new HeatField()
  const issues = []
  field.setOptions({ data, transition: 0, onDataIssue: (found) => issues.splice(0, 9, ...found), ...options })
  return { field, issues }
}
const SITE = [500_000, 0, 5_000_000]
const onSite = (point) => point.map((x, axis) => x + SITE[axis])
function surveyed(count) {
  const positions = simulateLayout('plane', count)
  return toReadings(positions, simulateValues(positions)).map((row) => ({
    ...row,
    position: onSite(row.position),
  }))
}

describe.each(['kriging', 'idw', 'nearest', 'peaks', 'density'])('%s', (interpolation) => {
  test.each([
    [8, 20],
    [200, null],
    [12_000, 20],
  ])('a stray row among %i, reading %s, is reported and changes nothing', (count, value) => {
    const rows = surveyed(count)
    const options = { interpolation, domain: [0, 40] }
    const clean = fieldOf(rows, options).field
    const { field, issues } = fieldOf([{ position: [0, 0], value }, ...rows], options)
    const points = [
      [3, 0, -7],
      [55, 0, 0],
      [300, 0, 0],
    ].map(onSite)
    expect(field.reach).toBeCloseTo(clean.reach, 6)
    expect(points.map((point) => field.valueAt(point)?.toFixed(4))).toEqual(
      points.map((point) => clean.valueAt(point)?.toFixed(4)),
    )
    expect(issues.map(({ cause }) => cause)).toContain('far-position')
  })
})

describe.each(['kriging', 'idw', 'nearest'])('%s', (interpolation) => {
  const street = Array.from({ length: 101 }, (_, i) => ({ position: [i * 10, 0, 0], value: i }))

  test('dead sensors take their coverage with them, and bring it back', () => {
    const { field } = fieldOf(street, { interpolation })
    const isKnown = () => [0, 40, 200, 500, 800, 960].map((x) => field.valueAt([x, 0, 0]) !== null)
    field.setValues(street.map(({ value }) => (value % 100 === 0 ? value : null)))
    expect(isKnown()).toEqual([true, true, false, false, false, true])
    field.setValues(street.map(({ value }) => (value % 5 === 0 ? value : null)))
    expect(isKnown()).toEqual([true, true, true, true, true, true])
  })

  test('a gap that never had sensors stays bridged, and every survivor keeps its place', () => {
    const ends = street.filter(({ value }) => value < 50 || value > 95)
    const { field } = fieldOf(ends, { interpolation })
    field.setValues(ends.map(({ value }) => (value > 0 && value < 49 ? null : value)))
    expect([0, 490].map((x) => field.valueAt([x, 0, 0]))).toEqual([0, 49])
    expect(field.valueAt([720, 0, 0])).toBeGreaterThanOrEqual(49)
    expect(field.valueAt([245, 0, 0])).toBeNull()
  })
})
