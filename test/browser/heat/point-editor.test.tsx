import { screen } from '@testing-library/react'
import { useState } from 'react'
import { Geo, PointEditor } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { fromAbove, mountScene } from '../../support/scene.tsx'

async function mountEditor(wrap = (editor) => editor) {
  const edited = { points: [] }
  function Editor() {
    const [points, setPoints] = useState([])
    edited.points = points
    return <PointEditor points={points} onChange={setPoints} defaultValue={20} />
  }
  const table = (
    <mesh position={[40, 5, 40]}>
      <boxGeometry args={[40, 10, 40]} />
    </mesh>
  )
  const scene = await mountScene(
    <>
      {table}
      {wrap(<Editor />)}
    </>,
    { ...fromAbove(256, 256), strict: true },
  )
  scene.picture()
  const drag = (from, to) => {
    scene.fire('pointerdown', scene.project(from))
    scene.fire('pointermove', scene.project(to))
    scene.fire('pointerup', scene.project(to))
  }
  return { scene, edited, drag }
}

test('points are added on a model or the ground, dragged, given a value, copied and deleted', async () => {
  const { scene, edited, drag } = await mountEditor()
  scene.click([40, 0, 30])
  scene.click([-50, 0, 60])
  expect(edited.points).toEqual([
    { id: 'P1', position: [40, 10, 30], value: 20 },
    { id: 'P2', position: [-50, 0, 60], value: 20 },
  ])
  expect(scene.picture().at(...scene.project([-50, 0, 60]))[2]).toBe(255)

  drag([-90, 0, 90], [-20, 0, 90])
  drag([41, 0, 31], [80, 0, 90])
  expect(edited.points.map(({ position }) => position)).toEqual([
    [80, 0, 90],
    [-50, 0, 60],
  ])

  await userEvent.clear(await screen.findByLabelText('Value'))
  screen.getByLabelText('Value').focus()
  await userEvent.keyboard('-3.55{Backspace}')
  expect(edited.points.map(({ value }) => value)).toEqual([-3.5, 20])

  const copied = vi.spyOn(DataTransfer.prototype, 'setData')
  await userEvent.click(screen.getByText('Copy 2 as JSON'))
  expect(JSON.parse(copied.mock.calls[0][1])).toEqual(edited.points)

  scene.click([80, 0, 90])
  await userEvent.keyboard('{Delete}')
  scene.click([0, 0, 100])
  expect(edited.points.map(({ id }) => id)).toEqual(['P2', 'P3'])
})

test('inside Geo, positions are longitude, latitude and altitude', async () => {
  const { scene, edited } = await mountEditor((editor) => <Geo origin={[10, 0]}>{editor}</Geo>)
  scene.click([-111, 0, 0])
  expect(edited.points[0].position).toEqual([9.999003, 0, 0])
})
