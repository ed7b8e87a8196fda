import { act } from '@testing-library/react'
import { Suspense } from 'react'
import { Plane, Vector3 } from 'three'
import { SceneClock } from 'twinglow'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { SCENE_COMPONENTS } from '../../support/components.tsx'
import { loseAndRestoreContext, mountScene } from '../../support/scene.tsx'
import { VIEW, Waiting, isDrawn, lit, loadedPicture, watchListeners } from '../../support/suite.tsx'
import { frames } from '../../support/viewer.tsx'

const THIRTY_DAYS = 2_592_000

describe.each(SCENE_COMPONENTS)('$name', ({ render, isOverlay, isAnimated, hasEdges, sources }) => {
  test('is the same under StrictMode, Suspense, logarithmic depth, no float extensions and a lost context', async () => {
    const plain = await mountScene(lit(render({})), VIEW)
    const fresh = await loadedPicture(plain)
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
    const first = await loadedPicture(scene)
    expect(first.differences(fresh, 3)).toBeLessThan(hasEdges ? 100 : 16)

    const { promise, resolve } = Promise.withResolvers()
    await act(async () => scene.show(content(promise)))
    expect(scene.picture().count(isDrawn)).toBe(0)
    await act(async () => resolve())
    await expect.poll(() => scene.picture().differences(first), { timeout: 10_000 }).toBe(0)

    await frames(5)
    await loseAndRestoreContext(scene.state.gl)
    // Its counts start anew with the context, and nothing but the component asks for this frame.
    await expect.poll(() => scene.state.gl.info.render.frame, { timeout: 10_000 }).toBeGreaterThan(0)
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
    const clear = await loadedPicture(scene)
    expect(clear.count(isDrawn)).toBeGreaterThan(30)
    await scene.rerender(
      lit(
        <>
          {render({})}
          <fog attach="fog" args={['red', 1, 12]} />
        </>,
      ),
    )
    expect((await loadedPicture(scene)).differences(clear, 10) > 10).toBe(!isOverlay)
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
    await loadedPicture(scene)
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

  if (isAnimated) {
    test('moves in small steps with the clock at 30 days, and after an hour’s jump', async () => {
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
    })

    test('after an hour with no frame, as in a hidden tab, it is where it would have been', async () => {
      const scene = await mountScene(null, VIEW)
      const now = vi.spyOn(document.timeline, 'currentTime', 'get')
      onTestFinished(() => now.mockRestore())
      const drawnAt = async (...moments) => {
        now.mockReturnValue(0)
        await scene.rerender(lit(<SceneClock key={moments.length}>{render({})}</SceneClock>))
        return moments.map((seconds) => (now.mockReturnValue(seconds * 1000), scene.picture()))
      }
      const hidden = await drawnAt(0, 3601.4)
      const watched = await drawnAt(0, 0.1, 7, 600, 2000, 3601.3, 3601.4)
      expect(hidden[1].differences(hidden[0])).toBeGreaterThan(0)
      expect(hidden[1].differences(watched.at(-1), 2)).toBe(0)
    })
  }

  if (sources)
    test('of three quick `src` only the last shows, and unmounting while loading leaves nothing', async () => {
      const [first, last] = sources
      const onError = vi.fn()
      const scene = await mountScene(lit(render({ src: last })), VIEW)
      const wanted = await loadedPicture(scene)
      await scene.rerender(null)
      const { info } = scene.state.gl
      const held = () => (scene.state.advance(0), { ...info.memory })
      await frames(10)
      const before = held()

      const listeners = watchListeners()
      scene.rerenderNow(lit(render({ src: first, onError })))
      scene.state.advance(0)
      await Promise.resolve()
      scene.rerenderNow(null)
      await frames(10)
      await expect.poll(held).toEqual(before)
      expect([scene.picture().count(isDrawn), ...listeners()]).toEqual([0, 0, 0])

      for (const props of [{}, { src: first }, { src: last }]) {
        scene.rerenderNow(lit(render({ ...props, onError })))
        await Promise.resolve()
      }
      await loadedPicture(scene)
      await frames(10)
      expect(scene.picture().differences(wanted)).toBe(0)
      expect(onError).not.toHaveBeenCalled()
    })
})
