import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react'
import { prefersReducedMotion } from '../camera/orbit.ts'
import { panelStyle } from '../config/theme.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { isSmallPanel } from '../overlay/compact.ts'
import { useElementSize } from '../overlay/use-element-size.ts'
import { NoWebGLError } from '../stage/shared-renderer.ts'
import { Icon } from './icon.tsx'
import { type ViewerState, useViewerValue } from './viewer-state.ts'

const LAYER_STYLE: CSSProperties = {
  position: 'absolute',
  inset: 0,
  display: 'flex',
  padding: 'min(12px, 2%)',
  textAlign: 'center',
  pointerEvents: 'none',
}
const COLUMN_STYLE: CSSProperties = { margin: 'auto', display: 'grid', justifyItems: 'center', gap: 8 }
/** A card, so that the overlays stay within reach: the control that corrects the error may be among them. */
const ERROR_CARD_STYLE: CSSProperties = {
  margin: 'auto',
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  maxWidth: 420,
  maxHeight: '100%',
  padding: 'min(12px, 3%) min(16px, 4%)',
  overflowWrap: 'anywhere',
  pointerEvents: 'auto',
}

/** In a small panel this part scrolls, so that the button stays in sight. */
const ERROR_TEXT_STYLE: CSSProperties = {
  display: 'grid',
  justifyItems: 'center',
  gap: 'inherit',
  overflow: 'auto',
}

function Progress({ share }: { share: number | undefined }): ReactElement {
  const { palette, messages, locale } = useWidgetLook()
  const bar = useRef<HTMLDivElement>(null)
  const isKnown = share !== undefined
  useEffect(() => {
    if (isKnown || prefersReducedMotion().matches) return
    const sweep = bar.current!.animate(
      { translate: ['-100%', '340%'] },
      { duration: 1300, iterations: Infinity, easing: 'ease-in-out' },
    )
    return () => sweep.cancel()
  }, [isKnown])
  return (
    <div
      role="progressbar"
      aria-label={messages.loading}
      aria-valuenow={isKnown ? Math.round(share * 100) : undefined}
      style={COLUMN_STYLE}
    >
      <span>
        {isKnown
          ? `${messages.loading} ${share.toLocaleString(locale, { style: 'percent' })}`
          : messages.loading}
      </span>
      <div
        style={{
          width: 120,
          maxWidth: '100%',
          height: 3,
          borderRadius: 2,
          overflow: 'hidden',
          background: palette.border,
        }}
      >
        <div
          ref={bar}
          style={{ width: `${isKnown ? share * 100 : 30}%`, height: 3, background: palette.accent }}
        />
      </div>
    </div>
  )
}

function ErrorCard({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  const { palette, messages } = useWidgetLook()
  const layer = useRef<HTMLDivElement>(null)
  const isCompact = useElementSize(layer, isSmallPanel)
  const hasWebGL = !(error instanceof NoWebGLError)
  return (
    <div ref={layer} role="alert" style={LAYER_STYLE}>
      <div
        style={{
          ...panelStyle(palette, isCompact),
          ...ERROR_CARD_STYLE,
          gap: isCompact ? 2 : 8,
          color: palette.muted,
        }}
      >
        <div style={ERROR_TEXT_STYLE}>
          {!isCompact && (
            <Icon size={26} path="M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 5v3.6M8 10.8v.1" />
          )}
          <div style={{ color: palette.text, fontSize: isCompact ? 12 : 14, fontWeight: 600 }}>
            {hasWebGL ? messages.error : messages.noWebgl}
          </div>
          {hasWebGL && <div>{error.message.replace(/^Twinglow: /, '')}</div>}
        </div>
        <button
          type="button"
          onClick={onRetry}
          style={{
            ...panelStyle(palette),
            marginTop: 4,
            padding: isCompact ? '2px 12px' : '6px 16px',
            cursor: 'pointer',
          }}
        >
          {messages.retry}
        </button>
      </div>
    </div>
  )
}

/** Loading, empty and error. Over a picture it is a small card at the top, which hides little. */
export function Status({ state }: { state: ViewerState }): ReactElement {
  const { palette, messages } = useWidgetLook()
  const status = useViewerValue(state, () => state.status)
  const progress = useViewerValue(state, () => state.progress)
  const hasContent = useViewerValue(state, () => state.flags.hasContent)
  const error = useViewerValue(state, () => state.flags.error)
  if (error) return <ErrorCard error={error} onRetry={state.restart} />
  const style = hasContent
    ? { ...panelStyle(palette), margin: '0 auto auto' }
    : { margin: 'auto', color: palette.muted }
  return (
    <div role="status" style={LAYER_STYLE}>
      {status !== 'ready' && (
        <div style={style}>{status === 'loading' ? <Progress share={progress} /> : messages[status]}</div>
      )}
    </div>
  )
}
