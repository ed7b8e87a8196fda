import { act, fireEvent, render, screen } from '@testing-library/react'
import { StrictMode, createRef } from 'react'
import {
  HeatField,
  HeatmapModel,
  HeatmapWidget,
  SensorMarkers,
  TerrainWidget,
  Viewer,
  useAlarms,
  useSeries,
  useStats,
} from 'twinglow'
import { Playback, ReadingStore } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { seededRandom } from '../../../stories/support/random.ts'
import { liveContexts, takeConsole } from '../../support/guards.ts'
import { plainAlarms } from '../../support/plain-alarms.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { Block, expectReportedErrors, frames, mountViewer, settled } from '../../support/viewer.tsx'

const data = [...'abc'].map((id, x) => ({ id, position: [x, 0] }))
const HOT = [{ id: 'hot', above: 50, hysteresis: 5 }]
const style = { width: 64, height: 48 }
const spell = ({ id, threshold, value, active }) => `${id} ${threshold.id} ${value} ${active ? 'on' : 'off'}`

function newStore(options) {
  const store = new ReadingStore(options)
  onTestFinished(() => store.dispose())
  return store
}

// First, since the page keeps a context once it has one.
test('with no WebGL, a widget’s alarms go on, from a store and from its rows', async () => {
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null)
  onTestFinished(() => getContext.mockRestore())
  const [store, events] = [newStore(), []]
  const shared = {
    thresholds: HOT,
    onThreshold: (event) => events.push(`${spell(event)} ${event.row.position}`),
    style,
  }
  const page = (value) => (
    <>
      <HeatmapWidget src="/none.glb" data={data} readings={store} {...shared} />
      <TerrainWidget data={[{ id: 'z', position: [9, 9], value }]} {...shared} />
    </>
  )
  const { rerender } = render(page(20))
  await expect.poll(() => screen.queryAllByRole('alert').length).toBe(2)
  await act(async () => store.set('b', 90))
  rerender(page(91))
  expect(events).toEqual(['b hot 90 on 1,0', 'z hot 91 on 9,9'])
})

test('with a model that is missing, and across "Try again", each alarm begins once and ends once', async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }))
  onTestFinished(() => vi.unstubAllGlobals())
  const [store, ofWidget, ofModel] = [newStore(), [], []]
  const shared = (events) => ({
    src: '/none.glb',
    data,
    readings: store,
    thresholds: HOT,
    onThreshold: (event) => events.push(spell(event)),
  })
  render(
    <StrictMode>
      <HeatmapWidget {...shared(ofWidget)} style={style} />
      <Viewer style={style}>
        <HeatmapModel {...shared(ofModel)} />
      </Viewer>
    </StrictMode>,
  )
  const failed = () => expect.poll(() => screen.queryAllByText(/404/).length).toBe(2)
  await failed()
  await act(async () => store.setMany([90, 48].map((value) => ({ id: 'a', value }))))
  for (const button of screen.getAllByText('Try again')) fireEvent.click(button)
  await failed()
  await act(async () => store.set('a', 40))
  expect([ofWidget, ofModel]).toEqual(Array(2).fill(['a hot 90 on', 'a hot 40 off']))
  expect(takeConsole().filter((line) => !line.includes('404'))).toEqual([])
})

