import { createContext, useContext } from 'react'
import type { Object3D } from 'three'
import type { GeoFrame } from '#core/data/geo/geo-frame.ts'

export const GeoContext = createContext<GeoFrame | undefined>(undefined)

/** The frame of each `<Geo>`, by its group, for a viewer that is outside it. */
export const geoFrames = /* @__PURE__ */ new WeakMap<Object3D, GeoFrame>()

/** The frame of the `<Geo>` around this component, if there is one. */
export function useGeo(): GeoFrame | undefined {
  return useContext(GeoContext)
}
