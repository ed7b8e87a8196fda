import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { plainAlarms } from '../../../../test/support/plain-alarms.ts'
import { Clock } from '../base/clock.ts'
import { HeatField } from '../heat/heat-field.ts'
import { Alarms } from './alarms.ts'
import { Playback } from './playback.ts'
import { ReadingStore } from './reading-store.ts'

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 100))
  vi.stubGlobal('cancelAnimationFrame', clearTimeout)
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

const data = [...'abc'].map((id, x) => ({ id, position: [x, 0] }))
const HOT = [{ id: 'hot', above: 50, hysteresis: 5 }]
const spell = ({ id, threshold, value, active }) => `${id} ${threshold.id} ${value} ${active ? 'on' : 'off'}`

function fieldOn(readings, options = {}) {
  const [field, events] = [new HeatField(), []]
  const onThreshold = (event) => events.push(spell(event))
  const set = (more) =>
    field.setOptions({ data, readings, thresholds: HOT, onThreshold, onDataIssue() {}, ...options, ...more })
  set()
  return { field, events, set }
}

function playbackOf(history, options) {
  const playback = new Playback()
  playback.clock = new Clock({}, () => Date.now() / 1000)
  playback.setHistory(history, { timeUnit: 'elapsed', loop: false, ...options })
  return playback
}

test('a backlog fires each of its crossings in order, with no frame and no timer', async () => {
  const store = new ReadingStore()
  const { events } = fieldOn(store)
  store.setMany(
    [20, 95, 95, 20, 60].flatMap((value) => [
      { id: 'a', value },
      { id: 'b', value: 110 - value },
    ]),
  )
  await Promise.resolve()
  expect(events).toEqual([
    'b hot 90 on',
    'a hot 95 on',
    'b hot 15 off',
    'a hot 20 off',
    'b hot 90 on',
    'a hot 60 on',
  ])
})

test('each call of `setValues` is judged', () => {
  const { field, events } = fieldOn(undefined, { getValue: () => 20 })
  for (const value of [95, 20, 95]) field.setValues([value, 0, 0])
  expect(events).toEqual(['a hot 95 on', 'a hot 20 off', 'a hot 95 on'])
})

test('a handler that throws, or that writes a reading, costs no other event', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const [store, heard] = [new ReadingStore(), []]
  fieldOn(store, {
    onThreshold({ id }) {
      heard.push(id)
      if (id === 'b') store.set('c', 99)
      throw new Error('in the handler')
    },
  })
  store.setMany([
    { id: 'b', value: 99 },
    { id: 'a', value: 99 },
  ])
  await vi.advanceTimersByTimeAsync(0)
  expect([heard, logged.mock.calls.length]).toEqual([['b', 'a', 'c'], 3])
})

test('what stands is worst first, with the latest value, the peak and the start, and `ids` narrows a threshold', async () => {
  const [store, alarms] = [new ReadingStore(), new Alarms()]
  const thresholds = [
    { id: 'warm', above: 30 },
    { id: 'hot', above: 40 },
    { id: 'frost', below: 2, ids: [' 7'] },
  ]
  alarms.setOptions(store, { thresholds })
  const start = Date.now()
  for (const [step, [id, value]] of [
    ['a', 39],
    ['b', 35],
    ['b', 60],
    ['b', 41],
    [7, 1],
    ['d', -5],
  ].entries())
    store.set(id, value, start + step)
  await Promise.resolve()
  expect(
    alarms.standing.map(({ id, threshold, value, peak, since }) => [
      id,
      threshold.id,
      value,
      peak,
      since - start,
    ]),
  ).toEqual([
    ['b', 'hot', 41, 60, 2],
    ['b', 'warm', 41, 60, 1],
    ['a', 'warm', 39, 39, 0],
    ['7', 'frost', 1, 1, 4],
  ])
  const { standing } = alarms
  alarms.setOptions(store, { thresholds: structuredClone(thresholds) })
  expect(alarms.standing).toBe(standing)
  thresholds[0].above = 39.5
  alarms.setOptions(store, { thresholds: [...thresholds] })
  expect(alarms.standing.map(({ id }) => id)).toEqual(['b', 'b', '7'])
})

