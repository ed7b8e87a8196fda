import { MathUtils, Vector3 } from 'three'
import type { WordTexture } from '../../base/material/word-texture.ts'
import { CELL_LISTS_GLSL, CellLists } from './cell-lists.ts'
import { type Kernel, type KernelSample, type Layout, MISSING, type Packing } from './kernel.ts'
import { SITE_MASK } from './list-builder.ts'
import { MAX_DEPTH, ROOT_SIZE, rootCorner, sortIntoCells } from './octree.ts'
import { Sites } from './sites.ts'
import type { Merge } from './spots.ts'

/** What the terms of one point add up to. */
interface Sums {
  weighted: number
  weight: number
  cover: number
}

/** How a reading falls off, in GLSL and in TypeScript. `share` is (distance / radius)². */
interface Falloff {
  merge: Merge
  /** Where the terms end, in radii. */
  support: number
  /** Statements that add `value` at `share` to `sums` (weighted, weight, cover), then the kernel's result. */
  glsl: [term: string, result: string]
  /** Adds to `sums.cover` and returns the weight. */
  term(share: number, sums: Sums, power: number): number
  finish(sums: Sums, target: KernelSample): void
}

export type FalloffName = 'idw' | 'peaks' | 'density'

/** A density's weight is exp(−this × d² / radius²). */
export const DENSITY_STEEPNESS = 4.5
/** In radii. Beyond it, the weight is under 0.04%. */
export const DENSITY_SUPPORT = 4 / 3

const FALLOFFS: Record<FalloffName, Falloff> = {
  idw: {
    merge: 'mean',
    support: 1,
    glsl: [
      `float weight = (1.0 - share) * (1.0 - share) * exp2(min(-0.5 * $power * log2(max(share, 1e-24)), 100.0));
      sums += vec3(weight * value, weight, 1.0 - share);`,
      'vec3(sums.x / sums.y, smoothstep(0.0, 0.5, sums.z), 1.0)',
    ],
    term(share, sums, power) {
      sums.cover += 1 - share
      return (1 - share) ** 2 * share ** (-power / 2)
    },
    finish({ weighted, weight, cover }, target) {
      target.value = weighted / weight
      target.coverage = MathUtils.smoothstep(cover, 0, 0.5)
    },
  },
  // The union of cosine hills, times a mean of their heights that is exact at each top.
  peaks: {
    merge: 'max',
    support: 1,
    glsl: [
      // 1 − cos(π√share / 2) by its series, because a GPU's cosine may be off in the fourth digit.
      `float drop = share * (1.23370055 - share * (0.25366951 - share * (0.02086348 - share * (0.00091926 - share * 0.00002474))));
      float hill = (1.0 - drop) * (1.0 - drop);
      float weight = hill * hill / max(drop * (2.0 - drop), 1e-12);
      sums += vec3(weight * value, weight, hill * (1.0 - sums.z));`,
      'vec3(sums.x / sums.y, smoothstep(0.0, 0.25, sums.z), sums.z)',
    ],
    term(share, sums) {
      const hill = Math.cos((Math.PI / 2) * Math.sqrt(share)) ** 2
      sums.cover += hill * (1 - sums.cover)
      return (hill * hill) / (1 - hill)
    },
    finish({ weighted, weight, cover }, target) {
      target.value = weighted / weight
      target.coverage = MathUtils.smoothstep(cover, 0, 0.25)
      target.rise = cover
    },
  },
  density: {
    merge: 'sum',
    support: DENSITY_SUPPORT,
    glsl: [`sums += exp(-${DENSITY_STEEPNESS} * share) * vec3(value, 1.0, 0.0);`, 'vec3(sums.x, 1.0, 1.0)'],
    term: (share) => Math.exp(-DENSITY_STEEPNESS * share),
    finish({ weighted }, target) {
      target.value = weighted
      target.coverage = 1
    },
  },
}

const RANGE_PROBES = 5000

/** The exact sum over the readings within a radius. A pixel costs as many terms as reach it. */
export class WithinRadiusKernel implements Kernel {
  readonly glsl: string
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  readonly reach: number
  range: [number, number] | undefined
  private readonly falloff: Falloff
  private readonly sites: Sites
  private readonly lists: CellLists
  private readonly table: WordTexture
  private readonly sums: Sums = { weighted: 0, weight: 0, cover: 0 }

