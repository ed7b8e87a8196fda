import { expect, test } from 'vitest'
import { formatAsSent, formatNumber } from './format-number.ts'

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
