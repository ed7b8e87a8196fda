import type { ReactElement, ReactNode, Ref } from 'react'
import { ScanRing as ScanRingObject, type ScanRingOptions } from '#core/effects/scan/scan-ring.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface ScanRingProps extends Omit<ScanRingOptions, 'geo'>, ObjectProps {
  /** What it runs over. Without any, it draws a ground disc of its own. */
  children?: ReactNode
  ref?: Ref<ScanRingObject>
}

/** A band of light that spreads from a centre, or a radar sweep. */
export function ScanRing({ ref, children, ...props }: ScanRingProps): ReactElement {
  const object = useKitObject(() => new ScanRingObject(), { ...props, geo: useGeo() }, ref)
  return (
    <primitive object={object} {...pickObjectProps(props)}>
      {children}
    </primitive>
  )
}
