import { describe, expect, test } from 'vitest'
import { readSampleCsv } from '../../../../test/support/sample-files.ts'
import { HeatField } from './heat-field.ts'

const quiet = { onDataIssue() {}, transition: 0 }

/** The root-mean-square error at each group of rows, when the field is made without that group. */
function leaveOutError(rows, options, groupOf) {
  const field = new HeatField()
  const live = rows.filter(({ value }) => value !== '')
  const errors = [...new Set(live.map(groupOf))].flatMap((group) => {
    field.setOptions({ data: live.filter((row) => groupOf(row) !== group), ...quiet, ...options })
    // Beyond the coverage, as at a remote island, the value still counts.
    const valueAt = ({ position }) => (field.valueAt(position), field.found.value)
    return live.filter((row) => groupOf(row) === group).map((row) => valueAt(row) - row.value)
  })
  return Math.hypot(...errors) / Math.sqrt(errors.length)
}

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
    ['a station', stations, ({ id }) => id, 2.52],
    ['a thermocouple', thermocouples, ({ id }) => id, 26.7],
    ['a pole', thermocouples, ({ id }) => id.split('-')[0], 74.3],
  ])(
    'the default predicts %s left out within a tenth of the whole sum’s error',
    (_, rows, groupOf, wholeSumError) => {
      expect(leaveOutError(rows(), {}, groupOf)).toBeLessThan(wholeSumError * 1.1)
    },
  )
})
