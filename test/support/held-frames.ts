import { expect, onTestFinished, vi } from 'vitest'
import { mountViewer } from './viewer.tsx'

/** Takes over the page's frames. The result runs some, a sixtieth of a second apart with no timer between them. */
export async function holdFrames(beforeFrame = (_seconds) => {}) {
  let now = Number(document.timeline.currentTime)
  const waiting = new Map()
  let lastId = 1e6
  const realFrame = new Promise(requestAnimationFrame)
  vi.stubGlobal('requestAnimationFrame', (callback) => (waiting.set(++lastId, callback), lastId))
  vi.stubGlobal('cancelAnimationFrame', (id) => waiting.delete(id))
  await realFrame
  Object.defineProperty(document.timeline, 'currentTime', { get: () => now, configurable: true })
  onTestFinished(() => (vi.unstubAllGlobals(), delete document.timeline.currentTime))
  return async (count = 1, milliseconds = 1000 / 60) => {
    while (count--) {
      now += milliseconds
      beforeFrame(now / 1000)
      for (const [id, callback] of Array.from(waiting)) if (waiting.delete(id)) callback(now)
      await Promise.resolve()
    }
  }
}

/** Mounts a viewer and runs frames until it has drawn, with no time passing on its clock. */
export async function mountWithHeldFrames(content, props, options = {}) {
  const run = await holdFrames()
  const viewer = await mountViewer(content, props, { ...options, wait: false })
  const busy = async () => (await run(1, 0), document.querySelector('[aria-busy=true]'))
  await expect.poll(busy, { interval: 1 }).toBeNull()
  return { viewer, run }
}
