// The ways in which a viewer's fiber root differs from that of a <Canvas>.
import { type EventManager, type RootStore, events } from '@react-three/fiber'
import { pointerOn } from '#react/base/pointer.ts'

/** Fiber reads a pointer's `offsetX`, which is wrong under CSS `zoom` and counts from whichever child element is hit. */
export function eventsOn(canvas: HTMLElement): (store: RootStore) => EventManager<HTMLElement> {
  return (store) => ({
    ...events(store),
    compute(event, { pointer, raycaster, camera }) {
      raycaster.setFromCamera(pointer.copy(pointerOn(canvas, event)), camera)
    },
  })
}

/**
 * Hands every request for a frame to `invalidate`. Fiber's imported `invalidate()` writes to `internal.frames`, and its
 * common loop draws each root where that is above 0. Here it always reads 0, so that loop passes this root by.
 * Returns the function that ends this.
 */
export function takeFrameRequests(store: RootStore, invalidate: (frames?: number) => void): () => void {
  const owedFrames = { get: () => 0, set: (frames: number) => void (frames > 0 && invalidate(frames)) }
  // Fiber replaces `internal` with a copy when the root first commits.
  const intercept = (): void => void Object.defineProperty(store.getState().internal, 'frames', owedFrames)
  intercept()
  const unsubscribe = store.subscribe(intercept)
  store.setState({ invalidate, frameloop: 'demand' })
  return unsubscribe
}

/** Runs one frame, whose `useFrame` callbacks are told that `seconds` have passed since the last. */
export function advanceBy(store: RootStore, seconds: number): void {
  const { clock, advance } = store.getState()
  clock.elapsedTime += seconds
  clock.getDelta = () => seconds
  advance(clock.elapsedTime)
}
