import type { Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import type { AirGrid } from './air-grid.ts'

const NODES_PER_PAUSE = 2000

/** A binary heap of nodes, nearest first. */
class Frontier {
  size = 0
  private distances = new Float32Array(1024)
  private nodes = new Int32Array(1024)

  push(node: number, distance: number): void {
    let at = this.size++
    const distances = (this.distances = withRoom(this.distances, this.size))
    const nodes = (this.nodes = withRoom(this.nodes, this.size))
    for (
      let parent = (at - 1) >> 1;
      at > 0 && distances[parent] > distance;
      at = parent, parent = (at - 1) >> 1
    ) {
      distances[at] = distances[parent]
      nodes[at] = nodes[parent]
    }
    distances[at] = distance
    nodes[at] = node
  }

  pop(): number {
    const { distances, nodes } = this
    const nearest = nodes[0]
    const last = --this.size
    let at = 0
    for (let child = 1; child < last; at = child, child = at * 2 + 1) {
      if (child + 1 < last && distances[child + 1] < distances[child]) child++
      if (distances[child] >= distances[last]) break
      distances[at] = distances[child]
      nodes[at] = nodes[child]
    }
    distances[at] = distances[last]
    nodes[at] = nodes[last]
    return nearest
  }
}

/** Hears of each node once, and returns whether the front goes on from it. */
export type NodeVisitor = (node: number, distance: number) => boolean

/**
 * Shortest distances through the air, by fast marching. Where nothing stands between a node and the source, the distance is the
 * straight one, so the grid's directions do not show in open rooms.
 */
export class Marcher {
  private readonly distances: Float32Array
  /** Three times the run's number once a node is met, plus 1 once it is settled, or 2 if it is also in plain sight. */
  private readonly states: Int32Array
  private readonly queue: Int32Array
  private readonly frontier = new Frontier()
  private readonly steps: number[]
  private readonly bases = new Float64Array(3)
  private readonly weights = new Float64Array(3)
  private run = 0
  private source = [0, 0, 0]

  /** @param steps The length of a cell along each axis. */
  constructor(
    private readonly grid: AirGrid,
    steps: Vector3,
  ) {
    this.distances = new Float32Array(grid.size)
    this.states = new Int32Array(grid.size)
    this.queue = new Int32Array(grid.size)
    this.steps = steps.toArray()
  }

  /** @param place The source, in cells. */
  *march(place: Vector3, visit: NodeVisitor): Generator<void> {
    const { grid, states, distances, frontier, queue } = this
    const met = (this.run += 3)
    const share = place.clone()
    const cube = grid.enter(share)
    const mask = grid.cornersWith(cube, share)
    const seeds = [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((corner) => mask & (1 << corner))
      .map((corner) => grid.nodeAt(cube, corner))
    this.source = place.toArray()
    for (const seed of seeds) {
      distances[seed] = this.straightTo(seed)
      states[seed] = met + 2
    }
    let end = 0
    for (const seed of seeds) if (visit(seed, distances[seed])) queue[end++] = seed

    // What is in plain sight needs no order and no solving, so it is flooded first, and the march starts from its rim.
    const rim: number[] = []
    for (let next = 0; next < end; next++) {
      const node = queue[next]
      for (let side = 0; side < 6; side++) {
        const axis = side >> 1
        const other = side & 1 ? node + grid.strides[axis] : node - grid.strides[axis]
        if (!(states[other] <= met) || grid.cuts[Math.min(node, other)] & (1 << axis)) continue
        if (!this.isInSight(other)) rim.push(other)
        else {
          states[other] = met + 2
          distances[other] = this.straightTo(other)
          if (visit(other, distances[other])) queue[end++] = other
        }
      }
      if (next % NODES_PER_PAUSE === NODES_PER_PAUSE - 1) yield
    }
    for (const [done, node] of rim.entries()) {
      this.offer(node)
      if (done % NODES_PER_PAUSE === NODES_PER_PAUSE - 1) yield
    }

    for (let settled = 1; frontier.size > 0; settled++) {
      const node = frontier.pop()
      if (states[node] !== met) continue
      const isSeen = this.isInSight(node)
      if (isSeen) distances[node] = this.straightTo(node)
      states[node] = met + (isSeen ? 2 : 1)
      if (visit(node, distances[node])) this.spreadFrom(node)
      if (settled % NODES_PER_PAUSE === 0) yield
    }
  }

  /** From the source to the node along one axis, in cells. */
  private offset(node: number, axis: number): number {
    const layer = this.grid.strides[1]
    const row = this.grid.strides[2]
    return (
      (axis === 0 ? node % row : axis === 1 ? (node / layer) | 0 : ((node % layer) / row) | 0) -
      this.source[axis]
    )
  }

  private straightTo(node: number): number {
    const x = this.offset(node, 0) * this.steps[0]
    const y = this.offset(node, 1) * this.steps[1]
    const z = this.offset(node, 2) * this.steps[2]
    return Math.sqrt(x * x + y * y + z * z)
  }

  /** True if every step towards the source is open and leads to a node that is in sight. */
  private isInSight(node: number): boolean {
    const { cuts, strides } = this.grid
    for (let axis = 0; axis < 3; axis++) {
      const offset = this.offset(node, axis)
      if (Math.abs(offset) < 1) continue
      const nearer = offset > 0 ? node - strides[axis] : node + strides[axis]
      if (cuts[Math.min(node, nearer)] & (1 << axis) || this.states[nearer] !== this.run + 2) return false
    }
    return true
  }

  private spreadFrom(node: number): void {
    const { cuts, strides } = this.grid
    for (let axis = 0; axis < 3; axis++) {
      if (!(cuts[node] & (1 << axis))) this.offer(node + strides[axis])
      if (!(cuts[node - strides[axis]] & (1 << axis))) this.offer(node - strides[axis])
    }
  }

  /** Solves Σ weight × (distance − base)² = 1 over the axes that are upwind, dropping the farthest while it is not. */
  private offer(node: number): void {
    const { states, distances, run, bases, weights } = this
    if (!(states[node] <= run)) return
    for (let axis = 0; axis < 3; axis++) this.lookUpwind(node, axis)
    const least = Math.min(bases[0], bases[1], bases[2])
    let distance: number
    for (;;) {
      let a = 0
      let b = 0
      let c = -1
      let farthest = -1
      for (let axis = 0; axis < 3; axis++) {
        if (bases[axis] === Infinity) continue
        const gap = bases[axis] - least
        a += weights[axis]
        b += weights[axis] * gap
        c += weights[axis] * gap * gap
        if (farthest < 0 || bases[axis] > bases[farthest]) farthest = axis
      }
      distance = least + (b + Math.sqrt(b * b - a * c)) / a
      if (distance >= bases[farthest]) break
      bases[farthest] = Infinity
    }
    if (states[node] === run && !(distance < distances[node])) return
    states[node] = run
    distances[node] = distance
    this.frontier.push(node, distance)
  }

  /** The slope along an axis is (distance − base) × √weight, to second order where two settled nodes lie upwind. */
  private lookUpwind(node: number, axis: number): void {
    const stride = this.grid.strides[axis]
    const before = this.settledAt(node, -stride, axis)
    const after = this.settledAt(node, stride, axis)
    const toward = before < after ? -stride : stride
    const first = Math.min(before, after)
    const second = first < Infinity ? this.settledAt(node + toward, toward, axis) : Infinity
    this.bases[axis] = second < first ? first + (first - second) / 3 : first
    this.weights[axis] = (second < first ? 2.25 : 1) / (this.steps[axis] * this.steps[axis])
  }

  /** The distance at a neighbour, or Infinity unless it is settled and the link to it is open. */
  private settledAt(node: number, step: number, axis: number): number {
    const isOpen = !(this.grid.cuts[step < 0 ? node + step : node] & (1 << axis))
    return isOpen && this.states[node + step] > this.run ? this.distances[node + step] : Infinity
  }
}
