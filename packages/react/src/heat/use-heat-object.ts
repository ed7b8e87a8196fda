import type { ThreeEvent } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { HeatHit, HeatObject } from '#core/heat/heat-object.ts'
import type { HeatOptions } from '#core/heat/options.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { type BoundProps, useLayer } from '../contract/use-layer.ts'

/** Fiber's event, with what the field says about the place. */
export type HeatEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & HeatHit<Row>

/** As `useLayer`, and a viewer shows how far the walls are prepared. */
export function useHeatObject<Row, Instance extends HeatObject<Row, HeatOptions<Row>>>(
  create: () => Instance & HeatObject<Row, HeatOptions<Row>>,
  props: BoundProps,
): ObjectProps & { object: Instance } {
  const bound = useLayer<Row, Instance>(create, props)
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
