import type { Vector3 } from 'three'

/** Degrees east, degrees north, and metres above the ground. */
export type LngLat = [lng: number, lat: number, altitude: number]

/** Maps the globe to scene metres: east is +x, up is +y, north is −z. Compared by identity. */
export interface GeoFrame {
  /** The longitude and latitude at the scene's origin, in degrees. */
  readonly origin: readonly [lng: number, lat: number]
  toScene(lng: number, lat: number, altitude: number, target: Vector3): Vector3
  toLngLat(point: Vector3): LngLat
  /**
   * The rings (x, z, x, z…) that are left of a polygon once it is cut along the map's edge.
   * @param rings Closed lists of `[lng, lat]`, the outer one clockwise and the holes anticlockwise.
   */
  cutToScene(rings: number[][][]): number[][]
}

export interface GeoOption {
  /** Reads points as `[lng, lat, altitude?]`. In React, `<Geo>` supplies it. */
  geo?: GeoFrame
}
