import { useFrame } from '@react-three/fiber'
import { BrightnessContrast, EffectComposer } from '@react-three/postprocessing'
import { fireEvent, render, screen } from '@testing-library/react'
import { StrictMode, useEffect, useMemo } from 'react'
import { FramebufferTexture, Mesh, PlaneGeometry, Scene, ShaderMaterial, Vector2 } from 'three'
import { HeatmapModel, Viewer } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BRIDGE_URL, bridgeReadings } from '../../../stories/support/bridge.ts'
import { liveContexts, takeConsole } from '../../support/guards.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { Block, expectReportedErrors, frames, mountViewer, settled } from '../../support/viewer.tsx'

const RED = [255, 0, 0, 255]
const BLUE = [0, 0, 255, 255]
const middle = (picture) => picture.at(picture.width / 2, picture.height / 2)

function Animate({ onFrame }) {
  useFrame(({ invalidate }) => {
    onFrame()
    invalidate()
  })
  return null
}

test('says so where there is no WebGL, and starts on a retry once there is', async () => {
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null)
  const viewer = await mountViewer(<Block />)
  expect(screen.getByRole('alert').textContent).toContain('no WebGL 2')
  getContext.mockRestore()
  fireEvent.click(screen.getByText('Try again'))
  await settled()
  expect(middle(viewer.picture())).toEqual(RED)
})

test('24 viewers of different sizes draw their own pictures on one context, and free what they took', async () => {
  const { state } = await mountViewer(null, {}, { box: { position: 'fixed' } })
  const before = { ...state.gl.info.memory }
  const { container, unmount } = render(
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start' }}>
      {Array.from({ length: 24 }, (_, i) => (
        <Viewer key={i} lights={false} style={{ width: 60 + i * 3, height: 120 - i * 2 }}>
          <Block color={`rgb(${i * 10}, 0, 255)`} />
        </Viewer>
      ))}
    </div>,
    { wrapper: StrictMode },
  )
  await settled()
  const pictures = [...container.querySelectorAll('canvas')].map((canvas) => new Picture(canvas))
  expect(
    pictures.map((picture) => [picture.width, picture.height, middle(picture), picture.at(0, 0)[3]]),
  ).toEqual(Array.from({ length: 24 }, (_, i) => [60 + i * 3, 120 - i * 2, [i * 10, 0, 255, 255], 0]))
  expect(liveContexts()).toHaveLength(1)
  unmount()
  await expect.poll(() => ({ ...state.gl.info.memory })).toEqual(before)
  expect(liveContexts()).toHaveLength(1)
})

test('an idle page requests no frames, and a viewer off screen draws none until it is back', async () => {
  const onFrame = vi.fn()
  const viewer = await mountViewer(
    <>
      <Block />
      <Animate onFrame={onFrame} />
    </>,
  )
  await mountViewer(<Block />)
  const nextFrame = requestAnimationFrame.bind(window)
  for (const away of [{ marginTop: '3000px' }, { display: 'none' }]) {
    const { cssText } = viewer.parent.style
    Object.assign(viewer.parent.style, away)
    await frames(5)
    onFrame.mockClear()
    const requests = vi.spyOn(window, 'requestAnimationFrame')
    for (let i = 0; i < 10; i++) await new Promise(nextFrame)
    expect([onFrame.mock.calls.length, requests.mock.calls.length]).toEqual([0, 0])
    requests.mockRestore()
    viewer.parent.style.cssText = cssText
    await expect.poll(() => onFrame.mock.calls.length).toBeGreaterThan(2)
  }
})

test('an error in a frame fails that viewer alone', async () => {
  const onError = vi.fn()
  const fail = () => {
    throw new Error('<b>bad frame</b>')
  }
  await mountViewer(<Animate onFrame={fail} />, { onError })
  const other = await mountViewer(<Block color="blue" />)
  expect(screen.getByRole('alert').textContent).toContain('<b>bad frame</b>')
  expect(onError).toHaveBeenCalledOnce()
  expect(middle(other.picture())).toEqual(BLUE)
})

test('an error in a render shows its cause, and goes with a retry or another `src`', async () => {
  expectReportedErrors()
  const served = new Set(['a'])
  function Model({ src }) {
    if (!served.has(src)) throw new Error(`${src} is missing`)
    return <Block />
  }
  const viewer = await mountViewer(<Model src="b" />)
  await screen.findByText('b is missing')
  await expect(viewer.handle.toBlob()).rejects.toThrow('b is missing')
  served.add('b')
  fireEvent.click(screen.getByText('Try again'))
  await settled()
  expect(middle(viewer.picture())).toEqual(RED)
  viewer.rerender(<Model src="c" />)
  await screen.findByText('c is missing')
  viewer.rerender(<Model src="a" />)
  await settled()
  expect(middle(viewer.picture())).toEqual(RED)
  expect(takeConsole().filter((line) => !line.includes('is missing'))).toEqual([])
})

