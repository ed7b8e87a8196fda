import { expect, test } from 'vitest'
import { sameContent } from './options.ts'

test('a key that is undefined does not stand in for another', () => {
  expect(sameContent({ x: undefined }, { y: 2.5 })).toBe(false)
  expect(sameContent({ y: 2.5 }, { x: undefined })).toBe(false)
  expect(sameContent({ x: undefined, y: [2.5] }, { y: [2.5], x: undefined })).toBe(true)
})
