import { Vector3 } from 'three'
import { WORD_TEXTURE_GLSL, WordTexture } from '../../material/word-texture.ts'
import { withRoom } from '../../object/grow.ts'
import { checkLimit } from '../../object/options.ts'
import type { FarField } from './far-field.ts'
import { MAX_TERMS } from './kernel.ts'
import { MAX_DEPTH, ROOT_SIZE, gapSquared } from './octree.ts'
import type { Sites } from './sites.ts'

/** In a node's second word, where a leaf has the length of its list. */
const BRANCH = 0xffffffff
const LAST_CELL = 2 ** MAX_DEPTH - 1

/** An entry is a site's number plus one in its low bits, and the site's level above them. 0 pads a list. */
export const SITE_BITS = 24
export const SITE_MASK = 2 ** SITE_BITS - 1

export interface ListOptions {
  corner: Vector3
  isFlat: boolean
  /** Each site's index into `radii`. */
  levels: Uint8Array
  /** In field units. */
  radii: readonly number[]
  /** If given, leaves are no larger than its blocks, and each names the block that it lies in. */
  far?: FarField
}

/**
 * For each cell of an adaptive octree, the sites that reach into it. A pixel sums one short list, however
 * many sites there are. A node is a texel: its list or children, the list's length, a far block and its level.
 */
export class CellLists {
  readonly table: WordTexture
  readonly uniforms: Record<string, unknown>
  private readonly corner: Vector3
  /** The first levels are one dense grid for each region, which saves a pixel that many steps. */
  private readonly topDepth: number
  private readonly topLayers: number

  constructor(sites: Sites, options: ListOptions) {
    const regions = sites.regionStarts.length - 1
    const topCells = Math.min(sites.count * 64, 40_000 + sites.count * 3) / regions
    this.corner = options.corner
    this.topDepth = Math.max(0, Math.floor(Math.log2(topCells) / (options.isFlat ? 2 : 3)))
    this.topLayers = options.isFlat ? 1 : 2 ** this.topDepth
    const words = buildTree(sites, options, this.topDepth, this.topLayers)
    this.table = new WordTexture(words.length / 4)
    this.table.words.set(words)
    this.uniforms = {
      $lists: this.table,
      $corner: this.corner,
      $topDepth: this.topDepth,
      $topLayers: this.topLayers,
    }
  }

  /** The index in `table.words` of the leaf that holds the point, or of the nearest one. */
  leafAt(point: Vector3, region: number): number {
    const { words } = this.table
    const x = toCell(point.x - this.corner.x)
    const y = toCell(point.y - this.corner.y)
    const z = toCell(point.z - this.corner.z)
    let bit = MAX_DEPTH - this.topDepth
    let node =
      (((((region * this.topLayers + (y >> bit)) << this.topDepth) + (z >> bit)) << this.topDepth) +
        (x >> bit)) *
      4
    while (words[node + 1] === BRANCH) {
      bit--
      node = (words[node] + ((x >> bit) & 1) + ((z >> bit) & 1) * 2 + ((y >> bit) & 1) * 4) * 4
    }
    return node
  }
}

const toCell = (offset: number): number =>
  Math.min(LAST_CELL, Math.max(0, (offset / ROOT_SIZE) * 2 ** MAX_DEPTH)) | 0

/** The twin of `leafAt`. `$values` starts with one missing site, which pads the lists, and then the real ones. */
export const CELL_LISTS_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $lists;
uniform usampler2D $values;
uniform vec3 $corner;
uniform int $topDepth;
uniform int $topLayers;

vec3 $toRoot(vec3 point) { return clamp((point - $corner) / ${ROOT_SIZE}, 0.0, 0.9999999); }

