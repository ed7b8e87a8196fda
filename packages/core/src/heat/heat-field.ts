import { Box3, type IUniform, MathUtils, Matrix4, type Object3D, Vector2, Vector3 } from 'three'
import type { ColorScale } from '../color/color-scale.ts'
import { type Point, requirePoint } from '../data/point.ts'
import type { Samples } from '../data/samples.ts'
import { sameContent } from '../object/options.ts'
import { Signal } from '../object/signal.ts'
import { EasedValues } from './eased-values.ts'
import { FieldSpace } from './field-space.ts'
import { DENSITY_FADE_SHARE, heatFieldGlsl } from './heat-field.glsl.ts'
import { HeatPalette } from './heat-palette.ts'
import { createKernel } from './kernels/create-kernel.ts'
import type { Kernel, KernelSample } from './kernels/kernel.ts'
import { type HeatOptions, type HeatSettings, readHeatOptions } from './options.ts'
import { type HeatSummary, Sensors, summarize } from './sensors.ts'

/** When rows come or go, the others keep easing by id only up to this many. Beyond it they jump. */
const MAX_MATCHED_ROWS = 20_000
/** While readings ease in, a large layout's far field is refreshed over this long, not in every frame. */
const SETTLING_SECONDS = 0.25
const IDENTITY = /* @__PURE__ */ new Matrix4()
const scratch = /* @__PURE__ */ new Vector3()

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
  /** Undefined while `data` is loading. */
  summary: HeatSummary | undefined
  space = new FieldSpace(new Float64Array(), 1)
  /** Defines `$heatAt` and `$colorAt`. It changes only with the kind of interpolation. */
  glsl = ''
  readonly uniforms: Record<string, IUniform>
  /** Rises when the index is rebuilt. */
  indexVersion = 0

  private readonly sensors = new Sensors<Row>()
  private readonly values = new EasedValues()
  private readonly palette = new HeatPalette()
  private readonly contentBounds = new Box3()
  private readonly found: KernelSample = { value: 0, coverage: 0, rise: 1 }
  private kernel: Kernel | undefined
  private indexed: unknown[] = []
  private tablesAreStale = false
  /** True if the next tables must be complete, because the values jumped or the index is new. */
  private mustSettle = false
  private lastBusyTime: number | undefined

  constructor() {
    this.uniforms = {
      ...this.palette.table.uniforms,
      $toShare: { value: new Vector2() },
      $fadeBelow: { value: 0 },
    }
  }

  get colorScale(): ColorScale {
    return this.palette.scale
  }

  get unit(): string {
    return this.settings.unit
  }

  get samples(): Samples<Row> {
    return this.sensors.samples
  }

  /** Each row's reading as it is on display; NaN where it is missing. */
  get shownValues(): Float64Array {
    return this.values.shown
  }

  /** How far the field goes beyond a point, in scene units. */
  get reach(): number {
    return (this.kernel?.reach ?? 0) / this.space.scale.x
  }

  /** From the frame of the points to the world. */
  get matrixWorld(): Matrix4 {
    return this.frame && this.settings.space === 'local' ? this.frame.matrixWorld : IDENTITY
  }

  setOptions(options: HeatOptions<Row>): void {
    const before = this.settings
    const settings = readHeatOptions(options)
    const { samples: oldSamples } = this.sensors
    const { moved, revalued } = this.sensors.read(settings)
    this.settings = settings
    const isNewMeaning = settings.unit !== before.unit || settings.interpolation !== before.interpolation
    if (
      isNewMeaning ||
      settings.radius !== before.radius ||
      !settings.data ||
      !sameContent(settings.validRange, before.validRange)
    ) {
      this.palette.liveDomain.reset()
    }
    const reindexed = this.index()
    if (revalued) {
      const from = moved ? this.shownById(oldSamples) : this.values.shown
      this.show(this.samples.values, isNewMeaning ? undefined : from)
    } else if (reindexed || !this.palette.liveDomain.current || !settings.data !== !before.data) {
      this.summarize()
    }
    this.refresh()
    if (isNewMeaning) this.changed.emit()
    if (
      settings.opacity !== before.opacity ||
      settings.shading !== before.shading ||
      settings.space !== before.space
    ) {
      this.markChanged()
    }
  }

  /** Replaces the readings, in row order. They stay until `data` yields other ones. */
  setValues(values: ArrayLike<unknown>): void {
    this.show(this.sensors.readValues(values, this.settings), this.values.shown)
    this.requestFrame()
  }

  /** The bounds of what is painted, in the frame of the points. They size the reach of very few sensors. */
  setContentBounds(bounds: Box3): void {
    if (bounds.equals(this.contentBounds)) return
    this.contentBounds.copy(bounds)
    if (!this.kernel) return
    if (this.index() && this.settings.interpolation === 'density') this.palette.liveDomain.reset()
    this.refresh()
    this.markChanged()
  }

  update(time: number, still = false): void {
    const { values } = this
    const { liveDomain } = this.palette
    const domain = liveDomain.current
    const share = still ? 1 : Math.abs(time - (this.lastBusyTime ?? time)) / SETTLING_SECONDS
    if (values.isEasing) {
      values.advance(time, still ? 0 : this.settings.transition)
      this.tablesAreStale = true
    } else if (!this.tablesAreStale && this.kernel?.isSettled === false) {
      this.kernel.settle?.(share)
      this.markChanged()
    }
    if (this.tablesAreStale) this.refresh(share)
    liveDomain.advance(time, still)
    if (liveDomain.current !== domain) this.refresh()
    const isBusy = values.isEasing || this.kernel?.isSettled === false
    this.lastBusyTime = isBusy ? time : undefined
    if (isBusy || (liveDomain.isNarrowing && !this.settings.domain)) this.requestFrame()
  }

  /** The value on display, or null where no reading reaches. */
  valueAt(point: Point): number | null {
    const { value, coverage } = this.sample(requirePoint('point', point, this.settings.geo, scratch))
    return coverage > 0 ? value : null
  }

  /** The twin of `$heatAt`, for a point in scene units. The result is reused by the next call. */
  sample(point: Vector3): Readonly<KernelSample> {
    const { found } = this
    if (this.tablesAreStale) this.refresh()
    found.coverage = 0
    this.kernel?.sample(this.space.toField(scratch.copy(point)), 0, found)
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

  /** The row nearest to a point in scene units, whether or not it has a reading; −1 if there is none. */
  nearestRow({ x, y, z }: Vector3): number {
    const { positions, count } = this.samples
    const { verticalScale } = this.settings
    let nearest = -1
    let least = Infinity
    for (let row = 0; row < count; row++) {
      const squared =
        (positions[row * 3] - x) ** 2 +
        ((positions[row * 3 + 1] - y) * verticalScale) ** 2 +
        (positions[row * 3 + 2] - z) ** 2
      if (!(squared < least)) continue
      least = squared
      nearest = row
    }
    return nearest
  }

  /** The row that has this id, or −1. */
  indexOf(id: string | number): number {
    return this.sensors.indexOf(id)
  }

  worldPositionOf(id: string | number): Vector3 | undefined {
    const position = new Vector3().fromArray(this.samples.positions, this.indexOf(id) * 3)
    this.frame?.updateWorldMatrix(true, false)
    return Number.isFinite(position.x) ? position.applyMatrix4(this.matrixWorld) : undefined
  }

  /** Frees the textures. They are uploaded again if the field is drawn again. */
  dispose(): void {
    this.kernel?.dispose()
    this.palette.table.dispose()
  }

  /** Rebuilds the index if anything that it depends on changed, which readings never are. */
  private index(): boolean {
    const { interpolation, radius, power, verticalScale } = this.settings
    const { positions } = this.samples
    const content = this.contentBounds.getSize(scratch)
    const contentSize = Math.hypot(content.x, content.y * verticalScale, content.z)
    const isSizedByContent =
      radius === undefined && (interpolation === 'peaks' || interpolation === 'density')
    const inputs = [positions, verticalScale, interpolation, radius, power, isSizedByContent && contentSize]
    if (this.kernel && inputs.every((input, i) => input === this.indexed[i])) {
      this.kernel.hull?.setContentSize(contentSize * this.space.scale.x)
      return false
    }
    const space =
      positions === this.indexed[0] && verticalScale === this.indexed[1]
        ? this.space
        : new FieldSpace(positions, verticalScale)
    const layout = { positions, space, regionCount: 1, contentSize: contentSize * space.scale.x }
    const kernel = createKernel(layout, interpolation, radius, power)
    if (kernel.glsl !== this.kernel?.glsl) this.glsl = heatFieldGlsl(kernel.glsl)
    this.kernel?.dispose()
    this.kernel = kernel
    this.space = space
    this.indexed = inputs
    this.indexVersion++
    return (this.tablesAreStale = this.mustSettle = true)
  }

  private shownById(old: Samples<Row>): Float64Array | undefined {
    if (old.count === 0 || Math.max(old.count, this.samples.count) > MAX_MATCHED_ROWS) return undefined
    const from = new Float64Array(this.samples.count).fill(NaN)
    const { positions } = this.samples
    for (let row = 0; row < old.count; row++) {
      const id = old.idAt(row)
      const now = this.indexOf(id)
      // An id that is only the index says nothing of which sensor it is, unless it stands where it stood.
      const isSame =
        id !== String(row) ||
        [0, 1, 2].every((axis) => positions[now * 3 + axis] === old.positions[row * 3 + axis])
      if (now >= 0 && isSame) from[now] = this.values.shown[row]
    }
    return from
  }

  private show(values: Float64Array, from: Float64Array | undefined): void {
    if (from && this.settings.transition > 0) this.values.easeTo(values, from)
    else this.values.jumpTo(values)
    this.mustSettle ||= !this.values.isEasing
    this.tablesAreStale = true
    this.summarize()
  }

  private summarize(): void {
    const summary = summarize(this.values.target, this.space.placed)
    const { interpolation, data } = this.settings
    if (interpolation === 'peaks')
      this.palette.liveDomain.cover(Math.min(0, summary.min), Math.max(0, summary.max))
    else if (interpolation !== 'density') this.palette.liveDomain.cover(summary.min, summary.max)
    else this.tablesAreStale = true
    if (sameContent(data && summary, this.summary)) return
    this.summary = data && summary
    this.changed.emit()
  }

  /** Brings the tables, the colour scale and the uniforms up to date. */
  private refresh(share = 0): void {
    const { kernel, uniforms, tablesAreStale } = this
    if (!kernel) return
    this.tablesAreStale = false
    if (tablesAreStale) {
      kernel.setValues(this.values.shown, this.mustSettle ? 1 : share)
      this.mustSettle = false
      if (kernel.range && kernel.range[0] < kernel.range[1]) this.palette.liveDomain.cover(...kernel.range)
      for (const name in kernel.uniforms) (uniforms[name] ??= { value: null }).value = kernel.uniforms[name]
    }
    const recolored = this.palette.sync(this.settings)
    if (!tablesAreStale && !recolored) return
    const { offset, scale } = kernel.packing
    const [min, max] = this.colorScale.domain
    uniforms.$toShare.value.set(scale / (max - min), (offset - min) / (max - min))
    uniforms.$fadeBelow.value =
      this.settings.interpolation === 'density' ? ((max - min) * DENSITY_FADE_SHARE) / scale : 0
    if (recolored) this.changed.emit()
    this.markChanged()
  }

  private markChanged(): void {
    this.displayed.emit()
    this.requestFrame()
  }
}
