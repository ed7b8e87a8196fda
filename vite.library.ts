import { isAbsolute } from 'node:path'
import { type Plugin, defineConfig } from 'vite'
import { sourceAliases } from './vite.shared.ts'

/** An app's minifier cannot look into strings, so shaders lose their comments and indentation here. */
const compactGlsl: Plugin = {
  name: 'compact-glsl',
  enforce: 'pre',
  transform: (code) =>
    code.replace(/(?<=\/\* glsl \*\/ `)[^`]*/g, (glsl) =>
      glsl.replace(/\/\/.*/g, '').replace(/\s*\n\s*/g, '\n'),
    ),
}

export default defineConfig({
  plugins: [compactGlsl],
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
