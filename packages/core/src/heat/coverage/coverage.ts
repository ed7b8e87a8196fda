import { Vector3 } from 'three'
import { STEP_ROWS, type Steps, finish, finishInSlices } from '../../base/sliced-job.ts'
import type { Layout } from '../kernels/kernel.ts'
import { HULL_GLSL, Hull } from './hull.ts'
import { OUTAGE_GLSL, Outage } from './outage.ts'

/** The least reach, as shares of the sensors' diagonal and, for a lone sensor, of the content's. */
const LEAST_REACH = 0.12
const LONE_REACH = 0.25
/** A row does not count if it has no position or is in a zone. */
const [UNCOUNTED, DEAD, LIVE] = [0, 1, 2]

/** Where a field with no radius is known: among its live sensors and a little beyond. A zone is filled by its own. */
export class Coverage {
  /** How far a live sensor speaks beyond its own ground, in field units. It does not depend on which are live. */
  reach = 0
  private layout: Layout | undefined
  /** What the hull and the outage hold, so that they need follow only the rows that change. */
  private held: { layout: Layout; reach: number; states: Uint8Array } | undefined
  private headStart: Steps | undefined
  private readonly hull = new Hull()
  private readonly outage = new Outage()
  readonly uniforms = { ...this.hull.uniforms, ...this.outage.uniforms }
  private readonly point = new Vector3()

  /** For the annex of the colour table. */
  get words(): Uint32Array | undefined {
    return this.outage.words
  }

  /** @param sites How many distinct places the rows stand at. Few stand far apart, so each speaks for more. */
  setLayout(layout: Layout, sites: number, contentSize: number): void {
    const { min, max } = layout.space.fieldBounds()
    const spacing = 1 / Math.sqrt(Math.max(1, sites))
    this.layout = layout
    this.reach =
      Math.max(min.distanceTo(max) * Math.max(LEAST_REACH, spacing), contentSize * LONE_REACH * spacing) || 1
  }

  /** Follows which rows have a reading. */
  setValues(values: Float64Array): void {
    if (this.headStart) finish(this.headStart)
    this.headStart = undefined
    finish(this.fit(values))
  }

  /** Does most of the first `setValues` of a large layout between frames. */
  prepare(values: Float64Array): void {
    if (this.headStart) return
    this.headStart = this.fit(values)
    // The first step takes the layout that these values belong to.
    this.headStart.next()
    void finishInSlices(this.headStart)
  }

  /** The twin of `$coverageAt`. */
  at(point: Vector3, region: number): number {
    return region > 0 ? 1 : this.hull.coverage(point) * this.outage.coverage(point)
  }

  private *fit(values: Float64Array): Steps {
    const { reach, hull, outage } = this
    const layout = this.layout!
    const isLike =
      this.held?.layout.space === layout.space &&
      this.held.reach === reach &&
      this.held.states.length === values.length
    if (!isLike) {
      this.held = { layout, reach, states: new Uint8Array(values.length) }
      hull.clear()
      outage.clear(layout.space, reach)
    }
    const held = this.held!
    const { states } = held
    let hasShrunk = false
    for (let start = 0; start < values.length; start += STEP_ROWS) {
      if (this.follow(layout, values, start, Math.min(values.length, start + STEP_ROWS))) hasShrunk = true
      yield 0
    }
    held.layout = layout
    if (hasShrunk) {
      hull.clear()
      for (let row = 0; row < states.length; row++)
        if (states[row] === LIVE) hull.add(row, this.placeOf(layout, row))
    }
    hull.finish(reach)
    outage.finish()
  }

  /** Counts each row that has changed out and in again. Returns whether the hull rested on one of them. */
  private follow(layout: Layout, values: Float64Array, start: number, end: number): boolean {
    const { hull, outage } = this
    const { layout: old, states } = this.held!
    const { positions, regionOfRow } = layout
    const before = old.positions
    let hasShrunk = false
    for (let row = start, at = start * 3; row < end; row++, at += 3) {
      const isCounted = !Number.isNaN(positions[at]) && !regionOfRow?.[row]
      const state = isCounted ? (Number.isNaN(values[row]) ? DEAD : LIVE) : UNCOUNTED
      const isStill =
        before === positions ||
        (positions[at] === before[at] &&
          positions[at + 1] === before[at + 1] &&
          positions[at + 2] === before[at + 2])
      if (state === states[row] && isStill) continue
      if (states[row] !== UNCOUNTED) outage.count(this.placeOf(old, row), states[row] === LIVE, -1)
      if (states[row] === LIVE) hasShrunk ||= hull.restsOn(row)
      if (isCounted) outage.count(this.placeOf(layout, row), state === LIVE, 1)
      if (state === LIVE) hull.add(row, this.point)
      states[row] = state
    }
    return hasShrunk
  }

  private placeOf({ positions, space }: Layout, row: number): Vector3 {
    return space.toField(this.point.fromArray(positions, row * 3))
  }
}

/** Comes after the colour table's code. */
export const COVERAGE_GLSL = /* glsl */ `
${HULL_GLSL}
${OUTAGE_GLSL}

float $coverageAt(vec3 point, int region) {
  return region > 0 ? 1.0 : $hullCoverage(point) * $outageCoverage(point);
}
`
