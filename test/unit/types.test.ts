import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { programOf } from '../support/typescript.ts'

test('refs, rows and states have the types that test/unit/type-cases.tsx expects', () => {
  const file = resolve(import.meta.dirname, 'type-cases.tsx')
  const program = programOf(file)
  expect(program.getSourceFile(file).text).toContain('@ts-expect-error')
  expect(program.getSemanticDiagnostics(file).map(({ pos, text }) => `${pos}: ${text}`)).toEqual([])
})
