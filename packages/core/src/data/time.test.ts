import * as fc from 'fast-check'
import { DateTime } from 'luxon'
import { expect, test } from 'vitest'
import { TimeTextReader } from './time-text.ts'
import { Playback } from '../live/playback.ts'
import { readTime } from './time.ts'

const UTC = Date.UTC(2027, 0, 31, 8, 30)
const HOUR = 3_600_000
const PARIS = { timeZone: 'Europe/Paris' }

/** Each row's time as a playback reads it, or NaN, and the report on those that it refuses. */
function read(times, options = { timeZone: 'UTC' }) {
  const playback = new Playback()
  playback.setHistory(
    times.map((time, value) => ({ id: 'a', time, value })),
    options,
  )
  const track = playback.trackOf('a')
  const found = times.map(() => NaN)
  for (let i = 0; i < track.length; i++) found[track.valueAt(i)] = track.timeAt(i)
  const [issue] = playback.connect(['a']).read(new Float64Array(1))
  return { times: found, message: issue?.message, playback }
}

test.each([
  '2027/1/31 8:30',
  '2027-01-31 8:30',
  '31.01.2027 08:30',
  '31/01/2027, 08:30:00',
  '1/31/2027 8:30:00\u202fAM',
  '2027年1月31日 8:30',
  '2027年01月31日08时30分00秒',
  '2027/1/31 上午8:30',
  '31-Jan-2027 08:30',
  'January 31, 2027 8:30 am',
  'Sun, 31 Jan 2027 08:30:00 GMT',
  'Sun Jan 31 2027 09:30:00 GMT+0100 (Central European Standard Time)',
  '20270131083000',
  '20270131083000000',
  '202701310830',
  202_701_310_830,
  '20270131T0830Z',
  '20270131_083000',
  ' 2027-01-31 08:30:00 UTC\r',
  '2027-01-31 16:30 UTC+8',
  '2027-01-31T09:30:00+01:00[Europe/Paris]',
  '2027-01-31T09:30:00[Europe/Paris]',
  UTC / 1000,
  `${UTC}000`,
  BigInt(UTC) * 1_000_000n,
  46_418.354_166_666_664,
  '46418,3541666667',
])('a history reads %o', (time) => expect(read([time])).toMatchObject({ times: [UTC], message: undefined }))

test('reads the ends of a day, and a leap second before the next minute', () => {
  const times = ['2016-12-31T23:59:60Z', '2016-12-31 24:00', '2016-12-31 12:00 AM', '2016-12-31 12:00 PM']
  expect(read(times).times).toEqual([-1, 0, -24 * HOUR, -12 * HOUR].map((ms) => Date.UTC(2017, 0, 1) + ms))
})

test.each([
  ['01/02/2027', 'the day or the month first. Give `timeFormat`'],
  ['1/31/27 8:30', 'year of two digits'],
  ['2027-02-30T08:30:00Z', 'no day of the calendar'],
  ['2027-01-31 08:30:60', 'no time of day'],
  ['2027-01-31 13:30 AM', 'no time of day'],
  ['2027-01-31 08:30 CST', 'ends in something that is not UTC'],
  ['2027-03-28 02:30', 'skip in spring'],
  ['08:30', 'known spelling'],
])('refuses %o with its cause', (time, cause) => expect(() => read([time], PARIS)).toThrow(cause))

test('the column or `timeFormat` says whether the day comes first', () => {
  const [february, january] = [Date.UTC(2027, 1, 1), Date.UTC(2027, 0, 2)]
  const many = Array(2000).fill('01/02/2027')
  expect(read([...many, '13/02/2027']).times[0]).toBe(february)
  expect([['01.02.2027'], ['01.02.2027', '01.13.2027']].map((times) => read(times).times[0])).toEqual([
    february,
    january,
  ])
  expect(read(['01/02/2027', '01/13/2027']).times[0]).toBe(january)
  expect(read(['01/02/2027', '01/13/2027', '13/01/2027']).times[0]).toBeNaN()
  for (const [time, timeFormat, expected] of [
    ['1/2/2027 0:00', 'dd/MM/yyyy HH:mm', february],
    ['01/02/27 00:00:00', 'MM/dd/yy', january],
    ['00h00 01/02/2027', "HH'h'mm dd/MM/yyyy", february],
    ['01022027 0100+01', 'ddMMyyyy HHmmZ', february],
    [270_201, 'yyMMdd', february],
  ])
    expect(read([time], { timeFormat, timeZone: 'UTC' }).times).toEqual([expected])
  expect(() => read(many, { timeFormat: 'dd/mm/yyyy' })).toThrow('M for the month')
  expect(() => read(many, { timeZone: 'Paris' })).toThrow('`timeZone` must be')
})

