import { TestRunner, onTestFinished } from 'vitest'
import { cdp, server } from 'vitest/browser'

/** Chromium's DevTools protocol. In another browser, the test that asks for it is skipped. */
export function devtools() {
  TestRunner.getCurrentTest().context.skip(server.browser !== 'chromium')
  return cdp()
}

export const isFirefox = server.browser === 'firefox'

/** The `pointerId` of the mouse. No other can be captured. */
export const MOUSE = isFirefox ? 0 : 1

/** Until the test ends. */
export async function preferReducedMotion() {
  const emulate = (value) =>
    devtools().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await emulate('reduce')
  onTestFinished(async () => void (await emulate('')))
}
