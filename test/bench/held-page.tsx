import { type RootState, _roots } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import type { Bench } from './harness.ts'

const SIXTIETH_MS = 1000 / 60
/** Long enough for the look to have faded in and been refined, or to have given way. */
const SETTLING_FRAMES = 30

export interface HeldPage {
  /** Of the page's viewer. */
  state: RootState
  /** Runs one frame, and waits until it is drawn. */
  frame(): void
  settle(): Promise<void>
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Shows a page with one viewer, as large as the benchmark's picture, whose frames run only when they are asked for. */
export async function withHeldPage<Result>(
  bench: Bench,
  content: ReactNode,
  work: (page: HeldPage) => Promise<Result>,
): Promise<Result> {
  const page = document.body.insertBefore(document.createElement('div'), document.body.firstChild)
  page.style.cssText = `position: relative; width: ${bench.width}px; height: ${bench.height}px`
  const root = createRoot(page)
  flushSync(() => root.render(content))
  while (page.querySelector('[aria-busy=true]') || !page.querySelector('canvas')) await pause(20)

  const real = { requestAnimationFrame, cancelAnimationFrame }
  const waiting = new Map<number, FrameRequestCallback>()
  let [lastId, sceneTime] = [1e9, Number(document.timeline.currentTime)]
  const lastRealFrame = new Promise(requestAnimationFrame)
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId)
  window.cancelAnimationFrame = (id) => void waiting.delete(id)
  await lastRealFrame
  Object.defineProperty(document.timeline, 'currentTime', { get: () => sceneTime, configurable: true })

  const state = _roots.get(page.querySelector('canvas')!)!.store.getState()
  const frame = (): void => {
    sceneTime += SIXTIETH_MS
    for (const [id, callback] of Array.from(waiting)) if (waiting.delete(id)) callback(performance.now())
    bench.finish(state.gl.getContext())
  }
  const settle = async (): Promise<void> => {
    frame()
    await pause(800)
    for (let i = 0; i < SETTLING_FRAMES; i++) frame()
  }
  try {
    return await work({ state, frame, settle })
  } finally {
    Reflect.deleteProperty(document.timeline, 'currentTime')
    root.unmount()
    Object.assign(window, real)
    page.remove()
  }
}
