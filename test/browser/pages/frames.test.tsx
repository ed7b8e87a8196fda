import { invalidate, useFrame } from '@react-three/fiber'
import { screen } from '@testing-library/react'
import { VideoBackground } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Picture } from '../../support/picture.ts'
import { mountScene } from '../../support/scene.tsx'
import { Block, expectReportedErrors, frames, mountViewer } from '../../support/viewer.tsx'

function EachFrame({ run }) {
  useFrame(run)
  return <Block />
}

test('fiber’s imported invalidate() gets its frames, and the viewer is idle after them', async () => {
  let owed = 0
  const run = vi.fn(() => void (owed-- > 0 && invalidate()))
  const viewer = await mountViewer(<EachFrame run={run} />)
  await frames(5)
  run.mockClear()
  viewer.state.scene.getObjectByProperty('isMesh', true).material.color.set('lime')
  owed = 3
  await new Promise((resolve) => setTimeout(resolve, 300))
  invalidate()
  await frames(10)
  expect(run).toHaveBeenCalledTimes(4)
  expect(run.mock.calls[0][1], 'idle time is no jump').toBeLessThanOrEqual(0.25)
  expect(viewer.picture().at(80, 50)).toEqual([0, 255, 0, 255])
  const requests = vi.spyOn(window, 'requestAnimationFrame')
  onTestFinished(() => requests.mockRestore())
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect(requests).not.toHaveBeenCalled()
})

test('a viewer that throws in such a frame stops no other canvas', async () => {
  expectReportedErrors()
  let isBroken = false
  const fail = () => {
    if (isBroken) throw new Error('Broken frame')
  }
  await mountViewer(<EachFrame run={fail} />)
  const run = vi.fn(() => invalidate())
  await mountScene(<EachFrame run={run} />)
  isBroken = true
  await screen.findByText('Broken frame')
  run.mockClear()
  await frames(6)
  expect(run.mock.calls.length).toBeGreaterThanOrEqual(5)
})

test('without requestVideoFrameCallback, a video plays, rests while paused and is released', async () => {
  for (const name of ['requestVideoFrameCallback', 'cancelVideoFrameCallback']) {
    const descriptor = Object.getOwnPropertyDescriptor(HTMLVideoElement.prototype, name)
    delete HTMLVideoElement.prototype[name]
    onTestFinished(() => void Object.defineProperty(HTMLVideoElement.prototype, name, descriptor))
  }
  const video = Object.assign(document.createElement('video'), { muted: true, loop: true })
  video.src = '/video/ripple.webm'
  const scene = await mountScene(<VideoBackground src={video} />, { time: null, size: [48, 48] })
  // Drawn by the canvas's own loop, and so only when the video asks.
  const pictures: Picture[] = []
  const keep = ({ gl, scene: content, camera }) => {
    gl.render(content, camera)
    pictures.push(new Picture(gl.domElement))
  }
  await scene.until(() => video.currentTime > 0.1)
  scene.state.internal.subscribe({ current: keep }, 1, { getState: () => scene.state })
  await scene.until(() => pictures.length > 8 && pictures.at(-1).differences(pictures[4], 8) > 50)

  video.pause()
  await frames(10)
  const requests = vi.spyOn(window, 'requestAnimationFrame')
  onTestFinished(() => requests.mockRestore())
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect(requests).not.toHaveBeenCalled()

  pictures.length = 0
  await video.play()
  await scene.until(() => pictures.length > 4)
  await scene.rerender(null)
  expect(video.paused).toBe(true)
})
