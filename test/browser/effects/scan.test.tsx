import { createRef } from 'react'
import { BatchedMesh, BoxGeometry, Matrix4, MeshBasicMaterial } from 'three'
import { Geo, HeatmapModel, RisingLine, ScanRing } from 'twinglow'
import { expect, test } from 'vitest'
import { Slabs, Tile, lightAt } from '../../support/effects.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const MONTH = 30 * 86_400
const halfSine = (offset, width) =>
  Math.abs(offset) < width / 2 ? 255 * Math.cos((Math.PI * offset) / width) : 0
const RING = { color: 'red', center: [0, 0], maxRadius: 6, duration: 4, width: 2 }

/** Pixels whose red is not that of a ring, in a view 16 wide. */
const offRing = (picture, middles, { unit = 8, channel = 0 } = {}) =>
  picture.count((color, x, y) => {
    const radius = Math.hypot(x + 0.5 - 64, y + 0.5 - 64) / unit
    return Math.abs(color[channel] - Math.max(...middles.map((middle) => halfSine(radius - middle, 2)))) > 2
  })

test('a ring is half a sine wave around maxRadius × fract(time / duration), after a month too', async () => {
  const scene = await mountScene(
    <ScanRing {...RING}>
      <Tile side={16} />
    </ScanRing>,
    { ...fromAbove(16), time: 2, strict: true },
  )
  expect(offRing(scene.picture(), [3])).toBe(0)
  await scene.setTime(MONTH + 3.01)
  expect(offRing(scene.picture(), [4.515])).toBe(0)
  const programs = scene.state.gl.info.programs.length
  await scene.setTime(1)
  await scene.rerender(
    <ScanRing {...RING} count={2}>
      <Tile side={16} />
    </ScanRing>,
  )
  expect(offRing(scene.picture(), [1.5, 4.5])).toBe(0)
  expect(scene.state.gl.info.programs.length).toBe(programs)
  expect(scene.state.gl.info.render.calls).toBe(1)

  await scene.rerender(<ScanRing {...RING} count={2} />)
  expect(offRing(scene.picture(), [1.5, 4.5], { channel: 3 })).toBe(0)
})

test('one band runs across plain, instanced and batched parts that come later, far from the origin', async () => {
  const batch = new BatchedMesh(1, 24, 36, new MeshBasicMaterial({ color: 'black' }))
  batch.setMatrixAt(
    batch.addInstance(batch.addGeometry(new BoxGeometry(8, 0.1, 8))),
    new Matrix4().setPosition(4, 0, 4),
  )
  const far = fromAbove(16)
  const ring = (children) => (
    <ScanRing {...RING} position-x={5e6}>
      <group>{children}</group>
    </ScanRing>
  )
  const scene = await mountScene(ring(null), { ...far, time: 2 })
  scene.state.camera.position.x = 5e6
  expect(scene.picture().count(([, , , alpha]) => alpha > 0)).toBe(0)
  await scene.rerender(
    ring(
      <>
        <group position-z={-4}>
          <Slabs at={[-6, -2, 2, 6]} />
        </group>
        <Tile position={[-4, 0, 4]} scale={4} rotation-z={Math.PI / 2} />
        <primitive object={batch} />
      </>,
    ),
  )
  expect(offRing(scene.picture(), [3])).toBe(0)
})

test('default sizes come from the children, in any unit', async () => {
  const pictures = []
  for (const unit of [1, 1000]) {
    const scene = await mountScene(
      <ScanRing color="red">
        <Tile side={8 * unit} position-x={2 * unit} />
      </ScanRing>,
      { ...fromAbove(16 * unit), time: 2 },
    )
    pictures.push(scene.picture())
    expect(lightAt(scene, [(2 + Math.hypot(4, 4) / 2) * unit, 0, 0])[0]).toBeGreaterThan(240)
  }
  expect(pictures[0].differences(pictures[1], 1)).toBe(0)
})