test('the column says what its numbers are', () => {
  const elapsed = [0, 40_000, 20_270_131, 1e9, 2e9]
  expect(read(elapsed)).toMatchObject({ times: elapsed, message: undefined })
  expect(read([UTC / 1000, UTC + 1]).times).toEqual([UTC, UTC + 1])
  expect(read(['20140101220000', '20140101230000', '0']).times).toEqual([
    1_388_613_600_000,
    1_388_617_200_000,
    NaN,
  ])
  expect(read([0, 1.8e9, 1.8e9 + 1]).message).toContain('1970')
  expect(() => read([UTC], { timeUnit: 's' })).toThrow('too large for `timeUnit`')
})

test('a seek takes the times that the playback gives, and those that its rows have', () => {
  const { playback } = read([UTC / 1000 - 3600, UTC / 1000 + 3600], PARIS)
  for (const time of [UTC, UTC / 1000, '2027-01-31 09:30', '202701310930']) {
    playback.seek(playback.start)
    playback.seek(time)
    expect(playback.time).toBe(UTC)
  }
  expect(() => playback.seek('01/02/2027')).toThrow('the day or the month')
})

test('the order of the rows settles the hour that is repeated in autumn', () => {
  const spell = (time) => DateTime.fromMillis(time, { zone: 'Europe/Paris' }).toFormat('yyyy-MM-dd HH:mm:ss')
  for (const step of [HOUR, HOUR / 4]) {
    const night = Array.from({ length: (5 * HOUR) / step }, (_, i) => Date.UTC(2026, 9, 24, 23) + i * step)
    for (const times of [night, night.toReversed(), night.slice(0, 2), night.slice(0, 1 + (2 * HOUR) / step)])
      expect(read(times.map(spell), PARIS)).toMatchObject({ times, message: undefined })
  }
  const once = read(
    ['01:30', '02:30', '03:30'].map((time) => `2026-10-25 ${time}`),
    PARIS,
  )
  expect([once.times[1], once.message]).toEqual([NaN, expect.stringContaining('repeat in autumn')])
})

test('any instant reads back from each spelling, in any zone', async () => {
  const formats = [
    "yyyy-MM-dd'T'HH:mm:ssZZ",
    'yyyy-MM-dd HH:mm:ss',
    'yyyy/M/d H:mm:ss',
    'd.M.yyyy h:mm:ss a',
    'yyyyMMddHHmmss',
  ]
  const zones = ['America/St_Johns', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'America/Santiago']
  const property = fc.property(
    fc.integer({ min: 1e9, max: 2.1e9 }),
    fc.constantFrom(...formats),
    fc.constantFrom(...zones),
    (seconds, format, zone) => {
      const time = DateTime.fromSeconds(seconds, { zone, locale: 'en-US' })
      fc.pre(time.getPossibleOffsets().length === 1)
      expect(read([time.toFormat(format)], { timeZone: zone }).times).toEqual([seconds * 1000])
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 200 })
})

test('one number alone is read by its size, and small ones keep their order', () => {
  expect([UTC / 1000, UTC, UTC * 1000, `${UTC}000000`].map((time) => readTime(time))).toEqual(
    Array(4).fill(UTC),
  )
  expect(readTime('20270131083000')).toBe(+new Date(2027, 0, 31, 8, 30))
  const counter = [0, 1, 40_000, 20_270_131, 20_270_132, 9e8 - 1, 9e8, 2_027_013_108, 2 ** 32].map((n) =>
    readTime(n),
  )
  expect(counter.every((time, i) => i === 0 || time > counter[i - 1])).toBe(true)
})

test('a time is read alike whatever came before it', async () => {
  const day = fc.constantFrom(
    '31.01.2027',
    '2027/1/31',
    '31.02.2027',
    '01/02/2027',
    'January 31, 2027',
    '2027年1月31日',
  )
  const clock = fc.constantFrom(
    '08:30',
    '8:30',
    '23:59:60',
    '24:00',
    '25:00',
    '08:30:15',
    '08:30 PM',
    '08:30Z',
    '08:30:15.5',
    '下午03:00',
  )
  const time = fc.tuple(day, clock).map((parts) => parts.join(' '))
  await fc.assert(
    fc.property(fc.array(time, { minLength: 2, maxLength: 30 }), (times) => {
      const reader = new TimeTextReader({ timeZone: 'UTC' })
      for (const each of times)
        expect(reader.read(each)).toBe(new TimeTextReader({ timeZone: 'UTC' }).read(each))
    }),
    { seed: 2 },
  )
})
