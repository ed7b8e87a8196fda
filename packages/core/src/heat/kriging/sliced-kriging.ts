import { Vector3 } from 'three'
import { SlicedJob, type Steps, finish } from '../../base/sliced-job.ts'
import type { Kernel, KernelSample, Layout, Packing } from '../kernels/kernel.ts'
import type { Spots } from '../kernels/spots.ts'
import { KrigingKernel } from './kriging-kernel.ts'

/** With more rows than this, kriging is sliced. */
export const MOST_AT_ONCE = 30_000

/** A layout, with the last values that were given for its rows. */
interface Rows {
  layout: Layout
  values: Float64Array
}

/**
 * Kriging on so many sensors that the index and each pass are made a few milliseconds at a time. The picture of an
 * earlier layout stays until a later one is ready, and an index that is begun is finished, so a stream of layouts shows too.
 */
export class SlicedKriging implements Kernel {
  readonly reach = Infinity
  private newest: Rows
  private shownRows: Rows
  private shown: KrigingKernel
  private work: { steps: Steps; job: SlicedJob } | undefined
  /** Whether readings have jumped or gone missing, and are not solved for yet. */
  private isOwed = false
  private readonly point = new Vector3()

  /** @param onChange Called when `setValues` would have something new to show. */
  constructor(
    layout: Layout,
    private readonly drawsDoubt: boolean,
    private readonly onChange: () => void,
  ) {
    const none = new Float64Array()
    this.newest = { layout, values: none }
    this.shownRows = { layout: { ...layout, positions: none }, values: none }
    this.shown = finish(KrigingKernel.build(this.shownRows.layout, drawsDoubt))
    this.shown.setValues(none)
  }

  get glsl(): string {
    return this.shown.glsl
  }

  get uniforms(): Record<string, unknown> {
    const [from, to] = [this.newest.layout.space, this.shownRows.layout.space]
    return {
      ...this.shown.uniforms,
      $toTables: [...to.toField(from.origin.clone()), to.scale.x / from.scale.x],
    }
  }

  get packing(): Packing {
    return this.shown.packing
  }

  get siteCount(): number {
    return this.newest.layout.space.placed
  }

  get slope(): number {
    return this.shown.slope
  }

  get spots(): Spots | undefined {
    return this.newest === this.shownRows ? this.shown.spots : undefined
  }

  setValues(values: Float64Array, share = 1): void {
    this.newest.values = values
    if (this.newest === this.shownRows) this.shown.showValues(values)
    this.isOwed = (this.isOwed || share >= 1 || this.shown.showsLostSite) && !this.shown.isSettled
    this.resume()
  }

  move(layout: Layout): boolean {
    if (layout.space.placed <= MOST_AT_ONCE) return false
    const isPatched = !this.work && this.newest === this.shownRows && this.shown.move(layout)
    this.newest = { layout, values: new Float64Array() }
    if (isPatched) this.shownRows = this.newest
    return true
  }

  resume(): void {
    if (!this.work && (this.newest !== this.shownRows || !this.shown.isSettled)) {
      const steps = this.nextSteps()
      this.work = { steps, job: new SlicedJob(steps, (share) => share === null && this.endWork()) }
    }
    this.work?.job.run()
  }

  finish(): void {
    while (this.newest !== this.shownRows || this.isOwed) {
      this.resume()
      finish(this.work!.steps)
      this.endWork()
      this.setValues(this.newest.values, 0)
    }
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    this.shown.sample(this.inShownSpace(point), region, target)
  }

  uncertaintyAt(point: Vector3, region: number): number {
    return this.shown.uncertaintyAt(this.inShownSpace(point), region)
  }

  dispose(): void {
    this.work?.job.pause()
    this.shown.dispose()
  }

  private inShownSpace(point: Vector3): Vector3 {
    const [from, to] = [this.newest.layout.space, this.shownRows.layout.space]
    if (from === to) return point
    return to.toField(this.point.copy(from.origin)).addScaledVector(point, to.scale.x / from.scale.x)
  }

  private *nextSteps(): Steps {
    const rows = this.newest
    if (rows === this.shownRows) return yield* this.shown.finishPass()
    const kernel = yield* KrigingKernel.build(rows.layout, this.drawsDoubt)
    yield 0
    kernel.showValues(rows.values)
    yield* kernel.finishPass()
    kernel.showValues(rows.values)
    this.shown.dispose()
    this.shown = kernel
    this.shownRows = rows
    this.isOwed = true
  }

  private endWork(): void {
    this.work?.job.pause()
    this.work = undefined
    this.onChange()
  }
}
