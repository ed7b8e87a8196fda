import type { GeoJSON } from 'geojson'
import { Box2, Vector2, Vector3 } from 'three'
import { SWAPPED_HINT, requirePoint } from '../../data/point.ts'
import type { GeoFrame } from '../../data/geo/geo-frame.ts'
import { type MapFile, plainMembers } from '../../data/geo/map-file.ts'
import { readPolygons } from '../../data/geo/polygons.ts'
import { optionError, sameContent } from '../../base/options.ts'
import { ClipRegion } from './clip-region.ts'
import type { TerrainOptions } from './options.ts'

const OUTLINE_STEPS = 16

/** What `bounds` and `clip` allow, in the terrain's own x (as x) and z (as y). */
export class Ground {
  bounds: Box2 | undefined
  clip: ClipRegion | undefined
  private given: Pick<TerrainOptions, 'bounds' | 'clip' | 'geo'> = {}

  set({ bounds, clip, geo }: Pick<TerrainOptions, 'bounds' | 'clip' | 'geo'>): void {
    const isMoved = geo !== this.given.geo
    if (isMoved || !sameContent(bounds, this.given.bounds))
      this.bounds = bounds ? readBounds(bounds, geo) : undefined
    if (isMoved || !sameContent(clip, this.given.clip)) {
      this.dispose()
      this.clip = clip ? readClip(clip, geo) : undefined
    }
    this.given = { bounds, clip, geo }
  }

  /** Where the terrain lies, given the area that its data reaches. */
  extent(reached: Box2): Box2 {
    if (this.bounds) return this.bounds
    return this.clip ? reached.clone().intersect(this.clip.bounds) : reached
  }

  contains(x: number, z: number): boolean {
    const { bounds, clip } = this
    if (bounds && !(x >= bounds.min.x && x <= bounds.max.x && z >= bounds.min.y && z <= bounds.max.y))
      return false
    return clip?.contains(x, z) ?? true
  }

  dispose(): void {
    this.clip?.table.dispose()
  }
}

function readBounds(bounds: readonly number[], geo: GeoFrame | undefined): Box2 {
  const [west, south, east, north] = Array.from(bounds)
  // In degrees, an east below the west lies across ±180°.
  if (!(
    bounds.length === 4 &&
    bounds.every(Number.isFinite) &&
    south < north &&
    (geo ? west !== east : west < east)
  )) {
    throw optionError('bounds', geo ? '[west, south, east, north]' : '[minX, minZ, maxX, maxZ]', bounds)
  }
  if (!geo) return new Box2(new Vector2(west, south), new Vector2(east, north))
  const width = east > west ? east - west : east + 360 - west
  const box = new Box2()
  const point = new Vector3()
  for (let row = 0; row <= OUTLINE_STEPS; row++) {
    for (let column = 0; column <= OUTLINE_STEPS; column++) {
      const lat = row === OUTLINE_STEPS ? north : south + ((north - south) * row) / OUTLINE_STEPS
      requirePoint('bounds', [west + (width * column) / OUTLINE_STEPS, lat], geo, point)
      box.expandByPoint(new Vector2(point.x, point.z))
    }
  }
  return box
}

function plainShapes(clip: NonNullable<TerrainOptions['clip']>, geo: GeoFrame | undefined): GeoJSON[] {
  return ([clip].flat() as (GeoJSON & MapFile)[]).flatMap((file) => {
    if (!file) return []
    const members = file.type === 'FeatureCollection' && Array.isArray(file.features) ? file.features : [file]
    return plainMembers<GeoJSON>('clip', file, members, Boolean(geo))
  })
}

function readClip(clip: NonNullable<TerrainOptions['clip']>, geo: GeoFrame | undefined): ClipRegion {
  const polygons = readPolygons(plainShapes(clip, geo), geo)
  if (polygons === 'bad-latitude')
    throw optionError('clip', `at latitudes within ±90° (${SWAPPED_HINT})`, clip)
  if (polygons === 'bad-position' || polygons.length === 0)
    throw optionError('clip', 'GeoJSON with at least one polygon', clip)
  return new ClipRegion(polygons)
}
