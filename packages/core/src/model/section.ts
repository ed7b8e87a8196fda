import { polygonArea, polygonContains } from 'd3-polygon'
import { Box3, DoubleSide, Ray, ShapeUtils, Triangle, Vector2, Vector3 } from 'three'
import { geometryBox } from '../base/boxes.ts'
import { treeOf } from './pick.ts'
import type { Surface } from './surfaces.ts'

type Corner = [u: number, v: number]

interface Segment {
  /** Seen from up the axis, the solid is on the left of the way from the first to the second. */
  ends: [Corner, Corner]
  keys: [number, number]
  isUsed: boolean
}

interface Loop {
  corners: Corner[]
  /** Above 0 around a solid, and below 0 around a hole. */
  area: number
}

/** Points are the same if they fall in one cell of a grid that is this many cells across the shape. */
const WELD_CELLS = 2 ** 17

/**
 * The faces that a box leaves when it is taken out of a closed shape, as three corners for each triangle. A shape that is open
 * where it is cut has none.
 * @param isTwoSided The shape counts as a solid even if it is inside out.
 */
export function sectionOf(surface: Surface, cut: Box3, isTwoSided: boolean): Vector3[] {
  const box = new Box3().copy(geometryBox(surface.geometry)).applyMatrix4(surface.matrix)
  if (!box.intersectsBox(cut)) return []
  const corners: Vector3[] = []
  for (const axis of [0, 1, 2]) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
    for (const end of [cut.min, cut.max]) {
      const level = end.getComponent(axis)
      if (!(box.min.getComponent(axis) < level && level < box.max.getComponent(axis))) continue
      const toPoint = ({ x, y }: Vector2): Vector3 =>
        new Vector3().setComponent(u, x).setComponent(v, y).add(box.min).setComponent(axis, level)
      for (const face of fill(chain(slice(surface, box, axis, level, end === cut.min)), isTwoSided)) {
        const triangles = face.map((triangle) => triangle.map(toPoint))
        if (isTube(surface, triangles, axis)) continue
        for (const triangle of triangles) {
          const piece = clip(clip(triangle, cut, u), cut, v)
          for (let i = 2; i < piece.length; i++) corners.push(piece[0], piece[i - 1], piece[i])
        }
      }
    }
  }
  return corners
}

/** Whether one can see through the shape from a face, both ways. The wall of a silo is often such a sheet, and holds no solid. */
function isTube({ geometry, matrix }: Surface, triangles: Vector3[][], axis: number): boolean {
  const largest = triangles
    .map((corners) => new Triangle(...corners))
    .reduce((a, b) => (b.getArea() > a.getArea() ? b : a), new Triangle())
  const ray = new Ray(largest.getMidpoint(new Vector3()), new Vector3().setComponent(axis, 1))
  ray.applyMatrix4(matrix.clone().invert())
  const tree = treeOf(geometry)
  if (tree.raycastFirst(ray, DoubleSide)) return false
  ray.direction.negate()
  return !tree.raycastFirst(ray, DoubleSide)
}

/**
 * Where triangles cross a plane, measured from the box's lowest corner.
 * @param keepsLower A vertex in the plane counts with the side that is kept.
 */
function slice(
  { geometry, matrix }: Surface,
  box: Box3,
  axis: number,
  level: number,
  keepsLower: boolean,
): Segment[] {
  const { index } = geometry
  const { position } = geometry.attributes
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
  const cell = box.min.distanceTo(box.max) / WELD_CELLS
  const [low, high] = [new Vector3(), new Vector3()]
  const place = (vertex: number, target: Vector3): Vector3 =>
    target.fromBufferAttribute(position, vertex).applyMatrix4(matrix)
  const isHigh = new Uint8Array(position.count).map((_, vertex) => {
    const height = place(vertex, low).getComponent(axis)
    return Number(keepsLower ? height > level : height >= level)
  })
  // Always from the lower vertex, so that both triangles at an edge find the very same point.
  const crossing = (lower: number, higher: number): Corner => {
    const [from, to] = [place(lower, low).getComponent(axis), place(higher, high).getComponent(axis)]
    low.lerp(high, (level - from) / (to - from)).sub(box.min)
    return [low.getComponent(u), low.getComponent(v)]
  }
  const keyOf = ([x, y]: Corner): number => Math.round(x / cell) * 2 * WELD_CELLS + Math.round(y / cell)
  const vertexAt = (at: number): number => (index ? index.getX(at) : at)
  const fallsFirst = matrix.determinant() > 0
  const segments: Segment[] = []
  for (let at = 0; at + 2 < (index ?? position).count; at += 3) {
    if ((isHigh[vertexAt(at)] + isHigh[vertexAt(at + 1)] + isHigh[vertexAt(at + 2)]) % 3 === 0) continue
    const ends = [] as unknown as Segment['ends']
    for (let side = 0; side < 3; side++) {
      const [from, to] = [vertexAt(at + side), vertexAt(at + ((side + 1) % 3))]
      if (isHigh[from] > isHigh[to]) ends[fallsFirst ? 0 : 1] = crossing(to, from)
      else if (isHigh[from] < isHigh[to]) ends[fallsFirst ? 1 : 0] = crossing(from, to)
    }
    const keys: Segment['keys'] = [keyOf(ends[0]), keyOf(ends[1])]
    if (keys[0] !== keys[1]) segments.push({ ends, keys, isUsed: false })
  }
  return segments
}

