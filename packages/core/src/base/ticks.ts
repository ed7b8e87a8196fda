import type { Clock } from './clock.ts'
import { onNextFrame } from './page-frames.ts'

/** Tells how many seconds a clock has moved, in every frame while it runs and whenever it is set. Returns the function that stops it. */
export function onEveryTick(clock: Clock, listener: (seconds: number) => void): () => void {
  let cancelFrame: (() => void) | undefined
  let last = clock.now()
  const awaitFrame = (): void => {
    cancelFrame?.()
    if (!clock.still) cancelFrame = onNextFrame(tick)
  }
  const tick = (): void => {
    awaitFrame()
    const [before, now] = [last, clock.now()]
    last = now
    if (now !== before) listener(now - before)
  }
  const unsubscribe = clock.changed.subscribe(tick)
  awaitFrame()
  return () => {
    unsubscribe()
    cancelFrame?.()
  }
}
