import type { ThreeElements } from '@react-three/fiber'
import type { ReactElement, ReactNode, Ref } from 'react'
import {
  PathFollower as PathFollowerObject,
  type PathFollowerOptions,
} from '#core/layers/path/path-follower.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { GeoContext, useGeo } from '../data/geo-context.ts'

export interface PathFollowerProps extends Omit<PathFollowerOptions, 'geo'>, ObjectProps {
  /** What is carried. Its coordinates are local, inside `<Geo>` too. */
  children?: ReactNode
  /** A click on what is carried. */
  onClick?: ThreeElements['group']['onClick']
  ref?: Ref<PathFollowerObject>
}

/** Carries its children along a path at even speed. */
export function PathFollower({ ref, children, onClick, ...props }: PathFollowerProps): ReactElement {
  const follower = useKitObject(() => new PathFollowerObject(), { ...props, geo: useGeo() }, ref)
  return (
    <primitive object={follower} {...pickObjectProps(props)} onClick={onClick}>
      <primitive object={follower.carrier}>
        <GeoContext value={undefined}>{children}</GeoContext>
      </primitive>
    </primitive>
  )
}
