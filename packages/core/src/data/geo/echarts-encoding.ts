/** A geometry of an ECharts map, in which each line or ring is a string and has a starting point. */
export interface EncodedGeometry {
  coordinates?: unknown
  encodeOffsets?: unknown
}

/** Steps to a degree, in a map that has no `UTF8Scale`. */
const DEFAULT_SCALE = 1024
const FIRST_CHARACTER = 64

export function isEncoded(geometry: EncodedGeometry | null | undefined): boolean {
  // ECharts decodes a registered map in place, and leaves the offsets behind.
  return Boolean(geometry?.encodeOffsets) && typeof [geometry!.coordinates].flat(2)[0] === 'string'
}

export function decodeGeometry(geometry: EncodedGeometry, scale = DEFAULT_SCALE): EncodedGeometry {
  if (!isEncoded(geometry)) return geometry
  const { coordinates, encodeOffsets, ...rest } = geometry
  return { ...rest, coordinates: decode(coordinates, encodeOffsets, scale) }
}

/** What cannot be decoded is left for the reader of positions to report. */
function decode(coordinates: unknown, offsets: unknown, scale: number): unknown {
  if (!Array.isArray(offsets)) return coordinates
  if (Array.isArray(coordinates)) return coordinates.map((part, i) => decode(part, offsets[i], scale))
  if (typeof coordinates !== 'string') return coordinates
  let [x, y] = offsets as number[]
  return Array.from({ length: coordinates.length >> 1 }, (_, i) => {
    x += stepOf(coordinates.charCodeAt(i * 2))
    y += stepOf(coordinates.charCodeAt(i * 2 + 1))
    return [x / scale, y / scale]
  })
}

/** Characters count 0, −1, 1, −2, 2… */
function stepOf(character: number): number {
  const count = character - FIRST_CHARACTER
  return count % 2 === 0 ? count / 2 : -(count + 1) / 2
}
