// Feeds two dashboards for a long time, and fails if anything grows: npm run soak -- [city] [hall] [--updates count] [--leak] [--gpu]
import { parseArgs } from 'node:util'
import { openSite } from '../bench/site.mjs'

const SAMPLES = 10
/** Compiled code and its bookkeeping, and the browser's log of the first 200 long frames. They level off slowly. */
const ENGINES_OWN = /^\((code|object shape)\)$|WeakArrayList|Timing/
/** Caches fill and empty by about this much. */
const SLACK = { 'heap kB': 100, 'engine kB': Infinity }

const options = {
  updates: { type: 'string', default: '100000' },
  /** Plants a leak of every kind, to show that it is caught. */
  leak: { type: 'boolean' },
  gpu: { type: 'boolean' },
}
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const { page, close } = await openSite(import.meta.dirname, { gpu: values.gpu })
await page.setViewportSize({ width: 200, height: 120 })
const session = await page.context().newCDPSession(page)
page.on('pageerror', () => (process.exitCode = 1))

/** The live bytes of each kind of object, from a snapshot, which collects garbage first. */
async function weighHeap() {
  const chunks = []
  const keep = ({ chunk }) => chunks.push(chunk)
  session.on('HeapProfiler.addHeapSnapshotChunk', keep)
  await session.send('HeapProfiler.takeHeapSnapshot')
  session.off('HeapProfiler.addHeapSnapshotChunk', keep)
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''))
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field))
  const bytes = new Map()
  for (let at = 0; at < nodes.length; at += fields.length) {
    const group = types[nodes[at + type]]
    const kind = /object$|native/.test(group) ? strings[nodes[at + name]] : `(${group})`
    bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[at + size])
  }
  return bytes
}

async function measure(heap) {
  const kilobytes = (isEngines) =>
    Math.round(
      [...heap].reduce((sum, [kind, bytes]) => sum + (ENGINES_OWN.test(kind) === isEngines ? bytes : 0), 0) /
        1000,
    )
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  return {
    'heap kB': kilobytes(false),
    'engine kB': kilobytes(true),
    ...(await page.evaluate(() => soak.resources)),
    nodes,
    listeners: jsEventListeners,
  }
}

/** What is higher in each of the last three samples than it ever was in the first half. */
function growing(samples) {
  const of = (some, name) => some.map((sample) => sample[name])
  return Object.keys(samples[0]).filter(
    (name) =>
      Math.min(...of(samples.slice(-3), name)) >
      Math.max(...of(samples.slice(0, SAMPLES / 2), name)) + (SLACK[name] ?? 0),
  )
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`)

for (const name of positionals.length > 0 ? positionals : ['city', 'hall']) {
  await page.reload()
  await page.evaluate((given) => soak.mount(...given), [name, values.leak])
  const samples = []
  const heaps = []
  while (samples.length < SAMPLES) {
    const progress = await page.evaluate((count) => soak.feed(count), values.updates / SAMPLES)
    heaps.push(await weighHeap())
    samples.push(await measure(heaps.at(-1)))
    const row = { ...progress, ...samples.at(-1) }
    if (samples.length === 1) {
      printRow([name, ...Object.keys(row)])
      printRow(['---', ...Object.keys(row).fill('---')])
    }
    printRow(['', ...Object.values(row)])
  }
  const grown = growing(samples)
  console.log(`\n${name}: ${grown.length > 0 ? `GROWS in ${grown.join(', ')}` : 'flat'}\n`)
  if (grown.length === 0) continue
  process.exitCode = 1
  const gains = [...heaps.at(-1)].map(([kind, bytes]) => [
    kind,
    bytes - (heaps[SAMPLES / 2 - 1].get(kind) ?? 0),
  ])
  console.log(
    'Bytes gained in the second half:',
    Object.fromEntries(gains.sort((a, b) => b[1] - a[1]).slice(0, 8)),
  )
}
await close()
