import type { ThreeEvent } from '@react-three/fiber'
import { type ReactElement, type ReactNode, type Ref, useLayoutEffect } from 'react'
import { EnergyShield as EnergyShieldObject } from '#core/effects/shield/energy-shield.ts'
import type { EnergyShieldOptions } from '#core/effects/shield/options.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { isClick } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface EnergyShieldProps extends Omit<EnergyShieldOptions, 'geo'>, ObjectProps {
  /** What it encloses, from which it takes its default centre and radius. */
  children?: ReactNode
  /** A click, but not the end of a drag. What is behind the shield gets the click too. */
  onClick?: (event: ThreeEvent<MouseEvent>) => void
  ref?: Ref<EnergyShieldObject>
}

/** A dome or sphere of light, with a bright rim, a sweeping band and drifting contours. */
export function EnergyShield({ ref, children, onClick, ...props }: EnergyShieldProps): ReactElement {
  const shield = useKitObject(() => new EnergyShieldObject(), { ...props, geo: useGeo() }, ref)
  const objectProps = pickObjectProps(props)
  const clicking = onClick && { onClick: (event: ThreeEvent<MouseEvent>) => isClick(event) && onClick(event) }
  useLayoutEffect(() => {
    shield.pickable = Boolean(onClick) || Object.keys(objectProps).some((key) => key.startsWith('on'))
  })
  return (
    <primitive object={shield} {...objectProps} {...clicking}>
      {children}
    </primitive>
  )
}
