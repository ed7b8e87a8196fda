import { useContextBridge } from 'its-fine'
import { Children, type ReactNode, useContext, useId, useLayoutEffect, useMemo } from 'react'
import { checkChoice } from '#core/base/options.ts'
import { useApplyProps } from '#react/base/use-apply-props.ts'
import { ViewerContext, type ViewerState } from '../viewer/viewer-state.ts'
import { PLACEMENTS, type Placement } from './placement.ts'

export interface OverlayProps {
  /** Where in the panel it stands. Overlays in one place are stacked. @default 'top-left' */
  placement?: Placement
  /** DOM elements. */
  children?: ReactNode
}

/** A browser's translation replaces text nodes. React survives that only where text is an element's one child. */
export function withTextWrapped(children: ReactNode): ReactNode {
  const parts = Children.toArray(children)
  const isText = parts.length > 0 && parts.every((part) => typeof part !== 'object')
  return isText ? <span>{parts.join('')}</span> : children
}

/** Sends its children from under fiber to the viewer's DOM, with the context that they have here. */
function Tunnel({ state, placement = 'top-left', children }: OverlayProps & { state: ViewerState }): null {
  const id = useId()
  const Bridge = useContextBridge()
  const context = useMemo(() => ({ state, inScene: false }), [state])
  useApplyProps(() => {
    checkChoice('placement', placement, PLACEMENTS)
    const content = (
      <Bridge>
        <ViewerContext value={context}>{withTextWrapped(children)}</ViewerContext>
      </Bridge>
    )
    state.overlays.set(id, { placement, content })
    state.overlaysChanged.emit()
  })
  useLayoutEffect(
    () => () => {
      state.overlays.delete(id)
      state.overlaysChanged.emit()
    },
    [state, id],
  )
  return null
}

/** Shows DOM over a viewer's picture, from anywhere in its scene. Outside a scene it renders in place. */
export function Overlay(props: OverlayProps): ReactNode {
  const viewer = useContext(ViewerContext)
  return viewer?.inScene ? <Tunnel state={viewer.state} {...props} /> : props.children
}
