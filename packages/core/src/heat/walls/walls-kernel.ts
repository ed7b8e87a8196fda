import { MathUtils, Vector3 } from 'three'
import { WordTexture } from '../../material/word-texture.ts'
import { checkLimit } from '../../object/options.ts'
import { Hull } from '../kernels/hull.ts'
import type { Kernel, KernelSample, Layout, Packing } from '../kernels/kernel.ts'
import { Sites } from '../kernels/sites.ts'
import type { AirGrid } from './air-grid.ts'
import { Marcher } from './march.ts'
import { LEAST_WEIGHT, WALLS_GLSL } from './walls.glsl.ts'

/** A node keeps this many nearest sensors. The last one only says where the others' weights end. */
const SLOTS = 9
const MAX_SENSORS = 5000
/** The nodes around a sensor count it as this much nearer than it is, so that the field is exact there. */
const SEED_PULL = 1e-4
/** A surface shows the air this many cells in front of it: just over half a cube's diagonal, so never a node behind it. */
const STEP_CELLS = 0.88

export interface WallsShape {
  /** Infinity for the nearest reading. */
  power: number
  /** In scene units. */
  radius: number | undefined
  verticalScale: number
}

/** Inverse-distance mean with distances measured around walls, kept at the nodes of a grid. All is unknown until `prepare` has run. */
export class WallsKernel implements Kernel {
  readonly glsl = WALLS_GLSL
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  readonly hull: Hull
  readonly step: number
  private readonly sites: Sites
  private readonly table: WordTexture
  private readonly toCells: Vector3
  private readonly cellShift: Vector3
  private readonly nodeValues: Float64Array
  private readonly nodeCoverage: Uint8Array
  private readonly share = new Vector3()
  /** The nodes that some sensor reaches, and for each, `SLOTS` sensors with their distances and weights. */
  private reached = new Int32Array()
  private slotSites = new Uint16Array()
  private slotDistances = new Float32Array()
  private slotWeights = new Float32Array()

  constructor(
    private readonly layout: Layout,
    private readonly grid: AirGrid,
    private readonly shape: WallsShape,
  ) {
    const { space } = layout
    this.sites = new Sites(layout)
    checkLimit('sensors with `walls`', this.sites.count, MAX_SENSORS)
    this.sites.toTable(0)
    this.packing = this.sites.packing
    this.hull = new Hull(layout.contentSize)
    this.step = Math.max(grid.cell.x, space.isFlat ? 0 : grid.cell.y, grid.cell.z) * STEP_CELLS
    this.table = new WordTexture(grid.size)
    this.nodeValues = new Float64Array(grid.size)
    this.nodeCoverage = new Uint8Array(grid.size)
    this.toCells = new Vector3(1, 1, 1).divide(space.scale).divide(grid.cell)
    this.cellShift = space.origin.clone().sub(grid.corner).divide(grid.cell)
    if (space.isFlat) [this.toCells.y, this.cellShift.y] = [0, 1]
    this.uniforms = {
      ...this.hull.uniforms,
      $cubes: grid.cubes,
      $values: this.table,
      $toCells: this.toCells,
      $cellShift: this.cellShift,
      $nodeCounts: grid.counts,
      $hasRadius: shape.radius !== undefined,
    }
  }

  get reach(): number {
    const { radius = Infinity } = this.shape
    return radius < Infinity ? radius * this.layout.space.scale.x : this.hull.reach
  }

  /** Finds each node's nearest sensors. It yields its progress, 0..1, every few milliseconds. */
  *prepare(): Generator<number> {
    const { grid, sites } = this
    const { radius = Infinity, verticalScale } = this.shape
    const marcher = new Marcher(grid, grid.cell.clone().setY(grid.cell.y * (verticalScale || 1)))
    const distances = new Float32Array(grid.size * SLOTS).fill(Infinity)
    const nearest = new Uint16Array(grid.size * SLOTS)
    const places = Array.from({ length: sites.count }, (_, site) =>
      new Vector3()
        .fromArray(sites.texels, site * 4)
        .multiply(this.toCells)
        .add(this.cellShift),
    )
    // Scattered, so that later fronts soon meet nearer sensors and stop, and by place, so that the rows' order plays no part.
    const rank = ({ x, y, z }: Vector3): number =>
      Math.imul(Math.imul(Math.imul(x * 7, 0x9e3779b1) ^ (y * 7), 0x85ebca6b) ^ (z * 7), 0x9e3779b1)
    const order = places.map((_, site) => site).sort((a, b) => rank(places[a]) - rank(places[b]))
    for (const [done, site] of order.entries()) {
      const front = marcher.march(places[site], (node, distance, isSeed) => {
        const counted = isSeed ? distance * SEED_PULL : distance
        let slot = node * SLOTS + SLOTS - 1
        if (counted >= distances[slot] || counted >= radius) return false
        for (; slot > node * SLOTS && distances[slot - 1] > counted; slot--) {
          distances[slot] = distances[slot - 1]
          nearest[slot] = nearest[slot - 1]
        }
        distances[slot] = counted
        nearest[slot] = site
        return true
      })
      do yield done / order.length
      while (!front.next().done)
    }
    yield* this.keep(distances, nearest)
  }

