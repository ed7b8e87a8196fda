import type { ReactElement, Ref } from 'react'
import { GridFloor as GridFloorObject, type GridFloorOptions } from '#core/effects/backdrop/grid-floor.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export interface GridFloorProps extends Omit<GridFloorOptions, 'geo'>, ObjectProps {
  ref?: Ref<GridFloorObject>
}

/** A floor of fine lines under the scene, with a wave that runs outwards. */
export function GridFloor({ ref, ...props }: GridFloorProps): ReactElement {
  const object = useKitObject(() => new GridFloorObject(), { ...props, geo: useGeo() }, ref)
  return <primitive object={object} {...pickObjectProps(props)} />
}
