import { Vector3 } from 'three'
import { checkLimit } from '../../base/options.ts'
import type { Kernel, KernelSample, Layout, Packing } from '../kernels/kernel.ts'
import { Sites } from '../kernels/sites.ts'
import type { AirGrid } from './air-grid.ts'
import type { WallPicture } from './wall-picture.ts'
import type { WallPlan, WallSensor } from './wall-plan.ts'
import { WALLS_GLSL } from './walls.glsl.ts'

export const MAX_SENSORS = 5000
/** With no radius, heat fills all the air that it reaches. Views with no bounds show this much around the sensors, in field units. */
const OPEN_REACH = 0.25

/** Inverse-distance mean with distances measured around walls. It shows its own readings in the latest picture, which may be of older places. */
export class WallsKernel implements Kernel {
  readonly glsl = WALLS_GLSL
  readonly uniforms: Record<string, unknown> = {}
  readonly packing: Packing
  readonly step: number
  readonly reach: number
  /** One for each site. */
  readonly sensors: WallSensor[]

  private readonly sites: Sites
  private readonly toCells = new Vector3()
  private readonly cellShift = new Vector3()
  private readonly place = new Vector3()
  private readonly surface = new Vector3()
  private picture: WallPicture | undefined
  /** For each of the picture's sensors, the site whose reading it shows, or −1. */
  private siteOf: number[] = []

  constructor(
    private readonly layout: Layout,
    { grid, falloff }: WallPlan,
    idOf: (row: number) => string,
    private readonly latestPicture: () => WallPicture,
  ) {
    this.sites = new Sites(layout)
    checkLimit('sensors with `walls`', this.sites.count, MAX_SENSORS)
    this.sites.toTable(0)
    this.packing = this.sites.packing
    this.step = falloff.step
    this.reach = falloff.radius < Infinity ? falloff.radius * layout.space.scale.x : OPEN_REACH
    this.sensors = Array.from(this.sites.rowOfSite, (row) => placeSensor(layout, grid, row, idOf(row)))
  }

  setValues(values: Float64Array): void {
    const { sites, packing } = this
    sites.setValues(values, 'mean')
    const picture = this.latestPicture()
    if (picture !== this.picture) this.show(picture)
    picture.setValues((sensor) => (sites.values[this.siteOf[sensor]] - packing.offset) / packing.scale)
  }

  /** @param surface Where the point was before its step into the air. */
  sample(point: Vector3, region: number, target: KernelSample, surface = point): void {
    this.picture?.sample(this.inCells(point, this.place), this.inCells(surface, this.surface), region, target)
    target.rise = 1
    target.value = this.packing.offset + target.value * this.packing.scale
  }

  /** The row of the sensor that is nearest through the air, or −1. */
  nearestRow(point: Vector3, region = 0, surface = point): number {
    const [place, from] = [this.inCells(point, this.place), this.inCells(surface, this.surface)]
    return this.sites.rowOfSite[this.siteOf[this.picture?.nearestSensor(place, from, region) ?? -1]] ?? -1
  }

  dispose(): void {
    this.picture?.dispose()
  }

  private inCells(point: Vector3, target: Vector3): Vector3 {
    return target.copy(point).multiply(this.toCells).add(this.cellShift)
  }

  private show(picture: WallPicture): void {
    const { space } = this.layout
    const { grid, falloff } = picture
    this.picture?.dispose()
    this.picture = picture
    this.siteOf = matchSensors(picture.sensors, this.sensors)
    this.toCells.setScalar(1).divide(space.scale).divide(grid.cell)
    this.cellShift.copy(space.origin).sub(grid.corner).divide(grid.cell)
    if (space.isFlat) [this.toCells.y, this.cellShift.y] = [0, 1]
    Object.assign(this.uniforms, {
      $cubes: picture.cubes,
      $values: picture.values,
      $toCells: this.toCells,
      $cellShift: this.cellShift,
      $nodeCounts: grid.counts,
      $openRoom: new Vector3().fromArray(picture.cubes.words, 4),
      $weightShift: picture.weightShift,
      $sensorStart: picture.sensorStart,
      $cellInTips: falloff.steps.clone().divideScalar(falloff.tipRadius),
      $tipInRadii: falloff.tipRadius / falloff.radius,
      $power: falloff.power,
    })
  }
}

function placeSensor(
  { positions, regionOfRow, space }: Layout,
  grid: AirGrid,
  row: number,
  id: string,
): WallSensor {
  const place = new Vector3().fromArray(positions, row * 3)
  const region = regionOfRow?.[row] ?? 0
  const key = `${region} ${place.x} ${space.isFlat ? 0 : place.y} ${place.z}`
  place.sub(grid.corner).divide(grid.cell)
  return { key, region, id, place: space.isFlat ? place.setY(1) : place }
}

/** For each old sensor: the one at its place, or else the one with its id that has moved to a new place, or else −1. */
function matchSensors(old: readonly WallSensor[], now: readonly WallSensor[]): number[] {
  const oldKeys = new Set(old.map(({ key }) => key))
  const byKey = new Map(now.map(({ key }, index) => [key, index]))
  const moved = new Map(now.flatMap(({ key, id }, index) => (oldKeys.has(key) ? [] : [[id, index]])))
  return old.map(({ key, id }) => byKey.get(key) ?? moved.get(id) ?? -1)
}
