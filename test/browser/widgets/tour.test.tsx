import { CameraControls } from '@react-three/drei'
import { StrictMode } from 'react'
import { Geo, Model, Tour } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { glbUrl, pumps } from '../../support/models.tsx'
import { watchListeners } from '../../support/suite.tsx'
import { Block, frames, mountViewer } from '../../support/viewer.tsx'
import { middleOf, mouse } from '../drei/hosts.tsx'

const stopAt = (x, more = {}) => ({
  to: { position: [x, 5, 9], target: [x, 0, 0] },
  hold: 60,
  duration: 0,
  ...more,
})
const tour = (props, more = null) => (
  <>
    <Block size={[8, 0.2, 4]} name="Floor" />
    <Tour {...props} />
    {more}
  </>
)
const xOf = ({ handle }) => Math.round(handle.getView().target[0] * 1000) / 1000

/** Mounts a tour whose timers the test then moves on by hand. Frames stay real. */
async function mountTour(first, more = null) {
  const onStop = vi.fn()
  const viewer = await mountViewer(tour({ stops: [] }, more), {}, { wrapper: StrictMode })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const change = async (props = {}) => {
    viewer.rerender(tour({ onStop, ...structuredClone(first), ...props }, more))
    await frames(4)
  }
  await change()
  return { viewer, change, visited: () => onStop.mock.calls.map(([index]) => index) }
}
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

test('waits for its model, visits each stop once, and skips and reports one that is not there', async () => {
  const src = await glbUrl(pumps())
  const { promise, resolve } = Promise.withResolvers()
  const [seen, onDataIssue] = [[], vi.fn()]
  const stops = ['Pump 2.a', 'Tnak [4]', 'Tank [3]'].map((part) => ({
    to: { part },
    hold: 0,
    duration: 0.05,
    part,
  }))
  const viewer = await mountViewer(
    <Model src={src} fetcher={(...request) => promise.then(() => fetch(...request))}>
      <Tour
        stops={stops}
        onDataIssue={onDataIssue}
        onStop={(index, { part }) => seen.push([index, part, Math.sign(xOf(viewer))])}
      />
    </Model>,
    {},
    { wait: false },
  )
  await frames(10)
  expect([seen, onDataIssue.mock.calls]).toEqual([[], []])
  resolve()
  await expect.poll(() => seen.length, { timeout: 20_000 }).toBe(2)
  await frames(10)
  expect(seen).toEqual([
    [0, 'Pump 2.a', 1],
    [2, 'Tank [3]', -1],
  ])
  expect(onDataIssue.mock.calls).toEqual([
    [[{ cause: 'unknown-name', rows: [1], message: expect.stringContaining('(nearest: "Tank [4]"') }]],
  ])
})

test('holds, loops, pauses, and is not restarted by a render', async () => {
  const { viewer, change, visited } = await mountTour({ stops: [stopAt(1), stopAt(2)], loop: true })
  await pass(59)
  await change()
  expect([visited(), xOf(viewer)]).toEqual([[0], 1])
  await pass(1)
  expect([visited(), xOf(viewer)]).toEqual([[0, 1], 2])
  await change({ paused: true })
  await pass(600)
  expect(visited()).toEqual([0, 1])
  await change()
  expect(visited()).toEqual([0, 1, 0])
})

test.each([
  ['the viewer’s controls', null],
  ['CameraControls', <CameraControls makeDefault key="c" />],
])('with %s, it yields to a hand and to flyTo, and goes on after the idle time', async (_, controls) => {
  const plan = { stops: [stopAt(1), stopAt(2, { duration: 3600 })], resumeAfter: 20, loop: true }
  const { viewer, change, visited } = await mountTour(plan, controls)
  await pass(60)
  await frames()
  const press = (type) => mouse(type, middleOf(viewer.surface), { button: 'left', clickCount: 1 })
  await press('mousePressed')
  await change({ stops: [stopAt(1), stopAt(2)] })
  await pass(110)
  await press('mouseReleased')
  await pass(19)
  expect(visited()).toEqual([0])
  await pass(1)
  expect([visited(), xOf(viewer)]).toEqual([[0, 1], 2])

  await pass(59)
  expect(await viewer.handle.flyTo(stopAt(7).to, { duration: 0 })).toBe(true)
  await pass(19)
  expect(xOf(viewer)).toBe(7)
  await pass(1)
  expect(xOf(viewer)).toBe(1)
})

test('two weeks of stops leave no listener or timer behind, and unmounting ends it', async () => {
  const hold = 3600
  const { viewer, visited } = await mountTour({
    stops: [stopAt(1, { hold }), { hold, duration: 0 }],
    loop: true,
  })
  const listeners = watchListeners()
  await pass(14 * 24 * hold)
  // The viewer has a short timer of its own after the camera has moved.
  await frames(4)
  await pass(5)
  expect(visited()).toHaveLength(337)
  expect([listeners(), vi.getTimerCount()]).toEqual([[0, 0], 1])
  viewer.rerender(<Block />)
  await frames(4)
  await pass(5)
  expect(vi.getTimerCount()).toBe(0)
})

test('inside <Geo> a stop is a longitude and a latitude', async () => {
  const viewer = await mountViewer(
    <Geo origin={[0, 0]}>
      <Block size={[4000, 1, 4000]} />
      <Tour stops={[{ to: [0.01, 0] }]} />
    </Geo>,
    { reducedMotion: true },
  )
  await expect.poll(() => xOf(viewer)).toBeCloseTo(1113, -0.7)
})
