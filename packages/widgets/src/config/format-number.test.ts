import { expect, test } from 'vitest'
import { formatAsSent, formatError, formatEstimate, formatNumber } from './format-number.ts'

test.each([
  [23.4567, 'en', 0, '23.46'],
  [-0, 'en', 0, '0'],
  [1e-6, 'en', 0, '1e-6'],
  [0.0025, 'en', 0, '0.0025'],
  [101_325, 'en', 0, '101,325'],
  [101_325.25, 'en', 2, '101,325.25'],
  [1.5e9, 'en', 1e9, '1.5B'],
  [1.5e9, 'zh-CN', 1e9, '15亿'],
  [1e9 + 2, 'en', 10, '1,000,000,002'],
  [1234.5, 'de', 10, '1.234,5'],
])('%f in %s, within a span of %f, is %s', (value, locale, span, text) => {
  expect(formatNumber(value, locale, span)).toBe(text)
})

test('a tooltip keeps the digits of a reading, and rounds a value between readings', () => {
  const values = [1250.5, 1_234_567, 1.5e9, 1250 + 1 / 3]
  expect(values.map((value) => formatAsSent(value, 'en', value))).toEqual([
    '1,250.5',
    '1,234,567',
    '1.5B',
    '1,250',
  ])
})

test.each([
  [-3.402, 2.71, '-3.4 ± 2.7'],
  [20.004, 2.98, '20.0 ± 3.0'],
  [9.96, 1.2, '10.0 ± 1.2'],
  [275.4, 55.3, '275 ± 55'],
  [275.4, 9.97, '275 ± 10'],
  [101_325.4, 1234, '101,300 ± 1,200'],
  [-0.3, 27, '0 ± 27'],
  [0.012_345, 0.0021, '0.0123 ± 0.0021'],
  [20 + 1 / 3, 0.001_23, '20.33 ± 0.0012'],
  [1.534_567e9, 2.1e8, '1.53B ± 210M'],
])('%f with a standard error of %f is %s', (value, error, text) => {
  expect(`${formatEstimate(value, error, 'en', Math.abs(value))} ± ${formatError(error, 'en')}`).toBe(text)
})
