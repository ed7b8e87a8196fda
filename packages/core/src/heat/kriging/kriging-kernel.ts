import { MathUtils, Vector3 } from 'three'
import { sameNumbers } from '../../base/options.ts'
import type { Steps } from '../../base/sliced-job.ts'
import type { Kernel, KernelSample, Layout, Packing } from '../kernels/kernel.ts'
import type { Spots } from '../kernels/spots.ts'
import { CellTable } from './cell-table.ts'
import { KrigingIndex } from './kriging-index.ts'
import { krigingGlsl } from './kriging.glsl.ts'
import { Mover } from './mover.ts'
import { Solution } from './solution.ts'
import { Solver } from './solver.ts'
import { ValueTable } from './value-table.ts'

/** A pass gets at least this much work in a frame, which is about 2 ms. */
const QUICK_WORK = 800_000
/** With fewer sites, a move builds the index again, which is quick enough and leaves no trace of the move. */
const FEWEST_TO_MOVE = 200
const MAX_MOVED_AT_ONCE = 16
const UNCHANGED = [0, 0, 0, 1]

/**
 * Ordinary kriging with a linear variogram. The solver works towards the latest readings, in shares if they are many.
 * The solution on show is blended towards the solver's as the readings ease, and residuals keep it exact at the sites.
 */
export class KrigingKernel implements Kernel {
  readonly glsl: string
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  readonly reach = Infinity
  readonly siteCount: number
  private layout: Layout
  private readonly solver: Solver
  private readonly mover: Mover
  private readonly shown: Solution
  /** Each site's reading on display, and its latest. They are one array unless readings are easing. */
  private readonly readings: Float64Array
  private goal: Float64Array
  private latest: Float64Array | undefined
  private pass: Steps | undefined
  /** Whether the solver's solution is another than the one on show, and whether it has other sites. */
  private lag: 'none' | 'values' | 'sites' = 'none'
  private readonly point = new Vector3()

  private constructor(
    private readonly index: KrigingIndex,
    private readonly cells: CellTable,
    private readonly values: ValueTable,
    drawsDoubt: boolean,
  ) {
    this.layout = index.spots.layout
    this.siteCount = index.spots.count
    this.solver = new Solver(index, drawsDoubt)
    this.mover = new Mover(index, cells)
    this.shown = new Solution(index)
    this.goal = this.readings = new Float64Array(index.siteCount).fill(NaN)
    this.glsl = krigingGlsl(index.tree.isFlat, drawsDoubt)
    this.packing = values.packing
    this.uniforms = { ...cells.uniforms, ...values.uniforms, $toTables: UNCHANGED }
  }

  /** @param drawsDoubt Whether the shader is to know the uncertainty too. */
  static *build(layout: Layout, drawsDoubt: boolean): Steps<KrigingKernel> {
    const index = yield* KrigingIndex.build(layout, drawsDoubt)
    const cells = new CellTable(index.tree, index.siteCount >= FEWEST_TO_MOVE)
    yield* cells.write()
    const values = new ValueTable(index, drawsDoubt)
    yield* values.prepare()
    return new KrigingKernel(index, cells, values, drawsDoubt)
  }

  get isSettled(): boolean {
    return !this.pass
  }

  get slope(): number {
    return this.solver.slope
  }

  get spots(): Spots {
    return this.index.spots
  }

  /** Whether what is on show still rests on a reading that has gone missing. */
  get showsLostSite(): boolean {
    const { readings, shown } = this
    for (let site = 0; site < readings.length; site++)
      if (Number.isNaN(readings[site]) && !Number.isNaN(shown.values[site])) return true
    return false
  }

  setValues(values: Float64Array, share = 1, latest = values): void {
    this.takeValues(values, latest)
    this.settle(share)
  }

  /** A reading that has gone missing is worked out of the field at once, whatever the share. */
  settle(share: number): void {
    let work = share >= 1 ? Infinity : Math.max(QUICK_WORK, this.solver.fullWork * share)
    while (this.pass ?? this.showAndBeginPass()) {
      const leastWork = this.showsLostSite ? -Infinity : 0
      while (work > leastWork && this.pass) work -= this.takeStep()
      if (this.pass) break
    }
    this.values.writeSites(this.shown, this.readings)
  }

