import { Vector3 } from 'three'
import type { Steps } from '../../base/sliced-job.ts'
import type { KrigingIndex } from './kriging-index.ts'
import { placeOf } from './lattice.ts'
import { LocalSystem } from './local-system.ts'
import { Members } from './members.ts'
import { NodeFiller } from './node-filler.ts'
import { slopeEvidence } from './slope-evidence.ts'
import { Solution } from './solution.ts'

/** Factors are kept between passes if they hold no more numbers than this in all. */
const MAX_KEPT_NUMBERS = 3_000_000
/** When more sites than this come or go, all cells and patches are gone over, and not just those around each. */
const MAX_TURNOVER = 64
const STEP_SITES = 1024
/** What the parts of a pass cost, in terms of a sum. About 400,000 take a millisecond. */
const WORK = { member: 100, site: 40 }

const REVALUED = 1
const GONE = 2
const REWEIGHTED = 4

interface Turnover {
  come: number[]
  gone: number[]
  /** The leaves that sites which have moved reached before. */
  leftLeaves: Set<number>
}

/** Keeps a solution up to date with the readings, by solving again only the patches whose members have changed. */
export class Solver {
  readonly solution: Solution
  /** For each node, the variance at a slope of 1, without its dips. Empty unless it is drawn. */
  readonly variances: Float32Array
  /** How fast the variogram rises, in squared readings per field unit. NaN unless some region has two readings. */
  slope = NaN
  /** Roughly the work of a pass for new readings at every site. */
  readonly fullWork: number
  private readonly members: Members
  private readonly system: LocalSystem
  private readonly filler: NodeFiller
  private readonly keptFactors: Float64Array[] | undefined
  private readonly spareFactor: Float64Array
  /** For each patch: the sum of its own sites' squared surprises, and their number. */
  private readonly surprises: Float64Array
  private readonly marks: Uint8Array
  private readonly moves: { site: number; left: readonly number[] }[] = []
  private readonly point = new Vector3()

  constructor(
    private readonly index: KrigingIndex,
    hasVariances: boolean,
  ) {
    const { tree, patches, lattice, detail, siteCount } = index
    const factorLength = LocalSystem.factorLength(detail.members)
    this.solution = new Solution(index)
    this.variances = new Float32Array(hasVariances ? lattice.nodeCount : 0)
    this.members = new Members(tree, patches, detail.members, index.movedSites)
    this.system = new LocalSystem(detail.members)
    this.filler = new NodeFiller(index, this.system)
    this.keptFactors = patches.count * factorLength <= MAX_KEPT_NUMBERS ? [] : undefined
    this.spareFactor = new Float64Array(factorLength)
    this.surprises = new Float64Array(patches.count * 2)
    this.marks = new Uint8Array(siteCount)
    this.fullWork =
      lattice.nodeCount * detail.members +
      siteCount * WORK.site +
      patches.count * this.workOf(detail.members, !this.keptFactors)
  }

  /**
   * Has the next pass take a site as one that has gone, and come back elsewhere.
   * @param left The leaves that it reached before.
   */
  noteMove(site: number, left: readonly number[]): void {
    this.moves.push({ site, left })
  }

  /** How readings differ from those last solved for. */
  compare(values: Float64Array): 'same' | 'values' | 'sites' {
    const solved = this.solution.values
    let isSame = true
    if (this.moves.length > 0) return 'sites'
    for (let site = 0; site < values.length; site++) {
      if (values[site] === solved[site]) continue
      if (Number.isNaN(values[site]) !== Number.isNaN(solved[site])) return 'sites'
      if (!Number.isNaN(values[site])) isSame = false
    }
    return isSame ? 'same' : 'values'
  }

  /** Copies the readings, and returns the steps that solve for them. Each yields the work that it has done. */
  beginPass(values: Float64Array): Steps {
    return this.pass(this.takeValues(values))
  }

  private *pass({ come, gone, leftLeaves }: Turnover): Steps {
    const { members, solution, index, filler } = this
    const isWholesale = come.length + gone.length > MAX_TURNOVER
    if (isWholesale) yield* members.electAll(solution.values)
    else
      for (const leaf of [...leftLeaves, ...[...come, ...gone].map((site) => index.tree.leafOfSite[site])])
        members.electAbove(leaf, solution.values)

    filler.begin()
    for (let patch = 0; patch < index.patches.count; patch++) {
      const marks = members.marksOf(patch, this.marks)
      const isNew = (marks & GONE) > 0 || (come.length > 0 && (isWholesale || members.wantsAny(patch, come)))
      if (isNew) members.choose(patch, solution.values)
      if (isNew || marks & REVALUED || filler.isOutdated(patch)) yield this.solvePatch(patch, isNew)
      else if (patch % STEP_SITES === 0) yield 0
    }
    filler.hang(solution.nodes)
    if (come.length + gone.length > 0 && this.variances.length > 0) index.lattice.hang(this.variances)
    for (let start = 0; start < index.siteCount; start += STEP_SITES)
      yield this.measureSites(start, Math.min(index.siteCount, start + STEP_SITES), leftLeaves)
    let [squares, count] = [0, 0]
    for (let at = 0; at < this.surprises.length; at += 2) {
      squares += this.surprises[at]
      count += this.surprises[at + 1]
    }
    this.slope = squares / count
  }

