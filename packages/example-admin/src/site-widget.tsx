import type { ReactElement } from 'react'
import { HeatmapWidget, type HeatmapWidgetProps } from 'twinglow'
import type { Sensor, Site } from './api.ts'
import { thresholdsOf, usePlant } from './plant.tsx'

/** A site's model under its live readings. */
export function SiteWidget({ site, ...props }: { site: Site } & HeatmapWidgetProps<Sensor>): ReactElement {
  const { store } = usePlant()
  return (
    <HeatmapWidget
      src={site.model}
      data={site.sensors}
      readings={store}
      unit={site.unit}
      thresholds={thresholdsOf(site)}
      label={site.name}
      {...props}
    />
  )
}
