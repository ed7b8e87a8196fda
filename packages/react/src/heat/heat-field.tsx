import type { ReactElement, ReactNode, Ref } from 'react'
import { HeatFieldGroup, type HeatFieldGroupOptions } from '#core/heat/heat-field-group.ts'
import type { HeatHit } from '#core/heat/heat-object.ts'
import type { LayerEventProps } from '../contract/layer-props.ts'
import { FieldProvider } from './field-context.tsx'
import { useHeatObject } from './use-heat-object.ts'

export interface HeatFieldProps<Row = unknown, RefRow = Row>
  extends Omit<HeatFieldGroupOptions<Row>, 'geo'>, LayerEventProps<HeatHit<Row>> {
  ref?: Ref<HeatFieldGroup<RefRow>>
  /** Views such as `<HeatSlice>`, and any meshes, which stay unpainted. */
  children?: ReactNode
}

/** One heat field for the views inside it. It draws nothing itself. */
export function HeatField<Row, RefRow = Row>({
  children,
  ...props
}: HeatFieldProps<Row, RefRow>): ReactElement {
  const bound = useHeatObject(() => new HeatFieldGroup<Row>(), props)
  return (
    <primitive {...bound}>
      <FieldProvider of={bound.object}>{children}</FieldProvider>
    </primitive>
  )
}
