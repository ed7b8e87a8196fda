import type { ReactElement } from 'react'
import type { HeatOptions } from '#core/heat/options.ts'
import { SensorMarkers, type SensorMarkersProps } from '#react/heat/sensor-markers.tsx'
import { Legend, type LegendProps } from '../legend/legend.tsx'
import { Timeline } from '../timeline/timeline.tsx'

export interface HeatWidgetProps<Row> {
  /** `true`, or the markers' props. @default shown if there is `selected`, `onSelect` or `thresholds` */
  markers?: boolean | SensorMarkersProps<Row>
  /** @default shown if `readings` is a playback */
  timeline?: boolean
}

/** The legend, markers and timeline that a heat widget's props call for. */
export function HeatExtras<Row>({
  legend,
  heat,
  markers,
  timeline,
}: HeatWidgetProps<Row> & { legend: LegendProps | undefined; heat: HeatOptions<Row> }): ReactElement {
  const hasMarkers = markers ?? Boolean(heat.selected != null || heat.onSelect || heat.thresholds)
  return (
    <>
      {legend && <Legend {...legend} />}
      {hasMarkers && <SensorMarkers {...(typeof markers === 'object' && (markers as SensorMarkersProps))} />}
      {(timeline ?? heat.readings?.kind === 'playback') && <Timeline />}
    </>
  )
}
