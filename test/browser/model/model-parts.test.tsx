import * as fc from 'fast-check'
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  Vector3,
} from 'three'
import { HeatmapModel } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { Tile } from '../../support/effects.tsx'
import { takeConsole } from '../../support/guards.ts'
import { BLUE, CLEAR, GREEN, PUMPS, RED, allOver, glbUrl, mountModel, pumps } from '../../support/models.tsx'
import { denseKriging } from '../../support/heat-reference.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

const NAMES = Object.keys(PUMPS)
const SOURCES = { src: async (root) => ({ src: await glbUrl(root) }), object: async (object) => ({ object }) }
const slope = (at = (point) => point) => ({
  data: [
    { position: at([-3, 1, -3]), value: 0 },
    { position: at([3, 1, 3]), value: 1 },
    { position: at([3, 1, -3]), value: 0.3 },
  ],
  radius: undefined,
})

describe.each(Object.entries(SOURCES))('from %s', (_, source) => {
  test('any choice of include, exclude and hide gives the right pixels and hits', async () => {
    const onClick = vi.fn()
    const { scene, change, colors } = await mountModel(
      { ...(await source(pumps())), onClick },
      { strict: true },
    )
    const names = fc.subarray([...NAMES, 'All pumps'])
    const covers = (list, name) =>
      list.includes(name) || (name.startsWith('Pump') && list.includes('All pumps'))
    const property = fc.property(
      fc.option(names, { nil: undefined }),
      names,
      names,
      async (include, exclude, hide) => {
        await change({ include, exclude: (_, name) => exclude.includes(name), hide })
        const painted = (name) => (!include || covers(include, name)) && !covers(exclude, name)
        expect(colors()).toEqual(
          NAMES.map((name) => (covers(hide, name) ? CLEAR : painted(name) ? RED : GREEN)),
        )
        onClick.mockClear()
        for (const [x, y, z] of Object.values(PUMPS)) scene.click([x + 0.1, y, z + 0.2])
        expect(onClick.mock.calls.map(([event]) => event.part)).toEqual(
          NAMES.filter((name) => !covers(hide, name)),
        )
      },
    )
    await fc.assert(property, { seed: 2, numRuns: 15 })
  })

  test('an unknown name is reported once, with the nearest names', async () => {
    const onDataIssue = vi.fn()
    const { change } = await mountModel({ ...(await source(pumps())), hide: ['Pump_2a'], onDataIssue })
    await change({})
    const message = expect.stringContaining('"Pump_2a" (nearest: "Pump 2.a"')
    expect(onDataIssue.mock.calls).toEqual([[[{ cause: 'unknown-name', rows: [], message }]]])
  })

  test('one model mounted twice shows twice, each with its own data and parts', async () => {
    const props = await source(pumps())
    const onLoad = vi.fn()
    const scene = await mountScene(
      <>
        <HeatmapModel {...props} {...allOver(0)} onLoad={onLoad} position={[-4, 0, 0]} hide="Tank [3]" />
        <HeatmapModel {...props} {...allOver(1)} onLoad={onLoad} position={[4, 0, 0]} exclude="Tank [4]" />
      </>,
      { ...fromAbove(16), flat: true },
    )
    await scene.until(() => onLoad.mock.calls.length === 2)
    const picture = scene.picture()
    expect([-6, -2, 2, 6].map((x) => picture.at(...scene.project([x, 0, 2])))).toEqual([
      CLEAR,
      BLUE,
      RED,
      GREEN,
    ])
  })

  test('the picture is the same in millimetres, far from the origin and when the model has moved', async () => {
    const shoot = async ({ scale = 1, inFile = 0, moved = 0 }) => {
      const root = pumps()
      root.scale.setScalar(scale)
      root.position.set(inFile, 0, inFile)
      const at = ([x, y, z]) => [x * scale + inFile, y * scale, z * scale + inFile]
      const { scene, change } = await mountModel(
        { ...(await source(new Group().add(root))), ...slope(at) },
        fromAbove(8 * scale),
      )
      scene.picture()
      await change({ position: [moved, 0, moved] })
      scene.state.camera.position.add(new Vector3(inFile + moved, 0, inFile + moved))
      return scene.picture()
    }
    const plain = await shoot({})
    const field = denseKriging(slope().data)
    for (const pixel of [17, 110]) {
      const along = (pixel + 0.5) / 16 - 4
      const red = field.valueAt([along, 1, along]) * 255
      expect(colorDistance(plain.at(pixel, pixel), [red, 0, 255 - red, 255])).toBeLessThan(2)
    }
    for (const variant of [{ scale: 1000 }, { inFile: 5_000_000.3 }, { moved: 5_000_000.3 }]) {
      expect((await shoot(variant)).differences(plain, 2), JSON.stringify(variant)).toBe(0)
    }
  })

  test('`side` turns the painted parts inside out, and back', async () => {
    const onClick = vi.fn()
    const { scene, change } = await mountModel({ ...(await source(pumps())), ...slope(), onClick })
    const outside = scene.picture()
    const hitHeight = () => (scene.click([2.1, 0, 2.2]), onClick.mock.lastCall[0].point.y)
    expect(hitHeight()).toBeCloseTo(1)
    await change({ side: 'back' })
    expect(scene.picture().differences(outside, 8)).toBeGreaterThan(500)
    expect(hitHeight()).toBeCloseTo(-1)
    await change({})
    expect(scene.picture().differences(outside)).toBe(0)
    expect(hitHeight()).toBeCloseTo(1)
  })
})

