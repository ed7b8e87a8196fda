import { Canvas, type CanvasProps, type RootState, flushSync, useThree } from '@react-three/fiber'
import { act, render, waitFor } from '@testing-library/react'
import { Component, type ReactNode, StrictMode, useLayoutEffect, useReducer } from 'react'
import { Vector3 } from 'three'
import { SceneClock } from 'twinglow'
import { ignoreStaleHandles } from '../../packages/widgets/src/stage/stale-handles.ts'
import { Picture } from './picture.ts'

export interface SceneOptions extends Omit<CanvasProps, 'children'> {
  /** CSS pixels; 128 × 128 by default. */
  size?: [number, number]
  /** Seconds at which the clock is held; 0 by default. Null lets it run. */
  time?: number | null
  strict?: boolean
}

/** A camera that looks straight down on a square of this side around the origin, with north (−z) up. */
export function fromAbove(side: number, pixels = 128): SceneOptions {
  const camera = {
    position: [0, side * 2, 0],
    up: [0, 0, -1],
    zoom: pixels / side,
    near: side / 100,
    far: side * 4,
  }
  return { orthographic: true, camera, size: [pixels, pixels] } as SceneOptions
}

class Boundary extends Component<{ onError: (error: Error) => void; children: ReactNode }> {
  state = { failed: false }
  static getDerivedStateFromError = () => ({ failed: true })
  componentDidCatch = (error: Error) => this.props.onError(error)
  render = () => (this.state.failed ? null : this.props.children)
}

/** Mounts children in a real fiber canvas on a held clock. It rejects with whatever they throw. */
export async function mountScene(children: ReactNode, options: SceneOptions = {}) {
  const { size = [128, 128], time: startTime = 0, strict = false, ...canvasProps } = options
  let get!: () => RootState
  let error: Error | undefined
  let revision = 0
  let committed = -1
  let content = children
  let time = startTime

  let showNow!: (next: ReactNode) => void
  function Content() {
    const [, refresh] = useReducer((count) => count + 1, 0)
    showNow = (next) => {
      content = next
      refresh()
    }
    return content
  }
  function Probe({ shows }: { shows: number }) {
    get = useThree((state) => state.get)
    useLayoutEffect(() => void (committed = shows))
    return null
  }
  const tree = () => (
    <div style={{ width: size[0], height: size[1] }}>
      <Boundary onError={(caught) => (error = caught)}>
        <Canvas frameloop="demand" dpr={1} gl={{ antialias: false }} {...canvasProps}>
          <SceneClock time={time ?? undefined}>
            <Content />
          </SceneClock>
          <Probe shows={revision} />
        </Canvas>
      </Boundary>
    </div>
  )
  /** Waits for a condition, or throws what the scene threw. */
  const until = async (condition: () => unknown) => {
    await waitFor(
      () => {
        if (!error && !condition()) throw new Error(`Still waiting for ${condition}`)
      },
      { interval: 5 },
    )
    await act(async () => {})
    if (error) throw error
  }
  const view = render(tree(), { wrapper: strict ? StrictMode : undefined })
  const commit = async () => {
    revision++
    view.rerender(tree())
    await until(() => committed === revision)
  }
  await until(() => committed === revision && get().internal.active)

  /** The CSS pixel at which a world point appears. */
  const project = (point: number[]): [number, number] => {
    const { camera, size: box } = get()
    camera.updateMatrixWorld()
    const { x, y } = new Vector3().fromArray(point).project(camera)
    return [((x + 1) / 2) * box.width, ((1 - y) / 2) * box.height]
  }
  const fire = (type: string, [x, y]: [number, number]) => {
    const canvas = get().gl.domElement
    const { left, top } = canvas.getBoundingClientRect()
    const init = { bubbles: true, clientX: left + x, clientY: top + y, pointerId: 1, isPrimary: true }
    act(() => void canvas.dispatchEvent(new PointerEvent(type, init)))
  }

  return {
    /** Fiber's state: `gl`, `scene`, `camera` and the rest. */
    get state() {
      return get()
    },
    until,
    project,
    fire,
    unmount: view.unmount,
    /** Draws a frame now and returns its pixels. */
    picture(): Picture {
      get().advance(performance.now())
      return new Picture(get().gl.domElement)
    },
    async rerender(next: ReactNode) {
      content = next
      await commit()
    },
    /** Sets the children with no `act` around it, for content that suspends. */
    show: (next: ReactNode) => showNow(next),
    /** As `rerender`, within this task and without the canvas's own render. */
    rerenderNow: (next: ReactNode) => act(() => flushSync(() => showNow(next))),
    async setTime(seconds: number | null) {
      time = seconds
      await commit()
    },
    hover: (point: number[]) => fire('pointermove', project(point)),
    click(point: number[]) {
      for (const type of ['pointerdown', 'pointerup', 'click']) fire(type, project(point))
    },
  }
}

export type Scene = Awaited<ReturnType<typeof mountScene>>

/** Resolves once three has handled both events. Disposing of what was drawn before is then a GL error of three's. */
export async function loseAndRestoreBareContext(gl, whileLost = async () => {}) {
  const event = (name) =>
    new Promise((heard) => gl.domElement.addEventListener(name, () => setTimeout(heard), { once: true }))
  gl.forceContextLoss()
  await event('webglcontextlost')
  await whileLost()
  gl.forceContextRestore()
  await event('webglcontextrestored')
}

/**
 * The same, but deleting a handle from before the loss is passed over: three does that for any mesh, as
 * `base/guest.test.tsx` shows. Every other GL error still fails the test.
 */
export function loseAndRestoreContext(gl, whileLost?) {
  ignoreStaleHandles(gl.getContext())
  return loseAndRestoreBareContext(gl, whileLost)
}
