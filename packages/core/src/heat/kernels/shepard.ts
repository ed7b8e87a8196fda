import type { Vector3 } from 'three'
import { WordTexture } from '../../material/word-texture.ts'
import { checkLimit } from '../../object/options.ts'
import { CELL_LISTS_GLSL, CellLists, SITE_BITS, SITE_MASK } from './cell-lists.ts'
import { BLOCK_DEPTH, type Cluster, FAR_FIELD_GLSL, FarField, SOFT_RADIUS, softWeight } from './far-field.ts'
import { HULL_GLSL, Hull } from './hull.ts'
import { type Kernel, type KernelSample, type Layout, MAX_TERMS, MISSING, type Packing } from './kernel.ts'
import { MAX_DEPTH, ROOT_SIZE, rootCorner, sortIntoCells } from './octree.ts'
import { Sites } from './sites.ts'

/** Up to this many sites in a region, the plain sum is as fast as the tables. */
const EXACT_SITES = 24
/** The level of a site whose sharp weight has no end. Other levels count from 1. */
const ENDLESS = 0
/** A site's sharp weight ends at three quarters of the largest cell around it that holds no more sites than this. */
const CROWD = 8
const CROWD_WHEN_MANY = 4
const MANY_SITES = 20_000
/** Above this many sites, far clusters grow in step, so that new readings cost a bounded amount. */
const FULL_DETAIL_SITES = 2000

const radiusOf = (level: number): number =>
  level === ENDLESS ? Infinity : (SOFT_RADIUS * ROOT_SIZE) / 2 ** (level - 1 + BLOCK_DEPTH)

/** Inverse-distance mean of all readings: near ones term by term, the rest from the far field. */
export class ShepardKernel implements Kernel {
  readonly glsl = SHEPARD_GLSL
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  private readonly sites: Sites
  private readonly far: FarField
  private readonly lists: CellLists
  private readonly table: WordTexture
  readonly hull: Hull
  private readonly sums = new Float64Array(2)

  /** @param isExact Sums every reading at every pixel, and covers all space. */
  constructor(
    layout: Layout,
    private readonly power: number,
    private readonly isExact: boolean,
  ) {
    const sites = (this.sites = new Sites(layout))
    if (isExact) checkLimit('points with `radius={Infinity}`', sites.count, MAX_TERMS)
    const corner = rootCorner(layout.space)
    const { isFlat } = layout.space
    const { levels, clusters } = splitWeights(sites, corner, isExact)
    this.far = new FarField(sites, clusters, corner, isFlat, power, sites.count + 1)
    const radii = Array.from({ length: MAX_DEPTH + 1 }, (_, level) => radiusOf(level))
    this.lists = new CellLists(sites, { corner, isFlat, levels, radii, far: this.far })
    this.table = new WordTexture(sites.count + 1 + this.far.texels)
    this.table.floats[3] = MISSING
    this.hull = new Hull(layout.contentSize)
    this.packing = sites.packing
    this.uniforms = {
      ...this.lists.uniforms,
      ...this.hull.uniforms,
      $values: this.table,
      $power: power,
      $isExact: isExact,
    }
  }

  get reach(): number {
    return this.hull.reach
  }

  setValues(values: Float64Array): void {
    const { sites } = this
    if (sites.setValues(values, 'mean')) this.hull.fit(sites.positions, sites.values, sites.regionStarts[1])
    sites.writeTexels(this.table.floats, 1)
    this.far.write(this.table.floats)
    this.table.needsUpdate = true
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const { sites, sums, power } = this
    const { offset, scale } = this.packing
    const { words } = this.lists.table
    const leaf = this.lists.leafAt(point, region)
    const toCells = 2 ** (words[leaf + 3] + BLOCK_DEPTH) / ROOT_SIZE
    this.far.sample(this.table.floats, words[leaf + 2], words[leaf + 3], point, sums)
    target.rise = 1
    target.coverage = this.isExact ? 1 : this.hull.coverage(point, region)
    for (let at = words[leaf] * 4, end = at + words[leaf + 1] * 4; at < end && words[at] > 0; at++) {
      const site = (words[at] & SITE_MASK) - 1
      const value = sites.values[site]
      const distanceSquared = sites.distanceSquared(site, point.x, point.y, point.z) * toCells * toCells
      const radius = radiusOf(words[at] >>> SITE_BITS) * toCells
      if (Number.isNaN(value) || distanceSquared >= radius * radius) continue
      const weight = distanceSquared ** (-power / 2) - softWeight(distanceSquared, radius, power)
      if (weight > 1e300) return void (target.value = value)
      sums[0] += (weight * (value - offset)) / scale
      sums[1] += weight
    }
    target.value = offset + (sums[0] / sums[1]) * scale
    if (!(sums[1] > 0)) target.coverage = 0
  }

