import { LineMaterial } from 'three/addons/lines/LineMaterial.js'
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js'
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js'
import type { IssueList } from '../data/issues.ts'
import type { Accessor } from '../data/rows.ts'
import { glowPass } from '../material/layer.ts'
import { checkNumber, withDefaults } from '../object/options.ts'
import { markAsEffect } from '../object/roles.ts'
import { linearColor } from '../path/light-mesh.ts'
import type { Extrusion } from './extrude.ts'
import { ExtrudedShapes, type ShapeOptions, readField } from './extruded-shapes.ts'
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
  private readonly borders = new LineSegments2(
    new LineSegmentsGeometry(),
    new LineMaterial({ transparent: true, depthWrite: false, toneMapped: false, fog: true }),
  )

  constructor() {
    super()
    const { borders } = this
    markAsEffect(borders)
    borders.raycast = () => {}
    borders.renderOrder = -0.5
    borders.material.onBeforeRender = () => {
      const share = glowPass.value ? GLOW_SHARE * borders.userData.twinglowGlow : 1
      borders.material.opacity = Math.min(1, this.uniforms.edgeColor.value.w * share)
    }
    this.mesh.add(borders)
  }

  override dispose(): void {
    super.dispose()
    this.borders.geometry.dispose()
    this.borders.material.dispose()
  }

  protected setLook(options: RegionsOptions<Row>): number {
    const { color, edges, edgeColor, edgeWidth, glow, height } = withDefaults(REGIONS_DEFAULTS, options)
    checkNumber('height', height, { min: 0 })
    checkNumber('edgeWidth', edgeWidth, { min: 0 })
    checkNumber('glow', glow, { min: 0 })
    const { uniforms, borders } = this
    linearColor('color', color, uniforms.color.value)
    linearColor('edgeColor', edgeColor, uniforms.edgeColor.value)
    uniforms.topColor.value.copy(uniforms.color.value)
    borders.material.color.fromArray(uniforms.edgeColor.value.toArray())
    borders.material.linewidth = edgeWidth
    borders.userData.twinglowGlow = glow
    borders.visible = edges
    // A wider border needs more room above a slanting top.
    this.mesh.material.polygonOffsetFactor = uniforms.depthSlack.value = 1 + edgeWidth
    return 0
  }

  protected readSpans(
    rows: readonly Row[],
    { height, getHeight }: RegionsOptions<Row>,
    issues: IssueList,
  ): Float64Array {
    const { list, bounds } = this.footprints
    const usual = height ?? bounds.min.distanceTo(bounds.max) * HEIGHT_SHARE
    const heights = getHeight ? readField('getHeight', rows, getHeight, true) : []
    const spans = new Float64Array(rows.length * 2)
    list.forEach((footprint, row) => {
      if (footprint) spans[row * 2 + 1] = readHeight(heights[row], row, issues) ?? usual
    })
    return spans
  }

  protected setEdges({ solid, edges }: Extrusion): void {
    const { array } = solid.attributes.position
    const ends = new Float32Array(edges.length * 3).map(
      (_, at) => array[edges[Math.floor(at / 3)] * 3 + (at % 3)],
    )
    this.borders.geometry.dispose()
    this.borders.geometry = new LineSegmentsGeometry().setPositions(ends)
  }
}
