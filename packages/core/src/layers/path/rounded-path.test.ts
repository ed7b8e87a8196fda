import * as fc from 'fast-check'
import { Line3, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { requirePath } from './read-path.ts'
import { roundedPath } from './rounded-path.ts'
import { Route } from './route.ts'

const ground = (...flat: number[]) =>
  Array.from({ length: flat.length / 2 }, (_, i) => flat.slice(i * 2, i * 2 + 2))

test.each([
  ['two points', ground(0, 0, 3, 4), 1, false, 5],
  ['a right angle', ground(0, 0, 10, 0, 10, 10), 2, false, 16 + Math.PI],
  ['repeated points', ground(0, 0, 0, 0, 10, 0, 10, 0, 10, 10), 2, false, 16 + Math.PI],
  ['a straight joint beside a corner', ground(0, 0, 9.5, 0, 10, 0, 10, 10), 2, false, 16 + Math.PI],
  ['a short leg between two corners', ground(0, 0, 10, 0, 10, 2, 0, 2), 5, false, 18 + Math.PI],
  ['a reversal', ground(0, 0, 10, 0, 4, 0), 2, false, 16],
  ['a loop', ground(0, 0, 10, 0, 10, 10, 0, 10), 2, true, 24 + 4 * Math.PI],
  ['a loop that repeats its start', ground(0, 0, 10, 0, 10, 10, 0, 10, 0, 0), 5, true, 10 * Math.PI],
  ['one place', ground(1, 1, 1, 1), 2, false, 0],
])('the length of %s', (_, points, radius, closed, length) => {
  const path = roundedPath(points, radius, { closed })
  expect(path.getLength()).toBeCloseTo(length, 9)
  expect(
    path
      .clone()
      .getPointAt(1)
      .distanceTo(path.getPointAt(closed ? 0 : 1)),
  ).toBeLessThan(1e-9)
})

test('a corner is a circle of the given radius', () => {
  const [, corner] = roundedPath(ground(0, 0, 10, 0, 10, 10), 2).curves
  for (const point of corner.getPoints(9)) expect(point.distanceTo(new Vector3(8, 0, 2))).toBeCloseTo(2, 9)
})

test('a hairpin still goes most of the way', () => {
  expect(roundedPath(ground(0, 0, 100, 0, 0, 0.1), 1).getLength()).toBeGreaterThan(190)
})

test('any points give an unbroken, evenly paced path near them, and a route that follows it', async () => {
  const point = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 })
  const points = fc.array(point, { minLength: 2, maxLength: 8 })
  const check = (list: number[][], radius: number, closed: boolean) => {
    const path = roundedPath(list, radius, { closed })
    const route = new Route(requirePath(list), { cornerRadius: radius, closed })
    const corners = list.map((place) => new Vector3().fromArray(place))
    const legs = corners.map((corner, i) => new Line3(corner, corners[(i + 1) % corners.length]))
    const samples = path.getSpacedPoints(100)
    const place = new Vector3()
    samples.forEach((sample, i) => {
      if (i > 0) expect(sample.distanceTo(samples[i - 1])).toBeLessThanOrEqual(path.getLength() / 100 + 1e-9)
      const gaps = legs.map((leg) => leg.closestPointToPoint(sample, true, place).distanceTo(sample) || 0)
      expect(Math.min(...gaps)).toBeLessThanOrEqual(radius + 1e-9)
      route.locate(i / 100, place, new Vector3())
      expect(place.distanceTo(sample)).toBeLessThan(0.03)
    })
    if (!closed)
      expect(samples[0].distanceTo(corners[0]) + samples[100].distanceTo(corners.at(-1)!)).toBeLessThan(1e-9)
  }
  await fc.assert(fc.property(points, fc.constantFrom(0, 0.3, 1, 50), fc.boolean(), check), {
    seed: 4,
    numRuns: 300,
  })
})

test('bad arguments are named', () => {
  expect(() => roundedPath(ground(0, 0, 1, NaN), 1)).toThrow('`points[1]`')
  expect(() => roundedPath(ground(0, 0, 1, 1), -1)).toThrow('`radius`')
})
