// Builds the benchmark as a static site and runs it: pnpm bench [suite…] [--only pattern] [--width pixels] [--gpu]
import { parseArgs } from 'node:util'
import { openSite } from './site.mjs'
import { reportSizes } from './size.mjs'

const options = { only: { type: 'string' }, width: { type: 'string' }, gpu: { type: 'boolean' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
if (positionals.includes('size')) {
  await reportSizes()
  process.exit()
}

const flags = [
  '--js-flags=--expose-gc',
  '--enable-precise-memory-info',
  '--disable-gpu-watchdog',
  '--enable-unsafe-webgpu',
  ...(values.gpu
    ? []
    : ['--enable-features=Vulkan', '--use-vulkan=swiftshader', '--use-webgpu-adapter=swiftshader']),
]
const query = new URLSearchParams([...positionals.map((name) => ['suite', name]), ...Object.entries(values)])
const { done, close } = await openSite(import.meta.dirname, { query, gpu: values.gpu, flags })
process.exitCode = (await done) ? 1 : 0
await close()
if (positionals.length === 0) await reportSizes()
