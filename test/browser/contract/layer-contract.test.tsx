import { screen, within } from '@testing-library/react'
import { Profiler, createRef } from 'react'
import { Vector3 } from 'three'
import { Legend, SceneClock, Timeline } from 'twinglow'
import { Playback, ReadingStore } from 'twinglow/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { LAYERS, rowAt } from '../../support/layers.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'

const PLACES = [-4, 0, 4]
const rowsOf = (...values) =>
  values.map((value, i) => rowAt(PLACES[i], { id: 'abc'[i], name: `Row ${'abc'[i]}`, value }))
/** On this scale a value v is the colour (2v, v, 200 − 2v). */
const SCALE = { colors: ['rgb(0, 0, 200)', 'rgb(200, 100, 0)'], domain: [0, 100], unit: 'kW' }
const colorOf = (value) => [2 * value, value, 200 - 2 * value]
const GREY = [92, 99, 112]
const STATES = {
  on: 'rgb(0, 200, 0)',
  true: 'blue',
  fault: { color: 'rgb(200, 0, 0)', label: 'Broken', pulse: true },
}
const [ON, TRUE, FAULT] = [
  [0, 200, 0],
  [0, 0, 255],
  [200, 0, 0],
]

describe.each(LAYERS)('$name', ({ render, isHeat, swatchOf }) => {
  /** The layer in a viewer with a legend that has no ref, on a clock that the test holds. */
  async function mount(first, { camera = { position: [0, 250, 0.01], target: [0, 0, 0], fov: 2 } } = {}) {
    const [ref, issues] = [createRef(), { now: {} }]
    const onDataIssue = (found) =>
      (issues.now = Object.fromEntries(found.map(({ cause, rows }) => [cause, rows])))
    let renders = 0
    const tree = ({ time = 0, ...props }) => (
      <SceneClock time={time}>
        <Profiler id="layer" onRender={() => renders++}>
          {render({ ref, onDataIssue, ...props })}
        </Profiler>
        <Legend placement="top-left" width={120} style={{ pointerEvents: 'none' }} />
        <Timeline style={{ pointerEvents: 'none' }} />
      </SceneClock>
    )
    const viewer = await mountViewer(
      tree(first),
      { camera },
      { box: { width: 320, height: 240 }, wait: Boolean(first.data) },
    )
    const pixelOf = (x) => {
      const place = new Vector3(x, 0, 0).project(viewer.state.camera)
      return [(place.x + 1) * 160, (1 - place.y) * 120]
    }
    const colorAt = (x, index) => viewer.picture().at(...(swatchOf?.(ref.current, index) ?? pixelOf(x)))
    const position = (x) => ({ position: { x: pixelOf(x)[0], y: pixelOf(x)[1] }, force: true })
    return {
      viewer,
      ref,
      issues,
      renders: () => renders,
      show: async (props) => (viewer.rerender(tree(props)), await frames(3)),
      hover: (x) => userEvent.hover(viewer.surface, position(x)),
      click: (x) => userEvent.click(viewer.surface, position(x)),
      /** For the rows from left to right, which are in this order in `data`. */
      async expectColors(colors, order = [0, 1, 2]) {
        const worst = () =>
          Math.max(
            ...colors.map((color, i) => (color ? colorDistance(colorAt(PLACES[i], order[i]), color) : 0)),
          )
        await expect.poll(worst, { timeout: 8000 }).toBeLessThanOrEqual(1)
      },
    }
  }
  const tooltip = () => screen.queryByRole('tooltip')?.textContent

  test('reads untidy rows by one set of rules, in the colours of its legend', async () => {
    const { show, expectColors, issues, ref } = await mount({ ...SCALE, data: rowsOf(0, ' 50 ', '１００') })
    await expectColors([0, 50, 100].map(colorOf))
    screen.getByRole('img', { name: /from 0\skW to 100\skW/ })
    expect(ref.current.find(' b ')).toMatchObject({ id: 'b', rowIndex: 1, value: 50, row: { name: 'Row b' } })
    expect(ref.current.worldPositionOf('c').x).toBeCloseTo(4, 3)

    const data = [...rowsOf(20, '', 101), null, rowAt(NaN, { id: 'd', value: 5 })]
    await show({ ...SCALE, data, validRange: [0, 100] })
    await expectColors([colorOf(20), !isHeat && GREY, !isHeat && GREY])
    const { 'missing-value': missing, 'out-of-range': outside, ...skipped } = issues.now
    expect([missing, outside, Object.values(skipped).flat().sort()]).toEqual([[1], [2], [3, 4]])
    expect([ref.current.find('b').value, ref.current.find('d')]).toEqual([null, undefined])
    screen.getByText('No reading')

    await show({ ...SCALE, data: rowsOf(10, 30, 90), getValue: ({ value }) => 100 - value, bands: 2 })
    await expectColors([75, 75, 25].map(colorOf))
    expect(issues.now).toEqual({})
  })

  test('takes values by id from a store, a playback and its ref, with no render', async () => {
    const readings = new ReadingStore()
    onTestFinished(() => readings.dispose())
    readings.setMany([
      { id: 'c', value: 80 },
      { id: 'a', value: '10' },
      { id: 'z', value: 1 },
    ])
    const { show, expectColors, issues, ref, renders } = await mount({
      ...SCALE,
      data: rowsOf(1, 1, 1),
      readings,
    })
    await expectColors([colorOf(10), !isHeat && GREY, colorOf(80)])
    expect(issues.now).toEqual({ 'unknown-id': [] })
    const before = renders()
    readings.set('b', 40)
    await expectColors([10, 40, 80].map(colorOf))
    expect(renders()).toBe(before)
    await show({ ...SCALE, data: rowsOf(1, 1, 1).toReversed(), readings })
    await expectColors([10, 40, 80].map(colorOf), [2, 1, 0])

    const playback = new Playback()
    playback.setHistory(
      [...'abc'].flatMap((id, i) =>
        [0, 1].map((step) => ({ id, time: step * 1000, value: i * 10 + step * 60 })),
      ),
    )
    await show({ ...SCALE, data: rowsOf(1, 1, 1), readings: playback })
    await screen.findByRole('slider')
    playback.seek(500)
    await expectColors([30, 40, 50].map(colorOf))

    await show({ ...SCALE, data: rowsOf(1, 1, 1) })
    ref.current.setValues([100, '0', 25])
    await expectColors([100, 0, 25].map(colorOf))
    await show({ ...SCALE, data: rowsOf(1, 1, 1) })
    await expectColors([100, 0, 25].map(colorOf))
  })

  test('eases to new values over `transition`', async () => {
    const now = vi.spyOn(document.timeline, 'currentTime', 'get').mockReturnValue(0)
    onTestFinished(() => now.mockRestore())
    const ref = createRef()
    const at = (value) => render({ ...SCALE, ref, transition: 2, data: rowsOf(0, value, 0) })
    const scene = await mountScene(at(0), { ...fromAbove(16, 256), time: null, flat: true })
    const middleAt = (seconds) => {
      now.mockReturnValue(seconds * 1000)
      const picture = scene.picture()
      return picture.at(...(swatchOf?.(ref.current, 1) ?? [128, 128])).slice(0, 3)
    }
    middleAt(0)
    await scene.rerender(at(80))
    // Half way through the time, three quarters of the way.
    expect([0, 1, 2].map(middleAt)).toEqual([0, 60, 80].map(colorOf))
  })

  test('answers a real pointer with its row, and is selected only by `selected`', async () => {
    const [onHover, onClick, onSelect] = [vi.fn(), vi.fn(), vi.fn()]
    const props = { ...SCALE, data: rowsOf(10, 50, 90), onHover, onClick, onSelect, selected: null }
    const { show, hover, click, ref, viewer, issues } = await mount(props)
    await userEvent.unhover(viewer.surface)
    await frames(3)
    const plain = viewer.picture()
    await hover(4)
    await expect.poll(tooltip).toMatch(/90\skW/)
    expect(onHover.mock.lastCall[0]).toMatchObject({
      id: 'c',
      value: 90,
      row: props.data[2],
      type: 'pointermove',
    })
    await show({ ...props, data: rowsOf(10, 50, 70).toReversed() })
    expect(tooltip()).toMatch(/70\skW/)

    await show(props)
    await click(-4)
    expect(onClick.mock.calls.map(([{ id, value }]) => [id, value])).toEqual([['a', 10]])
    expect(onSelect.mock.calls).toEqual([['a', props.data[0]]])
    await userEvent.unhover(viewer.surface)
    await expect.poll(tooltip).toBeUndefined()
    await expect.poll(() => viewer.picture().differences(plain)).toBe(0)

    await show({ ...props, selected: 'a' })
    const selected = viewer.picture()
    const changed = (from, to) =>
      selected.count((color, x, y) => x >= from && x < to && colorDistance(color, plain.at(x, y)) > 8)
    expect([changed(0, 110) > 20, changed(110, 320)]).toEqual([true, 0])
    await show({ ...props, selected: 'a', data: props.data.toReversed() })
    expect(ref.current.selectedIndex).toBe(2)
    await show({ ...props, selected: undefined })
    expect(ref.current.selectedIndex).toBe(-1)

    // Of rows that share an id, the first answers to it, unless the pointer has chosen another.
    const twins = { ...props, data: props.data.map((row) => ({ ...row, id: row.id === 'b' ? 'b' : 'x' })) }
    await hover(0)
    await show({ ...twins, selected: 'x' })
    expect([ref.current.selectedIndex, issues.now]).toEqual([0, { 'duplicate-id': [2] }])
    await hover(4)
    await show({ ...twins, selected: 'x', unit: 'MW' })
    expect(ref.current.selectedIndex).toBe(0)
    await click(4)
    expect(ref.current.selectedIndex).toBe(2)
  })

  test('keeps a viewer loading until it has rows, is framed, and can be flown to', async () => {
    const { show, viewer } = await mount({ ...SCALE, data: undefined }, { camera: {} })
    await frames(5)
    screen.getByRole('progressbar')
    await show({ ...SCALE, data: [] })
    await screen.findByText('No data')
    await show({ ...SCALE, data: [...rowsOf(1, 2, 3), null], position: [500, 0, 0] })
    await expect.poll(() => screen.queryByText('No data')).toBeNull()
    await expect.poll(() => Math.abs(viewer.state.controls.target.x - 500)).toBeLessThan(3)
    await viewer.handle.flyTo({ id: 'c' }, { duration: 0 })
    expect(viewer.state.controls.target.x).toBeCloseTo(504, 2)
  })

  if (!isHeat)
    test('shows states from rows, a store and a playback, and its legend lists them', async () => {
      const { show, expectColors, issues, hover, viewer } = await mount({
        states: STATES,
        data: rowsOf(' ON', true, 'fault'),
      })
      await expectColors([ON, TRUE, FAULT])
      const listed = () => within(screen.getByRole('group', { name: 'Legend' })).getAllByRole('listitem')
      expect(listed().map(({ textContent }) => textContent)).toEqual(['on', 'true', 'Broken'])
      expect(listed()[2].firstChild.style.backgroundColor).toBe('rgb(200, 0, 0)')
      await show({ states: STATES, data: rowsOf('on', 'falt', 'fault'), time: 0.6 })
      await expectColors([ON, GREY, [222, 102, 102]])
      expect([issues.now, listed().length]).toEqual([{ 'unknown-state': [1] }, 4])

      const readings = new ReadingStore()
      onTestFinished(() => readings.dispose())
      readings.setMany([
        { id: 'a', value: 'fault' },
        { id: 'b', value: true },
      ])
      const onHover = vi.fn()
      await show({ states: STATES, data: rowsOf(0, 0, 0), readings, onHover })
      await expectColors([FAULT, TRUE, GREY])
      await hover(-4)
      await expect.poll(tooltip).toBe('Row aBroken')
      expect(onHover.mock.lastCall[0].value).toBe('fault')
      readings.set('a', 'on')
      await expect.poll(tooltip).toBe('Row aon')
      await userEvent.unhover(viewer.surface)

      const playback = new Playback()
      const log = [
        [0, 'a', 'on'],
        [0, 'b', 'fault'],
        [10, 'a', 'fault'],
        [9000, 'b', 'TRUE'],
        [9000, 'c', 'on'],
      ]
      playback.setHistory(log.map(([time, id, value]) => ({ time, id, value })))
      await show({ states: STATES, data: rowsOf(0, 0, 0), readings: playback })
      await expectColors([ON, FAULT, GREY])
      playback.seek(8999)
      await expectColors([FAULT, FAULT, GREY])
      playback.seek(9000)
      await expectColors([FAULT, TRUE, ON])
      expect(issues.now).toEqual({})
    })
})
