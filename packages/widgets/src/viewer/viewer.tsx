import { FiberProvider } from 'its-fine'
import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from 'react'
import { OutageError } from '#core/model/outage.ts'
import { withDefaults } from '#core/base/options.ts'
import { ViewCube } from '../camera/view-cube.tsx'
import { textStyle } from '../config/theme.ts'
import { WidgetConfig, useWidgetLook } from '../config/widget-config.tsx'
import { OverlayLayer } from '../overlay/overlay-layer.tsx'
import { Boundary } from './boundary.tsx'
import { createHandle } from './handle.ts'
import { kindOf, textPropsOf } from './retry.ts'
import { Scene } from './scene.tsx'
import { Status } from './status.tsx'
import { Summary } from './summary.tsx'
import { Toolbar } from './toolbar.tsx'
import { TooltipLayer } from './tooltip.tsx'
import { VIEWER_DEFAULTS, type ViewerProps } from './viewer-props.ts'
import { ViewerState, useViewerValue } from './viewer-state.ts'

const RETRY_OUTAGE_MS = 30_000

const PANEL_STYLE: CSSProperties = {
  ...textStyle,
  position: 'relative',
  boxSizing: 'border-box',
  width: '100%',
  height: '100%',
  // Takes effect only where the parent gives no height.
  aspectRatio: '16 / 10',
  minWidth: 48,
  minHeight: 48,
  overflow: 'hidden',
  isolation: 'isolate',
  breakInside: 'avoid',
}

/** The first `<Pin>` brings the layer for all, so that an app without pins carries none of their code. */
function PinSlot({ state }: { state: ViewerState }): ReactNode {
  return useViewerValue(state, () => state.flags.pinLayer)
}

/** A complete 3D panel: framing, lights, controls, states, tooltip and toolbar. All share one WebGL context. */
export function Viewer(props: ViewerProps): ReactElement {
  const {
    children,
    theme,
    locale,
    messages,
    view,
    viewCube,
    toolbar,
    tooltip,
    controls,
    label,
    onError,
    className,
    style,
    ref,
  } = withDefaults(VIEWER_DEFAULTS, props)
  const look = useWidgetLook(props)
  const { palette } = look
  const [state] = useState(() => new ViewerState())
  const latestLook = useRef(look)
  useEffect(() => void (latestLook.current = look))
  const [handle] = useState(() => createHandle(state, latestLook))
  const panel = useRef<HTMLDivElement>(null)
  const summaryId = useId()
  const attempt = useViewerValue(state, () => state.flags.attempt)
  const errorKind = useViewerValue(state, () => kindOf(state.flags.error))
  const { error } = state.flags
  const hasCube = viewCube && view !== 'plan'
  const isBusy = useViewerValue(state, () => state.status === 'loading')
  useImperativeHandle(ref, () => handle, [handle])
  useEffect(() => {
    state.setMounted(true)
    return () => state.setMounted(false)
  }, [state])
  // Once for each error, however often it is thrown anew or an inline handler changes.
  useEffect(() => void (error && onError?.(error)), [errorKind, attempt])

  // A stage that has stopped starts over when it is given something else to show.
  const stoppedWith = state.errors.has(state) && textPropsOf(children)
  const lastStoppedWith = useRef(stoppedWith)
  useEffect(() => {
    if (stoppedWith && lastStoppedWith.current && stoppedWith !== lastStoppedWith.current) state.restart()
    lastStoppedWith.current = stoppedWith
  }, [state, stoppedWith])
  // Nobody presses the button on a wall screen that started before its server.
  useEffect(() => {
    if (!(error?.cause instanceof OutageError)) return
    const timer = setTimeout(state.restart, RETRY_OUTAGE_MS)
    return () => clearTimeout(timer)
  }, [state, error])

  return (
    <WidgetConfig theme={theme} locale={locale} messages={messages}>
      <div
        ref={panel}
        className={className}
        aria-busy={isBusy}
        style={{
          ...PANEL_STYLE,
          color: palette.text,
          colorScheme: look.theme,
          background: `radial-gradient(ellipse at 50% 42%, ${palette.halo}, ${palette.background} 85%)`,
          ...style,
        }}
      >
        <Boundary key={attempt} viewer={state}>
          <FiberProvider>
            <Scene state={state} viewer={props} describedBy={summaryId} />
          </FiberProvider>
          <PinSlot state={state} />
          <OverlayLayer state={state}>
            {(toolbar || hasCube) && !error && (
              <>
                {toolbar && <Toolbar panel={panel} handle={handle} name={label} />}
                {hasCube && <ViewCube state={state} />}
              </>
            )}
          </OverlayLayer>
          {tooltip && !error && <TooltipLayer state={state} />}
          <Summary id={summaryId} state={state} hasKeys={controls} />
        </Boundary>
        <Status state={state} />
      </div>
    </WidgetConfig>
  )
}
