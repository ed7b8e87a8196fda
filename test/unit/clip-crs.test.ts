import { expect, test } from 'vitest'
import { createGeoFrame } from '#core/data/geo/create-geo-frame.ts'
import { Ground } from '#core/heat/terrain/ground.ts'

test("a terrain's `clip` is read in its crs", () => {
  const geo = createGeoFrame([20, 0])
  // A triangle from the equator to about 1° N, with its tip at 20° E.
  const ring = [
    [2_126_390, 0],
    [2_326_390, 0],
    [2_226_390, 111_325],
    [2_126_390, 0],
  ]
  const clipIn = (name) => ({
    type: 'Polygon',
    coordinates: [ring],
    crs: { type: 'name', properties: { name } },
  })
  const ground = new Ground()
  ground.set({ clip: clipIn('EPSG:3857'), geo })
  expect([-120_000, -100_000, 10_000].map((z) => ground.contains(0, z))).toEqual([false, true, false])
  expect(() => ground.set({ clip: clipIn('EPSG:32634'), geo })).toThrow('`clip` has the crs "EPSG:32634"')
})
