import { MathUtils, Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { checkLimit } from '../../base/options.ts'
import type { Kernel, KernelSample, Layout, Packing } from '../kernels/kernel.ts'
import { Sites } from '../kernels/sites.ts'
import type { AirGrid } from './air-grid.ts'
import { WallWeights, type WallsShape } from './wall-weights.ts'
import { LEAST_WEIGHT, WALLS_GLSL } from './walls.glsl.ts'

const MAX_SENSORS = 5000
/** A surface shows the air this many cells in front of it: just over half a cube's diagonal, so never a node behind it. */
const STEP_CELLS = 0.88
/** With no radius, heat fills all the air that it reaches. Views with no bounds show this much around the sensors, in field units. */
const OPEN_REACH = 0.25

/** Inverse-distance mean with distances measured around walls, kept at the nodes of a grid. All is unknown until `prepare` has run. */
export class WallsKernel implements Kernel {
  readonly glsl = WALLS_GLSL
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing

  readonly step: number
  private readonly sites: Sites
  private readonly table: WordTexture
  private readonly toCells: Vector3
  private readonly cellShift: Vector3
  private readonly nodeValues: Float64Array
  private readonly nodeCoverage: Uint8Array
  private readonly share = new Vector3()
  private readonly weights = new WallWeights()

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

    this.step = Math.max(grid.cell.x, space.isFlat ? 0 : grid.cell.y, grid.cell.z) * STEP_CELLS
    this.table = new WordTexture(grid.size)
    this.nodeValues = new Float64Array(grid.size)
    this.nodeCoverage = new Uint8Array(grid.size)
    this.toCells = new Vector3(1, 1, 1).divide(space.scale).divide(grid.cell)
    this.cellShift = space.origin.clone().sub(grid.corner).divide(grid.cell)
    if (space.isFlat) [this.toCells.y, this.cellShift.y] = [0, 1]
    this.uniforms = {
      $cubes: grid.cubes,
      $values: this.table,
      $toCells: this.toCells,
      $cellShift: this.cellShift,
      $nodeCounts: grid.counts,
    }
  }

  get reach(): number {
    return this.shape.radius < Infinity ? this.shape.radius * this.layout.space.scale.x : OPEN_REACH
  }

  /** It yields its progress, 0..1, every few milliseconds. */
  prepare(): Generator<number> {
    const { count, texels } = this.sites
    const places = Array.from({ length: count }, (_, site) =>
      new Vector3()
        .fromArray(texels, site * 4)
        .multiply(this.toCells)
        .add(this.cellShift),
    )
    return this.weights.prepare(this.grid, places, this.shape)
  }

  setValues(values: Float64Array): void {
    const { sites, nodeValues, nodeCoverage } = this
    const { reached, starts, terms, weights, covers, groupOf } = this.weights
    sites.setValues(values, 'mean')
    const { offset, scale } = this.packing
    // For each term, the sum of its live readings and their number.
    const totals = new Float64Array(groupOf.length * 2)
    for (let term = 0; term < groupOf.length; term++) {
      if (term < sites.count && !Number.isNaN(sites.values[term])) {
        totals[term * 2] = sites.values[term] - offset
        totals[term * 2 + 1] = 1
      }
      if (groupOf[term] < 0) continue
      totals[groupOf[term] * 2] += totals[term * 2]
      totals[groupOf[term] * 2 + 1] += totals[term * 2 + 1]
    }

    const { words, floats } = this.table
    const row = this.grid.strides[2]
    const takesNearest = this.shape.power === Infinity
    for (let index = 0; index < reached.length; index++) {
      let weighted = 0
      let weight = 0
      let cover = 0
      for (let entry = starts[index]; entry < starts[index + 1] && !(takesNearest && weight > 0); entry++) {
        const live = totals[terms[entry] * 2 + 1]
        weighted += weights[entry] * totals[terms[entry] * 2]
        weight += weights[entry] * live
        cover += covers[entry] * live
      }
      const node = reached[index]
      nodeValues[node] = weight > 0 ? weighted / weight : 0
      nodeCoverage[node] = Math.ceil(MathUtils.smoothstep(cover, 0, 0.5) * 255)
      floats[node * 4] = nodeValues[node] / scale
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
    target.coverage = covered / total
  }

  nearestRow(point: Vector3): number {
    const { reached, starts, terms } = this.weights
    const index = reached.indexOf(this.grid.nodeBy(point.clone().multiply(this.toCells).add(this.cellShift)))
    return index < 0 ? -1 : this.sites.rowOfSite[terms[starts[index]]]
  }

  dispose(): void {
    this.table.dispose()
    this.grid.cubes.dispose()
  }
}
