import fc from 'fast-check'
import { Box2, Matrix4, Vector2 } from 'three'
import { expect, test } from 'vitest'
import { createGeoFrame } from '../geo/create-geo-frame.ts'
import { readPolygons } from '../geo/polygons.ts'
import { ClipRegion } from './clip-region.ts'
import { NodePlan } from './node-plan.ts'
import { PATCH_NODES } from './nodes.ts'

const plan = (places, support, length = 1000) =>
  new NodePlan().revise({
    variant: 'surface',
    extent: new Box2(new Vector2(0, 0), new Vector2(1000, length)),
    positions: Float64Array.from(places.flatMap(([x, z]) => [x, 0, z])),
    fromPoints: new Matrix4(),
    support,
  })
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
  expect(((nodes.count / PATCH_NODES) * nodes.shape.index.count) / 3).toBeLessThan(300_000)
  expect(Math.max(...places.map(([x, z]) => nodes.cellAt(x + 0.5, z)))).toBeLessThan(1 / 16)
})

test('a surface has no crack: every inner edge belongs to two triangles, and they cover the site once', () => {
  const places = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 60 })
  const property = fc.property(places, fc.constantFrom(1000, 625), (points, length) => {
    const { table, count: nodeCount, shape } = plan(points, undefined, length)
    const instances = nodeCount / PATCH_NODES
    expect(instances * 128).toBeLessThan(300_000)
    const balance = new Map()
    const count = (edge, step) => balance.set(edge, (balance.get(edge) ?? 0) + step)
    let area = 0
    for (let patch = 0; patch < instances; patch++) {
      for (let at = 0; at < shape.index.count; at += 3) {
        const [a, b, c] = [0, 1, 2]
          .map((i) => (patch * PATCH_NODES + shape.index.getX(at + i)) * 4)
          .map((node) => [table.floats[node], table.floats[node + 1]])
        area += Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2
        for (const [from, to] of [
          [a, b],
          [b, c],
          [c, a],
        ]) {
          const isOnRim = [0, 1].some(
            (axis) => from[axis] === to[axis] && [0, axis ? length : 1000].includes(from[axis]),
          )
          if (isOnRim) continue
          count(`${from} ${to}`, 1)
          count(`${to} ${from}`, -1)
        }
      }
    }
    expect([...balance.values()].filter(Boolean)).toEqual([])
    expect(area).toBeCloseTo(1000 * length, 0)
  })
  fc.assert(property, { seed: 5, numRuns: 3, endOnFailure: true })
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
