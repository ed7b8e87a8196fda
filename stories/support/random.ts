import { MathUtils } from 'three'

/** A repeatable stream of numbers in 0..1. */
export function seededRandom(seed: number): () => number {
  let state = seed
  // three's generator keeps one global state, so each stream sets its own before it draws.
  return () => MathUtils.seededRandom((state = (state + 0x6d2b79f5) >>> 0))
}
