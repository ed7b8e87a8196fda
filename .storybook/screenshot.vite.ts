import { defineConfig } from 'vite'
import { workspace } from '../vite.shared.ts'

/** The server behind scripts/screenshots.mjs: the stories' modules, and an empty page to show them in. */
export default defineConfig({
  appType: 'custom',
  logLevel: 'error',
  publicDir: 'stories/public',
  cacheDir: 'node_modules/.vite-screenshots',
  server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  // Found afresh and up front, because a dependency found late is served as a second copy.
  optimizeDeps: {
    force: true,
    entries: ['stories/**/*.stories.tsx', '.storybook/screenshot-page.tsx'],
    include: ['react/jsx-dev-runtime'],
  },
  plugins: [
    workspace(),
    {
      name: 'screenshot-page',
      configureServer({ middlewares }) {
        middlewares.use('/screenshot', (_, response) =>
          response
            .setHeader('content-type', 'text/html; charset=utf-8')
            .end(
              '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/@vite/env"></script><body style="margin:0">',
            ),
        )
      },
    },
  ],
})
