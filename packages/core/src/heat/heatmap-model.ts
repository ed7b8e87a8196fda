import { type Intersection, Matrix4, type Raycaster, Vector3 } from 'three'
import type { Tooltip } from '../contract/layer.ts'
import type { PartOption } from '../data/positions.ts'
import type { AssemblyOptions } from '../model/assembly-options.ts'
import { Assembly } from '../model/assembly.ts'
import type { NodeHit } from '../model/model-hit.ts'
import type { MountedModel } from '../model/model-source.ts'
import type { AnyModel } from '../model/model.ts'
import type { PartPlace } from '../model/part-places.ts'
import type { PartTable } from '../model/part-table.ts'
import { RowAnchors } from '../model/row-anchors.ts'
import { HeatCoat } from './heat-coat.ts'
import { type HeatHit, HeatObject } from './heat-object.ts'
import type { HeatOptions } from './options.ts'

export interface HeatmapModelOptions<Row = unknown>
  extends HeatOptions<Row>, AssemblyOptions, PartOption<Row> {}

/** Paints readings on a glTF file, on an object, or with neither on its own children. */
export class HeatmapModel<Row = unknown>
  extends HeatObject<Row, HeatmapModelOptions<Row>>
  implements AnyModel
{
  readonly assembly: Assembly = new Assembly(
    this,
    this.field.report,
    new HeatCoat(this.field),
    (bounds, parts) => this.setContentBounds(bounds, parts),
  )
  /** For the markers inside it. */
  readonly anchors: RowAnchors = new RowAnchors(
    this.assembly,
    () => this.toPoints(),
    () => this.options && this.readRows(this.options),
  )
  /** The last that the field accepted. Undefined once it is disposed of. */
  private options: HeatmapModelOptions<Row> | undefined

  constructor() {
    super()
    this.assembly.changed.subscribe(this.anchors.follow)
  }

  /** The model from `src` or `object`, once it is there. */
  get model(): MountedModel | undefined {
    return this.assembly.content.source.model
  }

  /** Its nodes, by their names as spelt in the file. A new table stands for a new set of nodes. */
  get parts(): PartTable {
    return this.assembly.content.parts
  }

  override setOptions(options: HeatmapModelOptions<Row>): void {
    this.readRows(options)
    this.options = options
    this.assembly.setOptions(options)
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    this.assembly.update(time, still)
  }

  override dispose(): void {
    this.options = undefined
    this.assembly.dispose()
    super.dispose()
  }

  placeOfPart(part: string | readonly string[]): PartPlace | undefined {
    return this.assembly.places.placeOf(part)
  }

  /** Returning false tells three that the descendants have been dealt with. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    for (const hit of this.assembly.pick(raycaster)) hits.push(hit)
    return false
  }

  override describeHit(hit: NodeHit & { sensor?: number }): HeatHit<Row> {
    const { part, point, worldPoint } = this.assembly.describeHit(hit)
    // The field knows only the assembled model, and takes its points in world coordinates.
    let assembled = worldPoint
    if (hit.sensor !== undefined) assembled = super.worldPositionAt(hit.sensor)
    else if (this.assembly.states.motion.isApart) assembled = point.applyMatrix4(this.matrixWorld)
    const found = super.describeHit({ ...hit, object: hit.node ?? hit.object, point: assembled })
    return { ...found, worldPoint, part }
  }

  /** Where a state's colour covers the heat, that layer speaks. */
  override tooltipOf(hit: HeatHit<Row>): Tooltip | undefined {
    return this.assembly.isColored(hit) ? undefined : super.tooltipOf(hit)
  }

  protected override worldPositionAt(index: number): Vector3 {
    const { positions, matrixWorld } = this.field
    const place = new Vector3().fromArray(positions, index * 3)
    return place.add(this.anchors.offsetOf(index, new Vector3())).applyMatrix4(matrixWorld)
  }

  protected override isHiddenAt(index: number): boolean {
    return this.anchors.isHidden(index)
  }

  private readRows(options: HeatmapModelOptions<Row>): void {
    super.setOptions({ ...options, binder: this.anchors.binder } as typeof options)
  }

  private toPoints(): Matrix4 {
    if (this.field.settings.space === 'local') return new Matrix4()
    this.updateWorldMatrix(true, false)
    return this.matrixWorld
  }
}
