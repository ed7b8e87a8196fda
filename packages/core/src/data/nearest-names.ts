const SHOWN = 3

/** The candidates that take the fewest edits to reach from `name`, ignoring case. */
function nearestNames(name: string, candidates: Iterable<string>): string[] {
  const wanted = name.toLowerCase()
  return Array.from(candidates, (candidate) => ({
    candidate,
    edits: editDistance(wanted, candidate.toLowerCase()),
  }))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, SHOWN)
    .map(({ candidate }) => candidate)
}

/** For a report, after the name that was not found. */
export function nearestHint(name: string, candidates: Iterable<string>): string {
  return `(nearest: ${
    nearestNames(name, candidates)
      .map((near) => JSON.stringify(near))
      .join(', ') || 'none is named'
  })`
}

function editDistance(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++
    for (let j = 0; j < b.length; j++) {
      const replaced = diagonal + (a[i] === b[j] ? 0 : 1)
      diagonal = row[j + 1]
      row[j + 1] = Math.min(replaced, diagonal + 1, row[j] + 1)
    }
  }
  return row[b.length]
}
