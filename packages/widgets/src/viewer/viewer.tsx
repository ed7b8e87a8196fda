import { FiberProvider } from 'its-fine'
import {
  type CSSProperties,
  Children,
  type ReactElement,
  type ReactNode,
  isValidElement,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from 'react'
import { OutageError } from '#core/model/outage.ts'
import { checkNumber, withDefaults } from '#core/base/options.ts'
import { poseFor } from '../camera/destination.ts'
import { textStyle } from '../config/theme.ts'
import { WidgetConfig, useWidgetLook } from '../config/widget-config.tsx'
import { OverlayLayer } from '../overlay/overlay-layer.tsx'
import { Boundary } from './boundary.tsx'
import { pictureOf } from './picture.ts'
import { Scene } from './scene.tsx'
import { Status } from './status.tsx'
import { Summary } from './summary.tsx'
import { Toolbar } from './toolbar.tsx'
import { TooltipLayer } from './tooltip.tsx'
import { VIEWER_DEFAULTS, type ViewerHandle, type ViewerProps } from './viewer-props.ts'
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
}

function createHandle(state: ViewerState): ViewerHandle {
  return {
    async toBlob() {
      const stage = await state.whenLoaded(() => state.status !== 'loading')
      return pictureOf(stage.element.parentElement!, stage.snapshot())
    },
    async flyTo(destination, { duration = VIEWER_DEFAULTS.flightDuration } = {}) {
      checkNumber('duration', duration, { min: 0 })
      const stage = await state.whenLoaded(() => state.status !== 'loading')
      const { scene, camera } = stage.store.getState()
      // Off screen, nothing has been framed yet and no frame will come to fly in.
      stage.rig.update(scene, camera, false)
      const pose = poseFor(destination, scene, state.layers, stage.rig)
      return stage.rig.flyTo(pose, stage.surface.onScreen ? duration : 0)
    },
    async resetView() {
      const { rig, surface } = await state.whenLoaded()
      const flight = rig.reset()
      if (!surface.onScreen) rig.land()
      return flight
    },
  }
}

/** The children's text props, such as `src`. Unlike inline objects and live numbers, they change for a reason. */
function textPropsOf(children: ReactNode): unknown[] {
  return Children.toArray(children).map((child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return null
    const { children: inner, ...props } = child.props
    const texts = Object.values(props).filter((value) => typeof value === 'string')
    return [child.key, texts, typeof inner === 'object' && textPropsOf(inner)]
  })
}

/** A complete 3D panel: framing, lights, controls, states, tooltip and toolbar. All share one WebGL context. */
export function Viewer(props: ViewerProps): ReactElement {
  const {
    children,
    theme,
    locale,
    messages,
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
  const [handle] = useState(() => createHandle(state))
  const panel = useRef<HTMLDivElement>(null)
  const summaryId = useId()
  const attempt = useViewerValue(state, () => state.flags.attempt)
  const error = useViewerValue(state, () => state.flags.error)
  const isBusy = useViewerValue(state, () => state.status === 'loading')
  useImperativeHandle(ref, () => handle, [handle])
  // Once for each error, however often an inline handler changes.
  useEffect(() => void (error && onError?.(error)), [error])

  // A failed viewer tries again by itself when it is given something else to show.
  const failedWith = error && JSON.stringify(textPropsOf(children))
  const lastFailedWith = useRef(failedWith)
  useEffect(() => {
    if (failedWith && lastFailedWith.current && failedWith !== lastFailedWith.current) state.restart()
    lastFailedWith.current = failedWith
  }, [state, failedWith])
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
        {!error && (
          <Boundary key={attempt} onError={state.fail}>
            <FiberProvider>
              <Scene state={state} viewer={props} describedBy={summaryId} />
            </FiberProvider>
            <OverlayLayer state={state}>
              {toolbar && <Toolbar panel={panel} handle={handle} name={label} />}
            </OverlayLayer>
            {tooltip && <TooltipLayer state={state} />}
            <Summary id={summaryId} state={state} hasKeys={controls} />
          </Boundary>
        )}
        <Status state={state} />
      </div>
    </WidgetConfig>
  )
}
