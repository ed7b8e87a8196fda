import { createRef } from 'react'
import { DataTexture, EllipseCurve, Plane, Vector3 } from 'three'
import { FlyLine, Geo } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { glowPass } from '#core/base/material/coat.ts'
import { simulateFlows } from '../../../stories/support/flows.ts'
import { SOLID, inkInColumn, inked, strokeMismatches } from '../../support/lines.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'

const ABOVE = fromAbove(128)
const LEVEL = { from: [-50, 0], to: [50, 0], arcHeight: 0 }
const range = (count: number) => Array.from({ length: count + 1 }, (_, i) => i / count)

test.each([
  [false, 1],
  [false, 2],
  [true, 1],
  [true, 2],
])(
  'width is the same in every direction and depth (orthographic %s, ratio %i), also after a resize',
  async (orthographic, dpr) => {
    const camera = { position: [0, 0, 10], zoom: orthographic ? 10 : 1 }
    const scene = await mountScene(null, { orthographic, camera, dpr, size: [160, 96] })
    const check = async () => {
      for (const to of [
        [4, 0, 0],
        [0, 4, -9],
        [-3, 3, 3],
        [2, -1, 6],
      ]) {
        await scene.rerender(<FlyLine {...SOLID} from={[-1, -1, 0]} to={to} width={5} />)
        const ends = [[-1, -1, 0], to].map((end) => scene.project(end).map((pixel) => pixel * dpr))
        expect(strokeMismatches(scene.picture(), ends, 5 * dpr, 70)).toBe(0)
      }
    }
    await check()
    scene.state.gl.domElement.parentElement.parentElement.parentElement.style.cssText =
      'width:100px;height:140px'
    await scene.until(() => scene.state.size.height === 140)
    await check()
  },
)

test('edges are antialiased, down to lines thinner than a pixel', async () => {
  const scene = await mountScene(null, ABOVE)
  for (const width of [0.25, 1, 2.5]) {
    await scene.rerender(<FlyLine {...SOLID} from={[-50, -2]} to={[50, 3]} width={width} />)
    const picture = scene.picture()
    for (let x = 20; x < 108; x += 3) expect(inkInColumn(picture, x)).toBeCloseTo(width, 1)
  }
})

test('the camera can fly along a line whose end is behind it', async () => {
  const camera = { position: [0, 0, 0], rotation: [0, 0, 0] }
  const scene = await mountScene(<FlyLine {...SOLID} from={[1, 0, 50]} to={[1, 0, -50]} width={4} />, {
    camera,
  })
  for (const z of [40, 13.7, 0, 0.001, -0.001, -25]) {
    scene.state.camera.position.z = z
    const picture = scene.picture()
    for (const x of [72, 100, 127]) expect(inkInColumn(picture, x)).toBeCloseTo(4, 1)
    expect(inkInColumn(picture, 40)).toBe(0)
  }
})

test('an arc is a smooth parabola of the given height, however near the camera comes', async () => {
  const line = <FlyLine {...SOLID} from={[-5, 0, 0]} to={[5, 0, 0]} arcHeight={0.4} width={3} />
  const scene = await mountScene(line, {
    camera: { position: [0, 2, 200], rotation: [0, 0, 0] },
    size: [256, 128],
  })
  scene.picture()
  scene.state.camera.position.z = 4
  const parabola = range(200).map((t) => scene.project([10 * t - 5, 16 * t * (1 - t), 0]))
  expect(strokeMismatches(scene.picture(), parabola, 3, 130)).toBe(0)
})

