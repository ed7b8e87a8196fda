import {
  type CSSProperties,
  Children,
  type ReactElement,
  type ReactNode,
  Suspense,
  useLayoutEffect,
  useRef,
} from 'react'
import { panelStyle } from '../config/theme.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { Boundary } from '../viewer/boundary.tsx'
import { type ViewerState, useSignal } from '../viewer/viewer-state.ts'
import type { PinBoard, PinEntry } from './pin-board.ts'

const LAYER_STYLE: CSSProperties = {
  position: 'absolute',
  inset: 0,
  overflow: 'clip',
  isolation: 'isolate',
  pointerEvents: 'none',
}
/** The board moves them, and shows them once it knows where. */
const MOVED_STYLE: CSSProperties = {
  position: 'absolute',
  top: 0,
  left: 0,
  visibility: 'hidden',
  transition: 'opacity 0.2s',
}

export interface PinLook {
  /** Any CSS colour, for the dot and the leader line. @default the theme's accent */
  color?: string
  /** For the card's element. */
  className?: string
  /** For the card's element. */
  style?: CSSProperties
  /** DOM elements or text. With none, the pin is only its dot. */
  children?: ReactNode
}

/** A pin's dot, leader line and card. */
export function PinCard({
  board,
  pin,
  color,
  className,
  style,
  children,
}: PinLook & { board: PinBoard; pin: PinEntry }): ReactElement {
  const { palette } = useWidgetLook()
  const card = useRef<HTMLDivElement>(null)
  const leader = useRef<SVGSVGElement>(null)
  // An observer is silent while its own window is hidden, and the card may be in a pop-up.
  const view = card.current?.ownerDocument.defaultView
  useLayoutEffect(() => {
    pin.elements = { card: card.current!, leader: leader.current! }
    const observer = new (card.current!.ownerDocument.defaultView ?? window).ResizeObserver(board.refresh)
    observer.observe(card.current!)
    return () => {
      observer.disconnect()
      pin.elements = undefined
    }
  }, [board, pin, view])
  useLayoutEffect(board.refresh)
  return (
    <>
      <svg
        ref={leader}
        aria-hidden
        width={1}
        height={1}
        style={{ ...MOVED_STYLE, overflow: 'visible', color: color || palette.accent }}
      >
        <line stroke="currentColor" strokeWidth={1.5} />
        <circle r={8} fill="currentColor" opacity={0.3} />
        <circle r={4} fill="currentColor" stroke="white" strokeWidth={1.5} />
      </svg>
      <div
        ref={card}
        className={className}
        onPointerEnter={board.refresh}
        onPointerLeave={board.refresh}
        onFocus={board.refresh}
        onBlur={board.refresh}
        style={{
          ...panelStyle(palette),
          padding: '6px 10px',
          width: 'max-content',
          maxWidth: 'min(280px, 100% - 12px)',
          maxHeight: 'calc(100% - 12px)',
          overflow: 'auto',
          overflowWrap: 'anywhere',
          boxShadow: '0 4px 16px rgba(0, 0, 0, 0.22)',
          pointerEvents: 'auto',
          // Over every pin's line.
          zIndex: 1,
          ...style,
          ...MOVED_STYLE,
          ...(Children.toArray(children).length === 0 && { display: 'none' }),
        }}
      >
        {children}
      </div>
    </>
  )
}

/** All pins of one picture. In a viewer, an error in one goes to the error panel. */
export function PinLayer({ board, viewer }: { board: PinBoard; viewer?: ViewerState }): ReactElement {
  useSignal(board.changed)
  useSignal(viewer?.overlaysChanged ?? board.changed)
  useLayoutEffect(board.refresh)
  return (
    <div ref={(layer) => void (board.layer = layer)} style={LAYER_STYLE}>
      {Array.from(board.pins, ({ key, content }) => (
        <Suspense key={key}>{viewer ? <Boundary viewer={viewer}>{content}</Boundary> : content}</Suspense>
      ))}
    </div>
  )
}
