import { isAbsolute } from 'node:path'
import { defineConfig } from 'vite'
import { sourceAliases } from './vite.shared.ts'

export default defineConfig({
  resolve: { alias: sourceAliases },
  publicDir: false,
  logLevel: 'warn',
  build: {
    minify: false,
    lib: { entry: ['packages/widgets/src/index.ts', 'packages/core/src/index.ts'], formats: ['es'] },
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
})