  setValues(values: Float64Array): void {
    const { sites, reached, slotSites, slotWeights, slotDistances, nodeValues, nodeCoverage } = this
    if (sites.setValues(values, 'mean')) this.hull.fit(sites.texels, sites.values, sites.count)
    const { offset, scale } = this.packing
    const { radius = Infinity, power } = this.shape
    const { words, floats } = this.table
    const row = this.grid.strides[2]
    for (let index = 0; index < reached.length; index++) {
      let weighted = 0
      let weights = 0
      let cover = 0
      for (let slot = index * SLOTS, end = slot + SLOTS; slot < end && slotWeights[slot] > 0; slot++) {
        const value = sites.values[slotSites[slot]]
        if (value !== value) continue
        weighted += slotWeights[slot] * (value - offset)
        weights += slotWeights[slot]
        cover += radius < Infinity ? 1 - (slotDistances[slot] / radius) ** 2 : 1
        if (power === Infinity) break
      }
      const node = reached[index]
      const mean = weights > 0 ? weighted / weights : 0
      nodeValues[node] = mean
      nodeCoverage[node] = Math.ceil(MathUtils.smoothstep(cover, 0, 0.5) * 255)
      floats[node * 4] = mean / scale
      const word = (words[node * 4] & ~255) | nodeCoverage[node]
      words[node * 4] =
        words[(node - 1) * 4 + 1] =
        words[(node - row) * 4 + 2] =
        words[(node - row - 1) * 4 + 3] =
          word
    }
    this.table.needsUpdate = true
  }

  sample(point: Vector3, _region: number, target: KernelSample): void {
    const { grid, share } = this
    const cube = grid.enter(share.copy(point).multiply(this.toCells).add(this.cellShift))
    const mask = grid.cornersWith(cube, share)
    let [total, covered, value] = [0, 0, 0]
    for (let corner = 0; corner < 8; corner++) {
      if (!(mask & (1 << corner))) continue
      const node = grid.nodeAt(cube, corner)
      const weight =
        (corner & 1 ? share.x : 1 - share.x) *
          (corner & 2 ? share.y : 1 - share.y) *
          (corner & 4 ? share.z : 1 - share.z) +
        LEAST_WEIGHT
      total += weight * 255
      covered += weight * this.nodeCoverage[node]
      value += weight * this.nodeCoverage[node] * this.nodeValues[node]
    }
    target.rise = 1
    target.value = this.packing.offset + value / covered
    target.coverage =
      covered > 0
        ? (covered / total) * (this.shape.radius === undefined ? this.hull.coverage(point, 0) : 1)
        : 0
  }

  nearestRow(point: Vector3): number {
    const { grid, share, reached } = this
    const cube = grid.enter(share.copy(point).multiply(this.toCells).add(this.cellShift))
    const index = reached.indexOf(grid.nodeAt(cube, 31 - Math.clz32(grid.cornersWith(cube, share))))
    return index < 0 ? -1 : this.sites.rowOfSite[this.slotSites[index * SLOTS]]
  }

  dispose(): void {
    this.table.dispose()
    this.grid.cubes.dispose()
  }

  /** Packs the reached nodes together, and turns their distances into weights. */
  private *keep(distances: Float32Array, nearest: Uint16Array): Generator<number> {
    const { radius = Infinity, power } = this.shape
    const reached: number[] = []
    const weights = new Float32Array(distances.length)
    for (let node = 0; node < this.grid.size; node++) {
      if (node % 2048 === 0) yield 1
      if (distances[node * SLOTS] === Infinity) continue
      const first = (reached.push(node) - 1) * SLOTS
      const end = Math.min(radius, distances[node * SLOTS + SLOTS - 1] * 1.001)
      const least = Math.max(distances[node * SLOTS], 1e-30)
      for (let slot = 0; slot < SLOTS; slot++) {
        const distance = (distances[first + slot] = distances[node * SLOTS + slot])
        nearest[first + slot] = nearest[node * SLOTS + slot]
        if (!(distance < end)) continue
        const weight =
          power === Infinity
            ? 1
            : (least / Math.max(distance, least)) ** power * (1 - (distance / end) ** 2) ** 2
        weights[first + slot] = Math.max(weight, 1e-37)
      }
    }
    const used = reached.length * SLOTS
    this.slotSites = nearest.slice(0, used)
    this.slotDistances = distances.slice(0, radius < Infinity ? used : 0)
    this.slotWeights = weights.slice(0, used)
    this.reached = Int32Array.from(reached)
  }
}
