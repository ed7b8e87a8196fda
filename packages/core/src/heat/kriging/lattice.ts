import { withRoom } from '../../base/grow.ts'
import type { Steps } from '../../base/sliced-job.ts'
import type { CellTree } from './cell-tree.ts'

/** A radius is stored as this many parts of the most that its block allows. */
export const RADIUS_STEPS = 512
/** The radius grows no faster than this with distance. A sudden change would bend the smooth rest within one cell. */
const RADIUS_SLOPE = 0.7
const STEP_BLOCKS = 512
const OUTSIDE = -2

/** The places of a block's 3 × 3 × 3 nodes are x + 3z + 9y. */
const STRIDES = [1, 3, 9]
const stepsOf = (place: number): number[] => STRIDES.map((stride) => (Math.floor(place / stride) % 3) - 1)

/** The place of an octant's least corner. A cell's own corner lies as much further on. */
export const placeOf = (octant: number): number => (octant & 1) + ((octant >> 1) & 1) * 3 + (octant >> 2) * 9

/** A node that a block adds: in the middle of an edge, of a face or of itself. */
interface NewNode {
  place: number
  /** The blocks that touch it too, each as a place around this block, with the node's place in that block. */
  sharers: [around: number, place: number][]
  /** From it to the two nodes between which it lies. */
  stride: number
}

/** Edges come first, then faces, since a node may hang from those before it. */
function planNodes(isFlat: boolean): NewNode[] {
  const places = Array.from({ length: isFlat ? 9 : 27 }, (_, place) => place)
  const sidesOf = (place: number): number[] => stepsOf(place).slice(0, isFlat ? 2 : 3)
  const middles = (place: number): number => sidesOf(place).filter((step) => step === 0).length
  const self = isFlat ? 4 : 13
  return places
    .filter((place) => middles(place) > 0)
    .sort((a, b) => middles(a) - middles(b))
    .map((place) => ({
      place,
      sharers: places
        .filter((around) => around !== self)
        .filter((around) =>
          sidesOf(around).every((step, axis) => step === 0 || step === sidesOf(place)[axis]),
        )
        .map((around) => [around, place - 2 * (around - self)]),
      stride: STRIDES[sidesOf(place).indexOf(0)],
    }))
}

/**
 * The corners of all cells. A node is free if every cell around it has it for a corner. Otherwise it hangs between two
 * others on a larger neighbour's wall, and takes their mean, so that values run on across that wall without a step.
 */
export class Lattice {
  readonly perBlock: number
  nodeCount = 0
  /** The nodes of each block. */
  nodes = new Int32Array()
  /** For each hanging node: itself, and the two that it hangs from. */
  hanging = new Int32Array(96)
  hangingCount = 0
  /** How far tips reach at each node, in field units. It is never further than the lists of the leaves around it allow. */
  radii = new Float32Array()
  readonly newNodes: readonly NewNode[]
  /** The `stride` of the new node at each place. */
  readonly strides = new Int32Array(27)

  constructor(private readonly tree: CellTree) {
    this.perBlock = tree.isFlat ? 9 : 27
    this.newNodes = planNodes(tree.isFlat)
    for (const { place, stride } of this.newNodes) this.strides[place] = stride
  }

  *weave(): Steps {
    const { blockCount, fan } = this.tree
    const neighbours = new Int32Array(blockCount * this.perBlock)
    this.nodes = new Int32Array(blockCount * this.perBlock)
    for (let block = 0; block < blockCount; block++) {
      this.inherit(block, neighbours)
      this.addNodes(block, neighbours)
      if (block % STEP_BLOCKS === 0) yield 0
    }

    const { hanging } = this
    const radii = (this.radii = new Float32Array(this.nodeCount).fill(Infinity))
    for (let cell = 0; cell < blockCount * fan; cell++) {
      if (this.tree.isLeaf(cell)) this.boundRadii(cell, this.tree.reachOf(cell))
      if (cell % (STEP_BLOCKS * fan) === 0) yield 0
    }
    const rounds = Math.floor(this.tree.detail.reach / (2 * RADIUS_SLOPE))
    for (let round = 0; round < rounds; round++) {
      for (let cell = 0; cell < blockCount * fan; cell++) {
        if (this.tree.isLeaf(cell)) this.easeRadii(cell)
        if (cell % (STEP_BLOCKS * fan) === 0) yield 0
      }
    }
    for (let at = this.hangingCount * 3 - 3; at >= 0; at -= 3) {
      radii[hanging[at + 1]] = Math.min(radii[hanging[at + 1]], radii[hanging[at]])
      radii[hanging[at + 2]] = Math.min(radii[hanging[at + 2]], radii[hanging[at]])
    }
    this.hang(radii)
  }