test.each([
  ['is unreachable', () => Promise.reject(new TypeError('Failed to fetch')), true],
  ['answers 503', async () => new Response('', { status: 503 }), true],
  ['answers 404', async () => new Response('', { status: 404 }), false],
])('a viewer retries unasked only after an outage: the server %s', async (_, answer, recovers) => {
  expectReportedErrors()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  const server = vi.spyOn(window, 'fetch').mockImplementation(answer)
  onTestFinished(() => void (vi.useRealTimers(), server.mockRestore()))
  const viewer = await mountViewer(<HeatmapModel src={`/${BRIDGE_URL}`} data={bridgeReadings()} />)
  await screen.findByRole('alert')
  await frames()
  server.mockRestore()
  vi.advanceTimersByTime(30_000)
  await frames()
  await settled()
  expect(screen.queryByRole('alert') === null).toBe(recovers)
  if (recovers) expect(viewer.picture().count(([, , , alpha]) => alpha > 0)).toBeGreaterThan(100)
  expect(takeConsole().filter((line) => !line.includes('cannot load the model'))).toEqual([])
})

/** Renders, copies the canvas, and draws the copy back with red and blue swapped. */
function SwapChannels() {
  const { map, screenScene } = useMemo(() => {
    const map = new FramebufferTexture(160, 100)
    const material = new ShaderMaterial({
      uniforms: { map: { value: map } },
      depthTest: false,
      vertexShader: 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1.); }',
      fragmentShader:
        'uniform sampler2D map; varying vec2 at; void main() { gl_FragColor = texture2D(map, at).bgra; }',
    })
    return {
      map,
      screenScene: new Scene().add(
        Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false }),
      ),
    }
  }, [])
  useEffect(() => () => map.dispose(), [map])
  useFrame(({ gl, scene, camera }) => {
    gl.render(scene, camera)
    expect(gl.getDrawingBufferSize(new Vector2()).toArray()).toEqual([160, 100])
    gl.copyFramebufferToTexture(map)
    gl.autoClear = false
    gl.render(screenScene, camera)
    gl.autoClear = true
  }, 1)
  return null
}

test('effects that take over rendering work beside a larger viewer, and leave it alone', async () => {
  const plain = await mountViewer(<Block />, {}, { box: { width: 301, height: 200 } })
  const before = plain.picture()
  const reference = await mountViewer(<Block color="blue" />)
  const swapped = await mountViewer(
    <>
      <Block />
      <SwapChannels />
    </>,
  )
  expect(swapped.picture().differences(reference.picture(), 1)).toBe(0)

  const composed = await mountViewer(
    <>
      <Block color="blue" />
      <EffectComposer>
        <BrightnessContrast brightness={1} />
      </EffectComposer>
    </>,
  )
  await expect.poll(() => middle(composed.picture())).toEqual([255, 255, 255, 255])
  expect([composed.state.gl.autoClear, plain.state.gl.autoClear]).toEqual([false, true])
  expect(composed.state.gl.toneMapping).not.toBe(plain.state.gl.toneMapping)
  composed.state.gl.setClearColor('lime', 1)
  plain.state.invalidate()
  await frames()
  expect(plain.picture().differences(before)).toBe(0)
})

test('metal is lit, and looks the same after the context is lost and restored, or lost for good', async () => {
  const viewer = await mountViewer(
    <mesh>
      <sphereGeometry />
      <meshStandardMaterial metalness={1} roughness={0.1} />
    </mesh>,
    { lights: true },
  )
  const before = viewer.picture()
  expect(before.count(([r, , , a]) => a === 255 && r < 60)).toBe(0)
  expect(colorDistance(middle(before), [0, 0, 0])).toBeGreaterThan(100)
  for (const isRestored of [true, false]) {
    const extension = viewer.state.gl.getContext().getExtension('WEBGL_lose_context')!
    extension.loseContext()
    await screen.findByText('Restoring the picture')
    viewer.parent.querySelector('canvas')!.getContext('2d')!.reset()
    if (isRestored) extension.restoreContext()
    await expect.poll(() => screen.queryByText('Restoring the picture')).toBeNull()
    await settled()
    expect(viewer.picture().differences(before, 1)).toBe(0)
  }
})