test('a file is one draw, and its nodes can still be made invisible, moved, restyled and removed', async () => {
  const { scene, model, colors } = await mountModel({ src: await glbUrl(pumps()), exclude: [] })
  const [first, , third, fourth] = NAMES.map((name) => model.parts.find(name)[0])
  expect(colors()).toEqual([RED, RED, RED, RED])
  expect(scene.state.gl.info.render.calls).toBe(1)
  first.parent.visible = false
  expect(colors()).toEqual([CLEAR, CLEAR, RED, RED])
  third.position.z = -2
  expect(colors()).toEqual([RED, CLEAR, CLEAR, RED])
  fourth.material = new MeshBasicMaterial({ visible: false })
  expect(colors()).toEqual([RED, CLEAR, CLEAR, CLEAR])
  first.parent.visible = true
  third.removeFromParent()
  first.removeFromParent()
  expect(colors()).toEqual([CLEAR, RED, CLEAR, CLEAR])
})

test.each([
  ['unknown-name', { include: 'Pump 2a' }],
  ['unknown-name', { exclude: ['Pump 2a'] }],
  ['unknown-name', { zones: [{ id: 0, part: 'Pump 2a' }] }],
  ['unknown-name', { walls: ['Pump 2a'], wallCellSize: 1 }],
  ['unknown-zone', { zones: NAMES.map((id) => ({ id, part: id })), getZone: () => 'Pump 2a' }],
])('an %s in %j is reported with the nearest names', async (cause, props) => {
  const onDataIssue = vi.fn()
  const { scene } = await mountModel({ object: pumps(), onDataIssue, ...props })
  await scene.until(() => onDataIssue.mock.calls.length)
  const message = expect.stringContaining('"Pump 2a" (nearest: "Pump 2.a"')
  expect(onDataIssue.mock.lastCall[0]).toMatchObject([{ cause, message }])
})

test("users' patches that differ only in their closures stay apart under heat, in a second copy too", async () => {
  const patched = (channel, x) => {
    const material = new MeshBasicMaterial({ color: 'black' })
    material.onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace(
        '#include <color_fragment>',
        `diffuseColor.${channel} = 1.0;`,
      )
    }
    material.customProgramCacheKey = () => channel
    return new Mesh(new BoxGeometry().translate(x, 0, 0), material)
  }
  const object = new Group().add(patched('g', -2), patched('b', 2))
  const scene = await mountScene(
    <>
      <HeatmapModel object={object} data={[]} position-z={-2} />
      <HeatmapModel object={object} data={[]} position-z={2} />
      <HeatmapModel object={object} {...allOver()} interpolation="nearest" />
    </>,
    { ...fromAbove(8), flat: true },
  )
  const picture = scene.picture()
  const colors = [-2, 2, 0].flatMap((z) => [-2, 2].map((x) => picture.at(...scene.project([x, 0, z]))))
  expect(colors).toEqual([GREEN, BLUE, GREEN, BLUE, RED, RED])
})

test('parts of one file that lie 5,000,000 apart each stay exact', async () => {
  const far = pumps()
  far.position.x = 5_000_000.3
  const { scene } = await mountModel({ src: await glbUrl(new Group().add(pumps(), far)) })
  const near = scene.picture()
  expect(near.count((color) => color[3] > 0)).toBe(4 * 32 * 32)
  scene.state.camera.position.x += far.position.x
  expect(scene.picture().differences(near)).toBe(0)
})

