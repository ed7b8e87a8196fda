import { type Box3, type IUniform, MathUtils, Matrix4, type Object3D, Vector2, Vector3 } from 'three'
import type { ColorScale } from '../scale/color-scale.ts'
import { IssueReporter, type ReportIssues } from '../data/issues.ts'
import { type Point, requirePoint } from '../data/point.ts'
import type { Samples } from '../data/samples.ts'
import { type HeatSummary, RunningSummary } from '../data/summary.ts'
import type { PartTable } from '../model/part-table.ts'
import { sameContent } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { FieldIndex } from './field-index.ts'
import { FieldReadings } from '../contract/row-values.ts'
import { DENSITY_FADE_SHARE } from './heat-field.glsl.ts'
import { HeatPalette } from '../scale/palette.ts'
import type { KernelSample } from './kernels/kernel.ts'
import { type HeatOptions, type HeatSettings, readHeatOptions } from './options.ts'

/** While readings move, a large layout's far field is refreshed over this long, not in every frame. */
const SETTLING_SECONDS = 0.25
const IDENTITY = /* @__PURE__ */ new Matrix4()
const IN_THE_AIR = /* @__PURE__ */ new Vector3()

export type SensorState = 'normal' | 'alarmed' | 'stale' | 'missing'

/** Readings at points, as a value and a colour everywhere. Models, terrains, slices and volumes are views of it. */
export class HeatField<Row = unknown> {
  /** Fires when `colorScale`, `unit` or `summary` changes. */
  readonly changed = new Signal()
  /** Fires when anything on display changes, so in every frame of a transition. */
  readonly displayed = new Signal()
  /** Called when the picture is out of date. */
  requestFrame: () => void = () => {}
  /** The object in whose frame the points are. */
  frame: Object3D | undefined
  settings: HeatSettings<Row> = readHeatOptions({})
  /** For code that reads the summary in every frame. */
  readonly tally = new RunningSummary()
  /** Rises when anything but the readings may have changed: options, rows, index, reach or colour scale. */
  revision = 0
  /** Fires when the rows have been read again, whether or not they differ. */
  readonly reread = new Signal()
  /** Every part of the component reports here, so that `onDataIssue` gets one whole list. */
  readonly report: ReportIssues = (source, issues) =>
    this.reporter.report(issues, this.settings.onDataIssue, source)
  readonly index = new FieldIndex(this.report, () => this.reindexLater())
  /** For the shader code in `index.glsl`. */
  readonly uniforms: Record<string, IUniform>

  private readonly readings = new FieldReadings<Row>(
    () => (this.hasNewValues = true),
    () => this.requestFrame(),
    this.report,
  )
  private readonly reporter = new IssueReporter()
  /** Where the model stood when parts were last made zones or walls. */
  private readonly indexedAt = new Matrix4()
  private readonly palette = new HeatPalette()
  private readonly found: KernelSample = { value: 0, coverage: 0, rise: 1 }
  private lastReach = 0
  private hasNewValues = false
  private tablesAreStale = false
  private isDisposed = false
  /** What went wrong outside any call, for the next `update` to throw. */
  private failure: unknown
  private lastBusyTime: number | undefined

  constructor() {
    this.uniforms = {
      ...this.palette.table.uniforms,
      $toShare: { value: new Vector2() },
      $fadeBelow: { value: 0 },
    }
    this.index.progressed.subscribe(() => {
      this.settings.onWallsProgress?.(this.index.progress ?? 1)
      if (this.index.progress !== null) return
      this.revision++
      this.tablesAreStale = true
      this.requestFrame()
    })
  }

  get colorScale(): ColorScale {
    return this.palette.scale
  }

  /** Undefined while `data` is loading. */
  get summary(): HeatSummary | undefined {
    return this.tally.snapshot
  }

  /** False until there is a reading or a `domain`, when the scale's numbers mean nothing. */
  get hasDomain(): boolean {
    return Boolean(this.settings.domain ?? this.palette.liveDomain.current)
  }

  get unit(): string {
    return this.settings.unit
  }

  get samples(): Samples<Row> {
    return this.readings.sensors.samples
  }

