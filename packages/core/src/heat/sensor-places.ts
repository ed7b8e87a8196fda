import { type Box3, Vector3 } from 'three'
import { type DataIssue, IssueList } from '../data/issues.ts'
import { SPECK, findStrays } from './coverage/strays.ts'
import { FieldSpace } from './field-space.ts'

/** Positions of rows, and the space that fits them. */
export interface Places {
  positions: Float64Array
  space: FieldSpace
  issues: DataIssue[]
}

/** The rows' positions, with and without the strays among them. */
export class SensorPlaces {
  private readonly all: Places
  private readonly site: Places

  /** @param before A space with the same `verticalScale`. It is kept if it still fits, and with it all that depends on it. */
  constructor(positions: Float64Array, verticalScale: number, before: FieldSpace | undefined) {
    const spaceOf = (placed: Float64Array): FieldSpace => {
      const space = new FieldSpace(placed, verticalScale)
      return before?.placed === space.placed && before.bounds.equals(space.bounds) ? before : space
    }
    this.site = this.all = { positions, space: spaceOf(positions), issues: [] }
    const strays = findStrays(positions, this.all.space)
    if (strays.length === 0) return
    const [kept, issues] = [positions.slice(), new IssueList()]
    for (const row of strays) {
      issues.add('far-position', row, Array.from(positions.subarray(row * 3, row * 3 + 3)))
      kept.fill(NaN, row * 3, row * 3 + 3)
    }
    this.site = { positions: kept, space: spaceOf(kept), issues: issues.toArray() }
  }

  /** With a radius, or on content that is as wide as they are, strays stretch nothing, and count like any row. */
  choose(hasRadius: boolean, content: Box3): Places {
    return hasRadius || sizeIn(this.all.space, content) >= SPECK ? this.all : this.site
  }
}

/** A box's diagonal in field units. */
export const sizeIn = (space: FieldSpace, box: Box3): number =>
  box.getSize(new Vector3()).multiply(space.scale).length()
