import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const FOLDERS = ['base', 'data', 'scale', 'live', 'text', 'contract', 'model', 'heat', 'layers', 'effects']

/** Every folder importing from every other, from three depths and by its alias. */
const betweenFolders = ['core', 'react'].flatMap((kit) =>
  FOLDERS.flatMap((from, fromRank) =>
    FOLDERS.flatMap((to, toRank) =>
      [
        [`${kit}/src/${from}`, `../${to}/x.ts`],
        [`${kit}/src/${from}/a`, `../../${to}/b/x.ts`],
        [`${kit}/src/${from}/a/b`, `../../../${to}/x.ts`],
        [`${kit}/src/${from}`, `#${kit}/${to}/x.ts`],
      ].map(([folder, source]) => ({ folder, source, isRefused: toRank > fromRank })),
    ),
  ),
)

const betweenPackages = FOLDERS.flatMap((from) =>
  [
    ['core', 'react', true],
    ['core', '@react-three/fiber', true],
    ['core', '#react/base/x.ts', true],
    ['core', '../../../react/src/base/x.ts', true],
    ['core', '../../../widgets/src/viewer/x.ts', true],
    ['core', '../index.ts', true],
    ['core', 'twinglow/core', true],
    ['core', 'three/addons/effects/x.js', false],
    ['react', '../../../widgets/src/viewer/x.ts', true],
    ['react', 'twinglow', true],
    ['react', '#core/effects/x.ts', false],
    ['widgets', '#react/effects/x.ts', false],
  ].map(([kit, source, isRefused]) => ({ folder: `${kit}/src/${from}`, source, isRefused })),
)

test('the linter refuses just the imports that run the wrong way, and none in a test', () => {
  const root = mkdtempSync(join(tmpdir(), 'twinglow-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  cpSync('.oxlintrc.json', join(root, '.oxlintrc.json'))
  const wrong = { folder: 'core/src/base', source: '../heat/x.ts', isRefused: true }
  const cases = [
    ...betweenFolders,
    ...betweenPackages,
    { ...wrong, code: `import type { X } from '../heat/x.ts'` },
    { ...wrong, code: `export const x = import('../heat/x.ts')` },
    { ...wrong, ending: 'test.ts', isRefused: false },
  ].map(({ folder, source, isRefused, ending = 'ts', code = `export { x } from '${source}'` }, i) => ({
    file: `packages/${folder}/case-${i}.${ending}`,
    code,
    isRefused,
  }))
  for (const { file, code } of cases) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), code)
  }

  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json']
  const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8', maxBuffer: 1e8 })
  const refused = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => filename)
  expect(cases.filter(({ file, isRefused }) => refused.includes(file) !== isRefused)).toEqual([])
})
