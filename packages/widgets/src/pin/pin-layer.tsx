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
import { LINE_LENGTH, type PinBoard, type PinEntry } from './pin-board.ts'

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
  // A layer of its own, which moves with no painting. With `transform` here, it would blur when the page is scaled up.
  willChange: 'opacity',
}
const LINE_STYLE: CSSProperties = {
  position: 'absolute',
  top: -1,
  left: 0,
  width: LINE_LENGTH,
  borderTop: '2px solid',
  transformOrigin: '0 50%',
}
const DOT_STYLE: CSSProperties = {
  position: 'absolute',
  inset: -4,
  borderRadius: '50%',
  background: 'currentColor',
  boxShadow: '0 0 0 1.5px white, 0 0 0 5px color-mix(in srgb, currentColor 35%, transparent)',
  printColorAdjust: 'exact',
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
  const leader = useRef<HTMLDivElement>(null)
  const line = useRef<HTMLDivElement>(null)
  // An observer is silent while its own window is hidden, and the card may be in a pop-up.
  const view = card.current?.ownerDocument.defaultView
  useLayoutEffect(() => {
    pin.elements = { card: card.current!, leader: leader.current!, line: line.current! }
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
      <div ref={leader} aria-hidden style={{ ...MOVED_STYLE, color: color || palette.accent }}>
        <div ref={line} style={LINE_STYLE} />
        <div style={DOT_STYLE} />
      </div>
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
