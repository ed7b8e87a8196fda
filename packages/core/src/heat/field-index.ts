import { Box3, type Matrix4, Vector3 } from 'three'
import { IssueList, type ReportIssues } from '../data/issues.ts'
import type { RowSet } from '../data/row-set.ts'
import { nearestHint } from '../data/nearest-names.ts'
import { PartTable } from '../model/part-table.ts'
import { sameContent, sameNumbers } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { Coverage } from './coverage/coverage.ts'
import { FieldSpace } from './field-space.ts'
import { heatFieldGlsl } from './heat-field.glsl.ts'
import { createKernel } from './kernels/create-kernel.ts'
import type { Kernel, KernelSample, Layout } from './kernels/kernel.ts'
import { SlicedKriging } from './kriging/sliced-kriging.ts'
import type { HeatSettings } from './options.ts'
import { SensorPlaces, sizeIn } from './sensor-places.ts'
import { WallIndex } from './walls/wall-index.ts'
import { WallsKernel } from './walls/walls-kernel.ts'
import { type Parts, readPrisms } from './zones/prisms.ts'
import { ZoneMap } from './zones/zone-map.ts'

type Stage = 'space' | 'zones' | 'rows' | 'walls' | 'kernel' | 'layout'

interface Sensors<Row> {
  rows: RowSet<Row>
  positions: Float64Array
}

/** All of a field that depends on where things stand. Readings never rebuild it. */
export class FieldIndex {
  /** Fires as work between frames goes on, and when it has something new to show. */
  readonly progressed = new Signal()
  /** 0..1 while walls or a large layout are being prepared, and otherwise null. */
  progress: number | null = null
  /** Of what is painted, in the frame of the points. */
  readonly contentBounds = new Box3()
  /** The model's nodes, which zones and walls name. */
  parts = new PartTable([])
  space = new FieldSpace(new Float64Array(), 1)
  layout: Layout | undefined
  kernel: Kernel | undefined
  zones: ZoneMap | undefined
  regionOfRow: Int32Array | undefined
  /** Defines `$heatAt` and `$colorAt`. It changes only with the kind of interpolation, zones or walls. */
  glsl = ''
  uniforms: Record<string, unknown> = {}
  /** The tables of zones and coverage, which the shader finds after the colours. */
  annex: Uint32Array | undefined
  /** Rises with each rebuild. */
  version = 0

  /** The inputs of each stage's last rebuild. */
  private readonly builtFrom = new Map<Stage, unknown>()
  private readonly place = new Vector3()
  private readonly stepped = new Vector3()
  private readonly coverage = new Coverage()
  private annexed: unknown
  private places: SensorPlaces | undefined
  private verticalScale = 1
  private walls: WallIndex | undefined
  private positions: Float64Array = new Float64Array()
  /** The positions as they were indexed and, where the rows have since been reordered, the row that each has become. */
  private indexed: Float64Array = this.positions
  private rowOfIndexed: number[] | undefined
  private reordered = new Float64Array()

  constructor(private readonly report: ReportIssues) {}

  /** How far the field goes beyond a sensor, in field units. Where it has no end, how far is worth showing. */
  get reach(): number {
    const reach = this.kernel?.reach ?? 0
    return reach < Infinity ? reach : this.coverage.reach
  }

