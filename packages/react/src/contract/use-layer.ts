import type { ThreeEvent } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { ObjectProps } from '../base/object-props.ts'
import { isClick } from '../base/pointer.ts'
import { type Tooltip, useViewerHost } from '../base/viewer-host.ts'

interface RowEventProps<Hit> extends ObjectProps {
  onHover?: (event: ThreeEvent<PointerEvent> & Hit) => void
  onClick?: (event: ThreeEvent<MouseEvent> & Hit) => void
}

/** Fiber handlers that highlight the row under the pointer, show its tooltip and keep a clicked one selected. */
export function useRowEvents<Hit extends { id: string }>(
  object: Record<'hover' | 'select', (id: string | null) => void> & {
    find(id: string): Partial<Hit> | undefined
  },
  props: RowEventProps<Hit>,
  describe: ((hit: Hit) => Tooltip) | undefined,
): object {
  const host = useViewerHost()
  const { onHover, onClick, onPointerMove, onPointerOut, onPointerMissed } = props
  const isHoverable = Boolean(onHover ?? onClick ?? describe)
  const isClickable = Boolean(onClick)
  const hovered = useRef<Hit>(undefined)
  const show = (hit: Hit | undefined): void => {
    const tooltip = (hovered.current = hit) && describe?.(hit)
    object.hover(hit?.id ?? null)
    host?.setTooltip(object, tooltip && (tooltip.title || tooltip.value !== undefined) ? tooltip : null)
  }

  // Rows change and go under a resting pointer too.
  useLayoutEffect(() => {
    const hit = hovered.current
    if (!hit) return
    const row = isHoverable && object.find(hit.id)
    show(row ? { ...hit, ...row } : undefined)
  })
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
      show(event)
      onHover?.(event)
    },
    onPointerOut(event: ThreeEvent<PointerEvent> & Hit) {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      show(undefined)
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