  finish(): void {
    if (this.pass) this.settle(1)
  }

  /** As `setValues`, but leaves the work of a pass to `finishPass`. */
  showValues(values: Float64Array): void {
    this.takeValues(values, values)
    if (!this.pass) this.showAndBeginPass()
    this.values.writeSites(this.shown, this.readings)
  }

  *finishPass(): Steps {
    while (this.pass) yield this.takeStep()
  }

  move(layout: Layout): boolean {
    const [{ positions, regionOfRow, space }, old] = [layout, this.layout]
    if (this.siteCount < FEWEST_TO_MOVE || space !== old.space || positions.length !== old.positions.length)
      return false
    if (!sameNumbers(regionOfRow ?? [], old.regionOfRow ?? [])) return false
    const rows: number[] = []
    for (let at = 0, row = -1; at < positions.length; at++) {
      if (
        positions[at] === old.positions[at] ||
        Object.is(positions[at], old.positions[at]) ||
        row === Math.floor(at / 3)
      )
        continue
      if (rows.push((row = Math.floor(at / 3))) > MAX_MOVED_AT_ONCE) return false
    }
    while (this.pass) this.takeStep()
    const { siteOfRow } = this.index.spots
    for (const row of rows) {
      const site = siteOfRow[row]
      if (site < 0 || siteOfRow.indexOf(site) !== siteOfRow.lastIndexOf(site)) return false
      const point = space.toField(this.point.fromArray(positions, row * 3))
      const left = !Number.isNaN(point.x) && this.mover.move(site, point)
      if (!left) return false
      this.solver.noteMove(site, left)
    }
    this.layout = layout
    return true
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const { shown, readings } = this
    const [min, max] = [this.values.ranges[region * 2], this.values.ranges[region * 2 + 1]]
    target.rise = 1
    target.coverage = Number(min <= max && this.index.tree.roots[region].block >= 0)
    if (!target.coverage) return
    const leaf = this.index.tree.leafAt(this.point.copy(point), region)
    const solved = shown.at(this.point, leaf, readings)
    const { nearest, nearness } = shown
    const reading = readings[nearest] ?? NaN
    if (Number.isNaN(reading)) target.value = MathUtils.clamp(solved, min, max)
    else if (nearness === 1) target.value = reading
    else target.value = MathUtils.clamp(solved + (reading - shown.atSites[nearest]) * nearness, min, max)
  }

  uncertaintyAt(point: Vector3, region: number): number {
    const leaf = this.index.tree.leafAt(this.point.copy(point), region)
    this.shown.at(this.point, leaf, this.readings)
    return this.shown.nearness === 1 ? 0 : Math.sqrt(this.solver.varianceAt(point, leaf) * this.slope)
  }

  dispose(): void {
    this.cells.table.dispose()
    this.values.table.dispose()
  }

  private takeValues(values: Float64Array, latest: Float64Array): void {
    const { spots } = this.index
    spots.merge(values, 'mean', this.readings)
    this.goal = latest === values ? this.readings : (this.latest ??= new Float64Array(this.readings.length))
    if (latest !== values) spots.merge(latest, 'mean', this.goal)
  }

  /** Returns the work done. */
  private takeStep(): number {
    const step = this.pass!.next()
    if (step.done) this.pass = undefined
    return step.value ?? 0
  }

  /** Brings what is on show as near to the readings as the solver's solution allows. Returns whether that is out of date. */
  private showAndBeginPass(): boolean {
    const { solver, shown, readings, goal } = this
    if (this.lag !== 'none') {
      const share = this.lag === 'sites' || goal === readings ? 1 : shown.shareFor(readings, solver.solution)
      shown.approach(solver.solution, share)
      this.values.writeNodes(shown)
      if (this.lag === 'sites' && solver.variances.length > 0) this.values.writeVariances(solver.variances)
      this.lag = share < 1 ? 'values' : 'none'
    }
    const change = solver.compare(goal)
    if (change === 'same') return false
    // Solutions with other sites cannot be blended, so the readings on display are solved for first.
    this.pass = solver.beginPass(change === 'sites' ? readings : goal)
    this.lag = change
    return true
  }
}