  /**
   * Rebuilds whatever is out of date, and returns whether the kernel needs its values again.
   * @param toPoints From the model's frame to that of the points.
   * @param pointsToWorld From that of the points to the world.
   */
  revise<Row>(
    settings: HeatSettings<Row>,
    sensors: Sensors<Row>,
    toPoints: Matrix4,
    pointsToWorld: Matrix4,
  ): boolean {
    const { interpolation, radius, power, verticalScale, zones, getZone, walls, wallCellSize, geo } = settings
    if (!walls) this.walls?.job?.pause()
    this.walls = walls ? (this.walls ?? new WallIndex()) : undefined
    if (sensors.positions !== this.positions || !walls || zones)
      this.rowOfIndexed = zones ? undefined : this.walls?.matchRows(this.indexed, sensors.positions)
    this.positions = sensors.positions
    this.indexed = this.rowOfIndexed ? this.indexed : sensors.positions

    this.when('space', [this.indexed, verticalScale], () => {
      const before = verticalScale === this.verticalScale ? this.space : undefined
      this.places = new SensorPlaces(this.indexed, verticalScale, before)
      this.verticalScale = verticalScale
    })
    const { positions, space, issues } = this.places!.choose(radius !== undefined, this.contentBounds)
    this.space = space
    this.report('strays', issues)
    const parts: Parts = { table: this.parts, frame: toPoints }
    const reportNames = (unknown: Set<string>): void => {
      // Until the model has arrived, no name is known to be wrong.
      if (parts.table.nodes.length > 0) this.report('names', parts.table.unknownNameIssues(unknown))
    }

    if (!zones && !walls) this.report('names', [])

    const usesParts = Array.isArray(zones) && zones.some((zone) => zone?.part != null)
    this.when('zones', zones && [zones, space, geo, usesParts && [parts.table, ...toPoints.elements]], () => {
      const unknown = new Set<string>()
      const map = zones && new ZoneMap(readPrisms(zones, geo, parts, unknown), space)
      this.zones = map ?? undefined
      if (zones) reportNames(unknown)
    })
    this.when('rows', this.zones && [this.zones, positions, getZone && [getZone, sensors.rows]], () =>
      this.assignRows(settings, sensors),
    )

    const { min, max } = this.contentBounds
    this.when(
      'walls',
      this.walls && [
        this.walls,
        walls,
        wallCellSize,
        parts.table,
        ...toPoints.elements,
        ...min,
        ...max,
        space,
      ],
      () => {
        if (this.walls)
          reportNames(
            this.walls.survey(settings, parts, pointsToWorld.clone().invert(), this.contentBounds, space),
          )
      },
    )

    const contentSize = sizeIn(space, this.contentBounds)
    const isSizedByContent =
      radius === undefined && (interpolation === 'peaks' || interpolation === 'density')
    const { regionOfRow } = this
    const layout = { positions, space, contentSize, regionOfRow, regionCount: this.zones?.regionCount ?? 1 }
    const { version } = this
    const kind = [interpolation, radius, power, verticalScale, settings.maxUncertainty !== undefined]
    this.when('kernel', [kind, isSizedByContent && contentSize, this.zones, this.walls?.grid], () =>
      this.replaceKernel(layout, settings, sensors.rows),
    )
    this.when('layout', [positions, space, regionOfRow], () => {
      if (this.version !== version) return
      if (this.kernel!.move?.(layout)) this.adopt(layout)
      else this.replaceKernel(layout, settings, sensors.rows)
    })
    const { reach } = this.coverage
    this.coverage.setLayout(this.layout!, this.kernel!.siteCount ?? space.placed, contentSize)
    if (this.progress !== null) this.walls?.job?.run()
    this.kernel!.resume?.()
    return this.version !== version || this.coverage.reach !== reach
  }

  /** As a kernel's, in the order of the rows. */
  setValues(values: Float64Array, share: number, latest: Float64Array): void {
    const kernel = this.kernel!
    const indexed = this.inIndexOrder(values)
    kernel.setValues(indexed, share, this.rowOfIndexed ? indexed : latest)
    const hasCoverage = kernel.siteCount !== undefined
    if (hasCoverage && this.progress === null) this.coverage.setValues(indexed)
    else if (hasCoverage) this.coverage.prepare(indexed)

    const tables = [this.zones?.words, hasCoverage ? this.coverage.words : undefined]
    if (sameContent(tables, this.annexed)) return
    this.annexed = tables
    this.annex = new Uint32Array((tables[0]?.length ?? 0) + (tables[1]?.length ?? 0))
    this.annex.set(tables[0] ?? [])
    this.annex.set(tables[1] ?? [], tables[0]?.length)
  }

  /** Resolves when nothing is being prepared. */
  async whenReady(): Promise<void> {
    while (this.progress !== null) {
      await new Promise<void>((resolve) => {
        const stop = this.progressed.subscribe(() => {
          stop()
          resolve()
        })
      })
    }
  }

  inIndexOrder(values: Float64Array): Float64Array {
    const rows = this.rowOfIndexed
    if (!rows) return values
    if (this.reordered.length !== rows.length) this.reordered = new Float64Array(rows.length)
    for (let i = 0; i < rows.length; i++) this.reordered[i] = values[rows[i]]
    return this.reordered
  }

  private regionAt(point: Vector3, normal: Vector3): number {
    return this.zones?.regionAt(this.inField(point), normal) ?? 0
  }

  /** The twin of `$heatAt` up to the kernel's result. The point is in scene units. */
  sample(point: Vector3, normal: Vector3, target: KernelSample): void {
    const region = this.regionAt(point, normal)
    this.sampleKernel(point, normal, region, target)
    if (this.kernel?.siteCount !== undefined) target.coverage *= this.coverage.at(this.inField(point), region)
  }

