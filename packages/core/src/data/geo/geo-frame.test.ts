import { geoEqualEarth, geoMercator } from 'd3-geo'
import * as fc from 'fast-check'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { createGeoFrame } from './create-geo-frame.ts'

/** Earth-centred coordinates on WGS 84. Across a city, a chord is as long as its arc. */
function onEllipsoid(lng, lat) {
  const [lambda, phi] = [lng, lat].map((degrees) => (degrees * Math.PI) / 180)
  const [a, b] = [6_378_137, 6_356_752.314_245]
  const reduced = Math.atan((b / a) * Math.tan(phi))
  return new Vector3(
    a * Math.cos(reduced) * Math.cos(lambda),
    a * Math.cos(reduced) * Math.sin(lambda),
    b * Math.sin(reduced),
  )
}

const between = (min, max) => fc.double({ min, max, noNaN: true })
const wrap = (lng) => ((lng + 540) % 360) - 180

test('distances across a city are true to 0.1%, anywhere, and points map back', async () => {
  const origins = fc.tuple(fc.oneof(between(-180, 180), fc.constant(179.99)), between(-80, 80))
  const property = fc.property(origins, between(0.02, 0.3), between(-0.3, 0.3), ([lng, lat], east, north) => {
    const frame = createGeoFrame([lng, lat])
    const a = [wrap(lng + east), lat + north]
    const b = [wrap(lng - east), lat + north / 3]
    const [from, to] = [a, b].map((place) => frame.toScene(...place, 0, new Vector3()))
    expect(Math.abs(from.distanceTo(to) / onEllipsoid(...a).distanceTo(onEllipsoid(...b)) - 1)).toBeLessThan(
      0.001,
    )
    expect(from.x).toBeGreaterThan(to.x)
    const [backLng, backLat] = frame.toLngLat(from)
    expect(Math.hypot(wrap(backLng - a[0]), backLat - a[1])).toBeLessThan(1e-7)
  })
  await fc.assert(property, { seed: 3 })
})

test('Perth to Sydney is within 1% from the middle of Australia', () => {
  const frame = createGeoFrame([134, -26])
  const perth = frame.toScene(115.86, -31.95, 0, new Vector3())
  expect(
    Math.abs(perth.distanceTo(frame.toScene(151.21, -33.87, 0, new Vector3())) / 3_298_000 - 1),
  ).toBeLessThan(0.01)
})

test.each([geoMercator(), geoMercator().scale(9).translate([5, 5])])(
  "a user's projection is centred and scaled to metres",
  (projection) => {
    const { x, y, z } = createGeoFrame([10, 60], projection).toScene(10, 60.01, 7, new Vector3())
    expect([x, y]).toEqual([0, 7])
    const metres = onEllipsoid(10, 60).distanceTo(onEllipsoid(10, 60.01))
    expect(Math.abs(-z / metres - 1)).toBeLessThan(0.002)
  },
)

test('names a swapped origin', () => {
  expect(() => createGeoFrame([-34, 151], geoEqualEarth())).toThrow(/`origin`.*swapped/)
})
