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
import { HIGHLIGHT_COLOR } from '../../scale/parse-color.ts'
import { linearColor, linearOfByte } from '../../scale/linear-color.ts'
import { declareRole } from '../../base/roles.ts'
import { WordTexture } from '../../base/material/word-texture.ts'
import { sameNumbers } from '../../base/options.ts'
import type { LayerHit } from '../../contract/layer.ts'
import { RowLayer, type RowLayerOptions } from '../../contract/row-layer.ts'
import type { IssueList } from '../../data/issues.ts'
import type { RowSet } from '../../data/row-set.ts'
import type { Accessor } from '../../data/rows.ts'
import { pick } from '../../model/pick.ts'
import { SHAPE_VERTEX, SOLID_FRAGMENT } from './shapes.glsl.ts'
import { type Extrusion, extrude } from './extrude.ts'
import { Footprints, extremesOf, middleOf } from './footprints.ts'

export interface ShapeOptions<Row> extends RowLayerOptions<Row> {
  /** A GeoJSON polygon or multipolygon. Outside `<Geo>` its coordinates are `[x, z]`. @default row.geometry */
  getGeometry?: Accessor<Row, GeoJSON | null | undefined>
  /** The CSS colour of a hovered or selected row. @default '#ffc24d' */
  highlightColor?: string
}

/** The row that a ray meets. */
export interface ShapeHit<Row, Value = number | string> extends LayerHit<Row, Value> {
  /** The height of its top, as drawn. */
  top: number
}

const MAX_ROWS = 200_000
const MAX_OUTLINE_ROWS = 5000

/** A row's `geometry`, or the row if it is one itself. */
function defaultGeometry(row: unknown): unknown {
  const { geometry, coordinates, geometries } = row as Record<string, unknown>
  return geometry === undefined && (coordinates || geometries) ? row : geometry
}

/** What buildings and regions share: one mesh of extruded rows, each with its own colour and highlight. */
export abstract class ExtrudedShapes<Row, Options extends ShapeOptions<Row>> extends RowLayer<Row, Options> {
  protected readonly footprints = new Footprints()
  protected readonly uniforms = {
    /** A texel of linear light and alpha for each row. */
    rowColors: { value: new WordTexture() },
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
  /** The packed colours that the texture holds. */
  private painted = new Uint32Array(1)
  private built: { list: unknown; spans: Float64Array; bayWidth: number } | undefined

  constructor() {
    super({ geometry: 'Polygon', maxRows: MAX_ROWS })
    this.body.add(this.mesh)
    this.body.outline = () => this.outline()
    this.mesh.visible = false
    this.mesh.castShadow = true
  }

  /** Checks and applies the options of the look. Returns the wall that one window takes, or 0. */
  protected abstract setLook(options: Options): number
  /** The base and the top of each row in turn. */
  protected abstract readSpans(rows: RowSet<Row>, options: Options, issues: IssueList): Float64Array
  protected abstract setEdges(extrusion: Extrusion, spans: Float64Array): void

  override find(id: string | number): ShapeHit<Row> | undefined {
    return super.find(id) as ShapeHit<Row> | undefined
  }

  override dispose(): void {
    super.dispose()
    this.mesh.geometry.dispose()
    this.material.dispose()
    this.uniforms.rowColors.value.dispose()
  }

  protected build(rows: RowSet<Row>, options: Options, issues: IssueList): void {
    const bayWidth = this.setLook(options)
    linearColor(
      'highlightColor',
      options.highlightColor ?? HIGHLIGHT_COLOR,
      this.uniforms.highlightColor.value,
    )
    const geometryOf = options.getGeometry ?? defaultGeometry
    rows.require('getGeometry', geometryOf)
    this.footprints.set(rows.map(geometryOf), options.geo, issues)
    this.extrude(this.readSpans(rows, options, issues), bayWidth)
  }

  protected paint(): void {
    const { packed } = this.colors
    const { rowColors } = this.uniforms
    // A colour that stands for a value is shown exactly.
    declareRole(this.mesh, { shading: Number(!packed.some(Boolean)) })
    if (rowColors.value.floats.length < packed.length * 4) {
      rowColors.value.dispose()
      rowColors.value = new WordTexture(packed.length)
      this.painted = new Uint32Array(rowColors.value.floats.length / 4)
    }
    const { floats } = rowColors.value
    let isNew = false
    for (let row = 0; row < packed.length; row++) {
      const color = packed[row]
      if (color === this.painted[row]) continue
      this.painted[row] = color
      for (let channel = 0; channel < 3; channel++)
        floats[row * 4 + channel] = linearOfByte[(color >>> (channel * 8)) & 255]
      floats[row * 4 + 3] = (color >>> 24) / 255
      isNew = true
    }
    if (isNew) rowColors.value.needsUpdate = true
    this.highlight()
  }

  protected override highlight(): void {
    this.uniforms.marked.value.set(this.hoveredIndex, this.selectedIndex)
  }

  protected override isDrawn(index: number): boolean {
    return this.footprints.list[index] !== undefined
  }

  /** The middle of the top of the row's largest piece. */
  protected positionAt(index: number): Vector3 {
    const { x, y: z } = middleOf(this.footprints.list[index]!)
    return new Vector3(x, this.built!.spans[index * 2 + 1], z)
  }

  protected override hitTest(raycaster: Raycaster): (Intersection & { rowIndex: number }) | undefined {
    const found: Intersection[] = []
    pick(this.mesh, raycaster, found)
    const [hit] = found.sort((a, b) => a.distance - b.distance)
    return hit && { ...hit, rowIndex: this.mesh.geometry.attributes.facade.getW(hit.face!.a) }
  }

  protected override describeRow(index: number): ShapeHit<Row> {
    return { ...super.describeRow(index), top: this.built!.spans[index * 2 + 1] }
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

  private extrude(spans: Float64Array, bayWidth: number): void {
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

  /** Each row's outermost corners, at its base and its top. */
  private outline(): Vector3[] {
    const { list } = this.footprints
    const stride = Math.ceil(list.length / MAX_OUTLINE_ROWS)
    return list.flatMap((footprint, row) => {
      if (!footprint || row % stride > 0) return []
      const [base, top] = this.built!.spans.subarray(row * 2)
      return extremesOf(footprint).flatMap(({ x, y: z }) => [new Vector3(x, base, z), new Vector3(x, top, z)])
    })
  }
}
