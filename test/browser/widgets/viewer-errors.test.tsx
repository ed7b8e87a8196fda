import { useFrame } from '@react-three/fiber'
import { act, render, screen } from '@testing-library/react'
import { StrictMode, createContext, useContext, useEffect, useState } from 'react'
import * as kit from 'twinglow'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { BRIDGE } from '../../support/cases/loading.tsx'
import { blocks, fewer } from '../../support/component-inputs.tsx'
import { takeConsole } from '../../support/guards.ts'
import { Picture } from '../../support/picture.ts'
import { mountScene } from '../../support/scene.tsx'
import { isDrawn } from '../../support/suite.tsx'
import { Block, expectReportedErrors, frames, settled } from '../../support/viewer.tsx'

const PLAIN = { lights: false, toolbar: false, style: { width: 96, height: 64 } }
const panel = () => screen.queryByRole('alert')
const picture = () => new Picture(document.querySelector('canvas'))
const fail = (message) => {
  throw new Error(message)
}

beforeEach(expectReportedErrors)

async function expectError(text) {
  await expect.poll(() => panel()?.textContent, { interval: 10, timeout: 10_000 }).toContain(text)
}

async function expectRecovery(text) {
  await expect.poll(panel, { interval: 10, timeout: 10_000 }).toBeNull()
  await settled()
  expect(screen.getByRole('application')).toBeVisible()
  expect(picture().count(isDrawn)).toBeGreaterThan(30)
  expect(takeConsole().filter((line) => !line.includes(text))).toEqual([])
}

const Heat = (props) => (
  <kit.HeatmapModel data={fewer} {...props}>
    {blocks}
    {props.children}
  </kit.HeatmapModel>
)
const inViewer = (content, props = {}) => (
  <kit.Viewer {...PLAIN} {...props}>
    {content}
  </kit.Viewer>
)
const heatWith = (name) => (value) => inViewer(<Heat {...{ [name]: value }} />)

const Setting = createContext(null)
const HeatOfContext = () => <Heat radius={useContext(Setting)} />
const Renders = ({ isBad }) => (isBad ? fail('bad render') : <Block />)
const RendersOfContext = () => <Renders isBad={useContext(Setting)} />
function Effect({ isBad }) {
  useEffect(() => void (isBad && fail('bad effect')))
  return <Block />
}
function Frame({ isBad }) {
  useFrame(() => isBad && fail('bad frame'))
  return <Block />
}
const Note = ({ isBad }) => (isBad ? fail('bad note') : <p>Note</p>)
const fromContext = (content) => (value) => <Setting value={value}>{inViewer(content)}</Setting>
const bridge = (name) => (value) => (
  <kit.HeatmapWidget {...PLAIN} src={BRIDGE} data={fewer} {...{ [name]: value }} />
)

// What is wrong; the tree for a value; a bad value and a good one; what the panel says.
const FAULTS = [
  ['a number', heatWith('radius'), 0, 12, '`radius`'],
  ['a boolean', heatWith('colors'), true, undefined, '`colors`'],
  ['an array', heatWith('domain'), [1, NaN], [1, 50], '`domain`'],
  ['an object', heatWith('cutaway'), { x: NaN }, { x: 2 }, '`cutaway'],
  ['the rows', heatWith('data'), [{ place: [0, 0, 0], value: 1 }], fewer, 'osition'],
  ['an accessor', heatWith('getValue'), () => fail('bad row'), (row) => row.value, 'bad row'],
  [
    'an accessor that runs in a frame',
    (labels) =>
      inViewer(
        <Heat>
          <kit.SensorMarkers labels={labels} />
        </Heat>,
      ),
    () => fail('bad label'),
    () => 'x',
    'bad label',
  ],
  [
    'an accessor that runs on a loaded model',
    bridge('hide'),
    () => fail('bad part'),
    () => false,
    'bad part',
  ],
  ['a model’s address', bridge('src'), '/missing.glb', BRIDGE, 'missing.glb'],
  ['a one-tag widget’s prop', bridge('radius'), 0, 12, '`radius`'],
  ['the viewer’s own prop', (fov) => inViewer(<Block />, { camera: { fov } }), 0, 40, '`camera.fov`'],
  ['a value from context', fromContext(<HeatOfContext />), 0, 12, '`radius`'],
  [
    'a prop that is read in a render',
    (origin) =>
      inViewer(
        <kit.Geo origin={origin}>
          <Block />
        </kit.Geo>,
      ),
    [NaN, 0],
    [0, 0],
    '`origin`',
  ],
  ['the user’s render', (isBad) => inViewer(<Renders isBad={isBad} />), true, false, 'bad render'],
  ['the user’s render, through context', fromContext(<RendersOfContext />), true, false, 'bad render'],
  ['the user’s effect', (isBad) => inViewer(<Effect isBad={isBad} />), true, false, 'bad effect'],
  [
    'the user’s frame',
    (isBad) => inViewer(<Frame isBad={isBad} />, { frameloop: 'always' }),
    true,
    false,
    'bad frame',
  ],
  [
    'an overlay’s content',
    (isBad) =>
      inViewer(
        <>
          <Block />
          <kit.Overlay>
            <Note isBad={isBad} />
          </kit.Overlay>
        </>,
      ),
    true,
    false,
    'bad note',
  ],
]

