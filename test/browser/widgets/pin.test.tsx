import { useFrame } from '@react-three/fiber'
import { screen } from '@testing-library/react'
import { Profiler, StrictMode, createContext, useContext, useState } from 'react'
import { Geo, Labels, Model, Overlay, Parts, Pin } from 'twinglow'
import { beforeEach, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { takeConsole } from '../../support/guards.ts'
import { glbUrl, pumps } from '../../support/models.tsx'
import { Block, frames, mountViewer } from '../../support/viewer.tsx'
import { BOX, HOSTS, drag, extentOf, middleOf, mouse, onPage } from '../drei/hosts.tsx'

const cardOf = (text) => screen.getByText(text).closest('[aria-hidden] + div')
const dotOf = (text) => middleOf(cardOf(text).previousElementSibling.lastElementChild)
const isShown = (text) => Boolean(screen.queryByText(text)?.checkVisibility({ visibilityProperty: true }))
const isFaded = (text) => Number(cardOf(text).style.opacity) < 1
const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v)
const expectAt = (text, host, point) =>
  expect.poll(() => isShown(text) && apart(dotOf(text), onPage(host, point)) < 1).toBe(true)
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

// A pointer that an earlier test has left over a card would keep it from fading.
beforeEach(() => userEvent.hover(document.documentElement, { position: { x: 1, y: 1 }, force: true }))

const Shift = createContext('no context')
function Counter() {
  const [count, setCount] = useState(0)
  return <button onClick={() => setCount(count + 1)}>{`${useContext(Shift)} ${count}`}</button>
}

test.each(Object.keys(HOSTS))(
  'in a %s, a pin has its context, and its button takes the click',
  async (name) => {
    const onClick = vi.fn()
    const host = await HOSTS[name](
      <StrictMode>
        <Shift value="Night">
          <Block size={[20, 20, 1]} onClick={onClick} />
          <group position={[1, 0, 0]}>
            <Pin at={[1, -1, 0.5]}>
              <Counter />
            </Pin>
          </group>
        </Shift>
      </StrictMode>,
    )
    await expectAt('Night 0', host, [2, -1, 0.5])
    await userEvent.click(screen.getByText('Night 0'))
    await screen.findByText('Night 1')
    expect(isFaded('Night 1')).toBe(false)
    expect(onClick).not.toHaveBeenCalled()
    await drag(dotOf('Night 1'), [0, 0])
    expect(onClick).toHaveBeenCalledOnce()
    await host.rerender(null)
    await expect.poll(() => screen.queryByText('Night 1')).toBeNull()
  },
)

test.each([{ scale: '0.5' }, { zoom: 1.5 }])(
  'under %o, the dot is on its block, and the line joins it to the card',
  async (css) => {
    const viewer = await mountViewer(
      <>
        <Block color="blue" size={[6, 0.1, 6]} />
        <Block name="Valve" size={[0.3, 0.3, 0.3]} position={[2, 0.3, 1]} />
        <Pin at={{ part: 'Valve' }}>Valve</Pin>
      </>,
      {},
      { box: { ...BOX.box, ...css } },
    )
    const picture = viewer.picture()
    const { min, max } = extentOf(picture)
    const { left, top, width } = viewer.surface.getBoundingClientRect()
    const scale = width / picture.width
    const block = [left + ((min.x + max.x + 1) / 2) * scale, top + ((min.y + max.y + 1) / 2) * scale]
    expect(apart(dotOf('Valve'), block)).toBeLessThan(1.5)
    const card = cardOf('Valve').getBoundingClientRect()
    const line = cardOf('Valve').previousElementSibling.firstElementChild.getBoundingClientRect()
    expect(line.top).toBeLessThan(card.bottom)
    expect(card.bottom).toBeLessThan(block[1] - 10)
    expect(Math.abs(line.bottom - block[1])).toBeLessThan(2.5)
  },
)

test('it follows a flight with no render, asks for no frame at rest, and goes when its place leaves the picture', async () => {
  const [onRender, onFrame] = [vi.fn(), vi.fn()]
  const Frames = () => useFrame(onFrame)
  const viewer = await HOSTS.Viewer(
    <>
      <Block />
      <Frames />
      <Pin at={[1, 0, 1]}>
        <Profiler id="card" onRender={onRender}>
          <b>Pump</b>
        </Profiler>
      </Pin>
    </>,
  )
  onRender.mockClear()
  await viewer.handle.flyTo({ position: [5, 3, 9], target: [0, 1, 0] }, { duration: 0.2 })
  await expectAt('Pump', viewer, [1, 0, 1])
  expect(onRender).not.toHaveBeenCalled()
  await expect
    .poll(async () => (onFrame.mockClear(), await frames(20), onFrame.mock.calls.length), { timeout: 5000 })
    .toBe(0)
  for (const target of [
    [30, 0, 0],
    [0, 0, 30],
  ]) {
    await viewer.handle.flyTo({ position: [1, 0, 9], target }, { duration: 0 })
    await frames()
    expect(isShown('Pump')).toBe(false)
  }
})

