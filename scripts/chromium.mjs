import { existsSync } from 'node:fs'
import { chromium } from 'playwright'
import which from 'which'

/** The browser to test in: `$CHROMIUM`, the system's, or Playwright's own. Undefined if there is none. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const installed = names.map((name) => which.sync(name, { nothrow: true }))
  return (
    process.env.CHROMIUM ?? [...installed, chromium.executablePath()].find((path) => path && existsSync(path))
  )
}

/** Playwright launch options. Software rendering gives the same pixels on every machine. */
export function launchOptions({ gpu = false } = {}) {
  const renderer = gpu
    ? ['--enable-gpu', '--ignore-gpu-blocklist']
    : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
  return { executablePath: findChromium(), args: ['--disable-quic', ...renderer] }
}
