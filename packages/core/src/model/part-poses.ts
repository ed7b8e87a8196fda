import { Box3, type InstancedMesh, Matrix4 } from 'three'
import { type Bounded, ownBox } from '../base/bounds.ts'
import type { PartTable } from './part-table.ts'

/** Where a table's nodes are on the assembled model, in the frame of its roots' parent. Only what has moved is measured again. */
export class PartPoses {
  readonly matrices: Matrix4[]
  /** Around each node's own shape. Empty if it has none. */
  readonly own: Box3[]
  /** Around each node with its descendants. Where none has a shape, it is the node's origin. */
  readonly whole: Box3[]
  /** 1 for a node that is visible, as are its ancestors. */
  readonly shown: Uint8Array
  /** The `version` in which each node last moved or changed shape. */
  readonly stamps: Uint32Array
  /** Rises when any of these changes. */
  version = 0
  private readonly locals: Matrix4[]
  /** Two numbers for each node, which change with its shape. */
  private readonly shapes: Float64Array

  constructor(readonly table: PartTable) {
    const { nodes } = table
    this.matrices = nodes.map(() => new Matrix4())
    this.locals = nodes.map(() => new Matrix4())
    this.own = nodes.map(() => new Box3())
    this.whole = nodes.map(() => new Box3())
    this.shown = new Uint8Array(nodes.length)
    this.stamps = new Uint32Array(nodes.length)
    this.shapes = new Float64Array(nodes.length * 2).fill(NaN)
  }

  update(): this {
    const { nodes, parents } = this.table
    const { shown, stamps, shapes } = this
    const next = this.version + 1
    let hasMoved = false
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i] as InstancedMesh
      const parent = parents[i]
      const isShown = node.visible && (parent < 0 || shown[parent] === 1) ? 1 : 0
      if (isShown !== shown[i]) this.version = next
      shown[i] = isShown
      if (node.matrixAutoUpdate) node.updateMatrix()
      const geometry = node.geometry?.id ?? -1
      const instances = node.isInstancedMesh ? node.instanceMatrix.version + 1 / (node.count + 2) : 0
      const isSame = geometry === shapes[i * 2] && instances === shapes[i * 2 + 1]
      if (isSame && (parent < 0 || stamps[parent] !== next) && node.matrix.equals(this.locals[i])) continue
      shapes[i * 2] = geometry
      shapes[i * 2 + 1] = instances
      stamps[i] = this.version = next
      hasMoved = true
      this.measure(i)
    }
    if (hasMoved) this.gather()
    return this
  }

  private measure(index: number): void {
    const node: Bounded = this.table.nodes[index]
    const parent = this.table.parents[index]
    const matrix = this.matrices[index].copy(this.locals[index].copy(node.matrix))
    if (parent >= 0) matrix.premultiply(this.matrices[parent])
    const box = node.geometry && ownBox(node)
    if (box) this.own[index].copy(box).applyMatrix4(matrix)
    else this.own[index].makeEmpty()
  }

  private gather(): void {
    const { whole, own, matrices } = this
    const { parents } = this.table
    for (let i = 0; i < whole.length; i++) whole[i].copy(own[i])
    for (let i = whole.length - 1; i >= 0; i--) {
      const box = whole[i]
      if (box.isEmpty()) box.max.copy(box.min.setFromMatrixPosition(matrices[i]))
      else if (parents[i] >= 0) whole[parents[i]].union(box)
    }
  }
}
