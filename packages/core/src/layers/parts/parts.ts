import { type Box3, type Intersection, type Raycaster, Vector3 } from 'three'
import { isShown } from '../../base/is-shown.ts'
import { checkCallbacks, checkNumber, optionError } from '../../base/options.ts'
import { markAsEffect } from '../../base/roles.ts'
import type { LayerHit, Tooltip } from '../../contract/layer.ts'
import { RowLayer, type RowLayerOptions } from '../../contract/row-layer.ts'
import { IssueList } from '../../data/issues.ts'
import { defaultPart } from '../../data/positions.ts'
import type { RowSet } from '../../data/row-set.ts'
import { type Accessor, propertyOf, toId } from '../../data/rows.ts'
import type { Assembly } from '../../model/assembly.ts'
import type { ModelHit, NodeHit } from '../../model/model-hit.ts'
import type { AnyModel } from '../../model/model.ts'
import { HOVERED, type PartLooks, SELECTED } from '../../model/part-looks.ts'
import { type PartTable, partName } from '../../model/part-table.ts'
import { findParts } from '../../model/row-anchors.ts'

export interface PartsOptions<Row = unknown> extends RowLayerOptions<Row> {
  /** The model whose parts it colours. In React, the model around the layer supplies it. */
  model: AnyModel
  /** The row's part, as a node's name or an id in its glTF `extras`. It covers the node's descendants. @default row.part, else the id */
  getPart?: Accessor<Row, unknown>
  /** 1 lets a part's shape and texture darken its colour; 0 shows exactly the legend's colour. @default 1 */
  shading?: number
}

export interface PartHit<Row, Value = number | string> extends LayerHit<Row, Value>, ModelHit {}

/** Which rows have which nodes. */
interface Binding {
  table: PartTable
  names: readonly string[]
  /** By row. */
  nodes: (readonly number[])[]
  /** By node: its own row, else that of its nearest ancestor, else −1. */
  rows: Int32Array
  /** Until the model is there, every row that names a part counts. */
  hasArrived: boolean
}

/** How much a pulsing part glows at its faintest, 0..1. */
const LEAST_GLOW = 0.12
/** A hit on a row comes before the model's own hit on the same spot. */
const IN_FRONT = 1 - 1e-9

/** Colours a model's parts by state or value, and outlines the hovered and the selected one. */
export class Parts<Row = unknown> extends RowLayer<Row, PartsOptions<Row>> {
  private assembly: Assembly | undefined
  private binding: Binding | undefined
  private leave: (() => void) | undefined
  private wasShown = true
  /** The box around the parts that pulse, in the model's frame, and what it was found from. */
  private pulsing: { stamp: unknown[]; box: Box3 } | undefined
  /** Options that were refused are not tried again when the model arrives, which would take the error for its own. */
  private isAccepted = false

  constructor() {
    super({ matchesIds: true })
    markAsEffect(this)
    this.dataset.requestFrame = () => this.requestColors()
  }

  override setOptions(options: PartsOptions<Row>): void {
    const assembly = options.model?.assembly
    if (!assembly) throw optionError('model', 'a Model or a HeatmapModel', options.model)
    checkCallbacks({ getPart: options.getPart })
    checkNumber('shading', options.shading, { min: 0, max: 1 })
    if (assembly !== this.assembly || !this.leave) this.join(assembly)
    const getPart = options.getPart ?? defaultPart
    const idOrPart: Accessor<Row, unknown> = (row, index) =>
      (row as { id?: unknown }).id ?? propertyOf(row, 'id') ?? getPart(row, index) ?? ''
    this.isAccepted = false
    super.setOptions({ ...options, getId: options.getId ?? idOrPart })
    this.isAccepted = true
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    if (this.wasShown !== isShown(this)) this.paint()
  }

  override dispose(): void {
    super.dispose()
    this.leave?.()
    this.leave = undefined
  }

