import { screen } from '@testing-library/react'
import { Legend, PointEditor } from 'twinglow'
import { expect, test } from 'vitest'
import { takeConsole } from '../../support/guards.ts'
import { frames, mountViewer } from '../../support/viewer.tsx'
import { ABOVE, Replay, START, Three, mouse, placeIn, placeOf } from './page.tsx'

const PROPS = { ...ABOVE, toolbar: true }

/** Every card lies in the panel, holds its content and covers no other. */
function expectTidy(panel, selector = '[role=group]') {
  const cards = [...panel.querySelectorAll(selector)]
  const holds = (outer, inner) => {
    const [a, b] = [outer, inner].map((element) => element.getBoundingClientRect())
    const spill = Math.max(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom)
    expect(b.width === 0 ? 0 : spill, inner.ariaLabel ?? inner.textContent).toBeLessThanOrEqual(0.5)
  }
  for (const card of cards) {
    holds(panel, card)
    for (const part of card.querySelectorAll('button, input, select, span, strong, li')) holds(card, part)
    const a = card.getBoundingClientRect()
    for (const other of cards.filter((each) => each !== card)) {
      const b = other.getBoundingClientRect()
      expect(a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top).toBe(true)
    }
  }
  return cards
}

test.each([
  [190, 119],
  [190, 300],
  [280, 175],
  [350, 220],
  [600, 130],
])('at %i × %i the toolbar, legend and timeline fit and work', async (width, height) => {
  const replay = {}
  const viewer = await mountViewer(
    <>
      <Three unit="°C" values={[0, 50, null]} />
      <Legend title="Inlet" />
      <Replay into={replay} />
    </>,
    PROPS,
    { box: { width, height } },
  )
  expect(expectTidy(viewer.parent)).toHaveLength(3)
  expect(screen.getByRole('img', { name: /Colour/ }).offsetWidth).toBeGreaterThanOrEqual(150)
  const slider = screen.getByRole('slider')
  expect(slider.offsetWidth).toBeGreaterThanOrEqual(70)
  await mouse.click(placeIn(slider))
  expect(Math.abs(replay.playback.time - START - 50_000)).toBeLessThan(3000)
})

test('at 190 pixels the point editor fits with a point selected, and so does a long list of states', async () => {
  const points = [{ id: 'cold-aisle-inlet-sensor-17', position: [0, 0, 3], value: 20 }]
  const box = { width: 190, height: 190 }
  const viewer = await mountViewer(<PointEditor points={points} onChange={() => {}} />, PROPS, { box })
  await mouse.click(placeOf(viewer, [0, 0, 3]))
  await screen.findByRole('textbox')
  expect(expectTidy(viewer.parent)).toHaveLength(2)

  const states = {
    0: { color: 'red', label: 'Wartungsintervallüberschreitungsmeldung' },
    50: 'blue',
    100: 'lime',
  }
  viewer.rerender(
    <>
      <Three states={states} />
      <Legend />
    </>,
  )
  await screen.findByRole('list')
  expect(expectTidy(viewer.parent)).toHaveLength(2)
})

test('a long error leaves its button in the panel', async () => {
  const viewer = await mountViewer(<Three colors="no such ramp" />, PROPS, {
    box: { width: 190, height: 119 },
  })
  await frames()
  expect(expectTidy(viewer.parent, '[role=alert] > *')).toHaveLength(1)
  expect(takeConsole().join()).toContain('no such ramp')
})
