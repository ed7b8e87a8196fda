import { HeatSpace, Playback } from 'twinglow/core'
import { simulateLayout } from '../../../stories/support/layouts.ts'
import { seededRandom } from '../../../stories/support/random.ts'
import type { Bench } from '../harness.ts'

const SENSORS = 1000
const START = Date.UTC(2027, 0, 4)

interface TextRow {
  id: string
  time: string
  value: string
}

/** Every row has a time of its own. Through JSON, the strings are flat, as a parser leaves them. */
function textRows(spell: (row: TextRow) => TextRow): TextRow[] {
  const random = seededRandom(3)
  const rows = Array.from({ length: 1_000_000 }, (_, i) =>
    spell({
      id: String(i % SENSORS),
      time: new Date(START + i * 1000).toISOString(),
      value: (18 + random() * 17).toFixed(2),
    }),
  )
  return JSON.parse(JSON.stringify(rows))
}

function spaceOn(readings: Playback<never> | Playback<number> | Playback<TextRow>): HeatSpace {
  const space = new HeatSpace()
  space.setOptions({ data: { positions: simulateLayout('even', SENSORS) }, readings })
  space.update(0)
  return space
}

async function text(bench: Bench): Promise<void> {
  let rows = textRows((row) => row)
  const playback = new Playback<TextRow>()
  const space = spaceOn(playback)
  const show = async (...given: Parameters<typeof playback.setHistory>): Promise<void> => {
    playback.setHistory(...given)
    await playback.whenRead()
    space.update(0)
  }
  globalThis.gc?.()
  const { total, longest } = await bench.tasks(() => show(rows))
  bench.report({ work: 'Loading 1 million rows of text, with ISO times', ours: total, atMost: 1000 })
  bench.report({ work: 'The longest task in that', ours: longest, atMost: 100 })
  const append = (): Promise<void> =>
    show((rows = rows.concat({ id: '7', time: new Date(playback.end + 1000).toISOString(), value: '21' })))
  bench.report({ work: 'Appending a row to them', ours: await bench.time(append), atMost: 100 })
  bench.report({
    work: 'A render with an inline `getValue` on them, in slices',
    ours: await bench.time(() => show(rows, { getValue: (row) => row.value })),
  })
  bench.report({
    work: 'The same rows in a new array, in slices',
    ours: await bench.time(() => show([...rows])),
  })

  rows = textRows(({ id, time, value }) => ({
    id,
    time: `${time.slice(8, 10)}.${time.slice(5, 7)}.${time.slice(0, 4)} ${time.slice(11, 19)}`,
    value: value.replace('.', ','),
  }))
  globalThis.gc?.()
  const local = await bench.tasks(() => show(rows, { timeZone: 'Europe/Berlin' }))
  bench.report({
    work: 'Loading as many, with "31.01.2027 08:30:00" and "21,5"',
    ours: local.total,
    atMost: 1000,
  })
  bench.report({ work: 'The longest task in that', ours: local.longest, atMost: 100 })
  space.dispose()
}

async function numbers(bench: Bench): Promise<void> {
  const readings = 10_000_000
  // Each row is only its number, so that the input takes little memory of its own.
  const rows = Array.from({ length: readings }, (_, i) => i)
  const options = {
    getId: (i: number) => i % SENSORS,
    getTime: (i: number) => 1.8e12 + i * 10 + ((i * 7) % 9),
    getValue: (i: number) => (i * 13) % 401,
  }
  const playback = new Playback<number>()
  let loading = 0
  const megabytes = await bench.megabytes(async () => {
    loading = -performance.now()
    playback.setHistory(rows, options)
    await playback.whenRead()
    loading += performance.now()
  })
  bench.report({ work: 'Loading 10 million readings', ours: loading })
  bench.report({ work: 'Memory for each of them', ours: (megabytes * 1e6) / readings, unit: 'B', atMost: 16 })
  const space = spaceOn(playback)
  const random = seededRandom(8)
  const seek = (): void => {
    playback.seek(playback.start + random() * (playback.end - playback.start))
    space.update(0)
  }
  bench.report({
    work: 'A seek in them, 1000 sensors, with the field brought up to date',
    ours: await bench.time(seek, { runs: 31 }),
    atMost: 10,
  })
  space.dispose()
}

export async function run(bench: Bench): Promise<void> {
  if (bench.wants('text')) await text(bench)
  if (bench.wants('numbers')) await numbers(bench)
}
