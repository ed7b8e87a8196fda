import type { ReactElement, ReactNode, Ref } from 'react'
import type { HeatHit } from '#core/heat/heat-object.ts'
import { FloorPlan as CorePlan, type FloorPlanOptions } from '#core/heat/plan/floor-plan.ts'
import { useLoading } from '../base/use-loading.ts'
import type { LayerEventProps } from '../contract/layer-props.ts'
import { FieldProvider } from './field-context.tsx'
import { useHeatObject } from './use-heat-object.ts'

export interface FloorPlanProps<Row = unknown, RefRow = Row>
  extends Omit<FloorPlanOptions<Row>, 'geo' | 'renderer' | 'onError'>, LayerEventProps<HeatHit<Row>> {
  ref?: Ref<CorePlan<RefRow>>
  /** Views such as `<SensorMarkers>`, and anything else that stands on the plan. */
  children?: ReactNode
}

/** A drawing that lies on the ground and takes heat. It does not suspend; a load error goes to the viewer or the nearest error boundary. */
export function FloorPlan<Row, RefRow = Row>({
  children,
  ...props
}: FloorPlanProps<Row, RefRow>): ReactElement {
  const hasOwnPaper = props.background != null && props.background !== 'transparent'
  const colored = { ...props, color: props.color ?? (hasOwnPaper ? undefined : 'currentColor') }
  const bound = useLoading(props, (loading) =>
    useHeatObject(() => new CorePlan<Row>(), { ...colored, ...loading }),
  )
  return (
    <primitive {...bound}>
      <FieldProvider of={bound.object}>{children}</FieldProvider>
    </primitive>
  )
}
