import { createRef } from 'react'
import { DataTexture, Plane, Vector3 } from 'three'
import { EnergyShield } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { Slabs, Tile, lightAt } from '../../support/effects.tsx'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const BARE = { shape: 'sphere', radius: 1, rim: 0, noise: 0, scan: 0, contact: 0, color: 'red' }
const SIDE_VIEW = { orthographic: true, camera: { zoom: 60, position: [0, 0, 5] } }
const alphaAt = (scene, point) => lightAt(scene, point)[3]

test.each([
  ['orthographic', SIDE_VIEW],
  ['perspective', { camera: { fov: 30, position: [0, 0, 5] } }],
])('the rim is brighter than the centre, all the way round, under a camera that is %s', async (_, view) => {
  const scene = await mountScene(<EnergyShield {...BARE} rim={1} />, { ...view, strict: true })
  const rim = [0, 1, 2, 3, 4, 5].map((turn) =>
    alphaAt(scene, [0.97 * Math.cos(turn), 0.97 * Math.sin(turn), 0.2]),
  )
  expect(Math.min(...rim)).toBeGreaterThan(5 * alphaAt(scene, [0, 0, 1]))
  expect(alphaAt(scene, [0, 0, 1])).toBeGreaterThan(5)
})

test('the rim shows from inside', async () => {
  const scene = await mountScene(<EnergyShield {...BARE} rim={1} />, {
    camera: { fov: 120, near: 0.001, position: [0, 0.98, 0], rotation: [0, 0, 0] },
  })
  expect(alphaAt(scene, [0, 0.98, -0.199])).toBeGreaterThan(4 * alphaAt(scene, [0, 0, -1]))
})

test('the band sweeps from top to bottom, after a month too, and a map replaces its look', async () => {
  const scene = await mountScene(<EnergyShield {...BARE} scan={1} />, SIDE_VIEW)
  for (const [time, height] of [
    [1, 0.5],
    [30 * 86_400 + 3, -0.5],
  ]) {
    await scene.setTime(time)
    const picture = scene.picture()
    const column = Array.from({ length: 128 }, (_, y) => picture.at(64, y)[3])
    expect(Math.abs(column.indexOf(Math.max(...column)) + 0.5 - (64 - 60 * height))).toBeLessThan(1)
  }
  const scanMap = Object.assign(new DataTexture(new Uint8Array([0, 0, 0, 0, 255, 255, 255, 255]), 1, 2), {
    needsUpdate: true,
  })
  await scene.rerender(<EnergyShield {...BARE} scan={1} scanMap={scanMap} />)
  expect([alphaAt(scene, [0, -0.4, 0]) < 20, alphaAt(scene, [0, -0.17, 0])]).toEqual([true, 255])
})

test('cells are as large at the pole as at the equator', async () => {
  const scene = await mountScene(<EnergyShield {...BARE} pattern="hexagon" />, {
    orthographic: true,
    camera: { zoom: 200, position: [0, 0, 5] },
  })
  // Alpha above that of the bare shell, summed: the length of border in view.
  const borders = () =>
    scene.picture().data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value - 18 : 0), 0)
  const equator = borders()
  await scene.rerender(<EnergyShield {...BARE} pattern="hexagon" rotation-x={Math.PI / 2} />)
  expect(equator).toBeGreaterThan(50_000)
  expect(Math.abs(borders() / equator - 1)).toBeLessThan(0.2)
})

test.each([false, true])(
  'a line marks what it cuts, and leaves that material alone (log depth: %s)',
  async (logarithmicDepthBuffer) => {
    const floor = createRef()
    const show = (contact) => (
      <>
        <Tile side={16} position-y={3} position-x={-8} ref={floor} />
        <group position-y={4}>
          <Slabs at={[2]} />
        </group>
        <EnergyShield {...BARE} radius={5} contact={contact} />
      </>
    )
    const scene = await mountScene(show(0), {
      camera: { position: [0, 40, 0.01], fov: 18 },
      gl: { logarithmicDepthBuffer },
    })
    const { material } = floor.current
    const reds = () =>
      [
        [-4, 3, 0],
        [2.93, 4.05, 0],
        [-2, 3, 0],
      ].map((point) => lightAt(scene, point)[0])
    expect(Math.max(...reds())).toBeLessThan(20)
    await scene.rerender(show(1))
    expect(reds().map((red) => red > 200)).toEqual([true, true, false])
    expect(floor.current.material).toBe(material)
  },
)

test('a hit sends a ripple that spreads and ends', async () => {
  const shield = createRef()
  const scene = await mountScene(<EnergyShield {...BARE} ref={shield} />, SIDE_VIEW)
  const calm = scene.picture()
  shield.current.hit([0, 0, 3])
  expect(alphaAt(scene, [0, 0, 1])).toBeGreaterThan(200)
  await scene.setTime(0.4)
  expect(alphaAt(scene, [0.5, 0, 1])).toBeGreaterThan(3 * alphaAt(scene, [0.8, 0, 1]))
  await scene.setTime(2)
  expect(scene.picture().differences(calm)).toBe(0)
  expect(() => shield.current.hit([1])).toThrow('`point`')
})

test('it encloses its children, obeys clipping planes and hides no click', async () => {
  const [onShield, onTile] = [vi.fn(), vi.fn()]
  const scene = await mountScene(
    <EnergyShield onClick={onShield}>
      <Tile side={4} position-x={2} onClick={onTile} />
    </EnergyShield>,
    fromAbove(16),
  )
  expect([alphaAt(scene, [4.8, 0, 0]) > 0, alphaAt(scene, [5.2, 0, 0])]).toEqual([true, 0])
  scene.click([2, 0, 0.1])
  expect([onShield.mock.calls.length, onTile.mock.calls.length]).toEqual([1, 1])
  expect(onShield.mock.calls[0][0].point.y).toBeCloseTo(Math.hypot(2, 2) * 1.05, 1)
  scene.state.gl.clippingPlanes = [new Plane(new Vector3(-1, 0, 0), 3)]
  expect(alphaAt(scene, [4.8, 0, 0])).toBe(0)
})

test('the contact line follows a surface that its shader moves', async () => {
  const lift = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      '#include <begin_vertex>',
      'vec3 transformed = position + vec3(0.0, 0.0, 3.0);',
    )
  }
  const scene = await mountScene(
    <>
      <Tile side={16}>
        <meshStandardMaterial color="black" onBeforeCompile={lift} />
      </Tile>
      <EnergyShield {...BARE} radius={5} contact={1} />
    </>,
    fromAbove(16),
  )
  expect([4, 4.9].map((x) => lightAt(scene, [x, 0, 0])[0] > 200)).toEqual([true, false])
})
