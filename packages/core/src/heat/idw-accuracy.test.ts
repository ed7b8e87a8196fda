import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { simulateLayout } from '../../../../stories/support/layouts.ts'
import { seededRandom } from '../../../../stories/support/random.ts'
import { HeatField } from './heat-field.ts'

/** The textbook sum over typed columns, since the one over rows is too slow for 100,000. */
function textbook(positions, values, { x, y, z }, power, verticalScale) {
  let weighted = 0
  let weights = 0
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue
    const squared =
      (positions[i * 3] - x) ** 2 +
      ((positions[i * 3 + 1] - y) * verticalScale) ** 2 +
      (positions[i * 3 + 2] - z) ** 2
    const weight = power === 3 ? 1 / (squared * Math.sqrt(squared)) : squared ** (-power / 2)
    weighted += weight * values[i]
    weights += weight
  }
  return weighted / weights
}

/** Returns a function that shows readings from 0 to 1, and gives the largest gap to the textbook sum, anywhere and beside sensors. */
function gauge(layout, count, verticalScale, power, probes) {
  const random = seededRandom(count)
  const positions = simulateLayout(layout, count)
  // Upright strings would fall on one spot of a plane, where their readings count as one.
  if (verticalScale === 0) for (let at = 0; at < positions.length; at += 3) positions[at] += positions[at + 1]
  const field = new HeatField()
  field.setOptions({
    data: { positions, values: new Float64Array(count) },
    interpolation: 'idw',
    power,
    verticalScale,
    transition: 0,
  })
  return (valueOf) => {
    const values = Float64Array.from({ length: count }, (_, i) => valueOf(random, positions[i * 3], i))
    field.setValues(values)
    field.update(0, true)
    const gaps = Array.from({ length: probes }, (_, i) => {
      const point = new Vector3(random() - 0.5, random() - 0.5, random() - 0.5)
      if (i % 2) point.multiply({ x: 100, y: 10, z: 60 }).add({ x: 0, y: 5, z: 0 })
      else
        point
          .multiplyScalar(10 * 0.003 ** random())
          .add(new Vector3().fromArray(positions, Math.floor(random() * count) * 3))
      return Math.abs(field.sample(point).value - textbook(positions, values, point, power, verticalScale))
    })
    return Math.max(...gaps)
  }
}

const noise = (missing) => (random) => (random() < missing ? NaN : random())
const outage = (random, x) => noise(Math.abs(x) < 25 ? 0.995 : 0)(random)

test.each([
  ...['even', 'clustered', 'strings'].flatMap((layout) => [
    [layout, 10_000, 1, 3],
    [layout, 10_000, 0, 3],
  ]),
  ['strings', 100_000, 1, 3],
  ['clustered', 100_000, 0, 3],
  ['strings', 3000, 1, 1],
  ['clustered', 3000, 1, 2],
  ['even', 1000, 1, 6],
  ['clustered', 1000, 0, 10],
])(
  '"idw" on %s sensors (%i, vertical scale %i, power %i) is within a twentieth of the range from the textbook sum, however many are missing',
  (layout, count, verticalScale, power) => {
    const worstGap = gauge(layout, count, verticalScale, power, count > 10_000 ? 200 : 400)
    for (const readings of [noise(0), noise(0.9), noise(0.99), outage])
      expect(worstGap(readings)).toBeLessThan(0.05)
  },
)

test.each([1, 0])(
  'so it is between a few survivors at both ends of the range (vertical scale %i)',
  (verticalScale) => {
    const worstGap = gauge('even', 300, verticalScale, 3, 400)
    for (let step = 20; step < 150; step += 7)
      expect(worstGap((_, __, i) => (i % step === 3 ? Math.floor(i / step) % 2 : NaN))).toBeLessThan(0.05)
  },
)
