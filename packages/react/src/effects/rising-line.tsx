import type { ReactElement, ReactNode, Ref } from 'react'
import { RisingLine as RisingLineObject, type RisingLineOptions } from '#core/effects/scan/rising-line.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface RisingLineProps extends Omit<RisingLineOptions, 'geo'>, ObjectProps {
  /** What it climbs. */
  children?: ReactNode
  ref?: Ref<RisingLineObject>
}

/** A level band of light that climbs its children. */
export function RisingLine({ ref, children, ...props }: RisingLineProps): ReactElement {
  const object = useKitObject(() => new RisingLineObject(), { ...props, geo: useGeo() }, ref)
  return (
    <primitive object={object} {...pickObjectProps(props)}>
      {children}
    </primitive>
  )
}
