import { execSync } from 'node:child_process'
import { isAbsolute, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

const checkout = resolve(import.meta.dirname, '../..')

/** The chunks of an app that imports one name from the built package, minified, with all other packages left out. */
export async function bundleOf(name, dist = resolve(checkout, 'dist')) {
  const source = `export { ${name} } from ${JSON.stringify(resolve(dist, 'widgets/src/index.js'))}`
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
  return output
}

/** Prints the kit's own share of a few such apps. */
export async function reportSizes() {
  execSync('npx vite build --config vite.library.ts', { cwd: checkout })
  console.log('| **size** | | | | |')
  for (const name of ['FlyLine', 'HeatmapWidget']) {
    const bytes = (await bundleOf(name))
      .filter(({ code }) => code)
      .reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
    console.log(`| \`<${name}>\`, gzipped | ${(bytes / 1000).toFixed(1)} kB | | | |`)
  }
}
