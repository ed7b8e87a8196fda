import { MathUtils, Vector3, Vector4 } from 'three'
import { ANNEX_START } from '../../scale/color-table.ts'
import type { FieldSpace } from '../field-space.ts'

const CELLS_PER_REACH = 4
const [EMPTY, DEAD, LIVE] = [0, 1, 2]

/**
 * Takes coverage from the places whose sensors are dead. A place fades as its nearest live sensor gets to be up to a
 * reach further away than its nearest sensor of all, so a gap that was always there stays bridged.
 */
export class Outage {
  readonly uniforms = {
    /** The grid's least corner, and its cells per field unit; 0 while there is no outage. */
    $outageGrid: new Vector4(),
    $outageNodes: new Vector3(),
  }
  /** A texel for each node, with the coverage at the eight corners of the cell that it begins: a word for each upright edge, with a byte for each end. */
  words: Uint32Array | undefined

  /** For each node, how many dead rows are nearest to it, and how many live ones. */
  private dead = new Int32Array()
  private live = new Int32Array()
  private toCells = 0
  /** Whether some node has gained its first row of a kind or lost its last. */
  private isOutdated = false

  clear(space: FieldSpace, reach: number): void {
    const { $outageGrid: grid, $outageNodes: size } = this.uniforms
    const { min, max } = space
      .fieldBounds()
      .expandByVector(new Vector3(reach, space.isFlat ? 0 : reach, reach))
    this.toCells = CELLS_PER_REACH / reach
    size.subVectors(max, min).multiplyScalar(this.toCells).ceil().addScalar(1)
    grid.set(min.x, min.y, min.z, 0)
    this.dead = new Int32Array(size.x * size.y * size.z)
    this.live = new Int32Array(this.dead.length)
    this.isOutdated = true
  }

  /** Counts a row at a point in field coordinates in, or with −1 out again. */
  count({ x, y, z }: Vector3, isLive: boolean, change: 1 | -1): void {
    const { toCells } = this
    const { $outageGrid: grid, $outageNodes: size } = this.uniforms
    const layer = ((y - grid.y) * toCells + 0.5) | 0
    const row = ((z - grid.z) * toCells + 0.5) | 0
    const node = (layer * size.z + row) * size.x + (((x - grid.x) * toCells + 0.5) | 0)
    const counts = isLive ? this.live : this.dead
    if (counts[node] === 0 || counts[node] + change === 0) this.isOutdated = true
    counts[node] += change
  }

  finish(): void {
    if (!this.isOutdated) return
    this.isOutdated = false
    const nodes = new Uint8Array(this.live.length)
    for (let node = 0; node < nodes.length; node++)
      nodes[node] = this.live[node] ? LIVE : this.dead[node] ? DEAD : EMPTY
    this.words = this.hasGap(nodes) ? this.measure(nodes) : undefined
    this.uniforms.$outageGrid.w = this.words ? this.toCells : 0
  }

  /** The twin of `$outageCoverage`. */
  coverage(point: Vector3): number {
    const { $outageGrid: grid, $outageNodes: size } = this.uniforms
    if (!this.words) return 1
    const x = MathUtils.clamp((point.x - grid.x) * grid.w, 0, size.x - 1)
    const y = MathUtils.clamp((point.y - grid.y) * grid.w, 0, size.y - 1)
    const z = MathUtils.clamp((point.z - grid.z) * grid.w, 0, size.z - 1)
    const texel = ((y | 0) * size.z + (z | 0)) * size.x + (x | 0)
    let sum = 0
    for (let corner = 0; corner < 8; corner++) {
      const share =
        (corner & 1 ? x % 1 : 1 - (x % 1)) *
        (corner & 2 ? z % 1 : 1 - (z % 1)) *
        (corner & 4 ? y % 1 : 1 - (y % 1))
      sum += share * ((this.words[texel * 4 + (corner & 3)] >>> ((corner >> 2) * 8)) & 255)
    }
    return sum / 255
  }

  /** Whether some dead node has no live one beside it. Otherwise no place is even half a reach worse off. */
  private hasGap(nodes: Uint8Array): boolean {
    const { x: row, z: rows } = this.uniforms.$outageNodes
    const around = [-1, 0, 1].flatMap((y) =>
      [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((x) => (y * rows + z) * row + x)),
    )
    return nodes.some((state, node) => state === DEAD && !around.some((step) => nodes[node + step] === LIVE))
  }

  private measure(nodes: Uint8Array): Uint32Array {
    const { x: row, z: rows } = this.uniforms.$outageNodes
    const toAny = this.distances(nodes, (state) => state !== EMPTY)
    const covered = this.distances(nodes, (state) => state === LIVE).map(
      (toLive, node) => 255 * (1 - MathUtils.smoothstep((toLive - toAny[node]) / CELLS_PER_REACH, 0.5, 1)),
    )
    const words = new Uint32Array(nodes.length * 4)
    for (let node = 0; node < nodes.length; node++) {
      for (let corner = 0; corner < 8; corner++) {
        const other = node + (corner & 1) + ((corner >> 1) & 1) * row + (corner >> 2) * row * rows
        words[node * 4 + (corner & 3)] |= (covered[other] ?? 0) << ((corner >> 2) * 8)
      }
    }
    return words
  }

  /** From each node to the nearest source, in cells. Squared distances can be found one axis at a time. */
  private distances(nodes: Uint8Array, isSource: (state: number) => boolean): Float32Array {
    const { x, y, z } = this.uniforms.$outageNodes
    let squares = Float32Array.from(nodes, (state) => (isSource(state) ? 0 : Infinity))
    for (const [length, stride] of [
      [x, 1],
      [z, x],
      [y, x * z],
    ]) {
      const before = squares
      squares = before.map((least, node) => {
        const place = Math.floor(node / stride) % length
        for (let step = -place; step < length - place; step++)
          least = Math.min(least, before[node + step * stride] + step * step)
        return least
      })
    }
    return squares.map(Math.sqrt)
  }
}

/** Its table follows the zones' in the annex of the colour table. */
export const OUTAGE_GLSL = /* glsl */ `
uniform vec4 $outageGrid;
uniform vec3 $outageNodes;
uniform int $outageStart;

float $outageCoverage(vec3 point) {
  if ($outageGrid.w == 0.0) return 1.0;
  vec3 place = clamp((point - $outageGrid.xyz) * $outageGrid.w, vec3(0.0), $outageNodes - 1.0);
  vec3 cell = floor(place);
  vec3 share = place - cell;
  ivec4 edges = ivec4(twWords($stops, ${ANNEX_START} + $outageStart + int((cell.y * $outageNodes.z + cell.z) * $outageNodes.x + cell.x)));
  vec4 level = mix(vec4(edges & 0xff), vec4(edges & 0xff00) * ${1 / 256}, share.y);
  vec2 line = mix(level.xy, level.zw, share.z);
  return mix(line.x, line.y, share.x) / 255.0;
}
`
