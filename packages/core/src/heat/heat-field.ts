import { type Box3, type IUniform, MathUtils, Matrix4, type Object3D, Vector3 } from 'three'
import { optionError, sameContent } from '../base/options.ts'
import { Dataset } from '../contract/dataset.ts'
import type { RowPass } from '../contract/row-values.ts'
import { IssueList } from '../data/issues.ts'
import { type Point, requirePoint } from '../data/point.ts'
import { propertyOf, toId } from '../data/rows.ts'
import { limitsOf, unlistedIdIssues } from '../live/thresholds.ts'
import type { PartTable } from '../model/part-table.ts'
import { Clashes } from './clashes.ts'
import { type CrossValidation, type Survey, crossValidate } from './cross-validation.ts'
import { FieldIndex } from './field-index.ts'
import { FieldUniforms } from './field-uniforms.ts'
import { HeatAlarms } from './heat-alarms.ts'
import { DENSITY_FADE_SHARE } from './heat-field.glsl.ts'
import { readHeatRows, readsTheSame } from './heat-rows.ts'
import type { KernelSample } from './kernels/kernel.ts'
import { type HeatOptions, type HeatSettings, readHeatOptions } from './options.ts'

/** While readings move, a large layout's far field is refreshed over this long, not in every frame. */
const SETTLING_SECONDS = 0.25
const IDENTITY = /* @__PURE__ */ new Matrix4()
const IN_THE_AIR = /* @__PURE__ */ new Vector3()
const LOOK_OPTIONS = ['opacity', 'shading', 'space', 'thresholds'] as const

export type SensorState = 'normal' | 'alarmed' | 'stale' | 'missing'

/** Readings at points, as a value and a colour everywhere. Models, terrains, slices and volumes are views of it. */
export class HeatField<Row = unknown> extends Dataset<Row, HeatSettings<Row>> {
  override settings: HeatSettings<Row> = readHeatOptions({})
  /** The object in whose frame the points are. */
  frame: Object3D | undefined
  /** xyz of each row in scene units; NaN for a row without a usable position. */
  positions: Float64Array = new Float64Array()
  /** Rises when anything but the readings may have changed: options, rows, index, reach or colour scale. */
  revision = 0
  /** Alarms that someone else gives their options, so that they outlast the field. Set it before the first `setOptions`. */
  keptAlarms: HeatAlarms<Row> | undefined
  readonly index = new FieldIndex(this.report)

  private readonly shader = new FieldUniforms()
  private readonly clashes = new Clashes()
  private readonly ownAlarms = new HeatAlarms<Row>()
  private stopHearingAlarms: (() => void) | undefined
  /** Where the model stood when parts were last made zones or walls. */
  private readonly indexedAt = new Matrix4()
  private readonly found: KernelSample = { value: 0, coverage: 0, rise: 1 }
  /** The settings under which the rows were last read without an error. */
  private readWith: HeatSettings<Row> | undefined
  private lastReach = 0
  /** How much of the slow tables' work this frame is to do. Undefined once it is done, and between frames. */
  private workShare: number | undefined
  private lastBusyTime: number | undefined

  constructor() {
    super('sensors')
    this.index.progressed.subscribe(() => {
      if (this.settings.walls) this.settings.onWallsProgress?.(this.index.progress ?? 1)
      if (this.index.progress !== null) return
      this.revision++
      this.isPictureStale = true
      this.requestFrame()
    })
  }

  /** For the shader code in `index.glsl`. */
  get uniforms(): Record<string, IUniform> {
    return this.shader.all
  }

  get alarms(): HeatAlarms<Row> {
    return this.keptAlarms ?? this.ownAlarms
  }

  override get zoneIds(): readonly string[] {
    return this.index.zones?.ids ?? []
  }

  override get maxUncertainty(): number | undefined {
    return this.settings.maxUncertainty
  }

  /** How far the field goes beyond a point, in scene units. */
  get reach(): number {
    return this.index.reach / this.index.space.scale.x
  }

  /** From the frame of the points to the world. */
  get matrixWorld(): Matrix4 {
    return this.frame && this.settings.space === 'local' ? this.frame.matrixWorld : IDENTITY
  }

