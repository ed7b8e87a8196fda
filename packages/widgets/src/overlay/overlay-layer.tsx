import { type CSSProperties, type ReactElement, type ReactNode, Suspense } from 'react'
import { Boundary } from '../viewer/boundary.tsx'
import { type ViewerState, useSignal } from '../viewer/viewer-state.ts'
import { PLACEMENTS, type Placement } from './placement.ts'

const LAYER_STYLE: CSSProperties = {
  position: 'absolute',
  inset: 10,
  display: 'grid',
  gridTemplate:
    '"top-left top top-right" auto "left . right" minmax(0, 1fr) "bottom-left . bottom-right" auto "bottom bottom bottom" auto / minmax(0, auto) auto minmax(0, auto)',
  pointerEvents: 'none',
}

function slotStyle(placement: Placement): CSSProperties {
  const side = placement.endsWith('left') ? 'start' : placement.endsWith('right') ? 'end' : 'center'
  return {
    gridArea: placement,
    display: 'flex',
    flexDirection: 'column',
    gap: 8,
    minWidth: 0,
    alignItems: placement === 'bottom' ? 'stretch' : side,
    justifyContent: placement.startsWith('top') ? 'start' : placement.startsWith('bottom') ? 'end' : 'center',
    marginTop: placement === 'bottom' ? 8 : 0,
  }
}

/** Lays out a viewer's overlays so that none covers another. Its children lead the top right corner. */
export function OverlayLayer({ state, children }: { state: ViewerState; children: ReactNode }): ReactElement {
  useSignal(state.overlaysChanged)
  const overlays = [...state.overlays]
  return (
    <div style={LAYER_STYLE}>
      {PLACEMENTS.map((placement) => {
        const here = overlays.filter(([, overlay]) => overlay.placement === placement)
        const lead = placement === 'top-right' && children
        return (
          (lead || here.length > 0) && (
            <div key={placement} style={slotStyle(placement)}>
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
        )
      })}
    </div>
  )
}
