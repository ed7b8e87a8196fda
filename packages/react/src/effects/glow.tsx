import type { ReactElement, ReactNode, Ref } from 'react'
import { Glow as GlowObject, type GlowOptions } from '#core/effects/bloom/glow.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'

export interface GlowProps extends GlowOptions, ObjectProps {
  /** What glows. */
  children?: ReactNode
  ref?: Ref<GlowObject>
}

/** Makes its children glow in a scene that has a `<Bloom>`. */
export function Glow({ ref, children, ...props }: GlowProps): ReactElement {
  const object = useKitObject(() => new GlowObject(), props, ref)
  return (
    <primitive object={object} {...pickObjectProps(props)}>
      {children}
    </primitive>
  )
}
