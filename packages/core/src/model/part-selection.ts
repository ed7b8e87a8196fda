import type { Object3D } from 'three'
import { setUnframed } from '../base/bounds.ts'
import { type DataIssue, type DataIssueHandler, IssueReporter } from '../data/issues.ts'
import { describe, sameNumbers } from '../base/options.ts'
import { HIDDEN, setConcealed } from './conceal.ts'
import { type PartSelector, PartTable, checkSelector, nearestNamedPart, partName } from './part-table.ts'

export interface SelectionOptions {
  /** The parts to paint; all by default. Node names as spelt in the file, or `(node, name) => boolean`. */
  include?: PartSelector
  /** Parts that keep their own look, even inside `include`. */
  exclude?: PartSelector
  /** Parts that are neither drawn nor hit. */
  hide?: PartSelector
  onDataIssue?: DataIssueHandler
}

const PAINTED = 1
const HIDDEN_PART = 2

/** Which nodes of a part table are painted, which are hidden and which are not framed. */
export class PartSelection {
  table = new PartTable([])
  private states = new Uint8Array()
  private painted = new Set<Object3D>()
  private hidden = new Set<Object3D>()
  private unframed: Object3D[] = []
  private readonly reporter = new IssueReporter()

  isPainted(node: Object3D): boolean {
    return this.painted.has(node)
  }

  isHidden(node: Object3D): boolean {
    return this.hidden.has(node)
  }

  /**
   * Returns whether the outcome differs from the last.
   * @param strays The indexes of the table's nodes that lie far from the rest.
   */
  choose(table: PartTable, options: SelectionOptions, strays: readonly number[] = []): boolean {
    const unknown = new Set<string>()
    const [included, excluded, hidden] = (['include', 'exclude', 'hide'] as const).map((option) => {
      const selector = options[option]
      checkSelector(option, selector)
      return selector == null ? undefined : table.select(selector, unknown)
    })
    const arrived = unknown.size === 0 || table.hasArrived
    const shownStrays = strays
      .filter((i) => !hidden?.[i] && table.nodes[i].visible)
      .map((i) => table.nodes[i])
    const issues = [...(arrived ? table.unknownNameIssues(unknown) : []), ...strayIssues(shownStrays, table)]
    this.reporter.report(issues, options.onDataIssue)
    const states = new Uint8Array(table.nodes.length)
    for (let i = 0; i < states.length; i++) {
      states[i] = hidden?.[i] ? HIDDEN_PART : included?.[i] === 0 || excluded?.[i] ? 0 : PAINTED
    }
    if (table === this.table && sameNumbers(states, this.states)) return false
    this.table = table
    this.states = states
    for (const node of this.hidden) setConcealed(node, HIDDEN, false)
    this.painted = new Set(table.nodes.filter((_, i) => states[i] === PAINTED))
    this.hidden = new Set(table.nodes.filter((_, i) => states[i] === HIDDEN_PART))
    for (const node of this.hidden) setConcealed(node, HIDDEN, true)
    for (const node of this.unframed) setUnframed(node, false)
    this.unframed = [...this.hidden, ...strays.map((i) => table.nodes[i])]
    for (const node of this.unframed) setUnframed(node, true)
    return true
  }
}

function strayIssues(strays: Object3D[], table: PartTable): DataIssue[] {
  if (strays.length === 0) return []
  const owner = table.nodes[0].parent!
  const names = new Set(strays.map((node) => partName(nearestNamedPart(node, owner) ?? node)))
  const message = `Parts that lie far from the rest of the model are not framed: ${describe([...names])}. Remove them, or name them in \`hide\`.`
  return [{ cause: 'stray-part', rows: [], message }]
}
