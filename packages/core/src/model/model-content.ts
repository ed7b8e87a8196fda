import { BackSide, Box3, DoubleSide, FrontSide, type Object3D, type Side } from 'three'
import type { Coat } from '../base/material/coat.ts'
import { Painter } from '../base/material/painter.ts'
import { optionError } from '../base/options.ts'
import { planBatches } from './batch-plan.ts'
import { BatchedScene } from './batched-scene.ts'
import { ModelSource, type SourceOptions } from './model-source.ts'
import { PartSelection, type SelectionOptions } from './part-selection.ts'
import { PartTable } from './part-table.ts'
import { findStrays } from './stray-parts.ts'

const SIDES = { front: FrontSide, back: BackSide, double: DoubleSide }

export interface ModelOptions extends SourceOptions, SelectionOptions {
  /** Which faces of the painted parts are drawn and hit; three's constants work too. By default, as each material says. */
  side?: keyof typeof SIDES | Side
}

function readSide(side: ModelOptions['side']): Side | undefined {
  if (side == null) return undefined
  const value = typeof side === 'string' ? SIDES[side] : side
  if (!Object.values(SIDES).includes(value)) throw optionError('side', '"front", "back" or "double"', side)
  return value
}

/** Draws nothing, and leaves the side of the user's own material as it is. */
function sideCoat(side: Side): Coat {
  return { order: 0, shader: {}, uniforms: {}, materialOverrides: { side }, viewToFrame() {} }
}

/** The parts that an object shows, from `src`, `object` or its own children, with a coat painted on them. */
export class ModelContent {
  readonly source: ModelSource
  private readonly selection = new PartSelection()
  private readonly painter: Painter
  private options: ModelOptions = {}
  private side: Side | undefined
  private batched: BatchedScene | undefined
  private paintedBatches = new Set<Object3D>()
  /** The loaded scene or the user's object; empty while `src` loads. */
  private modelRoots: Object3D[] = []
  /** Indexes into `parts`. */
  private strays: number[] = []
  /** Only while `side` is set. It also covers parts that a batch draws, so that rays see their side. */
  private sidePainter: Painter | undefined

  /**
   * @param cut What another coat discards, in the owner's frame.
   * @param onParts Called with the parts' bounds, in the same frame, when parts have come or gone.
   */
  constructor(
    private readonly owner: Object3D & { requestFrame(): void },
    coat: Coat,
    private readonly cut: Readonly<Box3>,
    private readonly onParts: (bounds: Box3, parts: PartTable) => void,
  ) {
    this.source = new ModelSource(owner, () => this.mount())
    // A part that a batch draws has an empty `layers` mask.
    this.painter = new Painter(coat, (object) => object.layers.mask !== 0 && this.isPainted(object))
  }

  get parts(): PartTable {
    return this.selection.table
  }

  private get roots(): readonly Object3D[] {
    return this.source.wanted ? this.modelRoots : this.owner.children
  }

  setOptions(options: ModelOptions): void {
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
    if (!this.parts.describes(this.roots)) this.choose()
    this.paint()
  }

  dispose(): void {
    this.options = {}
    this.source.dispose()
  }

  /** Lets go of the last model, and takes up the source's present one. */
  private mount(): void {
    const { model, original } = this.source
    this.painter.clear()
    this.sidePainter?.clear()
    this.selection.choose(new PartTable([]), {})
    this.strays = []
    for (const batch of this.batched?.batches ?? []) batch.dispose()
    this.batched =
      model &&
      original &&
      new BatchedScene(model.scene, planBatches(original), this.selection, this.cut, () => this.paint())
    this.paintedBatches = new Set(this.batched?.batches.map(({ painted }) => painted))
    this.modelRoots = model ? [model.scene] : []
    if (model) this.choose()
    this.owner.requestFrame()
  }

  private choose(): void {
    const { roots, parts } = this
    const table = parts.describes(roots) ? parts : new PartTable(roots)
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
      this.onParts(bounds, table)
    }
    this.owner.requestFrame()
  }

  private paint(): void {
    this.painter.paint(this.owner)
    this.sidePainter?.paint(this.owner)
  }

  private isPainted(object: Object3D): boolean {
    return this.selection.isPainted(object) || this.paintedBatches.has(object)
  }
}
