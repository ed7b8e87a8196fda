import { expect, test } from 'vitest'
import { describe } from '#core/base/options.ts'

test('a message spells out a short list, and only the start of deep or endless ones', () => {
  expect(describe([[1, 2], 'a'])).toBe('[[1, 2], "a"]')
  const six = (item) => Array(6).fill(item)
  const rings = describe(six(six(six([116.123456789012, 39.123456789012]))))
  expect(rings).toContain('[116.123456789012, 39.123456789012]')
  expect(rings.length).toBeLessThan(160)
  const loop = []
  loop.push(loop)
  expect(describe(loop).length).toBeLessThan(160)
})
