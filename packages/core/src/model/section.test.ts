import * as fc from 'fast-check'
import {
  Box3,
  BoxGeometry,
  CylinderGeometry,
  DoubleSide,
  Euler,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Quaternion,
  Raycaster,
  TorusGeometry,
  Triangle,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { expect, test } from 'vitest'
import { sectionOf } from './section.ts'

const above = (y) => new Box3(new Vector3(-Infinity, y, -Infinity), new Vector3().setScalar(Infinity))
const trianglesOf = (corners) =>
  Array.from({ length: corners.length / 3 }, (_, i) => new Triangle(...corners.slice(i * 3, i * 3 + 3)))
const areaOf = (geometry, cut, { matrix = new Matrix4(), isTwoSided = false } = {}) =>
  trianglesOf(sectionOf({ geometry, matrix }, cut, isTwoSided)).reduce((sum, each) => sum + each.getArea(), 0)

const SHAPES = [
  new BoxGeometry(2, 3, 1, 2, 2, 2),
  new TorusGeometry(1, 0.4, 8, 12),
  new CylinderGeometry(0.5, 1, 2, 9).toNonIndexed(),
  mergeGeometries([new TorusGeometry(1.2, 0.3, 6, 10), new BoxGeometry(0.8, 0.8, 0.8)]),
]

test('a cap covers just those points of the plane that are inside the solid, however it is turned or mirrored', async () => {
  const number = (reach) => fc.integer({ min: -997, max: 997 }).map((n) => ((n + 0.37) / 997) * reach)
  const turns = fc.tuple(number(3), number(3), number(3))
  const points = fc.array(fc.tuple(number(1.6), number(1.6)), { minLength: 30, maxLength: 30 })
  let insiders = 0
  const property = fc.property(
    fc.constantFrom(...SHAPES),
    turns,
    fc.boolean(),
    number(0.6),
    points,
    (geometry, turn, isMirrored, y, places) => {
      const rotation = new Quaternion().setFromEuler(new Euler(...turn))
      const matrix = new Matrix4().compose(new Vector3(), rotation, new Vector3(isMirrored ? -1 : 1, 1.2, 1))
      const triangles = trianglesOf(sectionOf({ geometry, matrix }, above(y), false))
      const mesh = new Mesh(geometry, new MeshBasicMaterial({ side: DoubleSide }))
      mesh.matrixWorld.copy(matrix)
      for (const [x, z] of places) {
        const point = new Vector3(x, y, z)
        const isInside =
          new Raycaster(point, new Vector3(0.31, 0.9, 0.17).normalize()).intersectObject(mesh).length % 2 ===
          1
        insiders += Number(isInside)
        expect(triangles.some((triangle) => triangle.getArea() > 1e-6 && triangle.containsPoint(point))).toBe(
          isInside,
        )
      }
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 80 })
  expect(insiders).toBeGreaterThan(200)
})

test('a corner cut leaves a face on each side, also far from the origin and through a row of vertices', () => {
  const cube = new BoxGeometry(2, 2, 2, 2, 2, 2)
  const corner = new Box3(new Vector3(0, -Infinity, 0.5), new Vector3().setScalar(Infinity))
  expect(areaOf(cube, corner)).toBeCloseTo(2 * 0.5 + 2 * 1)
  const far = new Vector3(5e6, 0, 5e6)
  expect(areaOf(cube, corner.clone().translate(far), { matrix: new Matrix4().setPosition(far) })).toBeCloseTo(
    3,
  )
  expect([areaOf(cube, above(1)), areaOf(cube, above(-1))]).toEqual([0, 0])
})

test('boxes that touch or lie inside each other are all capped', () => {
  const beside = mergeGeometries(
    [0, 1].map((x) => new BoxGeometry().translate(x, 0, 0)).concat(new BoxGeometry().translate(2, 0, 1)),
  )
  expect(areaOf(beside, above(0.1))).toBeCloseTo(3)
  expect(
    areaOf(mergeGeometries([new BoxGeometry(2, 2, 2), new BoxGeometry()]), above(0.1)),
  ).toBeGreaterThanOrEqual(4)
})

test('an open shape has no cap, nor has a room whose faces look inwards unless it is two-sided', () => {
  expect(areaOf(new CylinderGeometry(1, 1, 2, 8, 1, true, 0, 5), above(0.1))).toBe(0)
  const room = new BoxGeometry(2, 2, 2).scale(-1, 1, 1)
  expect(areaOf(room, above(0.1))).toBe(0)
  expect(areaOf(room, above(0.1), { isTwoSided: true })).toBeCloseTo(4)
})

test('a tube with no ends and no thickness stays open', () => {
  expect(areaOf(new CylinderGeometry(1, 1, 2, 8, 1, true), above(0.1))).toBe(0)
})
