import type { ThreeEvent } from '@react-three/fiber'
import { type ReactElement, type Ref, useContext } from 'react'
import { Parts as CoreParts, type PartHit, type PartsOptions } from '#core/layers/parts/parts.ts'
import type { LayerEventProps, StateProps, ValueOf } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'
import { ModelContext } from '../model/model-context.ts'

/** Fiber's event, with the row, the part that was met and the point on the assembled model. */
export type PartEvent<Row, Native = PointerEvent, Value = number | string> = ThreeEvent<Native> &
  PartHit<Row, Value>

export interface PartsProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends
    Omit<PartsOptions<Row>, 'geo' | 'states' | 'model'>,
    StateProps<State>,
    LayerEventProps<PartHit<Row, ValueOf<State>>> {
  ref?: Ref<CoreParts<RefRow>>
}

/** Colours the parts of the model around it by state or value, and outlines the hovered and the selected one. */
export function Parts<Row, State extends PropertyKey = never, RefRow = Row>(
  props: PartsProps<Row, State, RefRow>,
): ReactElement {
  const model = useContext(ModelContext)
  if (!model) throw new Error('Twinglow: <Parts> must be inside <Model> or <HeatmapModel>.')
  const options = { ...props, model }
  return <primitive {...useLayer(() => new CoreParts<Row>(), options)} />
}
