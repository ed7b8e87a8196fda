import { useFrame } from '@react-three/fiber'
import { act, screen } from '@testing-library/react'
import { FlyLine, HeatmapModel, Overlay, SensorMarkers, useReading } from 'twinglow'
import { Playback, ReadingStore } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Tile } from '../../support/effects.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'

const MINUTE = 60_000

/**
 * Does to the page what a browser does to a hidden tab: it says so, draws no frame, and runs timers once a minute, while every
 * clock goes on. Playwright keeps its pages visible, so the tab cannot be hidden for real.
 */
async function hideForAnHour(eachMinute = (_minute) => {}) {
  const hidden = vi.spyOn(document, 'hidden', 'get')
  const state = vi.spyOn(document, 'visibilityState', 'get')
  const setHidden = (isHidden) => {
    hidden.mockReturnValue(isHidden)
    state.mockReturnValue(isHidden ? 'hidden' : 'visible')
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
  }
  const request = requestAnimationFrame.bind(window)
  const waiting = new Map()
  const held = [
    vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => {
      const id = request(() => {})
      waiting.set(id, callback)
      return id
    }),
    vi.spyOn(window, 'cancelAnimationFrame').mockImplementation((id) => void waiting.delete(id)),
  ]
  await new Promise(request)
  setHidden(true)

  let lead = 0
  const now = performance.now.bind(performance)
  const frameTime = Object.getOwnPropertyDescriptor(AnimationTimeline.prototype, 'currentTime').get
  vi.spyOn(performance, 'now').mockImplementation(() => now() + lead)
  vi.spyOn(document.timeline, 'currentTime', 'get').mockImplementation(
    () => frameTime.call(document.timeline) + lead,
  )
  for (let minute = 1; minute <= 60; minute++) {
    lead += MINUTE
    vi.setSystemTime(Date.now() + MINUTE)
    await act(async () => eachMinute(minute))
    await act(() => vi.runOnlyPendingTimersAsync())
  }

  setHidden(false)
  held[1].mockRestore()
  held[0].mockImplementation((callback) => request((time) => callback(time + lead)))
  for (const callback of waiting.values()) requestAnimationFrame(callback)
}

function useTestTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true })
  onTestFinished(() => void (vi.useRealTimers(), vi.restoreAllMocks()))
}

const data = ['live', 'silent'].map((id, i) => ({ id, position: [i * 4 - 2, 0] }))
const FROM_ABOVE = { camera: { position: [0, 10, 0.001], target: [0, 0, 0] } }
const heat = (readings, props = {}) => (
  <HeatmapModel data={data} readings={readings} domain={[0, 100]} radius={1.5} {...props}>
    <Tile side={8} color="white" />
    <SensorMarkers labels={false} />
  </HeatmapModel>
)
const Value = ({ source, id }) => <output aria-label={id}>{String(useReading(source, id))}</output>

test('alarms and staleness go on with no frame, and the picture then catches up unasked', async () => {
  useTestTimers()
  const store = new ReadingStore({ staleAfter: 600 })
  onTestFinished(() => store.dispose())
  store.setMany(data.map(({ id }) => ({ id, value: 20 })))
  const [onThreshold, onFrame] = [vi.fn(), vi.fn()]
  const Counter = () => useFrame(onFrame)
  const viewer = await mountViewer(
    <>
      {heat(store, { thresholds: [{ id: 'hot', above: 95 }], onThreshold })}
      <Overlay>
        {data.map(({ id }) => (
          <Value key={id} source={store} id={id} />
        ))}
      </Overlay>
      <Counter />
    </>,
    FROM_ABOVE,
  )
  const before = viewer.picture()
  const alarmsBy = []
  await hideForAnHour((minute) => {
    if (minute === 1) onFrame.mockClear()
    alarmsBy[minute] = onThreshold.mock.calls.map(([{ active }]) => active).join()
    store.set('live', minute === 30 ? 99 : 80)
  })
  expect(onFrame).not.toHaveBeenCalled()
  expect([alarmsBy[30], alarmsBy[31], alarmsBy[32], alarmsBy[60]]).toEqual([
    '',
    'true',
    'true,false',
    'true,false',
  ])
  expect(data.map(({ id }) => screen.getByLabelText(id).textContent)).toEqual(['80', 'null'])

  const fresh = await mountViewer(heat(store, { thresholds: [{ id: 'hot', above: 95 }] }), FROM_ABOVE)
  expect(fresh.picture().differences(before)).toBeGreaterThan(500)
  await expect.poll(() => viewer.picture().differences(fresh.picture(), 1), { timeout: 10_000 }).toBe(0)
})

test('a playback is an hour on, only a line’s last arrival is reported, and `delta` stays small', async () => {
  useTestTimers()
  const playback = new Playback()
  onTestFinished(() => playback.dispose())
  const history = data.flatMap(({ id }) => [0, 100].map((value) => ({ id, time: value * MINUTE, value })))
  playback.setHistory(history, { autoPlay: true })
  playback.speed = 1
  const [onArrive, deltas] = [vi.fn(), []]
  const Counter = () => useFrame((_, delta) => void deltas.push(delta))
  await mountViewer(
    <>
      {heat(playback)}
      <FlyLine from={[0, 0]} to={[1, 0]} duration={350} onArrive={onArrive} />
      <FlyLine from={[0, 0]} to={[1, 0]} duration={350} repeat={7} onArrive={onArrive} />
      <Counter />
    </>,
    { reducedMotion: false },
  )
  await hideForAnHour()
  await frames(3)
  expect(Math.floor(playback.get('live'))).toBe(60)
  expect(onArrive.mock.calls.map(([{ run }]) => run)).toEqual([7])
  expect(Math.max(...deltas)).toBeLessThanOrEqual(0.25)
})
