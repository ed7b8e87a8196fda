import { BackSide, Box3, DoubleSide, FrontSide, type Object3D, type Side } from 'three'
import type { Coat } from '../base/material/coat.ts'
import { type ChildrenOf, Painter } from '../base/material/painter.ts'
import { optionError } from '../base/options.ts'
import { PAINTED } from './batch.ts'
import { planBatches } from './batch-plan.ts'
import { BatchedScene, type PartChoice } from './batched-scene.ts'
import { ModelSource, type SourceOptions } from './model-source.ts'
import { PartSelection, type SelectionOptions } from './part-selection.ts'
import { PartTable } from './part-table.ts'
import { findStrays } from './stray-parts.ts'

const SIDES = { front: FrontSide, back: BackSide, double: DoubleSide }

export interface ContentOptions extends SourceOptions, SelectionOptions {
  /** Which faces of the painted parts are drawn and hit; three's constants work too. By default, as each material says. */
  side?: keyof typeof SIDES | Side
}

function readSide(side: ContentOptions['side']): Side | undefined {
  if (side == null) return undefined
  const value = typeof side === 'string' ? SIDES[side] : side
  if (!Object.values(SIDES).includes(value)) throw optionError('side', '"front", "back" or "double"', side)
  return value
}

/** Draws nothing, and leaves the side of the user's own material as it is. */
function sideCoat(side: Side): Coat {
  return { order: 0, shader: {}, uniforms: {}, materialOverrides: { side }, viewToFrame() {} }
}

/** What stands on a model's content, and hears of its changes. */
export interface ContentUser {
  /** What another coat discards, in the owner's frame. */
  readonly cut: Readonly<Box3>
  isGhost(node: Object3D): boolean
  /** Called with the parts' bounds, in the owner's frame, when parts have come or gone. */
  onParts(bounds: Box3, parts: PartTable): void
  /** Called when other parts are there, hidden or painted. */
  onChoice(): void
  /** Called just before a frame in which a part has been shown or hidden, or starts to draw itself. */
  onLeave(): void
}

/** The parts that an object shows, from `src`, `object` or its own children, with a coat painted on them. */
export class ModelContent {
  readonly source: ModelSource
  readonly selection = new PartSelection()
  batched: BatchedScene | undefined
  side: Side | undefined
  /** Indexes into `parts`. */
  strays: number[] = []
  private readonly painter: Painter | undefined
  private options: ContentOptions = {}
  private paintedBatches = new Set<Object3D>()
  /** The loaded scene or the user's object; empty while `src` loads. */
  private modelRoots: Object3D[] = []
  /** Only while `side` is set. It also covers parts that a batch draws, so that rays see their side. */
  private sidePainter: Painter | undefined
  /** The structure of the batched scene when it was last compared with `parts`. */
  private compared = -1

  /** For walks that look for what draws itself. */
  readonly drawnUnder: ChildrenOf = (object) =>
    object === this.batched?.scene ? this.batched.loose.list : object.children

  constructor(
    private readonly owner: Object3D & { requestFrame(): void },
    coat: Coat | undefined,
    private readonly user: ContentUser,
  ) {
    this.source = new ModelSource(owner, () => this.mount())
    // A part that a batch draws has an empty `layers` mask.
    this.painter =
      coat &&
      new Painter(coat, (object) => object.layers.mask !== 0 && this.isPainted(object), this.drawnUnder)
  }

  get parts(): PartTable {
    return this.selection.table
  }

  private get roots(): readonly Object3D[] {
    return this.source.wanted ? this.modelRoots : this.owner.children
  }

  setOptions(options: ContentOptions): void {
    const side = readSide(options.side)
    if (side !== this.side) {
      this.sidePainter?.clear()
      this.sidePainter =
        side === undefined ? undefined : new Painter(sideCoat(side), (object) => this.isPainted(object))
      this.owner.requestFrame()
    }
    this.side = side
    this.options = options
    this.source.setOptions(options)
    this.choose()
  }

  /** Call before each render. */
  update(): void {
    if (!this.isCurrent()) this.choose()
    this.compared = this.batched?.loose.structure ?? -1
    this.paint()
  }

  dispose(): void {
    this.options = {}
    this.source.dispose()
  }

  /** Lets go of the last model, and takes up the source's present one. */
  private mount(): void {
    const { model, original } = this.source
    this.painter?.clear()
    this.sidePainter?.clear()
    this.selection.choose(new PartTable([]), {})
    this.strays = []
    this.compared = -1
    for (const batch of this.batched?.batches ?? []) batch.dispose()
    const choice: PartChoice = {
      isPainted: (node) => this.selection.isPainted(node),
      isHidden: (node) => this.selection.isHidden(node),
      isGhost: (node) => this.user.isGhost(node),
    }
    this.batched =
      model &&
      original &&
      new BatchedScene(model.scene, planBatches(original), choice, this.user.cut, () => {
        this.paint()
        this.user.onLeave()
      })
    const painted = this.batched?.batches.flatMap(({ meshes }) =>
      meshes.filter((_, state) => state & PAINTED),
    )
    this.paintedBatches = new Set(painted?.map(({ mesh }) => mesh))
    this.modelRoots = model ? [model.scene] : []
    if (model) this.choose()
    else this.user.onChoice()
    this.owner.requestFrame()
  }

  private choose(): void {
    const { roots, parts } = this
    const table = this.isCurrent() ? parts : new PartTable(roots)
    const boxes = table === parts ? undefined : table.boxes()
    // Children stand where the user has put them.
    const strays = boxes ? (this.source.wanted ? findStrays(boxes) : []) : this.strays
    if (!this.selection.choose(table, this.options, strays)) return
    this.strays = strays
    this.batched?.arrange()
    if (boxes) {
      for (const index of strays) boxes[index] = undefined
      const bounds = new Box3()
      for (const box of boxes) if (box) bounds.union(box)
      this.user.onParts(bounds, table)
    }
    this.user.onChoice()
    this.owner.requestFrame()
  }

  private isCurrent(): boolean {
    return this.compared === this.batched?.loose.structure || this.parts.describes(this.roots)
  }

  private paint(): void {
    this.painter?.paint(this.owner)
    this.sidePainter?.paint(this.owner)
  }

  private isPainted(object: Object3D): boolean {
    return this.selection.isPainted(object) || this.paintedBatches.has(object)
  }
}
