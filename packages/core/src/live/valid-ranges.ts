interface Claim {
  ids: readonly string[]
  range: readonly number[]
  /** Made when first asked for, since most sources are never read by id. */
  lookup?: ReadonlySet<string>
}

/** The `validRange` of each layer on a source, so that a value read by id is never one that a layer rejects. */
export class ValidRanges {
  private readonly claims = new Set<Claim>()

  /** Returns the function that withdraws it. */
  add(ids: readonly string[], range: readonly number[] | undefined): () => void {
    if (!range) return () => {}
    const claim = { ids, range }
    this.claims.add(claim)
    return () => void this.claims.delete(claim)
  }

  /** What all the layers with this sensor accept. */
  of(id: string): [min: number, max: number] {
    let [min, max] = [-Infinity, Infinity]
    for (const claim of this.claims) {
      if (!(claim.lookup ??= new Set(claim.ids)).has(id)) continue
      min = Math.max(min, claim.range[0])
      max = Math.min(max, claim.range[1])
    }
    return [min, max]
  }
}