test.each([1, 2])(
  'random streams give exactly the plain alarms, whatever befalls the views (seed %i)',
  async (seed) => {
    expectReportedErrors()
    // A viewer waits 5 s for a lost context before it starts over.
    const { setTimeout } = window
    vi.stubGlobal('setTimeout', (run, ms, ...rest) => setTimeout(run, ms === 5000 ? 30 : ms, ...rest))
    onTestFinished(() => vi.unstubAllGlobals())
    const random = seededRandom(seed)
    const pick = (...choices) => choices[Math.floor(random() * choices.length)]
    const thresholds = [
      { id: 'band', above: 70, below: 20, hysteresis: 12 },
      { id: 'top', above: 90, ids: ['a'] },
    ]
    const store = newStore({ staleAfter: Infinity })
    const heard = { hook: [], widget: [], scene: [] }
    const shared = (name) => ({
      data,
      readings: store,
      thresholds,
      onThreshold: (event) => heard[name].push(spell(event)),
      onDataIssue() {},
    })
    const lateView = createRef()
    let standing
    function Crash({ now }) {
      if (now) throw new Error('a crash of the app’s own')
      return null
    }
    function Page({ mounts, isHidden, crashes }) {
      standing = useAlarms(store, { thresholds, onThreshold: shared('hook').onThreshold })
      return (
        <div style={{ display: isHidden ? 'none' : 'flex' }}>
          <TerrainWidget {...shared('widget')} resolution={4} style={style} />
          <Viewer style={style} lights={false}>
            <HeatField {...shared('scene')}>
              <Block />
            </HeatField>
            <Crash now={crashes} />
          </Viewer>
          <Viewer key={mounts} style={style} lights={false}>
            <HeatField
              ref={lateView}
              data={data}
              readings={store}
              thresholds={thresholds}
              onDataIssue={() => {}}
            />
          </Viewer>
        </div>
      )
    }
    const props = { mounts: 0, isHidden: false, crashes: false }
    const page = render(<Page {...props} />, { wrapper: StrictMode })
    await settled()
    const change = (more) => page.rerender(<Page {...Object.assign(props, more)} />)

    // Each device stamps the true time plus its own error. Only stragglers are left out of the truth.
    const [truth, errors] = [[], { a: 0, b: 0, c: 0 }]
    let time = Date.now() - 5000
    const next = (id) => {
      truth.push({ id, value: random() < 0.08 ? null : Math.round(random() * 100), time: ++time })
      return { id, value: truth.at(-1).value ?? pick(null, 'ERR', -9999), time: time + errors[id] }
    }
    const sendOne = ({ id, value, time: at }) => store.set(id, value, at)
    const steps = {
      reading: () => sendOne(next(pick(...'abc'))),
      burst: () => store.setMany(Array.from({ length: 12 }, () => next(pick(...'abc')))),
      straggler() {
        const id = pick(...'abc')
        const latest = next(id)
        for (const reading of [latest, { id, value: pick(0, 100), time: latest.time - 500 }, next(id)])
          sendOne(reading)
      },
      clockJump() {
        const id = pick(...'abc')
        errors[id] = pick(0, 8, -1, -27 * 8760) * 3_600_000
        for (let i = 0; i < 3; i++) sendOne(next(id))
      },
      remount: () => change({ mounts: props.mounts + 1 }),
      hide: () => change({ isHidden: !props.isHidden }),
      crash: () => change({ crashes: !props.crashes }),
      loseContext: () =>
        liveContexts().forEach((context) => context.getExtension('WEBGL_lose_context').loseContext()),
    }
    const upsets = ['remount', 'hide', 'crash', 'loseContext', 'hide', 'crash']
    for (let turn = 0; turn < 12; turn++) {
      steps[upsets[(turn + seed) % upsets.length]]()
      for (let write = 0; write < 8; write++) {
        steps[pick('reading', 'burst', 'straggler', 'clockJump')]()
        await frames(pick(0, 1, 2))
      }
    }
    change({ isHidden: false, crashes: false })
    await expect.poll(() => screen.queryByRole('alert')).toBeNull()
    await settled()
    steps.burst()
    await frames(2)

    const expected = plainAlarms(thresholds, truth)
    expect(expected.events.length).toBeGreaterThan(150)
    expect(heard).toEqual({ hook: expected.events, widget: expected.events, scene: expected.events })
    const withoutTime = (list) =>
      list.map(({ id, threshold, value, peak }) => `${id} ${threshold.id} ${value} ${peak}`).sort()
    const wanted = expected.standing.map((line) => line.replace(/ \S+$/, ''))
    expect([withoutTime(standing), withoutTime(lateView.current.field.alarms.standing)]).toEqual([
      wanted,
      wanted,
    ])
    expect(takeConsole().filter((line) => !line.includes('a crash of the app'))).toEqual([])
  },
)

