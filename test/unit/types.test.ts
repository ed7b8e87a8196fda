import { resolve } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

test('refs, rows and states have the types that test/unit/type-cases.tsx expects', () => {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile)
  const file = resolve(import.meta.dirname, 'type-cases.tsx')
  const program = ts.createProgram(
    [file],
    ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options,
  )
  const faults = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(
      ({ file: source, start, messageText }) =>
        `${source.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, 200)}`,
    )
  expect(faults).toEqual([])
})