test('one that comes late agrees on a sensor inside its hysteresis, and on one that died in alarm', async () => {
  const [store, first] = [new ReadingStore(), new Alarms()]
  first.setOptions(store, { thresholds: HOT })
  store.setMany(
    [
      ['a', 60],
      ['a', 48],
      ['b', 48],
      ['c', 70],
      ['c', null],
    ].map(([id, value]) => ({ id, value })),
  )
  const { field, events } = fieldOn(store, { thresholds: [{ ...HOT[0], id: 'other name' }] })
  expect([events, field.stateOf(0), field.stateOf(1)]).toEqual([
    ['a other name 48 on', 'c other name 70 on'],
    'alarmed',
    'normal',
  ])
  store.set('a', 45)
  await Promise.resolve()
  expect([events.at(-1), first.standing.map(({ id }) => id)]).toEqual(['a other name 45 off', ['c']])
})

test('the automatic domain takes in the thresholds, and only one for all sensors is marked', () => {
  const thresholds = [
    { id: 0, above: 32, below: 10 },
    { id: 1, above: 25, ids: ['a'] },
  ]
  const { field } = fieldOn(undefined, { getValue: (_, i) => 21 + i / 20, thresholds })
  expect([field.colorScale.domain, field.colorScale.marks]).toEqual([
    [10, 32],
    [10, 32],
  ])
})

test('playing a day fires all 50 of its short excursions, and a seek replays none', () => {
  const history = Array.from({ length: 1440 }, (_, minute) => ({
    id: 'a',
    time: minute * 60,
    value: minute % 28 === 9 && minute < 1400 ? 90 : 20,
  }))
  const playback = playbackOf(history)
  const { events, field } = fieldOn(playback)
  playback.play()
  vi.advanceTimersByTime(60_000)
  expect(events.splice(0)).toEqual(Array(50).fill(['a hot 90 on', 'a hot 20 off']).flat())
  for (const minute of [3, 1000, 37, 37.5, 700]) playback.seek(minute * 60)
  expect([events, field.stateOf(0)]).toEqual([['a hot 90 on', 'a hot 20 off'], 'normal'])
})

test('a change from live readings to a replay ends the alarms that the replay does not have', async () => {
  const store = new ReadingStore()
  store.setMany([
    { id: 'a', value: 90 },
    { id: 'b', value: 90 },
  ])
  const { events, set } = fieldOn(store)
  set({
    readings: playbackOf([
      { id: 'b', time: 0, value: 80 },
      { id: 'c', time: 0, value: 70 },
    ]),
  })
  set({})
  expect(events).toEqual([
    'a hot 90 on',
    'b hot 90 on',
    'a hot 90 off',
    'c hot 70 on',
    'c hot 70 off',
    'a hot 90 on',
  ])
})

test('any history gives the plain alarms when played, and the same state when sought', async () => {
  const thresholds = [
    { id: 'band', above: 6, below: 2, hysteresis: 1.5 },
    { id: 'top', above: 8, ids: ['a'] },
  ]
  const readings = fc.array(fc.tuple(fc.constantFrom(...'abc'), fc.nat(10)), {
    minLength: 2,
    maxLength: 80,
    size: 'max',
  })
  const property = fc.property(readings, fc.nat(80), (list, target) => {
    const history = list.map(([id, value], time) => ({ id, value, time }))
    const playback = playbackOf(history.toReversed())
    const { events, field } = fieldOn(playback, { thresholds })
    playback.speed = 73
    playback.play()
    vi.advanceTimersByTime(2000)
    expect(events).toEqual(plainAlarms(thresholds, history).events)
    playback.seek(target)
    const expected = plainAlarms(thresholds, history.slice(0, target + 1)).standing
    const found = field.alarms.standing.map(
      ({ id, threshold, value, peak, since }) => `${id} ${threshold.id} ${value} ${peak} ${since / 1000}`,
    )
    expect(found.sort()).toEqual(expected)
  })
  await fc.assert(property, { seed: 14, numRuns: 200 })
})
