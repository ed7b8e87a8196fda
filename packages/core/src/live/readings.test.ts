import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Clock } from '../base/clock.ts'
import { HeatField } from '../heat/heat-field.ts'
import { Playback } from './playback.ts'
import { ReadingStore } from './reading-store.ts'
import { readTime } from '../data/time.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const rows = [1, 'b', 'c'].map((id, x) => ({ id, position: [x, 0] }))
function fieldOn(readings, options = {}) {
  const field = new HeatField()
  const issues = []
  field.setOptions({
    data: rows,
    readings,
    onDataIssue: (found) => issues.splice(0, Infinity, ...found),
    ...options,
  })
  const shown = () => (field.update(0, true), Array.from(field.shownValues))
  return { field, issues, shown }
}

describe('a store', () => {
  test('forgets ids that have gone silent and have no row or watcher, and only those', async () => {
    const store = new ReadingStore({ staleAfter: 1 })
    const { shown } = fieldOn(store)
    store.watch('watched', () => {})
    for (const id of ['b', 'watched', 'gone']) store.set(id, 1)
    for (let round = 0; round < 20; round++) {
      await vi.advanceTimersByTimeAsync(2000)
      for (let i = 0; i < 500; i++) store.set(`${round} ${i}`, i)
    }
    await vi.advanceTimersByTimeAsync(0)
    expect(['b', 'watched', 'gone'].map((id) => store.isStale(id))).toEqual([true, true, false])
    expect([store.get('19 0'), store.get('19 499'), shown()]).toEqual([0, 499, [NaN, NaN, NaN]])
    expect(store.latest.ids.length).toBeLessThan(2500)
  })

  test('still forgets ids after more than half of its limit were live at once', async () => {
    const store = new ReadingStore({ staleAfter: 1 })
    let id = 0
    for (const count of [600_000, ...Array(10).fill(50_000)]) {
      await vi.advanceTimersByTimeAsync(2000)
      for (let i = 0; i < count; i++) store.set(++id, id)
    }
    expect(store.get(1_100_000)).toBe(1_100_000)
  })

  test('takes writes before the rows, by ids as strings, and ignores an older reading', () => {
    const store = new ReadingStore()
    store.set('1', '20.5', '2027-01-01T10:00:00Z')
    const { shown, issues } = fieldOn(store)
    store.setMany([
      { id: 1, value: 99, time: new Date('2027-01-01T09:59:59Z') },
      { id: 'b', value: 1 },
      { id: 'b', value: 0 },
    ])
    expect(shown()).toEqual([20.5, 0, NaN])
    expect(issues).toEqual([])
    store.set('b', 1, '01/02/2027')
    expect(shown()[1]).toBe(0)
    expect(issues[0].message).toContain('"01/02/2027"')
  })

  test('reports bad readings, and ids that no field has', () => {
    const store = new ReadingStore()
    const { shown, issues } = fieldOn(store, { validRange: [0, 100] })
    fieldOn(store, { data: [{ id: 'elsewhere', position: [0, 0] }] })
    store.setMany([1, 'b', 'elsewhere', 'typo'].map((id, i) => ({ id, value: [999, 'ERR', 1, 1][i] })))
    expect(shown()).toEqual([NaN, NaN, NaN])
    expect(issues.map(({ cause }) => cause)).toEqual(['out-of-range', 'not-a-number', 'unknown-id'])
    expect(issues[2].message).toContain('1 in all, ["typo"]')
  })

  test('lets a silent sensor go stale and come back, and asks for the frame that shows it', async () => {
    const store = new ReadingStore({ staleAfter: 5 })
    const { field, shown } = fieldOn(store)
    store.set(1, 10, Date.now())
    await vi.advanceTimersByTimeAsync(3000)
    store.set('b', 20)
    await vi.advanceTimersByTimeAsync(1900)
    expect(shown()).toEqual([10, 20, NaN])
    field.requestFrame = vi.fn()
    await vi.advanceTimersByTimeAsync(150)
    expect(field.requestFrame).toHaveBeenCalled()
    expect(shown()).toEqual([NaN, 20, NaN])
    expect([0, 1, 2].map((row) => field.stateOf(row))).toEqual(['stale', 'normal', 'missing'])
    store.set(1, 11, 5)
    expect(shown()[0]).toBe(11)
  })

  test('eases from what is on display', () => {
    const store = new ReadingStore()
    store.set(1, 10)
    const { field } = fieldOn(store, { transition: 2 })
    store.set(1, 50)
    expect([5, 6, 7].map((time) => (field.update(time), field.valueAt([0, 0])))).toEqual([10, 40, 50])
  })
})

