import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import axe from 'axe-core'
import { Component, Profiler, StrictMode, createRef } from 'react'
import {
  HeatField,
  HeatSlice,
  Legend,
  SceneClock,
  Timeline,
  Viewer,
  usePlayback,
  useReading,
  useReadings,
} from 'twinglow'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { Picture } from '../../support/picture.ts'

const sensors = [
  { id: 'a', position: [-1, 0, 0] },
  { id: 'b', position: [1, 1, 1] },
]
const history = [0, 50, 100].flatMap((second) =>
  sensors.map(({ id }) => ({
    id,
    time: new Date(Date.UTC(new Date().getFullYear(), 0, 31, 8, 0, second)),
    value: second,
  })),
)

function Value({ source }) {
  return <output>{String(useReading(source, 'a'))}</output>
}

test('a timeline in a viewer finds the playback, and is worked by keys, slider and speed', async () => {
  const field = createRef()
  let renders = 0
  function Page() {
    const playback = usePlayback(history)
    renders++
    return (
      <main>
        <Viewer style={{ width: 480, height: 200 }} locale="en-GB">
          <HeatField ref={field} data={sensors} readings={playback} thresholds={[{ id: 'hot', above: 75 }]}>
            <HeatSlice />
          </HeatField>
          <Legend />
          <Timeline timeZone="Asia/Shanghai" />
        </Viewer>
        <Value source={playback} />
      </main>
    )
  }
  const page = (time) => (
    <SceneClock time={time}>
      <Page />
    </SceneClock>
  )
  const view = render(page(0), { wrapper: StrictMode })
  const slider = await screen.findByRole('slider', { name: 'Time' })
  await waitFor(() => expect(slider.ariaValueText).toBe('31 Jan, 16:00:00'))
  const rendersBefore = renders
  slider.focus()
  await userEvent.keyboard('{PageUp}{PageUp}{ArrowLeft}')
  expect([slider.ariaValueText, screen.getByText('19').tagName]).toEqual(['31 Jan, 16:00:19', 'OUTPUT'])
  await waitFor(() => expect(field.current.valueAt([-1, 0, 0])).toBe(19))
  fireEvent.input(slider, { target: { value: '0.5' } })
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Speed' }), '10')
  await userEvent.click(screen.getByRole('button', { name: 'Play' }))
  expect(renders).toBe(rendersBefore)
  view.rerender(page(2))
  await screen.findByText('70')
  slider.focus()
  await userEvent.keyboard(' ')
  await screen.findByRole('button', { name: 'Play' })
  expect(document.querySelector('[data-twinglow-threshold]').style.left).toBe('75%')
  expect((await axe.run(view.container)).violations).toEqual([])
})

test('shows the zone of the playback, and the year when it is not this one', async () => {
  const rows = ['31.01.2014 08:30', '31.01.2014 20:30'].map((time) => ({ id: 'a', time, value: 1 }))
  const Page = () => <Timeline playback={usePlayback(rows, { timeZone: 'Asia/Tokyo' })} locale="en-GB" />
  render(<Page />)
  const slider = await screen.findByRole('slider', { name: 'Time' })
  expect(slider.ariaValueText).toBe('31 Jan 2014, 08:30')
})

test('a long history loads under strict mode, and its error reaches a boundary', async () => {
  const rows = Array.from({ length: 60_000 }, (_, time) => ({ id: 'a', time, value: 7 }))
  const Page = ({ field }) => <Value source={usePlayback(rows, { getValue: (row) => row[field] })} />
  class Boundary extends Component {
    state = {}
    static getDerivedStateFromError = (error) => ({ error })
    render = () => this.state.error?.message ?? this.props.children
  }
  const page = (field) => (
    <Boundary>
      <Page field={field} />
    </Boundary>
  )
  const view = render(page('value'), { wrapper: StrictMode, onCaughtError: () => {} })
  await screen.findByText('7')
  view.rerender(page('typo'))
  await screen.findByText(/`getValue` finds nothing/)
})

test('elapsed seconds read as a stopwatch, outside a viewer too', async () => {
  const rows = [-60, 4000].map((time) => ({ id: 'a', time, value: 1 }))
  const Page = () => <Timeline playback={usePlayback(rows, { timeUnit: 'elapsed' })} locale="zh-CN" />
  render(<Page />)
  const slider = await screen.findByRole('slider', { name: '时间' })
  expect(slider.ariaValueText).toBe('−00:01:00')
  slider.focus()
  await userEvent.keyboard('{End}')
  expect(slider.ariaValueText).toBe('01:06:40')
})

test('writes reach an idle viewer with no React render, and silence blanks it again', async () => {
  const onRender = vi.fn()
  let store
  function Page() {
    store = useReadings({ staleAfter: 2 })
    return (
      <>
        <Profiler id="viewer" onRender={onRender}>
          <Viewer style={{ width: 96, height: 96 }} camera={{ direction: [0, 1, 0] }}>
            <HeatField
              data={sensors}
              readings={store}
              domain={[0, 1]}
              colors={['blue', 'red']}
              transition={0}
            >
              <HeatSlice isolines={0} />
            </HeatField>
          </Viewer>
        </Profiler>
        <Value source={store} />
      </>
    )
  }
  const { container } = render(<Page />, { wrapper: StrictMode })
  const center = () => new Picture(container.querySelector('canvas')).at(48, 48)
  const write = (value) => act(async () => store.setMany(sensors.map(({ id }) => ({ id, value }))))
  await waitFor(async () => (await write(0), expect(center()).toEqual([0, 0, 255, 255])))
  onRender.mockClear()
  await write(1)
  await waitFor(() => expect(center()).toEqual([255, 0, 0, 255]))
  screen.getByText('1')
  await waitFor(() => expect(center()[3]).toBe(0))
  screen.getByText('null')
  expect(onRender).not.toHaveBeenCalled()
})
