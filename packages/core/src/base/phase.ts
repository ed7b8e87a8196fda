/** How far through its current run a repeating animation is, 0..1. In float64, so it is smooth after months. */
export function phaseAt(time: number, duration: number): number {
  return time / duration - Math.floor(time / duration)
}
