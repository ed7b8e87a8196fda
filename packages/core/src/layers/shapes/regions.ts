import { Vector2 } from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import type { IssueList } from '../../data/issues.ts'
import type { RowSet } from '../../data/row-set.ts'
import type { Accessor } from '../../data/rows.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { BorderMesh } from './border-mesh.ts'
import type { Extrusion } from './extrude.ts'
import { ExtrudedShapes, type ShapeOptions } from './extruded-shapes.ts'
import { readHeight } from './heights.ts'

export interface RegionsOptions<Row = unknown> extends ShapeOptions<Row> {
  /** How thick the regions are, as a length. @default 1.2% of the diagonal of their bounds */
  height?: number
  /** One region's own thickness, as a length. @default height */
  getHeight?: Accessor<Row, unknown>
  /** The CSS colour of regions where there are no values. @default '#16305c' */
  color?: string
  /** Borders along the top, in a second draw. @default true */
  edges?: boolean
  /** A CSS colour, with alpha if you like. @default 'rgba(140, 210, 255, 0.7)' */
  edgeColor?: string
  /** In CSS pixels. @default 1 */
  edgeWidth?: number
  /** The borders' strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
}

const REGIONS_DEFAULTS = {
  color: '#16305c',
  edges: true,
  edgeColor: 'rgba(140, 210, 255, 0.7)',
  edgeWidth: 1,
  glow: 1,
}
const HEIGHT_SHARE = 0.012
/** Of the borders' own strength. More would tint the values beside them. */
const GLOW_SHARE = 0.12

/** GeoJSON outlines as slabs with glowing borders. The top of each shows exactly its value's colour. */
export class Regions<Row = unknown> extends ExtrudedShapes<Row, RegionsOptions<Row>> {
  private readonly borders = new BorderMesh()

  constructor() {
    super()
    this.mesh.add(this.borders)
  }

  override dispose(): void {
    super.dispose()
    this.borders.dispose()
  }

  protected setLook(options: RegionsOptions<Row>): number {
    const { color, edges, edgeColor, edgeWidth, glow, height } = withDefaults(REGIONS_DEFAULTS, options)
    checkNumber('height', height, { min: 0 })
    checkNumber('edgeWidth', edgeWidth, { min: 0 })
    checkNumber('glow', glow, { min: 0 })
    const { uniforms, borders } = this
    linearColor('color', color, uniforms.color.value)
    uniforms.topColor.value.copy(uniforms.color.value)
    borders.setLook(edgeColor, edgeWidth, GLOW_SHARE * glow)
    borders.visible = edges
    // A wider border needs more room above a slanting top.
    this.mesh.material.polygonOffsetFactor = uniforms.depthSlack.value = 1 + edgeWidth
    return 0
  }

  protected readSpans(
    rows: RowSet<Row>,
    { height, getHeight }: RegionsOptions<Row>,
    issues: IssueList,
  ): Float64Array {
    const { list, bounds } = this.footprints
    const usual = height ?? bounds.min.distanceTo(bounds.max) * HEIGHT_SHARE
    if (getHeight) rows.require('getHeight', getHeight)
    const spans = new Float64Array(rows.count * 2)
    list.forEach((footprint, row) => {
      if (footprint) spans[row * 2 + 1] = readHeight(getHeight?.(rows.at(row), row), row, issues) ?? usual
    })
    return spans
  }

  protected setEdges(_extrusion: Extrusion, spans: Float64Array): void {
    const { list, bounds } = this.footprints
    this.borders.setShapes(list, spans, bounds.getCenter(new Vector2()))
  }
}
