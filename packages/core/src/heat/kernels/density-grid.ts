import { Vector3 } from 'three'
import { WORD_TEXTURE_GLSL, WordTexture } from '../../material/word-texture.ts'
import type { Kernel, KernelSample, Layout, Packing } from './kernel.ts'
import { TILE_HASH, TileSet } from '../../object/tile-set.ts'
import { DENSITY_STEEPNESS } from './within-radius.ts'

/*
 * Points are spread over their three nearest nodes along each axis with a quadratic B-spline, the nodes are
 * blurred one axis at a time, and a lookup weighs three nodes again. The spline's variance is the same
 * wherever a point falls, so the blur can allow for it exactly and a coarse grid is enough.
 */
const CELLS_PER_RADIUS = 6
const CELLS = 8
/** A tile has its own copy of the nodes just outside it, so that spreading and lookup stay within one tile. */
const NODES = CELLS + 2
/** The blur must not reach past the next tile. */
const BLUR_NODES = 6
const SPLINE_VARIANCE = 1 / 4
const MAX_NODES = 6_000_000

/** Density in tiles sized by the radius. After the binning, its cost does not depend on the number of points. */
export class DensityGridKernel implements Kernel {
  readonly glsl = DENSITY_GLSL
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing = { offset: 0, scale: 1 }
  range: [number, number] = [0, 0]
  private readonly corner: Vector3
  private readonly tileCounts: Vector3
  private readonly layers: number
  private readonly toCells: number
  private readonly blur: Float64Array
  /** For each axis, the step to the next tile's key and to the next node. */
  private readonly axes: { keyStep: number; nodeStep: number }[]
  private readonly probe = { cell: new Vector3(), point: new Vector3(), value: 0, coverage: 0, rise: 1 }
  private tiles: TileSet
  private spare: TileSet
  private table = new WordTexture()

  /** @param reach The radius, in field units. */
  constructor(
    private readonly layout: Layout,
    readonly reach: number,
  ) {
    const bounds = layout.space.fieldBounds()
    this.toCells = CELLS_PER_RADIUS / reach
    const tileSize = CELLS / this.toCells
    this.corner = bounds.min.clone().subScalar(tileSize * 1.5)
    this.tileCounts = bounds.getSize(new Vector3()).divideScalar(tileSize).addScalar(3).ceil()
    this.layers = layout.space.isFlat ? 1 : NODES
    if (layout.space.isFlat) {
      this.corner.y = 0
      this.tileCounts.y = 1
    }
    const { x, z } = this.tileCounts
    this.axes = [1, x, x * z]
      .slice(0, this.layers > 1 ? 3 : 2)
      .map((keyStep, axis) => ({ keyStep, nodeStep: NODES ** axis }))
    this.tiles = new TileSet(this.layers * NODES * NODES)
    this.spare = new TileSet(this.tiles.tileSize)
    const variance = CELLS_PER_RADIUS ** 2 / (2 * DENSITY_STEEPNESS)
    const blurVariance = variance - 2 * SPLINE_VARIANCE
    this.blur = Float64Array.from(
      { length: BLUR_NODES + 1 },
      (_, gap) => Math.sqrt(variance / blurVariance) * Math.exp((-gap * gap) / (2 * blurVariance)),
    )
    this.uniforms = {
      $corner: this.corner,
      $toCells: this.toCells,
      $tileCounts: this.tileCounts,
      $layers: this.layers,
    }
  }

  /** False if the points are scattered over too many tiles. They are then sparse, and better summed directly. */
  fits(): boolean {
    const { x, y, z } = this.tileCounts
    const possible = x * y * z * this.layout.regionCount
    const most = MAX_NODES / this.tiles.tileSize
    if (possible <= most) return true
    if (possible >= 2 ** 31) return false
    const { positions, space, regionOfRow } = this.layout
    const used = new TileSet(0)
    const point = new Vector3()
    for (let row = 0; row * 3 < positions.length && used.count <= most; row++) {
      if (Number.isNaN(positions[row * 3])) continue
      const cell = space
        .toField(point.fromArray(positions, row * 3))
        .sub(this.corner)
        .multiplyScalar(this.toCells)
      used.open(this.keyOf(cell.x, cell.y, cell.z, regionOfRow?.[row] ?? 0))
    }
    for (const { keyStep } of this.axes) {
      for (let tile = used.count - 1; tile >= 0 && used.count <= most; tile--) {
        used.open(used.keys[tile] - keyStep)
        used.open(used.keys[tile] + keyStep)
      }
    }
    return used.count <= most
  }

