import { Box3, Vector3 } from 'three'
import { checkNumber, optionError } from '../base/options.ts'
import { type Point, requirePoint } from '../data/point.ts'
import type { PartPoses } from './part-poses.ts'
import { type PartTable, partName } from './part-table.ts'

/** How far parts move away from the centre, as a share of their distance from it; or parts of which the nth, from 0, moves by n × `offset`. */
export type Explode = number | { parts: readonly string[]; offset: Point }

export function checkExplode(explode: Explode | null | undefined): void {
  if (!explode && !Number.isNaN(explode)) return
  if (typeof explode === 'number') return checkNumber('explode', explode, { min: 0, max: 1000 })
  const { parts, offset } = explode!
  if (!Array.isArray(parts) || parts.some((name) => typeof name !== 'string'))
    throw optionError('explode', 'a number, or { parts, offset } with a list of names', explode)
  requirePoint('explode.offset', offset)
}

/** x, y, z of each node's move in a stack. A part that lies inside another keeps its own number. Names that no node has are added to `unknown`. */
export function stackedOffsets(
  table: PartTable,
  { parts, offset }: Exclude<Explode, number>,
  unknown: Set<string>,
): Float64Array {
  const ranks = new Int32Array(table.nodes.length).fill(-1)
  parts.forEach((name, rank) => {
    const indexes = table.indexesOf(name)
    for (const index of indexes) ranks[index] = rank
    if (indexes.length === 0) unknown.add(name)
  })
  const step = requirePoint('explode.offset', offset)
  const offsets = new Float64Array(ranks.length * 3)
  const move = new Vector3()
  for (let i = 0; i < ranks.length; i++) {
    if (ranks[i] < 0) ranks[i] = ranks[table.parents[i]] ?? 0
    move
      .copy(step)
      .multiplyScalar(ranks[i])
      .toArray(offsets, i * 3)
  }
  return offsets
}

/**
 * x, y, z from the model's centre to that of each node's part. Nodes without a name stay with the nearest named one above
 * them, unless that is the whole model.
 * @param strays Nodes that do not count for the centre, and do not move.
 */
export function outwardOffsets({ table, own, whole }: PartPoses, strays: readonly number[]): Float64Array {
  const { nodes, parents, ends } = table
  const isStray = new Set(strays)
  const first = own.findIndex((box) => !box.isEmpty())
  const last = own.findLastIndex((box) => !box.isEmpty())
  const isPart = (i: number): boolean => i >= 0 && partName(nodes[i]) !== '' && (i > first || ends[i] <= last)
  const leaders = new Int32Array(nodes.length)
  const boxes = nodes.map(() => new Box3())
  const bounds = new Box3()
  for (let i = 0; i < nodes.length; i++) {
    const above = leaders[parents[i]] ?? -1
    leaders[i] = !isPart(i) && isPart(above) ? above : i
    boxes[leaders[i]].union(own[i])
    if (!isStray.has(i)) bounds.union(own[i])
  }
  const [center, offset] = [bounds.getCenter(new Vector3()), new Vector3()]
  const offsets = new Float64Array(nodes.length * 3)
  leaders.forEach((leader, i) => {
    const box = boxes[leader].isEmpty() ? whole[leader] : boxes[leader]
    if (!isStray.has(i))
      box
        .getCenter(offset)
        .sub(center)
        .toArray(offsets, i * 3)
  })
  return offsets
}
