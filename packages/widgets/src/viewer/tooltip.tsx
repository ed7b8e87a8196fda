import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react'
import { pointerOn } from '#react/base/pointer.ts'
import { formatAsSent, formatError, formatEstimate, withUnit } from '../config/format-number.ts'
import { panelStyle } from '../config/theme.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { type ViewerState, useSignal, useViewerValue } from './viewer-state.ts'

const GAP_PIXELS = 14

/** Beside the pointer, on whichever side keeps it within the panel. */
function place(card: HTMLElement | null, pointer: [number, number] | undefined): void {
  if (!card) return
  card.style.visibility = pointer ? 'visible' : 'hidden'
  if (!pointer) return
  const { clientWidth, clientHeight } = card.parentElement!
  const beside = (at: number, size: number, room: number): number =>
    Math.round(Math.max(0, at + GAP_PIXELS + size > room ? at - GAP_PIXELS - size : at + GAP_PIXELS))
  card.style.translate = `${beside(pointer[0], card.offsetWidth, clientWidth)}px ${beside(pointer[1], card.offsetHeight, clientHeight)}px`
}

export function TooltipLayer({ state }: { state: ViewerState }): ReactElement | null {
  useSignal(state.tooltipChanged)
  const { palette, messages, locale } = useWidgetLook()
  const element = useViewerValue(state, () => state.flags.stage?.element)
  const card = useRef<HTMLDivElement>(null)
  const pointer = useRef<[number, number]>(undefined)

  useEffect(() => {
    if (!element) return
    const abort = new AbortController()
    const follow = (event: PointerEvent): void => {
      const isAway = event.type === 'pointerleave' || event.buttons !== 0
      const { x, y } = pointerOn(element, event)
      pointer.current = isAway
        ? undefined
        : [((1 + x) / 2) * element.offsetWidth, ((1 - y) / 2) * element.offsetHeight]
      place(card.current, pointer.current)
    }
    for (const type of ['pointermove', 'pointerup', 'pointerleave'] as const)
      element.addEventListener(type, follow, { signal: abort.signal })
    return () => abort.abort()
  }, [element])
  useLayoutEffect(() => place(card.current, pointer.current))

  if (!state.tooltip) return null
  const { title, value, uncertainty, unit, span, color, sensor } = state.tooltip
  const spell = (reading: number | string | null, error?: number): string => {
    if (typeof reading === 'string') return reading
    if (reading === null || !Number.isFinite(reading)) return messages.unknown
    return withUnit(
      error ? formatEstimate(reading, error, locale, span) : formatAsSent(reading, locale, span),
      unit,
    )
  }
  return (
    <div
      ref={card}
      role="tooltip"
      style={{
        ...panelStyle(palette),
        position: 'absolute',
        top: 0,
        left: 0,
        maxWidth: 'min(260px, 100%)',
        overflowWrap: 'anywhere',
        pointerEvents: 'none',
        boxShadow: '0 4px 16px rgba(0, 0, 0, 0.18)',
      }}
    >
      {title && <div style={{ color: value === undefined ? palette.text : palette.muted }}>{title}</div>}
      {value !== undefined && (
        <div style={{ display: 'flex', alignItems: 'center', gap: 7, fontSize: 16, fontWeight: 600 }}>
          {color && value !== null && (
            <span style={{ width: 10, height: 10, borderRadius: 3, backgroundColor: color }} />
          )}
          <span>{spell(value, uncertainty)}</span>
          {uncertainty ? (
            <span style={{ color: palette.muted, fontSize: 12, fontWeight: 400, whiteSpace: 'nowrap' }}>
              {`±\u00a0${formatError(uncertainty, locale)}`}
            </span>
          ) : null}
        </div>
      )}
      {sensor && (
        <div style={{ color: palette.muted, fontSize: 11 }}>
          {`${messages.nearest} ${sensor.id} · ${spell(sensor.value)}`}
        </div>
      )}
    </div>
  )
}
