import { Box3, Vector3 } from 'three'

/** A gap of this many times the size of the rest would leave the rest a speck in the panel. */
const FAR = 20
/** Strays together are at most this share of the rest, by the sum of their diagonals. More is a second site. */
const MINOR = 0.25

interface Part {
  index: number
  box: Box3
  size: number
}

const diagonal = ({ min, max }: Box3): number => min.distanceTo(max)

/** The indexes of the few small boxes that lie far from all others, as a marker left at a survey's origin does. */
export function findStrays(boxes: readonly (Box3 | undefined)[]): number[] {
  const parts: Part[] = []
  const whole = new Box3()
  let [total, largest] = [0, 0]
  boxes.forEach((box, index) => {
    const size = box ? diagonal(box) : NaN
    if (!box || !Number.isFinite(size)) return
    parts.push({ index, box, size })
    whole.union(box)
    total += size
    largest = Math.max(largest, size)
  })
  if (total === 0 || diagonal(whole) <= FAR * largest) return []

  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => weightedMedian(parts, axis, total))
  const middle = new Vector3(x, y, z)
  const outwards = parts
    .map((part) => ({ part, distance: part.box.distanceToPoint(middle) }))
    .sort((a, b) => a.distance - b.distance)
  const site = new Box3()
  let inside = 0
  for (const [rank, { part, distance }] of outwards.entries()) {
    if (total - inside <= MINOR * inside && distance > FAR * diagonal(site))
      return outwards.slice(rank).map((stray) => stray.part.index)
    site.union(part.box)
    inside += part.size
  }
  return []
}

function weightedMedian(parts: Part[], axis: 'x' | 'y' | 'z', total: number): number {
  const middleOf = ({ box }: Part): number => (box.min[axis] + box.max[axis]) / 2
  let passed = 0
  const sorted = parts.toSorted((a, b) => middleOf(a) - middleOf(b))
  return middleOf(sorted.find(({ size }) => (passed += size) >= total / 2)!)
}
