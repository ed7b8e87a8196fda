import { createRef } from 'react'
import { Box3, Group, Raycaster, Vector2, Vector3 } from 'three'
import { HeatField, HeatSlice, HeatVolume, HeatmapModel } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { hasSampleData, loadSampleCsv, sampleUrl } from '../../../stories/support/sample-data.ts'
import { block, twoRooms } from '../../support/floor-plan.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const GREY = { colors: ['black', 'white'], domain: [20, 40], shading: 0 }
const OWN = [255, 0, 255, 255]
const sensors = [
  { position: [-0.3, 1.5, -2], value: 40 },
  { position: [-5, 0.5, 3], value: 30 },
  { position: [3, 1.5, -1], value: 20 },
  { position: [5, 2, 3], value: 26 },
]
const rooms = [
  { id: 'west', min: [-6, 0, -4], max: [-0.05, 2.6, 4] },
  {
    id: 'east',
    polygon: [
      [0.05, -4],
      [6, -4],
      [6, 4],
      [2, 4],
      [0.05, 3],
    ],
    bottom: 0,
    top: 2.6,
  },
]

async function mountModel(props, children, options) {
  const ref = createRef()
  const content = (more) => (
    <HeatmapModel ref={ref} data={sensors} {...GREY} {...props} {...more}>
      {children}
    </HeatmapModel>
  )
  const scene = await mountScene(content(), options)
  await scene.until(() => ref.current.model && ref.current.field.index.progress === null)
  return { scene, model: ref.current, change: (more) => scene.rerender(content(more)) }
}

/** How many pixels were probed by a pick, and how many of those differ from what it says. */
function comparePicks(scene, model) {
  const picture = scene.picture()
  const raycaster = new Raycaster()
  const tally = { probed: 0, wrong: 0 }
  for (let y = 1.5; y < 128; y += 3) {
    for (let x = 1.5; x < 128; x += 3) {
      raycaster.setFromCamera({ x: x / 64 - 1, y: 1 - y / 64 }, scene.state.camera)
      const [first] = raycaster.intersectObject(model)
      if (!first) continue
      const { point, normal, value } = model.describeHit({ ...first, ray: raycaster.ray })
      expect(model.valueAt(point, normal)).toBe(value)
      if (value !== null && model.field.sample(point, normal).coverage < 1) continue
      tally.probed++
      if (
        colorDistance(picture.at(x, y), value === null ? OWN : Array(3).fill(((value - 20) / 20) * 255)) > 2
      )
        tally.wrong++
    }
  }
  return tally
}

describe.each([
  ['zones', { zones: rooms }],
  ['walls', { walls: true, wallCellSize: 0.2, radius: Infinity }],
  ['walls and zones', { walls: true, wallCellSize: 0.2, zones: rooms }],
  ['walls and a radius', { walls: true, wallCellSize: 0.4, radius: 6, power: 2 }],
])('with %s', (_, props) => {
  test.each([-1, 1])('surface, slice, hover and valueAt agree from side %i of the wall', async (side) => {
    const slice = <HeatSlice axis="z" offset={-2.5} isolines={0} />
    const { scene, model } = await mountModel({ object: twoRooms(), ...props }, slice, {
      camera: { position: [side * 8, 6, 7], fov: 55 },
    })
    const { probed, wrong } = comparePicks(scene, model)
    expect(probed).toBeGreaterThan(500)
    // The rest are on the slice's rim, or where it has no value.
    expect(wrong).toBeLessThan(probed * 0.05)
    const [face] = scene.picture().at(...scene.project([side * 0.05, 1.5, -1.8]))
    expect(Math.abs(face - (side < 0 ? 255 : 0))).toBeLessThan(25)
  })
})

describe.each(['idw', 'nearest'])('with walls in a hall of 200 m, %s', (interpolation) => {
  const probes = [20, 100, 20].map((value, i) => ({ position: [(i - 1) * 0.6, 0, 0], value }))
  const data = [...probes, { position: [0, 0, -0.5], value: 60 }]
  const mountHall = () => {
    const object = new Group().add(
      block('Floor', [-100, -0.2, -60], [100, 0, 60]),
      block('Wall', [-100, 0, -0.35], [100, 3, -0.25]),
    )
    const props = {
      object,
      data,
      interpolation,
      walls: true,
      wallCellSize: 1.5,
      domain: [20, 100],
      transition: 0,
    }
    // 50 pixels to a metre, with the middle of one on each sensor.
    return mountModel(props, null, fromAbove(2.58, 129))
  }
  const readingAt = (picture, x, z) => 20 + (picture.at(64 + x * 50, 64 + z * 50)[0] / 255) * 80

  test('shows each of three close probes on its own pixel, agrees with valueAt, and lets nothing through', async () => {
    const { scene, model } = await mountHall()
    const picture = scene.picture()
    expect(data.map(({ position: [x, , z] }) => readingAt(picture, x, z))).toEqual([
      20,
      100,
      20,
      expect.closeTo(60, 0),
    ])
    const isWrong = ([grey], x, y) => {
      const [pointX, z] = [(x - 64) / 50, (y - 64) / 50]
      const expected = z < -0.35 ? 60 : model.valueAt([pointX, 0, z], [0, 1, 0])
      return Math.abs(z + 0.3) > 0.07 && Math.abs(20 + (grey / 255) * 80 - expected) > 1
    }
    expect(picture.count(isWrong)).toBe(0)
  })

  test('keeps its picture, with new readings, until a moved sensor is ready', async () => {
    const { scene, model } = await mountHall()
    const { field } = model
    field.setOptions({ ...field.settings, data: data.with(1, { position: [0, 0, 1], value: 84 }) })
    const before = scene.picture()
    expect([field.index.progress, readingAt(before, 0, 0)]).toEqual([0, 84])
    await scene.until(() => field.index.progress === null)
    const after = scene.picture()
    expect(readingAt(after, 0, 1)).toBe(84)
    expect(readingAt(after, 0, 0)).toBeLessThan(30)
  })
})

