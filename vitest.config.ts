import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from './scripts/chromium.mjs'
import { OTHER_BROWSERS } from './scripts/other-browsers.mjs'
import { workspace } from './vite.shared.ts'

// Set by scripts/compat.mjs.
const { THREE_FOLDER: three, OTHER_BROWSER: browser, BROWSER_PROVIDER: provider } = process.env

const otherThree = three && {
  cacheDir: `${three}/../.vite`,
  resolve: {
    alias: [
      { find: /^three$/, replacement: `${three}/build/three.module.js` },
      { find: /^three\/(addons|examples\/jsm)\//, replacement: `${three}/examples/jsm/` },
    ],
  },
}

const otherBrowser = browser && (await OTHER_BROWSERS[browser](provider))

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [workspace()],
        test: {
          name: 'unit',
          include: ['packages/*/src/**/*.test.ts', 'test/unit/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
      {
        ...otherThree,
        plugins: [workspace()],
        publicDir: 'stories/public',
        // Found up front, because a dependency found late reloads the page in the middle of a test.
        optimizeDeps: {
          entries: ['test/browser/**/*.test.{ts,tsx}'],
          include: ['react/jsx-dev-runtime'],
        },
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.{ts,tsx}'],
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
            ...otherBrowser,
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
