import { useFrame } from '@react-three/fiber'
import { Fragment, Profiler } from 'react'
import * as kit from 'twinglow'
import { Playback, ReadingStore, roundedPath } from 'twinglow/core'
import { expect, onTestFinished, test } from 'vitest'
import { allocationsPerFrame } from '../../support/allocations.ts'
import { blocks, rows, square } from '../../support/component-inputs.tsx'
import { COMPONENTS } from '../../support/components.tsx'
import { DATA_HALL_URL } from '../../../stories/support/data-hall.ts'
import { holdFrames } from '../../support/held-frames.ts'
import { mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'

const FRAMES = 5
/** The profiler is slow, and exact: a few more rows tell. */
const [FEW, MANY] = [12, 36]
/** Per added row. The smallest object takes four times as much. */
const SLACK_BYTES = 4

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

async function takeOverFrames(beforeFrame = undefined) {
  const run = await holdFrames(beforeFrame)
  await run(FRAMES)
  renders = 0
  return run
}

async function mountOrbited(content, beforeFrame = () => {}) {
  const orbited = (shown) => (
    <Counted>
      {shown}
      <Orbiting />
    </Counted>
  )
  const scene = await mountScene(orbited(content), {
    size: [32, 32],
    time: null,
    frameloop: 'never',
    camera: { position: [2, 6, 7], fov: 50 },
  })
  const run = await takeOverFrames((seconds) => (beforeFrame(), scene.state.advance(seconds)))
  return { run, show: (next) => scene.rerenderNow(orbited(next)) }
}

const rowsOf = (count) =>
  Array.from({ length: count }, (_, i) => ({
    id: String(i),
    position: [Math.sin(i * i) * 3, (i % 5) / 4, Math.cos(i * 7) * 3],
    value: 10 + ((i * 7) % 20),
    text: `T${i}`,
  }))

/** The kit's functions that allocate more in a frame when there are more rows. */
async function growingWithRows(contentOf, beforeFrame = (_data) => {}) {
  let data = []
  const { run, show } = await mountOrbited(null, () => beforeFrame(data))
  const allocatedWith = async (count) => {
    data = rowsOf(count)
    show(<Fragment key={count}>{contentOf(data)}</Fragment>)
    await run(FRAMES)
    renders = 0
    const allocated = await allocationsPerFrame(() => run(1))
    expect(renders).toBe(0)
    return allocated
  }
  const [few, many] = [await allocatedWith(FEW), await allocatedWith(MANY)]
  return Object.keys(many).filter((name) => many[name] - (few[name] ?? 0) > SLACK_BYTES * (MANY - FEW))
}

test.each(['default', 'changed'])('with %s props, no component renders in a frame', async (kind) => {
  const all = COMPONENTS.map(({ name, render, changes }) => (
    <Fragment key={name}>
      {render(kind === 'default' ? {} : { ...changes, visible: true, delay: 0 })}
    </Fragment>
  ))
  const { run, show } = await mountOrbited(all)
  await run(2 * FRAMES)
  expect(renders).toBe(0)
  show(null)
  expect(renders).toBeGreaterThan(0)
})

test('the measure sees an allocation for each row, and lets one for each frame pass', async () => {
  const ref = { current: null }
  const found = await growingWithRows(
    (data) => <kit.TerrainHeatmap ref={ref} data={data} resolution={8} />,
    (data) => {
      ref.current?.heightAt([0, 0])
      for (const { position } of data) roundedPath([position])
    },
  )
  expect(found.join()).toMatch(/rounded-path/)
  expect(found.join()).not.toMatch(/heat/)
})

test('what a frame of lines, shapes, labels and a model allocates does not grow with their rows', async () => {
  const found = await growingWithRows((data) => {
    const shapes = data.map(({ id, value, position: [x, , z] }) => ({
      type: 'Feature',
      id,
      properties: { height: 1, value },
      geometry: {
        type: 'Polygon',
        coordinates: [square(0.1).coordinates[0].map(([u, v]) => [x + u, z + v])],
      },
    }))
    return (
      <>
        <kit.FlyLine
          data={data.map(({ position }) => ({ from: position, to: [0, 0, 0] }))}
          onArrive={() => {}}
        />
        <kit.FlyLine data={data.map(({ position }) => ({ path: [position, [0, 2, 0], [0, 0, 0]] }))} />
        <kit.Buildings data={shapes} />
        <kit.Regions data={shapes} />
        <kit.Labels data={data} />
        <kit.PointEditor points={data} onChange={() => {}} panel={false} />
        <kit.HeatmapModel data={data}>
          {data.map(({ id, position }) => (
            <group key={id} name={id} position={position} />
          ))}
          {blocks}
        </kit.HeatmapModel>
      </>
    )
  })
  expect(found).toEqual([])
})

test('nor does a frame of parts that pulse and are on their way apart', async () => {
  const states = { fault: { color: 'red', pulse: true } }
  const ref = { current: null }
  const contentOf = (data) => (
    <kit.Model ref={ref}>
      {data.map(({ id, position }) => (
        <group key={id} name={id} position={position} />
      ))}
      {blocks}
      <kit.Parts data={data} getValue={() => 'fault'} states={states} selected="0" />
    </kit.Model>
  )
  let exploded
  const explode = () => {
    if (ref.current === exploded) return
    exploded = ref.current
    exploded.update(0)
    exploded.setOptions({ explode: 1, transition: 1e6 })
  }
  expect(await growingWithRows(contentOf, () => ref.current && explode())).toEqual([])
  expect(exploded.assembly.states.motion.isEasing).toBe(true)
})

const heatViews = (props) => (
  <>
    <kit.HeatmapModel data={rows} thresholds={[{ id: 'cold', below: -5 }]} {...props}>
      {blocks}
      <kit.HeatSlice />
      <kit.HeatVolume resolution={4} />
      <kit.SensorMarkers labels={({ id, text }) => (id < 5 ? text : null)} />
    </kit.HeatmapModel>
    <kit.TerrainHeatmap data={rows} resolution={8} {...props}>
      <kit.SensorMarkers />
    </kit.TerrainHeatmap>
  </>
)

// Kriging is left to the soak. Unoptimised, it boxes millions of numbers, and recording each one crashes the page.
test('nor does a frame of heat, with readings that all change in every frame', async () => {
  const readings = new ReadingStore()
  let frame = 0
  const write = (data) => {
    frame++
    for (const [i, { id, value }] of data.entries()) readings.set(id, value + Math.sin(frame + i))
  }
  const fields = [
    { interpolation: 'nearest' },
    { interpolation: 'peaks' },
    { interpolation: 'density', radius: 9, verticalScale: 0 },
    { radius: 2, zones: [{ id: 'west', min: [-4, -4], max: [0, 4] }] },
  ]
  const contentOf = (data) => (
    <>
      {heatViews({ data, readings, domain: [0, 40], interpolation: 'nearest' })}
      {fields.map((props, key) => (
        <kit.HeatField key={key} data={data} readings={readings} domain={[0, 40]} {...props} />
      ))}
    </>
  )
  expect(await growingWithRows(contentOf, write)).toEqual([])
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

test('a viewer that turns and plays, with a model, a legend and a timeline, renders nothing', async () => {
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
  const run = await takeOverFrames()
  await run(2 * FRAMES)
  expect(renders).toBe(0)
  expect(frames).toBeGreaterThanOrEqual(2 * FRAMES)
  expect([readings.time === time, viewer.state.camera.position.x === x]).toEqual([false, false])
})