test('a threshold is a white line on its value, and a click asks to select the nearest sensor', async () => {
  const data = [
    { id: 'a', position: [-4, 0], value: 20 },
    { id: 7, position: [4, 0], value: 40 },
  ]
  const onSelect = vi.fn()
  const props = {
    object: twoRooms(),
    hide: 'Wall',
    data,
    colors: ['blue'],
    thresholds: [{ id: 'warm', above: 30 }],
    onSelect,
  }
  const { scene } = await mountModel(props, null, { ...fromAbove(12, 129) })
  expect([60, 64, 68].map((x) => scene.picture().at(x, 64))).toEqual([
    [0, 0, 255, 255],
    [255, 255, 255, 255],
    [0, 0, 255, 255],
  ])
  scene.click([1, 0, 1])
  expect(onSelect.mock.calls).toEqual([['7', data[1]]])
})

test('a slice is dragged along its axis, within the bounds', async () => {
  const onOffsetChange = vi.fn()
  const scene = await mountScene(
    <HeatField data={sensors} bounds={[-6, 0, -4, 6, 3, 4]}>
      <HeatSlice axis="x" offset={1} draggable onOffsetChange={onOffsetChange} />
    </HeatField>,
    { size: [400, 400], camera: { position: [8, 5, 12] } },
  )
  scene.picture()
  scene.fire('pointerdown', scene.project([1, 1, 0]))
  for (const x of [-2, -9]) scene.fire('pointermove', scene.project([x, 1, 0]))
  scene.fire('pointerup', [0, 0])
  scene.fire('pointermove', scene.project([3, 1, 0]))
  expect(onOffsetChange.mock.calls.map(([offset]) => Math.round(offset * 5) / 5)).toEqual([-2, -6])
  expect([1, -6].map((x) => scene.picture().at(...scene.project([x, 1.5, 0]))[3])).toEqual([0, 255])
})

