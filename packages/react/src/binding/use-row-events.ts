import type { ThreeEvent } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import type { ObjectProps } from './object-props.ts'
import { isClick } from './pointer.ts'
import { type Tooltip, useViewerHost } from './viewer-host.ts'

interface RowEventProps<Hit> extends ObjectProps {
  onHover?: (event: ThreeEvent<PointerEvent> & Hit) => void
  onClick?: (event: ThreeEvent<MouseEvent> & Hit) => void
}

/** Fiber handlers that highlight the row under the pointer, show its tooltip and keep a clicked one selected. */
export function useRowEvents<Hit extends { id: string }>(
  object: Record<'hover' | 'select', (id: string | null) => void>,
  props: RowEventProps<Hit>,
  describe: ((hit: Hit) => Tooltip) | undefined,
): object {
  const host = useViewerHost()
  const { onHover, onClick, onPointerMove, onPointerOut, onPointerMissed } = props
  const isHoverable = Boolean(onHover ?? onClick ?? describe)
  const isClickable = Boolean(onClick)

  useLayoutEffect(() => {
    if (!isHoverable) return
    return () => {
      object.hover(null)
      host?.setTooltip(object, null)
    }
  }, [object, host, isHoverable])
  useLayoutEffect(() => (isClickable ? () => object.select(null) : undefined), [object, isClickable])

  const hovering = isHoverable && {
    onPointerMove(event: ThreeEvent<PointerEvent> & Hit) {
      if (typeof onPointerMove === 'function') onPointerMove(event)
      const tooltip = describe?.(event)
      object.hover(event.id)
      host?.setTooltip(object, tooltip && (tooltip.title || tooltip.value !== undefined) ? tooltip : null)
      onHover?.(event)
    },
    onPointerOut(event: ThreeEvent<PointerEvent> & Hit) {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      object.hover(null)
      host?.setTooltip(object, null)
    },
  }
  const clicking = onClick && {
    onClick(event: ThreeEvent<MouseEvent> & Hit) {
      if (!isClick(event)) return
      object.select(event.id)
      onClick(event)
    },
    onPointerMissed(event: MouseEvent) {
      if (typeof onPointerMissed === 'function') onPointerMissed(event)
      object.select(null)
    },
  }
  return { ...hovering, ...clicking }
}
