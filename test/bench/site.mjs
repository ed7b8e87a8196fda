import { createServer } from 'node:http'
import { basename, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { chromium } from 'playwright'
import sirv from 'sirv'
import { build } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'

// Cross-origin isolation gives the page its finest timer.
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

/**
 * Builds the index.html in `root` as a static site, serves it, and opens it in Chromium with `flags`.
 * What the page posts to /log is printed, and `done` resolves with what it posts to /done, or with "failed" at an uncaught error.
 */
export async function openSite(root, { query = '', gpu = false, flags = [] } = {}) {
  const outDir = resolve(import.meta.dirname, '../../.output', basename(root))
  await build({ configFile: resolve(import.meta.dirname, 'vite.config.ts'), root, build: { outDir } })

  const serveSite = sirv(outDir)
  const server = createServer(async (request, response) => {
    response.setHeaders(new Headers(ISOLATION))
    if (request.method !== 'POST') return serveSite(request, response)
    const body = await text(request)
    response.end()
    if (request.url === '/log') console.log(body)
    else server.emit('done', body)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))

  const launch = launchOptions({ gpu })
  const browser = await chromium.launch({ ...launch, args: [...launch.args, ...flags] })
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
  page.on('pageerror', (error) => {
    console.error(error)
    server.emit('done', 'failed')
  })
  const done = new Promise((finish) => server.once('done', finish))
  await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`, { waitUntil: 'commit' })
  return { page, done, close: () => browser.close().then(() => server.close()) }
}