test('cards keep inside the panel and clear of each other and of overlays, also when one grows', async () => {
  const names = ['One', 'Two', 'Three', 'Four']
  const viewer = await HOSTS.Viewer(
    <>
      <Block />
      <Overlay placement="top-right">Note</Overlay>
      {names.map((name) => (
        <Pin key={name} at={[4.8, 3.2, 0]}>
          {name}
        </Pin>
      ))}
    </>,
  )
  const panel = viewer.surface.getBoundingClientRect()
  const isTidy = () => {
    const rects = [screen.getByText('Note'), ...names.map(cardOf)].map((each) => each.getBoundingClientRect())
    const isInside = ({ left, right, top, bottom }) =>
      left >= panel.left && right <= panel.right && top >= panel.top && bottom <= panel.bottom
    return (
      names.every(isShown) && rects.every((a, i) => isInside(a) && !rects.slice(0, i).some((b) => meet(a, b)))
    )
  }
  expect(isTidy()).toBe(true)
  screen.getByText('One').style.fontSize = '30px'
  expect(isTidy()).toBe(false)
  await expect.poll(isTidy).toBe(true)
})

test.each(['perspective', 'orthographic'])(
  'in %s, it goes and hides with its part, and fades behind others only',
  async (view) => {
    const src = await glbUrl(pumps())
    const content = (props = {}, pin = {}) => (
      <Model src={src} transition={0} {...props}>
        <Parts
          data={[
            { id: 'p', part: 'Pump 2.a' },
            { id: 't', part: 'Tank [4]' },
          ]}
        />
        <Pin at={{ part: 'Tank [3]' }}>Front part</Pin>
        <Pin at={{ id: 't' }}>Front row</Pin>
        <Pin at={{ id: 'p' }} {...pin}>
          Back row
        </Pin>
      </Model>
    )
    const viewer = await mountViewer(
      content(),
      { view, camera: { position: [2, 0, 24], target: [2, 0, 0] } },
      BOX,
    )
    const faded = () => ['Front part', 'Front row', 'Back row'].map(isFaded)
    await expectAt('Back row', viewer, [2, 0, -2])
    await expect.poll(faded).toEqual([false, false, true])
    for (const [props, pin] of [[{ ghost: true }], [{ hide: 'Tank [4]' }], [{}, { fade: false }]]) {
      viewer.rerender(content(props, pin))
      await expect.poll(() => isFaded('Back row')).toBe(false)
      viewer.rerender(content())
      await expect.poll(() => isFaded('Back row')).toBe(true)
    }
    viewer.rerender(
      content({ explode: { parts: ['Tank [4]', 'Tank [3]', 'Pump 2.a'], offset: [0, 1.5, 0] } }),
    )
    await expectAt('Front part', viewer, [-2, 1.5, 2])
    await expectAt('Back row', viewer, [2, 3, -2])
    await expect.poll(faded).toEqual([false, false, false])
    viewer.rerender(content({ hide: ['Tank [3]', 'All pumps'] }))
    await expect
      .poll(() => ['Front part', 'Front row', 'Back row'].map(isShown))
      .toEqual([false, true, false])
  },
)

test('a part whose top shows is not faded, and a faded card is solid under the pointer', async () => {
  const content = (wallHeight) => (
    <>
      <Block name="Cabinet" size={[1, 2, 1]} position={[0, -1, 0]} />
      <Block color="blue" size={[4, wallHeight, 0.2]} position={[0, -2, 1]} />
      <Pin at={{ part: 'Cabinet' }}>Cabinet</Pin>
    </>
  )
  const viewer = await HOSTS.Viewer(content(5))
  await mouse('mouseMoved', onPage(viewer, [-4, -3, 0]))
  await expect.poll(() => isFaded('Cabinet')).toBe(true)
  await mouse('mouseMoved', middleOf(cardOf('Cabinet')))
  await expect.poll(() => isFaded('Cabinet')).toBe(false)
  await mouse('mouseMoved', onPage(viewer, [-4, -3, 0]))
  await expect.poll(() => isFaded('Cabinet')).toBe(true)
  viewer.rerender(content(3))
  await expect.poll(() => isFaded('Cabinet')).toBe(false)
})

test('inside <Geo> a point is a longitude and a latitude', async () => {
  const viewer = await mountViewer(
    <Geo origin={[0, 0]} position={[500, 0, 0]}>
      <Block size={[4000, 1, 4000]} />
      <Pin at={[0.01, 0, 200]}>Mast</Pin>
    </Geo>,
    {},
    BOX,
  )
  // A hundredth of a degree on the equator is 1,113 metres.
  await expectAt('Mast', viewer, [1613, 200, 0])
})

test('an unknown part or id is reported with the nearest names, once it can be known, and the report clears', async () => {
  const onDataIssue = vi.fn()
  const src = await glbUrl(pumps())
  const content = (id) => (
    <>
      <Model src={src} />
      <Labels data={[{ id, position: [0, 2, 0], text: '.' }]} />
      <Pin at={{ part: 'Tank [3]' }}>Known</Pin>
      <Pin at={{ part: 'Tnak [4]' }}>Part</Pin>
      <Pin at={{ id: 'T-17' }} onDataIssue={onDataIssue}>
        Row
      </Pin>
    </>
  )
  const viewer = await mountViewer(content('T17'), {}, BOX)
  expect(takeConsole()).toEqual([expect.stringContaining('"Tnak [4]" (nearest: "Tank [4]"')])
  expect(onDataIssue.mock.calls).toEqual([
    [[{ cause: 'unknown-id', rows: [], message: expect.stringContaining('"T-17" (nearest: "T17")') }]],
  ])
  expect(['Known', 'Part', 'Row'].map(isShown)).toEqual([true, false, false])
  viewer.rerender(content('T-17'))
  await expectAt('Row', viewer, [0, 2, 0])
  expect(onDataIssue.mock.lastCall).toEqual([[]])
})
