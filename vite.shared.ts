import { resolve } from 'node:path'
import sirv from 'sirv'
import type { Plugin } from 'vite'

const source = (path: string): string => resolve(import.meta.dirname, 'packages', path)

/** Resolves the package's names to its source, so that nothing needs a build first. */
export const sourceAliases = [
  { find: /^#core\//, replacement: `${source('core/src')}/` },
  { find: /^#react\//, replacement: `${source('react/src')}/` },
  { find: /^twinglow\/core$/, replacement: source('core/src/index.ts') },
  { find: /^twinglow\/postprocessing$/, replacement: source('core/src/effects/bloom/bloom-effect.ts') },
  { find: /^twinglow$/, replacement: source('widgets/src/index.ts') },
]

/** The optional folder of real data sets, which is not part of the repository. */
export const sampleDataFolder = process.env.SAMPLE_DATA && resolve(process.env.SAMPLE_DATA)

/** What tests, stories and the benchmark share: the aliases, and `SAMPLE_DATA` served at /sample-data. */
export function workspace(): Plugin {
  return {
    name: 'twinglow-workspace',
    config: () => ({
      resolve: { alias: sourceAliases, dedupe: ['three', 'react', 'react-dom', '@react-three/fiber'] },
      define: { 'import.meta.env.HAS_SAMPLE_DATA': JSON.stringify(sampleDataFolder ? 'yes' : '') },
    }),
    configureServer(server) {
      if (sampleDataFolder) server.middlewares.use('/sample-data', sirv(sampleDataFolder, { dev: true }))
    },
  }
}
