import { TestRunner, onTestFinished } from 'vitest'
import { cdp, server, userEvent } from 'vitest/browser'

/** Chromium's DevTools protocol. In another browser, the test that asks for it is skipped. */
export function devtools() {
  TestRunner.getCurrentTest().context.skip(server.browser !== 'chromium')
  return cdp()
}

export const isFirefox = server.browser === 'firefox'

/** The `pointerId` of the mouse. No other can be captured. */
export const MOUSE = isFirefox ? 0 : 1

/** Tests give a pointer's `position` as Playwright takes it. WebdriverIO counts from the element's middle. */
export function translatePositions() {
  if (server.provider !== 'webdriverio') return
  for (const action of ['click', 'hover']) {
    const act = userEvent[action].bind(userEvent)
    userEvent[action] = (element, { position } = {}) => {
      if (!position) return act(element)
      const { width, height } = element.getBoundingClientRect()
      const [x, y] = [Math.round(position.x - width / 2), Math.round(position.y - height / 2)]
      return act(element, action === 'click' ? { x, y } : { xOffset: x, yOffset: y })
    }
  }
}

/** Until the test ends. */
export async function preferReducedMotion() {
  const emulate = (value) =>
    devtools().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] })
  await emulate('reduce')
  onTestFinished(async () => void (await emulate('')))
}
