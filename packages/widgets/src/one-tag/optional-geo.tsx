import type { ReactNode } from 'react'
import { Geo, type GeoProps } from '#react/data/geo.tsx'

export interface GeoWidgetProps extends Pick<GeoProps, 'projection'> {
  /** A `[lng, lat]` near the data's middle. With it, points are longitude and latitude and lengths are metres. */
  origin?: GeoProps['origin']
}

export function OptionalGeo({
  origin,
  projection,
  children,
}: GeoWidgetProps & { children: ReactNode }): ReactNode {
  if (!origin) return children
  return (
    <Geo origin={origin} projection={projection}>
      {children}
    </Geo>
  )
}
