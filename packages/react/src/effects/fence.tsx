import type { ReactElement, Ref } from 'react'
import { Fence as CoreFence, type FenceOptions } from '#core/effects/fence/fence.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface FenceProps extends Omit<FenceOptions, 'geo'>, ObjectProps {
  ref?: Ref<CoreFence>
}

/** A wall of light along a path, which fades towards its top and hides nothing. */
export function Fence({ ref, ...props }: FenceProps): ReactElement {
  const fence = useKitObject(() => new CoreFence(), { ...props, geo: useGeo() }, ref)
  return <primitive object={fence} {...pickObjectProps(props)} />
}
