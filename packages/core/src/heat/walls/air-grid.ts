import { Box3, MathUtils, Vector3 } from 'three'
import type { Surface } from '../../model/surfaces.ts'

/** The two sides of a face meet this far behind it, in cells, so that a point on it is in front of it. */
const BEHIND = 0.03
/** All surfaces are moved by this, in cells, so that none lies in a plane of nodes, where rounding would leave holes in it. */
const NUDGE = 1.37e-4
const EDGE_TOLERANCE = 1e-6
const WORK_PER_PAUSE = 20_000
/** A node's flag, above the three bits for its links along +x, +y and +z. */
const ROOMY = 8

/**
 * Nodes in a box, and which links between neighbours a surface cuts. So a wall of any thinness stops heat, and an opening lets it pass
 * if it is wider than a cell. One layer of nodes lies outside the box and is cut off, so that no heat goes over or around the model.
 */
export class AirGrid {
  readonly counts: Vector3
  readonly cell: Vector3
  /** Node (0, 0, 0), in the frame of the points. */
  readonly corner: Vector3
  /** The step in node number along x, y and z. */
  readonly strides: [number, number, number]
  readonly size: number
  /** Bit a is set where the link to the next node along axis a is cut. */
  readonly cuts: Uint8Array
  /**
   * Four words for the cube of which each node is the lowest corner. The first two have a byte for each corner: the corners that are
   * joined to it. The third has a byte for each axis: where the cube's low corners end and its high corners begin.
   */
  readonly cubes: Uint32Array

  constructor(
    readonly bounds: Box3,
    cellSize: number,
  ) {
    const size = bounds.getSize(new Vector3())
    const inner = size.clone().divideScalar(cellSize).ceil().max({ x: 1, y: 1, z: 1 })
    this.cell = size.divide(inner)
    this.corner = bounds.min.clone().addScaledVector(this.cell, -0.5)
    this.counts = inner.addScalar(2)
    this.strides = [1, this.counts.x * this.counts.z, this.counts.x]
    this.size = this.counts.x * this.counts.y * this.counts.z
    this.cuts = new Uint8Array(this.size)
    this.cubes = new Uint32Array(this.size * 4)
  }

  /** Yields its progress, 0..1, every few milliseconds. */
  *build(surfaces: readonly Surface[]): Generator<number> {
    // For each link: the least and the most of its length at which it is cut, of 255.
    const crossings = new Uint8Array(this.size * 6)
    const corners = [new Vector3(), new Vector3(), new Vector3()]
    let work = 0
    for (const [done, { geometry, matrix }] of surfaces.entries()) {
      const { index, attributes } = geometry
      const turn = matrix.determinant() < 0 ? -1 : 1
      for (let at = 0; at + 2 < (index ?? attributes.position).count; at += 3) {
        for (let i = 0; i < 3; i++) {
          corners[i]
            .fromBufferAttribute(attributes.position, index ? index.getX(at + i) : at + i)
            .applyMatrix4(matrix)
            .sub(this.corner)
            .divide(this.cell)
            .addScalar(NUDGE)
        }
        for (let axis = 0; axis < 3; axis++) work += 4 + this.cutLinks(corners, axis, turn, crossings)
        if (work < WORK_PER_PAUSE) continue
        work = 0
        yield (done / surfaces.length) * 0.5
      }
    }
    yield* this.sealOutside(crossings)
    yield* this.markRoomy()
    const joined = new Map<number, number[]>()
    for (let node = 0; node < this.size - this.strides[1] - this.strides[2] - 1; node++) {
      this.describeCube(node, crossings, joined)
      if (node % 2048 === 0) yield 0.5 + (node / this.size) * 0.5
    }
  }

  /** A copy of the built grid from one node to another, which no front can leave. It is measured in cells. */
  crop({ min, max }: Box3): AirGrid {
    const part = new AirGrid(new Box3(new Vector3(), max.clone().sub(min).subScalar(1)), 1)
    const { counts } = part
    const place = new Vector3()
    for (let node = 0; node < part.size; node++) {
      const { x, y, z } = part.placeOf(node, place)
      const from = x + min.x + (y + min.y) * this.strides[1] + (z + min.z) * this.strides[2]
      part.cuts[node] =
        this.cuts[from] | +(x === counts.x - 1) | (+(y === counts.y - 1) << 1) | (+(z === counts.z - 1) << 2)
      for (let word = 0; word < 3; word++) part.cubes[node * 4 + word] = this.cubes[from * 4 + word]
    }
    return part
  }

