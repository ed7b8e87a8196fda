import type { Intersection, Raycaster } from 'three'
import { SeeInside, type SeeInsideOptions } from '../model/see-inside.ts'
import { HeatCoat } from './heat-coat.ts'
import { type HeatHit, HeatObject } from './heat-object.ts'
import type { HeatOptions } from './options.ts'
import { ModelContent, type ModelOptions } from '../model/model-content.ts'
import type { MountedModel } from '../model/model-source.ts'
import { type PartTable, nearestNamedPart, partName } from '../model/part-table.ts'
import { pick } from '../model/pick.ts'

export interface HeatmapModelOptions<Row = unknown>
  extends HeatOptions<Row>, ModelOptions, SeeInsideOptions {}

/** Paints readings on a glTF file, on an object, or with neither on its own children. */
export class HeatmapModel<Row = unknown> extends HeatObject<Row, HeatmapModelOptions<Row>> {
  private readonly inside = new SeeInside(this)
  private readonly content: ModelContent = new ModelContent(
    this,
    new HeatCoat(this.field),
    this.inside.cut,
    (bounds, parts) => this.setContentBounds(bounds, parts),
  )

  /** The model from `src` or `object`, once it is there. */
  get model(): MountedModel | undefined {
    return this.content.source.model
  }

  /** Its nodes, by their names as spelt in the file. A new table stands for a new set of nodes. */
  get parts(): PartTable {
    return this.content.parts
  }

  override setOptions(options: HeatmapModelOptions<Row>): void {
    super.setOptions(options)
    this.content.setOptions({ ...options, onDataIssue: (issues) => this.field.report('parts', issues) })
    if (this.inside.setOptions(options)) this.requestFrame()
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    this.inside.update()
    this.content.update()
  }

  override dispose(): void {
    this.inside.dispose()
    this.content.dispose()
    super.dispose()
  }

  /** Returning false tells three that the descendants have been dealt with. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    const found: Intersection[] = []
    if (this.visible) for (const child of this.children) pick(child, raycaster, found)
    for (const hit of this.inside.visibleHits(found)) hits.push(hit)
    return false
  }

  override describeHit(hit: Intersection): HeatHit<Row> {
    const part = nearestNamedPart(hit.object, this)
    return { ...super.describeHit(hit), part: part && partName(part) }
  }
}
