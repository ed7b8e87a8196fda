import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { HeatField } from '../heat/heat-field.ts'
import { Alarms } from './alarms.ts'
import { ReadingStore } from './reading-store.ts'

const [MINUTE, HOUR] = [60_000, 3_600_000]
const NOW = Date.UTC(2027, 9, 31, 0, 55)
beforeEach(() => void vi.useFakeTimers({ now: NOW }))
afterEach(() => vi.useRealTimers())

function watched(options = {}, fieldOptions = {}) {
  const [store, field, log] = [new ReadingStore(options), new HeatField(), { issues: [] }]
  const data = [...'abc'].map((id, x) => ({ id, position: [x, 0] }))
  field.setOptions({ data, readings: store, onDataIssue: (issues) => (log.issues = issues), ...fieldOptions })
  const shown = () => (field.update(0, true), Array.from(field.shownValues))
  return {
    store,
    field,
    shown,
    said: () => (shown(), log.issues.map(({ cause, message }) => `${cause}: ${message}`).join()),
  }
}

describe('a wrong clock', () => {
  test.each([
    ['one reading from 8 hours ahead', (now) => now + 8 * HOUR, (now) => now, 1, /^$/],
    ['one reading from 5 minutes ahead', (now) => now + 5 * MINUTE, (now) => now, 3, /^$/],
    ['a reboot to the year 2000', (now) => now, (now) => now - NOW + Date.UTC(2000, 0), 1, /"a" went back/],
    ['a clock that stands at 2000', (now) => now, () => '2000-01-01T00:00:00Z', 1, /"a" went back/],
    ['a change from milliseconds to seconds', (now) => now, (now) => now / 1000, 1, /^$/],
    ['a clock set back by 2.5 minutes', (now) => now, (now) => now - 3.5 * MINUTE, 3, /^$/],
    ['the repeated hour', (now) => now, (now) => now - HOUR, 3, /"a" went back/],
    ['a zone that is 8 hours off', (now) => now, (now) => now + 8 * HOUR, 1, /"a" lies in the future/],
    ['times that cannot be read', (now) => now, () => 'noon', 3, /"a" is not .*"noon"/],
  ])('%s freezes nothing', (_, first, later, within, report) => {
    const { store, shown, said } = watched()
    store.set('a', 20, first(Date.now()))
    const seen = [90, 91, 92, 93, 94, 95].map((value) => {
      vi.advanceTimersByTime(MINUTE)
      store.set('a', value, later(Date.now()))
      return shown()[0]
    })
    expect(seen).toEqual([90, 91, 92, 93, 94, 95].map((value, i) => (i + 1 < within ? 20 : value)))
    expect(said()).toMatch(report)
    vi.advanceTimersByTime(MINUTE)
    store.set('a', 30, Date.now())
    expect([shown()[0], said()]).toEqual([30, ''])
  })

  test('a straggler, a resent backlog and one sent newest first are still ignored', () => {
    const { store, shown, said } = watched()
    const past = (minutes) => ({ id: 'a', value: minutes, time: NOW - minutes * MINUTE })
    store.set('a', 20, NOW)
    store.setMany([9, 8, 7, 6, 5].map(past))
    store.set('a', 21, NOW + 1)
    for (const { id, value, time } of [1, 2, 3, 4, 5].map(past)) store.set(id, value, time)
    expect([shown()[0], said()]).toEqual([21, ''])
  })

  test('the readings that were doubted still raise their alarms', async () => {
    const onThreshold = vi.fn()
    const { store } = watched({}, { thresholds: [{ id: 'hot', above: 50 }], onThreshold })
    store.setMany(
      [
        [20, 0],
        [95, -60],
        [20, -59],
        [21, -58],
      ].map(([value, minute]) => ({ id: 'a', value, time: NOW + minute * MINUTE })),
    )
    await Promise.resolve()
    expect(onThreshold.mock.calls.map(([{ value, active }]) => [value, active])).toEqual([
      [95, true],
      [20, false],
    ])
  })

  test('whatever the times, a sensor whose clock runs forwards is shown within three readings', async () => {
    const jumps = fc.array(fc.integer({ min: -30 * 365 * 24, max: 30 * 365 * 24 }), {
      minLength: 1,
      maxLength: 6,
    })
    await fc.assert(
      fc.property(jumps, (hours) => {
        const store = new ReadingStore({ staleAfter: Infinity })
        let value = 0
        return hours.every((offset) => {
          for (let i = 0; i < 3; i++) {
            vi.advanceTimersByTime(1000)
            store.set('a', ++value, new Date(Date.now() + offset * HOUR))
          }
          return store.get('a') === value
        })
      }),
      { seed: 4 },
    )
  })
})

