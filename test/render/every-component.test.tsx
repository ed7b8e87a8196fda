import { act } from '@testing-library/react'
import fc from 'fast-check'
import { Component, Suspense, use } from 'react'
import { Plane, Vector3 } from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { COMPONENTS } from '../support/components.tsx'
import { takeConsole } from '../support/guards.ts'
import { loseAndRestoreContext, mountScene } from '../support/scene.tsx'
import { expectReportedErrors } from '../support/viewer.tsx'

const VIEW = { size: [72, 72], time: 1.4, camera: { position: [2, 6, 7], fov: 50 } }
const THIRTY_DAYS = 2_592_000
const isDrawn = ([, , , alpha]) => alpha > 0
const lit = (content) => (
  <>
    <directionalLight position={[3, 5, 2]} castShadow />
    {content}
  </>
)

class Catch extends Component {
  state = {}
  static getDerivedStateFromError = (error) => ({ error })
  componentDidCatch = (error) => this.props.onError(error)
  render = () => (this.state.error ? null : this.props.children)
}

function Waiting({ on }) {
  use(on)
  return null
}

/** The listeners and workers that are added from now on and not removed again. */
function watchListeners() {
  const spies = ['addEventListener', 'removeEventListener'].map((method) =>
    vi.spyOn(EventTarget.prototype, method),
  )
  const workers = vi.spyOn(Worker.prototype, 'postMessage')
  onTestFinished(() => vi.restoreAllMocks())
  const [added, removed] = spies.map(({ mock }) => mock.calls)
  return () => [
    added.filter(([, , options]) => !options?.signal?.aborted).length - removed.length,
    workers.mock.calls.length,
  ]
}

const row = fc.record({
  position: fc.constantFrom([0, 0, 0], [1, 2], [NaN, 0, 0], null, 'here'),
  value: fc.constantFrom(5, NaN, '', -1e30),
  text: fc.constant('a'),
})
const BAD = fc.oneof(
  fc.constantFrom(
    NaN,
    -1,
    0,
    Infinity,
    1e30,
    '',
    'nonsense',
    null,
    true,
    [],
    {},
    [5, 1],
    [NaN, NaN, NaN],
    [[0, 0]],
    [null],
    () => undefined,
    () => NaN,
  ),
  fc.constantFrom(
    { type: 'Polygon' },
    { type: 'Polygon', coordinates: [[[0, 0], [1]]] },
    { positions: new Float32Array(6), values: new Float32Array(1) },
  ),
  fc.array(row, { maxLength: 4 }),
)

