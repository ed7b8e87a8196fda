import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { chromium } from 'playwright'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/chromium.mjs'
import { installApp, makeGitUrl, packTarball, run } from './consumer.ts'

const VITE = 'node_modules/vite/bin/vite.js'
const NEXT = 'node_modules/next/dist/bin/next'
const TSC = 'node_modules/typescript/bin/tsc'
const TSC_6 = 'node_modules/@typescript/typescript6/bin/tsc6'
/** One is past what postprocessing takes, and the other's loaders do not find their own decoders. */
const [NEW_THREE, OLDEST_THREE] = ['0.188.0', '0.180.0']
let folder
let browser

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'twinglow-'))
  const [tarball, gitUrl] = await Promise.all([packTarball(folder), makeGitUrl(folder)])
  await Promise.all([
    installApp(join(folder, 'tarball'), tarball, 'vite', {
      three: NEW_THREE,
      '@typescript/typescript6': '6',
    }),
    installApp(join(folder, 'git'), gitUrl, 'vite', {
      three: OLDEST_THREE,
      '@types/three': OLDEST_THREE,
      '@rspack/core': '2',
    }),
    installApp(join(folder, 'next'), tarball, 'next'),
  ])
  browser = await chromium.launch(launchOptions())
})

afterAll(async () => {
  await browser?.close()
  rmSync(folder, { recursive: true, force: true })
})

/** Starts the app's own server and returns its origin. */
async function serve(app, program, command, hostOption = '--host') {
  const env = { ...process.env, NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' }
  const server = spawn(process.execPath, [program, command, hostOption, '127.0.0.1', '--port', '0'], {
    cwd: app,
    env,
  })
  onTestFinished(() => void server.kill())
  let output = ''
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text))
  const printed = () => stripVTControlCharacters(output)
  await expect.poll(printed, { timeout: 60_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+\D/)
  return printed().match(/http:\/\/127\.0\.0\.1:\d+/)[0]
}

/** Runs in the page: how many pixels are blue in the left half, and red in the right. */
function countHeat() {
  const canvas = document.querySelector('canvas')
  if (!canvas?.width) return 0
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
  const counts = [0, 0]
  for (let i = 0; i < data.length; i += 4) {
    const right = (i / 4) % canvas.width > canvas.width / 2
    const [strong, weak] = right ? [data[i], data[i + 2]] : [data[i + 2], data[i]]
    if (strong > 230 && weak < 25 && data[i + 1] < 3) counts[Number(right)]++
  }
  return Math.min(...counts)
}

async function expectHeat(origin) {
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  const faults = []
  const requests = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()))
  page.on('request', (request) => requests.push(request.url()))
  await page.route(
    (url) => url.protocol.startsWith('http') && url.origin !== origin,
    (route) => (faults.push(`request to ${route.request().url()}`), route.abort()),
  )
  await page.goto(origin)
  await expect
    .poll(async () => faults[0] ?? (await page.evaluate(countHeat)) > 300, { timeout: 90_000 })
    .toBe(true)
  expect(faults).toEqual([])
  expect(requests.filter((url) => url.includes('.wasm'))).toEqual([expect.stringContaining('draco_decoder')])
  if (!process.env.SAMPLE_DATA) return

  // KTX2 has a decoder of its own for the bundler to find. A texture that fails is a console error.
  const path = join(process.env.SAMPLE_DATA, 'models/TextureCoordinateTest-ktx2.glb')
  await page.route('**/data-hall.glb', (route) => route.fulfill({ path }))
  const decoder = page.waitForResponse(/basis_transcoder.*\.wasm/, { timeout: 90_000 })
  await page.reload()
  expect((await decoder).headers()['content-type']).toBe('application/wasm')
  await page.waitForSelector('[aria-busy=false] canvas', { timeout: 90_000 })
  expect(faults).toEqual([])
}

test('a Next.js App Router production build paints a Draco model, from a server component', async () => {
  const app = join(folder, 'next')
  await run(app, process.execPath, NEXT, 'build')
  await expectHeat(await serve(app, NEXT, 'start', '--hostname'))
})

test('an Rspack build paints a Draco model, with no warning', async () => {
  const app = join(folder, 'git')
  const build = `
    import { rspack } from '@rspack/core'
    import config from './rspack.config.js'
    rspack(config, (error, stats) => process.stdout.write(String(error ?? stats.toString({ preset: 'errors-warnings', colors: false }))))`
  expect(await run(app, process.execPath, '--input-type=module', '-e', build)).toBe(
    'Rspack compiled successfully',
  )
  await expectHeat(await serve(app, VITE, 'preview'))
})

// TypeScript 6 is the last that has this setting.
test('the types resolve under moduleResolution "node"', async () => {
  const options = '--module esnext --moduleResolution node --ignoreDeprecations 6.0'.split(' ')
  expect(await run(join(folder, 'tarball'), process.execPath, TSC_6, ...options)).toBe('')
})

describe.each([
  ['tarball', NEW_THREE],
  ['git', OLDEST_THREE],
])('installed from %s beside three %s', (name) => {
  const app = () => join(folder, name)
  const node = (code) => run(app(), process.execPath, '--input-type=module', '-e', code)

  test('it brings no postprocessing', () => {
    expect(existsSync(join(app(), 'node_modules/postprocessing'))).toBe(false)
  })

  test('it paints a Draco model under Vite dev', async () => {
    await expectHeat(await serve(app(), VITE, 'dev'))
  })

  test('it paints a Draco model after Vite build', async () => {
    await run(app(), process.execPath, VITE, 'build')
    await expectHeat(await serve(app(), VITE, 'preview'))
  })

  test('its types resolve', async () => {
    expect(await run(app(), process.execPath, TSC)).toBe('')
  })

  test('it imports and renders in Node', async () => {
    const html = await node(`
      import { createElement } from 'react'
      import { renderToString } from 'react-dom/server'
      import { HeatmapModel, Viewer } from 'twinglow'
      console.log(renderToString(createElement(Viewer, { label: 'Hall' }, createElement(HeatmapModel, { src: '/a.glb' }))))`)
    expect(html).toContain('aria-label="Hall"')
  })

  // Last, because it takes React out of the app.
  test('twinglow/core works with no React installed', async () => {
    const modules = join(app(), 'node_modules')
    for (const entry of readdirSync(modules).filter((each) => /react|its-fine/.test(each))) {
      rmSync(join(modules, entry), { recursive: true })
    }
    const value = await node(`
      import { HeatmapModel } from 'twinglow/core'
      const model = new HeatmapModel()
      model.setOptions({ data: [{ position: [0, 0, 0], value: 21 }] })
      process.stdout.write(String(model.valueAt([0, 0, 0])))`)
    expect(Number(value)).toBe(21)
    await expect(node(`import 'twinglow'`)).rejects.toThrow('ERR_MODULE_NOT_FOUND')
  })
})
