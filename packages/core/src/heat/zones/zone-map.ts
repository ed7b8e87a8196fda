import { Box3, MathUtils, Vector3 } from 'three'
import { ANNEX_START } from '../../scale/color-table.ts'
import type { FieldSpace } from '../field-space.ts'
import { type Prism, grown } from './prisms.ts'

/** A surface belongs to the zone this far in front of it, as a share of all zones' diagonal. */
const STEP_SHARE = 0.002
const ENDLESS = 1e30
const IS_PART = 0x80000000

/**
 * Which zone a place is in. Zones are regions from 1 on, and region 0 is everywhere else. The table has a texel for each cell of
 * a grid (first entry, end), two for each entry (the box's corners, with the region and the edges), and one for each edge.
 */
export class ZoneMap {
  readonly uniforms: Record<string, unknown>
  readonly regionCount: number
  /** Of all zones, in the frame of the points. Where they are endless, it has the sensors' height. */
  readonly bounds = new Box3()
  /** How far in front of a surface its zone is looked up, in scene units. */
  readonly step: number
  /** That of region n is at n − 1. Region 0 is what lies in no zone. */
  readonly ids: string[]
  /** Around all that counts as each zone, in the order of `ids` and in the frame of the points. */
  readonly boxes: Box3[]
  /** The table, which the shader finds in the annex of the colour table. */
  readonly words: Uint32Array
  private readonly floats: Float32Array
  private readonly regions = new Map<string, number>()
  private readonly corner: Vector3
  private readonly cells: Vector3
  private readonly toCells: Vector3
  private readonly stepped = new Vector3()

  constructor(
    given: readonly Prism[],
    private readonly space: FieldSpace,
  ) {
    // Shapes with one id are one zone, so that a room can be made of several boxes.
    for (const { id } of given) if (!this.regions.has(id)) this.regions.set(id, this.regions.size + 1)
    this.ids = [...this.regions.keys()]
    this.regionCount = this.regions.size + 1
    const found = given.filter(({ box }) => !box.isEmpty())
    for (const { box } of found) {
      for (const end of [box.min, box.max])
        this.bounds.expandByPoint(end.clone().setY(Number.isFinite(end.y) ? end.y : space.origin.y))
    }
    const rooms = found
      .filter(({ isPart }) => !isPart)
      .map(({ box }) => Math.min(...box.getSize(new Vector3())))
    this.step = Math.min(
      this.bounds.getSize(new Vector3()).length() * STEP_SHARE,
      ...rooms.filter(Boolean).map((least) => least / 4),
    )
    const prisms = found
      .sort((a, b) => a.size - b.size)
      .map((prism) => (prism.isPart ? grown(prism, this.step / 2) : prism))

    this.boxes = this.ids.map(() => new Box3())
    for (const { id, box } of prisms)
      this.boxes[this.regions.get(id)! - 1].union(box.clone().expandByScalar(this.step))

    const whole = found.length > 0 ? this.bounds : new Box3(space.origin, space.origin)
    this.corner = space.toField(whole.min.clone())
    const size = space.toField(whole.max.clone()).sub(this.corner)
    const across = MathUtils.clamp(Math.ceil(Math.sqrt(prisms.length) * 8), 1, 96)
    this.cells = new Vector3(across, size.y > 0 ? Math.ceil(across / 6) : 1, across)
    this.toCells = new Vector3(
      ...[0, 1, 2].map((axis) =>
        size.getComponent(axis) > 0 ? this.cells.getComponent(axis) / size.getComponent(axis) : 0,
      ),
    )
    this.words = this.buildTable(prisms)
    this.floats = new Float32Array(this.words.buffer)
    this.uniforms = {
      $zoneCorner: this.corner,
      $zoneCells: this.cells,
      $toZoneCells: this.toCells,
      $zoneStep: space.scale.clone().multiplyScalar(this.step),
    }
  }

  regionOf(id: unknown): number | undefined {
    return this.regions.get(String(id))
  }

  /** The twin of `$regionAt`. The point is in field coordinates. */
  regionAt(point: Vector3, normal: Vector3): number {
    const { words, floats } = this
    const stepped = this.stepped.copy(normal).multiply(this.space.scale).multiplyScalar(this.step).add(point)
    const cell =
      this.cellNumber(this.cellAlong(point, 0), this.cellAlong(point, 1), this.cellAlong(point, 2)) * 4
    for (let at = words[cell] * 4; at < words[cell + 1] * 4; at += 8) {
      const { x, y, z } = words[at + 3] >= IS_PART ? point : stepped
      if (
        x < floats[at] ||
        y < floats[at + 1] ||
        z < floats[at + 2] ||
        x > floats[at + 4] ||
        y > floats[at + 5] ||
        z > floats[at + 6]
      )
        continue
      const edges = (words[at + 3] >>> 16) & 0x7fff
      let isInside = edges === 0
      for (let edge = words[at + 7] * 4, end = edge + edges * 4; edge < end; edge += 4) {
        const [fromZ, toZ] = [floats[edge + 1], floats[edge + 3]]
        if (
          fromZ > z !== toZ > z &&
          floats[edge] + ((floats[edge + 2] - floats[edge]) * (z - fromZ)) / (toZ - fromZ) > x
        )
          isInside = !isInside
      }
      if (isInside) return words[at + 3] & 0xffff
    }
    return 0
  }

