import type { Bench } from './harness.ts'

/** Loaded one at a time, so that a peer's code is not in the way of another suite. */
export const SUITES: Record<string, () => Promise<{ run(bench: Bench): Promise<void> }>> = {
  heat: () => import('./suites/heat.tsx'),
  kriging: () => import('./suites/kriging.tsx'),
  model: () => import('./suites/model.tsx'),
  parts: () => import('./suites/parts.tsx'),
  terrain: () => import('./suites/terrain.tsx'),
  rooms: () => import('./suites/rooms.tsx'),
  live: () => import('./suites/live.ts'),
  lines: () => import('./suites/lines.tsx'),
  city: () => import('./suites/city.tsx'),
  effects: () => import('./suites/effects.tsx'),
  matrix: () => import('./suites/matrix.ts'),
  still: () => import('./suites/still.tsx'),
  pins: () => import('./suites/pins.tsx'),
  widgets: () => import('./suites/widgets.tsx'),
}