describe('read by id', () => {
  test('a store gives no reading that a field with the sensor rejects, and says when that changes', async () => {
    const store = new ReadingStore()
    store.setMany([1, 'b', 'elsewhere'].map((id, i) => ({ id, value: [500, 100, 500][i] })))
    const heard = []
    fieldOn(store, { data: [...rows, { id: 'elsewhere', position: [0, 0] }] })
    await Promise.resolve()
    store.watch(1, () => heard.push(store.get(1)))
    const { field } = fieldOn(store, { validRange: [0, 100] })
    await Promise.resolve()
    expect([1, 'b', 'elsewhere'].map((id) => store.get(id))).toEqual([null, 100, 500])
    field.dispose()
    await Promise.resolve()
    expect(heard).toEqual([null, 500])
  })

  test('a playback gives what the field shows, across a rejected reading', () => {
    const playback = new Playback()
    playback.setHistory([10, 999, 30].map((value, i) => ({ id: 'b', time: i * 1000, value })))
    const { shown } = fieldOn(playback, { validRange: [0, 100] })
    for (const time of [500, 1000, 1500]) {
      playback.seek(time)
      expect([playback.get('b'), shown()[1]]).toEqual([10 + time / 100, 10 + time / 100])
    }
  })

  test('a reading is stale within a second of waking from a sleep in which no timer ran', () => {
    const store = new ReadingStore({ staleAfter: 600 })
    store.set('b', 1)
    vi.advanceTimersByTime(5000)
    expect(store.get('b')).toBe(1)
    vi.setSystemTime(Date.now() + 3_600_000)
    vi.advanceTimersByTime(1000)
    expect([store.get('b'), store.isStale('b')]).toEqual([null, true])
  })
})

describe('thresholds', () => {
  test('fire once for each crossing, with hysteresis, and with no frame drawn', async () => {
    const store = new ReadingStore()
    const events = []
    const thresholds = [{ id: 'band', above: 30, below: 10, hysteresis: 2 }]
    const { field } = fieldOn(store, {
      thresholds,
      onThreshold: ({ row, value, active }) => events.push([row.id, value, active]),
    })
    for (const value of [30, 30.1, 29, 35, null, 28.5, 28, 29.9, 9, 11, 12]) {
      store.set('b', value)
      await vi.advanceTimersByTimeAsync(250)
    }
    expect(events).toEqual([
      ['b', 30.1, true],
      ['b', 28, false],
      ['b', 9, true],
      ['b', 12, false],
    ])
    expect(field.stateOf(1)).toBe('normal')
  })

  test('follow their sensors through reordered rows and inline props', () => {
    const onThreshold = vi.fn()
    const field = new HeatField()
    const data = rows.map((row, i) => ({ ...row, value: i * 20 }))
    for (const each of [data, data.toReversed(), [...data]])
      field.setOptions({ data: each, thresholds: [{ id: 0, above: 30 }], onThreshold })
    expect(onThreshold.mock.calls.map(([{ id, active }]) => [id, active])).toEqual([['c', true]])
    expect([field.stateOf(0), field.stateOf(2), field.colorScale.marks]).toEqual(['normal', 'alarmed', [30]])
  })
})