  /** Where in `nodes` a cell's least corner is. */
  cornerOf(cell: number): number {
    return this.tree.blockOf(cell) * this.perBlock + placeOf(cell & (this.tree.fan - 1))
  }

  /** Gives the hanging nodes their values. */
  hang(values: Float32Array | Float64Array): void {
    const { hanging } = this
    for (let at = 0; at < this.hangingCount * 3; at += 3)
      values[hanging[at]] = (values[hanging[at + 1]] + values[hanging[at + 2]]) / 2
  }

  /** Finds a block's corners, and the blocks of its size around it, from those of its parent. */
  private inherit(block: number, neighbours: Int32Array): void {
    const { tree, nodes, perBlock } = this
    const cell = tree.owners[block * 2]
    for (let corner = 0; corner < tree.fan; corner++)
      nodes[block * perBlock + placeOf(corner) * 2] =
        cell < 0 ? this.nodeCount++ : nodes[this.cornerOf(cell) + placeOf(corner)]
    if (cell < 0) {
      neighbours.fill(OUTSIDE, block * perBlock, (block + 1) * perBlock)
      neighbours[block * perBlock + (perBlock >> 1)] = block
      return
    }
    const around = tree.blockOf(cell) * perBlock
    const octant = cell & (tree.fan - 1)
    // Counted in cells, from the least corner of the 3 × 3 × 3 blocks around the parent.
    const firstY = tree.isFlat ? 0 : (octant >> 2) + 1
    const firstZ = ((octant >> 1) & 1) + 1
    const firstX = (octant & 1) + 1
    let at = block * perBlock
    for (let y = firstY; at < (block + 1) * perBlock; y++) {
      for (let z = firstZ; z < firstZ + 3; z++) {
        for (let x = firstX; x < firstX + 3; x++) {
          const uncle = neighbours[around + (x >> 1) + (z >> 1) * 3 + (y >> 1) * 9]
          const cousin = uncle * tree.fan + (x & 1) + (z & 1) * 2 + (y & 1) * 4
          neighbours[at++] = uncle < 0 ? uncle : tree.isLeaf(cousin) ? -1 : tree.blockIn(cousin)
        }
      }
    }
  }

  private addNodes(block: number, neighbours: Int32Array): void {
    const { nodes, perBlock } = this
    for (const { place, sharers, stride } of this.newNodes) {
      const at = block * perBlock + place
      let node = -1
      let isFree = true
      for (const sharer of sharers) {
        const other = neighbours[block * perBlock + sharer[0]]
        if (other === -1) isFree = false
        else if (other >= 0 && other < block) node = nodes[other * perBlock + sharer[1]]
      }
      nodes[at] = node >= 0 ? node : this.nodeCount++
      if (node >= 0 || isFree) continue
      const hanging = (this.hanging = withRoom(this.hanging, ++this.hangingCount * 3))
      hanging[this.hangingCount * 3 - 3] = nodes[at]
      hanging[this.hangingCount * 3 - 2] = nodes[at - stride]
      hanging[this.hangingCount * 3 - 1] = nodes[at + stride]
    }
  }

  private easeRadii(leaf: number): void {
    const { radii, nodes, tree } = this
    const first = this.cornerOf(leaf)
    let most = Infinity
    for (let corner = 0; corner < tree.fan; corner++)
      most = Math.min(most, radii[nodes[first + placeOf(corner)]])
    this.boundRadii(leaf, most + tree.sideOf(leaf) * RADIUS_SLOPE)
  }

  private boundRadii(leaf: number, reach: number): void {
    const { radii } = this
    const first = this.cornerOf(leaf)
    for (let corner = 0; corner < this.tree.fan; corner++) {
      const node = this.nodes[first + placeOf(corner)]
      if (reach < radii[node]) radii[node] = reach
    }
  }
}
