import { MathUtils, type Vector3 } from 'three'
import { WORD_TEXTURE_GLSL, type WordTexture } from '../../base/material/word-texture.ts'
import { type Kernel, type KernelSample, type Layout, MISSING, type Packing } from './kernel.ts'
import { Sites } from './sites.ts'
import { TREE_BOXES_GLSL, TreeBoxes } from './tree-boxes.ts'

// The low bits of a packed value hold the node's axis, or this if nothing below it has a reading.
const ALL_MISSING = 3

/**
 * The nearest reading, from a k-d tree for each region. Node i has the children 2i + 1 and 2i + 2, so a
 * shader can walk it without a stack. The table starts with a texel for each region: first node, node count.
 */
export class NearestKernel implements Kernel {
  readonly glsl = NEAREST_GLSL
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  private readonly sites: Sites
  private readonly axes: Uint8Array
  private readonly table: WordTexture
  private readonly boxes: TreeBoxes
  readonly reach: number
  readonly siteCount: number | undefined
  private readonly regions: number
  private best = -1
  private bestSquared = 0

  /** @param radius In field units. Without it, coverage fades beyond the outermost sensors. */
  constructor(
    layout: Layout,
    private readonly radius: number | undefined,
  ) {
    const sites = (this.sites = new Sites(layout))
    this.regions = layout.regionCount
    this.axes = buildTrees(sites)
    this.boxes = new TreeBoxes(sites, this.regions)
    this.table = sites.toTable(this.regions)
    sites.regionStarts.subarray(0, -1).forEach((start, region) => {
      this.table.words.set([this.regions + start, sites.regionStarts[region + 1] - start], region * 4)
    })
    this.reach = radius ?? Infinity
    this.siteCount = radius === undefined ? sites.count : undefined
    this.packing = sites.packing
    this.uniforms = {
      $values: this.table,
      $boxes: this.boxes.table,
      $radius: Math.min(radius ?? 0, 1e15),
    }
  }

  setValues(values: Float64Array): void {
    const { sites, table, regions } = this
    sites.setValues(values, 'mean')

    for (let region = 0; region < regions; region++) {
      const first = sites.regionStarts[region]
      const count = sites.regionStarts[region + 1] - first
      for (let node = count - 1; node >= 0; node--) {
        const allMissing =
          Number.isNaN(sites.values[first + node]) &&
          this.isDead(first, count, node * 2 + 1) &&
          this.isDead(first, count, node * 2 + 2)
        const at = (regions + first + node) * 4 + 3
        table.words[at] = (table.words[at] & ~3) | (allMissing ? ALL_MISSING : this.axes[first + node])
      }
    }
    table.needsUpdate = true
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const { regionStarts, values } = this.sites
    this.best = -1
    this.bestSquared = (this.radius ?? Infinity) ** 2
    this.search(point, regionStarts[region], regionStarts[region + 1] - regionStarts[region], 0)
    target.rise = 1
    target.value = values[this.best]
    if (this.best < 0) target.coverage = 0
    else if (this.radius === undefined) target.coverage = 1
    else target.coverage = MathUtils.smoothstep(1 - this.bestSquared / this.radius ** 2, 0, 0.5)
  }

  dispose(): void {
    this.table.dispose()
    this.boxes.table.dispose()
  }

  private flagsOf(site: number): number {
    return this.table.words[(this.regions + site) * 4 + 3] & 3
  }

  private isDead(first: number, count: number, node: number): boolean {
    return node >= count || this.flagsOf(first + node) === ALL_MISSING
  }

  private search(point: Vector3, first: number, count: number, node: number): void {
    const site = first + node
    if (this.isDead(first, count, node)) return
    let gapSquared = 0
    for (let axis = 0; axis < 3; axis++)
      gapSquared += this.boxes.gap(site, axis, -this.sites.offset(site, axis, point)) ** 2
    if (gapSquared > this.bestSquared) return
    const { values } = this.sites
    const squared = this.sites.distanceSquared(site, point)
    // A tie goes to the higher reading, so that the rows' order does not decide it.
    const isBetter =
      squared < this.bestSquared || (squared === this.bestSquared && values[site] > values[this.best])
    if (isBetter && !Number.isNaN(values[site])) {
      this.best = site
      this.bestSquared = squared
    }
    const beyond = -this.sites.offset(site, this.axes[site], point)
    this.search(point, first, count, node * 2 + (beyond > 0 ? 2 : 1))
    if (beyond * beyond <= this.bestSquared) this.search(point, first, count, node * 2 + (beyond > 0 ? 1 : 2))
  }
}