test('a line climbs the children, or sinks through a reversed range', async () => {
  const wall = <Tile side={8} rotation-x={0} />
  const scene = await mountScene(
    <RisingLine color="red" width={2}>
      {wall}
    </RisingLine>,
    { orthographic: true, camera: { zoom: 16, position: [0, 0, 5] }, time: 1 },
  )
  const off = (middle) =>
    scene.picture().count(([red], _, y) => Math.abs(red - halfSine((63.5 - y) / 16 - middle, 2)) > 2)
  expect(off(-2)).toBe(0)
  await scene.rerender(
    <RisingLine color="red" width={2} range={[2, -2]}>
      {wall}
    </RisingLine>,
  )
  expect(off(1)).toBe(0)
})

test('a radar turns clockwise from north, about a place given in degrees', async () => {
  const scene = await mountScene(
    <Geo origin={[10, 0]}>
      <ScanRing {...RING} center={[10, 0]} variant="radar" baseColor="blue">
        <Tile side={16} color="white" />
      </ScanRing>
    </Geo>,
    { ...fromAbove(16), time: 1 },
  )
  expect(lightAt(scene, [4, 0, -0.3])[0]).toBeGreaterThan(200)
  expect(lightAt(scene, [4, 0, 0.5])).toEqual([0, 0, 255, 255])
})

test("bands, heat and a user's patch stack in any order, and unmounting gives the material back", async () => {
  const material = new MeshBasicMaterial({ color: 'black', toneMapped: false })
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <color_fragment>',
      'diffuseColor.g = 1.0;',
    )
  }
  const mesh = createRef()
  const tile = (
    <mesh ref={mesh} rotation-x={-Math.PI / 2} material={material}>
      <planeGeometry args={[16, 16]} />
    </mesh>
  )
  const ring = (inner) => <ScanRing {...RING}>{inner}</ScanRing>
  const line = (inner) => (
    <RisingLine range={[-9, 1]} width={1}>
      {inner}
    </RisingLine>
  )
  const heat = (inner) => (
    <HeatmapModel
      data={[{ position: [3, 0, 0], value: 1 }]}
      domain={[0, 2]}
      radius={4}
      colors={['blue', 'blue']}
      shading={0}
    >
      {inner}
    </HeatmapModel>
  )
  const scene = await mountScene(ring(heat(line(tile))), { ...fromAbove(16), time: 2 })
  const first = scene.picture()
  expect(colorDistance(lightAt(scene, [3, 0, 0]), [255, 0, 0])).toBeLessThan(4)
  expect(colorDistance(lightAt(scene, [4.3, 0, 0]), [0, 0, 255])).toBeLessThan(4)
  expect(lightAt(scene, [-6, 0, 0])).toEqual([0, 255, 0, 255])
  await scene.rerender(heat(line(ring(tile))))
  expect(scene.picture().differences(first, 1)).toBe(0)
  const painted = mesh.current
  expect(painted.material).not.toBe(material)
  await scene.rerender(null)
  expect(painted.material).toBe(material)
})

test.each([false, true])(
  'a disc shows whole on a floor in its own plane (log depth: %s)',
  async (logarithmicDepthBuffer) => {
    const view = {
      camera: { position: [3, 6, 9] },
      gl: { logarithmicDepthBuffer, antialias: false },
      time: 2,
    }
    const scene = await mountScene(
      <>
        <Tile side={50} rotation-z={1} />
        <ScanRing {...RING} />
      </>,
      view,
    )
    const onFloor = scene.picture()
    await scene.rerender(
      <>
        <Tile side={50} rotation-z={1} position-y={-0.5} />
        <ScanRing {...RING} />
      </>,
    )
    const above = scene.picture()
    expect(above.count(([red]) => red > 100)).toBeGreaterThan(200)
    expect(above.count(([red], x, y) => red !== onFloor.at(x, y)[0])).toBe(0)
  },
)

test('a ring takes its size from a model that loads later, and paints its batches', async () => {
  const model = <HeatmapModel src="/models/granary.glb" data={[]} />
  const scene = await mountScene(<ScanRing color="red">{model}</ScanRing>, { ...fromAbove(100), time: 1.5 })
  await scene.until(() => scene.picture().count(([red, green]) => red > 200 && green < 50) > 50)
  const { calls } = scene.state.gl.info.render
  const covered = scene.picture().count(([, , , alpha]) => alpha > 0)
  await scene.rerender(model)
  await scene.until(() => scene.picture().count(([, , , alpha]) => alpha > 0) === covered)
  expect(scene.state.gl.info.render.calls).toBe(calls)
})