test("a user's object is picked as three picks it, and comes back as it was", async () => {
  const object = pumps()
  const home = new Group().add(object)
  home.updateMatrixWorld()
  const { geometry } = object.getObjectByName('Tank [3]')
  geometry.computeBoundingSphere()
  const before = JSON.stringify(home)
  const { scene, model, change } = await mountModel({ object })
  scene.picture()
  const coordinate = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 1000 + 0.00013)
  const describeHits = (hits) => hits.map((hit) => [hit.object.name, hit.faceIndex, hit.distance.toFixed(5)])
  const property = fc.property(coordinate, coordinate, (x, z) => {
    const origin = new Vector3(7, 9, 5)
    const raycaster = new Raycaster(origin, new Vector3(x, 0, z).sub(origin).normalize())
    expect(describeHits(raycaster.intersectObject(model))).toEqual(
      describeHits(raycaster.intersectObject(object)),
    )
  })
  await fc.assert(property, { seed: 3 })
  await change({ hide: 'All pumps', side: 'double' })
  scene.picture()
  await scene.rerender(null)
  expect(JSON.stringify(home)).toBe(before)
  expect(geometry.boundsTree ?? Mesh.prototype.computeBoundsTree).toBeUndefined()
})

test.each(['directionalLight', 'pointLight'])(
  'what `cutaway` removes casts no shadow under a %s',
  async (Light) => {
    const roof = new InstancedMesh(new BoxGeometry(6, 0.2, 2), new MeshBasicMaterial(), 1)
    roof.setMatrixAt(0, new Matrix4().setPosition(-10, 2, 0))
    roof.castShadow = true
    const show = (cutaway) => (
      <>
        <Light position={[0, 4, -4]} intensity={3} decay={0} castShadow />
        <HeatmapModel object={roof} data={[]} cutaway={cutaway} position-x={10} />
        <Tile side={16} receiveShadow>
          <meshLambertMaterial />
        </Tile>
      </>
    )
    const scene = await mountScene(show(), { ...fromAbove(16), shadows: 'percentage' })
    const z = Light === 'pointLight' ? 4 : 2
    const shaded = () => [-2, 2].map((x) => scene.picture().at(...scene.project([x, 0, z]))[0] < 20)
    expect(shaded()).toEqual([true, true])
    await scene.rerender(show({ x: -10 }))
    expect(shaded()).toEqual([true, false])
    await scene.rerender(show({ x: [-20, -10] }))
    expect(shaded()).toEqual([false, true])
    await scene.rerender(show())
    expect([...shaded(), roof.customDepthMaterial]).toEqual([true, true, undefined])
  },
)

test('children are painted as they come, but not beside a model', async () => {
  const child = (
    <mesh>
      <boxGeometry />
      <meshBasicMaterial color="#0f0" />
    </mesh>
  )
  const scene = await mountScene(<HeatmapModel {...allOver()} />, { ...fromAbove(8), flat: true })
  await scene.rerender(<HeatmapModel {...allOver()}>{child}</HeatmapModel>)
  expect(scene.picture().at(64, 64)).toEqual(RED)
  await scene.rerender(
    <HeatmapModel {...allOver()} object={pumps()}>
      {child}
    </HeatmapModel>,
  )
  expect([scene.picture().at(64, 64), scene.picture().at(32, 32)]).toEqual([GREEN, RED])
})

test.each([{ src: 5 }, { object: { scene: 1 } }, { hide: [3] }, { side: 'both' }])(
  'the error for %j names the prop',
  async (props) => {
    expectReportedErrors()
    await expect(mountScene(<HeatmapModel {...props} />)).rejects.toThrow(
      `\`${Object.keys(props)[0]}\` must be`,
    )
    takeConsole()
  },
)

test('a part that is wholly cut away is not drawn, and comes back when the cut or the model moves', async () => {
  const { scene, model, change, colors } = await mountModel({
    src: await glbUrl(pumps()),
    capColor: 'transparent',
  })
  const triangles = () => scene.state.gl.info.render.triangles
  colors()
  const all = triangles()
  await change({ cutaway: { x: 0.5 } })
  expect([colors(), triangles()]).toEqual([[RED, CLEAR, RED, CLEAR], all / 2])
  await change({ cutaway: { x: 2.5 } })
  expect([colors(), triangles()]).toEqual([[RED, RED, RED, RED], all])
  await change({ cutaway: { x: 0.5, z: 0.5 } })
  expect([colors(), triangles()]).toEqual([[RED, RED, RED, CLEAR], all * 0.75])
  model.model.scene.rotation.y = Math.PI
  expect([colors(), triangles()]).toEqual([[RED, RED, RED, CLEAR], all * 0.75])
  await change({})
  expect([colors(), triangles()]).toEqual([[RED, RED, RED, RED], all])
})
