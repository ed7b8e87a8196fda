import { useFrame } from '@react-three/fiber'
import { createRef } from 'react'
import { Glow, VideoBackground, VideoMaterial } from 'twinglow'
import { afterEach, expect, test, vi } from 'vitest'
import { Tile, lightAt } from '../../support/effects.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { frames } from '../../support/viewer.tsx'

const CLIP = '/video/ripple.webm'
const ORANGE = [200, 120, 40]

afterEach(() => vi.restoreAllMocks())

/** Twice as wide as it is high: an orange square between black sides. */
function card() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 64 })
  const context = canvas.getContext('2d')
  const stream = canvas.captureStream()
  const paint = () => {
    context.fillStyle = 'black'
    context.fillRect(0, 0, 128, 64)
    context.fillStyle = `rgb(${ORANGE})`
    context.fillRect(32, 0, 64, 64)
  }
  paint()
  return { canvas, stream, paint }
}

const isOrange = (color) => colorDistance(color, ORANGE) < 4
const shows = (scene, paint = () => {}) => scene.until(() => (paint(), isOrange(scene.picture().at(64, 64))))

test('a background covers or is contained, in true colours, and asks for a frame only when it has one', async () => {
  const { stream, paint } = card()
  const onFrame = vi.fn()
  const Counter = () => useFrame(onFrame)
  const scene = await mountScene(<VideoBackground src={stream} />, { time: null, strict: true })
  await shows(scene, paint)
  // A browser may send the stream as 4:2:0, whose colour samples are 4 pixels wide here and blur each side.
  expect(scene.picture().count(isOrange)).toBeGreaterThanOrEqual((128 - 2 * 4) * 128)
  await scene.rerender(
    <>
      <VideoBackground src={stream} fit="contain" />
      <Counter />
    </>,
  )
  const picture = scene.picture()
  expect([picture.at(64, 28)[3], isOrange(picture.at(36, 36)), picture.at(28, 64)]).toEqual([
    0,
    true,
    [0, 0, 0, 255],
  ])
  await frames(20)
  onFrame.mockClear()
  await frames(10)
  expect(onFrame).not.toHaveBeenCalled()
  await scene.until(() => (paint(), onFrame.mock.calls.length > 0))
  await scene.rerender(null)
  expect(stream.active).toBe(true)
})

test("a material's black is clear, in fog too, and it outlives a coat that was on it", async () => {
  const { stream, paint } = card()
  const show = (props) => (
    <Tile side={16}>
      <VideoMaterial src={stream} {...props} />
    </Tile>
  )
  const scene = await mountScene(show(), { ...fromAbove(16), time: null })
  await scene.until(() => (paint(), isOrange(lightAt(scene, [0, 0, 0]))))
  expect(lightAt(scene, [-6, 0, 0])[3]).toBe(0)
  await scene.rerender(show({ blending: 'normal', fit: 'contain' }))
  expect([lightAt(scene, [-6, 0, 0]), lightAt(scene, [0, 0, 6])[3]]).toEqual([[0, 0, 0, 255], 0])

  const material = createRef()
  await scene.rerender(
    <>
      <fog attach="fog" args={['white', 0, 64]} />
      <Glow>
        <Tile side={16}>
          <VideoMaterial src={stream} ref={material} />
        </Tile>
      </Glow>
    </>,
  )
  await scene.until(() => (paint(), lightAt(scene, [0, 0, 0])[0] > 0))
  expect(colorDistance(lightAt(scene, [0, 0, 0]), [100, 60, 20])).toBeLessThan(4)
  expect(lightAt(scene, [-6, 0, 0])[3]).toBeLessThan(2)
  scene.state.scene.getObjectByProperty('type', 'Mesh').material.dispose()
  expect(material.current.video.srcObject).toBe(stream)
})

test('a file plays muted, inline and looping, follows a held clock, and is released', async () => {
  const background = createRef()
  const scene = await mountScene(<VideoBackground src={CLIP} ref={background} />, { time: null })
  const { video } = background.current
  await scene.until(() => video.currentTime > 0)
  expect([video.muted, video.playsInline, video.loop]).toEqual([true, true, true])
  await scene.setTime(30 * 86_400 + 0.5)
  await scene.until(() => video.paused && video.currentTime === 0.5)
  await scene.setTime(null)
  await scene.until(() => !video.paused)
  await scene.rerender(null)
  expect([
    video.paused,
    video.getAttribute('src'),
    video.readyState,
    scene.state.gl.info.memory.textures,
  ]).toEqual([true, null, 0, 0])
})

test('refused autoplay shows the poster, and the first touch starts the video', async () => {
  const play = vi
    .spyOn(HTMLMediaElement.prototype, 'play')
    .mockRejectedValue(new DOMException('', 'NotAllowedError'))
  const background = createRef()
  const scene = await mountScene(
    <VideoBackground src={CLIP} poster={card().canvas.toDataURL()} ref={background} />,
    { time: null },
  )
  await scene.until(() => background.current.video.readyState > 2)
  await shows(scene)
  play.mockRestore()
  scene.fire('pointerup', [1, 1])
  await scene.until(() => !background.current.video.paused && scene.picture().at(64, 64)[2] > 100)
})

test('a bad URL gives one error and leaves the poster; a new one recovers', async () => {
  const onError = vi.fn()
  const show = (src) => <VideoBackground src={src} poster={poster} onError={onError} />
  const poster = card().canvas.toDataURL()
  const scene = await mountScene(show('/video/missing.webm?token=secret'), { time: null, strict: true })
  await scene.until(() => onError.mock.calls.length > 0)
  await shows(scene)
  expect(onError).toHaveBeenCalledOnce()
  expect(onError.mock.calls[0][0].message).toMatch(/cannot load the video \/video\/missing.webm: /)
  await scene.rerender(show(CLIP))
  await scene.until(() => scene.picture().at(64, 64)[2] > 100)
})

test('a source that never answers gives an error after twenty seconds', async () => {
  const timers = vi.spyOn(window, 'setTimeout')
  const onError = vi.fn()
  await mountScene(<VideoBackground src={URL.createObjectURL(new MediaSource())} onError={onError} />, {
    time: null,
  })
  expect(onError).not.toHaveBeenCalled()
  timers.mock.calls.findLast(([, delay]) => delay === 20_000)[0]()
  expect(onError.mock.calls[0][0].message).toMatch('no answer in 20 s')
})

test("a user's element is played, and handed back as it was", async () => {
  const video = Object.assign(document.createElement('video'), { src: CLIP, muted: true })
  const scene = await mountScene(<VideoBackground src={video} />, { time: null, strict: true })
  await scene.until(() => video.currentTime > 0 && scene.picture().at(64, 64)[2] > 100)
  await scene.rerender(null)
  expect([video.paused, video.loop, video.getAttribute('src')]).toEqual([true, false, CLIP])
})

test('`flipY={false}` turns the picture over, for the texture coordinates of a glTF model', async () => {
  const { canvas, stream, paint } = card()
  const paintTop = () => (paint(), canvas.getContext('2d').clearRect(0, 32, 128, 32))
  paintTop()
  const show = (flipY) => (
    <Tile side={16}>
      <VideoMaterial src={stream} flipY={flipY} />
    </Tile>
  )
  const scene = await mountScene(show(undefined), { ...fromAbove(16), time: null })
  const halves = () => [-4, 4].map((z) => isOrange(lightAt(scene, [0, 0, z]))).join()
  await scene.until(() => (paintTop(), halves() === 'true,false'))
  await scene.rerender(show(false))
  expect(halves()).toBe('false,true')
})
