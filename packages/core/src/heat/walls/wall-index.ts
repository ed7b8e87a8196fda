import type { Box3, Matrix4 } from 'three'
import { sameContent } from '../../base/options.ts'
import { SlicedJob } from '../../base/sliced-job.ts'
import type { FieldSpace } from '../field-space.ts'
import type { Layout } from '../kernels/kernel.ts'
import type { HeatSettings } from '../options.ts'
import type { Parts } from '../zones/prisms.ts'
import type { ZoneMap } from '../zones/zone-map.ts'
import type { AirGrid } from './air-grid.ts'
import { Falloff } from './falloff.ts'
import { WallPicture } from './wall-picture.ts'
import { WallPlan } from './wall-plan.ts'
import { planGrid, wallSurfaces } from './wall-site.ts'
import { MAX_SENSORS, WallsKernel } from './walls-kernel.ts'

/** The share of the preparation that goes to the grid, before any sensor. */
const GRID_SHARE = 0.3
/** A grid is kept while it holds all sensors, unless its cells are this many times as wide as they could be. */
const MAX_COARSENESS = 1.1
const FEW_SENSORS = 600

/** The part of a field's index that only `walls` needs. */
export class WallIndex {
  grid: AirGrid | undefined
  job: SlicedJob | undefined
  /** What the grid, the plan and the picture were made for. */
  private site: unknown
  private planned: unknown
  private pictured: unknown
  private building: Generator<number> | undefined
  private plan: WallPlan | undefined
  /** The last that was finished. It stays on show until the next is. */
  private picture: WallPicture | undefined

  /** Keeps the grid, built or half built, if it still suits the walls and the sensors. Returns the names that the model does not have. */
  survey<Row>(
    { walls, wallCellSize }: HeatSettings<Row>,
    parts: Parts,
    worldToPoints: Matrix4,
    content: Box3,
    space: FieldSpace,
  ): Set<string> {
    const unknown = new Set<string>()
    const surfaces = wallSurfaces(walls!, parts, worldToPoints, unknown)
    const grid = planGrid(surfaces, content, space, wallCellSize)
    const site = [
      wallCellSize,
      space.isFlat,
      surfaces.map(({ geometry, matrix }) => [geometry, matrix.elements]),
    ]
    const old = sameContent(site, this.site) ? this.grid : undefined
    if (!old?.bounds.containsBox(grid.bounds) || old.cell.length() > grid.cell.length() * MAX_COARSENESS)
      Object.assign(this, { grid, site, building: grid.build(surfaces) })
    return unknown
  }

  /** A kernel on the grid, with `job` set to prepare what is new in it. */
  createKernel<Row>(
    layout: Layout,
    settings: HeatSettings<Row>,
    zones: ZoneMap | undefined,
    idOf: (row: number) => string,
    onProgress: (share: number | null) => void,
  ): WallsKernel {
    const { interpolation, power, radius = Infinity, verticalScale } = settings
    const grid = this.grid!
    // In two sizes, so that one more sensor rarely needs a new plan.
    const capacity = layout.space.placed > FEW_SENSORS ? MAX_SENSORS : FEW_SENSORS
    const shape = { power: interpolation === 'nearest' ? Infinity : power, radius, verticalScale, capacity }
    const boxes = zones?.boxes ?? []
    const zoning = [zones?.ids, boxes.map(({ min, max }) => [...min, ...max])]
    const planned = [grid, shape, zoning]
    const isSamePlan = sameContent(planned, this.planned)
    const plan = isSamePlan ? this.plan! : new WallPlan(grid, new Falloff(grid, shape), boxes)
    const kernel = new WallsKernel(layout, plan, idOf, () => this.picture!)
    plan.aimAt(kernel.sensors)

    // A picture of other walls or zones would be wrong, and not just late.
    const pictured = [this.site, zoning]
    if (!sameContent(pictured, this.pictured))
      this.picture = new WallPicture(grid, plan.falloff, [], layout.regionCount)
    Object.assign(this, { plan, planned, pictured })
    if (!isSamePlan || !this.job) {
      this.job?.pause()
      this.job = new SlicedJob(this.prepare(plan, this.building!), onProgress)
    }
    return kernel
  }

  /** For each old row, the new one at its place, if they are the same places. The same sensors in another order keep their walls. */
  matchRows(old: Float64Array, now: Float64Array): number[] | undefined {
    if (old.length !== now.length) return undefined
    const newRows = byPlace(now)
    const rows: number[] = []
    byPlace(old).forEach((row, rank) => (rows[row] = newRows[rank]))
    return old.every((coordinate, at) => Object.is(coordinate, now[rows[Math.floor(at / 3)] * 3 + (at % 3)]))
      ? rows
      : undefined
  }

  private *prepare(plan: WallPlan, building: Generator<number>): Generator<number> {
    let done = 0
    // Not a for…of, which would close the grid's generator when a newer plan takes over.
    for (let step = building.next(); !step.done; step = building.next()) {
      done = GRID_SHARE
      yield step.value * GRID_SHARE
    }
    for (const share of plan.run((picture) => (this.picture = picture))) yield done + share * (1 - done)
    this.job = undefined
  }
}

function byPlace(positions: Float64Array): number[] {
  return Array.from({ length: positions.length / 3 }, (_, row) => row).sort((a, b) => {
    const gap = (axis: number): number => (positions[a * 3 + axis] || 0) - (positions[b * 3 + axis] || 0)
    return gap(0) || gap(1) || gap(2)
  })
}
