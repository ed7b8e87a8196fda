import { execFileSync } from 'node:child_process'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { type Plugin, defineConfig } from 'vite'
import { sourceAliases } from './vite.shared.ts'

const { resolve: locate } = createRequire(import.meta.url)

/** Copies the decoders that `decoder-files.ts` names beside it. Every bundler follows a relative URL, and few follow a package's name. */
function decoders(): Plugin {
  // Keeps Vite from inlining the files as base64.
  const placeholder = 'TWINGLOW_MODULE_URL'
  return {
    name: 'twinglow-decoders',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('/decoder-files.ts')) return
      const copy = (file: string, name: string): string =>
        this.emitFile({
          type: 'asset',
          fileName: `core/src/model/decoders/${name}`,
          source: readFileSync(locate(file)),
        })
      return code.replace(
        /'(three\/[^']+\/(draco|basis))\/([^']+)',\s*import\.meta\.url/g,
        (_, folder, library, name) => {
          copy(`${folder}/${name}`, `${library}/${name}`)
          // It names the authors and the licence.
          if (name.endsWith('.wasm')) copy(`${folder}/README.md`, `${library}/README.md`)
          return `'./decoders/${library}/${name}', ${placeholder}`
        },
      )
    },
    renderChunk: (code) => code.replaceAll(placeholder, 'import.meta.url'),
  }
}

/** Writes the types, with paths that need neither `imports` nor `exports`: `moduleResolution: "node"` reads neither. */
function types(): Plugin {
  const folder = resolve(import.meta.dirname, 'dist/types')
  return {
    name: 'twinglow-types',
    writeBundle() {
      execFileSync(
        process.execPath,
        [join(locate('typescript/package.json'), '../bin/tsc'), '-p', 'tsconfig.build.json'],
        {
          stdio: 'inherit',
        },
      )
      for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
        if (!name.endsWith('.d.ts')) continue
        const file = join(folder, name)
        const sourceOf = (part: string): string =>
          relative(dirname(file), join(folder, part, 'src')).replaceAll('\\', '/')
        const text = readFileSync(file, 'utf8')
          .replace(/(['"])#(core|react)\//g, (_, quote, part) => `${quote}${sourceOf(part)}/`)
          .replace(/(['"]\.\.?\/[^'"]+)\.tsx?(?=['"])/g, '$1.js')
          .replaceAll('three/addons/', 'three/examples/jsm/')
        writeFileSync(file, text)
      }
    },
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [decoders(), mode === 'package' && types()],
  resolve: { alias: sourceAliases },
  publicDir: false,
  logLevel: 'warn',
  build: {
    minify: false,
    lib: {
      entry: [
        'packages/widgets/src/index.ts',
        'packages/core/src/index.ts',
        'packages/core/src/effects/bloom/bloom-effect.ts',
      ],
      formats: ['es'],
    },
    rolldownOptions: {
      external: (id) => !/^[.#\0]/.test(id) && !isAbsolute(id),
      output: {
        // One file per module lets an app's bundler drop whole features.
        preserveModules: true,
        preserveModulesRoot: 'packages',
        entryFileNames: '[name].js',
        banner: (chunk) => (chunk.fileName.startsWith('core/') ? '' : '"use client";'),
      },
    },
  },
}))
