import { screen } from '@testing-library/react'
import { useState } from 'react'
import { PointEditor } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { frames, mountViewer } from '../../support/viewer.tsx'
import { ABOVE, Replay, START, Three, mouse, placeIn, placeOf } from './page.tsx'

const SIZE = { width: 400, height: 240 }
const LOOKS = [{ zoom: 0.6 }, { zoom: 1.5 }, { transform: 'scale(1.5, 0.75)', transformOrigin: '0 0' }]

test.each(LOOKS)('under %o, clicks, the tooltip and the timeline follow the pointer', async (look) => {
  const [onSelect, replay] = [vi.fn(), {}]
  const viewer = await mountViewer(
    <>
      <Three onSelect={onSelect} />
      <Replay into={replay} />
    </>,
    ABOVE,
    { box: { ...SIZE, ...look } },
  )
  for (const x of [3, 0, -3]) await mouse.click(placeOf(viewer, [x, 0, 0]))
  expect(onSelect.mock.calls.map(([id]) => id)).toEqual(['c', 'b', 'a'])

  const [x, y] = placeOf(viewer, [-3, 0, -0.5])
  await mouse.move([x, y])
  const tooltip = await screen.findByRole('tooltip')
  expect(tooltip.textContent).toBe('Region a0')
  const [card, panel] = [tooltip, viewer.surface].map((element) => element.getBoundingClientRect())
  expect(Math.abs((card.left - x) * (SIZE.width / panel.width) - 14)).toBeLessThan(2)
  expect(Math.abs((card.top - y) * (SIZE.height / panel.height) - 14)).toBeLessThan(2)

  const slider = screen.getByRole('slider')
  await mouse.drag(placeIn(slider, [0.2, 0.5]), placeIn(slider))
  expect(Math.abs(replay.playback.time - START - 50_000)).toBeLessThan(2000)
  expect(viewer.picture().width).toBeGreaterThanOrEqual(Math.floor(panel.width))
})

test.each(LOOKS)('under %o, the point editor adds and drags points under the pointer', async (look) => {
  let edited
  function Editor() {
    const [points, setPoints] = useState([])
    edited = points
    return <PointEditor points={points} onChange={setPoints} panel={false} />
  }
  const viewer = await mountViewer(<Editor />, ABOVE, { box: { ...SIZE, ...look } })
  const near = (point) => point.map((value) => expect.closeTo(value, 0.7))
  await mouse.click(placeOf(viewer, [3, 0, 2]))
  await expect.poll(() => edited[0]?.position, { timeout: 5000 }).toEqual(near([3, 0, 2]))
  await frames()
  await mouse.drag(placeOf(viewer, [3, 0, 2]), placeOf(viewer, [-2, 0, 1]))
  await expect
    .poll(() => edited.map(({ position }) => position), { timeout: 5000 })
    .toEqual([near([-2, 0, 1])])
})

test('an element inside the viewer takes the pointer, unless it lets it through', async () => {
  const onSelect = vi.fn()
  const viewer = await mountViewer(<Three onSelect={onSelect} />, ABOVE, { box: SIZE })
  const child = viewer.surface.appendChild(document.createElement('div'))
  child.style.cssText = 'position:absolute;inset:0 0 0 55%'
  await mouse.click(placeOf(viewer, [3, 0, 0]))
  expect(onSelect).not.toHaveBeenCalled()
  child.style.pointerEvents = 'none'
  await mouse.click(placeOf(viewer, [3, 0, 0]))
  expect(onSelect.mock.calls.map(([id]) => id)).toEqual(['c'])
})

test('on a screen that CSS turns on its side, the pointer is right and no pixels are wasted', async () => {
  const onSelect = vi.fn()
  const box = { ...SIZE, marginTop: 100, rotate: '90deg' }
  const viewer = await mountViewer(<Three onSelect={onSelect} />, ABOVE, { box })
  for (const y of [0.3, 0.7]) await mouse.click(placeIn(viewer.surface, [0.5, y]))
  expect(onSelect.mock.calls.map(([id]) => id)).toEqual(['a', 'c'])
  expect(viewer.picture().width).toBe(400)
})

test('a scale that comes with no event sharpens the picture, and then no frame is asked for', async () => {
  const viewer = await mountViewer(<Three />, ABOVE)
  await frames(5)
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('body { transform: scale(1, 1.5); transform-origin: 0 0 }')
  document.adoptedStyleSheets = [sheet]
  onTestFinished(() => void (document.adoptedStyleSheets = []))
  await expect.poll(() => viewer.picture().height, { timeout: 5000 }).toBe(150)
  await frames(5)
  const requests = vi.spyOn(window, 'requestAnimationFrame')
  onTestFinished(() => requests.mockRestore())
  await new Promise((resolve) => setTimeout(resolve, 700))
  expect(requests).not.toHaveBeenCalled()
})
