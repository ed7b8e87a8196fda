import { onTestFinished } from 'vitest'
import { cdp, server } from 'vitest/browser'

/** Only Chromium lets a test change what the user's system says. */
export const canEmulate = server.browser === 'chromium'

/** The `pointerId` of the mouse. No other can be captured. */
export const MOUSE = server.browser === 'firefox' ? 0 : 1

/** Until the test ends. */
export async function preferReducedMotion() {
  const emulate = (value) =>
    cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await emulate('reduce')
  onTestFinished(async () => void (await emulate('')))
}