  /** Where a node is, in cells. */
  placeOf(node: number, target: Vector3): Vector3 {
    const layer = this.strides[1]
    const row = this.strides[2]
    return target.set(node % row, (node / layer) | 0, ((node % layer) / row) | 0)
  }

  /** The node at corner 0..7 of a cube: bit a is its side along axis a. */
  nodeAt(cube: number, corner: number): number {
    return cube + (corner & 1) + ((corner >> 1) & 1) * this.strides[1] + (corner >> 2) * this.strides[2]
  }

  /** The cube that holds a place given in cells. The place becomes its share of the way through that cube. */
  enter(place: Vector3): number {
    let cube = 0
    for (let axis = 0; axis < 3; axis++) {
      const along = MathUtils.clamp(place.getComponent(axis), 0, this.counts.getComponent(axis) - 1.001)
      cube += Math.floor(along) * this.strides[axis]
      place.setComponent(axis, along % 1)
    }
    return cube
  }

  /** A bit for each of the cube's corners that is in the same air as this place within it. */
  cornersWith(cube: number, share: Vector3): number {
    const words = this.cubes
    let corner = 0
    for (let axis = 0; axis < 3; axis++)
      if (share.getComponent(axis) * 255 > ((words[cube * 4 + 2] >> (axis * 8)) & 255)) corner |= 1 << axis
    return (words[cube * 4 + (corner >> 2)] >>> ((corner & 3) * 8)) & 255
  }

  /** A node that is next to a place given in cells, and in the same air. */
  nodeBy(place: Vector3): number {
    const share = place.clone()
    const cube = this.enter(share)
    return this.nodeAt(cube, 31 - Math.clz32(this.cornersWith(cube, share)))
  }

  /** Cuts the links along one axis that pass through a triangle. Returns how many lines it tried. */
  private cutLinks([a, b, c]: Vector3[], axis: number, turn: number, crossings: Uint8Array): number {
    const u = (axis + 1) % 3
    const v = (axis + 2) % 3
    const [au, av] = [a.getComponent(u), a.getComponent(v)]
    const [bu, bv, cu, cv] = [
      b.getComponent(u) - au,
      b.getComponent(v) - av,
      c.getComponent(u) - au,
      c.getComponent(v) - av,
    ]
    const area = bu * cv - bv * cu
    if (!(Math.abs(area) > 1e-12)) return 0
    const [firstU, firstV] = [
      Math.max(0, Math.ceil(au + Math.min(0, bu, cu) - EDGE_TOLERANCE)),
      Math.max(0, Math.ceil(av + Math.min(0, bv, cv) - EDGE_TOLERANCE)),
    ]
    const lastU = Math.min(this.counts.getComponent(u) - 1, au + Math.max(0, bu, cu) + EDGE_TOLERANCE)
    const lastV = Math.min(this.counts.getComponent(v) - 1, av + Math.max(0, bv, cv) + EDGE_TOLERANCE)
    const start = a.getComponent(axis)
    let tried = 0
    for (let i = firstU; i <= lastU; i++) {
      for (let j = firstV; j <= lastV; j++, tried++) {
        const toB = ((i - au) * cv - (j - av) * cu) / area
        const toC = ((j - av) * bu - (i - au) * bv) / area
        if (toB < -EDGE_TOLERANCE || toC < -EDGE_TOLERANCE || toB + toC > 1 + EDGE_TOLERANCE) continue
        const along = start + (b.getComponent(axis) - start) * toB + (c.getComponent(axis) - start) * toC
        if (along >= 0 && along < this.counts.getComponent(axis) - 1) {
          this.cut(
            Math.floor(along) * this.strides[axis] + i * this.strides[u] + j * this.strides[v],
            axis,
            MathUtils.clamp((along % 1) - Math.sign(area) * turn * BEHIND, 0, 1) * 255,
            crossings,
          )
        }
      }
    }
    return tried
  }

  private cut(node: number, axis: number, share: number, crossings: Uint8Array): void {
    const at = node * 6 + axis * 2
    crossings[at] = this.cuts[node] & (1 << axis) ? Math.min(crossings[at], share) : share
    crossings[at + 1] = Math.max(crossings[at + 1], share)
    this.cuts[node] |= 1 << axis
  }

