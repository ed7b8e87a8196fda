import { afterEach, expect, test, vi } from 'vitest'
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