  /** Gives a hit only if a row's part is in front. Its `point` stays in world coordinates, as three and fiber expect. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): false {
    const { assembly, binding } = this
    if (!assembly || !binding || assembly.isPicking || !isShown(this)) return false
    const [hit] = assembly.pick(raycaster).sort((a, b) => a.distance - b.distance)
    const rowIndex = hit ? (binding.rows[binding.table.indexOf(hit.object)] ?? -1) : -1
    if (rowIndex < 0) return false
    const own = { object: this, node: hit.object, distance: hit.distance * IN_FRONT }
    hits.push({ ...hit, ...this.describeRow(rowIndex), ...own })
    return false
  }

  override describeHit(hit: NodeHit): PartHit<Row> {
    return { ...super.describeHit(hit), ...this.assembly!.describeHit(hit) }
  }

  override tooltipOf(): Tooltip | undefined {
    const index = this.hoveredIndex
    // Where heat shows through, it speaks.
    if (index < 0 || (this.assembly!.heat && this.colors.packed[index] >>> 24 === 0)) return undefined
    const tooltip = super.tooltipOf()
    if (this.options.getLabel) return tooltip
    const { table, nodes, names } = this.binding!
    return {
      ...tooltip,
      title: tooltip?.title ?? (partName(table.nodes[nodes[index][0]] ?? this) || names[index]),
    }
  }

  protected build(rows: RowSet<Row>, { getPart }: PartsOptions<Row>): void {
    const { table } = this.assembly!.states
    const partOf = getPart ?? defaultPart
    const nameAt = (index: number): string => {
      const row = rows.at(index)
      const part = row == null ? null : partOf(row, index)
      return toId(part) || (getPart ? '' : rows.ownIdAt(index))
    }
    // New states for the same parts are the usual case, and need no look-up.
    const known = this.binding?.table === table ? this.binding.names : undefined
    if (known?.length === rows.count && known.every((name, index) => name === nameAt(index))) return
    const names = Array.from({ length: rows.count }, (_, index) => nameAt(index))
    if (rows.has(() => true) && !names.some(Boolean) && !rows.has(partOf)) throw rows.absentError('getPart')
    const issues = new IssueList()
    this.binding = bind(table, names, issues)
    this.dataset.report('parts', issues.toArray())
  }

  protected override isDrawn(index: number): boolean {
    const { hasArrived, nodes, names } = this.binding!
    return hasArrived ? nodes[index].length > 0 : names[index] !== ''
  }

  protected paint(): void {
    this.wasShown = isShown(this)
    this.assembly?.restyle()
  }

  protected override requestPulse(): void {
    const { dataset, binding } = this
    const { places, owner, states } = this.assembly!
    if (states.motion.isEasing) return this.requestFrame()
    const stamp = [binding, dataset.displayed.version(), states.motion.version, places.poses.version]
    if (!this.pulsing?.stamp.every((part, at) => part === stamp[at])) {
      const nodes = binding!.nodes.filter((_, row) => dataset.states!.list[dataset.shownValues[row]]?.pulse)
      this.pulsing = { stamp, box: places.boxOf(nodes.flat()) }
    }
    this.requestColors(this.pulsing.box.clone().applyMatrix4(owner.matrixWorld))
  }

  /** The model is measured, and not the layer. */
  protected override measure(): void {}

  protected positionAt(index: number): Vector3 {
    const { places, owner } = this.assembly!
    return this.worldToLocal(owner.localToWorld(places.boxOf(this.nodesOf(index)).getCenter(new Vector3())))
  }

  protected override isHiddenAt(index: number): boolean {
    return this.assembly!.places.isHidden(this.nodesOf(index))
  }

  private nodesOf(index: number): readonly number[] {
    return this.assembly!.states.table.indexesOf(this.binding!.names[index])
  }

  private join(assembly: Assembly): void {
    this.leave?.()
    this.assembly = assembly
    const stops = [
      assembly.addStylist({ style: (looks) => this.style(looks) }),
      assembly.changed.subscribe(() => {
        if (this.isAccepted && this.binding!.table !== assembly.states.table) super.setOptions(this.options)
      }),
    ]
    this.leave = () => stops.forEach((stop) => stop())
  }

  private style(looks: PartLooks): void {
    const { binding, dataset, hoveredIndex, selectedIndex } = this
    if (!this.wasShown || binding?.table !== this.assembly!.states.table) return
    const { rows, nodes } = binding
    const { packed, pulses, swell } = this.colors
    const { shownValues, states } = dataset
    const shading = this.options.shading ?? 1
    const glow = LEAST_GLOW + (1 - LEAST_GLOW) * swell
    for (let node = 0; node < rows.length; node++) {
      const row = rows[node]
      if (row < 0 || !packed[row]) continue
      looks.color(node, packed[row], pulses && states!.list[shownValues[row]]?.pulse ? glow : 0, shading)
    }
    for (const node of nodes[selectedIndex] ?? []) looks.outline(node, SELECTED)
    for (const node of nodes[hoveredIndex] ?? []) looks.outline(node, HOVERED)
  }
}

function bind(table: PartTable, names: readonly string[], issues: IssueList): Binding {
  const nodes = findParts(table, names, issues)
  const rows = new Int32Array(table.nodes.length).fill(-1)
  nodes.forEach((indexes, row) => {
    if (!names[row]) issues.add('missing-part', row, '')
    else if (rows[indexes[0]] >= 0) issues.add('shared-part', row, names[row])
    for (const index of indexes) if (rows[index] < 0) rows[index] = row
  })
  for (let i = 0; i < rows.length; i++) if (rows[i] < 0) rows[i] = rows[table.parents[i]] ?? -1
  return { table, names, nodes, rows, hasArrived: table.hasArrived }
}
