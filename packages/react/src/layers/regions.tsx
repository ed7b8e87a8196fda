import type { ReactElement, Ref } from 'react'
import { Regions as CoreRegions, type RegionsOptions } from '#core/layers/shapes/regions.ts'
import type { ShapeHit } from '#core/layers/shapes/extruded-shapes.ts'
import type { LayerEventProps, StateProps, ValueOf } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'

export interface RegionsProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends
    Omit<RegionsOptions<Row>, 'geo' | 'states'>,
    StateProps<State>,
    LayerEventProps<ShapeHit<Row, ValueOf<State>>> {
  ref?: Ref<CoreRegions<RefRow>>
}

/** GeoJSON outlines as slabs with glowing borders, and a colour for each value or state. */
export function Regions<Row, State extends PropertyKey = never, RefRow = Row>(
  props: RegionsProps<Row, State, RefRow>,
): ReactElement {
  return <primitive {...useLayer(() => new CoreRegions<Row>(), props)} />
}
