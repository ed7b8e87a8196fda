import { type ThreeEvent, useThree } from '@react-three/fiber'
import { type ReactElement, type Ref, useEffect, useRef } from 'react'
import { Raycaster } from 'three'
import { HeatSlice as CoreSlice, type HeatSliceOptions } from '#core/heat/views/heat-slice.ts'
import { type ObjectProps, pickObjectProps } from '../base/object-props.ts'
import { pointerOn } from '../base/pointer.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useEnclosingField } from './field-context.tsx'

export interface HeatSliceProps extends Omit<HeatSliceOptions, 'field'>, ObjectProps {
  /** Lets the pointer move the plane along its axis. It stays where it is put until `offset` changes. @default false */
  draggable?: boolean
  /** Called during a drag, with the new offset in scene units. */
  onOffsetChange?: (offset: number) => void
  ref?: Ref<CoreSlice>
}

/** A plane through the field around it, with isolines. */
export function HeatSlice({ ref, draggable, onOffsetChange, ...props }: HeatSliceProps): ReactElement {
  const slice = useKitObject(() => new CoreSlice(), { ...props, field: useEnclosingField('HeatSlice') }, ref)
  const get = useThree((state) => state.get)
  const drag = useRef<AbortController>(null)
  const report = useRef(onOffsetChange)
  useEffect(() => void (report.current = onOffsetChange))
  useEffect(() => () => drag.current?.abort(), [draggable])

  const onPointerDown = (event: ThreeEvent<PointerEvent>): void => {
    if (typeof props.onPointerDown === 'function') props.onPointerDown(event)
    if (event.button !== 0 || !slice.visible) return
    drag.current?.abort()
    const { signal } = (drag.current = new AbortController())
    const canvas = get().gl.domElement
    const start = slice.offset
    const raycaster = new Raycaster()
    const move = (moved: PointerEvent): void => {
      // Caught on its way down, so that the camera's controls do not turn the view too.
      moved.stopPropagation()
      // Fiber does not hear of this move, and a tooltip looks where its pointer is.
      raycaster.setFromCamera(get().pointer.copy(pointerOn(canvas, moved)), get().camera)
      slice.moveTo(start + slice.shiftToward(event.point, raycaster.ray))
      report.current?.(slice.offset)
    }
    const page = canvas.ownerDocument.defaultView!
    page.addEventListener('pointermove', move, { capture: true, signal })
    for (const end of ['pointerup', 'pointercancel'])
      page.addEventListener(end, () => drag.current?.abort(), { capture: true, signal })
  }
  return <primitive object={slice} {...pickObjectProps(props)} {...(draggable && { onPointerDown })} />
}
