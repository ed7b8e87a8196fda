import {
  CameraControls,
  ContactShadows,
  Grid,
  MapControls,
  OrbitControls,
  OrthographicCamera,
  PerspectiveCamera,
  Sky,
  Stars,
  TransformControls,
} from '@react-three/drei'
import { screen } from '@testing-library/react'
import { StrictMode, cloneElement, useEffect, useRef } from 'react'
import { Vector3 } from 'three'
import { HeatmapModel, SceneClock } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { Block, frames, mountViewer } from '../../support/viewer.tsx'
import { BOX, HOSTS, drag, extentOf, isRed, middleOf, onPage } from './hosts.tsx'

const CONTROLS = {
  'the viewer’s controls': null,
  OrbitControls: <OrbitControls makeDefault />,
  MapControls: <MapControls makeDefault />,
  CameraControls: <CameraControls makeDefault />,
}
const CAMERAS = { 'the viewer’s camera': null, OrthographicCamera: <OrthographicCamera makeDefault /> }
const SOON = { timeout: 5000 }

const site = (props = {}) => (
  <group position={[100, 0, 0]} {...props}>
    <Block size={[4, 0.2, 3]} />
    <Block color="blue" size={[0.4, 0.4, 0.4]} position={[1, 0.3, 0]} name="Tank" />
  </group>
)
const isBlue = ([, , blue]) => blue > 200

const mount = (extras, props = {}, options = {}) =>
  mountViewer(
    <>
      {site()}
      {extras}
    </>,
    props,
    { ...BOX, ...options },
  )

/** It takes 90% of the width or 80% of the height, and nowhere passes those margins. */
function isFramed(viewer) {
  const picture = viewer.picture()
  const { min, max } = extentOf(picture)
  const shares = (x, y) => Math.max(x / picture.width / 0.9, y / picture.height / 0.8)
  const fill = shares(max.x + 1 - min.x, max.y + 1 - min.y)
  const reach = shares(
    Math.max(2 * max.x - picture.width, picture.width - 2 * min.x),
    Math.max(2 * max.y - picture.height, picture.height - 2 * min.y),
  )
  return fill > 0.95 && reach < 1.01
}
const expectFramed = (viewer) => expect.poll(() => isFramed(viewer), SOON).toBe(true)

describe.each(Object.keys(CONTROLS))('with %s', (controls) => {
  test.each(Object.keys(CAMERAS))('%s is framed, flown, dragged and reset', async (camera) => {
    const viewer = await mount(
      <>
        {CAMERAS[camera]}
        {CONTROLS[controls]}
      </>,
      { controls: !CONTROLS[controls], toolbar: true, reducedMotion: true },
      { wrapper: StrictMode },
    )
    await expectFramed(viewer)
    const home = viewer.state.camera.position.clone()
    const tankPixels = viewer.picture().count(isBlue)

    await viewer.handle.flyTo({ part: 'Tank' })
    await expect.poll(() => viewer.picture().count(isBlue), SOON).toBeGreaterThan(5 * tankPixels)
    expect(isBlue(viewer.picture().at(120, 80))).toBe(true)
    await viewer.handle.resetView()
    await expectFramed(viewer)

    viewer.parent.style.width = '120px'
    await expect.poll(() => viewer.picture().width).toBe(120)
    await expectFramed(viewer)
    viewer.parent.style.width = '240px'
    await expect.poll(() => viewer.picture().width).toBe(240)

    await drag(middleOf(viewer.surface), [30, 0])
    await expect.poll(() => viewer.state.camera.position.distanceTo(home), SOON).toBeGreaterThan(0.3)
    await userEvent.click(screen.getByLabelText('Reset view'))
    await frames(5)
    expect(viewer.state.camera.position.distanceTo(home)).toBeLessThan(1e-6)
  })
})

