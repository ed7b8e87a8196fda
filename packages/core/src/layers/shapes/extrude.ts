import { BufferAttribute, BufferGeometry, Sphere, type Vector2 } from 'three'
import type { Footprint } from './footprints.ts'

/** The cosine of the least turn that gets an upright edge, so that a round tower has none. */
const CORNER_COSINE = Math.cos(Math.PI / 7)

const WALL_TRIANGLES = [0, 1, 2, 0, 2, 3]

export interface Extrusion {
  /** Besides `position` and `normal` it has `facade`: window bays along the wall, top, footprint size, and row. */
  solid: BufferGeometry
  /** Pairs of the solid's vertices: the rim of each roof and the upright corners. Empty for plain walls. */
  edges: Uint32Array
}

/**
 * Walls and roofs for all rows in one geometry, around `origin` so that float32 is enough.
 * @param spans The base and the top of each row in turn.
 * @param bayWidth About how much wall each window takes; 0 for plain walls.
 */
export function extrude(
  footprints: readonly (Footprint | undefined)[],
  spans: Float64Array,
  origin: Vector2,
  bayWidth: number,
): Extrusion {
  let [vertexCount, indexCount, cornerCount] = [0, 0, 0]
  footprints.forEach((footprint, row) => {
    if (!footprint) return
    const lids = spans[row * 2] > 0 ? 2 : 1
    cornerCount += footprint.corners
    vertexCount += footprint.corners * (4 + lids)
    indexCount += footprint.corners * 6 + footprint.triangles.length * lids
  })
  const positions = new Float32Array(vertexCount * 3)
  const normals = new Float32Array(vertexCount * 3)
  const facades = new Float32Array(vertexCount * 4)
  const indices = new Uint32Array(indexCount)
  const hasEdges = bayWidth > 0
  const edges = new Uint32Array(hasEdges ? cornerCount * 4 : 0)
  let [vertex, index, edge] = [0, 0, 0]

  footprints.forEach((footprint, row) => {
    if (!footprint) return
    const { rings, triangles, size } = footprint
    const [base, top] = [spans[row * 2], spans[row * 2 + 1]]
    const put = (corner: Vector2, y: number, nx: number, ny: number, nz: number, bay: number): void => {
      positions[vertex * 3] = corner.x - origin.x
      positions[vertex * 3 + 1] = y
      positions[vertex * 3 + 2] = corner.y - origin.y
      normals[vertex * 3] = nx
      normals[vertex * 3 + 1] = ny
      normals[vertex * 3 + 2] = nz
      facades[vertex * 4] = bay
      facades[vertex * 4 + 1] = top
      facades[vertex * 4 + 2] = size
      facades[vertex++ * 4 + 3] = row
    }
    const putLid = (y: number, up: number): void => {
      for (let i = 0; i < triangles.length; i++)
        indices[index++] = vertex + triangles[up > 0 ? i : triangles.length - 1 - i]
      for (const ring of rings) for (const corner of ring) put(corner, y, 0, up, 0, 0)
    }
    putLid(top, 1)
    if (base > 0) putLid(base, -1)

    let bay = 0
    for (const ring of rings) {
      for (let i = 0; i < ring.length; i++) {
        const [before, from, to] = [ring.at(i - 1)!, ring[i], ring[(i + 1) % ring.length]]
        const length = from.distanceTo(to) || 1
        const [nx, nz] = [(to.y - from.y) / length, (from.x - to.x) / length]
        const bays = bayWidth > 0 ? Math.round(length / bayWidth) : 0
        for (const corner of WALL_TRIANGLES) indices[index++] = vertex + corner
        if (hasEdges) {
          edges[edge++] = vertex + 1
          edges[edge++] = vertex + 2
          const straightness = ((from.y - before.y) * nx - (from.x - before.x) * nz) / before.distanceTo(from)
          if (straightness < CORNER_COSINE) {
            edges[edge++] = vertex
            edges[edge++] = vertex + 1
          }
        }
        put(from, base, nx, 0, nz, bay)
        put(from, top, nx, 0, nz, bay)
        put(to, top, nx, 0, nz, (bay += bays))
        put(to, base, nx, 0, nz, bay)
      }
    }
  })

  const solid = new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('facade', new BufferAttribute(facades, 4))
  solid.computeBoundingBox()
  solid.boundingSphere = solid.boundingBox!.getBoundingSphere(new Sphere())
  return { solid, edges: edges.slice(0, edge) }
}
