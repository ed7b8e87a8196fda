import type { ReactElement, Ref } from 'react'
import { HeatVolume as CoreVolume, type HeatVolumeOptions } from '#core/heat/views/heat-volume.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useEnclosingField } from './field-context.tsx'

export interface HeatVolumeProps extends Omit<HeatVolumeOptions, 'field'>, ObjectProps {
  ref?: Ref<CoreVolume>
}

/** The field around it, in the air: a cloud, or shells at given values. */
export function HeatVolume({ ref, ...props }: HeatVolumeProps): ReactElement {
  const volume = useKitObject(
    () => new CoreVolume(),
    { ...props, field: useEnclosingField('HeatVolume') },
    ref,
  )
  return <primitive object={volume} {...pickObjectProps(props)} />
}
