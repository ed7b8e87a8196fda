import type { ThreeEvent } from '@react-three/fiber'
import type { ReactElement, ReactNode, Ref } from 'react'
import type { ModelHit } from '#core/model/model-hit.ts'
import { Model as CoreModel, type ModelOptions } from '#core/model/model.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { isClick, isFirstHit } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useViewerHost } from '../base/viewer-host.ts'
import { ModelContext } from './model-context.ts'
import { useModel } from './use-model.ts'

/** Ink on a light page, and light on a dark one. A viewer declares its theme as its `color-scheme`. */
const THEMED_XRAY = 'light-dark(#0b4fb8, #52c8ff)'

/** Fiber's event, with the part that it is about and the point on the assembled model. */
export type ModelEvent<Native = PointerEvent> = ThreeEvent<Native> & ModelHit

export interface ModelProps extends Omit<ModelOptions, 'renderer' | 'onError'>, ObjectProps {
  /** The pointer moved over the model. Use `onPointerOut` to hear that it left. */
  onHover?: (event: ModelEvent) => void
  /** A click, but not the end of a drag. */
  onClick?: (event: ModelEvent<MouseEvent>) => void
  ref?: Ref<CoreModel>
  /** Layers such as `<Parts>` and `<Labels>`. With neither `src` nor `object`, also the model itself. */
  children?: ReactNode
}

/** A model with no heat. It does not suspend; a load error goes to the viewer or the nearest error boundary. */
export function Model({ children, ref, ...props }: ModelProps): ReactElement {
  const isThemed = useViewerHost() !== null && props.xray === true && CSS.supports('color', THEMED_XRAY)
  const xray = isThemed ? THEMED_XRAY : props.xray
  const { object } = useModel(props, (loading) => ({
    object: useKitObject(() => new CoreModel(), { ...props, ...loading, xray }, ref),
  }))
  const { onHover, onClick, onPointerMove } = props
  const onMove = (event: ThreeEvent<PointerEvent>): void => {
    if (typeof onPointerMove === 'function') onPointerMove(event)
    if (isFirstHit(event)) onHover!({ ...event, ...object.describeHit(event) })
  }
  const onPress = (event: ThreeEvent<MouseEvent>): void => {
    if (isClick(event)) onClick!({ ...event, ...object.describeHit(event) })
  }
  const handlers = { ...(onHover && { onPointerMove: onMove }), ...(onClick && { onClick: onPress }) }
  return (
    <primitive object={object} {...pickObjectProps(props)} {...handlers}>
      <ModelContext value={object}>{children}</ModelContext>
    </primitive>
  )
}