describe('after a reconnect', () => {
  /** Each message is a number of seconds to wait, or readings as value@second. Gives the events and the value shown. */
  async function eventsOf(...messages) {
    const [store, events] = [new ReadingStore({ staleAfter: 30 }), []]
    const onThreshold = ({ value, active }) => events.push(`${value} ${active ? 'on' : 'off'}`)
    new Alarms().setOptions(store, { thresholds: [{ id: 'hot', above: 95 }], onThreshold })
    for (const message of messages) {
      if (typeof message === 'number') await vi.advanceTimersByTimeAsync(message * 1000)
      else {
        const pairs = message.split(' ').map((each) => each.split('@').map(Number))
        store.setMany(pairs.map(([value, second]) => ({ id: 'a', value, time: NOW + second * 1000 })))
        await Promise.resolve()
      }
    }
    return [events.join(', '), store.get('a')]
  }
  const IN_2000 = (Date.UTC(2000, 0) - NOW) / 1000

  test.each([
    ['a backlog that overlaps', ['70@0 99@1 70@2', 45, '70@0 99@1 70@2 71@45'], '99 on, 70 off', 71],
    ['the same, under an alarm', ['70@0 99@1', 45, '70@0 99@1 98@45'], '99 on', 98],
    [
      'the same, one at a time',
      ['70@0 99@1 70@2 72@3', 45, '70@0', '99@1', '70@2', '71@45'],
      '99 on, 70 off',
      71,
    ],
    ['old readings after a live one', ['99@0', '70@-25', '71@-20', '72@-15'], '99 on', 99],
    [
      'those of a long outage',
      ['70@0', 7200, '99@7200', '70@60', '99@7201', '71@120', '72@180', '73@240'],
      '99 on',
      99,
    ],
    ['a backlog that is newest first', ['71@0 70@-10 99@-15 70@-20'], '99 on, 70 off', 71],
    [
      'two readings from a reboot',
      ['70@0', `99@${IN_2000}`, `99@${IN_2000 + 1}`, 2, '70@2'],
      '99 on, 70 off',
      70,
    ],
    ['a stale sensor whose clock went back', ['70@0', 45, '80@-3600'], '', 80],
    ['and goes on', ['70@0', 45, '99@-3600', 1, '98@-3599', 1, '97@-3598'], '99 on', 97],
  ])('%s costs no alarm and doubles none', async (_, messages, events, shown) =>
    expect(await eventsOf(...messages)).toEqual([events, shown]),
  )
})

test('with no layer mounted, a store reads as its alarms do', () => {
  const store = new ReadingStore({ keep: 60 })
  new Alarms().setOptions(store, { thresholds: [{ id: 'hot', above: 95 }], unit: '°C', validRange: [0, 200] })
  store.setMany([
    { id: 'a', value: '98 °C' },
    { id: 'b', value: -5 },
  ])
  expect([store.get('a'), store.seriesOf('a').values, store.get('b')]).toEqual([98, [98], null])
})

test('an id that a threshold lists and no row has is reported', () => {
  const { said } = watched({}, { thresholds: [{ id: 'hot', above: 9, ids: ['a', 'B'] }] })
  expect(said()).toMatch(/^unknown-id: The threshold "hot" lists .*\["B"\]/)
})

describe('a silent sensor', () => {
  const report = (store, gaps) => {
    store.set('a', 1)
    for (const seconds of gaps) {
      vi.advanceTimersByTime(seconds * 1000)
      store.set('a', 1)
    }
  }
  /** Whole seconds, up to a day. */
  const staleAfter = (store) => {
    let seconds = 0
    for (; !store.isStale('a') && seconds < 86_400; seconds++) vi.advanceTimersByTime(1000)
    return seconds
  }

  test.each([
    ['every second', Array(5).fill(1), 60],
    ['every 20 ms', Array(50).fill(0.02), 60],
    ['every 30 s', Array(3).fill(30), 300],
    ['every 30 s, back from an outage', [...Array(9).fill(30), 5000], 300],
    ['every second and then every 5 minutes', [...Array(9).fill(1), ...Array(6).fill(300)], 3000],
    ['once', [], 86_400],
    ['when something happens', [3, 400, 12, 2, 900, 45], 86_400],
    ['in one backlog', Array(50).fill(0), 86_400],
  ])('that reported %s is stale after its own time', (_, gaps, seconds) => {
    const store = new ReadingStore()
    report(store, gaps)
    expect(Math.abs(staleAfter(store) - seconds)).toBeLessThanOrEqual(1)
  })

  test('never goes stale with `staleAfter: Infinity`', () => {
    const store = new ReadingStore({ staleAfter: Infinity })
    report(store, Array(9).fill(1))
    expect([staleAfter(store), vi.getTimerCount()]).toEqual([86_400, 0])
  })

  test('goes stale on time when the machine’s clock is set back', () => {
    const store = new ReadingStore({ staleAfter: 30 })
    store.set('a', 1)
    vi.advanceTimersByTime(10_000)
    vi.setSystemTime(Date.now() - 24 * HOUR)
    expect(staleAfter(store)).toBe(20)
  })
})

test('a null in a batch costs no other reading, and its report ends', () => {
  const { store, shown, said } = watched()
  store.setMany([{ id: 'a', value: 1 }, null, undefined, { id: 'c', value: 3 }])
  expect([shown(), said()]).toEqual([[1, NaN, 3], expect.stringContaining('missing-id')])
  vi.advanceTimersByTime(2 * MINUTE)
  store.set('a', 2)
  expect(said()).toBe('')
})

