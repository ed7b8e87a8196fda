import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundleOf } from '../bench/size.mjs'
import { run } from './consumer.ts'

const checkout = resolve(import.meta.dirname, '../..')
const folder = mkdtempSync(join(tmpdir(), 'twinglow-'))
const dist = join(folder, 'dist')

/** A sign of each feature among the files of a bundle. */
const FEATURES = {
  heat: 'core/src/heat/kernels/',
  terrain: 'core/src/heat/terrain/',
  models: 'core/src/model/load-model',
  lines: 'core/src/layers/lines/',
  shapes: 'core/src/layers/shapes/',
  dates: 'core/src/data/time-text',
  bloom: 'core/src/effects/bloom/',
  shield: 'energy-shield',
  viewer: 'widgets/src/',
}

beforeAll(async () => {
  cpSync(join(checkout, 'package.json'), join(folder, 'package.json'))
  const vite = 'node_modules/vite/bin/vite.js'
  await run(checkout, process.execPath, vite, 'build', '--config', 'vite.library.ts', '--outDir', dist)
})

afterAll(() => rmSync(folder, { recursive: true }))

test.each([
  ['FlyLine', ['lines']],
  ['Buildings', ['shapes']],
  ['Bloom', ['bloom']],
  ['EnergyShield', ['shield']],
  ['TerrainHeatmap', ['heat', 'terrain']],
  ['Viewer', ['viewer']],
  ['ModelWidget', ['models', 'viewer']],
  ['Labels', []],
  ['HeatmapWidget', ['heat', 'models', 'viewer']],
])('an app that imports only %s carries only %j', async (name, wanted) => {
  const files = (await bundleOf(name, dist)).flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((file) => modules[file].renderedLength > 0),
  )
  const carried = Object.keys(FEATURES).filter((feature) =>
    files.some((file) => file.includes(FEATURES[feature])),
  )
  expect(carried).toEqual(wanted)
})
