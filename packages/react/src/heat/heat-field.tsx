import type { ReactElement, ReactNode, Ref } from 'react'
import { HeatSpace, type HeatSpaceOptions } from '#core/heat/heat-field-group.ts'
import type { ObjectProps } from '../base/object-props.ts'
import { FieldProvider } from './field-context.tsx'
import { type HeatEventProps, useHeatObject } from './use-heat-object.ts'

export interface HeatFieldProps<Row = unknown>
  extends Omit<HeatSpaceOptions<Row>, 'geo'>, ObjectProps, HeatEventProps<Row> {
  ref?: Ref<HeatSpace<Row>>
  /** Views such as `<HeatSlice>`, and any meshes, which stay unpainted. */
  children?: ReactNode
}

/** One heat field for the views inside it. It draws nothing itself. */
export function HeatField<Row>({ ref, children, ...props }: HeatFieldProps<Row>): ReactElement {
  const [space, objectProps] = useHeatObject<Row, HeatSpaceOptions<Row>, HeatSpace<Row>>(
    () => new HeatSpace(),
    props,
    ref,
  )
  return (
    <primitive object={space} {...objectProps}>
      <FieldProvider of={space}>{children}</FieldProvider>
    </primitive>
  )
}
