import { Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import type { Kernel, KernelSample, Layout, Packing } from './kernel.ts'
import { TileSet } from '../../base/tile-set.ts'
import { DENSITY_GLSL, LINE_TEXELS } from './density-grid.glsl.ts'
import { type Axis, BLUR_REACH, CELLS, NODES, blurTiles } from './tile-blur.ts'
import { DENSITY_STEEPNESS } from './within-radius.ts'

/*
 * Points are spread over their three nearest nodes along each axis with a quadratic B-spline, the nodes are
 * blurred one axis at a time, and a lookup weighs three nodes again. The spline's variance is the same
 * wherever a point falls, so the blur can allow for it exactly and a coarse grid is enough.
 */
const CELLS_PER_RADIUS = 6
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
  private readonly axes: Axis[]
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
      { length: BLUR_REACH + 1 },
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
    for (const axis of this.axes) {
      const { tiles, spare } = this
      blurTiles(tiles, spare, axis, this.blur)
      this.tiles = spare
      this.spare = tiles
    }
    this.range = [Math.min(0, this.extreme(-1)), Math.max(0, this.extreme(1))]

    const { slots, cells, count, tileSize, shift } = this.tiles
    const words = slots.length + ((count * tileSize) / NODES) * LINE_TEXELS * 4
    if (words > this.table.words.length || words * 4 < this.table.words.length) {
      this.table.dispose()
      this.table = new WordTexture(Math.ceil(words / 3))
    }
    this.table.words.set(slots)
    const { floats } = this.table
    for (let node = 0, word = slots.length; word < words; node += NODES - CELLS) {
      for (let texel = 0; texel < LINE_TEXELS; texel++, node += 2) {
        floats[word++] = cells[node]
        floats[word++] = cells[node + 1]
        floats[word++] = cells[node + 2]
        floats[word++] = cells[node + 3]
      }
    }
    this.table.needsUpdate = true
    Object.assign(this.uniforms, { $values: this.table, $hashShift: shift })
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
    const region = Math.floor(key / across / deep / high)
    const sample: KernelSample = { value: 0, coverage: 0, rise: 1 }
    const point = new Vector3()
    const cell = new Vector3()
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
      this.sample(point.divideScalar(this.toCells).add(this.corner), region, sample)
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
