import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { Clock } from '../base/clock.ts'
import { HeatField } from '../heat/heat-field.ts'
import { Playback } from './playback.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const series = (id, values) => values.map((value, time) => ({ id, time, value }))

function playbackOf(rows, options) {
  const playback = new Playback()
  playback.setHistory(rows, { timeUnit: 'elapsed', ...options })
  return playback
}

function fieldOn(readings, ids, options) {
  const field = new HeatField()
  const issues = []
  const data = ids.map((id, x) => ({ id, position: [x, 0] }))
  const onDataIssue = (found) => issues.splice(0, Infinity, ...found)
  field.setOptions({ data, readings, onDataIssue, ...options })
  return { field, issues, shown: () => (field.update(0, true), [...field.shownValues]) }
}

const valuesOf = (track) => Array.from({ length: track.length }, (_, i) => track.valueAt(i))

test('a track has the numeric readings in order, in milliseconds', () => {
  const playback = playbackOf([...series('a', [5, 'n/a', '7 °C', 99]).reverse(), ...series('b', ['on'])])
  const track = playback.trackOf('a', [0, 50], '°C')
  expect([valuesOf(track), valuesOf(playback.trackOf('a'))]).toEqual([
    [5, 7, NaN],
    [5, NaN, 99],
  ])
  expect([0, 1, 2].map(track.timeAt)).toEqual([0, 2000, 3000])
  expect([-1, 0, 1999, 2000, Infinity].map(track.countUpTo)).toEqual([0, 1, 1, 2, 3])
  expect([playback.ids, playback.trackOf('b')]).toEqual([['a'], undefined])
})

test('fault codes take no part, unless a range or the other sensors allow them', () => {
  const playback = new Playback()
  playback.setHistory([...series('a', [20, 9999, 30, 65_535, 640]), ...series('kiln', [9000])], {
    timeUnit: 'elapsed',
  })
  playback.seek(1)
  expect([playback.get('a'), valuesOf(playback.trackOf('a'))]).toEqual([9999, [20, 9999, 30, NaN, 640]])
  expect(valuesOf(playback.trackOf('a', undefined, '', ['a']))).toEqual([20, NaN, 30, NaN, 640])
  expect(playback.trackOf('a', [0, Infinity]).valueAt(3)).toBe(65_535)
  const { field, shown, issues } = fieldOn(playback, ['a'])
  expect([shown(), playback.get('a')]).toEqual([[25], 25])
  expect(field.colorScale.domain[1]).toBeLessThan(1000)
  expect(issues.find(({ cause }) => cause === 'fault-code').message).toContain('9999')
})

test('tells of every move, and of the wrap of a loop in three', () => {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 1000))
  vi.stubGlobal('cancelAnimationFrame', clearTimeout)
  const playback = playbackOf(series('a', [1, 2, 3, 4, 5]))
  playback.clock = new Clock({}, () => Math.floor(Date.now() / 1000))
  playback.speed = 2
  const moves = []
  const stop = playback.onMove((...move) => moves.push(move))
  playback.seek(1)
  playback.play()
  vi.advanceTimersByTime(2000)
  playback.pause()
  playback.setHistory(series('a', [1, 2, 9]), { timeUnit: 'elapsed' })
  stop()
  playback.seek(2)
  expect(playback.position).toBe(2000)
  expect(moves).toEqual([
    [0, 1000, false],
    [1000, 3000, true],
    [3000, 4000, true],
    [4000, 0, false],
    [0, 1000, true],
    [1000, 1000, false],
  ])
})

test('"hold" keeps a set point until the next, or for `maxGap`', () => {
  const rows = [0, 1, 100].map((time) => ({ id: 'a', time, value: time }))
  const at = (time, options) => {
    const playback = playbackOf(rows, { between: 'hold', ...options })
    playback.seek(time)
    return playback.get('a')
  }
  expect([at(0.5), at(99), at(100), at(11, { maxGap: 10 }), at(12, { maxGap: 10 })]).toEqual([
    0,
    1,
    100,
    1,
    null,
  ])
})

const contentOf = (playback) => ({
  span: [playback.start, playback.end],
  issues: playback.connect(['a', 'b'], undefined, undefined, 'V').read(new Float64Array(2)),
  tracks: playback.ids.map((id) => {
    const track = playback.trackOf(id, undefined, 'V')
    return [id, valuesOf(track).map((value, i) => [track.timeAt(i), value])]
  }),
  states: ['a', 'b'].map((id) => (playback.seek(playback.end), [playback.get(id), playback.getState(id)])),
})