  /** The region in which a sensor stands, or that it hangs just outside of, as on a wall. */
  regionAround(point: Vector3): number {
    const toward = new Vector3()
    let region = this.regionAt(point, toward)
    for (let side = 0; side < 6 && region === 0; side++)
      region = this.regionAt(point, toward.setScalar(0).setComponent(side >> 1, side & 1 ? -1 : 1))
    return region
  }

  private cellAlong(point: Vector3, axis: number): number {
    const place =
      (point.getComponent(axis) - this.corner.getComponent(axis)) * this.toCells.getComponent(axis)
    return Math.floor(MathUtils.clamp(place, 0, this.cells.getComponent(axis) - 1))
  }

  private cellNumber(x: number, y: number, z: number): number {
    return (y * this.cells.z + z) * this.cells.x + x
  }

  private buildTable(prisms: readonly Prism[]): Uint32Array {
    const { space, cells } = this
    const toField = (corner: Vector3, endless: number, margin = 0): Vector3 => {
      const placed = space.toField(corner.clone().addScalar(margin))
      return space.isFlat || !Number.isFinite(placed.y) ? placed.setY(endless) : placed
    }
    const lists = Array.from({ length: cells.x * cells.y * cells.z }, (): number[] => [])
    prisms.forEach(({ box }, index) => {
      const [low, high] = [toField(box.min, -ENDLESS, -this.step), toField(box.max, ENDLESS, this.step)]
      for (let y = this.cellAlong(low, 1); y <= this.cellAlong(high, 1); y++) {
        for (let z = this.cellAlong(low, 2); z <= this.cellAlong(high, 2); z++) {
          for (let x = this.cellAlong(low, 0); x <= this.cellAlong(high, 0); x++)
            lists[this.cellNumber(x, y, z)].push(index)
        }
      }
    })

    const edgeCount = prisms.reduce((sum, { outline }) => sum + (outline?.length ?? 0), 0)
    const words = new Uint32Array(lists.reduce((sum, list) => sum + 1 + list.length * 2, edgeCount) * 4)
    const floats = new Float32Array(words.buffer)
    let texel = lists.length
    const entries = prisms.map(({ id, box, outline = [], isPart }) => {
      const entry = new Uint32Array(
        new Float32Array([...toField(box.min, -ENDLESS), 0, ...toField(box.max, ENDLESS), 0]).buffer,
      )
      entry[3] = this.regions.get(id)! + outline.length * 0x10000 + (isPart ? IS_PART : 0)
      entry[7] = texel
      const corners = outline.map(([x, z]) => space.toField(new Vector3(x, 0, z)))
      corners.forEach((from, i) =>
        floats.set([from.x, from.z, corners.at(i - 1)!.x, corners.at(i - 1)!.z], texel++ * 4),
      )
      return entry
    })
    lists.forEach((list, cell) => {
      words.set([texel, texel + list.length * 2], cell * 4)
      for (const index of list) words.set(entries[index], (texel += 2) * 4 - 8)
    })
    return words
  }
}

/** Comes after the colour table's code. */
export const ZONE_MAP_GLSL = /* glsl */ `
uniform vec3 $zoneCorner;
uniform vec3 $zoneCells;
uniform vec3 $toZoneCells;
uniform vec3 $zoneStep;

uvec4 $zoneWords(uint texel) { return twWords($stops, texel + ${ANNEX_START}u); }

int $regionAt(vec3 point, vec3 normal) {
  vec3 cell = floor(clamp((point - $zoneCorner) * $toZoneCells, vec3(0.0), $zoneCells - 1.0));
  uvec2 list = $zoneWords(uint((cell.y * $zoneCells.z + cell.z) * $zoneCells.x + cell.x)).xy;
  uint region = 0u;
  for (uint texel = list.x; texel < list.y && region == 0u; texel += 2u) {
    uvec4 low = $zoneWords(texel);
    uvec4 high = $zoneWords(texel + 1u);
    vec3 place = low.w >= ${IS_PART}u ? point : point + normal * $zoneStep;
    bool isInBox = place == clamp(place, uintBitsToFloat(low.xyz), uintBitsToFloat(high.xyz));
    uint edges = isInBox ? (low.w >> 16) & 0x7fffu : 0u;
    bool isInside = isInBox && edges == 0u;
    for (uint i = 0u; i < edges; i++) {
      vec4 edge = uintBitsToFloat($zoneWords(high.w + i));
      if (edge.y > place.z != edge.w > place.z && edge.x + (edge.z - edge.x) * (place.z - edge.y) / (edge.w - edge.y) > place.x) isInside = !isInside;
    }
    if (isInside) region = low.w & 0xffffu;
  }
  return int(region);
}
`