/** Puts the sites in tree order, and returns the axis that each node splits. */
function buildTrees(sites: Sites): Uint8Array {
  const { count, positions, regionStarts } = sites
  const pool = new Int32Array(count).map((_, site) => site)
  const order = new Int32Array(count)
  const axes = new Uint8Array(count)

  const widestAxis = (start: number, end: number): number => {
    let widest = 0
    let widestSpan = -1
    for (let axis = 0; axis < 3; axis++) {
      let min = Infinity
      let max = -Infinity
      for (let i = start; i < end; i += 1 + ((end - start) >> 6)) {
        min = Math.min(min, positions[pool[i] * 3 + axis])
        max = Math.max(max, positions[pool[i] * 3 + axis])
      }
      if (max - min <= widestSpan) continue
      widest = axis
      widestSpan = max - min
    }
    return widest
  }

  /** Hoare's selection: afterwards nothing before `rank` is above it, and nothing after is below. */
  const select = (low: number, high: number, rank: number, axis: number): void => {
    while (low < high) {
      const pivot = positions[pool[(low + high) >> 1] * 3 + axis]
      let left = low
      let right = high
      while (left <= right) {
        while (positions[pool[left] * 3 + axis] < pivot) left++
        while (positions[pool[right] * 3 + axis] > pivot) right--
        if (left > right) break
        const held = pool[left]
        pool[left++] = pool[right]
        pool[right--] = held
      }
      if (right < rank) low = left
      if (rank < left) high = right
    }
  }

  const build = (first: number, node: number, start: number, end: number): void => {
    if (start === end) return
    // Every level is full but the last, which fills from the left.
    const lastLevel = 2 ** (31 - Math.clz32(end - start))
    const middle = start + Math.min(lastLevel - 1, end - start - Math.ceil(lastLevel / 2))
    const axis = (axes[first + node] = widestAxis(start, end))
    select(start, end - 1, middle, axis)
    order[first + node] = pool[middle]
    build(first, node * 2 + 1, start, middle)
    build(first, node * 2 + 2, middle + 1, end)
  }
  regionStarts.subarray(0, -1).forEach((start, region) => build(start, 0, start, regionStarts[region + 1]))
  sites.reorder(order)
  return axes
}

const NEAREST_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
${TREE_BOXES_GLSL}
uniform usampler2D $values;
uniform float $radius;

vec3 $kernel(vec3 point, int region) {
  ivec2 tree = ivec2(twWords($values, region).xy);
  float bestSquared = $radius > 0.0 ? $radius * $radius : 1e30;
  float best = ${MISSING}.0;
  int node = tree.y > 0 ? 0 : -1;
  // Bit d is set while the far side of the ancestor d levels up may hold something nearer.
  int pending = 0;
  bool isDescending = true;
  while (node >= 0) {
    uvec4 words = twWords($values, tree.x + node);
    int axis = int(words.w & 3u);
    vec4 site = uintBitsToFloat(uvec4(words.xyz, words.w & ~3u));
    vec3 offset = point - site.xyz;
    float squared = dot(offset, offset);
    if (site.w < ${MISSING / 2}.0 && (squared < bestSquared || (squared == bestSquared && site.w > best))) {
      bestSquared = squared;
      best = site.w;
    }
    float beyond = axis == 0 ? offset.x : axis == 1 ? offset.y : offset.z;
    vec3 gap = $gapToBox(tree.x + node, offset);
    bool mayHold = axis != ${ALL_MISSING} && dot(gap, gap) <= bestSquared;
    bool mayCross = beyond * beyond <= bestSquared;
    int near = node * 2 + (beyond > 0.0 ? 2 : 1);
    int far = node * 4 + 3 - near;
    if (mayHold && isDescending && near < tree.y) {
      pending = pending * 2 + int(mayCross && far < tree.y);
      node = near;
    } else if (mayHold && mayCross && far < tree.y) {
      pending *= 2;
      node = far;
      isDescending = true;
    } else {
      // Climb to the nearest ancestor with a side still to see: the lowest set bit, read off its exponent.
      int steps = (floatBitsToInt(float(pending & -pending)) >> 23) - 126;
      node = pending == 0 ? -1 : ((node + 1) >> steps) - 1;
      pending >>= max(steps, 0);
      isDescending = false;
    }
  }
  float coverage = $radius > 0.0 ? smoothstep(0.0, 0.5, 1.0 - bestSquared / ($radius * $radius)) : 1.0;
  return best < ${MISSING / 2}.0 ? vec3(best, coverage, 1.0) : vec3(0.0);
}
`
