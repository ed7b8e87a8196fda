import { cpSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig } from 'vite'
import { sampleDataFolder, workspace } from '../../vite.shared.ts'

const outDir = resolve(import.meta.dirname, '../../.output/bench')

export default defineConfig({
  root: import.meta.dirname,
  publicDir: '../../stories/public',
  logLevel: 'error',
  plugins: [
    workspace(),
    {
      name: 'copy-sample-data',
      writeBundle({ dir }) {
        if (sampleDataFolder) cpSync(sampleDataFolder, `${dir}/sample-data`, { recursive: true })
      },
    },
  ],
  build: { outDir, emptyOutDir: true, minify: false },
})