test.each(['ribbon', 'tube'] as const)(
  'a %s keeps its width round sharp corners and curves',
  async (shape) => {
    // prettier-ignore
    const path = [[-50, 40], [-50, -40], [0, -40], [-20, 30], [50, 10]]
    const look = { ...SOLID, shape, width: 8, widthUnit: 'world' }
    const scene = await mountScene(<FlyLine {...look} path={path} />, { ...ABOVE, gl: { antialias: true } })
    expect(
      strokeMismatches(
        scene.picture(),
        path.map(([x, z]) => [x + 64, z + 64]),
        8,
        150,
      ),
    ).toBe(0)
    const circle = new EllipseCurve(0, 0, 50, 50)
    await scene.rerender(<FlyLine {...look} path={circle} />)
    expect(
      strokeMismatches(
        scene.picture(),
        circle.getPoints(200).map(({ x, y }) => [x + 64, y + 64]),
        8,
        150,
      ),
    ).toBe(0)
  },
)

test.each(['ribbon', 'tube'] as const)('a %s in world units shrinks with distance', async (shape) => {
  const data = [-5, -10].map((z) => ({ from: [z === -5 ? -4 : 1, 0, z], to: [z === -5 ? -1 : 8, 0, z] }))
  const camera = { position: [0, 0, 0], rotation: [0, 0, 0], fov: 90 }
  const line = <FlyLine {...SOLID} data={data} shape={shape} width={1} widthUnit="world" />
  const picture = (await mountScene(line, { camera, gl: { antialias: true } })).picture()
  expect(inkInColumn(picture, 32)).toBeCloseTo(64 / 5, 0)
  expect(inkInColumn(picture, 96)).toBeCloseTo(64 / 10, 0)
})

test('a tube does not pinch where its route turns out of plane', async () => {
  // prettier-ignore
  const path = [[-50, -30, 40], [-50, 0, 40], [-50, 0, 0], [50, 0, 0], [50, 30, 0], [50, 30, -40]]
  const picture = (
    await mountScene(<FlyLine {...SOLID} path={path} cornerRadius={8} shape="tube" width={10} />, ABOVE)
  ).picture()
  for (let x = 28; x < 100; x += 4) expect(inkInColumn(picture, x)).toBe(10)
  // Round: bright where it faces the viewer, and darker at the rim.
  expect(picture.at(64, 64)[0] - picture.at(64, 59)[0]).toBeGreaterThan(40)
})

test('rows have their own colour, alpha and width; arcs and routes with gaps share one draw', async () => {
  // prettier-ignore
  const data = [
    { from: [-50, -30], to: [0, -30], color: '#3366cc', width: '6' },
    { path: [[[10, 30], [20, 30]], [[40, 30], [50, 30]]], color: 'rgba(255, 0, 0, 0.5)', width: 4 },
    { from: [30, 0], to: [30, 0] },
    { from: [30, 0] },
  ]
  const onDataIssue = vi.fn()
  const accessors = { getColor: (row) => row.color, getWidth: (row) => row.width, onDataIssue }
  const scene = await mountScene(<FlyLine {...SOLID} data={data} {...accessors} />, ABOVE)
  const picture = scene.picture()
  expect(colorDistance(picture.at(30, 34), [0x33, 0x66, 0xcc, 255])).toBeLessThan(2)
  expect(colorDistance(picture.at(79, 94), [255, 0, 0, 128])).toBeLessThan(2)
  expect(inked(picture)).toBe(50 * 6 + 20 * 4)
  expect(scene.state.gl.info.render.calls).toBe(1)
  expect(onDataIssue.mock.calls[0][0][0].rows).toEqual([3])
})

test('a map scrolls forward at the speed of the line', async () => {
  const map = new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 0, 255, 255]), 2, 1)
  map.needsUpdate = true
  const scene = await mountScene(
    <FlyLine {...LEVEL} map={map} width={10} widthUnit="world" speed={5} />,
    ABOVE,
  )
  const reds = () => [16, 21, 26, 31, 36].map((x) => scene.picture().at(x, 64)[0])
  expect(reds()).toEqual([255, 255, 0, 0, 255])
  await scene.setTime(1)
  expect(reds()).toEqual([0, 255, 255, 0, 0])
})

