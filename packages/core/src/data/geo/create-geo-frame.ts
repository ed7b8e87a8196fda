import { type GeoProjection, geoAzimuthalEquidistant, geoStream } from 'd3-geo'
import { readNumber } from '../number.ts'
import { SWAPPED_HINT } from '../point.ts'
import { optionError } from '../../base/options.ts'
import type { GeoFrame } from './geo-frame.ts'

// WGS 84. A sphere would be up to 0.7% off, north to south.
const EQUATORIAL_RADIUS_METRES = 6_378_137
const ECCENTRICITY_SQUARED = 0.006_694_379_990_14
const RADIANS = Math.PI / 180
const PROBE_DEGREES = 1e-4
/** How far a cut outline may stray from its true curve, in earth radii. d3's default is meant for pixels. */
const CUT_PRECISION = 2e-5

/**
 * A frame in metres around `origin`. By default distances and bearings from the origin are true. A d3-geo
 * `projection` keeps its shape, and is scaled so that areas at the origin are true.
 */
export function createGeoFrame(origin: ArrayLike<number | string>, projection?: GeoProjection): GeoFrame {
  const lng = readNumber(origin?.[0])
  const lat = readNumber(origin?.[1])
  if (Number.isNaN(lng + lat)) throw optionError('origin', '[lng, lat]', origin)
  if (Math.abs(lat) > 90) throw optionError('origin', `at a latitude within ±90° (${SWAPPED_HINT})`, origin)
  if (projection != null && typeof projection !== 'function')
    throw optionError('projection', 'a d3-geo projection, such as geoMercator()', projection)

  const flattening = 1 - ECCENTRICITY_SQUARED * Math.sin(lat * RADIANS) ** 2
  let scaleX = EQUATORIAL_RADIUS_METRES / Math.sqrt(flattening)
  let scaleZ = (scaleX * (1 - ECCENTRICITY_SQUARED)) / flattening
  const project =
    projection ??
    geoAzimuthalEquidistant().rotate([-lng, -lat]).scale(1).translate([0, 0]).precision(CUT_PRECISION)
  const center = project([lng, lat])
  if (!center) throw optionError('origin', 'a place that `projection` covers', origin)
  if (projection) scaleX = scaleZ = Math.sqrt((scaleX * scaleZ) / areaScale(projection, lng, lat))

  return {
    origin: [lng, lat],
    toScene(pointLng, pointLat, altitude, target) {
      const [x, z] = project([pointLng, pointLat]) ?? [NaN, NaN]
      return target.set((x - center[0]) * scaleX, altitude, (z - center[1]) * scaleZ)
    },
    toLngLat({ x, y, z }) {
      const [pointLng, pointLat] = project.invert?.([x / scaleX + center[0], z / scaleZ + center[1]]) ?? [
        NaN,
        NaN,
      ]
      return [pointLng, pointLat, y]
    },
    cutToScene(coordinates) {
      const rings: number[][] = []
      const sink = project.stream({
        point: (x, z) => rings.at(-1)!.push((x - center[0]) * scaleX, (z - center[1]) * scaleZ),
        lineStart: () => rings.push([]),
        lineEnd() {},
        polygonStart() {},
        polygonEnd() {},
      })
      geoStream({ type: 'Polygon', coordinates }, sink)
      return rings
    },
  }
}

/** Projected area per unit of area on the unit sphere, at one place. */
function areaScale(projection: GeoProjection, lng: number, lat: number): number {
  // Step towards (0°, 0°), so as not to cross ±180°, and stay off the poles, where east is undefined.
  const probeLat = Math.max(-89.99, Math.min(89.99, lat))
  const [x, y] = projection([lng, probeLat])!
  const [eastX, eastY] = projection([lng + (lng > 0 ? -PROBE_DEGREES : PROBE_DEGREES), probeLat])!
  const [northX, northY] = projection([lng, probeLat + (lat > 0 ? -PROBE_DEGREES : PROBE_DEGREES)])!
  const projected = Math.abs((eastX - x) * (northY - y) - (eastY - y) * (northX - x))
  return projected / ((PROBE_DEGREES * RADIANS) ** 2 * Math.cos(probeLat * RADIANS))
}
