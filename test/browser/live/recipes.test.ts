import { renderHook } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import feedsPage from '../../../docs/feeds.md?raw'
import ifcPage from '../../../docs/ifc.md?raw'
import { readLongCsv, readWideCsv, useCsvPlayback } from '../../../stories/recipes/csv-history.ts'
import { useMqttFeed } from '../../../stories/recipes/mqtt-feed.ts'
import { usePolledFeed } from '../../../stories/recipes/polled-feed.ts'
import { useSocketFeed } from '../../../stories/recipes/socket-feed.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('the pages show the very code that is tested', () => {
  const files = import.meta.glob('../../../stories/recipes/*.ts', {
    query: '?raw',
    import: 'default',
    eager: true,
  })
  const shown = [...(feedsPage + ifcPage).matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code)
  expect(shown.toSorted()).toEqual(Object.values(files).toSorted())
})

test('the socket is opened again when it closes or goes silent, until the page leaves', () => {
  vi.useFakeTimers()
  const sockets = []
  vi.stubGlobal(
    'WebSocket',
    class {
      close = vi.fn()
      constructor() {
        sockets.push(this)
      }
    },
  )
  const { result, unmount } = renderHook(() => useSocketFeed('/feed'))
  const countAfter = (seconds) => (vi.advanceTimersByTime(seconds * 1000), sockets.length)
  expect(countAfter(10)).toBe(1)
  sockets[0].onmessage({ data: '[{ "id": "a", "value": 21 }]' })
  expect([result.current.get('a'), countAfter(14), countAfter(1)]).toEqual([21, 1, 2])
  sockets[1].onclose()
  expect(countAfter(2)).toBe(3)
  unmount()
  expect([countAfter(60), sockets.map(({ close }) => close.mock.calls.length)]).toEqual([3, [1, 1, 1]])
})

test('MQTT payloads go to the sensor that their topic names', () => {
  const client = { subscribe: vi.fn(), on: vi.fn(), end: vi.fn() }
  const connect = () => client
  const { result, unmount } = renderHook(() => useMqttFeed('/broker', connect))
  client.on.mock.calls[0][1]('hall/rack-7/temperature', new TextEncoder().encode('21,5'))
  expect(result.current.get('rack-7')).toBe(21.5)
  unmount()
  expect(client.end).toHaveBeenCalledOnce()
})

test('polling keeps readings with no time, and lets one whose time stands still go stale', async () => {
  vi.useFakeTimers()
  const readings = [{ id: 'untimed', value: 1 }, null, { id: 'dead', value: 2, time: '2027-01-01T08:00:00Z' }]
  const fetch = vi.fn(async () => ({ ok: true, json: async () => readings }))
  vi.stubGlobal('fetch', fetch)
  const { result, unmount } = renderHook(() => usePolledFeed('/readings'))
  const valuesAfter = async (seconds) => {
    await vi.advanceTimersByTimeAsync(seconds * 1000)
    return ['untimed', 'dead'].map((id) => result.current.get(id))
  }
  expect(await valuesAfter(0)).toEqual([1, 2])
  expect(await valuesAfter(70)).toEqual([1, null])
  unmount()
  fetch.mockClear()
  await valuesAfter(20)
  expect(fetch).not.toHaveBeenCalled()
})

test.each([
  [readLongCsv, 'sensor,timestamp,temperature\nT1,2027-01-31T08:30:00Z,21.5\n'],
  [
    readLongCsv,
    '\uFEFFHall 2, export\r\n\r\nTimestamp; Sensor ;TEMPERATURE\r\n31.01.2027 08:30;T1;21,5\r\n;;\r\n',
  ],
  [readLongCsv, '"Nord" Kühlhaus\nsensor;timestamp;temperature\nT1;31.01.2027 08:30 Uhr;21,5;\n'],
  [readWideCsv, 'sep=\t\nTimestamp\tT1\tT2\r2027/1/31 8:30\t"21,5"\t'],
])('CSV export %# plays', (read, text) => {
  const { current } = renderHook(() => useCsvPlayback(text, read, { timeZone: 'UTC' })).result
  expect([current.ids, current.start, current.get('T1')]).toEqual([
    ['T1'],
    Date.UTC(2027, 0, 31, 8, 30),
    21.5,
  ])
})

test.each([
  ['timestamp,T1\n2027-01-31,21,5', 'Row 2 has 3 cells, but the header has 2'],
  ['timestamp,T1\n2027-01-31,"21\n2027-02-01,22', 'Row 2: Quoted field unterminated'],
  ['timestamp,T1,T1\n2027-01-31,21,5', 'two columns named "t1"'],
  ['when,T1\n2027-01-31,21', 'no header with these columns: timestamp'],
  ['timestamp,K\uFFFDche\n2027-01-31,21', 'not UTF-8'],
])('a CSV that would be misread is refused: %j', (text, cause) =>
  expect(() => readWideCsv(text)).toThrow(cause),
)
