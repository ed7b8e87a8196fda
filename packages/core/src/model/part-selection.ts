import type { Object3D } from 'three'
import { type DataIssueHandler, IssueReporter } from '../data/issues.ts'
import { sameNumbers } from '../base/options.ts'
import { HIDDEN, setConcealed } from './conceal.ts'
import { type PartSelector, PartTable, checkSelector } from './part-table.ts'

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

/** Which nodes of a part table are painted and which are hidden. */
export class PartSelection {
  table = new PartTable([])
  private states = new Uint8Array()
  private painted = new Set<Object3D>()
  private hidden = new Set<Object3D>()
  private readonly reporter = new IssueReporter()

  isPainted(node: Object3D): boolean {
    return this.painted.has(node)
  }

  isHidden(node: Object3D): boolean {
    return this.hidden.has(node)
  }

  /** Returns whether the outcome differs from the last. */
  choose(table: PartTable, options: SelectionOptions): boolean {
    const unknown = new Set<string>()
    const [included, excluded, hidden] = (['include', 'exclude', 'hide'] as const).map((option) => {
      const selector = options[option]
      checkSelector(option, selector)
      return selector == null ? undefined : table.select(selector, unknown)
    })
    // Until the model or the children have arrived, no name is known to be wrong.
    const arrived = unknown.size === 0 || table.nodes.some((node) => 'geometry' in node)
    this.reporter.report(arrived ? table.unknownNameIssues(unknown) : [], options.onDataIssue)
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
    return true
  }
}
