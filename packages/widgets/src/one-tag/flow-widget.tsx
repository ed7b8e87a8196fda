import { type ReactElement, useRef } from 'react'
import { FLOW_COLORS } from '#core/layers/lines/options.ts'
import { FlyLine, type FlyLineProps } from '#react/layers/fly-line.tsx'
import type { FlyLineRef } from '#react/refs.ts'
import { Legend } from '../legend/legend.tsx'
import { Timeline } from '../timeline/timeline.tsx'
import { Viewer } from '../viewer/viewer.tsx'
import { type GeoWidgetProps, OptionalGeo } from './optional-geo.tsx'
import { type WidgetProps, splitWidgetProps } from './widget-props.ts'

export interface FlowWidgetProps<Row = unknown, State extends PropertyKey = never>
  extends Omit<FlyLineProps<Row, State>, 'ref'>, WidgetProps, GeoWidgetProps {}

/** Flows between places, their viewer and a legend of their values, in one tag. */
export function FlowWidget<Row, State extends PropertyKey = never>(
  props: FlowWidgetProps<Row, State>,
): ReactElement {
  const { viewer, legend, component } = splitWidgetProps(props)
  const { origin, projection, children, ...flows } = component
  const lines = useRef<FlyLineRef>(null)
  return (
    <Viewer {...viewer}>
      <OptionalGeo origin={origin} projection={projection}>
        {/* With `colors`, the lines show the values that their rows have. */}
        <FlyLine {...flows} ref={lines} colors={flows.colors ?? FLOW_COLORS} />
        {legend && !flows.getColor && <Legend field={lines} {...legend} />}
        {flows.readings && <Timeline field={lines} />}
        {children}
      </OptionalGeo>
    </Viewer>
  )
}
