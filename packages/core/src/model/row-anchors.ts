import { Box3, Matrix3, Matrix4, Vector3 } from 'three'
import { sameNumbers } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import type { IssueList } from '../data/issues.ts'
import type { PartBinder } from '../data/positions.ts'
import type { Assembly } from './assembly.ts'
import type { PartTable } from './part-table.ts'

const NO_NODES: readonly number[] = []

/** The nodes that each row names. A name that the model does not have is added to `issues`; a blank one is not. */
export function findParts(
  table: PartTable,
  names: readonly string[],
  issues: IssueList,
): (readonly number[])[] {
  const { hasArrived } = table
  return names.map((name, row) => {
    const indexes = name ? table.indexesOf(name) : NO_NODES
    if (name && hasArrived && indexes.length === 0)
      issues.add('unknown-name', row, name, () => table.nearestTo(name))
    return indexes
  })
}

/** A matrix between two frames that move together differs by rounding from one frame to the next. */
const isNear = (a: Matrix4, b: Matrix4): boolean =>
  a.elements.every((value, i) => !(Math.abs(value - b.elements[i]) > 1e-7 * (1 + Math.abs(value))))

/** Ties a layer's points to a model's parts, so that they move and hide with them. */
export class RowAnchors {
  /** Fires when what `shown` gives may have changed. */
  readonly moved = new Signal()
  /** For `readPositions`. Another object stands for other parts. */
  binder = this.createBinder()
  private table: PartTable | undefined
  /** By row. Empty if no row names a part. */
  private nodes: (readonly number[])[] = []
  private centers: Float64Array = new Float64Array()
  /** From the model's frame to that of the points, as the centres were measured. */
  private readonly frame = new Matrix4()
  private readonly turn = new Matrix3()
  private readonly seen = { poses: -1, all: -1 }
  /** They take turns, so that a change shows as another array with none made for each frame. */
  private readonly buffers = [new Float64Array(), new Float64Array()]
  private shownFor: Float64Array | undefined

  /**
   * @param toPoints Gives the matrix from the model's frame to that of the points.
   * @param reread Must read the rows again, with the new `binder`.
   */
  constructor(
    readonly assembly: Assembly,
    private readonly toPoints: () => Matrix4,
    private readonly reread: () => void,
  ) {}

  /** Call whenever the assembly has changed. */
  readonly follow = (): void => {
    if (this.nodes.length === 0) return
    const { states, places, choiceVersion } = this.assembly
    const isNewTable = states.table !== this.table
    const { version } = places.poses
    const all = version + states.motion.version + choiceVersion
    const isReframed = !isNear(this.toPoints(), this.frame)
    if (!isNewTable && !isReframed && all === this.seen.all) return
    const isMoved =
      isNewTable || isReframed || (version !== this.seen.poses && !sameNumbers(this.measure(), this.centers))
    Object.assign(this.seen, { poses: version, all })
    this.shownFor = undefined
    if (isMoved) {
      this.binder = this.createBinder()
      this.reread()
    }
    this.moved.emit()
  }

  /** How far a row is from its place on the assembled model, in the frame of the points. */
  offsetOf(row: number, target: Vector3): Vector3 {
    const { table, motion } = this.assembly.states
    const index = table === this.table ? (this.nodes[row]?.[0] ?? -1) : -1
    return motion.offsetOf(index, target).applyMatrix3(this.turn)
  }

  isHidden(row: number): boolean {
    const { states, places } = this.assembly
    return states.table === this.table && this.nodes[row]?.length > 0 && places.isHidden(this.nodes[row])
  }

  /** Where rows at these places on the assembled model are on display. NaN for one that is hidden. */
  shown(positions: Float64Array): Float64Array {
    const { buffers, nodes } = this
    if (nodes.length * 3 !== positions.length) return positions
    if (this.shownFor === positions) return buffers[0]
    this.shownFor = positions
    if (buffers[1].length !== positions.length) buffers[1] = new Float64Array(positions.length)
    const place = new Vector3()
    for (let row = 0, at = 0; row < nodes.length; row++, at += 3) {
      if (this.isHidden(row)) place.setScalar(NaN)
      else this.offsetOf(row, place)
      buffers[1][at] = positions[at] + place.x
      buffers[1][at + 1] = positions[at + 1] + place.y
      buffers[1][at + 2] = positions[at + 2] + place.z
    }
    if (!sameNumbers(buffers[0], buffers[1])) buffers.reverse()
    return buffers[0]
  }

  private createBinder(): PartBinder {
    return {
      bind: (names, issues) => {
        this.table = this.assembly.states.table
        this.nodes = findParts(this.table, names, issues)
        this.shownFor = undefined
        return (this.centers = names.length > 0 ? this.measure() : new Float64Array())
      },
    }
  }

  private measure(): Float64Array {
    const { whole } = this.assembly.places.poses
    const toPoints = this.frame.copy(this.toPoints())
    const centers = new Float64Array(this.nodes.length * 3).fill(NaN)
    const [box, center] = [new Box3(), new Vector3()]
    this.turn.setFromMatrix4(toPoints)
    this.nodes.forEach((indexes, row) => {
      box.makeEmpty()
      for (let i = 0; i < indexes.length; i++) box.union(whole[indexes[i]])
      if (indexes.length > 0)
        box
          .getCenter(center)
          .applyMatrix4(toPoints)
          .toArray(centers, row * 3)
    })
    return centers
  }
}