test('with `keep`, a sensor’s series is its valid readings of that long, in the order of time', () => {
  const { store } = watched({ keep: 10 }, { validRange: [0, 100], unit: '°C' })
  for (let second = -30; second <= 0; second++)
    store.set('a', second === -2 ? 500 : second === -1 ? '7,5 °C' : -second, NOW + second * 1000)
  store.set('a', 0, NOW)
  const { times, values } = store.seriesOf('a')
  expect(values).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 7.5, 0])
  expect(times.map((time) => (time - NOW) / 1000)).toEqual([-10, -9, -8, -7, -6, -5, -4, -3, -1, 0])
  expect([store.seriesOf('b'), store.seriesOf('unheard of')]).toEqual(
    Array(2).fill({ times: [], values: [] }),
  )
})

describe('fault codes', () => {
  const hundred = Array.from({ length: 100 }, (_, i) => ({
    id: i,
    position: [i % 10, Math.floor(i / 10)],
    value: 18 + ((i * 7) % 18),
  }))
  const thresholds = [{ id: 'band', above: 40, below: 5 }]
  const ways = {
    rows: (field, options, value) =>
      field.setOptions({ ...options, data: hundred.with(0, { ...hundred[0], value }) }),
    columns(field, options, value) {
      const positions = Float32Array.from(hundred.flatMap(({ position: [x, z] }) => [x, 0, z]))
      field.setOptions({
        ...options,
        data: { positions, values: Float32Array.from(hundred, (row, i) => (i ? row.value : value)) },
      })
    },
    setValues(field, options, value) {
      field.setOptions({ ...options, data: hundred })
      field.setValues(hundred.map((row, i) => (i ? row.value : String(value))))
    },
    store(field, options, value) {
      const readings = new ReadingStore()
      field.setOptions({ ...options, data: hundred, readings })
      for (const { id, value: own } of hundred) readings.set(id, id ? own : value)
      return readings
    },
  }
  const outcome = (way, value, more = {}) => {
    const [field, log] = [new HeatField(), { causes: [], alarms: 0 }]
    const onDataIssue = (issues) => (log.causes = issues.map(({ cause, rows }) => `${cause} ${rows}`))
    const store = ways[way](
      field,
      { thresholds, onThreshold: () => log.alarms++, onDataIssue, ...more },
      value,
    )
    field.update(0, true)
    if (store) expect(store.get(0) ?? NaN).toBe(field.latestValues[0])
    return { ...log, shown: field.latestValues[0], domain: field.colorScale.domain }
  }

  test.each(Object.keys(ways))(
    'in %s are missing and reported, while a real extreme is drawn and alarmed',
    (way) => {
      for (const code of [-999, -9999, 9999, 32_767, 65_535, 6553.5, -127, -999.9, -32_768])
        expect(outcome(way, code)).toEqual({
          shown: NaN,
          causes: ['fault-code 0'],
          alarms: 0,
          domain: [5, 40],
        })
      expect(outcome(way, 640)).toEqual({ shown: 640, causes: [], alarms: 1, domain: [5, 640] })
      expect(outcome(way, 9999, { validRange: [0, 10_000] })).toMatchObject({ shown: 9999, alarms: 1 })
    },
  )

  test('stay faults beside a real extreme of the other sign', () => {
    const { store, shown } = watched()
    const send = (...values) => store.setMany(values.map((value, i) => ({ id: 'abc'[i], value })))
    send(-20, 640, -999)
    expect(shown()).toEqual([-20, 640, NaN])
    send(-8000, 30, 9999)
    expect(shown()).toEqual([-8000, 30, NaN])
  })

  test('are readings among others of their size, and faults when every sensor sends one', () => {
    const { store, shown } = watched()
    store.setMany([...'abc'].map((id, i) => ({ id, value: [9000, 9999, 12_000][i] })))
    expect(shown()).toEqual([9000, 9999, 12_000])
    const failed = watched()
    for (const value of [20, 9999]) failed.store.setMany([...'abc'].map((id) => ({ id, value })))
    expect(failed.shown()).toEqual([NaN, NaN, NaN])
  })
})

test('rows whose ids are in another field are refused with `readings`, and bare places go by their index', () => {
  const readings = new ReadingStore()
  readings.set(1, 50)
  const field = new HeatField()
  const data = [1, 2].map((ID) => ({ ID, position: [ID, 0] }))
  expect(() => field.setOptions({ data, readings })).toThrow(/`getId`.*"ID"/)
  for (const [options, expected] of [
    [{ getId: ({ ID }) => ID }, [50, NaN]],
    [{ getId: (_, index) => index }, [NaN, 50]],
    [{ data: data.map(({ position }) => ({ position })) }, [NaN, 50]],
  ]) {
    field.setOptions({ data, readings, ...options })
    expect(Array.from(field.latestValues)).toEqual(expected)
  }
})