test('a viewer that has been unmounted fires no more, though it had failed', async () => {
  expectReportedErrors()
  const [store, onThreshold] = [newStore(), vi.fn()]
  const heat = <HeatField data={data} readings={store} thresholds={HOT} onThreshold={onThreshold} />
  const viewer = await mountViewer(heat)
  const Crash = () => {
    throw new Error('crash')
  }
  viewer.rerender(
    <>
      {heat}
      <Crash />
    </>,
  )
  await screen.findByRole('alert')
  viewer.unmount()
  await frames(3)
  await act(async () => store.set('a', 99))
  expect(onThreshold).not.toHaveBeenCalled()
  takeConsole()
})

test('`useStats` follows the latest readings, whole, by zone and by an accessor, with no frame', async () => {
  const [store, ref] = [newStore(), createRef()]
  let seen
  function Figures() {
    seen = [
      useStats(ref),
      useStats(ref, { by: 'zone' }),
      useStats(ref, { by: ({ id }) => (id === 'b' ? null : 'ends') }),
    ]
    return null
  }
  render(<Figures />)
  const none = { count: 0, live: 0, min: null, max: null, mean: null, minId: null, maxId: null }
  expect(seen).toEqual([none, new Map(), new Map()])
  const zones = [
    { id: 'west', min: [-1, -1], max: [1.5, 1] },
    { id: 7, min: [8, 8], max: [9, 9] },
  ]
  await mountScene(<HeatField ref={ref} data={data} readings={store} zones={zones} transition={9} />, {
    frameloop: 'never',
    time: null,
  })
  store.setMany([
    { id: 'a', value: 30 },
    { id: 'c', value: '10' },
  ])
  await expect
    .poll(() => seen[0])
    .toEqual({ count: 3, live: 2, min: 10, max: 30, mean: 20, minId: 'c', maxId: 'a' })
  const west = { count: 2, live: 1, min: 30, max: 30, mean: 30, minId: 'a', maxId: 'a' }
  expect([...seen[1]]).toEqual([
    ['west', west],
    ['7', none],
  ])
  expect([...seen[2]]).toEqual([['ends', { ...seen[0], count: 2 }]])
  const [before] = seen
  store.set('a', 30)
  store.set('b', 20)
  await expect.poll(() => seen[0].live).toBe(3)
  expect(before.live).toBe(2)
})

test('`useSeries` gives what a store keeps or a playback holds, and playing causes no render', async () => {
  const [store, playback, seen] = [newStore({ keep: 60 }), new Playback(), []]
  playback.setHistory(
    [3, 1, 2].map((time) => ({ id: 'a', time, value: time * 10 })),
    { timeUnit: 'elapsed' },
  )
  const Chart = ({ source, id }) => void seen.push(useSeries(source, id))
  const { rerender } = render(<Chart source={store} id="a" />)
  const now = Date.now()
  await act(async () =>
    store.setMany([
      { id: 'a', value: 5, time: now },
      { id: 'a', value: '6', time: now + 1 },
    ]),
  )
  expect(seen.at(-1)).toEqual({ times: [now, now + 1], values: [5, 6] })
  rerender(<Chart source={playback} id="a" />)
  expect(seen.at(-1)).toEqual({ times: [1, 2, 3], values: [10, 20, 30] })
  const { length } = seen
  await act(async () => playback.seek(2))
  expect(seen).toHaveLength(length)
  await act(async () => playback.setHistory([{ id: 'a', time: 4, value: 1 }], { timeUnit: 'elapsed' }))
  expect(seen.at(-1)).toEqual({ times: [4], values: [1] })
})

test('of alarm labels that compete the worst shows, and none covers the selected marker', async () => {
  const markers = createRef()
  const crowd = (values, selected) => (
    <HeatField
      data={values.map((value, i) => ({ id: `S${i}`, position: [i * 0.1, i === 3 ? -0.9 : 0], value }))}
      thresholds={HOT}
      selected={selected}
    >
      <SensorMarkers ref={markers} />
    </HeatField>
  )
  const scene = await mountScene(crowd([60, 99, 70]), fromAbove(8, 192))
  const labelled = () => (scene.picture(), markers.current.labels.placed.map(({ row }) => row))
  expect(labelled()).toEqual([1])
  await scene.rerender(crowd([60, 65, 70]))
  expect(labelled()).toEqual([2])
  // The fourth stands just where the others' labels would go.
  await scene.rerender(crowd([60, 65, 70, 20], 'S3'))
  expect(labelled()).toEqual([3])
})
