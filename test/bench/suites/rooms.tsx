import { createRef } from 'react'
import { PerspectiveCamera } from 'three'
import { HeatSlice, HeatVolume, HeatmapModel } from 'twinglow'
import { Alarms, HeatSpace, type HeatmapModel as CoreModel, ReadingStore } from 'twinglow/core'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { seededRandom } from '../../../stories/support/random.ts'
import { hasSampleData, loadSampleCsv, sampleUrl } from '../../../stories/support/sample-data.ts'
import { block } from '../../support/floor-plan.ts'
import { toReadings } from '../../support/heat-reference.ts'
import type { Bench } from '../harness.ts'

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

async function hall(bench: Bench): Promise<void> {
  const positions = simulateLayout('even', 500)
  const rows = toReadings(positions, simulateValues(positions))
  const space = new HeatSpace().add(
    block('Floor', [-50, -0.2, -30], [50, 0, 30]),
    block('Wall', [-0.1, 0, -30], [0.1, 10, 20]),
  )
  const timeRows = (data: typeof rows) =>
    bench.preparation(() => (space.setOptions({ data, walls: true }), space.field))
  const all = await timeRows(rows)
  const [x, y, z] = rows[0].position
  const one = await timeRows([{ ...rows[0], position: [x + 0.01, y, z] }, ...rows.slice(1)])
  bench.report({
    work: 'Walls ready after one of 500 sensors moves',
    ours: one.total,
    peer: ['all 500 anew', all.total],
    atLeastTimes: 10,
  })
  bench.report({ work: 'Longest task of that move', ours: one.longest, atMost: 50 })
  space.dispose()
}

async function duplex(bench: Bench): Promise<void> {
  const rows = await loadSampleCsv('models/duplex-rooms.csv')
  const zones = rows.map((row) => ({
    id: row.name,
    min: [row.min_x, row.min_y, row.min_z].map(Number),
    max: [row.max_x, row.max_y, row.max_z].map(Number),
  }))
  const random = seededRandom(4)
  const data = Array.from({ length: 50 }, (_, i) => {
    const { min, max } = zones[i % zones.length]
    return {
      position: min.map((low, axis) => low + (max[axis] - low) * (0.2 + random() * 0.6)),
      value: 18 + random() * 9,
    }
  })
  const camera = new PerspectiveCamera(35, 16 / 9, 1, 200)
  camera.position.set(16, 14, 9)
  camera.lookAt(4.4, 1, 9)
  const { show, draw } = await bench.fiber(camera)
  const ref = createRef<CoreModel>()
  const showModel = (props: object): void =>
    show(
      <HeatmapModel
        ref={ref}
        src={sampleUrl('models/duplex.glb')}
        data={data}
        cutaway={{ y: 2.4 }}
        {...props}
      />,
    )
  showModel({})
  while (!ref.current?.model) await pause()
  const plain = await bench.time(draw)
  showModel({ zones })
  bench.report({
    work: 'Frame, duplex, 50 sensors, zones',
    ours: await bench.time(draw),
    peer: ['no zones or walls', plain],
    atMost: plain * 1.5,
  })

  const { total, longest } = await bench.preparation(() => (showModel({ walls: true }), ref.current!.field))
  bench.report({ work: 'Walls ready, duplex, 50 sensors', ours: total, atMost: 2000 })
  bench.report({ work: 'Longest task meanwhile', ours: longest, atMost: 50 })
  bench.report({
    work: 'Frame, duplex, 50 sensors, walls',
    ours: await bench.time(draw),
    peer: ['no zones or walls', plain],
    atMost: plain * 1.5,
  })
  for (const [name, children] of Object.entries({
    slice: <HeatSlice />,
    cloud: <HeatVolume />,
    shell: <HeatVolume isovalue={23} />,
  })) {
    showModel({ children })
    bench.report({ work: `Frame, duplex, 50 sensors, with a ${name}`, ours: await bench.time(draw) })
  }
  show(null)
}

/** @param interpolation Of the field that shows the readings. Without it there are only the store and its alarms. */
async function feed(bench: Bench, interpolation?: 'kriging' | 'idw'): Promise<void> {
  const positions = simulateLayout('even', 10_000)
  const ids = Array.from({ length: 10_000 }, (_, i) => `sensor-${i}`)
  const store = new ReadingStore({ staleAfter: 60 })
  const space = new HeatSpace()
  const alarms = new Alarms()
  const thresholds = [{ id: 'hot', above: 29.99 }]
  if (interpolation)
    space.setOptions({ data: { positions, ids }, readings: store, thresholds, interpolation })
  else alarms.setOptions(store, { thresholds })
  let frame = 0
  const oneSecond = async (): Promise<void> => {
    for (const last = frame + 60; frame < last; frame++) {
      for (let write = 0; write < 1667; write++)
        store.set(ids[(frame * 1667 + write) % ids.length], 20 + ((frame * 31 + write) % 1000) / 100)
      await Promise.resolve()
      if (interpolation) space.update(frame / 60)
    }
  }
  bench.report({
    work: `Script per frame, 100000 writes a second into 10000 sensors, ${interpolation ? `with "${interpolation}"` : 'alarms only'}`,
    ours: (await bench.time(oneSecond)) / 60,
    atMost: 2,
  })
  for (const part of [space, alarms, store]) part.dispose()
}

export async function run(bench: Bench): Promise<void> {
  if (hasSampleData && bench.wants('duplex')) await duplex(bench)
  if (bench.wants('hall')) await hall(bench)
  if (bench.wants('feed')) for (const kind of [undefined, 'idw', 'kriging'] as const) await feed(bench, kind)
}