  private *sealOutside(crossings: Uint8Array): Generator<number> {
    for (let axis = 0; axis < 3; axis++) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
      const far = (this.counts.getComponent(axis) - 2) * this.strides[axis]
      for (let i = 0; i < this.counts.getComponent(u); i++) {
        for (let j = 0; j < this.counts.getComponent(v); j++) {
          const node = i * this.strides[u] + j * this.strides[v]
          for (const link of [node, node + far])
            if (!(this.cuts[link] & (1 << axis))) this.cut(link, axis, link === node ? 120 : 135, crossings)
          this.cuts[node] |= ROOMY
          this.cuts[node + far + this.strides[axis]] |= ROOMY
        }
      }
      yield 0.5
    }
  }

  /** Marks the air that joins a wholly open cube. What is left is the inside of walls and furniture. */
  private *markRoomy(): Generator<number> {
    const { cuts, strides } = this
    const queue: number[] = []
    const reach = (node: number): void => {
      if (cuts[node] & ROOMY) return
      cuts[node] |= ROOMY
      queue.push(node)
    }
    for (let cube = 0, work = 0; cube < this.size - strides[1] - strides[2] - 1; cube++) {
      if (
        !(cuts[cube] & ROOMY) &&
        (this.counts.y === 3 ? (this.cutsIn(cube) & 0b0011_0000_0101) === 0 : this.cutsIn(cube) === 0)
      )
        reach(cube)
      for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
        for (let axis = 0; axis < 3; axis++) {
          if (!(cuts[node] & (1 << axis))) reach(node + strides[axis])
          if (!(cuts[node - strides[axis]] & (1 << axis))) reach(node - strides[axis])
        }
        if (++work % WORK_PER_PAUSE === 0) yield 0.5
      }
    }
  }

  /** A bit for each of the cube's twelve links, in the order of `LINKS`. */
  private cutsIn(cube: number): number {
    let bits = 0
    for (let link = 0; link < 12; link++)
      bits |= ((this.cuts[this.nodeAt(cube, LINKS[link])] >> (link >> 2)) & 1) << link
    return bits
  }

  private describeCube(cube: number, crossings: Uint8Array, joined: Map<number, number[]>): void {
    const words = this.cubes
    const cutBits = this.cutsIn(cube)
    let roomyBits = 0
    for (let corner = 0; corner < 8 && cutBits; corner++)
      if (this.cuts[this.nodeAt(cube, corner)] & ROOMY) roomyBits |= 1 << corner
    const kind = cutBits * 256 + roomyBits
    if (!joined.has(kind)) joined.set(kind, joinCorners(cutBits, roomyBits))
    const [low, high, partedAxes] = joined.get(kind)!
    words[cube * 4] = low
    words[cube * 4 + 1] = high
    for (let axis = 0; axis < 3; axis++) {
      let [sum, count] = [0, 0]
      for (let link = axis * 4; link < axis * 4 + 4 && partedAxes & (1 << axis); link++) {
        if (!(cutBits & (1 << link))) continue
        const at = this.nodeAt(cube, LINKS[link]) * 6 + axis * 2
        sum += crossings[at] + crossings[at + 1]
        count += 2
      }
      words[cube * 4 + 2] |= (count > 0 ? sum / count : 128) << (axis * 8)
    }
  }
}

/** The corner at which each link of a cube starts: four along x, four along y, four along z. */
const LINKS = [0, 2, 4, 6, 0, 1, 4, 5, 0, 1, 2, 3]
/** Steps from a corner to the others, nearest first. */
const NEAREST_FIRST = [0, 1, 4, 2, 5, 3, 6, 7]

/**
 * Two words with a byte for each corner: the corners joined to it. One that is shut inside something takes after the nearest that is not.
 * Then a bit for each axis along which the cuts say where the cube's halves meet, because they cross all of the air that they are in.
 * A wall that stands on a floor does so, though it cuts no link below that floor.
 */
function joinCorners(cutBits: number, roomyBits: number): number[] {
  let groups = Array.from({ length: 8 }, (_, corner) => 1 << corner)
  LINKS.forEach((from, link) => {
    const both = groups[from] | groups[from | (1 << (link >> 2))]
    if (!(cutBits & (1 << link))) groups = groups.map((group) => (group & both ? both : group))
  })
  const masks = Uint8Array.from(
    groups,
    (_, corner) => groups[corner ^ (NEAREST_FIRST.find((step) => roomyBits & (1 << (corner ^ step))) ?? 0)],
  )
  let partedAxes = 0
  for (let axis = 0; axis < 3; axis++) {
    let [besideCuts, open] = [0, 0]
    for (let link = axis * 4; link < axis * 4 + 4; link++) {
      const ends = groups[LINKS[link]] | groups[LINKS[link] | (1 << axis)]
      if (cutBits & (1 << link)) besideCuts |= ends
      else open |= ends
    }
    if (!(besideCuts & open)) partedAxes |= 1 << axis
  }
  return [...new Uint32Array(masks.buffer), partedAxes]
}
