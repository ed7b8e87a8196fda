import { fireEvent, render, screen } from '@testing-library/react'
import {
  AmbientBackground,
  EnergyShield,
  Fence,
  FlowWidget,
  FlyLine,
  GridFloor,
  Regions,
  ScanRing,
  SceneClock,
  TerrainHeatmap,
  Viewer,
} from 'twinglow'
import { useFrame } from '@react-three/fiber'
import { expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { MOUSE, preferReducedMotion } from '../../support/browser.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { Block, frames, mountViewer, pictureOfBlob, settled } from '../../support/viewer.tsx'

const Held = ({ children }) => <SceneClock time={1}>{children}</SceneClock>
const drawn = (viewer) => viewer.picture().count(([, , , alpha]) => alpha > 0)
const flows = (xs) => <FlyLine data={xs.map((x) => ({ id: x, from: [x, 0], to: [x + 5, 5] }))} />
const terrain = (x, step, value: number | null = 1) => (
  <TerrainHeatmap
    resolution={16}
    variant="columns"
    onDataIssue={() => {}}
    data={[0, 1, 2, 3].map((i) => ({ position: [x + (i % 2) * step, (i >> 1) * step], value: value && i }))}
  />
)

test.each([
  ['a feed of lines that outgrows its first row', flows([0]), flows([0, 40, -30])],
  ['a terrain that moves to another site', terrain(0, 10), terrain(500, 10)],
  ['a terrain that shrinks to a speck', terrain(0, 1000), terrain(0, 10)],
  ['a terrain whose readings come after its rows', terrain(0, 10, null), terrain(0, 10)],
])('%s is framed as if it had come first', async (_, before, after) => {
  const [viewer, fresh] = [
    await mountViewer(before, {}, { wrapper: Held }),
    await mountViewer(after, {}, { wrapper: Held }),
  ]
  viewer.rerender(after)
  await expect
    .poll(() => viewer.state.camera.position.distanceTo(fresh.state.camera.position))
    .toBeLessThan(1e-6)
  await expect.poll(() => drawn(viewer)).toBe(drawn(fresh))
})

test('a growing feed leaves the view that the user chose', async () => {
  const viewer = await mountViewer(flows([0]), {}, { wrapper: Held })
  await viewer.handle.flyTo([1, 0, 1])
  const chosen = viewer.state.camera.position.clone()
  viewer.rerender(flows([0, 40]))
  await frames(5)
  expect(viewer.state.camera.position.distanceTo(chosen)).toBeLessThan(1e-9)
})

test('reduced motion holds endless effects still and visible, lets a line arrive, and can be overruled', async () => {
  await preferReducedMotion()
  const [onFrame, onArrive] = [vi.fn(), vi.fn()]
  const Counter = () => useFrame(onFrame)
  const scene = (
    <>
      <ScanRing>
        <Block color="black" />
      </ScanRing>
      <FlyLine from={[-1, 1, 0]} to={[1, 1, 0]} color="lime" width={6} trackOpacity={0} />
      <FlyLine from={[0, 0]} to={[1, 0]} duration={0.1} repeat={1} onArrive={onArrive} />
      <EnergyShield opacity={0.05} />
      <Fence
        path={[
          [-1, -1],
          [1, -1],
          [1, -2],
        ]}
        height={0.1}
      />
      <GridFloor />
      <AmbientBackground />
      <Counter />
    </>
  )
  const framesDrawn = async () => {
    onFrame.mockClear()
    await frames(5)
    return onFrame.mock.calls.length
  }
  const viewer = await mountViewer(scene)
  await expect.poll(framesDrawn).toBe(0)
  expect(onArrive).toHaveBeenCalledOnce()
  expect(viewer.picture().count(([red, green, blue]) => green > 180 && red + blue < 160)).toBeGreaterThan(10)
  await mountViewer(scene, { reducedMotion: false })
  await frames(20)
  expect(await framesDrawn()).toBeGreaterThan(3)
})

const flowWidget = (data, props = {}) => (
  <FlowWidget
    data={data}
    arcHeight={0}
    width={8}
    trackOpacity={1}
    repeat={0}
    domain={[0, 10]}
    colors={['blue', 'red']}
    legend={false}
    toolbar={false}
    onDataIssue={() => {}}
    style={{ width: 160, height: 100 }}
    {...props}
  />
)
const ends = { id: 'a', from: [-1, 0], to: [1, 0] }
const shows = (color) =>
  expect
    .poll(() =>
      new Picture(document.querySelector('canvas')!).count(
        (each) => colorDistance(each, color) < 3 && each[3] > 128,
      ),
    )
    .toBeGreaterThan(100)

test('a GeoJSON flow is coloured and summed up by `properties.value`', async () => {
  const geometry = { type: 'LineString', coordinates: [ends.from, ends.to] }
  render(flowWidget({ features: [{ geometry, properties: { value: 10 } }] }))
  await settled()
  await shows([255, 0, 0])
  await screen.findByText(/Flows: 1\. .*mean of 10/)
})

test.each([{}, { getValue: (row) => row.value }])(
  'a flow that loses its value turns grey (%#)',
  async (props) => {
    const { rerender } = render(flowWidget([{ ...ends, value: 10 }], props))
    await settled()
    rerender(flowWidget([ends], props))
    await shows([92, 99, 112])
  },
)

test('the tooltip under a resting pointer follows its flow, and goes with it', async () => {
  const { rerender } = render(flowWidget([{ ...ends, value: 3 }]))
  await settled()
  await userEvent.hover(screen.getByRole('application'))
  const tooltip = () => screen.queryByRole('tooltip')?.textContent
  await expect.poll(tooltip).toBe('3')
  rerender(
    flowWidget([
      { ...ends, id: 'b', to: [-0.9, 0], value: 1 },
      { ...ends, value: 7 },
    ]),
  )
  await expect.poll(tooltip).toBe('7')
  rerender(flowWidget([{ ...ends, id: 'b', to: [-0.9, 0], value: 1 }]))
  await expect.poll(tooltip).toBeUndefined()
})

test('the tooltip under a resting pointer follows its region, and goes with it', async () => {
  const square = (id, x, value) => ({
    id,
    value,
    geometry: {
      type: 'Polygon',
      coordinates: [
        [
          [x - 1, -1],
          [x + 1, -1],
          [x + 1, 1],
          [x - 1, 1],
          [x - 1, -1],
        ],
      ],
    },
  })
  const map = (data) => (
    <Viewer
      camera={{ position: [0, 8, 1], target: [0, 0, 0] }}
      toolbar={false}
      style={{ width: 160, height: 100 }}
    >
      <Regions data={data} />
    </Viewer>
  )
  const { rerender } = render(map([square('a', 0, 3)]))
  await settled()
  await userEvent.hover(screen.getByRole('application'))
  const tooltip = () => screen.queryByRole('tooltip')?.textContent
  await expect.poll(tooltip).toBe('3')
  rerender(map([square('b', 3, 1), square('a', 0, 7)]))
  await expect.poll(tooltip).toBe('7')
  rerender(map([square('b', 3, 1)]))
  await expect.poll(tooltip).toBeUndefined()
})

test('in a modal that is still zooming in, the picture has its full size and a click lands', async () => {
  const onClick = vi.fn()
  const viewer = await mountViewer(
    <>
      <Block position={[-2, 0, 0]} />
      <Block color="blue" position={[2, 0, 0]} onClick={onClick} />
    </>,
    { camera: { position: [0, 0, 8] } },
    { wait: false },
  )
  const zoom = viewer.parent.animate({ scale: [0.2, 1] }, 1000)
  zoom.pause()
  zoom.currentTime = 375
  await settled()
  const { width, height } = viewer.picture()
  expect([width, height]).toEqual([160, 100])
  // Half of the size, so the blue block's middle is at 124 / 2.
  const { left, top } = viewer.surface.getBoundingClientRect()
  for (const x of [18, 62]) {
    const place = { clientX: left + x, clientY: top + 25 }
    fireEvent.pointerDown(viewer.surface, { ...place, pointerId: MOUSE })
    fireEvent.pointerUp(viewer.surface, { ...place, pointerId: MOUSE })
    fireEvent.click(viewer.surface, place)
    expect(onClick).toHaveBeenCalledTimes(x === 62 ? 1 : 0)
  }
})

test('the Save button downloads the picture under the label', async () => {
  const saved = new Promise<[string, Blob]>((resolve) => {
    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(async function () {
      click.mockRestore()
      resolve([this.download, await (await fetch(this.href)).blob()])
    })
  })
  render(
    <Viewer label="Hall 2" style={{ width: 200, height: 120 }}>
      <Block />
    </Viewer>,
  )
  await userEvent.click(screen.getByRole('button', { name: 'Save as PNG' }))
  const [name, file] = await saved
  expect([name, (await pictureOfBlob(file)).at(100, 60)]).toEqual(['Hall 2.png', [255, 0, 0, 255]])
})
