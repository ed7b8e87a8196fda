import { expect, test, vi } from 'vitest'
import { FlyLine } from './fly-line.ts'

const row = (id: number) => ({ id, from: [0, id], to: [10, id] })
const rows = (count: number) => Array.from({ length: count }, (_, id) => row(id))

function create(options) {
  const lines = new FlyLine()
  const arrivals = []
  lines.setOptions({ onArrive: (event) => arrivals.push(event), ...options })
  const play = (from: number, to: number, step = 0.05) => {
    for (let time = from; time <= to; time += step) lines.update(time)
  }
  return { lines, arrivals, play }
}

test.each([0.011, 0.4])('every staggered row arrives `repeat` times, at %f s a frame', (step) => {
  const { arrivals, play } = create({ data: rows(20), duration: 1, delay: 0.5, repeat: 3 })
  play(1000, 1001.49, step)
  expect(arrivals).toEqual([])
  play(1001.49, 1010, step)
  expect(arrivals).toHaveLength(60)
  expect(arrivals.filter(({ id }) => id === '7')).toEqual(
    [1, 2, 3].map((run) => ({ row: row(7), id: '7', rowIndex: 7, run, done: run === 3 })),
  )
})

test('an hour in a hidden tab fires only the arrivals that end a line', () => {
  const endless = create({ data: rows(5000) })
  const finite = create({ data: rows(3), repeat: 50 })
  for (const { lines } of [endless, finite]) for (const time of [0, 3600]) lines.update(time)
  expect(endless.arrivals).toEqual([])
  expect(finite.arrivals.map(({ run, done }) => done && run)).toEqual([50, 50, 50])
  endless.play(3600, 3603.01)
  expect(endless.arrivals).toHaveLength(5000)
})

test('frames are asked for only while visible light moves', () => {
  const { lines } = create({ ...row(0), duration: 2, repeat: 1, length: 0.5 })
  const asks = (time: number) => {
    const request = (lines.requestFrame = vi.fn())
    lines.update(time)
    return request.mock.calls.length > 0
  }
  expect([10, 12.9, 13.1].map(asks)).toEqual([true, true, false])
  lines.restart()
  expect(asks(20)).toBe(true)
  lines.visible = false
  expect(asks(20.1)).toBe(false)
})

test('faulty rows are reported by cause, and the rest are drawn', () => {
  const onDataIssue = vi.fn()
  const data = [
    { from: ['0', '0'], to: ['1', '1'] },
    { from: [0, 0], to: null },
    null,
    { from: [1, 1], to: [1, 1] },
    {
      path: [
        [0, 0],
        [1, ''],
      ],
    },
    { from: [0, 0], to: [2, 2], color: 'bleu', id: 0 },
    {
      geometry: {
        type: 'LineString',
        coordinates: [
          [0, 0],
          [1, 2],
        ],
      },
    },
    { path: [] },
  ]
  const { lines } = create({ data, getColor: ({ color }) => color, onDataIssue })
  expect(lines.lineCount).toBe(3)
  const found = Object.fromEntries(onDataIssue.mock.calls[0][0].map((issue) => [issue.cause, issue.rows]))
  expect(found).toEqual({ 'bad-position': [1, 2, 4], 'bad-style': [5], 'duplicate-id': [0] })
})

test('a feed that is down to one faulty row reports it, and does not throw', () => {
  const { lines } = create({ data: rows(2) })
  const onDataIssue = vi.fn()
  lines.setOptions({ data: [{ from: [0, 0] }], onDataIssue })
  expect([lines.lineCount, onDataIssue.mock.calls[0][0][0].rows]).toEqual([0, [0]])
})

test.each([
  [{ data: [{ source: [0, 0], target: [1, 1] }] }, /`getFrom`.*"source", "target"/],
  [{ from: [0, NaN], to: [1, 1] }, '`from`'],
  [{ path: [[0, 0], 'x'] }, '`path[1]`'],
  [{ width: -1 }, '`width`'],
  [{ duration: 0 }, '`duration`'],
  [{ repeat: 1.5 }, '`repeat`'],
  [{ trackColor: 'bleu' }, '`trackColor`'],
  [{ getColor: 'red' }, '`getColor`'],
  [{ data: Array.from({ length: 1_000_001 }) }, 'limit of 1,000,000'],
])('bad option %# is named', (options, message) => {
  expect(() => create(options)).toThrow(message)
})

test('one line that has run out lights again on a new course, but not in a new colour', () => {
  const { lines, arrivals, play } = create({})
  const counts = [{}, { color: 'red' }, { to: [3, 3] }].map((change, i) => {
    lines.setOptions({ ...row(0), ...change, duration: 1, repeat: 1, onArrive: () => arrivals.push(i) })
    play(i * 5, i * 5 + 2)
    return arrivals.length
  })
  expect(counts).toEqual([1, 1, 2])
})

test('a blank `path` cell leaves the row an arc', () => {
  expect(create({ data: [{ ...row(0), path: '' }], onDataIssue() {} }).lines.lineCount).toBe(1)
})
