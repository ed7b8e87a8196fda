import { expect, test } from 'vitest'
import { readHeatOptions } from '../heat/options.ts'
import { ColorScale } from './color-scale.ts'
import { readRamp } from './ramps.ts'

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, each, i) => sum + each * vector[i], 0))

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
// oxfmt-ignore
const EYES = {
  'normal sight': [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
// oxfmt-ignore
const TO_XYZ = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
const WHITE = times(TO_XYZ, [1, 1, 1])

/** CIELAB, in which a distance of about 2.3 is just noticeable. */
function labOf(srgb, eye) {
  const linear = srgb.slice(0, 3).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
  const seen = times(eye, linear).map((c) => Math.min(1, Math.max(0, c)))
  const [x, y, z] = times(TO_XYZ, seen)
    .map((c, i) => c / WHITE[i])
    .map((c) => (c > 0.008856 ? Math.cbrt(c) : 7.787 * c + 16 / 116))
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)]
}

function stepsOf(colors, count, eye = EYES['normal sight']) {
  const scale = new ColorScale(readRamp(colors), [0, count])
  return Array.from({ length: count + 1 }, (_, i) => labOf(scale.colorAt(i), eye))
}
const gaps = (steps, measure) => steps.slice(1).map((step, i) => measure(step, steps[i]))
const leastRise = (steps) => Math.min(...gaps(steps, (a, b) => a[0] - b[0]))
const { colors } = readHeatOptions({})

test('the default ramp of heat is dawn', () => {
  expect(readRamp(colors)).toBe(readRamp('dawn'))
})

test.each(Object.entries(EYES))('with %s, it grows lighter all the way, in clear steps', (_, eye) => {
  expect(leastRise(stepsOf(colors, 100, eye))).toBeGreaterThan(0)
  const tenths = gaps(stepsOf(colors, 10, eye), (a, b) => Math.hypot(...a.map((each, i) => each - b[i])))
  expect(Math.min(...tenths)).toBeGreaterThan(3 * 2.3)
  expect(leastRise(stepsOf('turbo', 100, eye))).toBeLessThan(0)
})

test('it runs from blue to yellow, and is nowhere near black or grey', () => {
  const steps = stepsOf(colors, 100)
  expect(steps[0][0]).toBeGreaterThan(30)
  expect([steps[0][2] < -40, steps.at(-1)[2] > 40]).toEqual([true, true])
  expect(Math.min(...steps.map(([, a, b]) => Math.hypot(a, b)))).toBeGreaterThan(40)
})
