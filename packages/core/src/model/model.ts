import type { Intersection, Raycaster } from 'three'
import { KitObject } from '../base/kit-object.ts'
import { IssueReporter } from '../data/issues.ts'
import type { AssemblyOptions } from './assembly-options.ts'
import { Assembly } from './assembly.ts'
import type { ModelHit } from './model-hit.ts'
import type { MountedModel } from './model-source.ts'
import type { PartHost, PartPlace } from './part-places.ts'
import type { PartTable } from './part-table.ts'

export type ModelOptions = Omit<AssemblyOptions, 'include' | 'exclude'>

/** A model with or without heat, as the layers inside it know it. */
export interface AnyModel extends PartHost {
  /** For the kit's own layers. */
  readonly assembly: Assembly
}

/** Shows a glTF file, an object, or with neither its own children. */
export class Model extends KitObject<ModelOptions> implements AnyModel {
  private readonly reporter = new IssueReporter()
  private options: ModelOptions = {}
  readonly assembly: Assembly = new Assembly(this, (source, issues) => {
    this.reporter.set(source, issues)
    this.reporter.deliver(this.options.onDataIssue)
  })

  /** The model from `src` or `object`, once it is there. */
  get model(): MountedModel | undefined {
    return this.assembly.content.source.model
  }

  /** Its nodes, by their names as spelt in the file. A new table stands for a new set of nodes. */
  get parts(): PartTable {
    return this.assembly.content.parts
  }

  setOptions(options: ModelOptions): void {
    this.options = options
    this.assembly.setOptions(options)
  }

  update(time: number, still = false): void {
    this.assembly.update(time, still)
  }

  dispose(): void {
    this.assembly.dispose()
  }

  placeOfPart(part: string | readonly string[]): PartPlace | undefined {
    return this.assembly.places.placeOf(part)
  }

  /** Returning false tells three that the descendants have been dealt with. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    for (const hit of this.assembly.pick(raycaster)) hits.push(hit)
    return false
  }

  /** The model's account of a raycast hit on it. */
  describeHit(hit: Intersection): ModelHit {
    return this.assembly.describeHit(hit)
  }
}
