import { BufferAttribute, BufferGeometry, LineSegments } from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import type { IssueList } from '../../data/issues.ts'
import { readNumber } from '../../data/number.ts'
import type { RowSet } from '../../data/row-set.ts'
import { type Accessor, propertyOf } from '../../data/rows.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { EDGE_FRAGMENT } from './shapes.glsl.ts'
import type { Extrusion } from './extrude.ts'
import { ExtrudedShapes, type ShapeOptions } from './extruded-shapes.ts'
import { readHeight } from './heights.ts'

export interface BuildingsOptions<Row = unknown> extends ShapeOptions<Row> {
  /** From the ground to the roof: metres, or text such as "12 m" or "40'". @default `height`, else `building:levels` × `levelHeight`, else `defaultHeight` */
  getHeight?: Accessor<Row, unknown>
  /** From the ground to the underside, read in the same way. @default `min_height`, else `building:min_level` × `levelHeight`, else 0 */
  getBase?: Accessor<Row, unknown>
  /** From base to roof where a row gives no height, in metres. @default 4 levels */
  defaultHeight?: number
  /** One storey and its row of windows, in metres. @default 3 */
  levelHeight?: number
  /** The CSS colour at the ground. @default '#15305f' */
  color?: string
  /** The CSS colour at the top of the tallest buildings. @default '#2f8cf5' */
  topColor?: string
  /** Lines along roofs and corners, in a second draw. @default true */
  edges?: boolean
  /** A CSS colour, with alpha if you like. @default 'rgba(125, 200, 255, 0.7)' */
  edgeColor?: string
  /** About what share of the windows is lit, 0..1; 0 leaves the walls plain. @default 0.16 */
  windows?: number
  /** The CSS colour of a lit window. @default '#ffe2ad' */
  windowColor?: string
}

const BUILDINGS_DEFAULTS = {
  levelHeight: 3,
  color: '#15305f',
  topColor: '#2f8cf5',
  edges: true,
  edgeColor: 'rgba(125, 200, 255, 0.7)',
  windows: 0.16,
  windowColor: '#ffe2ad',
}
const DEFAULT_LEVELS = 4
/** The gradient ends at the height that this share of buildings stays under, so that one mast does not flatten it. */
const TALL_QUANTILE = 0.995
/** Footprints this much narrower than a storey is high are in degrees. */
const DEGREES_RATIO = 300

/** GeoJSON footprints as buildings: one draw, and one more for their edges. */
export class Buildings<Row = unknown> extends ExtrudedShapes<Row, BuildingsOptions<Row>> {
  private readonly edgeMaterial = this.createMaterial({
    fragmentShader: EDGE_FRAGMENT,
    transparent: true,
    depthWrite: false,
  })
  private readonly edges = new LineSegments(new BufferGeometry(), this.edgeMaterial)

  constructor() {
    super()
    this.edges.raycast = () => {}
    // Before effects, which lie over the buildings.
    this.edges.renderOrder = -0.5
    this.mesh.add(this.edges)
  }

  override dispose(): void {
    super.dispose()
    this.edges.geometry.dispose()
    this.edgeMaterial.dispose()
  }

  protected setLook(options: BuildingsOptions<Row>): number {
    const look = withDefaults(BUILDINGS_DEFAULTS, options)
    checkNumber('levelHeight', look.levelHeight, { above: 0 })
    checkNumber('defaultHeight', look.defaultHeight, { min: 0 })
    checkNumber('windows', look.windows, { min: 0, max: 1 })
    for (const name of ['color', 'topColor', 'edgeColor', 'windowColor'] as const)
      linearColor(name, look[name], this.uniforms[name].value)
    this.uniforms.windows.value = look.windows
    this.uniforms.levelHeight.value = look.levelHeight
    this.edges.visible = look.edges
    return look.levelHeight
  }

  protected readSpans(rows: RowSet<Row>, options: BuildingsOptions<Row>, issues: IssueList): Float64Array {
    const { getHeight, getBase, levelHeight, geo } = withDefaults(BUILDINGS_DEFAULTS, options)
    const { list, bounds } = this.footprints
    if (
      !geo &&
      !bounds.isEmpty() &&
      list.every((footprint) => !footprint || footprint.size * DEGREES_RATIO < levelHeight)
    )
      throw new RangeError(
        'Twinglow: the footprints in `data` are far smaller than `levelHeight`. If they are in degrees, put the buildings inside <Geo>.',
      )
    const defaultHeight = options.defaultHeight ?? DEFAULT_LEVELS * levelHeight
    if (getHeight) rows.require('getHeight', getHeight)
    const inLevels = (levels: unknown): number => readNumber(levels) * levelHeight
    const spans = new Float64Array(rows.count * 2)
    list.forEach((footprint, index) => {
      if (!footprint) return
      const row = rows.at(index)
      const fromLevels = (key: string, least: number): number | undefined =>
        readHeight(propertyOf(row, key), index, issues, least, inLevels)
      const base =
        readHeight(getBase ? getBase(row, index) : propertyOf(row, 'min_height'), index, issues) ??
        fromLevels('building:min_level', 0) ??
        0
      spans[index * 2] = base
      spans[index * 2 + 1] =
        readHeight(getHeight ? getHeight(row, index) : propertyOf(row, 'height'), index, issues, base) ??
        fromLevels('building:levels', base) ??
        fromLevels('levels', base) ??
        base + defaultHeight
    })
    return spans
  }

  protected setEdges({ solid, edges }: Extrusion, spans: Float64Array): void {
    const { attributes, boundingBox, boundingSphere } = solid
    this.edges.geometry.dispose()
    this.edges.geometry = Object.assign(new BufferGeometry(), { attributes, boundingBox, boundingSphere })
    this.edges.geometry.setIndex(new BufferAttribute(edges, 1))
    const tops = spans.filter((_, at) => at % 2 === 1 && this.footprints.list[at >> 1]).sort()
    // A town of even, low roofs is not all skyline.
    this.uniforms.tall.value =
      Math.max(tops[Math.floor(tops.length * TALL_QUANTILE)], 2 * tops[tops.length >> 1]) || 1
  }
}
