import { Box3, Matrix4, type Object3D } from 'three'
import type { DataIssue } from '../data/issues.ts'
import { type Bounded, ownBox } from '../base/bounds.ts'
import { optionError } from '../base/options.ts'
import { isEffect } from '../base/roles.ts'
import { nearestHint } from '../data/nearest-names.ts'
import { toId } from '../data/rows.ts'

/** Node names as spelt in the file or ids in their `extras`, or a test of each node and that name. A match covers its descendants. */
export type PartSelector = string | readonly string[] | ((node: Object3D, name: string) => unknown)

const UNKNOWN_NAMES_SHOWN = 5
/** The keys of `extras` that hold a node's id, the surest first. The second takes in `expressID`, `asset_id` and `IfcGUID`. */
const ID_KEYS = [/^(id|guid|uuid|global_?id)$/i, /(Id|ID|Guid|Tag|[_ -](id|guid|tag)|^tag)$/]
const NONE: readonly number[] = []

/** A node's name as spelt in its file; three's loader rewrites `name`. Empty if it has none. */
export function partName(node: Object3D): string {
  return typeof node.userData.name === 'string' ? node.userData.name : node.name
}

/** The object itself or its nearest ancestor that has a name, below `root`. */
export function nearestNamedPart(object: Object3D, root: Object3D): Object3D | undefined {
  for (let node: Object3D | null = object; node && node !== root; node = node.parent) {
    if (partName(node)) return node
  }
}

/** Keeps out of part tables an object that only stands for parts which are in them. */
export function markAsStandIn(object: Object3D): void {
  object.userData.twinglowBatch = true
}

const isBatch = (node: Object3D): boolean => node.userData.twinglowBatch === true

export function checkSelector(option: string, selector: unknown): void {
  if (selector == null || typeof selector === 'function') return
  if ([selector].flat().every((name) => typeof name === 'string')) return
  throw optionError(option, 'a node name, a list of names or a function', selector)
}

/** The nodes under some roots, in depth-first order, as they were when it was made. */
export class PartTable {
  readonly nodes: Object3D[] = []
  /** Each node's parent's index, or −1 for a root. */
  readonly parents: number[] = []
  /** One past the index of each node's last descendant. */
  readonly ends: number[] = []
  private readonly names: string[] = []
  private readonly byName = new Map<string, number[]>()
  private byId: Map<string, number[]> | undefined
  private byNode: Map<Object3D, number> | undefined
  private readonly suggestions = new Map<string, string>()

  constructor(roots: readonly Object3D[]) {
    for (const root of roots) this.add(root, -1)
  }

  /** Whether the same nodes are still there, under the same names. */
  describes(roots: readonly Object3D[]): boolean {
    return this.follow(roots, -1, 0) === this.nodes.length
  }

  /** Until a model or children have arrived, no name is known to be wrong. */
  get hasArrived(): boolean {
    return this.nodes.some((node) => 'geometry' in node)
  }

  /** Every node of this name or, if there is none, with this id in its `extras`. */
  find(name: string): Object3D[] {
    return this.indexesOf(name).map((index) => this.nodes[index])
  }

  indexesOf(name: string): readonly number[] {
    return this.byName.get(name) ?? this.ids().get(toId(name)) ?? NONE
  }

  /** −1 for an object that is not in the table. */
  indexOf(node: Object3D): number {
    this.byNode ??= new Map(this.nodes.map((each, index) => [each, index]))
    return this.byNode.get(node) ?? -1
  }

  /** For a report, after a name that was not found. */
  nearestTo(name: string): string {
    if (!this.suggestions.has(name)) {
      if (this.suggestions.size > 100) this.suggestions.clear()
      this.suggestions.set(name, nearestHint(name, [...this.byName.keys(), ...this.ids().keys()]))
    }
    return this.suggestions.get(name)!
  }