/** Joins segments into loops that do not touch themselves. Exports flip some faces, so a segment may be walked backwards. */
function chain(segments: Segment[]): Loop[] {
  const meeting = new Map<number, Segment[]>()
  for (const segment of segments)
    for (const key of segment.keys) if (!meeting.get(key)?.push(segment)) meeting.set(key, [segment])
  const loops: Loop[] = []
  for (const first of segments) {
    const path: { key: number; corner: Corner; way: number }[] = []
    const steps = new Map<number, number>()
    for (let key = first.keys[0]; !first.isUsed || path.length > 0;) {
      const free = meeting.get(key)!.filter(({ isUsed }) => !isUsed)
      const next = free.find(({ keys }) => keys[0] === key) ?? free[0]
      if (!next) {
        // A dead end, such as a fin on a solid. The way may go on from an earlier corner.
        steps.delete((key = path.pop()!.key))
        continue
      }
      const from = next.keys.indexOf(key)
      next.isUsed = true
      steps.set(key, path.push({ key, corner: next.ends[from], way: from === 0 ? 1 : -1 }) - 1)
      key = next.keys[1 - from]
      if (!steps.has(key)) continue
      const closed = path.splice(steps.get(key)!)
      for (const step of closed) steps.delete(step.key)
      const corners = closed.map(({ corner }) => corner)
      const way = closed.reduce((sum, step) => sum + step.way, 0) < 0 ? -1 : 1
      // d3 takes y to point down, which turns the sign.
      if (corners.length > 2) loops.push({ corners, area: -way * polygonArea(corners) })
    }
  }
  return loops
}

/** The triangles of each face. */
function fill(loops: Loop[], isTwoSided: boolean): Vector2[][][] {
  const solids: (Loop & { holes: Corner[][] })[] = []
  for (const loop of loops.sort((a, b) => Math.abs(b.area) - Math.abs(a.area))) {
    const around = solids.findLast(
      ({ area, corners }) => area * loop.area < 0 && isInside(loop.corners, corners),
    )
    if (around && !around.holes.some((hole) => isInside(loop.corners, hole))) around.holes.push(loop.corners)
    else if (loop.area > 0 || isTwoSided) solids.push({ ...loop, holes: [] })
  }
  return solids.map(({ corners, holes }) => {
    const [outer, ...inner] = [corners, ...holes].map((ring) => ring.map((corner) => new Vector2(...corner)))
    const triangles = ShapeUtils.triangulateShape(outer, inner)
    const all = [outer, ...inner].flat()
    return triangles.map((triangle) => triangle.map((corner) => all[corner]))
  })
}

/** By two far corners, since one may lie on the other loop. */
function isInside(inner: Corner[], outer: Corner[]): boolean {
  return polygonContains(outer, inner[0]) && polygonContains(outer, inner[inner.length >> 1])
}

/** What lies within the box's span along one axis, of a convex polygon. */
function clip(corners: Vector3[], { min, max }: Box3, axis: number): Vector3[] {
  const keep = (polygon: Vector3[], depthOf: (corner: Vector3) => number): Vector3[] =>
    polygon.flatMap((corner, i) => {
      const next = polygon[(i + 1) % polygon.length]
      const [here, there] = [depthOf(corner), depthOf(next)]
      const crossing = here * there < 0 ? [corner.clone().lerp(next, here / (here - there))] : []
      return here >= 0 ? [corner, ...crossing] : crossing
    })
  const above = keep(corners, (corner) => corner.getComponent(axis) - min.getComponent(axis))
  return keep(above, (corner) => max.getComponent(axis) - corner.getComponent(axis))
}
