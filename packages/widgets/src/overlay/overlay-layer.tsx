import { type CSSProperties, type ReactElement, type ReactNode, Suspense, useRef } from 'react'
import { Boundary } from '../viewer/boundary.tsx'
import { type ViewerState, useSignal, useViewerValue } from '../viewer/viewer-state.ts'
import { CompactContext, isSmallPanel, marginOf } from './compact.ts'
import type { Placement } from './placement.ts'
import { useElementSize } from './use-element-size.ts'

const ROWS: Placement[][] = [
  ['top-left', 'top', 'top-right'],
  ['left', 'right'],
  ['bottom-left', 'bottom-right'],
  ['bottom'],
]

const LAYER_STYLE: CSSProperties = { position: 'absolute', inset: 0, pointerEvents: 'none' }
const ROOMY_STYLE: CSSProperties = {
  ...LAYER_STYLE,
  display: 'grid',
  gridTemplate:
    '"top-left top top-right" auto "left . right" minmax(0, 1fr) "bottom-left . bottom-right" auto "bottom bottom bottom" auto / minmax(0, auto) auto minmax(0, auto)',
}
/** Rows that share no columns, so that each overlay may take the whole width. What is still too high scrolls. */
const COMPACT_STYLE: CSSProperties = {
  ...LAYER_STYLE,
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden auto',
  scrollbarWidth: 'none',
}

function compactRowStyle(row: Placement[]): CSSProperties {
  return {
    display: 'flex',
    // Reversed at the top, so that the toolbar keeps its corner.
    flexWrap: row.includes('top') ? 'wrap-reverse' : 'wrap',
    gap: 2,
    flex: row.includes('left') ? '1 0 auto' : 'none',
  }
}

function slotStyle(placement: Placement, isCompact: boolean): CSSProperties {
  const side = placement.endsWith('left') ? 'start' : placement.endsWith('right') ? 'end' : 'center'
  const gap = isCompact ? 2 : 8
  return {
    gridArea: placement,
    flexGrow: 1,
    display: 'flex',
    flexDirection: 'column',
    gap,
    minWidth: 0,
    alignItems: placement === 'bottom' ? 'stretch' : side,
    justifyContent: placement.startsWith('top') ? 'start' : placement.startsWith('bottom') ? 'end' : 'center',
    marginTop: placement === 'bottom' ? gap : 0,
  }
}

/** Lays out a viewer's overlays so that none covers another. Its children lead the top right corner. */
export function OverlayLayer({ state, children }: { state: ViewerState; children: ReactNode }): ReactElement {
  useSignal(state.overlaysChanged)
  // A move to another window needs a render, in which sizes are observed anew.
  useViewerValue(state, () => state.flags.stage?.element.ownerDocument)
  const layer = useRef<HTMLDivElement>(null)
  const isCompact = useElementSize(layer, isSmallPanel) ?? false
  const padding = useElementSize(layer, marginOf) ?? marginOf(Infinity, Infinity)
  const overlays = [...state.overlays]
  const slotOf = (placement: Placement): ReactNode => {
    const here = overlays.filter(([, overlay]) => overlay.placement === placement)
    const lead = placement === 'top-right' && children
    if (!lead && here.length === 0) return null
    return (
      <div key={placement} data-twinglow-slot="" style={slotStyle(placement, isCompact)}>
        {lead}
        {here.map(([id, { content }]) => (
          <div key={id} style={{ maxWidth: '100%', pointerEvents: 'auto' }}>
            <Suspense>
              <Boundary viewer={state}>{content}</Boundary>
            </Suspense>
          </div>
        ))}
      </div>
    )
  }
  return (
    <div ref={layer} style={{ ...(isCompact ? COMPACT_STYLE : ROOMY_STYLE), padding }}>
      <CompactContext value={isCompact}>
        {ROWS.map((row) => (
          <div key={row[0]} style={isCompact ? compactRowStyle(row) : { display: 'contents' }}>
            {row.map(slotOf)}
          </div>
        ))}
      </CompactContext>
    </div>
  )
}