  setOptions(options: HeatOptions<Row>): void {
    this.load(readHeatOptions(options), () => this.readRows())
    this.stopHearingAlarms?.()
    this.stopHearingAlarms = this.alarms.changed.subscribe(() => {
      this.isLookStale = true
      this.requestFrame()
    })
    if (!this.keptAlarms) this.ownAlarms.setHeatOptions(options)
  }

  override setValues(values: ArrayLike<unknown>): void {
    super.setValues(values)
    this.alarms.setValues(this.latestValues)
  }

  override zoneOf(row: number): string | undefined {
    return this.zoneIds[(this.index.regionOfRow?.[row] ?? 0) - 1]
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
    this.isPictureStale = true
    this.reindex()
    this.refresh()
    this.revalued.emit()
  }

  override update(time: number, still = false): void {
    const { frame, settings } = this
    if (frame && settings.space === 'world' && (settings.zones || settings.walls)) {
      frame.updateWorldMatrix(true, false)
      if (!frame.matrixWorld.equals(this.indexedAt)) this.reindex()
    }
    this.workShare = still ? 1 : Math.abs(time - (this.lastBusyTime ?? time)) / SETTLING_SECONDS
    super.update(time, still)
    const { kernel } = this.index
    if (this.workShare !== undefined && kernel?.isSettled === false) {
      kernel.settle?.(this.workShare)
      this.showSettled()
    }
    this.workShare = undefined
    const isBusy = this.values.eased.isEasing || kernel?.isSettled === false
    this.lastBusyTime = isBusy ? time : undefined
    if (isBusy) this.requestFrame()
  }

  /**
   * The value on display, or null where no reading reaches.
   * @param normal Of the surface that the point is on. With zones or walls, it says which side is meant.
   */
  valueAt(point: Point, normal?: Point): number | null {
    const { value, coverage } = this.sample(...this.prepareToAsk(point, normal))
    return coverage > 0 ? value : null
  }

  /** The standard error of `valueAt`, in the data's unit. Null where that is, with fewer than two readings, and without kriging. */
  uncertaintyAt(point: Point, normal?: Point): number | null {
    return this.sampleUncertainty(...this.prepareToAsk(point, normal))
  }

  /** Each sensor's latest reading beside what the others predict for it. */
  async crossValidate(): Promise<CrossValidation> {
    const { interpolation } = this.settings
    if (interpolation === 'peaks' || interpolation === 'density')
      throw optionError('interpolation', 'one that predicts readings, to be cross-validated', interpolation)
    const survey = (): Survey => {
      this.values.pull()
      return { rows: this.rows, positions: this.positions, values: this.latestValues.slice() }
    }
    return crossValidate(this.index, survey, () =>
      this.index.setValues(this.shownValues, 1, this.latestValues),
    )
  }

  /** As `uncertaintyAt`, for a point in scene units and a unit normal. */
  sampleUncertainty(point: Vector3, normal = IN_THE_AIR): number | null {
    const error = this.sample(point, normal).coverage > 0 ? this.index.uncertaintyAt(point, normal) : NaN
    return Number.isNaN(error) ? null : error
  }

  /** The twin of `$heatAt`, for a point in scene units and a unit normal. The result is reused by the next call. */
  sample(point: Vector3, normal = IN_THE_AIR): Readonly<KernelSample> {
    const { found } = this
    this.refresh()
    this.index.sample(point, normal, found)
    const { domain, span } = this.colorScale
    if (found.rise < 1) found.value = domain[0] + (found.value - domain[0]) * found.rise
    if (this.settings.interpolation === 'density')
      found.coverage *= MathUtils.smoothstep(Math.abs(found.value), 0, span * DENSITY_FADE_SHARE)
    return found
  }

  /** The nearest row that can colour a point in scene units, whether or not it has a reading; −1 if there is none. */
  nearestRow(point: Vector3, normal = IN_THE_AIR): number {
    return this.index.nearestRow(point, normal)
  }

  /** What to call a row that is drawn. */
  labelOf(index: number): string {
    const row = this.rows.at(index)
    const label = toId(this.settings.getLabel?.(row, index)) || toId(propertyOf(row, 'name'))
    return label || this.rows.idAt(index)
  }

  stateOf(row: number): SensorState {
    if (Number.isNaN(this.shownValues[row])) return this.values.isStale(row) ? 'stale' : 'missing'
    return this.alarms.rankOf(row) === undefined ? 'normal' : 'alarmed'
  }

