import * as fc from 'fast-check'
import { Box2, Box3, Matrix4, PerspectiveCamera, Vector2, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { createGeoFrame } from '../../data/geo/create-geo-frame.ts'
import { readPolygons } from '../../data/geo/polygons.ts'
import { ClipRegion } from './clip-region.ts'
import { NodePlan } from './node-plan.ts'

const plan = (places, support, length = 1000) =>
  new NodePlan().revise({
    variant: 'surface',
    extent: new Box2(new Vector2(0, 0), new Vector2(1000, length)),
    positions: Float64Array.from(places.flatMap(([x, z]) => [x, 0, z])),
    fromPoints: new Matrix4(),
    support,
  })

/** The patches that a camera needs, as [left, near, right, far], each with its bits for coarser neighbours. */
function cutFrom({ cut, table }, eye, target, length = 1000) {
  const camera = new PerspectiveCamera(40, 1, 0.1, 1e6)
  camera.position.fromArray(eye)
  camera.lookAt(...target)
  camera.updateMatrixWorld()
  cut.choose(camera, 400, new Matrix4(), new Box3(new Vector3(), new Vector3(1000, 100, length)), false)
  const patches = Array.from({ length: cut.count }, (_, at) => {
    const [x, z, cell] = table.floats.subarray(cut.table.words[at * 4] * 4)
    const corners = [x, z, x + 8, z + 8].map((cells) => cells * cell)
    return { corners, coarser: cut.table.words[at * 4 + 1], isSeen: at < cut.inView }
  })
  return { camera, patches }
}
const coordinate = fc.nat(100_000).map((step) => step / 100)

test('five tight clusters on a site 1,000 times their radius get 16 cells to a radius, in under 300,000 triangles', () => {
  const centers = [
    [40, 77],
    [500, 500],
    [903, 120],
    [333, 871],
    [760, 640],
  ]
  const places = centers.flatMap(([x, z]) =>
    Array.from({ length: 30 }, (_, i) => [x + Math.sin(i), z + Math.cos(i * 3)]),
  )
  const nodes = plan(places, 1)
  const { patches } = cutFrom(nodes, [500, 20, 510], [500, 0, 500])
  expect(patches.length * 128).toBeLessThan(300_000)
  expect(Math.min(...patches.map(({ corners }) => corners[2] - corners[0])) / 8).toBeLessThan(1 / 16)
  expect(Math.max(...places.map(([x, z]) => nodes.cellAt(x + 0.5, z)))).toBeLessThan(1 / 16)
})

test('from any camera, patches cover the site once, know their coarser neighbours, and none in view is left out', async () => {
  const places = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 60 })
  const eye = fc.tuple(coordinate, fc.constantFrom(30, 300, 5000), coordinate)
  const property = fc.property(places, eye, (points, from) => {
    const { camera, patches } = cutFrom(plan(points), from, [500, 0, 500])
    const widthOf = ({ corners }) => corners[2] - corners[0]
    const at = (x, z) => patches.find(({ corners: c }) => x > c[0] && z > c[1] && x < c[2] && z < c[3])
    expect(patches.reduce((area, patch) => area + widthOf(patch) ** 2, 0)).toBeCloseTo(1e6, 0)
    const wrong = patches.filter((patch) => {
      const [left, near, right, far] = patch.corners
      const [x, z] = [left + 0.001, near + 0.001]
      const beside = [at(left - 0.001, z), at(right + 0.001, z), at(x, near - 0.001), at(x, far + 0.001)]
      const ratios = beside.map((other) =>
        other ? Math.round(Math.log2(widthOf(other) / widthOf(patch))) : 0,
      )
      const shown = new Vector3(x, 50, z)
        .project(camera)
        .toArray()
        .every((share) => Math.abs(share) < 1)
      return (
        (shown && !patch.isSeen) ||
        ratios.some((levels, side) => Math.max(0, levels) !== ((patch.coarser >> side) & 1))
      )
    })
    expect(wrong).toEqual([])
  })
  await fc.assert(property, { seed: 5, numRuns: 8, endOnFailure: true })
})

test('a distant surface takes a fraction of the patches, and a near one draws only those in view', () => {
  const nodes = plan(Array.from({ length: 400 }, (_, i) => [(i * 377) % 1000, (i * i * 61) % 1000]))
  const near = cutFrom(nodes, [500, 150, 520], [500, 0, 500]).patches
  expect(near.filter(({ isSeen }) => isSeen).length).toBeLessThan(near.length / 8)
  expect(cutFrom(nodes, [500, 9000, 520], [500, 0, 500]).patches.length).toBeLessThan(near.length / 4)
})

const square = (x, z, side) => [
  [x, z],
  [x + side, z],
  [x + side, z + side],
  [x, z + side],
  [x, z],
]

test('a clip has holes and islands, in either winding, and overlapping polygons add up', () => {
  for (const turn of [(ring) => ring, (ring) => ring.toReversed()]) {
    const coordinates = [
      [turn(square(0, 0, 10)), square(2, 2, 6)],
      [turn(square(4, 4, 2))],
      [square(9, 9, 3)],
    ]
    const region = new ClipRegion(readPolygons({ type: 'MultiPolygon', coordinates }))
    expect([-1, 1, 3, 5, 7, 9.5, 11, 13].map((at) => Number(region.contains(at, at))).join('')).toBe(
      '01010110',
    )
  }
})

test('a further ring outside the outline is an island, and one that touches it from inside is a hole', () => {
  const outline = [
    [0, 0],
    [10, 0],
    [10, 10],
    [0, 10],
  ]
  const hole = [
    [10, 5],
    [6, 3],
    [6, 7],
  ]
  const island = [
    [12, 0],
    [14, 0],
    [14, 2],
    [12, 2],
  ]
  expect(readPolygons({ type: 'Polygon', coordinates: [outline, island, hole] })).toEqual([
    [outline.flat(), hole.flat()],
    [island.flat()],
  ])
})

test('a ring that jumps across ±180° encloses the short way round', () => {
  const geo = createGeoFrame([180, -17])
  const region = new ClipRegion(
    readPolygons(
      {
        type: 'Polygon',
        coordinates: [
          [
            [178, -18],
            [-178, -18],
            [-178, -16],
            [178, -16],
            [178, -18],
          ],
        ],
      },
      geo,
    ),
  )
  expect([region.contains(0, 0), region.contains(200_000, 0), region.contains(230_000, 0)]).toEqual([
    true,
    true,
    false,
  ])
})
