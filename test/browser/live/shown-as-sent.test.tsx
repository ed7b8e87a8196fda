import { useThree } from '@react-three/fiber'
import { screen } from '@testing-library/react'
import { createRef, useLayoutEffect } from 'react'
import { PerspectiveCamera } from 'three'
import { HeatField, HeatSlice, HeatVolume, SensorMarkers } from 'twinglow'
import { Playback } from 'twinglow/core'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { devtools } from '../../support/browser.ts'
import { frames, mountViewer, pictureOfBlob } from '../../support/viewer.tsx'

const BOX = { box: { width: 240, height: 160 } }
const FROM_ABOVE = { camera: { position: [0, 20, 0.001], target: [0, 0, 0] } }
const tooltip = () => screen.queryByRole('tooltip')?.textContent
/** With these, the value at a height y on the middle axis is 50 + 10 y near the two ends. */
const column = {
  data: [
    { id: 'low', position: [0, -4, 0], value: 10 },
    { id: 'high', position: [0, 4, 0], value: 90 },
  ],
  power: 1,
  radius: Infinity,
  bounds: [-4, -4, -4, 4, 4, 4],
}

test('a tooltip gives a sensor’s reading as it was sent, while the colours are still easing', async () => {
  const ref = createRef()
  const viewer = await mountViewer(
    <HeatField ref={ref} data={[{ id: 'Mid-span', position: [0, 0], value: 300 }]} transition={1000}>
      <SensorMarkers />
    </HeatField>,
    FROM_ABOVE,
    BOX,
  )
  await userEvent.hover(viewer.surface)
  ref.current.setValues([403.7])
  await expect.poll(tooltip).toBe('403.7Nearest Mid-span · 403.7')
  expect(ref.current.valueAt([0, 0])).toBeLessThan(320)
})

test('over a shell the tooltip gives the shell’s value, and not that of a slice behind it or a clear one before it', async () => {
  const zones = [{ id: 'all', min: [-4, -4, -4], max: [4, 4.01, 4] }]
  const views = (isovalue, offset) => (
    <HeatField {...column} zones={zones} bounds={[-4, -4, -4, 4, 6, 4]}>
      <HeatSlice offset={offset} />
      <HeatVolume isovalue={isovalue} resolution={16} />
    </HeatField>
  )
  const viewer = await mountViewer(views([30, 70], -3), FROM_ABOVE, BOX)
  await userEvent.hover(viewer.surface)
  await expect.poll(tooltip).toMatch(/^70Nearest high/)
  viewer.rerender(views([30], 5.5))
  await expect.poll(tooltip).toMatch(/^30Nearest low/)
  viewer.rerender(views(undefined, -3))
  await expect.poll(tooltip).toMatch(/^20Nearest low/)
})

test('a resting pointer’s tooltip follows a new camera, and calls no handler for it', async () => {
  function OwnCamera({ x }) {
    const set = useThree((state) => state.set)
    useLayoutEffect(() => {
      const camera = new PerspectiveCamera(30, 1.5)
      camera.position.set(x, 20, 0)
      camera.lookAt(x, 0, 0)
      set({ camera })
    }, [set, x])
    return null
  }
  const onHover = vi.fn()
  const scene = (x) => (
    <HeatField
      data={[-3, 3].map((at) => ({ id: at, position: [at, 0], value: at }))}
      interpolation="nearest"
      bounds={[-6, -1, -3, 6, 1, 3]}
      onHover={onHover}
    >
      <HeatSlice />
      <OwnCamera x={x} />
    </HeatField>
  )
  const viewer = await mountViewer(scene(-3), { controls: false }, BOX)
  await userEvent.hover(viewer.surface)
  await expect.poll(tooltip).toMatch(/^-3N/)
  onHover.mockClear()
  viewer.rerender(scene(3))
  await expect.poll(tooltip).toMatch(/^3N/)
  viewer.rerender(scene(50))
  await expect.poll(tooltip).toBeUndefined()
  expect(onHover).not.toHaveBeenCalled()
})

test('after a slice is dragged, the tooltip gives the value where it is now', async () => {
  const [slice, field] = [createRef(), createRef()]
  const viewer = await mountViewer(
    <HeatField ref={field} {...column}>
      <HeatSlice ref={slice} draggable />
    </HeatField>,
    { camera: { position: [0, 12, 20], target: [0, 0, 0] } },
    BOX,
  )
  await userEvent.hover(viewer.surface)
  await expect.poll(tooltip).toMatch(/^(50|49\.\d+|50\.\d+)N/)
  const [frame, box] = [window.frameElement.getBoundingClientRect(), viewer.surface.getBoundingClientRect()]
  const scale = frame.width / innerWidth
  const mouse = (type, up) =>
    devtools().send('Input.dispatchMouseEvent', {
      type,
      x: frame.left + (box.left + 120) * scale,
      y: frame.top + (box.top + 80 - up) * scale,
      button: 'left',
      buttons: Number(type !== 'mouseReleased'),
      clickCount: 1,
    })
  await mouse('mousePressed', 0)
  await mouse('mouseMoved', 30)
  await frames(20)
  await mouse('mouseReleased', 30)
  expect(slice.current.offset).toBeGreaterThan(2)
  const expected = field.current.valueAt([0, slice.current.offset, 0])
  await expect.poll(() => Math.abs(Number.parseFloat(tooltip()) - expected)).toBeLessThan(1)
})

test('a PNG of a replay carries its time, and a live one carries none', async () => {
  const playback = new Playback()
  playback.setHistory(
    [0, 9].map((hour) => ({ id: 'a', time: `2020-03-04T0${hour}:00:00Z`, value: 1 })),
    { timeZone: 'UTC' },
  )
  const data = [{ id: 'a', position: [0, 0], value: 1 }]
  const heat = (readings) => (
    <HeatField data={data} readings={readings} bounds={[-1, -1, -1, 1, 1, 1]}>
      <HeatSlice />
    </HeatField>
  )
  const viewer = await mountViewer(heat(undefined), FROM_ABOVE, { box: { width: 320, height: 160 } })
  const written = vi.spyOn(XMLSerializer.prototype, 'serializeToString')
  const shoot = async () => pictureOfBlob(await viewer.handle.toBlob())
  const live = await shoot()
  viewer.rerender(heat(playback))
  await frames(3)
  const atStart = await shoot()
  playback.seek('2020-03-04T08:30:00Z')
  const later = await shoot()
  expect(written.mock.results.map(({ value }) => value).join()).toMatch(/Mar 4, 2020, 8:30:00\sAM UTC/)
  written.mockRestore()
  expect([atStart.differences(live, 20) > 300, later.differences(atStart, 20) > 20]).toEqual([true, true])
})