describe('a playback', () => {
  function playbackOf(history, options) {
    const playback = new Playback()
    playback.setHistory(history, { timeUnit: 'elapsed', ...options })
    return playback
  }

  test('agrees with a plain search, for rows in any order at irregular times', async () => {
    const reading = fc.record({
      id: fc.constantFrom(1, 'b'),
      time: fc.integer({ min: -50, max: 200 }),
      value: fc.integer({ min: -5, max: 12 }),
    })
    const histories = fc.uniqueArray(reading, {
      selector: ({ id, time }) => `${id} ${time}`,
      minLength: 2,
      maxLength: 60,
      size: 'max',
    })
    const property = fc.property(histories, fc.nat(2500), (history, tenths) => {
      const playback = playbackOf(history, { maxGap: 15 })
      const { shown } = fieldOn(playback, { validRange: [0, 10] })
      playback.seek(tenths / 10 - 50)
      const own = history
        .filter(({ id, value }) => id === 'b' && value >= 0 && value <= 10)
        .sort((a, b) => a.time - b.time)
      const before = own.findLast(({ time }) => time <= playback.time)
      const after = own.find(({ time }) => time >= playback.time)
      if (before && !after) return
      if (!before || after.time - before.time > 15) return void expect(shown()[1]).toBeNaN()
      expect(shown()[1]).toBeCloseTo(
        before.value +
          (after.value - before.value) * ((playback.time - before.time) / (after.time - before.time) || 0),
        9,
      )
    })
    await fc.assert(property, { seed: 9, numRuns: 300 })
  })

  test('by default bridges a missed reading but not an outage, and holds the last one for a step', () => {
    const history = [0, 10, 20, 40, 50, 60, 200, 210].map((time) => ({ id: 'b', time, value: time }))
    const playback = playbackOf([...history, { id: 'c', time: 300, value: 1 }])
    expect([30, 100, 200, 220, 221].map((time) => (playback.seek(time), playback.get('b')))).toEqual([
      30,
      null,
      200,
      210,
      null,
    ])
  })

  test('has the whole history as its domain, and switches channel where it stands', () => {
    const history = [0, 10].map((time) => ({ id: 'b', time, warmth: 20 + time, damp: 70 - time * 3 }))
    const playback = playbackOf(history, { getValue: (row) => row.warmth })
    const { field, shown } = fieldOn(playback)
    playback.seek(5)
    expect([shown()[1], field.colorScale.domain]).toEqual([25, [20, 30]])
    const version = playback.changed.version()
    playback.setHistory([...history], { timeUnit: 'elapsed', getValue: (row) => row.warmth })
    expect(playback.changed.version()).toBe(version)
    playback.setHistory(history, { timeUnit: 'elapsed', getValue: (row) => row.damp })
    expect([shown()[1], field.colorScale.domain]).toEqual([55, [40, 70]])
  })

  test('plays by its clock at its speed, and stops or loops at the end', () => {
    vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 100))
    vi.stubGlobal('cancelAnimationFrame', clearTimeout)
    const history = [0, 100].map((time) => ({ id: 'b', time, value: time }))
    const playback = playbackOf(history, { loop: false })
    playback.clock = new Clock({}, () => Date.now() / 1000)
    playback.speed = 40
    const after = (seconds) => (
      vi.advanceTimersByTime(seconds * 1000),
      [Math.round(playback.time), playback.playing]
    )
    playback.play()
    expect([after(2), after(1)]).toEqual([
      [80, true],
      [100, false],
    ])
    playback.setHistory(history, { timeUnit: 'elapsed' })
    playback.play()
    expect(after(3)).toEqual([20, true])
    playback.pause()
    expect([after(1), vi.getTimerCount()]).toEqual([[20, false], 0])
  })

  test('names a spelling of time that it cannot read', () => {
    expect(() => playbackOf([{ id: 1, time: '01/02/2027 08:30', value: 1 }])).toThrow(
      /`getTime`.*"01\/02\/2027 08:30".*`timeFormat`/,
    )
    expect(() => playbackOf([{ id: 1, at: 5, value: 1 }])).toThrow('`getTime` finds nothing')
    const { issues } = fieldOn(
      playbackOf([
        { id: 1, time: 5, value: 1 },
        { id: 1, time: 'noon', value: 1 },
      ]),
    )
    expect(issues).toMatchObject([{ cause: 'bad-time', rows: [1] }])
  })
})

test('reads every listed form of time', () => {
  const utc = Date.UTC(2027, 0, 31, 8, 30)
  const same = [
    '2027-01-31T08:30:00Z',
    '2027-01-31 16:30+08:00',
    '2027-01-31T03:30:00.000-05',
    '20270131T140000+0530',
    new Date(utc),
    utc,
    `${utc}`,
  ]
  expect(same.map((time) => readTime(time, 'ms'))).toEqual(same.map(() => utc))
  expect([readTime(utc / 1000, 's'), readTime('2027-01-31T08:30:00,25Z', 's')]).toEqual([utc, utc + 250])
  expect([readTime('2027-01-31', 'ms'), readTime('2027-01-31 08:30', 'ms')]).toEqual([
    +new Date(2027, 0, 31),
    +new Date(2027, 0, 31, 8, 30),
  ])
  for (const bad of ['2027-02-30', '2027-01-31T25:00', '01/02/2027', 'noon', '', null])
    expect(readTime(bad, 'ms')).toBeNaN()
})
