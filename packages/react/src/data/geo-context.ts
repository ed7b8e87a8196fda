import { createContext, useContext } from 'react'
import type { GeoFrame } from '#core/data/geo/geo-frame.ts'

export const GeoContext = createContext<GeoFrame | undefined>(undefined)

/** The frame of the `<Geo>` around this component, if there is one. */
export function useGeo(): GeoFrame | undefined {
  return useContext(GeoContext)
}