describe('a volume', () => {
  // A cosine hill of radius 4 is at half its height 2 from its centre.
  const ball = {
    data: [{ position: [0, 0, 0], value: 10 }],
    interpolation: 'peaks',
    radius: 4,
    bounds: [-4, -4, -4, 4, 4, 4],
  }
  const plate = (y) => (
    <mesh position={[4, y, 0]} rotation-x={-Math.PI / 2}>
      <planeGeometry args={[8, 8]} />
      <meshBasicMaterial color="magenta" toneMapped={false} />
    </mesh>
  )
  const view = (volume, beside, options) =>
    mountScene(
      <HeatField {...ball} colors={['blue', 'lime']} shading={0}>
        {volume}
        {beside}
      </HeatField>,
      { ...fromAbove(8), ...options },
    )

  test.each([{}, { gl: { antialias: false, logarithmicDepthBuffer: true } }])(
    'draws a shell where the value is, in the legend’s colour, cut by the model',
    async (options) => {
      const picture = (await view(<HeatVolume isovalue={5} opacity={1} />, plate(1), options)).picture()
      const radiusOf = (x, y) => Math.hypot(x - 63.5, y - 63.5) / 16
      const isShell = (color) => colorDistance(color, [0, 127.5, 127.5, 255]) <= 2
      // Above the plate at y = 1, the ball of radius 2 is √3 wide.
      const edge = (x) => (x < 64 ? 2 : Math.sqrt(3))
      expect(
        picture.count(
          (color, x, y) =>
            Math.abs(radiusOf(x, y) - edge(x)) > 0.05 && isShell(color) !== radiusOf(x, y) < edge(x),
        ),
      ).toBe(0)
    },
  )

  test('as a cloud is as thick as the sum along the ray, down to the model', async () => {
    const picture = (await view(<HeatVolume opacity={0.1} />, plate(0))).picture()
    let depth = 0
    for (let y = 0.005; y < 4; y += 0.01) {
      const share = Math.cos((Math.PI * y) / 8) ** 2
      const edge = Math.min(1, share * 4)
      depth +=
        (0.012 + share ** 3) * edge * edge * (3 - 2 * edge) * 0.01 * (-Math.log(0.9) / (Math.sqrt(192) / 30))
    }
    expect(Math.abs(picture.at(63, 64)[3] - (1 - Math.exp(-2 * depth)) * 255)).toBeLessThan(6)
    expect(Math.abs(picture.at(64, 64)[0] - Math.exp(-depth) * 255)).toBeLessThan(6)
  })

  test.each([[[7, 5, 9]], [[0, 0, 9]], [[1, 0.5, -2]]])(
    'from %j, an even cloud fills its box to the edges, and a shell has no pinhole',
    async (position) => {
      const options = { size: [64, 64], camera: { position, fov: 60 } }
      const box = new Box3(new Vector3(-4, -1, -3), new Vector3(4, 1, 3))
      const field = { ...ball, bounds: box, domain: [0, 10] }
      const scene = await mountScene(
        <HeatField {...field} interpolation="idw" radius={Infinity}>
          <HeatVolume opacity={0.1} resolution={12} />
        </HeatField>,
        options,
      )
      const caster = new Raycaster()
      const rayAt = (x, y) => {
        caster.setFromCamera(new Vector2(x - 31.5, 31.5 - y).divideScalar(32), scene.state.camera)
        return caster.ray
      }
      const alphaAt = (x, y) => {
        const ray = rayAt(x, y)
        let length = 0
        for (let t = 0.1; t < 20; t += 0.02) if (box.containsPoint(ray.at(t, new Vector3()))) length += 0.02
        return 255 * (1 - 0.9 ** ((length * 30) / box.min.distanceTo(box.max)))
      }
      const cloud = scene.picture()
      expect(cloud.count(([, , , alpha]) => alpha > 50)).toBeGreaterThan(400)
      expect(cloud.count(([, , , alpha], x, y) => Math.abs(alpha - alphaAt(x, y)) > 6)).toBe(0)

      await scene.rerender(
        <HeatField {...ball}>
          <HeatVolume isovalue={5} opacity={1} />
        </HeatField>,
      )
      const missesBall = (x, y) => rayAt(x, y).distanceToPoint(new Vector3()) > 1.9
      expect(scene.picture().count(([, , , alpha], x, y) => alpha < 250 && !missesBall(x, y))).toBe(0)
    },
  )
})

test('a cutaway and a ghost show what is inside, to picks too, and leave no trace', async () => {
  const onHover = vi.fn()
  const slice = <HeatSlice offset={-1} isolines={0} />
  const props = { object: twoRooms(), include: [], radius: Infinity, colors: ['lime'], onHover }
  const { scene, change } = await mountModel(props, slice, fromAbove(12))
  const seen = (x) => {
    scene.hover([x, 0, 0])
    return [scene.picture().at(...scene.project([x, 0, 0])), Math.round(onHover.mock.lastCall[0].point.y) + 0]
  }
  await change({ cutaway: { x: 2 } })
  expect([seen(1), seen(3)]).toEqual([
    [OWN, 0],
    [[0, 255, 0, 255], -1],
  ])
  await change({ ghost: 0.2 })
  expect(seen(3)).toEqual([[51, 204, 51, 255], -1])
  await change({})
  expect(seen(3)).toEqual([OWN, 0])
})

test.skipIf(!hasSampleData).each(['zones', 'walls'])(
  'in the duplex, by %s, a hot sensor beside a wall leaves the far side alone',
  async (way) => {
    const spaces = await loadSampleCsv('models/duplex-rooms.csv')
    const zones = spaces.map((row) => ({
      id: row.name,
      min: [row.min_x, row.min_y, row.min_z],
      max: [row.max_x, row.max_y, row.max_z],
    }))
    const [near, far] = ['A202', 'B203'].map((name) => zones.find(({ id }) => id === name))
    const z = (Math.max(near.min[2], far.min[2]) + Math.min(near.max[2], far.max[2])) / 2
    const data = [
      { position: [Number(near.min[0]) + 0.2, 4.5, z], value: 40 },
      { position: [Number(far.min[0]) + 0.5, 4.5, z], value: 20 },
    ]
    const { model, change } = await mountModel(
      { src: sampleUrl('models/duplex.glb'), data, ...(way === 'zones' ? { zones } : { walls: true }) },
      null,
      { size: [8, 8] },
    )
    const farFace = () => model.valueAt([far.max[0], 4.5, z], [-1, 0, 0])
    expect(model.valueAt([near.min[0], 4.5, z], [1, 0, 0])).toBeGreaterThan(39)
    expect(Math.abs(farFace() - 20)).toBeLessThan(2)
    await change({ zones: undefined, walls: undefined })
    expect(farFace()).toBeGreaterThan(30)
  },
)