  sampleKernel(point: Vector3, normal: Vector3, region: number, target: KernelSample): void {
    const { kernel } = this
    target.coverage = 0
    if (kernel instanceof WallsKernel)
      kernel.sample(this.inFront(point, normal), region, target, this.inField(point))
    else kernel?.sample(this.inFront(point, normal), region, target)
  }

  /** At a point that has coverage. NaN if the kernel cannot tell. */
  uncertaintyAt(point: Vector3, normal: Vector3): number {
    return this.kernel?.uncertaintyAt?.(this.inFront(point, normal), this.regionAt(point, normal)) ?? NaN
  }

  nearestRow(point: Vector3, normal: Vector3): number {
    const { kernel, positions, regionOfRow } = this
    const region = this.regionAt(point, normal)
    if (kernel instanceof WallsKernel) {
      const row = kernel.nearestRow(this.inFront(point, normal), region, this.inField(point))
      return this.rowOfIndexed?.[row] ?? row
    }
    const verticalScale = this.space.scale.y / this.space.scale.x
    let nearest = -1
    let least = Infinity
    for (let row = 0; row * 3 < positions.length; row++) {
      const squared =
        (positions[row * 3] - point.x) ** 2 +
        ((positions[row * 3 + 1] - point.y) * verticalScale) ** 2 +
        (positions[row * 3 + 2] - point.z) ** 2
      if (!(squared < least) || (regionOfRow && regionOfRow[row] !== region)) continue
      least = squared
      nearest = row
    }
    return nearest
  }

  dispose(): void {
    this.walls?.job?.pause()
    this.kernel?.dispose()
  }

  private inField(point: Vector3): Vector3 {
    return this.space.toField(this.place.copy(point))
  }

  private inFront(point: Vector3, normal: Vector3): Vector3 {
    return this.space.toField(this.stepped.copy(point).addScaledVector(normal, this.kernel!.step ?? 0))
  }

  private when(stage: Stage, inputs: unknown, rebuild: () => unknown): boolean {
    if (this.builtFrom.has(stage) && sameContent(inputs || undefined, this.builtFrom.get(stage))) return false
    rebuild()
    this.builtFrom.set(stage, inputs || undefined)
    return true
  }

  private assignRows<Row>({ getZone, zones: given }: HeatSettings<Row>, sensors: Sensors<Row>): void {
    const { zones, space, place } = this
    if (!zones) {
      this.regionOfRow = undefined
      return this.report('zones', [])
    }
    const issues = new IssueList()
    const regions = new Int32Array(sensors.rows.count).map((_, row) => {
      if (Number.isNaN(sensors.positions[row * 3])) return 0
      const id = getZone?.(sensors.rows.at(row), row)
      const named = id == null || id === '' ? null : zones.regionOf(id)
      if (named === undefined)
        issues.add('unknown-zone', row, id, () =>
          nearestHint(
            String(id),
            given!.map((zone) => String(zone.id)),
          ),
        )
      return named ?? zones.regionAround(space.toField(place.fromArray(sensors.positions, row * 3)))
    })
    if (!this.regionOfRow || !sameNumbers(regions, this.regionOfRow)) this.regionOfRow = regions
    this.report('zones', issues.toArray())
  }

  private replaceKernel<Row>(layout: Layout, settings: HeatSettings<Row>, rows: RowSet<Row>): void {
    const idOf = (row: number): string => rows.idAt(this.rowOfIndexed?.[row] ?? row)
    const kernel: Kernel =
      this.walls?.createKernel(layout, settings, this.zones, idOf, this.setProgress) ??
      createKernel(layout, settings, this.showNews)
    this.kernel?.dispose()
    this.kernel = kernel
    const glsl = heatFieldGlsl(kernel.glsl, {
      hasZones: this.zones !== undefined,
      hasWalls: this.walls !== undefined,
      hasCoverage: kernel.siteCount !== undefined,
    })
    if (glsl !== this.glsl) this.glsl = glsl
    this.adopt(layout)
    this.setProgress(this.walls || kernel instanceof SlicedKriging ? 0 : null)
  }

  private adopt(layout: Layout): void {
    this.layout = layout
    this.uniforms = {
      ...this.zones?.uniforms,
      ...this.coverage.uniforms,
      $outageStart: (this.zones?.words.length ?? 0) / 4,
      $step: layout.space.scale.clone().multiplyScalar(this.kernel!.step ?? 0),
    }
    this.version++
  }

  private readonly showNews = (): void => {
    this.progress = null
    this.progressed.emit()
  }

  private readonly setProgress = (share: number | null): void => {
    if (share === this.progress) return
    this.progress = share
    this.progressed.emit()
  }
}
