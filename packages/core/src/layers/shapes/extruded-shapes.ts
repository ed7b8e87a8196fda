import type { GeoJSON } from 'geojson'
import {
  BufferGeometry,
  type IUniform,
  type Intersection,
  Mesh,
  type Raycaster,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector3,
  Vector4,
} from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import { ValueScale, type ValueScaleOptions } from '../../scale/value-scale.ts'
import { type DataIssueHandler, IssueList, IssueReporter } from '../../data/issues.ts'
import { readReading } from '../../data/reading.ts'
import { type Accessor, propertyOf, readField, readId, toRows } from '../../data/rows.ts'
import type { GeoOption, LngLat } from '../../data/geo/geo-frame.ts'
import { pick } from '../../model/pick.ts'
import { KitObject } from '../../base/kit-object.ts'
import { checkLimit, sameNumbers } from '../../base/options.ts'
import { SHAPE_VERTEX, SOLID_FRAGMENT } from './shapes.glsl.ts'
import { type Extrusion, extrude } from './extrude.ts'
import { Footprints, extremesOf } from './footprints.ts'
import { RowColors } from './row-colors.ts'

export interface ShapeOptions<Row> extends ValueScaleOptions, GeoOption {
  /** A GeoJSON collection, its features, or your own rows. `undefined` means loading. */
  data?: readonly Row[] | { features: readonly Row[] }
  /** A GeoJSON polygon or multipolygon. Outside `<Geo>` its coordinates are `[x, z]`. @default row.geometry */
  getGeometry?: Accessor<Row, GeoJSON | null | undefined>
  /** The value that sets a row's colour. A row without one is grey. @default row.value or row.properties.value, if any row has it */
  getValue?: Accessor<Row, unknown>
  /** A CSS colour for one row, in place of its value's. @default none */
  getColor?: Accessor<Row, string | null | undefined>
  /** What keeps a row highlighted when rows come and go. @default row.id, else the index */
  getId?: Accessor<Row, unknown>
  /** The CSS colour of a hovered or selected row. @default '#ffc24d' */
  highlightColor?: string
  /** Receives the rows that were skipped or restyled, and why. @default one console warning per cause */
  onDataIssue?: DataIssueHandler
}

/** The row that a ray meets. */
export interface ShapeHit<Row> {
  row: Row
  /** The row's id, as a string. */
  id: string
  /** Its index in `data`. */
  rowIndex: number
  /** The height of its top, as drawn. */
  top: number
  /** Null if it is missing, and undefined where no row has a value. */
  value: number | null | undefined
  /** The place that was met, inside `<Geo>`. */
  lngLat?: LngLat
}

const SHAPE_DEFAULTS = { highlightColor: '#ffc24d', colors: 'viridis' as const }
const MAX_ROWS = 200_000
const MAX_OUTLINE_ROWS = 5000

/** A row's `geometry`, or the row if it is one itself. */
function defaultGeometry(row: unknown): unknown {
  const { geometry, coordinates, geometries } = row as Record<string, unknown>
  return geometry === undefined && (coordinates || geometries) ? row : geometry
}

/** What buildings and regions share: one mesh of extruded rows, each with its own colour and highlight. */
export abstract class ExtrudedShapes<Row, Options extends ShapeOptions<Row>> extends KitObject<Options> {
  /** The colour scale of the values, for a `<Legend>`. */
  readonly field = new ValueScale()
  protected readonly footprints = new Footprints()
  protected readonly uniforms = {
    rowColors: new RowColors(),
    marked: { value: new Vector2(-1, -1) },
    color: { value: new Vector4() },
    topColor: { value: new Vector4() },
    edgeColor: { value: new Vector4() },
    highlightColor: { value: new Vector4() },
    windowColor: { value: new Vector4() },
    windows: { value: 0 },
    levelHeight: { value: 1 },
    tall: { value: 1 },
    depthSlack: { value: 1 },
  } satisfies Record<string, IUniform>
  // Pushed back a little, so that edges show on top of it.
  protected readonly mesh = new Mesh(
    new BufferGeometry(),
    this.createMaterial({
      fragmentShader: SOLID_FRAGMENT,
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
    }),
  )
  private readonly material = this.mesh.material
  private readonly reporter = new IssueReporter()
  private options: ShapeOptions<Row> = {}
  private rows: readonly Row[] = []
  private values = new Float64Array(0)
  private built: { list: unknown; spans: Float64Array; bayWidth: number } | undefined
  private readonly markedIds: (string | null)[] = [null, null]
  /** The row that a ray last met. Real maps repeat ids, and this tells such rows apart. */
  private metRow = -1

  constructor() {
    super()
    this.add(this.mesh)
    this.mesh.visible = false
    this.mesh.castShadow = true
  }

  /** Checks and applies the options of the look. Returns the wall that one window takes, or 0. */
  protected abstract setLook(options: Options): number
  /** The base and the top of each row in turn. */
  protected abstract readSpans(rows: readonly Row[], options: Options, issues: IssueList): Float64Array
  protected abstract setEdges(extrusion: Extrusion, spans: Float64Array): void