test.each(FAULTS)('the panel clears when this is corrected: %s', async (_, tree, bad, good, text) => {
  const view = render(tree(bad), { wrapper: StrictMode })
  await expectError(text)
  view.rerender(tree(good))
  await expectRecovery(text)
  const first = picture()
  view.rerender(tree(bad))
  await expectError(text)
  view.rerender(tree(good))
  await expectRecovery(text)
  await expect.poll(() => picture().differences(first), { interval: 10 }).toBe(0)
})

test('a field in an overlay corrects the state of a component inside the viewer, and keeps its focus', async () => {
  function Adjustable() {
    const [radius, setRadius] = useState('')
    return (
      <Heat radius={radius ? Number(radius) : undefined}>
        <kit.Overlay>
          <input size={3} value={radius} onChange={(event) => setRadius(event.target.value)} />
        </kit.Overlay>
      </Heat>
    )
  }
  render(inViewer(<Adjustable />, { style: { width: 480, height: 240 } }))
  await userEvent.type(await screen.findByRole('textbox'), '0')
  await expectError('`radius`')
  expect(document.querySelector('canvas')).not.toBeVisible()
  await userEvent.click(screen.getByRole('textbox'))
  await userEvent.keyboard('{End}.5')
  await expectRecovery('`radius`')
  expect(screen.getByRole('textbox').value).toBe('0.5')
})

test('of two errors, the second shows when the first has gone with its component', async () => {
  const onError = vi.fn()
  const tree = (first, power) =>
    inViewer(
      <>
        {first && <Heat radius={0} />}
        <Heat power={power} />
      </>,
      { onError },
    )
  const view = render(tree(true, -1))
  await expectError('`radius`')
  view.rerender(tree(false, -1))
  await expectError('`power`')
  view.rerender(tree(false, 2))
  await expectRecovery('must be')
  expect(onError.mock.calls.map(([{ message }]) => message.split('`')[1])).toEqual(['radius', 'power'])
})

describe('a broken viewer whose parent keeps rendering', () => {
  const model = (src, props) => (
    <kit.HeatmapModel src={src} data={[...fewer]} getValue={(row) => row.value} {...props} />
  )

  test.each([
    ['a missing model', (turn) => model('/missing.glb', { radius: turn + 1 }), 1],
    ['a live value that stays bad', (turn) => model(BRIDGE, { cutaway: { x: 0 }, radius: -turn }), 0],
    [
      'a render',
      () => (
        <>
          {model(BRIDGE)}
          <Renders isBad />
        </>
      ),
      0,
    ],
    [
      'a frame',
      () => (
        <>
          {model(BRIDGE)}
          <Frame isBad />
        </>
      ),
      1,
    ],
    // Each try mounts the model, so the pause between them grows.
    [
      'an effect',
      () => (
        <>
          {model(BRIDGE)}
          <Effect isBad />
        </>
      ),
      4,
    ],
  ])(
    'holds one panel, calls `onError` once and does not keep downloading: %s',
    async (_, content, mostDownloads) => {
      const server = vi.spyOn(window, 'fetch')
      const onError = vi.fn()
      const tree = (turn) => inViewer(content(turn), { onError: () => onError(), camera: { fov: 40 } })
      const view = render(tree(0))
      const first = await screen.findByRole('alert')
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
      onTestFinished(() => void (vi.useRealTimers(), server.mockRestore()))
      for (let turn = 1; turn <= 12; turn++) {
        view.rerender(tree(turn))
        await frames(1)
        act(() => void vi.advanceTimersByTime(600))
        await frames(1)
      }
      vi.useRealTimers()
      expect(panel()).toBe(first)
      expect(onError).toHaveBeenCalledOnce()
      expect(server.mock.calls.length).toBeLessThanOrEqual(mostDownloads)
      view.unmount()
      await frames()
      expect(takeConsole().filter((line) => !/missing\.glb|`radius`|bad (render|effect)/.test(line))).toEqual(
        [],
      )
    },
  )
})

test('in a plain canvas, a bad prop and a missing model go to the nearest error boundary', async () => {
  await expect(mountScene(<Heat radius={0} />)).rejects.toThrow('`radius`')
  const loading = mountScene(<kit.HeatmapModel src="/missing.glb" />).then((scene) =>
    scene.until(() => false),
  )
  await expect(loading).rejects.toThrow('missing.glb')
  expect(takeConsole().filter((line) => !/missing\.glb|`radius`/.test(line))).toEqual([])
})
