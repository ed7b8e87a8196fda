import { isAbsolute } from 'node:path'
import { type Plugin, Visitor, defineConfig } from 'vite'
import { sourceAliases } from './vite.shared.ts'

/** A whole line that is no directive. */
const STATEMENT = /(?<=\n)[^#\n].*/g
const tighten = (line: string): string =>
  line.replace(/ ?([=,;(){}?:*/<>&|]) ?/g, '$1').replace(/ ([+-]) (?![+-])/g, '$1')

/** An app's minifier cannot look into strings, so shaders lose their comments and most spaces here. */
const compactGlsl: Plugin = {
  name: 'compact-glsl',
  enforce: 'post',
  transform(code, id) {
    if (!id.includes('/packages/core/')) return
    const edits: [start: number, end: number, text: string][] = []
    // In the core, only shaders are templates of more than one line.
    const visitor = new Visitor({
      TemplateElement({ start, value: { raw } }) {
        if (!raw.includes('\n')) return
        const from = code.indexOf(raw, start)
        const compact = raw
          .replace(/\/\/.*(?=\n)/g, '')
          .replace(/\s*\n\s*/g, '\n')
          .replace(STATEMENT, tighten)
        edits.push([from, from + raw.length, compact])
      },
    })
    visitor.visit(this.parse(code))
    return edits
      .sort(([a], [b]) => b - a)
      .reduce((text, [start, end, glsl]) => text.slice(0, start) + glsl + text.slice(end), code)
  },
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
