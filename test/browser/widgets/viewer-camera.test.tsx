import { useFrame } from '@react-three/fiber'
import { fireEvent } from '@testing-library/react'
import { Box3, Vector3 } from 'three'
import { SceneClock, TerrainHeatmap } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { preferReducedMotion } from '../../support/browser.ts'
import { Block, Field, frames, mountViewer, settled } from '../../support/viewer.tsx'

const EFFECT = { twinglow: { isEffect: true } }

function extent(picture) {
  const box = new Box3()
  picture.count(([, , , alpha], x, y) => alpha > 0 && box.expandByPoint(new Vector3(x, y, 0)))
  return { left: box.min.x, right: box.max.x + 1, top: box.min.y, bottom: box.max.y + 1 }
}

const site = (props = {}) => (
  <group {...props}>
    <Block size={[4, 0.2, 3]} />
    <Block color="blue" position={[1, 0.6, 0]} name="Tank" />
  </group>
)

test('the picture is the same at any scale and far from the origin', async () => {
  const reference = (await mountViewer(site())).picture()
  expect(reference.count(([, , blue]) => blue === 255)).toBeGreaterThan(200)
  for (const props of [{ scale: 1e3 }, { scale: 1e-4 }, { position: [5e6, 100, -5e6] }]) {
    expect((await mountViewer(site(props))).picture().differences(reference, 70)).toBeLessThan(5)
  }
})

test.each([0, 45, 90, 135])('a long bridge turned by %i° fills the width and is whole', async (degrees) => {
  const viewer = await mountViewer(
    <Block size={[400, 12, 14]} rotation-y={(degrees * Math.PI) / 180} />,
    {},
    { box: { height: 120 } },
  )
  const { left, right, top, bottom } = extent(viewer.picture())
  expect(right - left).toBeGreaterThan(140)
  expect(Math.min(left, top, 160 - right, 120 - bottom)).toBeGreaterThan(4)
})

test('effects are framed only when alone, and an own `boundingBox` stands for what is inside', async () => {
  const home = (await mountViewer(<Block />)).state.camera.position
  const unit = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1))
  for (const content of [
    <>
      <Block />
      <Block scale={50} userData={EFFECT} />
      <Block scale={9} visible={false} />
    </>,
    <Block userData={EFFECT} />,
    <group ref={(group) => void (group && (group.boundingBox = unit))}>
      <Block scale={0.01} />
    </group>,
  ]) {
    expect((await mountViewer(content)).state.camera.position.distanceTo(home)).toBeLessThan(1e-9)
  }
})

test('content that comes late is framed, and live changes then leave the camera alone', async () => {
  const viewer = await mountViewer(null)
  expect(viewer.parent.textContent).toContain('No data')
  const live = (x) => (
    <Field data={[{ position: [x, 0, 0], value: x }]}>
      <Block position={[x, 0, 0]} />
    </Field>
  )
  viewer.rerender(live(100))
  await expect.poll(() => viewer.picture().at(80, 50)).toEqual([255, 0, 0, 255])
  await settled()
  expect(viewer.parent.textContent).not.toContain('No data')
  const home = viewer.state.camera.position.clone()
  viewer.rerender(live(103))
  await expect.poll(() => viewer.picture().at(80, 50)[3]).toBe(0)
  expect(viewer.state.camera.position.distanceTo(home)).toBeLessThan(1e-9)
  await viewer.handle.resetView()
  expect(viewer.state.camera.position.x - home.x).toBeCloseTo(3)
})

test('a parent with no height gets a panel, and a resize frames again', async () => {
  const viewer = await mountViewer(site(), {}, { box: { width: 320, height: 'auto' } })
  expect([viewer.picture().width, viewer.picture().height]).toEqual([320, 200])
  Object.assign(viewer.parent.style, { width: '100px', height: '150px' })
  await expect.poll(() => viewer.picture().height).toBe(150)
  const { left, right } = extent(viewer.picture())
  expect([left, right]).toEqual([expect.closeTo(5, -0.5), expect.closeTo(95, -0.5)])
})

test.each([0.5, 2])(
  'under a CSS scale of %f it keeps its size, stays sharp and is hit where it is clicked',
  async (scale) => {
    let hit
    const viewer = await mountViewer(
      <Block size={[10, 0.01, 6]} onClick={({ point }) => (hit = point)} />,
      { camera: { direction: [0, 1, 0] } },
      { box: { scale: String(scale), transformOrigin: '0 0' } },
    )
    expect(viewer.state.size).toMatchObject({ width: 160, height: 100 })
    expect(viewer.picture().width).toBe(160 * Math.max(1, scale))
    const { x, y } = new Vector3(3, 0, -2).project(viewer.state.camera)
    const { left, top } = viewer.surface.getBoundingClientRect()
    const at = { clientX: left + (x + 1) * 80 * scale, clientY: top + (1 - y) * 50 * scale }
    for (const fire of [fireEvent.pointerMove, fireEvent.click]) {
      viewer.state.internal.initialHits = viewer.state.internal.interaction
      fire(viewer.surface.firstElementChild!, at)
    }
    expect(hit.distanceTo(new Vector3(3, 0, -2))).toBeLessThan(0.25)
  },
)

