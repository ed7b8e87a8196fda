import type { ThreeEvent } from '@react-three/fiber'
import type { ReactElement, Ref } from 'react'
import { Buildings as CoreBuildings, type BuildingsOptions } from '#core/layers/shapes/buildings.ts'
import type { ShapeHit } from '#core/layers/shapes/extruded-shapes.ts'
import type { LayerEventProps, StateProps, ValueOf } from '../contract/layer-props.ts'
import { useLayer } from '../contract/use-layer.ts'

/** Fiber's event, with the building or region that it is about. */
export type ShapeEvent<Row, Native = PointerEvent, Value = number> = ThreeEvent<Native> & ShapeHit<Row, Value>

export interface BuildingsProps<Row = unknown, State extends PropertyKey = never, RefRow = Row>
  extends
    Omit<BuildingsOptions<Row>, 'geo' | 'states'>,
    StateProps<State>,
    LayerEventProps<ShapeHit<Row, ValueOf<State>>> {
  ref?: Ref<CoreBuildings<RefRow>>
}

/** GeoJSON footprints as buildings with a height gradient, edges and lit windows, in two draws. */
export function Buildings<Row, State extends PropertyKey = never, RefRow = Row>(
  props: BuildingsProps<Row, State, RefRow>,
): ReactElement {
  return <primitive {...useLayer(() => new CoreBuildings<Row>(), props)} />
}