  dispose(): void {
    this.table.dispose()
    this.lists.table.dispose()
  }
}

/** Chooses where each site's sharp weight ends, from how crowded it stands, and the clusters that carry the rest. */
function splitWeights(
  sites: Sites,
  corner: Vector3,
  isExact: boolean,
): { levels: Uint8Array; clusters: Cluster[] } {
  const levels = new Uint8Array(sites.count)
  const clusters: Cluster[] = []
  const nearCrowd = sites.count > MANY_SITES ? CROWD_WHEN_MANY : CROWD
  const farCrowd = CROWD * Math.max(1, sites.count / FULL_DETAIL_SITES)
  const sizes = new Int32Array(MAX_DEPTH + 1)
  sortIntoCells(sites, corner, (start, end, depth, region) => {
    sizes[depth] = end - start
    if (isExact || sizes[0] <= EXACT_SITES) return false
    const level = depth - BLOCK_DEPTH
    if (level < 0) return true
    if (level === 0 || sizes[level] > farCrowd) clusters.push({ start, end, level, region })
    const isCrowded = sizes[depth - 1] > nearCrowd && depth < MAX_DEPTH
    if (!isCrowded) for (let site = start; site < end; site++) levels[site] = level + 1
    return isCrowded
  })
  return { levels, clusters }
}

const SHEPARD_GLSL = /* glsl */ `
${CELL_LISTS_GLSL}
${FAR_FIELD_GLSL}
${HULL_GLSL}
uniform float $power;
uniform bool $isExact;

vec3 $kernel(vec3 point, int region) {
  vec3 inRoot = $toRoot(point);
  uvec4 leaf = $leafAt(inRoot, region);
  vec2 sums = $farAt(inRoot, int(leaf.z), int(leaf.w));
  float toCells = float(${2 ** BLOCK_DEPTH} << int(leaf.w)) / ${ROOT_SIZE};
  float halfPower = 0.5 * $power;
  for (uint texel = leaf.x, end = leaf.x + leaf.y; texel < end; texel++) {
    uvec4 entries = twWords($lists, texel);
    uvec4 numbers = entries & ${SITE_MASK}u;
    vec4 a = twFloats($values, numbers.x);
    vec4 b = twFloats($values, numbers.y);
    vec4 c = twFloats($values, numbers.z);
    vec4 d = twFloats($values, numbers.w);
    vec4 dx = vec4(a.x, b.x, c.x, d.x) - point.x;
    vec4 dy = vec4(a.y, b.y, c.y, d.y) - point.y;
    vec4 dz = vec4(a.z, b.z, c.z, d.z) - point.z;
    vec4 values = vec4(a.w, b.w, c.w, d.w);
    vec4 squares = max((dx * dx + dy * dy + dz * dz) * (toCells * toCells), 1e-24);

    // A radius is a power of two of the block's own, so its inverse square is made of exponent bits.
    ivec4 levels = ivec4(entries >> ${SITE_BITS});
    vec4 inverseRadii = intBitsToFloat((levels - 1 - int(leaf.w)) * ${2 ** 24} + ${127 * 2 ** 23}) / ${(SOFT_RADIUS ** 2).toFixed(4)};
    vec4 shares = min(squares * inverseRadii * vec4(notEqual(levels, ivec4(${ENDLESS}))), 1.0);
    vec4 whole;
    vec4 atRadius;
    if ($power == 3.0) {
      whole = inversesqrt(squares) / squares;
      atRadius = shares * sqrt(shares);
    } else {
      whole = exp2(min(-halfPower * log2(squares), 100.0));
      atRadius = pow(max(shares, 1e-30), vec4(halfPower)) * step(1e-30, shares);
    }
    vec4 weights = min(whole, 1e30) * max(1.0 - atRadius * (1.0 + halfPower * (1.0 - shares)), 0.0);
    weights *= step(values, vec4(${MISSING / 2}.0)) * step(shares, vec4(0.9999));
    sums += vec2(dot(weights, values), dot(weights, vec4(1.0)));
  }
  float coverage = $isExact ? 1.0 : $hullCoverage(point, region);
  return sums.y > 0.0 ? vec3(sums.x / sums.y, coverage, 1.0) : vec3(0.0);
}
`
