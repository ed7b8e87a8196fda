import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatReading } from './digits.ts'

test.each([
  [1013.4, 500, '1,013.4'],
  [Math.fround(1013.4), 500, '1,013.4'],
  [10_132 * 0.1, 500, '1,013.2'],
  [21.55, 20, '21.55'],
  [0, 20, '0'],
  [16_777_216, 1e7, '16,777,216'],
  [21 + 1 / 3, 20, '21.3'],
  [1013 + 1 / 3, 500, '1,013'],
  [1013 + 1 / 3, 2, '1,013.33'],
])('a label gives %f, within a span of %f, as %s', (value, span, text) => {
  expect(formatReading(value, '', 'en', span)).toBe(text)
})

test('any reading of up to nine digits reads back from its label', async () => {
  const digits = fc.integer({ min: -999_999_999, max: 999_999_999 })
  await fc.assert(
    fc.property(digits, fc.integer({ min: 0, max: 6 }), (whole, decimals) => {
      const value = whole / 10 ** decimals
      return Number(formatReading(value, '', 'en', 1e9).replaceAll(',', '')) === value
    }),
    { seed: 1 },
  )
})
