import { FiberProvider, traverseFiber, useContextBridge, useFiber } from 'its-fine'
import {
  Fragment,
  type ReactElement,
  StrictMode,
  Suspense,
  memo,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { withDefaults } from '#core/base/options.ts'
import { applyOrReport } from '#react/base/use-apply-props.ts'
import { ViewerHostContext } from '#react/base/viewer-host.ts'
import { useSceneClock } from '#react/base/scene-clock.tsx'
import { useWidgetLook } from '../config/widget-config.tsx'
import { Lighting } from '../stage/lighting.tsx'
import { Stage } from '../stage/stage.ts'
import { Boundary } from './boundary.tsx'
import { guardFrames } from './guard-frames.ts'
import { shelterChildren } from './shelter-children.ts'
import { VIEWER_DEFAULTS, type ViewerProps, checkViewerProps } from './viewer-props.ts'
import { ViewerContext, type ViewerState } from './viewer-state.ts'

/** Counts as a load for as long as it is mounted. */
function Pending({ state }: { state: ViewerState }): null {
  useLayoutEffect(() => {
    const owner = {}
    state.setLoading(owner, NaN)
    return () => state.setLoading(owner, null)
  }, [state])
  return null
}

/** Mounts with the children, and so ends the load that stands for fiber's first commit. */
function Mounted({ stage, state }: { stage: Stage; state: ViewerState }): null {
  const clock = useSceneClock()
  useLayoutEffect(() => {
    stage.rig.clock = clock
    state.setLoading(stage, null)
    return clock.changed.subscribe(() => stage.invalidate())
  }, [stage, state, clock])
  useLayoutEffect(() => state.edited.emit())
  return null
}

interface SceneProps {
  state: ViewerState
  viewer: ViewerProps
  /** The id of the text that describes the scene. */
  describedBy: string
}

/** The focusable element that holds the canvas. It carries the app's context over to the fiber root. */
function SceneElement({ state, viewer, describedBy }: SceneProps): ReactElement {
  const { children, camera, view, controls, autoRotate, lights, quality, frameloop, maxPixelRatio, label } =
    withDefaults(VIEWER_DEFAULTS, viewer)
  const { messages } = useWidgetLook()
  const element = useRef<HTMLDivElement>(null)
  const [stage, setStage] = useState<Stage>()
  const Bridge = useContextBridge()
  const Mode = traverseFiber(useFiber(), true, ({ type }) => type === StrictMode) ? StrictMode : Fragment
  const context = useMemo(() => ({ state, inScene: true }), [state])

  useLayoutEffect(() => {
    let created: Stage
    shelterChildren(element.current!)
    try {
      created = new Stage(element.current!, state)
    } catch (error) {
      return state.fail(error)
    }
    const stopGuarding = guardFrames(created, state)
    state.setLoading(created, NaN)
    state.set({ stage: created })
    setStage(created)
    return () => {
      state.set({ stage: undefined })
      stopGuarding()
      state.recordError(element, null)
      created.dispose()
      state.setLoading(created, null)
    }
  }, [state])

  useLayoutEffect(() => {
    if (!stage) return
    const { store } = stage
    const { orbit } = stage.rig
    // The viewer's controls are the default whenever the app has brought none.
    const follow = (): void => {
      const current = store.getState().controls
      if (controls && !current) store.setState({ controls: orbit.controls })
      else if (!controls && current === orbit.controls) store.setState({ controls: null })
      else {
        orbit.followDefault(current)
        if (orbit.isReplaced !== state.flags.hasOtherControls)
          state.set({ hasOtherControls: orbit.isReplaced })
      }
    }
    const unsubscribe = store.subscribe(follow)
    follow()
    return unsubscribe
  }, [stage, state, controls])

  useLayoutEffect(() => {
    if (!stage || stage !== state.flags.stage) return
    const scene = (
      <Mode>
        <FiberProvider>
          <Bridge>
            <ViewerContext value={context}>
              <ViewerHostContext value={state}>
                <Boundary viewer={state}>
                  {lights && <Lighting />}
                  <Suspense fallback={<Pending state={state} />}>{children}</Suspense>
                  <Mounted stage={stage} state={state} />
                </Boundary>
              </ViewerHostContext>
            </ViewerContext>
          </Bridge>
        </FiberProvider>
      </Mode>
    )
    applyOrReport(state, element, () => {
      checkViewerProps(viewer)
      stage.setView(view)
      stage.setQuality(quality)
      stage.rig.setOptions(camera ?? {}, Number(autoRotate), viewer.reducedMotion)
      stage.render(scene, frameloop === 'always', maxPixelRatio)
    })
  })

  return (
    <div
      ref={element}
      role={controls ? 'application' : 'img'}
      tabIndex={controls ? 0 : undefined}
      aria-label={label ?? messages.viewer}
      aria-describedby={describedBy}
      // Isolated, so that DOM in the scene stays under the toolbar and the tooltip, whatever its z-index.
      style={{
        position: 'absolute',
        inset: 0,
        outlineOffset: -2,
        borderRadius: 'inherit',
        isolation: 'isolate',
      }}
    />
  )
}

/** Only the app's props and context render it, and so only they make a failed scene try again. */
export const Scene = /* @__PURE__ */ memo(SceneElement)