describe.each(Object.keys(CONTROLS).slice(1))('%s', (controls) => {
  test('take over from the viewer’s own, end a flight when dragged, and hand back', async () => {
    const viewer = await mount(null)
    const own = viewer.state.controls
    await viewer.handle.flyTo([101, 0, 0], { duration: 0 })
    const view = viewer.state.camera.position.clone()
    viewer.rerender(
      <>
        {site()}
        {CONTROLS[controls]}
      </>,
    )
    await expect.poll(() => own.enabled, SOON).toBe(false)
    await frames(3)
    expect(viewer.state.camera.position.distanceTo(view)).toBeLessThan(1e-6)
    expect(onPage(viewer, [101, 0, 0])[0]).toBeCloseTo(middleOf(viewer.surface)[0])

    await viewer.handle.flyTo([99, 0, 0], { duration: 0.1 })
    expect(onPage(viewer, [99, 0, 0])[0]).toBeCloseTo(middleOf(viewer.surface)[0])
    const flight = viewer.handle.flyTo([101, 0, 0], { duration: 3600 })
    await drag(middleOf(viewer.surface), [10, 0])
    await flight

    viewer.rerender(
      <>
        {site()}
        {null}
      </>,
    )
    await expect.poll(() => own.enabled, SOON).toBe(true)
    await viewer.handle.resetView()
    await expectFramed(viewer)
  })

  test('and an orthographic camera steer over heat in a plain canvas, which picks the right place', async () => {
    const onClick = vi.fn()
    const scene = await HOSTS.Canvas(
      <>
        <HeatmapModel
          data={[{ position: [0, 0, 0], value: 1 }]}
          colors={['red', 'red']}
          shading={0}
          radius={50}
          onClick={onClick}
        >
          <Block color="white" size={[4, 0.01, 4]} />
        </HeatmapModel>
        <OrthographicCamera makeDefault position={[0, 8, 8]} zoom={20} />
        {CONTROLS[controls]}
      </>,
    )
    const before = scene.picture()
    expect(before.count(isRed)).toBeGreaterThan(3000)
    await drag(onPage(scene, [1, 0, 1]), [0, 0])
    expect(onClick.mock.lastCall[0].point.distanceTo(new Vector3(1, 0, 1))).toBeLessThan(0.15)
    await drag(onPage(scene, [0, 0, 0]), [20, 0])
    await expect.poll(() => scene.picture().differences(before), SOON).toBeGreaterThan(500)
  })

  test('keep to their limits in a plan', async () => {
    const limited = cloneElement(CONTROLS[controls], { maxDistance: 3 })
    const { state } = await mount(limited, { camera: { direction: [0, 1, 0], target: [100, 0, 0] } })
    expect(state.camera.position.distanceTo(new Vector3(100, 3, 0))).toBeLessThan(1e-4)
  })

  test('turn with autoRotate', async () => {
    const viewer = await mount(CONTROLS[controls], { autoRotate: 60 }, { wrapper: SceneClock })
    const offset = () =>
      viewer.state.camera.position
        .clone()
        .sub(new Vector3(100, 0, 0))
        .setY(0)
    const start = offset()
    await expect.poll(() => offset().angleTo(start), SOON).toBeGreaterThan(0.5)
    expect(offset().length()).toBeCloseTo(start.length())
  })
})

describe('a camera of the app’s', () => {
  const placeOf = ({ state }) => state.camera.position.toArray().map((n) => Math.round(n * 1e6) / 1e6 + 0)

  test.each([1e-4, 1e4])('is not clipped at a scale of %f', async (scale) => {
    await expectFramed(
      await mountViewer(
        <>
          {site({ scale })}
          <PerspectiveCamera makeDefault />
        </>,
        {},
        BOX,
      ),
    )
  })

  test('stays where it was put beside the content, with its own near and far, until a reset', async () => {
    const viewer = await mount(<PerspectiveCamera makeDefault position={[100, 9, 12]} near={2} far={70} />)
    viewer.parent.style.width = '200px'
    await expect.poll(() => viewer.picture().width).toBe(200)
    expect(placeOf(viewer)).toEqual([100, 9, 12])
    expect(isRed(viewer.picture().at(95, 82))).toBe(true)
    await viewer.handle.resetView()
    await expectFramed(viewer)
    expect(viewer.state.camera).toMatchObject({ near: 2, far: 70 })
  })

  test.each([
    ['perspective', <PerspectiveCamera makeDefault position={[0, 5, 5]} key="p" />],
    ['orthographic', <OrthographicCamera makeDefault position={[0, 5, 5]} zoom={40} key="o" />],
  ])('that is %s and shows none of the content is framed from the same side', async (_, camera) => {
    const viewer = await mount(camera)
    await expectFramed(viewer)
    const direction = viewer.state.camera.getWorldDirection(new Vector3())
    expect(direction.angleTo(new Vector3(0, -1, -1))).toBeLessThan(1e-6)
  })

  test('hands back to the viewer’s, which has the panel’s new shape', async () => {
    const viewer = await mount(<OrthographicCamera makeDefault />)
    viewer.parent.style.width = '120px'
    await expect.poll(() => viewer.picture().width).toBe(120)
    viewer.rerender(site())
    await expect.poll(() => viewer.state.camera.aspect, SOON).toBe(120 / 160)
    await frames()
    expect(isFramed(viewer)).toBe(true)
  })

  test('keeps its own aim where there are no controls', async () => {
    const camera = <PerspectiveCamera makeDefault position={[102, 1, 6]} />
    const viewer = await mount(camera, { controls: false })
    expect(placeOf(viewer)).toEqual([102, 1, 6])
    expect(viewer.state.camera.quaternion.toArray()).toEqual([0, 0, 0, 1])
  })

  test('keeps the target of its controls, and a view that was set through them', async () => {
    const aimed = await mount(<OrbitControls makeDefault target={[101, 0, 1]} />)
    expect(aimed.state.controls.target.toArray()).toEqual([101, 0, 1])
    expect(extentOf(aimed.picture()).min.x).toBeGreaterThan(5)
    function Directed() {
      const controls = useRef(null)
      useEffect(() => void controls.current.setLookAt(104, 3, 3, 101, 0, 0), [])
      return <CameraControls ref={controls} makeDefault />
    }
    expect(placeOf(await mount(<Directed />))).toEqual([104, 3, 3])
  })
})

test('helpers do not change the framing', async () => {
  const home = (await mount(null)).state.camera.position
  const helpers = await mount(
    <>
      <TransformControls position={[100, 0, 0]} />
      <ContactShadows scale={40} resolution={16} frames={1} />
      <Grid args={[30, 30]} />
      <Sky />
      <Stars count={50} />
      <axesHelper />
      <gridHelper />
    </>,
  )
  expect(helpers.state.camera.position.distanceTo(home)).toBeLessThan(1e-9)
})
