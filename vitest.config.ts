import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from './scripts/chromium.mjs'
import { workspace } from './vite.shared.ts'

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [workspace()],
        test: { name: 'unit', include: ['packages/*/src/**/*.test.ts'], testTimeout: 60_000 },
      },
      {
        plugins: [workspace()],
        publicDir: 'stories/public',
        // Found up front, because a dependency found late reloads the page in the middle of a test.
        optimizeDeps: {
          entries: ['test/{render,react}/**/*.test.{ts,tsx}'],
          include: ['react/jsx-dev-runtime'],
        },
        test: {
          name: 'browser',
          include: ['test/{render,react}/**/*.test.{ts,tsx}'],
          setupFiles: ['test/support/guards.ts'],
          testTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            viewport: { width: 1280, height: 720 },
            provider: playwright({ launchOptions: launchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        test: {
          name: 'package',
          fileParallelism: false,
          include: ['test/package/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 400_000,
        },
      },
    ],
  },
})