uvec4 $leafAt(vec3 inRoot, int region) {
  ivec3 cell = ivec3(inRoot * ${2 ** MAX_DEPTH}.0);
  int bit = ${MAX_DEPTH} - $topDepth;
  ivec3 top = cell >> bit;
  int first = ((((region * $topLayers + top.y) << $topDepth) + top.z) << $topDepth) + top.x;
  uvec4 node = twWords($lists, first);
  while (node.y == ${BRANCH}u && bit > 0) {
    ivec3 side = (cell >> --bit) & 1;
    int child = int(node.x) + side.x + side.z * 2 + side.y * 4;
    node = twWords($lists, child);
  }
  return node;
}
`

function buildTree(
  sites: Sites,
  { corner, isFlat, levels, radii, far }: ListOptions,
  topDepth: number,
  topLayers: number,
): Uint32Array {
  const { count, positions, regionStarts } = sites
  const regions = regionStarts.length - 1
  const children = isFlat ? 4 : 8
  // Finer cells make shorter lists but take more memory, which only a small layout can afford.
  const cellsPerRadius = count <= 2000 ? 3.1 : count <= 20_000 ? 1.6 : 0.8
  const shortList = count <= 20_000 ? 8 : 12
  const radiiSquared = Float64Array.from(radii, (radius) => radius * radius)

  let used = regions * topLayers * 4 ** topDepth * 4
  let words = new Uint32Array(used + count * 16 + 64)
  let stack = new Int32Array(count * 3 + 64)
  let reached = new Int32Array(stack.length)
  let region = 0

  const allocate = (texels: number): number => {
    words = withRoom(words, (used += texels * 4))
    return used / 4 - texels
  }
  const topNode = (x: number, y: number, z: number): number =>
    ((((region * topLayers + y) << topDepth) + z) << topDepth) + x

  const writeLeaf = (node: number, start: number, end: number, block: number): void => {
    checkLimit('points within `radius` of one place', end - start, MAX_TERMS)
    const texels = (end - start + 3) >> 2
    const list = allocate(texels)
    for (let i = start, at = list * 4; i < end; i++)
      words[at++] = (levels[stack[i]] << SITE_BITS) | (stack[i] + 1)
    words[node * 4] = list
    words[node * 4 + 1] = texels
    words[node * 4 + 2] = far ? far.texelOf(block) : 0
    words[node * 4 + 3] = far ? far.levelOf(block) : 0
  }

  const isWorthSplitting = (start: number, end: number, size: number): boolean => {
    if (end - start <= shortList) return false
    let shrinkable = 0
    for (let i = start; i < end; i++)
      if (radii[levels[stack[i]]] <= size * cellsPerRadius * 0.5 && ++shrinkable > shortList / 2) return true
    return false
  }

  /** The sites that reach the cell are on the stack, from `start` to `end`. */
  const build = (
    node: number,
    depth: number,
    x: number,
    y: number,
    z: number,
    start: number,
    end: number,
    block: number,
  ): void => {
    const size = ROOT_SIZE / (1 << depth)
    const hasFinerBlocks = far !== undefined && far.levelOf(block) === depth && far.hasChildren(block)
    if (depth === MAX_DEPTH || !(hasFinerBlocks || isWorthSplitting(start, end, size))) {
      if (depth >= topDepth) return writeLeaf(node, start, end, block)
      const span = 1 << (topDepth - depth)
      const first = topNode(x * span, y * span, z * span)
      writeLeaf(first, start, end, block)
      for (let layer = 0; layer < (isFlat ? 1 : span); layer++) {
        for (let row = 0; row < span; row++) {
          const rowStart = topNode(x * span, y * span + layer, z * span + row) * 4
          for (let word = 0; word < span * 4; word++) words[rowStart + word] = words[first * 4 + (word & 3)]
        }
      }
      return
    }

    stack = withRoom(stack, end * 2 - start + 1)
    reached = withRoom(reached, end)
    markChildren(start, end, corner.x + x * size, corner.y + y * size, corner.z + z * size, size / 2)
    const firstChild = depth >= topDepth ? allocate(children) : -1
    if (depth >= topDepth) {
      words[node * 4] = firstChild
      words[node * 4 + 1] = BRANCH
    }
    for (let octant = 0; octant < children; octant++) {
      let top = end
      for (let i = start; i < end; i++) {
        stack[top] = stack[i]
        top += (reached[i] >> octant) & 1
      }
      const childX = x * 2 + (octant & 1)
      const childY = y * 2 + (octant >> 2)
      const childZ = z * 2 + ((octant >> 1) & 1)
      const child = firstChild < 0 ? topNode(childX, childY, childZ) : firstChild + octant
      build(
        child,
        depth + 1,
        childX,
        childY,
        childZ,
        end,
        top,
        (hasFinerBlocks && far.childOf(block, octant)) || block,
      )
    }
  }

  /** Sets a bit in `reached` for each child cell that a site's sphere touches. */
  const markChildren = (start: number, end: number, x: number, y: number, z: number, half: number): void => {
    for (let i = start; i < end; i++) {
      const site = stack[i]
      const px = positions[site * 3] - x
      const py = positions[site * 3 + 1] - y
      const pz = positions[site * 3 + 2] - z
      const x0 = gapSquared(px, 0, half)
      const x1 = gapSquared(px, half, half * 2)
      const z0 = gapSquared(pz, 0, half)
      const z1 = gapSquared(pz, half, half * 2)
      const lower = radiiSquared[levels[site]] - gapSquared(py, 0, half)
      const upper = radiiSquared[levels[site]] - gapSquared(py, half, half * 2)
      reached[i] =
        +(x0 + z0 < lower) |
        (+(x1 + z0 < lower) << 1) |
        (+(x0 + z1 < lower) << 2) |
        (+(x1 + z1 < lower) << 3) |
        (+(x0 + z0 < upper) << 4) |
        (+(x1 + z0 < upper) << 5) |
        (+(x0 + z1 < upper) << 6) |
        (+(x1 + z1 < upper) << 7)
    }
  }

  for (; region < regions; region++) {
    const size = regionStarts[region + 1] - regionStarts[region]
    for (let i = 0; i < size; i++) stack[i] = regionStarts[region] + i
    build(topNode(0, 0, 0), 0, 0, 0, 0, 0, size, far ? far.rootOf(region) : 0)
  }
  return words.subarray(0, used)
}
