import type { Vector3 } from 'three'
import type { FieldSpace } from '../field-space.ts'
import type { Spots } from './spots.ts'

/** Where the sensors stand. A kernel's index depends on this alone, never on the readings. */
export interface Layout {
  /** xyz of each row in the component's frame; NaN for a row that is skipped. */
  positions: Float64Array
  space: FieldSpace
  /** Each row's region. A region sees only its own sensors. Without it, all are in region 0. */
  regionOfRow?: Int32Array
  regionCount: number
  /** The diagonal of what is painted, in field units; 0 if unknown. It sizes the reach of very few sensors. */
  contentSize: number
}

/** Tables hold `(value − offset) / scale`, so that 1e-6 and 1e9 both keep float32's digits. */
export interface Packing {
  offset: number
  scale: number
}

export interface KernelSample {
  /** In the data's unit. */
  value: number
  /** 0 where no reading reaches, rising to 1. */
  coverage: number
  /** The share of its height above the domain's bottom that the value keeps. Below 1 only for peaks. */
  rise: number
}

/** One way to turn readings into a field: tables, the GLSL that reads them, and its TypeScript twin. */
export interface Kernel {
  /** Defines `vec3 $kernel(vec3 point, int region)`: the packed value, the coverage and the rise. */
  readonly glsl: string
  /** Current after `setValues`. */
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  /** How far a point's influence goes, in field units. Infinity if it has no end. */
  readonly reach: number
  /** The field's least and greatest value, where they are not those of the readings. */
  readonly range?: [min: number, max: number]
  /** How many places have sensors. Only a kernel that has no radius gives it, and the field then bounds its coverage. */
  readonly siteCount?: number
  /** Of a kernel that knows its uncertainty: its variogram's slope, by which the shader's variances are multiplied. */
  readonly slope?: number
  /** Of such a kernel too: which rows it has merged, once it knows. */
  readonly spots?: Spots
  /** Of a kernel with walls: how far in front of a surface its value is taken, in scene units. */
  readonly step?: number
  /** The row of the sensor that is nearest to a point, where that is not by the straight distance. */
  nearestRow?(point: Vector3): number
  /** False while slow tables are still catching up with the values. */
  readonly isSettled?: boolean
  /**
   * @param values One for each row; NaN for a missing reading.
   * @param share How much of the slow tables' work to do now; all of it by default.
   * @param latest Those that the values are easing towards.
   */
  setValues(values: Float64Array, share?: number, latest?: Float64Array): void
  /** Does another share of that work. */
  settle?(share: number): void
  /** Takes on a layout that differs only in where the rows are, if it can do that more cheaply than a new kernel. */
  move?(layout: Layout): boolean
  /** For a kernel that spreads its work out: goes on after `dispose`, and does now what a right answer needs. */
  resume?(): void
  finish?(): void
  /** The standard error at a point that has coverage, or NaN if too few readings tell. */
  uncertaintyAt?(point: Vector3, region: number): number
  /** @param point In field coordinates. */
  sample(point: Vector3, region: number, target: KernelSample): void
  dispose(): void
}

/** The most readings that one pixel sums. */
export const MAX_TERMS = 10_000

/** Stands for a missing reading in a table, where packed values lie within ±1. */
export const MISSING = 4
