import type { ReactElement, ReactNode, Ref } from 'react'
import { HeatmapModel as CoreModel, type HeatmapModelOptions } from '#core/heat/heatmap-model.ts'
import type { HeatHit } from '#core/heat/heat-object.ts'
import type { LayerEventProps } from '../contract/layer-props.ts'
import { ModelContext } from '../model/model-context.ts'
import { useModel } from '../model/use-model.ts'
import { FieldProvider } from './field-context.tsx'
import { useHeatObject } from './use-heat-object.ts'

export interface HeatmapModelProps<Row = unknown, RefRow = Row>
  extends Omit<HeatmapModelOptions<Row>, 'geo' | 'renderer' | 'onError'>, LayerEventProps<HeatHit<Row>> {
  ref?: Ref<CoreModel<RefRow>>
  /** With `src` or `object`, unpainted views. With neither, what is painted. */
  children?: ReactNode
}

/** Paints live readings on a model. It does not suspend; a load error goes to the viewer or the nearest error boundary. */
export function HeatmapModel<Row, RefRow = Row>({
  children,
  ...props
}: HeatmapModelProps<Row, RefRow>): ReactElement {
  const bound = useModel(props, (loading) =>
    useHeatObject(() => new CoreModel<Row>(), { ...props, ...loading }),
  )
  return (
    <primitive {...bound}>
      <ModelContext value={bound.object}>
        <FieldProvider of={bound.object}>{children}</FieldProvider>
      </ModelContext>
    </primitive>
  )
}
