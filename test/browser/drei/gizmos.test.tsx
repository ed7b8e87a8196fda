import {
  GizmoHelper,
  GizmoViewport,
  Hud,
  OrbitControls,
  OrthographicCamera,
  TransformControls,
} from '@react-three/drei'
import { createRef } from 'react'
import { Object3D } from 'three'
import { Bloom, Glow } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { Block, frames } from '../../support/viewer.tsx'
import { HOSTS, drag, onPage } from './hosts.tsx'

const gizmo = (
  <GizmoHelper key="gizmo" alignment="top-left" margin={[30, 30]}>
    <GizmoViewport scale={20} />
  </GizmoHelper>
)
const hud = (
  <Hud key="hud">
    <OrthographicCamera makeDefault position={[0, 0, 50]} />
    <Block color="blue" size={[30, 30, 1]} position={[-90, 50, 0]} />
  </Hud>
)
const bloom = <Bloom key="bloom" />
const isInCorner = (x, y) => x < 60 && y < 60

describe.each(Object.keys(HOSTS))('in a %s', (host) => {
  const controls = host === 'Canvas' && <OrbitControls makeDefault />

  test.each([
    ['GizmoHelper', gizmo],
    ['Hud', hud],
  ])('%s and bloom both show in either order, and the scene is drawn once', async (_, overlay) => {
    const drawn = vi.fn()
    const scene = (...extras) => (
      <>
        <Glow>
          <Block />
          <Block position={[3, -2, -1]} />
        </Glow>
        <Block color="gray" size={[2, 2, 0.1]} position={[3, -2, 0]} onBeforeRender={drawn} />
        {extras}
      </>
    )
    const view = await HOSTS[host](scene(bloom))
    const show = async (...extras) => {
      await view.rerender(scene(...extras))
      await frames(4)
      return view.picture()
    }
    const bloomed = view.picture()
    expect(bloomed.at(135, 80)[3]).toBeGreaterThan(15)
    const overlaid = await show(overlay)
    expect(overlaid.count((color, x, y) => isInCorner(x, y) && color[3] > 0)).toBeGreaterThan(200)
    const isWrong = (color, x, y) => `${color}` !== `${(isInCorner(x, y) ? overlaid : bloomed).at(x, y)}`

    expect((await show(overlay, bloom)).count(isWrong)).toBe(0)
    expect((await show(bloom)).differences(bloomed)).toBe(0)
    expect((await show(bloom, overlay)).count(isWrong)).toBe(0)
    drawn.mockClear()
    view.state.advance(1)
    expect(drawn).toHaveBeenCalledOnce()
  })

  test('a click on the gizmo’s axis turns the camera to it', async () => {
    const view = await HOSTS[host](
      <>
        <Block />
        {gizmo}
        {controls}
      </>,
    )
    const { left, top } = view.state.gl.domElement.getBoundingClientRect()
    await drag([left + 50, top + 30], [0, 0])
    await expect.poll(() => view.state.camera.position.x, { timeout: 5000 }).toBeCloseTo(12, 1)
  })

  test('dragging a handle of TransformControls moves the object and not the camera', async () => {
    const block = createRef()
    const view = await HOSTS[host](
      <>
        <Block ref={block} />
        <TransformControls object={block} size={3} />
        {controls}
      </>,
    )
    const { camera } = view.state
    const start = camera.position.clone()
    await drag(onPage(view, [1.5, 0, 0]), [46, 0])
    await frames(3)
    expect(block.current.position.x).toBeCloseTo(2, 0.8)
    expect(camera.position.distanceTo(start)).toBeLessThan(1e-9)
    // Under a finger, the focused viewer must go on orbiting and not scroll the page.
    if (host === 'Viewer') expect(view.surface.style.touchAction).toBe('none')
    await drag(onPage(view, [-4, -2, 0]), [20, 0])
    await expect.poll(() => camera.position.distanceTo(start)).toBeGreaterThan(1)
  })
})

test('two blooms in a scene leave no hook on it, and every frame costs the same', async () => {
  const scene = await HOSTS.Canvas(
    <>
      <Glow>
        <Block />
      </Glow>
      <Bloom />
      <Bloom />
    </>,
  )
  const { info } = scene.state.gl
  const rendersInFrame = () => {
    const before = info.render.frame
    scene.picture()
    return info.render.frame - before
  }
  expect(rendersInFrame()).toBe(rendersInFrame())
  expect(scene.state.scene.onAfterRender).toBe(Object3D.prototype.onAfterRender)
})
