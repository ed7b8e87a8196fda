import type { ReactElement, Ref } from 'react'
import { FlyLine as CoreFlyLine } from '#core/layers/lines/fly-line.ts'
import type { FlyLineOptions } from '#core/layers/lines/options.ts'
import type { LayerHit } from '#core/contract/layer.ts'
import type { LayerEventProps, StateProps, ValueOf } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'

export interface FlyLineProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends
    Omit<FlyLineOptions<Row>, 'geo' | 'states'>,
    StateProps<State>,
    LayerEventProps<LayerHit<Row, ValueOf<State>>> {
  ref?: Ref<CoreFlyLine<RefRow>>
}

/** Light that runs along an arc or a route, or along one for each row of `data`. */
export function FlyLine<Row, State extends PropertyKey = never, RefRow = Row>(
  props: FlyLineProps<Row, State, RefRow>,
): ReactElement {
  return <primitive {...useLayer(() => new CoreFlyLine<Row>(), props)} />
}