test('flies to a sensor, a part and a point, and names what it cannot find', async () => {
  const viewer = await mountViewer(
    <Field data={[{ id: 7, position: [1, 0, 1], value: 1 }]} position={[0, 0, 0.5]}>
      {site()}
    </Field>,
    {},
    { wait: false },
  )
  for (const [destination, point] of [
    [{ sensor: '7' }, [1, 0, 1.5]],
    [{ part: 'Tank' }, [1, 0.6, 0.5]],
    [
      [0, 1, 2],
      [0, 1, 2],
    ],
  ]) {
    await viewer.handle.flyTo(destination, { duration: 0.1 })
    await frames()
    const { x, y } = new Vector3(...point).project(viewer.state.camera)
    expect(Math.hypot(x, y)).toBeLessThan(0.1)
  }
  await expect(viewer.handle.flyTo({ sensor: 8 })).rejects.toThrow('`sensor` must be')
  await expect(viewer.handle.flyTo({ part: 'Tnak' })).rejects.toThrow('"Tnak"')
})

test('the wheel and fingers are the page’s until it has focus; then they and the keys steer', async () => {
  const viewer = await mountViewer(site())
  const { controls, camera } = viewer.state
  const home = camera.position.clone()
  const isTaken = () => [!fireEvent.wheel(viewer.surface, { deltaY: 100 }), viewer.surface.style.touchAction]
  expect(isTaken()).toEqual([false, 'auto'])
  await userEvent.click(viewer.surface)
  expect(isTaken()).toEqual([true, 'none'])
  const distance = controls.getDistance()
  await userEvent.keyboard('+')
  expect(controls.getDistance() / distance).toBeCloseTo(0.85)
  await userEvent.keyboard('{ArrowRight}')
  await expect.poll(() => controls.getAzimuthalAngle()).toBeCloseTo(Math.PI / 6 + Math.PI / 24)
  await userEvent.keyboard('{Home}')
  await expect.poll(() => camera.position.distanceTo(home)).toBeLessThan(1e-6)
  await userEvent.keyboard('{Escape}')
  expect(isTaken()).toEqual([false, 'auto'])
})

test('slow frames lower the resolution while the camera moves, and it sharpens at rest', async () => {
  const widths = new Set()
  function Load() {
    useFrame(({ viewport, size }) => {
      widths.add(Math.floor(size.width * viewport.dpr))
      for (const end = performance.now() + 60; performance.now() < end;);
    })
    return null
  }
  const viewer = await mountViewer(
    <>
      {site()}
      <Load />
    </>,
  )
  expect([...widths]).toEqual([160])
  void viewer.handle.flyTo([2, 0, 0], { duration: 60 })
  await expect.poll(() => Math.min(...widths)).toBeLessThan(100)
  await viewer.handle.flyTo([2, 0, 0], { duration: 0 })
  await expect.poll(() => viewer.picture().width).toBe(160)
})

test('autoRotate follows the scene’s clock, and reduced motion stops it and skips flights', async () => {
  const viewer = await mountViewer(site(), { autoRotate: 30 }, { wrapper: SceneClock })
  const angle = () => viewer.state.controls.getAzimuthalAngle()
  const start = angle()
  await expect.poll(() => Math.abs(angle() - start)).toBeGreaterThan(0.1)
  await preferReducedMotion()
  await viewer.handle.flyTo([1, 0, 0], { duration: 3600 })
  await frames(3)
  const stopped = angle()
  await frames(5)
  expect(angle()).toBeCloseTo(stopped, 9)
})

test('autoRotate turns in even steps with the clock at 30 days', async () => {
  const now = vi.spyOn(document.timeline, 'currentTime', 'get').mockReturnValue(0)
  onTestFinished(() => now.mockRestore())
  const viewer = await mountViewer(site(), { autoRotate: 10, reducedMotion: false })
  const angles = []
  for (const step of [0, 1, 2]) {
    now.mockReturnValue((30 * 86_400 + 0.5 + step / 60) * 1000)
    await frames(3)
    angles.push(viewer.state.controls.getAzimuthalAngle())
  }
  // Ten turns a minute are one degree in a sixtieth of a second.
  for (const step of [1, 2]) expect(Math.abs(angles[step] - angles[step - 1])).toBeCloseTo(Math.PI / 180, 6)
})

test('a resize keeps a turning model in view, and keeps a camera that the app has moved', async () => {
  const wrapper = ({ children }) => <SceneClock paused>{children}</SceneClock>
  const turning = await mountViewer(site(), { autoRotate: true }, { wrapper })
  const steered = await mountViewer(site(), { controls: false })
  steered.state.camera.position.set(9, 9, 9)
  steered.state.invalidate()
  await frames()
  for (const viewer of [turning, steered]) {
    viewer.parent.style.width = '60px'
    await expect.poll(() => viewer.picture().width).toBe(60)
  }
  const { left, right } = extent(turning.picture())
  expect(Math.min(left, 60 - right)).toBeGreaterThan(1)
  expect(steered.state.camera.position.toArray()).toEqual([9, 9, 9])
})

test('a stray row changes neither the framing nor the colours of a density', async () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({
    position: [500_000 + ((i * 37) % 200), 4_200_000 + ((i * 53) % 100)],
  }))
  const pictureOf = async (data) =>
    (
      await mountViewer(<TerrainHeatmap data={data} interpolation="density" onDataIssue={() => {}} />)
    ).picture()
  const clean = await pictureOf(rows)
  expect(clean.count(([, , , alpha]) => alpha > 0)).toBeGreaterThan(2000)
  expect((await pictureOf([...rows, { position: [0, 0] }])).differences(clean, 8)).toBeLessThan(20)
})