  /** The variance at a slope of 1, at a point in a leaf. */
  varianceAt(point: Vector3, leaf: number): number {
    const sites = this.load(this.index.patches.ofLeaf[leaf], false)
    return sites.length > 0 ? this.system.varianceAt(point) : NaN
  }

  /** For each site of a patch, its reading less what the others predict. A site with no others is left as it is. */
  measureErrors(patch: number, errors: Float64Array): void {
    const sites = this.load(patch, false)
    if (sites.length < 2) return
    this.system.solve(sites, this.solution.values)
    sites.forEach((site, member) => {
      if (this.index.patchOf(site) === patch) errors[site] = this.system.errorOf(member)
    })
  }

  /** Marks what has changed. Of a large turnover, it lists only enough to show that it is large. */
  private takeValues(values: Float64Array): Turnover {
    const { marks } = this
    const { values: solved, weights } = this.solution
    const moves = this.moves.splice(0)
    const [come, gone]: number[][] = [[], []]
    const lose = (site: number): void => {
      marks[site] = GONE | REWEIGHTED
      solved[site] = NaN
      weights[site] = 0
      if (gone.length <= MAX_TURNOVER) gone.push(site)
    }
    marks.fill(0)
    for (const { site } of moves) lose(site)
    for (let site = 0; site < values.length; site++) {
      if (values[site] === solved[site]) continue
      if (!Number.isNaN(solved[site])) {
        if (Number.isNaN(values[site])) lose(site)
        else marks[site] = REVALUED
      } else if (!Number.isNaN(values[site]) && come.length <= MAX_TURNOVER) come.push(site)
    }
    solved.set(values)
    return { come, gone, leftLeaves: new Set(moves.flatMap(({ left }) => left)) }
  }

  private load(patch: number, isNew: boolean): Int32Array {
    const { keptFactors, index } = this
    const sites = this.members.of(patch)
    const length = LocalSystem.factorLength(sites.length)
    if (keptFactors && keptFactors[patch]?.length !== length) {
      keptFactors[patch] = new Float64Array(length)
      isNew = true
    }
    const factor = keptFactors?.[patch] ?? this.spareFactor
    this.system.load(sites, index.spots.positions, index.blurs, factor, !isNew && Boolean(keptFactors))
    return sites
  }

  private solvePatch(patch: number, isNew: boolean): number {
    const sites = this.load(patch, isNew)
    this.surprises.fill(0, patch * 2, patch * 2 + 2)
    if (sites.length === 0) return 0
    this.system.solve(sites, this.solution.values)
    this.keepOwnSites(patch, sites)
    const hasNewVariances = isNew && this.variances.length > 0
    if (hasNewVariances) this.filler.fillVariances(patch, this.variances)
    const terms =
      this.filler.fillValues(patch, this.solution.nodes) *
      sites.length *
      (hasNewVariances ? sites.length / 4 : 1)
    return (
      terms + this.workOf(sites.length, isNew || !this.keptFactors) + (isNew ? sites.length * WORK.member : 0)
    )
  }

  private workOf(members: number, isFactored: boolean): number {
    return members * members * (isFactored ? 1 + members / 16 : 0.5)
  }

  /**
   * A patch's own sites have consecutive numbers, so each site's surprise is counted once, given the sites before it. Their mean
   * square is the most likely slope.
   */
  private keepOwnSites(patch: number, sites: Int32Array): void {
    const { system, surprises, index } = this
    const slopeFrom = slopeEvidence(system)
    for (let member = 0; member < sites.length; member++) {
      if (index.patchOf(sites[member]) !== patch) continue
      this.solution.weights[sites[member]] = system.weights[member]
      this.marks[sites[member]] |= REWEIGHTED
      if (member === 0) continue
      surprises[patch * 2] += slopeFrom(member)
      surprises[patch * 2 + 1]++
    }
  }

  /** Returns the work done. */
  private measureSites(start: number, end: number, leftLeaves: ReadonlySet<number>): number {
    const { solution, point } = this
    const { spots, tree } = this.index
    let work = 0
    for (let site = start; site < end; site++) {
      const leaf = tree.leafOfSite[site]
      if (!this.hasChanged(leaf) && !(leftLeaves.size > 0 && leftLeaves.has(leaf))) continue
      solution.atSites[site] = solution.at(point.fromArray(spots.positions, site * 3), leaf, solution.values)
      work += WORK.site
    }
    return work
  }

  /** Whether this pass has changed a leaf's nodes or the tips that reach it. */
  private hasChanged(leaf: number): boolean {
    const { tree, lattice } = this.index
    const first = lattice.cornerOf(leaf)
    for (let corner = 0; corner < tree.fan; corner++)
      if (this.filler.changed[lattice.nodes[first + placeOf(corner)]]) return true
    for (let at = tree.cells[leaf * 4] * 4, end = at + tree.cells[leaf * 4 + 1] * 4; at < end; at++)
      if (tree.lists[at] > 0 && this.marks[tree.lists[at] - 1] & REWEIGHTED) return true
    return false
  }
}