  setOptions(options: Options): void {
    const bayWidth = this.setLook(options)
    linearColor(
      'highlightColor',
      options.highlightColor ?? SHAPE_DEFAULTS.highlightColor,
      this.uniforms.highlightColor.value,
    )
    const rows = toRows(options.data ?? [])
    checkLimit('rows in `data`', rows.length, MAX_ROWS)
    const issues = new IssueList()
    const geometryOf = options.getGeometry ?? defaultGeometry
    this.footprints.set(readField('getGeometry', rows, geometryOf, true), options.geo, issues)
    this.build(this.readSpans(rows, options, issues), bayWidth)
    this.rows = rows
    this.options = options
    this.paint(issues)
    const marked = this.uniforms.marked.value
    marked.fromArray(this.markedIds.map((id, kind) => this.indexOf(id, marked.getComponent(kind))))
    this.requestFrame()
    this.reporter.report(issues.toArray(), options.onDataIssue)
  }

  /** Highlights a row faintly, as the pointer does. Null for none. */
  hover(id: string | number | null): void {
    this.setMark(0, id)
  }

  /** Highlights a row, as a click does. Null for none. */
  select(id: string | number | null): void {
    this.setMark(1, id)
  }

  /** The row that has this id now, if it is drawn. */
  find(id: string): ShapeHit<Row> | undefined {
    const rowIndex = this.indexOf(id, this.uniforms.marked.value.x)
    return rowIndex < 0 ? undefined : this.describe(rowIndex)
  }

  /** Points that hug the shapes, for framing: each row's outermost corners, at its base and its top. */
  outline(): Vector3[] {
    const { list } = this.footprints
    const stride = Math.ceil(list.length / MAX_OUTLINE_ROWS)
    return list.flatMap((footprint, row) => {
      if (!footprint || row % stride > 0) return []
      const [base, top] = this.built!.spans.subarray(row * 2)
      return extremesOf(footprint).flatMap(({ x, y: z }) => [new Vector3(x, base, z), new Vector3(x, top, z)])
    })
  }

  update(): void {}

  dispose(): void {
    this.mesh.geometry.dispose()
    this.material.dispose()
    this.uniforms.rowColors.value.dispose()
  }

  /** Gives the nearest hit only, with the fields of a `ShapeHit`. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    const found: Intersection[] = []
    if (this.visible) pick(this.mesh, raycaster, found)
    const [hit] = found.sort((a, b) => a.distance - b.distance)
    if (!hit) return false
    const rowIndex = (this.metRow = this.mesh.geometry.attributes.facade.getW(hit.face!.a))
    const lngLat = this.options.geo?.toLngLat(this.worldToLocal(hit.point.clone()))
    hits.push(Object.assign(hit, this.describe(rowIndex), { lngLat }))
    return false
  }

  protected createMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
    const uniforms = { ...UniformsUtils.clone(UniformsLib.fog), ...this.uniforms }
    return new ShaderMaterial({
      vertexShader: SHAPE_VERTEX,
      uniforms,
      toneMapped: false,
      fog: true,
      clipping: true,
      ...parameters,
    })
  }

  private build(spans: Float64Array, bayWidth: number): void {
    const { built, mesh } = this
    const { list, bounds } = this.footprints
    if (built?.list === list && built.bayWidth === bayWidth && sameNumbers(built.spans, spans)) return
    this.built = { list, spans, bayWidth }
    const origin = bounds.getCenter(new Vector2())
    const extrusion = extrude(list, spans, origin, bayWidth)
    mesh.geometry.dispose()
    mesh.geometry = extrusion.solid
    mesh.position.set(origin.x, 0, origin.y)
    mesh.visible = !bounds.isEmpty()
    this.setEdges(extrusion, spans)
  }

  private paint(issues: IssueList): void {
    const { rows, options, field } = this
    const { getValue, getColor } = options
    const given = readField(
      'getValue',
      rows,
      getValue ?? ((row) => propertyOf(row, 'value')),
      Boolean(getValue),
    )
    this.values = Float64Array.from(given.some((value) => value !== undefined) ? given : [], (value, row) =>
      this.footprints.list[row] ? readReading(value, row, undefined, issues) : NaN,
    )
    field.set(this.values, { ...options, colors: options.colors ?? SHAPE_DEFAULTS.colors })
    this.uniforms.rowColors.set(rows, getColor, this.values, field.colorScale, issues)
  }

  private setMark(kind: number, id: string | number | null): void {
    const text = id === null ? null : String(id)
    const marked = this.uniforms.marked.value
    const row = this.indexOf(text, this.metRow, marked.getComponent(kind))
    this.markedIds[kind] = text
    if (row === marked.getComponent(kind)) return
    marked.setComponent(kind, row)
    this.requestFrame()
  }

  private describe(rowIndex: number): ShapeHit<Row> {
    const [row, value] = [this.rows[rowIndex], this.values[rowIndex]]
    return {
      row,
      rowIndex,
      id: readId(row, rowIndex, this.options.getId),
      top: this.built!.spans[rowIndex * 2 + 1],
      value: Number.isNaN(value) ? null : value,
    }
  }

  /** The drawn row that has this id, or -1. Of several, it is one of `preferred`, else the first. */
  private indexOf(id: string | null, ...preferred: number[]): number {
    if (id === null) return -1
    const hasId = (index: number): boolean =>
      Boolean(this.footprints.list[index]) && readId(this.rows[index], index, this.options.getId) === id
    return preferred.find(hasId) ?? this.rows.findIndex((_, index) => hasId(index))
  }
}
