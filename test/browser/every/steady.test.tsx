import { useFrame } from '@react-three/fiber'
import { Fragment, Profiler } from 'react'
import * as kit from 'twinglow'
import { Playback, ReadingStore } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { allocationsPerFrame } from '../../support/allocations.ts'
import { blocks, rows } from '../../support/component-inputs.tsx'
import { COMPONENTS } from '../../support/components.tsx'
import { DATA_HALL_URL } from '../../../stories/support/data-hall.ts'
import { mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'

const FRAMES = 5
const NOTHING = { allocated: {}, renders: 0 }

let renders = 0
const Counted = ({ children }) => (
  <Profiler id="all" onRender={() => renders++}>
    {children}
  </Profiler>
)

/** A camera on the move makes components sort, cull and lay out anew. */
function Orbiting() {
  useFrame(({ camera }) => {
    camera.position.applyAxisAngle(camera.up, 0.005)
    camera.lookAt(0, 0, 0)
  })
  return null
}

/** Takes over the page's frames, and runs them a sixtieth of a second apart with no timer between them. */
async function measure(beforeFrame = (_seconds) => {}) {
  let now = Number(document.timeline.currentTime)
  const waiting = new Map()
  let lastId = 1e6
  const realFrame = new Promise(requestAnimationFrame)
  vi.stubGlobal('requestAnimationFrame', (callback) => (waiting.set(++lastId, callback), lastId))
  vi.stubGlobal('cancelAnimationFrame', (id) => waiting.delete(id))
  await realFrame
  Object.defineProperty(document.timeline, 'currentTime', { get: () => now, configurable: true })
  onTestFinished(() => (vi.unstubAllGlobals(), delete document.timeline.currentTime))
  const run = async (count) => {
    while (count--) {
      now += 1000 / 60
      beforeFrame(now / 1000)
      for (const [id, callback] of Array.from(waiting)) if (waiting.delete(id)) callback(now)
      await Promise.resolve()
    }
  }
  await run(FRAMES)
  renders = 0
  const allocated = await allocationsPerFrame(() => run(1))
  await run(FRAMES)
  return { allocated, renders }
}

async function measureScene(content, beforeFrame = () => {}) {
  const scene = await mountScene(
    <Counted>
      {content}
      <Orbiting />
    </Counted>,
    { size: [32, 32], time: null, frameloop: 'never', camera: { position: [2, 6, 7], fov: 50 } },
  )
  return measure((seconds) => (beforeFrame(), scene.state.advance(seconds)))
}

test.each(['default', 'changed'])(
  'with %s props, no component allocates or renders in a frame',
  async (kind) => {
    const all = COMPONENTS.map(({ name, render, changes }) => (
      <Fragment key={name}>
        {render(kind === 'default' ? {} : { ...changes, visible: true, delay: 0 })}
      </Fragment>
    ))
    expect(await measureScene(all)).toEqual(NOTHING)
  },
)

test('the measure sees an allocation and a render', async () => {
  const ref = { current: null }
  const found = await measureScene(<kit.TerrainHeatmap ref={ref} data={rows} resolution={8} />, () =>
    ref.current.heightAt([0, 0]),
  )
  expect(Object.keys(found.allocated).join()).toMatch(/requirePoint|toOwnFrame/)
  expect(renders).toBe(0)
  await mountScene(<Counted>{blocks}</Counted>)
  expect(renders).toBeGreaterThan(0)
})

const heatViews = (props) => (
  <>
    <kit.HeatmapModel data={rows} thresholds={[{ id: 'cold', below: -5 }]} {...props}>
      {blocks}
      <kit.HeatSlice />
      <kit.HeatVolume resolution={4} />
      <kit.SensorMarkers labels={({ id, text }) => (id < 5 ? text : null)} />
    </kit.HeatmapModel>
    <kit.TerrainHeatmap data={rows} resolution={8} {...props} />
  </>
)

test('readings that change in every frame cost only the microtask that announces them', async () => {
  const readings = new ReadingStore()
  const ids = rows.map(({ id }) => String(id))
  let frame = 0
  const write = () => {
    frame++
    for (let i = 0; i < rows.length; i++) readings.set(ids[i], rows[i].value + Math.sin(frame + i))
  }
  const fields = [
    { interpolation: 'nearest' },
    { interpolation: 'peaks' },
    { interpolation: 'density', radius: 9, verticalScale: 0 },
    { radius: 2, zones: [{ id: 'west', min: [-4, -4], max: [0, 4] }] },
  ].map((props, key) => (
    <kit.HeatField key={key} data={rows} readings={readings} domain={[0, 40]} {...props} />
  ))
  const { allocated, renders } = await measureScene(
    <>
      {heatViews({ readings, domain: [0, 40] })}
      {fields}
    </>,
    write,
  )
  expect([Object.keys(allocated), renders]).toEqual([['core/src/readings/reading-store.ts touch'], 0])
})

test('a marker label that is kept between frames still appears with the reading that calls for it', async () => {
  const ref = { current: null }
  const scene = await mountScene(
    <kit.HeatField
      ref={ref}
      data={[{ position: [0, 0, 0], value: 1 }]}
      domain={[0, 9]}
      colors={['red', 'red']}
    >
      <kit.SensorMarkers labels={(_, value) => (value > 5 ? 'High' : null)} />
    </kit.HeatField>,
  )
  const bare = scene.picture()
  const changeAt = (value) => (ref.current.setValues([value]), scene.picture().differences(bare))
  expect([changeAt(2), changeAt(8) > 300, changeAt(3)]).toEqual([0, true, 0])
})

test('a viewer that turns and plays, with a model, a legend and a timeline, allocates and renders nothing', async () => {
  const readings = new Playback()
  const history = rows.flatMap(({ id, value }) =>
    [0, 1, 2].map((step) => ({ id, time: step * 3_600_000, value: value + step })),
  )
  readings.setHistory(history, { autoPlay: true })
  onTestFinished(() => readings.dispose())
  const viewer = await mountViewer(
    <Counted>
      {heatViews({ readings })}
      <kit.HeatmapModel src={`/${DATA_HALL_URL}`} data={rows} readings={readings} />
      <kit.Legend />
      <kit.Timeline />
    </Counted>,
    { autoRotate: true, reducedMotion: false },
    { wrapper: Counted, box: { width: 48, height: 48 } },
  )
  const [time, x] = [readings.time, viewer.state.camera.position.x]
  let frames = 0
  viewer.state.scene.onAfterRender = () => frames++
  expect(await measure()).toEqual(NOTHING)
  expect(frames).toBeGreaterThanOrEqual(2 * FRAMES)
  expect([readings.time === time, viewer.state.camera.position.x === x]).toEqual([false, false])
})
