// Renders stories at a fixed clock time into .output/screenshots/, with a contact sheet.
// Usage: node scripts/screenshots.mjs [filter…] [--time 2.5] [--theme light] [--locale zh-CN] [--size 960x600]
// --check also compares dashboards and one look per component with test/references, and --accept rewrites those.
// A filter is a part of a story's id or file path. A story tagged 'no-picture' may be blank, loading or failed.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright'
import { loadCsf } from 'storybook/internal/csf-tools'
import { createServer } from 'vite'
import { launchOptions } from './chromium.mjs'
import { acceptReference, compareWithReference, hasReference } from './references.mjs'

const OUTPUT = '.output/screenshots'
const PAGE = '/.storybook/screenshot-page.tsx'
const TIMEOUT_MS = 120_000
const MIN_DETAIL = 0.0005

process.chdir(resolve(import.meta.dirname, '..'))
const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    time: { type: 'string', default: '2.5' },
    theme: { type: 'string', default: 'dark' },
    locale: { type: 'string', default: 'en' },
    size: { type: 'string', default: '960x600' },
    check: { type: 'boolean' },
    accept: { type: 'boolean' },
  },
})
const [width, height] = options.size.split('x').map(Number)

function findStories() {
  const files = readdirSync('stories', { recursive: true }).filter((file) => file.endsWith('.stories.tsx'))
  const matches = (text) => filters.some((filter) => text.toLowerCase().includes(filter.toLowerCase()))
  const all = files
    .map((file) => `stories/${file.replaceAll('\\', '/')}`)
    .flatMap((file) => {
      const csf = loadCsf(readFileSync(file, 'utf8'), { fileName: file, makeTitle: (title) => title ?? file })
      return csf.parse().indexInputs.map(({ __id: id, exportName, tags }) => ({ id, file, exportName, tags }))
    })

  return all
    .map((story) => ({ ...story, isCompared: hasReference(story, all) }))
    .filter(({ isCompared }) => isCompared || !options.accept)
    .filter(({ tags }) => process.env.SAMPLE_DATA || !tags.includes('sample-data'))
    .filter(({ id, file }) => !filters.length || matches(`${id} ${file}`))
}

/** Returns the story's picture, and adds to `faults` whatever went wrong. */
async function shoot(page, origin, { id, file, exportName, tags, isCompared }, faults) {
  const needsPicture = !tags.includes('no-picture')
  const requests = new Set()
  page.on('pageerror', (error) => needsPicture && faults.push(error.message))
  page.on('console', (line) => {
    if (needsPicture && (line.type() === 'error' || /GL_INVALID|WebGL: /.test(line.text())))
      faults.push(line.text())
  })
  page.on('request', (request) => request.url().startsWith('http') && requests.add(request))
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => requests.delete(request))
  await page.route(
    (url) => url.protocol.startsWith('http') && url.origin !== origin,
    (route) => (faults.push(`request to ${route.request().url()}`), route.abort()),
  )
  const call = (name, ...args) =>
    page.evaluate(`import('${PAGE}').then((page) => page.${name}(...${JSON.stringify(args)}))`)

  await page.goto(`${origin}/screenshot`)
  await call('show', file, exportName, options)
  const deadline = Date.now() + TIMEOUT_MS
  while ((requests.size || !(await call('isDrawn', !needsPicture)) || requests.size) && !faults.length) {
    if (Date.now() > deadline) faults.push('still loading')
    await page.evaluate('new Promise(requestAnimationFrame)')
  }
  while (isCompared && !(await call('isStill')) && !faults.length)
    if (Date.now() > deadline) faults.push('the camera never rests')
  const picture = await page.screenshot({ timeout: TIMEOUT_MS })
  if (needsPicture) {
    // Overlays are hidden, so that a legend cannot pass for a picture of the scene.
    const style =
      'body:has(canvas) *{visibility:hidden!important} body:has(canvas) canvas{visibility:visible!important}'
    const scene = await page.screenshot({ style, timeout: TIMEOUT_MS })
    if ((await call('detailOf', scene.toString('base64'))) < MIN_DETAIL) faults.push('blank picture')
    if (isCompared && options.accept && faults.length === 0) acceptReference(id, scene)
    const fault = isCompared && options.check && compareWithReference(id, scene, `${OUTPUT}/${id}.diff.png`)
    if (fault) faults.push(fault)
  }
  return picture
}

async function writeContactSheet(browser, shots) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 100 } })
  const figures = shots.map(
    ({ id, picture }) =>
      `<div><img width="100%" src="data:image/png;base64,${picture.toString('base64')}">${id}</div>`,
  )
  const columns = Math.min(4, Math.ceil(Math.sqrt(shots.length)))
  await page.setContent(
    `<body style="display:grid;grid-template-columns:repeat(${columns},1fr);gap:8px;background:#333;color:#eee;font:14px sans-serif">${figures.join('')}`,
  )
  await page.screenshot({ path: `${OUTPUT}/contact-sheet.png`, fullPage: true })
}

const stories = findStories()
if (!stories.length) throw new Error(`No story matches ${filters.join(' or ')}`)
mkdirSync(OUTPUT, { recursive: true })

const server = await createServer({ configFile: '.storybook/screenshot.vite.ts' })
await server.listen()
const origin = new URL(server.resolvedUrls.local[0]).origin
const browser = await chromium.launch(launchOptions())
try {
  const context = await browser.newContext({ viewport: { width, height } })
  const shots = []
  for (const story of stories) {
    const page = await context.newPage()
    const faults = []
    const picture = await shoot(page, origin, story, faults).catch((error) => void faults.push(error.message))
    await page.close()
    if (picture) {
      writeFileSync(`${OUTPUT}/${story.id}.png`, picture)
      shots.push({ id: story.id, picture })
    }
    console.log(
      faults.length ? `FAIL ${story.id}\n  ${faults.join('\n  ')}` : `ok   ${OUTPUT}/${story.id}.png`,
    )
    if (faults.length) process.exitCode = 1
  }
  await writeContactSheet(browser, shots)
} finally {
  await browser.close()
  await server.close()
}
