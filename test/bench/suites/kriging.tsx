import { predict, train } from '@sakitam-gis/kriging'
import { HeatField } from 'twinglow/core'
import { simulateValues } from '../../../stories/support/layouts.ts'
import { toReadings } from '../../support/heat-reference.ts'
import type { Bench } from '../harness.ts'
import { columns, mountFloor } from './floor.tsx'

const LAYOUTS = ['even', 'clustered', 'strings'] as const
/** The side of the picture that kriging.js fills, in pixels. Ours has a value at every pixel of the screen. */
const PEER_SIDE = 256

function krigeWithPeer({ positions, values }: ReturnType<typeof columns>): Float32Array {
  const along = (axis: number): number[] => Array.from(values, (_, row) => positions[row * 3 + axis])
  const variogram = train(Array.from(values), along(0), along(2), 'exponential', 0, 100)
  return new Float32Array(PEER_SIDE ** 2).map((_, pixel) =>
    predict(((pixel % PEER_SIDE) / PEER_SIDE) * 100 - 50, (pixel / PEER_SIDE ** 2) * 60 - 30, variogram),
  )
}

/** Script times. Each includes the frame's own script and its uploads, and ends with the field fully up to date. */
export async function run(bench: Bench): Promise<void> {
  const { show, draw, ref, floor, finishSolving } = await mountFloor(bench)
  const toScreen = (change: (turn: number) => void): Promise<number> =>
    bench.withoutPixels(() =>
      bench.scriptTime(
        (turn) => {
          change(turn + 1)
          finishSolving()
          draw()
        },
        { runs: 21 },
      ),
    )

  // The peer has two dimensions, and its cost does not depend on the layout.
  const peer = bench.wants('readings')
    ? await bench.time(() => krigeWithPeer(columns('plane', 500)), { runs: 3, seconds: 4 })
    : NaN
  for (const layout of bench.wants('readings') ? (['plane', ...LAYOUTS] as const) : []) {
    const data = columns(layout, 500)
    const readings = [0, 1].map((time) => simulateValues(data.positions, time))
    show(null)
    show(floor({ data, transition: 0, verticalScale: layout === 'plane' ? 0 : 1 }))
    const ours = await toScreen((turn) => ref.current!.setValues(readings[1 - (turn & 1)]))
    bench.report({
      work: `New readings to screen, 500 sensors, ${layout}, script`,
      ours,
      peer: ['kriging.js', peer],
      atLeastTimes: 100,
    })
  }

  for (const layout of bench.wants('one sensor') ? LAYOUTS : []) {
    const data = columns(layout, 10_000)
    const rows = toReadings(data.positions, data.values)
    const report = (what: string, ours: number, atMost?: number): void =>
      bench.report({ work: `One of 10000 sensors ${what}, ${layout}, script`, ours, atMost })
    show(null)
    show(floor({ data, transition: 0 }))
    const values = data.values.slice()
    report(
      'drops out',
      await toScreen((turn) => ref.current!.setValues(values.fill(NaN, turn * 397, turn * 397 + 1))),
      5,
    )

    // Each time another sensor, to half way between two others.
    const placeFor = (row: number): number[] =>
      rows[row + 1].position.map((x, axis) => (x + rows[row + 37].position[axis]) / 2)
    const moveColumn = (turn: number): void => {
      data.positions.set(placeFor(turn * 397), turn * 397 * 3)
      show(floor({ data: { ...data }, transition: 0 }))
    }
    report('moves, as columns', await toScreen(moveColumn), 5)
    const moveRow = (turn: number): void => {
      rows[turn * 397] = { ...rows[turn * 397], position: placeFor(turn * 397) }
      show(floor({ data: rows.slice(), transition: 0 }))
    }
    show(null)
    report('moves, as rows', await toScreen(moveRow), 5)
  }

  for (const layout of bench.wants('million') ? (['plane', 'even'] as const) : []) {
    const props = { data: columns(layout, 1_000_000), verticalScale: layout === 'plane' ? 0 : 1 }
    show(null)
    const { total, longest } = await bench.preparation(() => (show(floor(props)), ref.current!.field))
    bench.report({ work: `1000000 points ready, ${layout}`, ours: total })
    bench.report({ work: 'The longest task meanwhile', ours: longest, atMost: 50 })
    const upload = await bench.withoutPixels(() => bench.scriptTime(draw, { runs: 1, warmUp: false }))
    bench.report({
      work: 'The first frame after it, which uploads the tables, script',
      ours: upload,
      atMost: 50,
    })
    show(null)
    const ours = await bench.megabytes(() => {
      const field = new HeatField()
      field.setOptions(props)
      field.valueAt([0, 0, 0])
      return field
    })
    bench.report({ work: `Memory, 1000000 points, ${layout}`, ours, unit: 'MB' })
  }
  show(null)
}
