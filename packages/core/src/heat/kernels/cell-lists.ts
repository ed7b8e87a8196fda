import type { Vector3 } from 'three'
import { WORD_TEXTURE_GLSL, WordTexture } from '../../base/material/word-texture.ts'
import { BRANCH, ListBuilder, type ListOptions } from './list-builder.ts'
import { MAX_DEPTH, ROOT_SIZE } from './octree.ts'
import type { Sites } from './sites.ts'

const LAST_CELL = 2 ** MAX_DEPTH - 1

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
    const topCells = Math.min(sites.count * 64, 40_000 + sites.count * 3, 300_000) / regions
    this.corner = options.corner
    this.topDepth = Math.max(0, Math.floor(Math.log2(topCells) / (options.isFlat ? 2 : 3)))
    this.topLayers = options.isFlat ? 1 : 2 ** this.topDepth
    const words = new ListBuilder(sites, options, this.topDepth, this.topLayers).build()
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