  setValues(values: Float64Array): void {
    let heaviest = 0
    for (let row = 0; row < values.length; row++)
      if (Math.abs(values[row]) > heaviest) heaviest = Math.abs(values[row])
    this.packing.scale = heaviest || 1
    this.spread(values)
    for (let i = 0; i < this.axes.length; i++) this.blurAlong(this.axes[i].keyStep, this.axes[i].nodeStep)
    this.range[0] = Math.min(0, this.extreme(-1))
    this.range[1] = Math.max(0, this.extreme(1))

    const { slots, cells, count, tileSize, shift } = this.tiles
    const words = slots.length + count * tileSize
    if (words > this.table.words.length || words * 4 < this.table.words.length) {
      this.table.dispose()
      this.table = new WordTexture(Math.ceil(words / 3))
    }
    this.table.words.set(slots)
    const { floats } = this.table
    for (let node = 0; node < count * tileSize; node++) floats[slots.length + node] = cells[node]
    this.table.needsUpdate = true
    this.uniforms.$values = this.table
    this.uniforms.$hashShift = shift
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const x = (point.x - this.corner.x) * this.toCells
    const y = (point.y - this.corner.y) * this.toCells
    const z = (point.z - this.corner.z) * this.toCells
    const counts = this.tileCounts
    const isInside =
      Math.min(x, y, z) >= 0 && x < counts.x * CELLS && y < counts.y * CELLS && z < counts.z * CELLS
    const tile = isInside ? this.tiles.find(this.keyOf(x, y, z, region)) : -1
    target.value = tile < 0 ? 0 : this.valueInTile(tile, x % CELLS, y % CELLS, z % CELLS)
    target.coverage = target.value === 0 ? 0 : 1
    target.rise = 1
  }

  dispose(): void {
    this.table.dispose()
  }

  private keyOf(x: number, y: number, z: number, region: number): number {
    const counts = this.tileCounts
    return (
      (1 +
        ((x / CELLS) | 0) +
        counts.x * (((z / CELLS) | 0) + counts.z * (((y / CELLS) | 0) + counts.y * region))) |
      0
    )
  }

  private spread(values: Float64Array): void {
    const { tiles, corner, toCells, layers } = this
    const { positions, space, regionOfRow } = this.layout
    const { origin, scale } = space
    const perUnit = 1 / this.packing.scale
    tiles.clear()
    for (let row = 0; row < values.length; row++) {
      const x = ((positions[row * 3] - origin.x) * scale.x - corner.x) * toCells
      const y = ((positions[row * 3 + 1] - origin.y) * scale.y - corner.y) * toCells
      const z = ((positions[row * 3 + 2] - origin.z) * scale.z - corner.z) * toCells
      const weight = values[row] * perUnit
      if (Number.isNaN(x + weight)) continue
      const tile = tiles.open(this.keyOf(x, y, z, regionOfRow ? regionOfRow[row] : 0))
      const { cells } = tiles
      const alongX = x - (x | 0)
      const alongZ = z - (z | 0)
      const x0 = 0.5 * (1 - alongX) * (1 - alongX)
      const x2 = 0.5 * alongX * alongX
      const x1 = 1 - x0 - x2
      const first =
        tile * tiles.tileSize + ((y & (CELLS - 1)) * NODES + (z & (CELLS - 1))) * NODES + (x & (CELLS - 1))
      for (let layer = 0; layer < (layers > 1 ? 3 : 1); layer++) {
        const inLayer = layers > 1 ? weight * spline(y - (y | 0), layer) : weight
        for (let line = 0, node = first + layer * NODES * NODES; line < 3; line++, node += NODES) {
          const inLine = inLayer * spline(alongZ, line)
          cells[node] += inLine * x0
          cells[node + 1] += inLine * x1
          cells[node + 2] += inLine * x2
        }
      }
    }
  }

  private blurAlong(keyStep: number, nodeStep: number): void {
    const { tiles: from, spare: to, blur } = this
    const { tileSize } = from
    to.clear()
    for (let tile = 0; tile < from.count; tile++) {
      for (let side = -1; side <= 1; side++) {
        const target = to.open(from.keys[tile] + side * keyStep) * tileSize
        const { cells } = to
        for (let along = 0; along < NODES; along++) {
          const center = along - side * CELLS
          const first = Math.max(0, center - BLUR_NODES)
          const last = Math.min(NODES - 1, center + BLUR_NODES)
          for (let outer = 0; outer < tileSize && first <= last; outer += nodeStep * NODES) {
            for (let line = outer; line < outer + nodeStep; line++) {
              const value = from.cells[tile * tileSize + line + along * nodeStep]
              if (value === 0) continue
              for (let node = first; node <= last; node++)
                cells[target + line + node * nodeStep] += value * blur[Math.abs(node - center)]
            }
          }
        }
      }
    }
    this.tiles = to
    this.spare = from
  }

