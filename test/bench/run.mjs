// Builds the benchmark as a static site and runs it: pnpm bench [suite…] [--only pattern] [--width pixels] [--gpu]
import { createServer } from 'node:http'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright'
import sirv from 'sirv'
import { build } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'
import { reportSizes } from './size.mjs'

const options = { only: { type: 'string' }, width: { type: 'string' }, gpu: { type: 'boolean' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
if (positionals.includes('size')) {
  await reportSizes()
  process.exit()
}
await build({ configFile: resolve(import.meta.dirname, 'vite.config.ts') })

// Cross-origin isolation gives the page its finest timer.
const isolation = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}
const serveSite = sirv(resolve(import.meta.dirname, '../../.output/bench'))
const server = createServer(async (request, response) => {
  response.setHeaders(new Headers(isolation))
  if (request.method !== 'POST') return serveSite(request, response)
  const body = await text(request)
  response.end()
  if (request.url === '/log') console.log(body)
  else server.emit('done', body)
})
await new Promise((listening) => server.listen(0, '127.0.0.1', listening))

const launch = launchOptions(values)
const measuring = [
  '--js-flags=--expose-gc',
  '--enable-precise-memory-info',
  '--disable-gpu-watchdog',
  '--enable-unsafe-webgpu',
  ...(values.gpu
    ? []
    : ['--enable-features=Vulkan', '--use-vulkan=swiftshader', '--use-webgpu-adapter=swiftshader']),
]
const browser = await chromium.launch({ ...launch, args: [...launch.args, ...measuring] })
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })
page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
page.on('pageerror', (error) => console.error(error))
const query = new URLSearchParams([...positionals.map((name) => ['suite', name]), ...Object.entries(values)])
const done = new Promise((finish) => server.once('done', finish))
await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`, { waitUntil: 'commit' })
process.exitCode = (await done) ? 1 : 0
await browser.close()
server.close()
if (positionals.length === 0) await reportSizes()
