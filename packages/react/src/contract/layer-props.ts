import type { ThreeEvent } from '@react-three/fiber'
import type { Ref } from 'react'
import type { Layer, LayerHit } from '#core/contract/layer.ts'
import type { LayerOptions } from '#core/contract/options.ts'
import type { StateStyle } from '#core/scale/state-scale.ts'
import type { ObjectProps } from '../base/object-props.ts'

/** A number, or the name of a state where the layer has `states`. */
export type ValueOf<State> = [State] extends [never] ? number : string

/** Fiber's event, with the row that it is about. */
export type LayerEvent<Row, Native = PointerEvent, Value = number> = ThreeEvent<Native> & LayerHit<Row, Value>

export interface LayerEventProps<Hit> extends ObjectProps {
  /** The pointer moved over the layer. Use `onPointerOut` to hear that it left. */
  onHover?: (event: ThreeEvent<PointerEvent> & Hit) => void
  /** A click, but not the end of a drag. Without `selected` and `onSelect`, the row stays selected until the next click. */
  onClick?: (event: ThreeEvent<MouseEvent> & Hit) => void
}

export interface StateProps<State extends PropertyKey> {
  /** A colour for each state, in place of a scale of numbers: `{ running: 'green', fault: { color: 'red', label: 'Fault', pulse: true } }`. */
  states?: Readonly<Record<State, StateStyle>>
}

/** The props of a component for a layer of your own that has these options. */
export type LayerProps<Row, Options> = Omit<Options, 'geo'> &
  LayerEventProps<LayerHit<Row>> & { ref?: Ref<Layer<Row>> }

/** What `useLayer` reads of a component's props. All of them go to the layer as its options too. */
export interface BoundProps extends ObjectProps, Pick<LayerOptions, 'selected'> {
  onHover?: (event: never) => void
  onClick?: (event: never) => void
  onSelect?: (id: string, row: never) => void
  getLabel?: unknown
  ref?: unknown
}
