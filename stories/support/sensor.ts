export type Position = [x: number, y: number, z: number]

/** One simulated reading, in the shape that the default accessors read. */
export interface Sensor {
  id: string
  position: Position
  value: number
}

/** 1 at the centre, and 1/e at `reach` metres from it. */
export function bump([x, y, z]: Position, [cx, cy, cz]: Position, reach: number): number {
  return Math.exp(-((x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2) / reach ** 2)
}

/** Swings between 0 and 1 every `period` seconds; `phase` is a share of that. */
export function swell(time: number, period: number, phase = 0): number {
  return 0.5 + 0.5 * Math.cos(2 * Math.PI * (time / period + phase))
}

/** To one decimal, as a sensor reports it. */
export const reported = (value: number): number => Math.round(value * 10) / 10
