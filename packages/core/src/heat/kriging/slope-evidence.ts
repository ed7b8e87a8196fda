import type { LocalSystem } from './local-system.ts'

/** A site is a near-duplicate if its variance, given those before it, is under this share of the usual one. */
const LEAST_VARIANCE_SHARE = 0.05
/** Each of such a pair counts for at most this many times the other sites' mean, which is three standard deviations. */
const MAX_WEIGHT = 9

/**
 * For a solved system, gives the slope that each member from the second on speaks for: its squared surprise. Those of a
 * near-duplicate and its partner are capped, or a pair that disagrees would set the slope alone.
 */
export function slopeEvidence(system: LocalSystem): (member: number) => number {
  const { count, surprises } = system
  let [logs, largest, squares, others] = [0, 0, 0, 0]
  for (let member = 1; member < count; member++) {
    logs += Math.log(system.varianceOf(member))
    largest = Math.max(largest, system.varianceOf(member))
  }
  const least = Math.exp(logs / (count - 1)) * LEAST_VARIANCE_SHARE
  let paired: Set<number> | undefined
  for (let member = 1; member < count; member++) {
    if (system.varianceOf(member) < least) {
      paired ??= new Set()
      paired.add(member).add(system.nearestBefore(member))
    } else {
      squares += surprises[member] ** 2
      others++
    }
  }
  return (member) => {
    const [square, variance] = [surprises[member] ** 2, system.varianceOf(member)]
    if (!paired?.has(member)) return square
    // Where all the others agree, the miss still counts, as if it were over the widest gap.
    const cap = Math.max((MAX_WEIGHT * squares) / others, (square * variance) / largest)
    return Math.min(square * Math.min(1, variance / least), cap)
  }
}
