import { type RenderCallback, type RootState, useFrame } from '@react-three/fiber'

const kitCallbacks = /* @__PURE__ */ new WeakSet<RenderCallback>()

/** `useFrame` for a callback that asks for a frame whenever it changes the picture. */
export function useKitFrame(callback: RenderCallback, priority?: number): void {
  kitCallbacks.add(callback)
  useFrame(callback, priority)
}

/** Whether any other code runs in each frame. */
export function hasOwnFrameCode({ internal }: RootState): boolean {
  return internal.subscribers.some(({ ref }) => !kitCallbacks.has(ref.current))
}
