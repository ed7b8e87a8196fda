import { screen } from '@testing-library/react'
import { createRef } from 'react'
import { Buildings, HeatmapModel, Legend, Regions } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { rowAt } from '../../support/layers.tsx'
import { mountViewer } from '../../support/viewer.tsx'

const camera = { position: [0, 20, 0.01], target: [0, 0, 0] }
const at = (x) => ({ position: { x, y: 50 }, force: true })

test('of two layers under the pointer, only the one in front is highlighted and selected', async () => {
  const [front, back] = [createRef(), createRef()]
  const [onFront, onBack, onBackClick, onHeat] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()]
  const tree = (onSelect) => (
    <>
      <Regions
        ref={back}
        data={[rowAt(0, { id: 'site' })]}
        scale={[8, 1, 8]}
        height={0.1}
        onSelect={onBack}
        onClick={onBackClick}
      />
      <HeatmapModel data={[{ id: 'probe', position: [0, 2, 0], value: 1 }]} onSelect={onSelect && onHeat}>
        <Buildings ref={front} data={[rowAt(0, { id: 'hall', height: 2 })]} onSelect={onSelect} />
      </HeatmapModel>
    </>
  )
  const viewer = await mountViewer(tree(onFront), { camera })
  const idsOf = () => [onFront, onHeat, onBack].map(({ mock }) => mock.calls.splice(0).map(([id]) => id))
  const hovered = () => [front.current.hoveredIndex, back.current.hoveredIndex]

  await userEvent.click(viewer.surface, at(110))
  expect([idsOf(), hovered()]).toEqual([
    [[], [], ['site']],
    [-1, 0],
  ])
  await userEvent.click(viewer.surface, at(80))
  expect([idsOf(), hovered()]).toEqual([
    [['hall'], ['probe'], []],
    [0, -1],
  ])
  // `onClick` is fiber's own, and reaches everything along the ray.
  expect(onBackClick).toHaveBeenCalledTimes(2)

  viewer.rerender(tree(undefined))
  await userEvent.click(viewer.surface, at(81))
  expect(idsOf()).toEqual([[], [], ['site']])
})

test("a legend never shows a second layer's scale while the first waits for its readings", async () => {
  const readings = new ReadingStore({ staleAfter: Infinity })
  await mountViewer(
    <>
      <Buildings data={[rowAt(0, { id: 'hall' })]} readings={readings} unit="°C" />
      <Regions data={[rowAt(0, { value: 3 }), rowAt(4, { value: 5 })]} unit="kW" />
      <Legend title="Air" />
    </>,
  )
  expect(screen.queryByRole('group', { name: 'Air' })).toBeNull()
  readings.set('hall', 21)
  expect((await screen.findByRole('group', { name: 'Air' })).textContent).toMatch(/°C/)
})
