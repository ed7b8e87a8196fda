import type { TileSet } from '../../base/tile-set.ts'

export const CELLS = 8
/** A tile has its own copy of the nodes just outside it, so that spreading and lookup stay within one tile. */
export const NODES = CELLS + 2
/** In nodes. The blur must not reach past the next tile, and `blurTiles` spells out one term for each. */
export const BLUR_REACH = 6

/** One line of a tile, with enough zeros at both ends for every sum that it takes part in. */
const padded = /* @__PURE__ */ new Float64Array(NODES + 4 * BLUR_REACH)
const FIRST = 2 * BLUR_REACH

export interface Axis {
  /** To the next tile's key, and to the next node. */
  keyStep: number
  nodeStep: number
}

/** Fills `to` with `from` blurred along one axis. `weights` run from the middle outwards. */
export function blurTiles(
  from: TileSet,
  to: TileSet,
  { keyStep, nodeStep }: Axis,
  weights: Float64Array,
): void {
  const { tileSize, cells: source } = from
  to.clear()
  for (let tile = 0; tile < from.count; tile++) {
    const before = to.open(from.keys[tile] - keyStep) * tileSize + CELLS * nodeStep
    const own = to.open(from.keys[tile]) * tileSize
    const after = to.open(from.keys[tile] + keyStep) * tileSize - CELLS * nodeStep
    const { cells } = to
    for (let outer = 0; outer < tileSize; outer += nodeStep * NODES) {
      for (let line = outer; line < outer + nodeStep; line++) {
        let first = 0
        let last = -1
        for (let node = 0; node < NODES; node++) {
          if ((padded[FIRST + node] = source[tile * tileSize + line + node * nodeStep]) === 0) continue
          if (last < 0) first = node
          last = node
        }
        if (last < 0) continue
        for (let node = first - BLUR_REACH; node <= last + BLUR_REACH; node++) {
          const at = FIRST + node
          const sum =
            weights[0] * padded[at] +
            weights[1] * (padded[at - 1] + padded[at + 1]) +
            weights[2] * (padded[at - 2] + padded[at + 2]) +
            weights[3] * (padded[at - 3] + padded[at + 3]) +
            weights[4] * (padded[at - 4] + padded[at + 4]) +
            weights[5] * (padded[at - 5] + padded[at + 5]) +
            weights[6] * (padded[at - 6] + padded[at + 6])
          const offset = line + node * nodeStep
          if (node < NODES - CELLS) cells[before + offset] += sum
          if (node >= 0 && node < NODES) cells[own + offset] += sum
          if (node >= CELLS) cells[after + offset] += sum
        }
      }
    }
  }
}
