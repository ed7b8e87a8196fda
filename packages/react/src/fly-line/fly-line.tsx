import type { ThreeEvent } from '@react-three/fiber'
import { type ReactElement, type Ref, useLayoutEffect } from 'react'
import { FlyLine as FlyLineObject, type LineHit } from '#core/fly-line/fly-line.ts'
import type { FlyLineOptions } from '#core/fly-line/options.ts'
import { type ObjectProps, pickObjectProps } from '../binding/object-props.ts'
import { isClick } from '../binding/pointer.ts'
import { useKitObject } from '../binding/use-kit-object.ts'
import { useViewerHost } from '../binding/viewer-host.ts'
import { useGeo } from '../geo/geo-context.ts'

/** Fiber's event, with the line that it is about. */
export type LineEvent<Row, Native = PointerEvent> = ThreeEvent<Native> & LineHit<Row>

export interface FlyLineProps<Row = unknown> extends Omit<FlyLineOptions<Row>, 'geo'>, ObjectProps {
  /** The text of a `<Viewer>`'s tooltip for the line under the pointer. @default no tooltip */
  getLabel?: (row: Row, index: number) => string | undefined
  /** The pointer moved over a line, which is highlighted. Use `onPointerOut` to hear that it left. */
  onHover?: (event: LineEvent<Row>) => void
  /** A click, but not the end of a drag. The line stays highlighted until the next click. */
  onClick?: (event: LineEvent<Row, MouseEvent>) => void
  ref?: Ref<FlyLineObject<Row>>
}

/** Light that runs along an arc or a route, or along one for each row of `data`. */
export function FlyLine<Row>({ ref, ...props }: FlyLineProps<Row>): ReactElement {
  const lines = useKitObject(() => new FlyLineObject<Row>(), { ...props, geo: useGeo() }, ref)
  const host = useViewerHost()
  const { getLabel, onHover, onClick, onPointerMove, onPointerOut, onPointerMissed } = props
  const isHoverable = Boolean(onHover ?? onClick ?? getLabel)
  const isClickable = Boolean(onClick)

  useLayoutEffect(() => {
    if (!isHoverable) return
    return () => {
      lines.hover(null)
      host?.setTooltip(lines, null)
    }
  }, [lines, host, isHoverable])
  useLayoutEffect(() => (isClickable ? () => lines.select(null) : undefined), [lines, isClickable])

  const hovering = isHoverable && {
    onPointerMove(event: LineEvent<Row>) {
      if (typeof onPointerMove === 'function') onPointerMove(event)
      const title = getLabel?.(event.row, event.rowIndex)
      lines.hover(event.id)
      host?.setTooltip(lines, title ? { title } : null)
      onHover?.(event)
    },
    onPointerOut(event: LineEvent<Row>) {
      if (typeof onPointerOut === 'function') onPointerOut(event)
      lines.hover(null)
      host?.setTooltip(lines, null)
    },
  }
  const clicking = onClick && {
    onClick(event: LineEvent<Row, MouseEvent>) {
      if (!isClick(event)) return
      lines.select(event.id)
      onClick(event)
    },
    onPointerMissed(event: MouseEvent) {
      if (typeof onPointerMissed === 'function') onPointerMissed(event)
      lines.select(null)
    },
  }
  return <primitive object={lines} {...pickObjectProps(props)} {...hovering} {...clicking} />
}
