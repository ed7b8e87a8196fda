import type { ReactElement, Ref } from 'react'
import type { TerrainHeatmap as CoreTerrain } from '#core/heat/terrain/terrain-heatmap.ts'
import { TerrainHeatmap, type TerrainHeatmapProps } from '#react/heat/terrain-heatmap.tsx'
import { WidgetAlarmsContext, useHeatAlarms } from '#react/heat/use-heat-alarms.ts'
import { Viewer } from '../viewer/viewer.tsx'
import { HeatExtras, type HeatWidgetProps } from './heat-extras.tsx'
import { type GeoWidgetProps, OptionalGeo } from './optional-geo.tsx'
import { type WidgetProps, splitWidgetProps } from './widget-props.ts'

export interface TerrainWidgetProps<Row = unknown, RefRow = Row>
  extends Omit<TerrainHeatmapProps<Row>, 'ref'>, WidgetProps, HeatWidgetProps<Row>, GeoWidgetProps {
  /** The terrain's own ref, for `valueAt` and `setValues`. `ref` is the viewer's. */
  heatRef?: Ref<CoreTerrain<RefRow>>
}

/** A heat landscape, its viewer and its legend, in one tag. */
export function TerrainWidget<Row, RefRow = Row>(props: TerrainWidgetProps<Row, RefRow>): ReactElement {
  const { viewer, legend, component } = splitWidgetProps(props)
  const { heatRef, markers, timeline, origin, projection, children, ...terrain } = component
  // Outside the viewer, so that they go on with no model and no WebGL.
  const alarms = useHeatAlarms<Row>(terrain)
  return (
    <WidgetAlarmsContext value={alarms}>
      <Viewer {...viewer}>
        <OptionalGeo origin={origin} projection={projection}>
          <TerrainHeatmap {...terrain} ref={heatRef}>
            {children}
            <HeatExtras heat={terrain} legend={legend} markers={markers} timeline={timeline} />
          </TerrainHeatmap>
        </OptionalGeo>
      </Viewer>
    </WidgetAlarmsContext>
  )
}
