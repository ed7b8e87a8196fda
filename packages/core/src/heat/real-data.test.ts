import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { denseKriging } from '../../../../test/support/heat-reference.ts'
import { readSampleCsv } from '../../../../test/support/sample-files.ts'
import { HeatField } from './heat-field.ts'

const quiet = { onDataIssue() {}, transition: 0 }

const rms = (errors) => Math.hypot(...errors) / Math.sqrt(errors.length)

/** For each live row: its miss and its standard error, when its whole group has no reading. */
function leaveOut(rows, groupOf, options) {
  const live = rows.filter(({ value }) => value !== '')
  const groups = live.map(groupOf)
  const field = new HeatField()
  field.setOptions({ data: live, ...quiet, ...options })
  const place = (row) => new Vector3().fromArray(field.positions, row * 3)
  return [...new Set(groups)].flatMap((group) => {
    field.setValues(live.map(({ value }, row) => (groups[row] === group ? null : value)))
    // Beyond the coverage, as at a remote island, the value still counts.
    const judge = ({ value }, row) => ({
      miss: field.sample(place(row)).value - value,
      error: field.index.uncertaintyAt(place(row), new Vector3()),
    })
    return live.flatMap((each, row) => (groups[row] === group ? [judge(each, row)] : []))
  })
}
const errorOf = (found) => rms(found.map(({ miss }) => miss))

describe.skipIf(!process.env.SAMPLE_DATA)('on real readings', () => {
  function stations() {
    const places = new Map(
      readSampleCsv('points/australia-stations.csv').map((row) => [row.id, [row.lon, row.lat]]),
    )
    return readSampleCsv('points/australia-temperature.csv')
      .filter(({ date }) => date === '2020-08-05')
      .map(({ id, tmin }) => ({ id, position: places.get(id), value: tmin }))
  }
  function thermocouples() {
    const moment = readSampleCsv('sensors/fire-room-test3.csv').find(({ time_s }) => Number(time_s) === 900)
    return readSampleCsv('sensors/fire-room-positions.csv')
      .filter(({ id }) => id !== 'T4-9')
      .map(({ id, x_m, y_m, z_m }) => ({ id, position: [x_m, z_m, -y_m], value: moment[id] }))
  }

  test.each([1, 2, 3])('an endless radius matches gstat at power %i', (power) => {
    const field = new HeatField()
    field.setOptions({ data: stations(), radius: Infinity, power, ...quiet })
    const errors = readSampleCsv('points/australia-idw-gstat.csv').map((row) =>
      Math.abs(field.valueAt([row.lon, row.lat]) - row[`tmin_p${power}`]),
    )
    expect(errors).toHaveLength(1470)
    expect(Math.max(...errors)).toBeLessThan(1e-4)
  })

  test.each([
    ['a tenth of the stations', stations, (_, row) => row % 10, 2.54],
    ['a thermocouple', thermocouples, ({ id }) => id, 26.7],
    ['a pole', thermocouples, ({ id }) => id.split('-')[0], 74.3],
  ])(
    'idw predicts %s left out within a tenth of the whole sum’s error',
    (_, rows, groupOf, wholeSumError) => {
      expect(errorOf(leaveOut(rows(), groupOf, { interpolation: 'idw' }))).toBeLessThan(wholeSumError * 1.1)
    },
  )

  test('kriging matches gstat on the Swiss rain, and its errors are honest', () => {
    const placed = (name) =>
      readSampleCsv(`points/swiss-rain-${name}.csv`).map((row) => ({ ...row, position: [row.x_m, row.y_m] }))
    const [given, withheld] = [placed('given'), placed('withheld')]
    const field = new HeatField()
    field.setOptions({ data: given, getValue: (row) => row.rainfall, ...quiet })
    const { min, max } = field.summary
    const { slope } = denseKriging(
      given.map((row) => ({ position: [+row.x_m, 0, +row.y_m], value: +row.rainfall })),
    )
    const found = withheld.map((row) => ({
      row,
      value: field.valueAt(row.position),
      error: field.uncertaintyAt(row.position),
    }))
    expect(found.filter(({ value }) => value === null)).toEqual([])
    const worst = (measure) => Math.max(...found.map((each) => Math.abs(measure(each))))
    expect(worst(({ row, value }) => value - Math.max(min, Math.min(max, row.gstat_value)))).toBeLessThan(
      (max - min) * 0.02,
    )
    expect(worst(({ row, error }) => error / Math.sqrt(row.gstat_variance * slope) - 1)).toBeLessThan(0.15)
    expect(rms(found.map(({ row, value }) => value - row.rainfall))).toBeLessThan(57)
    const within =
      found.filter(({ row, value, error }) => Math.abs(value - row.rainfall) <= 2 * error).length /
      found.length
    expect(within).toBeGreaterThan(0.88)
    expect(within).toBeLessThan(0.99)
  })

  test.each([5, -5])(
    'a gauge %i m from another that reads 249 less barely widens the error far away',
    (gap) => {
      const gauges = readSampleCsv('points/swiss-rain-given.csv').map((row) => ({
        position: [+row.x_m, +row.y_m],
        value: +row.rainfall,
      }))
      const { position, value } = gauges[0]
      const twin = { position: [position[0] + gap, position[1]], value: value + 249 }
      const [plain, widened] = [gauges, [...gauges, twin]].map((data) => {
        const field = new HeatField()
        field.setOptions({ data, verticalScale: 0, ...quiet })
        return field.uncertaintyAt(gauges[99].position.map((x) => x - 5000))
      })
      expect(Math.abs(widened / plain - 1)).toBeLessThan(0.1)
    },
  )

  test.each([
    ['a tenth of the stations', stations, (_, row) => row % 10, 2.37],
    ['a thermocouple', thermocouples, ({ id }) => id, 19.7],
    ['a pole', thermocouples, ({ id }) => id.split('-')[0], 72.4],
  ])('kriging predicts %s left out as well as a dense solve', (_, rows, groupOf, denseError) => {
    const found = leaveOut(rows(), groupOf)
    expect(Math.abs(errorOf(found) / denseError - 1)).toBeLessThan(0.03)
    const within = found.filter(({ miss, error }) => Math.abs(miss) <= 2 * error).length / found.length
    expect(within).toBeGreaterThan(0.88)
    expect(within).toBeLessThan(0.99)
  })
})