  /** Each row's reading as it is on display; NaN where it is missing. */
  get shownValues(): Float64Array {
    return this.readings.values.shown
  }

  /** Each row's latest reading, which the one on display may still be easing towards. */
  get latestValues(): Float64Array {
    return this.readings.values.target
  }

  /** How far the field goes beyond a point, in scene units. */
  get reach(): number {
    return (this.index.kernel?.reach ?? 0) / this.index.space.scale.x
  }

  /** From the frame of the points to the world. */
  get matrixWorld(): Matrix4 {
    return this.frame && this.settings.space === 'local' ? this.frame.matrixWorld : IDENTITY
  }

  setOptions(options: HeatOptions<Row>): void {
    this.isDisposed = false
    const before = this.settings

    const settings = (this.settings = readHeatOptions(options))
    const differs = (...names: (keyof HeatOptions)[]): boolean =>
      names.some((name) => !sameContent(settings[name], before[name]))
    const isNewMeaning = differs('unit', 'interpolation')
    if (isNewMeaning || differs('radius', 'validRange', 'readings') || !settings.data !== !before.data) {
      this.palette.liveDomain.reset()
      this.hasNewValues = true
    }
    const { samples } = this
    this.readings.setOptions(settings, isNewMeaning)
    this.reindex()
    if (samples !== this.samples) this.reread.emit()
    if (isNewMeaning) this.changed.emit()
    if (differs('opacity', 'shading', 'space', 'thresholds', 'selected', 'unit')) this.markChanged()
  }

  /** Replaces the readings, in row order. They stay until `data` or `readings` yields other ones. */
  setValues(values: ArrayLike<unknown>): void {
    this.readings.setValues(values)
    this.requestFrame()
  }

  /**
   * @param bounds Of what is painted, in the frame of the points. They size the reach of very few sensors.
   * @param parts The nodes that zones and walls name, in the frame of `frame`.
   */
  setContent(bounds: Box3, parts: PartTable = this.index.parts): void {
    const { index } = this
    if (bounds.equals(index.contentBounds) && parts === index.parts) return
    index.contentBounds.copy(bounds)
    index.parts = parts
    if (!index.kernel) return
    if (this.settings.interpolation === 'density') this.palette.liveDomain.reset()
    this.tablesAreStale = true
    this.reindex()
  }

  update(time: number, still = false): void {
    const { frame, settings, failure } = this
    this.failure = undefined
    if (failure) throw failure
    if (settings.space === 'world' && (settings.zones || settings.walls)) {
      frame?.updateWorldMatrix(true, false)
      if (frame && !frame.matrixWorld.equals(this.indexedAt)) this.reindex()
    }
    const { values } = this.readings
    const { liveDomain } = this.palette
    const { kernel } = this.index
    const share = still ? 1 : Math.abs(time - (this.lastBusyTime ?? time)) / SETTLING_SECONDS
    this.readings.pull()
    if (values.isEasing) {
      values.advance(time, still ? 0 : this.settings.transition)
      this.tablesAreStale = true
    }
    if (this.tablesAreStale || this.hasNewValues) this.refresh(share)
    else if (kernel?.isSettled === false) {
      kernel.settle?.(share)
      this.markChanged()
    }
    const domain = liveDomain.current
    liveDomain.advance(time, still)
    if (liveDomain.current !== domain) this.refresh()
    const isBusy = values.isEasing || kernel?.isSettled === false
    this.lastBusyTime = isBusy ? time : undefined
    if (isBusy || (liveDomain.isNarrowing && !this.settings.domain)) this.requestFrame()
  }

  /**
   * The value on display, or null where no reading reaches.
   * @param normal Of the surface that the point is on. With zones or walls, it says which side is meant.
   */
  valueAt(point: Point, normal?: Point): number | null {
    const side = normal ? requirePoint('normal', normal).normalize() : undefined
    const { value, coverage } = this.sample(requirePoint('point', point, this.settings.geo), side)
    return coverage > 0 ? value : null
  }

