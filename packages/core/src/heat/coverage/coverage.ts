import type { Vector3 } from 'three'
import type { Layout } from '../kernels/kernel.ts'
import { HULL_GLSL, Hull } from './hull.ts'
import { OUTAGE_GLSL, Outage } from './outage.ts'

/** The least reach, as shares of the sensors' diagonal and, for a lone sensor, of the content's. */
const LEAST_REACH = 0.12
const LONE_REACH = 0.25

/** Where a field with no radius is known: among its live sensors and a little beyond. A zone is filled by its own. */
export class Coverage {
  /** How far a live sensor speaks beyond its own ground, in field units. It does not depend on which are live. */
  reach = 0
  private layout: Layout | undefined
  private isLive = new Uint8Array()
  private isFitted = false
  private readonly hull = new Hull()
  private readonly outage = new Outage()
  readonly uniforms = { ...this.hull.uniforms, ...this.outage.uniforms }

  /** For the annex of the colour table. */
  get words(): Uint32Array | undefined {
    return this.outage.words
  }

  /** @param sites How many distinct places the rows stand at. Few stand far apart, so each speaks for more. */
  setLayout(layout: Layout, sites: number, contentSize: number): void {
    const { min, max } = layout.space.fieldBounds()
    const spacing = 1 / Math.sqrt(Math.max(1, sites))
    const reach =
      Math.max(min.distanceTo(max) * Math.max(LEAST_REACH, spacing), contentSize * LONE_REACH * spacing) || 1
    if (layout === this.layout && reach === this.reach) return
    Object.assign(this, { layout, reach, isFitted: false })
  }

  /** Follows which rows have a reading. */
  setValues(values: Float64Array): void {
    const { positions, regionOfRow } = this.layout!
    if (this.isLive.length !== values.length) this.isLive = new Uint8Array(values.length)
    const { isLive } = this
    const counts = (row: number): boolean => !Number.isNaN(positions[row * 3]) && !regionOfRow?.[row]
    let hasDead = false
    for (let row = 0; row < values.length; row++) {
      const isCounted = counts(row)
      const live = isCounted && !Number.isNaN(values[row]) ? 1 : 0
      if (live !== isLive[row]) this.isFitted = false
      if (isCounted && !live) hasDead = true
      isLive[row] = live
    }
    if (this.isFitted) return
    this.isFitted = true
    this.hull.fit(this.layout!, isLive, this.reach)
    if (hasDead) this.outage.fit(this.layout!, isLive, counts, this.reach)
    else this.outage.clear()
  }

  /** The twin of `$coverageAt`. */
  at(point: Vector3, region: number): number {
    return region > 0 ? 1 : this.hull.coverage(point) * this.outage.coverage(point)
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