test('after any changes, in place or not, it holds what a new playback would', async () => {
  const row = fc.record({
    id: fc.constantFrom('a', 'b', 'c', ''),
    time: fc.oneof({ weight: 8, arbitrary: fc.nat(9) }, fc.constant('noon')),
    value: fc.constantFrom(1, -1, 2, '1,234', '2,5', '2.5', '3 V', 9999, null, 'on'),
  })
  const change = fc.tuple(
    fc.constantFrom('append', 'push', 'slide', 'edit', 'edit and append'),
    row,
    fc.nat(),
  )
  const property = fc.property(fc.array(change, { maxLength: 20, size: 'max' }), (changes) => {
    let rows = [{ id: 'a', time: 3, value: 1 }]
    const playback = playbackOf(rows)
    for (const [kind, given, place] of changes) {
      if (kind === 'slide') rows.splice(1, 1)
      if (kind === 'push' || kind === 'slide') rows.push({ ...given })
      if (kind.startsWith('edit')) rows[place % rows.length].value = given.value
      rows = kind.endsWith('append') ? [...rows, { ...given }] : [...rows]
      playback.setHistory(rows, { timeUnit: 'elapsed' })
      expect(contentOf(playback)).toEqual(contentOf(playbackOf(rows)))
    }
  })
  await fc.assert(property, { seed: 5, numRuns: 100 })
})

describe('a long history', () => {
  const COUNT = 60_000
  const longRows = () =>
    Array.from({ length: COUNT }, (_, i) => ({ id: 'a', time: (i * 7919) % COUNT, value: 1 }))
  async function loaded(rows, options) {
    const playback = playbackOf(rows, options)
    await playback.whenRead()
    return playback
  }

  test('is sorted in slices, and keeps a seek that came meanwhile', async () => {
    const playback = playbackOf(series('a', [5, 6]))
    playback.setHistory(longRows(), { timeUnit: 'elapsed' })
    playback.seek(500)
    expect(playback.get('a')).toBe(6)
    await playback.whenRead()
    const track = playback.trackOf('a')
    expect([playback.time, valuesOf(track).every((_, i) => track.timeAt(i) === i * 1000)]).toEqual([
      500,
      true,
    ])
    playback.getState('a')
    await playback.whenRead()
    expect(playback.getState('a')).toBe(1)
  })

  test('follows an accessor that differs on one row, and ignores one that does not', async () => {
    const rows = longRows()
    const playback = await loaded(rows)
    const version = playback.changed.version()
    playback.setHistory(rows, { timeUnit: 'elapsed', getValue: (row) => row.value })
    await playback.whenRead()
    expect(playback.changed.version()).toBe(version)
    for (const time of [1, 2])
      playback.setHistory(rows, { timeUnit: 'elapsed', getValue: (row) => (row.time === time ? 9 : 1) })
    await playback.whenRead()
    expect(valuesOf(playback.trackOf('a')).slice(0, 4)).toEqual([1, 1, 9, 1])
  })

  test('takes an appended row without reading the rest, and notices a row that is changed in place', async () => {
    let calls = 0
    const options = { timeUnit: 'elapsed', getValue: (row) => (calls++, row.value) }
    const rows = longRows()
    const playback = await loaded(rows, options)
    calls = 0
    rows.push({ id: 'a', time: COUNT, value: 2 })
    playback.setHistory([...rows], options)
    await playback.whenRead()
    // The array that was given has itself changed, so each row is looked at, but once.
    expect([playback.end, calls]).toEqual([COUNT, COUNT + 1])
    calls = 0
    rows.push({ id: 'a', time: COUNT + 1, value: 3 })
    playback.setHistory([...rows], options)
    await playback.whenRead()
    expect([playback.end, calls < COUNT / 5]).toEqual([COUNT + 1, true])
    rows[0].value = 8
    playback.setHistory([...rows], options)
    await playback.whenRead()
    expect(playback.trackOf('a').valueAt(0)).toBe(8)
  })

  test('gives way to a short one, and hands its error to `onError`', async () => {
    const playback = playbackOf(longRows())
    playback.setHistory(series('b', [4]), { timeUnit: 'elapsed' })
    playback.onError = vi.fn()
    playback.setHistory(longRows(), { getTime: (row) => row.at })
    await playback.whenRead()
    expect(playback.onError.mock.calls[0][0].message).toContain('`getTime` finds nothing')
    expect(playback.ids).toEqual(['b'])
  })
})
