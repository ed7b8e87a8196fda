import { type ReactElement, type Ref, useContext, useLayoutEffect } from 'react'
import { Labels as CoreLabels, type LabelsOptions } from '#core/layers/labels/labels.ts'
import type { LayerHit } from '#core/contract/layer.ts'
import type { LayerEventProps, StateProps, ValueOf } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'
import { ModelContext } from '../model/model-context.ts'

export interface LabelsProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends
    Omit<LabelsOptions<Row>, 'geo' | 'states' | 'model'>,
    StateProps<State>,
    LayerEventProps<LayerHit<Row, ValueOf<State>>> {
  ref?: Ref<CoreLabels<RefRow>>
}

/** Thousands of labels in any script, in one draw and with no font download. Those that would overlap are left out. */
export function Labels<Row, State extends PropertyKey = never, RefRow = Row>(
  props: LabelsProps<Row, State, RefRow>,
): ReactElement {
  const options = { ...props, model: useContext(ModelContext) }
  const bound = useLayer(() => new CoreLabels<Row>(), options)
  useLayoutEffect(() => {
    bound.object.pickable = Object.keys(bound).some((key) => key.startsWith('on'))
  })
  return <primitive {...bound} />
}
