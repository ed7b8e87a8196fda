import type { Box3, Matrix4 } from 'three'
import { sameContent } from '../../base/options.ts'
import { SlicedJob } from '../../base/sliced-job.ts'
import type { FieldSpace } from '../field-space.ts'
import type { Kernel, Layout } from '../kernels/kernel.ts'
import type { HeatSettings } from '../options.ts'
import type { Parts } from '../zones/prisms.ts'
import type { AirGrid } from './air-grid.ts'
import { planGrid, wallSurfaces } from './wall-site.ts'
import { WallsKernel } from './walls-kernel.ts'

/** The share of the preparation that goes to the grid, before any sensor. */
const GRID_SHARE = 0.3

/** The part of a field's index that only `walls` needs. */
export class WallIndex {
  grid: AirGrid | undefined
  job: SlicedJob | undefined
  private description: unknown
  private building: Generator<number> | undefined

  /** Keeps the grid, built or half built, if the same walls give the same one. Returns the names that the model does not have. */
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
    const description = [
      [...grid.corner, ...grid.cell, ...grid.counts],
      surfaces.map(({ geometry, matrix }) => [geometry, matrix.elements]),
    ]
    if (!sameContent(description, this.description))
      Object.assign(this, { grid, description, building: grid.build(surfaces) })
    return unknown
  }

  /** A kernel on the grid, with `job` set to prepare it. */
  createKernel<Row>(
    layout: Layout,
    settings: HeatSettings<Row>,
    onProgress: (share: number | null) => void,
  ): Kernel {
    const { interpolation, power, radius = Infinity, verticalScale } = settings
    const kernel = new WallsKernel(layout, this.grid!, {
      power: interpolation === 'nearest' ? Infinity : power,
      radius,
      verticalScale,
    })
    this.job?.pause()
    this.job = new SlicedJob(prepare(this.grid!, this.building!, kernel), onProgress)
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
}

function byPlace(positions: Float64Array): number[] {
  return Array.from({ length: positions.length / 3 }, (_, row) => row).sort((a, b) => {
    const gap = (axis: number): number => (positions[a * 3 + axis] || 0) - (positions[b * 3 + axis] || 0)
    return gap(0) || gap(1) || gap(2)
  })
}

function* prepare(grid: AirGrid, building: Generator<number>, kernel: WallsKernel): Generator<number> {
  // Not a for…of, which would close the grid's generator when a newer kernel takes over.
  for (let step = building.next(); !step.done; step = building.next()) yield step.value * GRID_SHARE
  grid.cubes.needsUpdate = true
  for (const share of kernel.prepare()) yield GRID_SHARE + share * (1 - GRID_SHARE)
}
