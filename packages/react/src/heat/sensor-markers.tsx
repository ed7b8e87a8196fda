import type { ReactElement, Ref } from 'react'
import { SensorMarkers as CoreMarkers, type SensorMarkersOptions } from '#core/heat/markers/sensor-markers.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useEnclosingField } from './field-context.tsx'

export interface SensorMarkersProps<Row = unknown>
  extends Omit<SensorMarkersOptions<Row>, 'field'>, ObjectProps {
  ref?: Ref<CoreMarkers<Row>>
}

/** A marker for every sensor of the heat component around it. Hover and click go to that component, with the marker's row as `nearest`. */
export function SensorMarkers<Row>({ ref, ...props }: SensorMarkersProps<Row>): ReactElement {
  const markers = useKitObject(
    () => new CoreMarkers<Row>(),
    { ...props, field: useEnclosingField('SensorMarkers') },
    ref,
  )
  return <primitive object={markers} {...pickObjectProps(props)} />
}
