import type { Vector3 } from 'three'
import { softWeight } from '../kernels/far-patch.ts'
import type { AirGrid } from './air-grid.ts'

/** A surface shows the air this many cells in front of it: just over half a cube's diagonal, so never a node behind it. */
const STEP_CELLS = 0.88
/** Among sensors that share a few cells, this power stands for "the nearest", and leaves no step. */
const NEAREST_POWER = 48
/** Lists grow with the cube of a tip's radius, so it is at most this many cells. */
const MAX_TIP_CELLS = 10
/** The lists of all tips must fit in one table, beside the cubes. */
const MAX_TIP_ENTRIES = 8_000_000

export interface WallsShape {
  /** Infinity for the nearest reading. */
  power: number
  /** In scene units. */
  radius: number
  verticalScale: number
  /** The most sensors that there will be. */
  capacity: number
}

/**
 * How a sensor's weight falls with distance. The grid cannot follow d⁻ᵖ close to a sensor, so nodes hold the weight rounded off
 * within `tipRadius`, and each pixel adds the sharp tip. Distances are in scene units, and the weight at `tipRadius` is 1.
 */
export class Falloff {
  readonly isNearest: boolean
  readonly power: number
  readonly radius: number
  /** The length of a cell along each axis, with `verticalScale` applied. */
  readonly steps: Vector3
  readonly tipRadius: number
  /** How far in front of a surface its air is looked up, and the most that this counts for with `verticalScale`. */
  readonly step: number
  readonly scaledStep: number

  constructor({ cell, counts }: AirGrid, { power, radius, verticalScale, capacity }: WallsShape) {
    this.isNearest = power === Infinity
    this.power = this.isNearest ? NEAREST_POWER : power
    this.radius = radius
    this.steps = cell.clone().setY(cell.y * (verticalScale || 1))
    const width = Math.max(cell.x, cell.z)
    const longest = verticalScale > 0 ? Math.max(width, this.steps.y) : width
    // A higher power has steeper slopes between sensors, which the grid can follow only from further away.
    const cells = this.isNearest ? 2 : Math.max(3, power * 1.25)
    this.step = Math.max(width, verticalScale > 0 ? cell.y : 0) * STEP_CELLS
    const scaledStep = this.step * Math.max(1, verticalScale)
    const cubesWithin = (reach: number): number =>
      [...this.steps].reduce(
        (cubes, step, axis) => cubes * Math.min(counts.getComponent(axis), (2 * reach) / step + 2),
        1,
      )
    let tipRadius = Math.min(cells * longest, MAX_TIP_CELLS * width)
    while (cubesWithin(tipRadius + Math.min(tipRadius, scaledStep)) * capacity > MAX_TIP_ENTRIES)
      tipRadius *= 0.9
    this.tipRadius = tipRadius
    this.scaledStep = Math.min(tipRadius, scaledStep)
  }

  /** 1 at a sensor, and 0 from `radius` on. */
  cover(distance: number): number {
    return Math.max(0, 1 - (distance / this.radius) ** 2)
  }

  /** The weight without its tip. */
  soft(distance: number): number {
    const weight = Math.max(1e-30, softWeight((distance / this.tipRadius) ** 2, 1, this.power))
    return this.radius < Infinity ? weight * this.cover(distance) ** 2 : weight
  }

  /** The straight distance from a place to another, both in cells. */
  between(place: Vector3, x: number, y: number, z: number): number {
    const { steps } = this
    const dx = (place.x - x) * steps.x
    const dy = (place.y - y) * steps.y
    const dz = (place.z - z) * steps.z
    return Math.sqrt(dx * dx + dy * dy + dz * dz)
  }
}
