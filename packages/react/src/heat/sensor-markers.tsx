import type { ReactElement, Ref } from 'react'
import { SensorMarkers as CoreMarkers, type SensorMarkersOptions } from '#core/heat/markers/sensor-markers.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useEnclosingField } from './field-context.tsx'

export interface SensorMarkersProps<Row = unknown, RefRow = Row>
  extends Omit<SensorMarkersOptions<Row>, 'field'>, ObjectProps {
  ref?: Ref<CoreMarkers<RefRow>>
}

/** A marker for every sensor of the heat component around it. Hover and click go to that component, with the marker's row as `nearest`. */
export function SensorMarkers<Row, RefRow = Row>({
  ref,
  ...props
}: SensorMarkersProps<Row, RefRow>): ReactElement {
  const markers = useKitObject(
    () => new CoreMarkers<Row>(),
    { ...props, field: useEnclosingField('SensorMarkers') },
    ref as Ref<unknown> as Ref<CoreMarkers<Row>>,
  )
  return <primitive object={markers} {...pickObjectProps(props)} />
}
