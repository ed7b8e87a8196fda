import type { ReactElement, Ref } from 'react'
import type { HeatmapModel as CoreModel } from '#core/heat/heatmap-model.ts'
import { HeatmapModel, type HeatmapModelProps } from '#react/heat/heatmap-model.tsx'
import { WidgetAlarmsContext, useHeatAlarms } from '#react/heat/use-heat-alarms.ts'
import { Viewer } from '../viewer/viewer.tsx'
import { HeatExtras, type HeatWidgetProps } from './heat-extras.tsx'
import { type WidgetProps, splitWidgetProps } from './widget-props.ts'

export interface HeatmapWidgetProps<Row = unknown, RefRow = Row>
  extends Omit<HeatmapModelProps<Row>, 'ref'>, WidgetProps, HeatWidgetProps<Row> {
  /** The model's own ref, for `valueAt` and `setValues`. `ref` is the viewer's. */
  heatRef?: Ref<CoreModel<RefRow>>
}

/** A model with live heat, its viewer and its legend, in one tag. */
export function HeatmapWidget<Row, RefRow = Row>(props: HeatmapWidgetProps<Row, RefRow>): ReactElement {
  const { viewer, legend, component } = splitWidgetProps(props)
  const { heatRef, markers, timeline, children, ...model } = component
  // Outside the viewer, so that they go on with no model and no WebGL.
  const alarms = useHeatAlarms<Row>(model)
  return (
    <WidgetAlarmsContext value={alarms}>
      <Viewer {...viewer}>
        <HeatmapModel {...model} ref={heatRef}>
          {children}
          <HeatExtras heat={model} legend={legend} markers={markers} timeline={timeline} />
        </HeatmapModel>
      </Viewer>
    </WidgetAlarmsContext>
  )
}
