import { type ReactElement, type ReactNode, createContext, useContext } from 'react'
import type { HeatField } from '#core/heat/heat-field.ts'
import { WidgetAlarmsContext } from './use-heat-alarms.ts'

const FieldContext = createContext<HeatField | null>(null)

export function FieldProvider<Row>({
  of,
  children,
}: {
  of: { field: HeatField<Row> }
  children?: ReactNode
}): ReactElement {
  return (
    <FieldContext value={of.field as HeatField}>
      <WidgetAlarmsContext value={null}>{children}</WidgetAlarmsContext>
    </FieldContext>
  )
}

/** The field of the heat component around this one. */
export function useEnclosingField(component: string): HeatField {
  const field = useContext(FieldContext)
  if (!field)
    throw new Error(
      `Twinglow: <${component}> must be inside <HeatField>, <HeatmapModel> or <TerrainHeatmap>.`,
    )
  return field
}