  /** Frees the textures and leaves the source. The next `setOptions` takes both up again. */
  override dispose(): void {
    super.dispose()
    this.stopHearingAlarms?.()
    this.ownAlarms.dispose()
    this.index.dispose()
    this.shader.dispose()
  }

  protected override isNewMeaning(before: HeatSettings<Row>): boolean {
    return super.isNewMeaning(before) || this.settings.interpolation !== before.interpolation
  }

  protected override voidsDomain(before: HeatSettings<Row>): boolean {
    const { radius, thresholds } = this.settings
    return (
      super.voidsDomain(before) ||
      radius !== before.radius ||
      !sameContent(limitsOf(thresholds), limitsOf(before.thresholds))
    )
  }

  protected override onLoaded(before: HeatSettings<Row>): void {
    const { settings } = this
    this.reindex()
    this.report('thresholds', this.isLoading ? [] : unlistedIdIssues(settings.thresholds, this.rows))
    if (settings.maxUncertainty !== before.maxUncertainty) {
      this.isPictureStale = true
      this.changed.emit()
    }
    if (LOOK_OPTIONS.some((name) => !sameContent(settings[name], before[name]))) this.isLookStale = true
  }

  /** Heat is often fed through its rows, so its domain always narrows slowly. That of a density comes from its kernel. */
  protected override coverValues(min: number, max: number, isHistory: boolean): void {
    const { interpolation, thresholds } = this.settings
    if (interpolation === 'density') return
    // With the thresholds inside it, a reading well under an alarm is never the hottest colour.
    const held = [...limitsOf(thresholds), ...(interpolation === 'peaks' ? [0] : [])]
    this.palette.liveDomain.cover(Math.min(min, ...held), Math.max(max, ...held), isHistory)
  }

  protected override applyValues(): void {
    const { index, values } = this
    const { kernel } = index
    if (!kernel) return
    const { annex } = index
    index.setValues(this.shownValues, values.hasJumped ? 1 : (this.workShare ?? 0), this.latestValues)
    if (index.annex !== annex) this.revision++
    values.hasJumped = false
    this.workShare = undefined
    const { range } = kernel
    if (range && range[0] < range[1]) this.palette.liveDomain.cover(range[0], range[1])
    this.shader.assign(kernel.uniforms)
    this.shader.assign(index.uniforms)
    this.shader.setAnnex(index.annex)
    this.report('clashes', this.clashes.find(kernel.spots, this.latestValues, this.summary))
  }

  protected override applyScale(isRecolored: boolean): void {
    const { kernel } = this.index
    if (isRecolored || this.reach !== this.lastReach) this.revision++
    this.lastReach = this.reach
    if (!kernel) return
    this.shader.setScale(this.colorScale, kernel.packing, this.settings.interpolation === 'density')
    this.shader.setDoubt(kernel.slope ?? 0, this.settings.maxUncertainty ?? Infinity)
  }

  /** A large layout is prepared and solved over many frames, but a question cannot wait for that. */
  private prepareToAsk(
    point: Point,
    normal: Point | undefined,
  ): [point: Vector3, normal: Vector3 | undefined] {
    const side = normal ? requirePoint('normal', normal).normalize() : undefined
    const place = requirePoint('point', point, this.settings.geo)
    this.refresh()
    const { kernel } = this.index
    const wasSettled = kernel?.isSettled
    kernel?.finish?.()
    if (kernel?.isSettled !== wasSettled) this.showSettled()
    return [place, side]
  }

  private showSettled(): void {
    this.applyScale(false)
    this.markChanged()
  }

  private readRows(): RowPass<Row> | undefined {
    const { settings, readWith } = this
    if (readWith && readsTheSame(settings, readWith)) return undefined
    const issues = new IssueList()
    const pass = readHeatRows(settings, issues, this.positions)
    this.positions = pass.positions
    this.readWith = settings
    this.report('rows', issues.toArray())
    return pass
  }

  private reindex(): void {
    const { frame, settings } = this
    if (settings.zones || settings.walls) frame?.updateWorldMatrix(true, false)
    const toPoints = frame && settings.space === 'world' ? frame.matrixWorld : IDENTITY
    this.indexedAt.copy(toPoints)
    if (this.index.revise(settings, this, toPoints, this.matrixWorld))
      this.hasNewValues = this.values.hasJumped = true
    this.revision++
  }
}
