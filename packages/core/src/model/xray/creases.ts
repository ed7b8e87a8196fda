import { Box3, type BufferAttribute, type InterleavedBufferAttribute, Triangle, Vector3 } from 'three'

type Positions = BufferAttribute | InterleavedBufferAttribute

/** Faces that meet at more than 32° make a crease, so a cylinder of twelve sides is round. */
const CREASE_COSINE = /* @__PURE__ */ Math.cos((32 * Math.PI) / 180)
/** Steps along each side of a shape's box, within which vertices are one. Three such numbers fit a float64. */
const WELD_STEPS = 2 ** 17 - 2

/** The numbers kept for an edge: the next edge of its higher point, its lower point, its first face's corner, and its kind. */
const [NEXT, LOWER, CORNER, KIND, EDGE_SIZE] = [0, 1, 2, 3, 4]
const [OPEN, SMOOTH, SHARP] = [0, 1, 2]

/** For each corner, a number that it shares with all corners at the same place. They rise in order of first use. */
function weld(positions: Positions, corners: ArrayLike<number>): Uint32Array {
  const [box, point] = [new Box3(), new Vector3()]
  for (let i = 0; i < corners.length; i++) box.expandByPoint(point.fromBufferAttribute(positions, corners[i]))
  const size = box.getSize(new Vector3())
  // Across a flat shape there is only rounding noise.
  const step = size.clampScalar(size.length() * 1e-3, Infinity).divideScalar(WELD_STEPS)
  const known = new Map<number, number>()
  const points = new Uint32Array(corners.length)
  for (let i = 0; i < corners.length; i++) {
    const { x, y, z } = point.fromBufferAttribute(positions, corners[i]).sub(box.min).divide(step).round()
    const key = x + y * 2 ** 17 + z * 2 ** 34
    if (!known.has(key)) known.set(key, known.size)
    points[i] = known.get(key)!
  }
  return points
}

const after = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1)

export interface Creases {
  /** Two vertices for each line. */
  vertices: Uint32Array
  /** For each of those, how large the figure of joined lines is that it belongs to, as a length. */
  sizes: Float32Array
  /** How much they fill a picture: the sum of each line's length times the root of its figure's size. */
  load: number
}

/** The size of a figure is the geometric mean of its box's two longest sides, so that a long, thin one counts as a detail. */
function figureSizes(positions: Positions, vertices: Uint32Array, points: Uint32Array): Float32Array {
  const leaders = Uint32Array.from({ length: points.reduce((a, b) => Math.max(a, b), 0) + 1 }, (_, i) => i)
  const leaderOf = (point: number): number => {
    while (leaders[point] !== point) {
      leaders[point] = leaders[leaders[point]]
      point = leaders[point]
    }
    return point
  }
  for (let end = 0; end < points.length; end += 2) leaders[leaderOf(points[end])] = leaderOf(points[end + 1])
  const boxes: Box3[] = []
  const vector = new Vector3()
  points.forEach((point, end) =>
    (boxes[leaderOf(point)] ??= new Box3()).expandByPoint(
      vector.fromBufferAttribute(positions, vertices[end]),
    ),
  )
  return Float32Array.from(points, (point) => {
    const { x, y, z } = boxes[leaderOf(point)].getSize(vector)
    return Math.sqrt(Math.max(x * y, y * z, z * x))
  })
}

/**
 * The creases and the open borders of some triangles.
 * @param corners Three vertices for each triangle.
 */
export function creasesOf(positions: Positions, corners: ArrayLike<number>): Creases {
  const points = weld(positions, corners)
  const normals = new Float32Array(corners.length)
  // Edges are listed under their higher point, since the hub of a fan, which has very many, comes early.
  const firstEdges = new Int32Array(corners.length).fill(-1)
  const edges = new Int32Array(corners.length * EDGE_SIZE)
  const [triangle, normal, other] = [new Triangle(), new Vector3(), new Vector3()]
  let end = 0
  for (let face = 0; face + 2 < corners.length; face += 3) {
    if (points[face] === points[face + 1] || points[face + 1] === points[face + 2]) continue
    if (points[face] === points[face + 2]) continue
    triangle.setFromAttributeAndIndices(positions, corners[face], corners[face + 1], corners[face + 2])
    triangle.getNormal(normal).toArray(normals, face)
    for (let corner = face; corner < face + 3; corner++) {
      const lower = Math.min(points[corner], points[after(corner)])
      const higher = Math.max(points[corner], points[after(corner)])
      let edge = firstEdges[higher]
      while (edge >= 0 && edges[edge + LOWER] !== lower) edge = edges[edge + NEXT]
      if (edge < 0) {
        edges[end + NEXT] = firstEdges[higher]
        edges[end + LOWER] = lower
        edges[end + CORNER] = corner
        firstEdges[higher] = end
        end += EDGE_SIZE
        continue
      }
      const met = edges[edge + CORNER]
      // The back of a two-sided face is no neighbour.
      if (points[after(after(met))] === points[after(after(corner))]) continue
      const cosine = Math.abs(normal.dot(other.fromArray(normals, met - (met % 3))))
      // A triangle with no area has no normal.
      const isSharp = cosine < CREASE_COSINE && normal.lengthSq() * other.lengthSq() > 0
      edges[edge + KIND] = Math.max(edges[edge + KIND], isSharp ? SHARP : SMOOTH)
    }
  }
  const ends: number[] = []
  for (let edge = 0; edge < end; edge += EDGE_SIZE) {
    const [corner, kind] = [edges[edge + CORNER], edges[edge + KIND]]
    if (kind === OPEN || kind === SHARP) ends.push(corner, after(corner))
  }
  const vertices = Uint32Array.from(ends, (corner) => corners[corner])
  const sizes = figureSizes(
    positions,
    vertices,
    Uint32Array.from(ends, (corner) => points[corner]),
  )
  const [from, to] = [new Vector3(), new Vector3()]
  let load = 0
  for (let at = 0; at < vertices.length; at += 2) {
    from.fromBufferAttribute(positions, vertices[at])
    load += from.distanceTo(to.fromBufferAttribute(positions, vertices[at + 1])) * Math.sqrt(sizes[at])
  }
  return { vertices, sizes, load }
}
