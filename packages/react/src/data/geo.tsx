import type { GeoProjection } from 'd3-geo'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Vector3 } from 'three'
import type { Numeric } from '#core/data/number.ts'
import { createGeoFrame } from '#core/data/geo/create-geo-frame.ts'
import type { GeoFrame } from '#core/data/geo/geo-frame.ts'
import { sameContent } from '#core/base/options.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { useApplyProps } from '../base/use-apply-props.ts'
import { GeoContext, geoFrames } from './geo-context.ts'

export interface GeoProps extends ObjectProps {
  /** The `[lng, lat]` at the group's origin, in degrees. */
  origin: readonly Numeric[]
  /** A d3-geo projection. By default, distances and bearings from `origin` are true. */
  projection?: GeoProjection
  children?: ReactNode
}

/** Inside it, points are `[lng, lat, altitude?]` and lengths are metres. East is +x and north is −z. */
export function Geo({ origin, projection, children, ...objectProps }: GeoProps): ReactElement {
  const [frame, setFrame] = useState<GeoFrame>()
  let [latest, fault]: [GeoFrame | undefined, unknown] = [frame, undefined]
  try {
    latest = createGeoFrame(origin, projection)
  } catch (error) {
    fault = error
  }
  if (latest && !(frame && sameContent(fingerprint(frame), fingerprint(latest)))) setFrame(latest)
  // Thrown as any other bad prop is, so that a viewer keeps the scene until it is corrected.
  useApplyProps(() => {
    if (fault) throw fault
  })
  return (
    <group ref={(group) => void (group && frame && geoFrames.set(group, frame))} {...objectProps}>
      <GeoContext value={frame}>{frame && children}</GeoContext>
    </group>
  )
}

/** Where a few places land, so that an inline projection counts as changed only if it maps differently. */
function fingerprint(frame: GeoFrame): number[][] {
  const [lng, lat] = frame.origin
  const places = [-40, -3, 0.01, 7, 50].map((degrees) =>
    frame.toScene(lng + degrees, lat * (1 - Math.abs(degrees) / 60) + degrees / 90, 0, new Vector3()),
  )
  return [[lng, lat], ...places.map((place) => place.toArray())]
}
