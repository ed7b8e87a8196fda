import type { ThreeEvent } from '@react-three/fiber'
import { useContext, useLayoutEffect } from 'react'
import type { HeatAlarms } from '#core/heat/heat-alarms.ts'
import type { HeatHit, HeatObject } from '#core/heat/heat-object.ts'
import type { HeatOptions } from '#core/heat/options.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import type { BoundProps } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'
import { useGeo } from '../data/geo-context.ts'
import { WidgetAlarmsContext, useHeatAlarms } from './use-heat-alarms.ts'

/** Fiber's event, with what the field says about the place. */
export type HeatEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & HeatHit<Row>

/** As `useLayer`, with alarms that outlast the object, and a viewer shows how far the walls are prepared. */
export function useHeatObject<Row, Instance extends HeatObject<Row, HeatOptions<Row>>>(
  create: () => Instance & HeatObject<Row, HeatOptions<Row>>,
  props: BoundProps & HeatOptions<Row>,
): ObjectProps & { object: Instance } {
  const ofWidget = useContext(WidgetAlarmsContext) as HeatAlarms<Row> | null
  const geo = useGeo()
  const own = useHeatAlarms<Row>(ofWidget ? {} : { ...props, geo })
  const bound = useLayer<Row, Instance>(() => {
    const object = create()
    object.field.keptAlarms = ofWidget ?? own
    return object
  }, props)
  const host = useViewerHost()
  const { index } = bound.object.field
  useLayoutEffect(() => {
    const showProgress = (): void => host?.setLoading(index, index.progress)
    const unsubscribe = index.progressed.subscribe(showProgress)
    showProgress()
    return () => {
      unsubscribe()
      host?.setLoading(index, null)
    }
  }, [host, index])
  return bound
}
