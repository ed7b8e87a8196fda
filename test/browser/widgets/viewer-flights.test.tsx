import { CameraControls, OrbitControls } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { Box3, Vector3 } from 'three'
import { Geo, Labels, Model } from 'twinglow'
import { describe, expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { glbUrl, pumps } from '../../support/models.tsx'
import { Block, Field, frames, mountViewer } from '../../support/viewer.tsx'
import { BOX, drag, extentOf, middleOf, onPage } from '../drei/hosts.tsx'

const CONTROLS = {
  'the viewer’s controls': null,
  OrbitControls: <OrbitControls makeDefault />,
  CameraControls: <CameraControls makeDefault />,
}
const VIEW = { position: [4, 9, 12], target: [1, 0, 0] }
const NOW = { duration: 0 }
const SOON = { timeout: 5000 }

const near = (point, digits = 3) => point.map((value) => expect.closeTo(value, digits))
const viewNear = ({ position, target }) => ({ position: near(position), target: near(target) })
const isBlue = ([, , blue]) => blue > 200
const site = (more = null) => (
  <>
    <Block size={[8, 0.2, 4]} />
    <Block color="blue" name="Tower" size={[1, 3, 1]} position={[3, 1.6, -1]} />
    {more}
  </>
)
const sizeOf = (viewer, test?) => extentOf(viewer.picture(), test).getSize(new Vector3()).addScalar(1)

describe.each(Object.keys(CONTROLS))('with %s', (name) => {
  const content = site(CONTROLS[name])

  test('a flight says whether it has arrived, and getView gives its end', async () => {
    const viewer = await mountViewer(content, {}, BOX)
    const { flyTo, getView } = viewer.handle
    const overtaken = flyTo([0, 0, 0], { duration: 3600 })
    expect(await flyTo(VIEW, { duration: 0.1 })).toBe(true)
    expect(await overtaken).toBe(false)
    expect(getView()).toEqual(viewNear(VIEW))
    expect(viewer.state.camera.position.toArray()).toEqual(near(VIEW.position))
    // Though it is at its end all along.
    const dragged = flyTo(VIEW, { duration: 3600 })
    await drag(middleOf(viewer.surface), [10, 0])
    expect(await dragged).toBe(false)
    const unmounted = flyTo(VIEW, { duration: 3600 })
    await frames()
    viewer.unmount()
    expect([await unmounted, await flyTo(VIEW)]).toEqual([false, false])
  })

  test('`view` changes while mounted, and keeps the user’s target and scale', async () => {
    const props = { view: 'perspective' }
    const viewer = await mountViewer(content, props, { ...BOX, wrapper: StrictMode })
    const show = async (view) => {
      props.view = view
      viewer.rerender(content)
      await frames(6)
    }
    const home = viewer.picture()
    await show('plan')
    // The floor is twice as wide as deep and takes nine tenths of the width. The tower shows only its top.
    expect(sizeOf(viewer).toArray().slice(0, 2)).toEqual(near([216, 108], -0.5))
    expect(sizeOf(viewer, isBlue).toArray().slice(0, 2)).toEqual(near([27, 27], -0.5))
    expect(extentOf(viewer.picture(), isBlue).max.y).toBeLessThan(80)
    await show('perspective')
    expect(viewer.picture().differences(home, 70)).toBeLessThan(5)

    await viewer.handle.flyTo({ position: [3, 1.6, 19], target: [3, 1.6, -0.5] }, NOW)
    await frames()
    const [tower, chosen] = [sizeOf(viewer, isBlue), viewer.handle.getView()]
    await show('orthographic')
    expect(viewer.state.camera.isOrthographicCamera).toBe(true)
    expect(sizeOf(viewer, isBlue).distanceTo(tower)).toBeLessThan(2)
    expect(viewer.handle.getView()).toEqual(viewNear(chosen))
    await show('plan')
    expect(viewer.handle.getView()).toEqual(viewNear({ ...chosen, position: [3, 21.1, -0.5] }))
  })

  test('a flight goes over a wall and not through it', async () => {
    const wall = new Box3(new Vector3(-30, -6, -1), new Vector3(30, 6, 1))
    const path = []
    const Recorder = () => useFrame(({ camera }) => void path.push(camera.position.clone()))
    const viewer = await mountViewer(
      <>
        <Block size={[60, 12, 2]} />
        <Recorder />
        {CONTROLS[name]}
      </>,
      { camera: { position: [0, 1, 6], target: [0, 0, 0] } },
    )
    expect(await viewer.handle.flyTo({ position: [0, 1, -6], target: [0, 0, 0] })).toBe(true)
    expect(path.filter((point) => wall.containsPoint(point))).toEqual([])
    expect(Math.max(...path.map(({ y }) => y))).toBeGreaterThan(2)
  })
})

test('a plan is moved by drags and arrows, and nothing tilts it', async () => {
  const viewer = await mountViewer(
    site(),
    { view: 'plan', viewCube: true, autoRotate: 60, reducedMotion: false },
    BOX,
  )
  const expectUpright = () => {
    const [middle, north] = [
      [0, 0, 0],
      [0, 5, -2],
    ].map((point) => onPage(viewer, point))
    expect(north[0]).toBeCloseTo(middle[0], 1)
    expect(viewer.state.camera.getWorldDirection(new Vector3()).y).toBeCloseTo(-1, 9)
  }
  const [x, y] = onPage(viewer, [0, 0, 0])
  await drag([x, y], [20, 10])
  await expect.poll(() => onPage(viewer, [0, 0, 0]), SOON).toEqual(near([x + 20, y + 10], 0))
  await userEvent.keyboard('{ArrowLeft}')
  await expect.poll(() => onPage(viewer, [0, 0, 0]), SOON).toEqual(near([x + 52, y + 10], 0))
  expectUpright()
  for (const destination of [VIEW, { part: 'Tower' }]) {
    await viewer.handle.flyTo(destination, { duration: 0.1 })
    await frames()
    expectUpright()
  }
  expect(screen.queryByLabelText('View from')).toBeNull()
})

test('the cube turns with the camera, and a click on a face or an edge looks from there', async () => {
  const viewer = await mountViewer(
    site(),
    { viewCube: true, reducedMotion: true },
    { box: { width: 360, height: 200 } },
  )
  const side = () => viewer.state.camera.getWorldDirection(new Vector3()).negate().toArray()
  await drag(middleOf(screen.getByText('Right')), [0, 0])
  await expect.poll(side).toEqual(near([1, 0, 0]))
  await frames()
  const { left, top, width, height } = screen.getByRole('button', { name: 'Right' }).getBoundingClientRect()
  expect([width, height]).toEqual(near([50, 50], 0))
  await drag([left + 4, top + 25], [0, 0])
  await expect.poll(side).toEqual(near([Math.SQRT1_2, 0, Math.SQRT1_2]))
  screen.getByRole('button', { name: 'Top' }).focus()
  await userEvent.keyboard('{Enter}')
  await expect.poll(side).toEqual(near([0, 1, 0]))
})

test('a changed `camera` flies, an equal one does not, and under reduced motion it cuts', async () => {
  const path = []
  const Recorder = () => useFrame(({ camera }) => void path.push(camera.position.x))
  const props = { camera: { position: new Vector3(0, 9, 12), target: [0, 0, 0] }, reducedMotion: false }
  const viewer = await mountViewer(site(<Recorder />), props)
  const change = async (x) => {
    path.length = 0
    props.camera = { position: new Vector3(x, 9, 12), target: [0, 0, 0] }
    viewer.rerender(site(<Recorder />))
    await frames(4)
  }
  const between = () => path.filter((x) => x > 0.01 && x < 7.99).length
  await viewer.handle.flyTo({ position: [0, 5, 9] }, NOW)
  await change(0)
  expect(viewer.handle.getView().position).toEqual(near([0, 5, 9]))
  await change(8)
  await expect.poll(() => viewer.handle.getView().position, SOON).toEqual(near([8, 9, 12]))
  expect(between()).toBeGreaterThan(0)
  props.reducedMotion = true
  await change(0)
  expect([between(), viewer.handle.getView().position]).toEqual([0, near([0, 9, 12])])
})

test('flies to several parts where they are on display, and names the nearest to an unknown one', async () => {
  const explode = { parts: ['All pumps', 'Tank [3]', 'Tank [4]'], offset: [0, 5, 0] }
  const viewer = await mountViewer(
    <Model src={await glbUrl(pumps())} explode={explode} transition={0}>
      <Labels data={[{ id: 'T17', part: 'Pump 1.a', text: '.' }]} />
    </Model>,
    {},
    BOX,
  )
  const { flyTo } = viewer.handle
  await flyTo({ part: ['Tank [3]', 'Tank [4]'] }, NOW)
  await frames()
  const reach = (point) => new Vector3(...point).project(viewer.state.camera).y
  expect([reach([-2, 4, 2]), reach([2, 11, 2])]).toEqual(near([-0.4, 0.4], 0.5))
  await expect(flyTo({ part: ['Tank [3]', 'Tnak [4]'] })).rejects.toThrow('"Tnak [4]" (nearest: "Tank [4]"')
  await expect(flyTo({ id: 'T71' })).rejects.toThrow('(nearest: "T17")')
  await expect(flyTo({ part: [] })).rejects.toThrow('`flyTo.part`')
  await expect(flyTo({ lngLat: [0, 0] })).rejects.toThrow('<Geo>')
})

test('a part that is covered from the present side is shown from another', async () => {
  const viewer = await mountViewer(site(<Block size={[8, 8, 3]} position={[3, 4, 1.5]} />), {
    camera: { direction: [0, 0.2, 1] },
  })
  expect(viewer.picture().count(isBlue)).toBe(0)
  await viewer.handle.flyTo({ part: 'Tower' }, NOW)
  await expect.poll(() => isBlue(viewer.picture().at(80, 50))).toBe(true)
})

test('flies to a longitude and latitude', async () => {
  const viewer = await mountViewer(
    <Geo origin={[0, 0]} position={[500, 0, 0]}>
      <Block size={[4000, 1, 4000]} />
    </Geo>,
  )
  await viewer.handle.flyTo({ lngLat: [0.01, 0, 30] }, NOW)
  // A hundredth of a degree on the equator is 1,113 metres.
  expect(viewer.handle.getView().target).toEqual(near([1613, 30, 0], -0.7))
})

test('a flight that still waits for rows ends with the viewer', async () => {
  const viewer = await mountViewer(<Field data={undefined} />, {}, { wait: false })
  const flight = viewer.handle.flyTo([0, 0, 0])
  await frames()
  viewer.unmount()
  expect(await flight).toBe(false)
})