test('the picture is the same at ×1000 and 5,000,000 units from the origin', async () => {
  const draw = async (scale: number, shift: number) => {
    const at = (x: number, z: number) => [x * scale + shift, 0, z * scale - shift]
    const data = [
      { from: at(-0.4, -0.3), to: at(0.41, 0.13) },
      { path: [at(-0.3, 0.4), at(0, 0.1), at(0.4, 0.4)] },
    ]
    const scene = await mountScene(
      <FlyLine data={data} cornerRadius={0.1 * scale} widthUnit="world" />,
      fromAbove(scale),
    )
    scene.state.camera.position.add(new Vector3(shift, 0, -shift))
    return scene.picture()
  }
  const plain = await draw(1, 0)
  expect(inked(plain)).toBeGreaterThan(300)
  expect((await draw(1000, 0)).differences(plain, 12)).toBeLessThan(8)
  expect((await draw(1, 5_000_000)).differences(plain, 12)).toBeLessThan(8)
})

test('inside Geo, ends are longitude and latitude, and a click gives them back', async () => {
  const onClick = vi.fn()
  const line = <FlyLine {...SOLID} from={[10, 0]} to={[10.0005, 0]} width={2} onClick={onClick} />
  const scene = await mountScene(<Geo origin={[10, 0]}>{line}</Geo>, ABOVE)
  // 0.0005° of the equator is 55.66 m.
  expect(inked(scene.picture())).toBe(56 * 2)
  scene.click([22.264, 0, 0])
  expect(onClick.mock.calls[0][0].lngLat[0]).toBeCloseTo(10.0002, 4)
})

test('the glow pass has the light and not the track, and nothing at glow 0', async () => {
  const ref = createRef()
  const scene = await mountScene(<FlyLine {...LEVEL} ref={ref} duration={1} length={0.2} width={2} />, {
    ...ABOVE,
    time: 0.5,
  })
  const glowing = () => {
    glowPass.value = true
    const picture = scene.picture()
    glowPass.value = false
    return [
      ref.current.mesh.material.uniforms.glow.value,
      ...[30, 60, 70].map((x) => picture.at(x, 64)[3] > 0),
    ]
  }
  expect(glowing()).toEqual([1, false, true, false])
  await scene.rerender(<FlyLine {...LEVEL} ref={ref} duration={1} glow={0} />)
  expect(glowing()).toEqual([0, false, false, false])
})

test('lines follow fog, clipping planes and a logarithmic depth buffer', async () => {
  const scene = await mountScene(
    <>
      <fog attach="fog" args={['blue', 1, 2]} />
      <FlyLine {...SOLID} from={[-8, 0, 0]} to={[8, 0, 0]} />
      <mesh position={[-4, 0, 1]}>
        <planeGeometry args={[2, 2]} />
        <meshBasicMaterial color="black" fog={false} />
      </mesh>
    </>,
    { camera: { position: [0, 0, 10], fov: 90 }, gl: { logarithmicDepthBuffer: true } },
  )
  scene.state.gl.clippingPlanes = [new Plane(new Vector3(-1, 0, 0), 2)]
  const picture = scene.picture()
  expect([36, 64, 100].map((x) => picture.at(x, 64))).toEqual([
    [0, 0, 0, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ])
})

test('a crowd does not burn out: it keeps its hue and shows where it is dense', async () => {
  const data = simulateFlows(20_000, 'towns')
  const picture = (await mountScene(<FlyLine data={data} />, fromAbove(110, 400))).picture()
  expect(picture.count(([, , blue, alpha]) => alpha > 128 && blue > 110)).toBe(0)
  expect(inked(picture)).toBeGreaterThan(20_000)
  expect(picture.count(([, , , alpha]) => alpha > 240)).toBeLessThan(inked(picture) / 10)
})

test('a viewer frames lines, wherever they are', async () => {
  const viewer = await mountViewer(<FlyLine {...SOLID} from={[9000, 0, 0]} to={[9100, 0, 0]} />)
  const { camera } = viewer.state
  const ends = [9000, 9100].map((x) => new Vector3(x, 0, 0).project(camera))
  expect(Math.max(...ends.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(1)
  expect(ends[1].x - ends[0].x).toBeGreaterThan(1)
})