describe.each(COMPONENTS)('$name', ({ render, changes, isOverlay, isAnimated, hasEdges }) => {
  test('each prop changes the picture and asks for a frame, and removing it gives the first picture back', async () => {
    const scene = await mountScene(lit(render({})), VIEW)
    const fresh = scene.picture()
    expect(fresh.count(isDrawn)).toBeGreaterThan(30)
    const outcomes = {}
    for (const [name, value] of Object.entries(changes)) {
      scene.picture()
      const { frame } = scene.state.gl.info.render
      await scene.rerender(lit(render({ [name]: value })))
      const isAsked = scene.state.internal.frames > 0 || scene.state.gl.info.render.frame > frame
      const changed = scene.picture().differences(fresh)
      await scene.rerender(lit(render({})))
      outcomes[name] = !isAsked
        ? 'no frame'
        : changed === 0
          ? 'no change'
          : scene.picture().differences(fresh) > 0
            ? 'not restored'
            : 'right'
    }
    expect(Object.entries(outcomes).filter(([, outcome]) => outcome !== 'right')).toEqual([])
  })

  test('is the same under StrictMode, Suspense, logarithmic depth, no float extensions and a lost context', async () => {
    const plain = await mountScene(lit(render({})), VIEW)
    const fresh = plain.picture()
    plain.unmount()
    const { getExtension } = WebGL2RenderingContext.prototype
    vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
      return /float_blend|float_linear/.test(name) ? null : getExtension.call(this, name)
    })
    onTestFinished(() => vi.restoreAllMocks())
    const content = (promise) =>
      lit(
        <Suspense>
          {render({})}
          {promise && <Waiting on={promise} />}
        </Suspense>,
      )
    const scene = await mountScene(content(), {
      ...VIEW,
      strict: true,
      gl: { antialias: false, logarithmicDepthBuffer: true },
    })
    const first = scene.picture()
    expect(first.differences(fresh, 3)).toBeLessThan(hasEdges ? 100 : 12)

    const { promise, resolve } = Promise.withResolvers()
    await act(async () => scene.show(content(promise)))
    expect(scene.picture().count(isDrawn)).toBe(0)
    await act(async () => resolve())
    await expect.poll(() => scene.picture().differences(first), { timeout: 3000 }).toBe(0)

    await loseAndRestoreContext(scene.state.gl)
    expect(scene.picture().differences(first)).toBe(0)
    await scene.rerender(null)
    expect(scene.state.gl.getContext().getError()).toBe(0)
  })

  test('follows an orthographic camera, shadows, fog and clipping planes', async () => {
    const camera = { position: [2, 6, 7], zoom: 8 }
    const scene = await mountScene(lit(render({})), {
      ...VIEW,
      orthographic: true,
      camera,
      shadows: 'percentage',
    })
    const clear = scene.picture()
    expect(clear.count(isDrawn)).toBeGreaterThan(30)
    await scene.rerender(
      lit(
        <>
          {render({})}
          <fog attach="fog" args={['red', 1, 12]} />
        </>,
      ),
    )
    expect(scene.picture().differences(clear, 10) > 10).toBe(!isOverlay)
    scene.state.gl.clippingPlanes = [new Plane(new Vector3(0, 1, 0), -99)]
    expect(scene.picture().count(isDrawn) > 0).toBe(Boolean(isOverlay))
  })

  test('100 mounts leave no GPU resource, listener or worker, and inline props rebuild nothing', async () => {
    // One copy stays, so that its shaders are not compiled 100 times.
    const both = (key) =>
      lit(
        <>
          {render({})}
          {key !== undefined && <group key={key}>{render({})}</group>}
        </>,
      )
    const scene = await mountScene(both(), { ...VIEW, size: [4, 4] })
    scene.picture()
    const { info } = scene.state.gl
    const held = () => ({ ...info.memory, programs: info.programs.length })
    const before = held()
    const listeners = watchListeners()
    for (let mount = 0; mount < 100; mount++) {
      scene.rerenderNow(both(mount))
      scene.state.advance(0)
    }
    await scene.rerender(both())
    await expect.poll(() => (scene.state.advance(0), held())).toEqual(before)
    expect(listeners()).toEqual([0, 0])

    const gl = scene.state.gl.getContext()
    const work = ['linkProgram', 'texStorage2D', 'texSubImage2D', 'bufferData'].map((method) =>
      vi.spyOn(gl, method),
    )
    for (let turn = 0; turn < 3; turn++) {
      await scene.rerender(both())
      scene.state.advance(0)
    }
    expect(work.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 0, 0])
  })

  test.runIf(isAnimated)(
    'moves in small steps with the clock at 30 days, and after an hour’s jump',
    async () => {
      const scene = await mountScene(lit(render({})), VIEW)
      const pictureAt = async (time) => (await scene.setTime(time), scene.picture())
      for (const start of [THIRTY_DAYS + 1.4, THIRTY_DAYS + 3601.4]) {
        const pictures = [
          await pictureAt(start),
          await pictureAt(start + 0.06),
          await pictureAt(start + 0.12),
        ]
        // In float32, times this late are a quarter of a second apart.
        expect(
          Math.min(pictures[0].differences(pictures[1]), pictures[1].differences(pictures[2])),
        ).toBeGreaterThan(0)
        expect(pictures[0].differences(pictures[1], 128)).toBeLessThan(pictures[0].count(isDrawn) / 2)
      }
    },
  )

  test('a bad prop gives a picture or an error that names it', async () => {
    expectReportedErrors()
    const scene = await mountScene(lit(render({})), { ...VIEW, size: [8, 8] })
    const names = Object.keys(changes).filter(
      (name) => !['position', 'rotation', 'scale', 'visible'].includes(name),
    )
    const unnamed = []
    for (const [key, [name, value]] of fc
      .sample(fc.tuple(fc.constantFrom(...names), BAD), { seed: 7, numRuns: names.length * 8 })
      .entries()) {
      const check = ({ message }) => {
        const named =
          name === 'data' || name === 'points'
            ? /`(data|points|get[A-Z]|position)/
            : new RegExp(`\`${name}\\b`)
        if (!named.test(message))
          unnamed.push(`${name} = ${fc.stringify(value).slice(0, 60)}: ${message.slice(0, 120)}`)
      }
      scene.rerenderNow(
        lit(
          <>
            {render({})}
            <Catch key={key} onError={check}>
              {render({ [name]: value })}
            </Catch>
          </>,
        ),
      )
      try {
        scene.state.advance(0)
      } catch (error) {
        check(error)
      }
    }
    expect(
      takeConsole()
        .filter((line) => /THREE\.|WebGL/.test(line))
        .slice(0, 3),
    ).toEqual([])
    expect(unnamed).toEqual([])
  })
})
