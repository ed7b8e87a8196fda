import { type ReactElement, Suspense, lazy } from 'react'
import type { HeatOptions } from '#core/heat/options.ts'
import type { SensorMarkersProps } from '#react/heat/sensor-markers.tsx'
import { Legend, type LegendProps } from '../legend/legend.tsx'

// Loaded when first shown, so that a plain card does not carry them.
const SensorMarkers = /* @__PURE__ */ lazy(async () => ({
  default: (await import('#react/heat/sensor-markers.tsx')).SensorMarkers,
}))
const Timeline = /* @__PURE__ */ lazy(async () => ({
  default: (await import('../timeline/timeline.tsx')).Timeline,
}))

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
      <Suspense>
        {hasMarkers && (
          <SensorMarkers {...(typeof markers === 'object' && (markers as SensorMarkersProps))} />
        )}
      </Suspense>
      <Suspense>{(timeline ?? (heat.readings && 'seek' in heat.readings)) && <Timeline />}</Suspense>
    </>
  )
}
