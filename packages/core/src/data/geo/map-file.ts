import { type Crs, type Geometry, checkDegrees, fromWebMercator, isWebMercator } from './crs.ts'
import { decodeGeometry } from './echarts-encoding.ts'

/** What a map file may say about all its coordinates. */
export interface MapFile {
  crs?: Crs | null
  UTF8Encoding?: boolean
  UTF8Scale?: number
}

type Member = (Geometry & { geometry?: Geometry | null }) | null | undefined

/** So that a row is converted once, and is the same object at each reading. */
const decoded = new WeakMap<object, Member>()
const unprojected = new WeakMap<object, Member>()

/**
 * A file's features or geometries with plain coordinates: the same list, or copies where they had to be converted.
 * @param onGlobe Whether they are read as degrees. Otherwise they are the scene's units, whatever the `crs`.
 */
export function plainMembers<Row>(
  option: string,
  { crs, UTF8Encoding, UTF8Scale }: MapFile,
  rows: readonly Row[],
  onGlobe: boolean,
): readonly Row[] {
  let members = rows as readonly Member[]
  if (UTF8Encoding) members = convert(members, decoded, (geometry) => decodeGeometry(geometry, UTF8Scale))
  if (crs && onGlobe) {
    if (isWebMercator(crs)) members = convert(members, unprojected, fromWebMercator)
    else
      checkDegrees(
        option,
        crs,
        members.map((member) => member?.geometry ?? member ?? undefined),
      )
  }
  return members as readonly Row[]
}

function convert(
  members: readonly Member[],
  copies: WeakMap<object, Member>,
  change: (geometry: Geometry) => Geometry,
): Member[] {
  return members.map((member) => {
    if (!member || typeof member !== 'object') return member
    if (!copies.has(member)) {
      const { geometry, coordinates, geometries } = member
      if (geometry) copies.set(member, { ...member, geometry: change(geometry) })
      else copies.set(member, coordinates || geometries ? change(member) : member)
    }
    return copies.get(member)
  })
}
