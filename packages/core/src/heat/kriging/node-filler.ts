import { Vector3 } from 'three'
import type { KrigingIndex } from './kriging-index.ts'
import type { LocalSystem } from './local-system.ts'
import { GIVEN, HANGING, KIND_BITS, TOP } from './patch-nodes.ts'

/**
 * Turns a patch's solve into values at its nodes. Far from any sensor, two patches disagree a little on their common wall.
 * The later one takes the earlier one's values there, and eases the difference away towards its middle and its sensors.
 */
export class NodeFiller {
  /** 1 for each node that has taken a new value since `begin`. */
  readonly changed: Uint8Array
  private readonly isFilled: Uint8Array
  /** For the patch at hand: what is added at each node, and how far the node is from a sensor. */
  private readonly shifts: Float64Array
  private readonly clearances: Float32Array
  private readonly point = new Vector3()

  constructor(
    private readonly index: KrigingIndex,
    private readonly system: LocalSystem,
  ) {
    this.changed = new Uint8Array(index.lattice.nodeCount)
    this.isFilled = new Uint8Array(index.patches.count)
    this.shifts = new Float64Array(index.lattice.nodeCount)
    this.clearances = new Float32Array(index.lattice.nodeCount)
  }

  begin(): void {
    this.changed.fill(0)
    this.isFilled.fill(0)
  }

  /** Whether a patch must be filled again for its neighbours' sake. */
  isOutdated(patch: number): boolean {
    return this.index.patchNodes.isGivenAny(patch, this.isFilled, this.changed)
  }

  /** Returns how many nodes the patch has. */
  fillValues(patch: number, values: Float64Array): number {
    const { system, shifts, clearances, point } = this
    const { lattice, patchNodes } = this.index
    const { entries, starts } = patchNodes
    this.isFilled[patch] = 1
    for (let at = starts[patch]; at < starts[patch + 1]; at++) {
      const entry = entries[at]
      const index = entry >> KIND_BITS
      const node = lattice.nodes[index]
      const stride = entry & TOP ? 0 : lattice.strides[index % lattice.perBlock]
      const before = lattice.nodes[index - stride]
      const after = lattice.nodes[index + stride]
      if (entry & TOP) shifts[node] = clearances[node] = 0
      if (entry & HANGING) {
        shifts[node] = (shifts[before] + shifts[after]) / 2
        clearances[node] = (clearances[before] + clearances[after]) / 2
        continue
      }
      patchNodes.locate(index, point)
      const value = system.smoothAt(point, lattice.radii[node])
      const clearance = (clearances[node] = system.nearestDistance + lattice.radii[node] / 2)
      if (entry & GIVEN) {
        shifts[node] = values[node] - value
        continue
      }
      shifts[node] =
        (shifts[before] * Math.min(1, clearance / clearances[before]) +
          shifts[after] * Math.min(1, clearance / clearances[after])) /
        2
      if (values[node] !== value + shifts[node]) this.changed[node] = 1
      values[node] = value + shifts[node]
    }
    return starts[patch + 1] - starts[patch]
  }

  /** Call when all patches are filled. */
  hang(values: Float64Array): void {
    const { changed } = this
    const { lattice } = this.index
    const { hanging } = lattice
    lattice.hang(values)
    for (let at = 0; at < lattice.hangingCount * 3; at += 3)
      changed[hanging[at]] = changed[hanging[at + 1]] | changed[hanging[at + 2]]
  }

  /**
   * The variance at a slope of 1, without its dip to 0 at each site. The shader puts that back from the distance to the
   * nearest site, as a share of the radius.
   */
  fillVariances(patch: number, variances: Float32Array): void {
    const { system, point } = this
    const { lattice, patchNodes } = this.index
    const { entries, starts } = patchNodes
    for (let at = starts[patch]; at < starts[patch + 1]; at++) {
      if (entries[at] & (GIVEN | HANGING)) continue
      const node = lattice.nodes[entries[at] >> KIND_BITS]
      const radius = lattice.radii[node]
      const variance = system.varianceAt(patchNodes.locate(entries[at] >> KIND_BITS, point))
      const share = Math.min(1, system.nearestDistance / radius)
      // Beside a site, the variance is twice the distance.
      variances[node] = share < 0.01 ? radius : variance / (share * (2 - share))
    }
  }
}
