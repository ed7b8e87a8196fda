import { expect, test } from 'vitest'
import { parseColor, requireColor, toCss } from './parse-color.ts'

test.each([
  ['teal', 'rgb(0, 128, 128)'],
  ['#f008', 'rgba(255, 0, 0, 0.5333333333333333)'],
  ['rgb(1 2 3 / 50%)', 'rgba(1, 2, 3, 0.5)'],
  ['hsl(120deg 100% 25%)', 'rgb(0, 128, 0)'],
  ['hsl(120 100 25)', 'rgb(0, 128, 0)'],
])('%s needs no browser', (css, expected) => {
  expect(toCss(requireColor('color', css))).toBe(expected)
})

test('with no browser, a colour that needs one is refused by name', () => {
  expect(parseColor('hsl(120)')).toBeUndefined()
  expect(() => requireColor('color', 'var(--brand)')).toThrow(/`color`.*var\(--brand\)/)
})
