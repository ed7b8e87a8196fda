import { Vector3 } from 'three'
import type { AirGrid } from './air-grid.ts'
import type { Falloff } from './falloff.ts'
import { NO_SOURCE, type NearestSources } from './nearest-sources.ts'

const NODES_PER_PAUSE = 1024
/** Over this last share of a list's reach, a term hands its weight over to its group. */
const HANDOVER = 0.1

/** A sensor, or a group of terms. Places are in cells. */
export interface Term {
  /** Where its front starts, which is always in the air. */
  place: Vector3
  /** The mean place of its sensors, and their number. */
  center: Vector3
  count: number
  /** The term that it is in, or −1. */
  group: number
}

/** Node n has the entries from `starts[n]` up to `starts[n + 1]`. */
export interface NodeTerms {
  starts: Int32Array
  /** For each entry: its term, and what each live sensor in that term adds to the node's weight. */
  terms: Uint16Array
  weights: Float32Array
  /** The same for the node's cover, of 255. Empty without a radius, where any weight is full cover. */
  covers: Uint8Array
  /** For each node, the term of its nearest sensor, or `NO_SOURCE`. */
  nearest: Uint16Array
}

interface Fronts {
  grid: AirGrid
  /** Single sensors, and then ever larger groups. */
  levels: readonly NearestSources[]
  terms: readonly Term[]
  falloff: Falloff
  changed: Uint8Array
}

/**
 * Each sensor counts once at each node, with the weight of the smallest term that holds it and that the node lists. So an entry
 * is what a term's weight adds to its group's. Nodes that have not changed are copied from `kept`. Yields every few milliseconds.
 */
export function* weighNodes(fronts: Fronts, kept?: NodeTerms): Generator<void, NodeTerms> {
  const { grid, levels, changed } = fronts
  const weigher = new NodeWeigher(fronts)
  const starts = new Int32Array(grid.size + 1)
  const nearest = new Uint16Array(grid.size)
  for (let node = 0; node < grid.size; node++) {
    if (node % NODES_PER_PAUSE === 0) yield
    nearest[node] = levels[0].sources[node * levels[0].slots]
    if (changed[node]) weigher.weigh(node)
    else if (kept) weigher.copy(kept, node)
    starts[node + 1] = weigher.count
  }
  const { terms, weights, covers, count } = weigher
  return {
    starts,
    nearest,
    terms: terms.slice(0, count),
    weights: weights.slice(0, count),
    covers: covers.slice(0, count),
  }
}

class NodeWeigher {
  count = 0
  readonly terms: Uint16Array
  readonly weights: Float32Array
  readonly covers: Uint8Array
  /** For each term: the last node that listed it, and its weight and cover there. */
  private readonly listedAt: Int32Array
  private readonly weightOf: Float64Array
  private readonly coverOf: Float64Array
  private readonly place = new Vector3()

  constructor(private readonly fronts: Fronts) {
    const { grid, levels, terms, falloff } = fronts
    const most = grid.size * levels.reduce((sum, { slots }) => sum + slots, 0)
    this.terms = new Uint16Array(most)
    this.weights = new Float32Array(most)
    this.covers = new Uint8Array(falloff.radius < Infinity ? most : 0)
    this.listedAt = new Int32Array(terms.length).fill(-1)
    this.weightOf = new Float64Array(terms.length)
    this.coverOf = new Float64Array(terms.length)
  }

  copy({ starts, terms, weights, covers }: NodeTerms, node: number): void {
    for (let entry = starts[node]; entry < starts[node + 1]; entry++)
      this.push(terms[entry], weights[entry], covers.length > 0 ? covers[entry] : 0)
  }

  weigh(node: number): void {
    const { grid, levels, terms, falloff } = this.fronts
    const { listedAt, weightOf, coverOf } = this
    const { x, y, z } = grid.placeOf(node, this.place)
    let top = 0
    while (top < levels.length - 1 && levels[top].endAt(node) < Infinity) top++
    for (let depth = top; depth >= 0; depth--) {
      const { distances, sources, slots } = levels[depth]
      const end = depth < top ? levels[depth].endAt(node) : Infinity
      // A group speaks only for members that the finer lists leave out, and those are no nearer than the lists' ends.
      let least = 0
      for (let finer = 0; finer < depth; finer++) least = Math.max(least, levels[finer].endAt(node))
      for (let slot = node * slots; slot < (node + 1) * slots && distances[slot] < end; slot++) {
        const term = sources[slot]
        if (term === NO_SOURCE) continue
        const { place, center } = terms[term]
        const shift = depth > 0 ? falloff.between(center, x, y, z) - falloff.between(place, x, y, z) : 0
        const distance = Math.max(least, distances[slot] + shift)
        let { group } = terms[term]
        while (group >= 0 && listedAt[group] !== node) group = terms[group].group
        const share = Math.min(1, (1 - distances[slot] / end) / HANDOVER)
        const groupWeight = group < 0 ? 0 : weightOf[group]
        const groupCover = group < 0 ? 0 : coverOf[group]
        const weight = falloff.isNearest ? 1 : (falloff.soft(distance) - groupWeight) * share
        const cover = Math.max(0, falloff.cover(distance) - groupCover) * share
        listedAt[term] = node
        weightOf[term] = groupWeight + weight
        coverOf[term] = groupCover + cover
        if (weight !== 0) this.push(term, weight, Math.round(cover * 255))
      }
    }
  }

  private push(term: number, weight: number, cover: number): void {
    if (this.covers.length > 0) this.covers[this.count] = cover
    this.terms[this.count] = term
    this.weights[this.count++] = weight
  }
}