  /** 1 for each node that the selector covers. Names that no node has are added to `unknown`. */
  select(selector: PartSelector, unknown: Set<string>): Uint8Array {
    const selected = new Uint8Array(this.nodes.length)
    const cover = (index: number): unknown => selected.fill(1, index, this.ends[index])
    if (typeof selector === 'function') {
      this.nodes.forEach((node, i) => selected[i] || (selector(node, this.names[i]) && cover(i)))
      return selected
    }
    for (const name of [selector].flat()) {
      const indexes = this.indexesOf(name)
      indexes.forEach(cover)
      if (indexes.length === 0) unknown.add(name)
    }
    return selected
  }

  /** The report on names that `select` did not find. */
  unknownNameIssues(unknown: ReadonlySet<string>): DataIssue[] {
    if (unknown.size === 0) return []
    const examples = [...unknown]
      .slice(0, UNKNOWN_NAMES_SHOWN)
      .map((name) => `${JSON.stringify(name)} ${this.nearestTo(name)}`)
    const more =
      unknown.size > examples.length ? `, nor for ${unknown.size - examples.length} more names` : ''
    return [
      {
        cause: 'unknown-name',
        rows: [],
        message: `The model has no node named ${examples.join(', ')}${more}.`,
      },
    ]
  }

  /** Each node's matrix in the frame of the roots' parent, in float64 and whatever that frame's own place. */
  matrices(): Matrix4[] {
    const matrices: Matrix4[] = []
    this.nodes.forEach((node, i) => {
      if (node.matrixAutoUpdate) node.updateMatrix()
      matrices[i] = node.matrix.clone()
      if (this.parents[i] >= 0) matrices[i].premultiply(matrices[this.parents[i]])
    })
    return matrices
  }

  /** The box around all nodes, or the selected ones, in the frame of the roots' parent. */
  bounds(selected?: Uint8Array): Box3 {
    const bounds = new Box3()
    for (const box of this.boxes(selected)) if (box) bounds.union(box)
    return bounds
  }

  /** Each node's own box in that frame; undefined for one that has no shape or is not selected. */
  boxes(selected?: Uint8Array): (Box3 | undefined)[] {
    return this.matrices().map((matrix, i) => {
      const node: Bounded = this.nodes[i]
      const own = node.geometry && selected?.[i] !== 0 && ownBox(node)
      return own ? own.clone().applyMatrix4(matrix) : undefined
    })
  }

  /** Also holds names without the spaces around them, since rows lose theirs. */
  private ids(): Map<string, number[]> {
    if (this.byId) return this.byId
    const ids = new Map<string, number[]>()
    for (const pattern of ID_KEYS.toReversed()) {
      const found = new Map<string, number[]>()
      this.nodes.forEach(({ userData }, index) => {
        for (const [key, value] of Object.entries(userData)) {
          const id = pattern.test(key) && typeof value !== 'object' && toId(value)
          if (id && !found.get(id)?.push(index)) found.set(id, [index])
        }
      })
      for (const [id, indexes] of found) ids.set(id, indexes)
    }
    for (const [name, indexes] of this.byName) if (name !== toId(name)) ids.set(toId(name), indexes)
    return (this.byId = ids)
  }

  private add(node: Object3D, parent: number): void {
    if (isEffect(node) || isBatch(node)) return
    const index = this.nodes.push(node) - 1
    const name = partName(node)
    this.parents.push(parent)
    this.names.push(name)
    this.ends.push(0)
    if (name && !this.byName.get(name)?.push(index)) this.byName.set(name, [index])
    for (const child of node.children) this.add(child, index)
    this.ends[index] = this.nodes.length
  }

  /** The index after these siblings and their descendants, or −1 at the first difference. */
  private follow(siblings: readonly Object3D[], parent: number, start: number): number {
    let index = start
    for (let i = 0; i < siblings.length && index >= 0; i++) {
      const node = siblings[i]
      if (isEffect(node) || isBatch(node)) continue
      if (
        node !== this.nodes[index] ||
        parent !== this.parents[index] ||
        partName(node) !== this.names[index]
      )
        return -1
      index = this.follow(node.children, index, index + 1)
    }
    return index
  }
}