  private valueInTile(tile: number, x: number, y: number, z: number): number {
    const { cells, tileSize } = this.tiles
    const first = tile * tileSize + ((y | 0) * NODES + (z | 0)) * NODES + (x | 0)
    let sum = 0
    for (let layer = 0; layer < (this.layers > 1 ? 3 : 1); layer++) {
      for (let line = 0; line < 3; line++) {
        const share = spline(z % 1, line) * (this.layers > 1 ? spline(y % 1, layer) : 1)
        const node = first + (layer * NODES + line) * NODES
        sum +=
          share *
          (cells[node] * spline(x % 1, 0) +
            cells[node + 1] * spline(x % 1, 1) +
            cells[node + 2] * spline(x % 1, 2))
      }
    }
    return sum * this.packing.scale
  }

  /** The field's greatest value times `sign`: the best of a few places around the greatest node. */
  private extreme(sign: number): number {
    const { cells, count, tileSize, keys } = this.tiles
    let best = 0
    for (let node = 1; node < count * tileSize; node++)
      if (cells[node] * sign > cells[best] * sign) best = node
    if (!(cells[best] * sign > 0)) return 0
    const { x: across, y: high, z: deep } = this.tileCounts
    const key = keys[Math.floor(best / tileSize)] - 1
    const node = best % tileSize
    const { probe: sample } = this
    const { cell, point } = sample
    cell
      .set(key % across, Math.floor(key / across / deep) % high, Math.floor(key / across) % deep)
      .multiplyScalar(CELLS)
      .add(point.set(node % NODES, Math.floor(node / NODES / NODES), Math.floor(node / NODES) % NODES))
      .subScalar(0.5)
    let extreme = 0
    for (let probe = 0; probe < (this.layers > 1 ? 125 : 25); probe++) {
      point
        .set(probe % 5, Math.floor(probe / 25), Math.floor(probe / 5) % 5)
        .subScalar(2)
        .divideScalar(4)
        .add(cell)
      if (this.layers === 1) point.y = 0
      this.sample(
        point.divideScalar(this.toCells).add(this.corner),
        Math.floor(key / across / deep / high),
        sample,
      )
      extreme = Math.max(extreme, sample.value * sign)
    }
    return extreme * sign
  }
}

/** The weight of the first, second or third node for a point `along` its cell. */
function spline(along: number, node: number): number {
  return node === 0
    ? 0.5 * (1 - along) * (1 - along)
    : node === 1
      ? 0.5 + along - along * along
      : 0.5 * along * along
}

const DENSITY_GLSL = /* glsl */ `
${WORD_TEXTURE_GLSL}
uniform usampler2D $values;
uniform vec3 $corner;
uniform float $toCells;
uniform vec3 $tileCounts;
uniform int $layers;
uniform int $hashShift;

// Three consecutive words, which lie in one texel or two.
vec3 $threeNodes(int word) {
  vec4 first = twFloats($values, word >> 2);
  vec4 second = twFloats($values, (word + 2) >> 2);
  int lane = word & 3;
  return lane == 0 ? first.xyz : lane == 1 ? first.yzw : lane == 2 ? vec3(first.zw, second.x) : vec3(first.w, second.xy);
}

vec3 $spline(float along) {
  return vec3(0.5 * (1.0 - along) * (1.0 - along), 0.5 + along - along * along, 0.5 * along * along);
}

vec3 $kernel(vec3 point, int region) {
  vec3 place = (point - $corner) * $toCells;
  if (any(lessThan(place, vec3(0.0))) || any(greaterThanEqual(place, $tileCounts * ${CELLS}.0))) return vec3(0.0);
  ivec3 cell = ivec3(place);
  ivec3 tile = cell / ${CELLS};
  ivec3 counts = ivec3($tileCounts);
  uint key = uint(1 + tile.x + counts.x * (tile.z + counts.z * (tile.y + counts.y * region)));
  int slots = 1 << (32 - $hashShift);
  int slot = int((key * ${TILE_HASH}u) >> $hashShift);
  uvec2 found;
  for (int tries = 0; tries < slots; tries++) {
    uvec4 pairs = twWords($values, slot >> 1);
    found = (slot & 1) == 0 ? pairs.xy : pairs.zw;
    if (found.x == key || found.x == 0u) break;
    slot = (slot + 1) & (slots - 1);
  }
  if (found.x != key) return vec3(0.0);

  cell &= ${CELLS - 1};
  int word = slots * 2 + ((int(found.y) * $layers + cell.y) * ${NODES} + cell.z) * ${NODES} + cell.x;
  vec3 alongX = $spline(fract(place.x));
  vec3 alongY = $layers > 1 ? $spline(fract(place.y)) : vec3(1.0, 0.0, 0.0);
  vec3 alongZ = $spline(fract(place.z));
  float sum = 0.0;
  for (int layer = min($layers, 3); layer > 0; layer--, word += ${NODES * NODES}, alongY = alongY.yzx) {
    sum += alongY.x * dot(alongX, mat3($threeNodes(word), $threeNodes(word + ${NODES}), $threeNodes(word + ${NODES * 2})) * alongZ);
  }
  return vec3(sum, sum == 0.0 ? 0.0 : 1.0, 1.0);
}
`