  /** @param radius In field units. By default, a little more than the usual gap between sensors. */
  constructor(
    layout: Layout,
    name: FalloffName,
    radius: number | undefined,
    private readonly power: number,
  ) {
    const sites = (this.sites = new Sites(layout))
    const corner = rootCorner(layout.space)
    const usualRadius = sortAndMeasure(sites, corner, layout.contentSize)
    this.falloff = FALLOFFS[name]
    this.reach = radius ?? usualRadius
    const radii = [this.reach * this.falloff.support]
    this.lists = new CellLists(sites, {
      corner,
      isFlat: layout.space.isFlat,
      levels: new Uint8Array(sites.count),
      radii,
    })
    this.table = sites.toTable(1)
    this.table.floats[3] = MISSING
    this.packing = sites.packing
    this.glsl = toGlsl(this.falloff)
    this.uniforms = { ...this.lists.uniforms, $values: this.table, $power: power, $radius: this.reach }
  }

  setValues(values: Float64Array): void {
    this.sites.setValues(values, this.falloff.merge)

    this.table.needsUpdate = true
    if (this.falloff.merge === 'sum') this.range = this.measureRange()
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const { sites, sums, falloff } = this
    const { words } = this.lists.table
    const leaf = this.lists.leafAt(point, region)
    sums.weighted = sums.weight = sums.cover = 0
    target.rise = 1
    for (let at = words[leaf] * 4, end = at + words[leaf + 1] * 4; at < end && words[at] > 0; at++) {
      const site = (words[at] & SITE_MASK) - 1
      const share = sites.distanceSquared(site, point) / (this.reach * this.reach)
      if (Number.isNaN(sites.values[site]) || share >= falloff.support ** 2) continue
      const weight = falloff.term(share, sums, this.power)
      if (weight > 1e250) {
        target.value = sites.values[site]
        target.coverage = 1
        return
      }
      sums.weighted += weight * (sites.values[site] - this.packing.offset)
      sums.weight += weight
    }
    falloff.finish(sums, target)
    target.value += this.packing.offset
    if (!(sums.weight > 0)) target.coverage = 0
  }

  dispose(): void {
    this.table.dispose()
    this.lists.table.dispose()
  }

  /** A sum peaks near its points: it is probed at the heaviest of each run of neighbours. */
  private measureRange(): [number, number] {
    const { count, values, texels, regionStarts } = this.sites
    const run = Math.ceil(count / RANGE_PROBES)
    const point = new Vector3()
    const sample: KernelSample = { value: 0, coverage: 0, rise: 1 }
    let [min, max, region] = [0, 0, 0]
    for (let start = 0; start < count; start += run) {
      let heaviest = start
      for (let site = start; site < Math.min(count, start + run); site++) {
        if (Math.abs(values[site]) > (Math.abs(values[heaviest]) || 0)) heaviest = site
      }
      while (heaviest >= regionStarts[region + 1]) region++
      this.sample(point.fromArray(texels, heaviest * 4), region, sample)
      min = Math.min(min, sample.value)
      max = Math.max(max, sample.value)
    }
    return [min, max]
  }
}

/** Sorts the sites by cell, and returns a radius at which neighbouring hills overlap a little. */
function sortAndMeasure(sites: Sites, corner: Vector3, contentSize: number): number {
  let logGaps = 0
  let largest = Math.max(sites.count > 1 ? 1 : 0, contentSize) / 4 || 1
  sortIntoCells(sites, corner, (start, end, depth) => {
    const size = ROOT_SIZE / 2 ** depth
    // Within the tightest cluster, a pixel must not meet thousands of hills.
    if (end - start > 256) largest = Math.min(largest, size)
    if (end - start > 4 && depth < MAX_DEPTH) return true
    logGaps += (end - start) * Math.log(size / Math.sqrt(end - start))
    return false
  })
  return sites.count > 1 ? Math.min(largest, 1.15 * Math.exp(logGaps / sites.count)) : largest
}

function toGlsl({ glsl: [term, result], support }: Falloff): string {
  return /* glsl */ `
${CELL_LISTS_GLSL}
uniform float $power;
uniform float $radius;

void $addSite(uint entry, vec3 point, inout vec3 sums) {
  vec4 site = twFloats($values, entry);
  vec3 offset = (site.xyz - point) / $radius;
  float share = dot(offset, offset);
  float value = site.w;
  if (share < ${(support ** 2).toFixed(6)} && value < ${MISSING / 2}.0) {
    ${term}
  }
}

vec3 $kernel(vec3 point, int region) {
  uvec4 leaf = $leafAt($toRoot(point), region);
  vec3 sums = vec3(0.0);
  for (uint texel = leaf.x, end = leaf.x + leaf.y; texel < end; texel++) {
    uvec4 entries = twWords($lists, texel);
    $addSite(entries.x, point, sums);
    $addSite(entries.y, point, sums);
    $addSite(entries.z, point, sums);
    $addSite(entries.w, point, sums);
  }
  return sums.y > 0.0 ? ${result} : vec3(0.0);
}
`
}
