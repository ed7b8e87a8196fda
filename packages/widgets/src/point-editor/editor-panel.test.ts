import { expect, test } from 'vitest'
import { readTyped } from './editor-panel.tsx'

test.each([
  ['21,5', 'en', 21.5],
  ['21,', 'en', 21],
  ['1,234', 'en', 1234],
  ['1,234', 'de', 1.234],
  ['1.234', 'de', 1.234],
  ['-', 'de', null],
])('%o typed in %s is %o', (text, locale, expected) => expect(readTyped(text, locale)).toBe(expected))
