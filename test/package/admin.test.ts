import { resolve } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startBackend } from '../../packages/example-admin/server/backend.ts'
import { launchOptions } from '../../scripts/chromium.mjs'
import { run } from './consumer.ts'

const checkout = resolve(import.meta.dirname, '../..')
const root = resolve(checkout, 'packages/example-admin')
const PATIENT = { timeout: 90_000 }
const faults = []
let backend, site, browser, page

/** Runs in the page before the app: counts contexts, and GPU objects that are made and not deleted. */
function countResources() {
  const live = (window.live = { contexts: new Set() })
  for (const kind of ['Texture', 'Buffer', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    const gl = WebGL2RenderingContext.prototype
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]]
    live[kind] = new Set()
    gl[`create${kind}`] = function () {
      const made = create.call(this)
      live.contexts.add(this)
      live[kind].add(made)
      return made
    }
    gl[`delete${kind}`] = function (object) {
      live[kind].delete(object)
      remove.call(this, object)
    }
  }
}

beforeAll(async () => {
  const vite = resolve(checkout, 'node_modules/vite/bin/vite.js')
  // The app needs none of the declarations, which take most of a build's time.
  await run(checkout, process.execPath, vite, 'build', '--config', 'vite.library.ts', '--no-emptyOutDir')
  await run(root, process.execPath, vite, 'build')
  backend = await startBackend(0)
  process.env.FEED_PORT = backend.port
  site = await preview({ root, logLevel: 'silent', preview: { port: 0 } })
  const [origin] = site.resolvedUrls.local
  browser = await chromium.launch(launchOptions())
  page = await browser.newPage({
    viewport: { width: 1000, height: 640 },
    deviceScaleFactor: 0.5,
    reducedMotion: 'reduce',
  })
  page.setDefaultTimeout(PATIENT.timeout)
  page.on('pageerror', (error) => faults.push(error.message))
  page.on(
    'console',
    (line) => !/WebSocket|THREE\.Clock|GPU stall/.test(line.text()) && faults.push(line.text()),
  )
  page.on(
    'request',
    (request) =>
      request.url().startsWith('http') && !request.url().startsWith(origin) && faults.push(request.url()),
  )
  await page.addInitScript(countResources)
  await page.goto(origin)
})

afterAll(async () => {
  await browser?.close()
  await backend?.stop()
  await site?.close()
  expect(faults).toEqual([])
})

const open = (name) => page.getByRole('menu').getByRole('link', { name }).dispatchEvent('click')
const panel = (name) => page.getByRole('application', { name })

/** The share of a panel's drawn pixels that have a strong colour, which only heat gives. */
const heatShare = (locator) =>
  locator.locator('canvas').evaluate((canvas) => {
    if (canvas.width === 0) return NaN
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
    copy.drawImage(canvas, 0, 0)
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height)
    let [drawn, vivid] = [0, 0]
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 3] > 128) drawn++
      if (
        data[i + 3] > 128 &&
        Math.max(...data.subarray(i, i + 3)) - Math.min(...data.subarray(i, i + 3)) > 70
      )
        vivid++
    }
    return drawn > 0 ? vivid / drawn : NaN
  })

test('the overview paints its widgets on one context, and a modal shows one more', async () => {
  for (const name of ['Data hall', 'Granary', 'Bridge', 'Rack exhaust', 'Grain deliveries']) {
    await panel(name).scrollIntoViewIfNeeded()
    await expect.poll(() => heatShare(panel(name)), PATIENT).toBeGreaterThan(0.3)
  }
  await page.getByRole('button', { name: 'Enlarge Bridge' }).click()
  await expect.poll(() => heatShare(page.getByRole('dialog')), PATIENT).toBeGreaterThan(0.3)
  await page.getByRole('button', { name: 'Close' }).click()
  expect(await page.evaluate(() => window.live.contexts.size)).toBe(1)
})

test('the table and the model select each other', async () => {
  await open('Bridge')
  await page.getByText('West span').click()
  await expect.poll(() => page.url()).toContain('sensor=West+span')

  await open('Bridge')
  await expect.poll(() => page.url()).not.toContain('sensor=')
  // The row's click flew the camera to that sensor, so it is now in the middle of the panel.
  await panel('Bridge').click()
  await page.locator('.ant-table-row-selected', { hasText: 'West span' }).waitFor()
})

test('sensors go stale when the server drops, and recover when it returns', async () => {
  const { port } = backend
  await backend.stop()
  await page.getByText('Feed lost').waitFor()
  await expect.poll(() => page.locator('.ant-table').getByText('No reading').count(), PATIENT).toBe(3)
  await expect.poll(() => heatShare(panel('Bridge')), PATIENT).toBeLessThan(0.1)
  backend = await startBackend(port)
  await expect.poll(() => page.locator('.ant-table').getByText(/\d µε/).count(), PATIENT).toBe(3)
  await expect.poll(() => heatShare(panel('Bridge')), PATIENT).toBeGreaterThan(0.3)
})

test('playback shows the last day in the table', async () => {
  await page.getByText('Last day').click()
  const midSpan = page.locator('.ant-table-row', { hasText: 'Mid-span' })
  await midSpan.getByText('420.0 µε').waitFor()
  await page.getByRole('slider', { name: 'Time' }).press('End')
  // 240 + 180 × (1 + cos(2π × 48 / 18)) / 2
  await midSpan.getByText('285.0 µε').waitFor()
})

test('an alarm leads to its sensor', async () => {
  await open('Alarms')
  const link = page.locator('.ant-table').getByRole('link').first()
  const sensor = await link.evaluate((anchor) => (anchor.click(), anchor.textContent))
  await page.locator('.ant-table-row-selected', { hasText: sensor }).waitFor()
})

test('50 route changes leave no more contexts or GPU objects than the first two', async () => {
  const counts = () =>
    page.evaluate(() =>
      Object.fromEntries(Object.entries(window.live).map(([kind, all]) => [kind, all.size])),
    )
  const visit = async () => {
    await open('Bridge')
    await expect.poll(() => heatShare(panel('Bridge')), { ...PATIENT, interval: 20 }).toBeGreaterThan(0.3)
    await open('Alarms')
    await page.getByText('Raised at').first().waitFor()
  }
  await visit()
  // Fiber disposes of a scene a moment after it unmounts.
  await expect.poll(async () => (await counts()).Program, PATIENT).toBeLessThanOrEqual(2)
  const first = await counts()
  for (let round = 0; round < 24; round++) await visit()
  await expect.poll(counts, PATIENT).toEqual(first)
})