  /** The twin of `$heatAt`, for a point in scene units and a unit normal. The result is reused by the next call. */
  sample(point: Vector3, normal = IN_THE_AIR): Readonly<KernelSample> {
    const { found } = this
    if (this.tablesAreStale || this.hasNewValues) this.refresh()
    this.index.sample(point, normal, found)
    const { domain } = this.colorScale
    if (found.rise < 1) found.value = domain[0] + (found.value - domain[0]) * found.rise
    if (this.settings.interpolation === 'density') {
      found.coverage *= MathUtils.smoothstep(
        Math.abs(found.value),
        0,
        (domain[1] - domain[0]) * DENSITY_FADE_SHARE,
      )
    }
    return found
  }

  /** The nearest row that can colour a point in scene units, whether or not it has a reading; −1 if there is none. */
  nearestRow(point: Vector3, normal = IN_THE_AIR): number {
    return this.index.nearestRow(point, normal)
  }

  /** The row that has this id, or −1. */
  indexOf(id: string | number): number {
    return this.readings.sensors.indexOf(id)
  }

  stateOf(row: number): SensorState {
    if (Number.isNaN(this.shownValues[row])) return this.readings.isStale(row) ? 'stale' : 'missing'
    return this.readings.alarms.isActive(row) ? 'alarmed' : 'normal'
  }

  worldPositionOf(id: string | number): Vector3 | undefined {
    const position = new Vector3().fromArray(this.samples.positions, this.indexOf(id) * 3)
    this.frame?.updateWorldMatrix(true, false)
    return Number.isFinite(position.x) ? position.applyMatrix4(this.matrixWorld) : undefined
  }

  /** Frees the textures and leaves the source. The next `setOptions` takes both up again. */
  dispose(): void {
    this.isDisposed = true
    this.readings.dispose()
    this.index.dispose()
    this.palette.table.dispose()
  }

  private reindexLater(): void {
    try {
      if (!this.isDisposed) this.reindex()
    } catch (error) {
      this.failure = error
      this.requestFrame()
    }
  }

  private reindex(): void {
    const { frame, settings } = this
    if (settings.zones || settings.walls) frame?.updateWorldMatrix(true, false)
    const toPoints = frame && settings.space === 'world' ? frame.matrixWorld : IDENTITY
    this.indexedAt.copy(toPoints)
    if (this.index.revise(settings, this.samples, toPoints, this.matrixWorld))
      this.hasNewValues = this.readings.hasJumped = true
    this.revision++
    this.refresh()
  }

  /** Brings the summary, the tables, the colour scale and the uniforms up to date. */
  private refresh(share = 0): void {
    const { index, uniforms, readings, palette } = this
    const { kernel } = index
    if (!kernel) return
    const isStale = this.tablesAreStale || this.hasNewValues
    const isResummed = this.hasNewValues && this.summarize()
    this.tablesAreStale = this.hasNewValues = false
    if (isStale) {
      kernel.setValues(index.inIndexOrder(readings.values.shown), readings.hasJumped ? 1 : share)
      readings.hasJumped = false
      const { range } = kernel
      if (range && range[0] < range[1]) palette.liveDomain.cover(range[0], range[1])
      this.setUniforms(kernel.uniforms)
      this.setUniforms(index.uniforms)
    }
    const isRecolored = palette.sync(this.settings)
    if (!isStale && !isRecolored) return
    if (isRecolored || this.reach !== this.lastReach) this.revision++
    this.lastReach = this.reach
    const { offset, scale } = kernel.packing
    const { 0: min, 1: max } = this.colorScale.domain
    uniforms.$toShare.value.set(scale / (max - min), (offset - min) / (max - min))
    uniforms.$fadeBelow.value =
      this.settings.interpolation === 'density' ? ((max - min) * DENSITY_FADE_SHARE) / scale : 0
    if (isRecolored || isResummed) this.changed.emit()
    this.markChanged()
  }

  private setUniforms(values: Record<string, unknown>): void {
    for (const name in values) (this.uniforms[name] ??= { value: null }).value = values[name]
  }

  /** Returns whether the summary changed. */
  private summarize(): boolean {
    const { interpolation, data } = this.settings
    const { tally, readings } = this
    const isNew = tally.update(data && readings.values.target, this.index.space.placed)
    if (tally.current) this.palette.cover(interpolation, tally.current, readings.range)
    return isNew
  }

  private markChanged(): void {
    this.displayed.emit()
    this.requestFrame()
  }
}
