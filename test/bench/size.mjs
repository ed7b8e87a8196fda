import { execSync } from 'node:child_process'
import { isAbsolute, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

const checkout = resolve(import.meta.dirname, '../..')
const TARGETS_KB = { FlyLine: 15, HeatmapWidget: 45 }

/** Prints the kit's own share of an app that imports one name: minified and gzipped, with all other packages left out. */
export async function reportSizes() {
  execSync('npx vite build --config vite.library.ts', { cwd: checkout })
  console.log('| **size** | | | | |')
  for (const [name, target] of Object.entries(TARGETS_KB)) {
    const source = `export { ${name} } from ${JSON.stringify(resolve(checkout, 'dist/widgets/src/index.js'))}`
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [
        {
          name: 'entry',
          resolveId: (id) => (id === '\0entry' ? id : null),
          load: (id) => (id === '\0entry' ? source : null),
        },
      ],
      build: {
        write: false,
        modulePreload: false,
        rolldownOptions: {
          input: '\0entry',
          preserveEntrySignatures: 'allow-extension',
          external: (id) => !/^[.\0]/.test(id) && !isAbsolute(id),
        },
      },
    })
    const eager = new Set(output.filter(({ isEntry }) => isEntry))
    for (const chunk of eager)
      for (const each of output) if (chunk.imports.includes(each.fileName)) eager.add(each)
    const kilobytes = (chunks) =>
      chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length / 1000, 0)
    const [atOnce, later] = [kilobytes([...eager]), kilobytes(output.filter((chunk) => !eager.has(chunk)))]
    const verdict = `≤ ${target} kB${atOnce > target ? ' **missed**' : ''}`
    console.log(
      `| \`<${name}>\`, gzipped (and ${later.toFixed(1)} kB more when needed) | ${atOnce.toFixed(1)} kB | | | ${verdict} |`,
    )
  }
}
