import { createRef } from 'react'
import { PerspectiveCamera } from 'three'
import { HeatSlice, HeatVolume, HeatmapModel } from 'twinglow'
import { HeatSpace, type HeatmapModel as CoreModel, ReadingStore } from 'twinglow/core'
import { simulateLayout } from '../../../stories/support/layouts.ts'
import { seededRandom } from '../../../stories/support/random.ts'
import { hasSampleData, loadSampleCsv, sampleUrl } from '../../../stories/support/sample-data.ts'
import type { Bench } from '../harness.ts'

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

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

  // The longest gap between two turns of the event loop is the longest task.
  const start = performance.now()
  let [last, longest] = [start, 0]
  showModel({ walls: true })
  const channel = new MessageChannel()
  while (ref.current!.field.index.progress !== null) {
    await new Promise((turn) => ((channel.port1.onmessage = turn), channel.port2.postMessage(null)))
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }
  bench.report({ work: 'Walls ready, duplex, 50 sensors', ours: last - start, atMost: 2000 })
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

async function feed(bench: Bench): Promise<void> {
  const positions = simulateLayout('even', 10_000)
  const ids = Array.from({ length: 10_000 }, (_, i) => `sensor-${i}`)
  const store = new ReadingStore({ staleAfter: 60 })
  const space = new HeatSpace()
  space.setOptions({ data: { positions, ids }, readings: store, thresholds: [{ id: 'hot', above: 29.99 }] })
  let frame = 0
  const oneSecond = async (): Promise<void> => {
    for (const last = frame + 60; frame < last; frame++) {
      for (let write = 0; write < 1667; write++)
        store.set(ids[(frame * 1667 + write) % ids.length], 20 + ((frame * 31 + write) % 1000) / 100)
      await Promise.resolve()
      space.update(frame / 60)
    }
  }
  bench.report({
    work: 'Script per frame, 100000 writes a second into 10000 sensors',
    ours: (await bench.time(oneSecond)) / 60,
    atMost: 2,
  })
  space.dispose()
  store.dispose()
}

export async function run(bench: Bench): Promise<void> {
  if (hasSampleData && bench.wants('duplex')) await duplex(bench)
  if (bench.wants('feed')) await feed(bench)
}
