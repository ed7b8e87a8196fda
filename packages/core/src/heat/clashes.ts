import { type DataIssue, IssueList } from '../data/issues.ts'
import type { ValueSummary } from '../data/summary.ts'
import type { Spots } from './kernels/spots.ts'

/** Readings at one position disagree if they differ by more than this share of the range of all. */
const TOLERANCE = 0.05

/** The rows of each position that has several. Those that a flat field merges, at different heights, are not among them. */
function findSharers({ layout, siteOfRow, count }: Spots): number[][] {
  if (count === layout.space.placed) return []
  const rowsAtSite = new Int32Array(count)
  for (const site of siteOfRow) if (site >= 0) rowsAtSite[site]++
  const heightOf = (row: number): number => layout.positions[row * 3 + 1]
  const compare = (a: number, b: number): number => siteOfRow[a] - siteOfRow[b] || heightOf(a) - heightOf(b)
  const rows = siteOfRow.map((_, row) => row).filter((row) => rowsAtSite[siteOfRow[row]] > 1)
  rows.sort(compare)
  const groups: number[][] = []
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (end < rows.length && compare(rows[start], rows[end]) === 0) end++
    if (end - start > 1) groups.push(Array.from(rows.subarray(start, end)))
  }
  return groups
}

/** Finds rows that stand at one position and disagree, whose mean kriging takes for certain. */
export class Clashes {
  private spots: Spots | undefined
  private groups: number[][] = []
  /** Rows that have disagreed stay in the report, so that it does not come and go with the readings. */
  private readonly found = new Set<number>()
  private issues: DataIssue[] = []

  find(spots: Spots | undefined, values: Float64Array, summary: ValueSummary | undefined): DataIssue[] {
    if (spots !== this.spots) this.regroup(spots)
    const { groups, found } = this
    const before = found.size
    const tolerance = summary ? (summary.max - summary.min) * TOLERANCE : Infinity
    for (let group = 0; group < groups.length; group++) {
      const rows = groups[group]
      let min = Infinity
      let max = -Infinity
      for (let i = 0; i < rows.length; i++) {
        if (values[rows[i]] < min) min = values[rows[i]]
        if (values[rows[i]] > max) max = values[rows[i]]
      }
      if (max - min > tolerance) for (let i = 0; i < rows.length; i++) found.add(rows[i])
    }
    if (found.size > before) this.describe()
    return this.issues
  }

  private regroup(spots: Spots | undefined): void {
    this.spots = spots
    this.groups = spots ? findSharers(spots) : []
    this.found.clear()
    this.issues = []
  }

  private describe(): void {
    const issues = new IssueList()
    const { positions } = this.spots!.layout
    for (const row of [...this.found].sort((a, b) => a - b))
      issues.add('shared-position', row, Array.from(positions.subarray(row * 3, row * 3 + 3)))
    this.issues = issues.toArray()
  }
}
