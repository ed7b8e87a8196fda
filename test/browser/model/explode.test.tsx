import * as fc from 'fast-check'
import { createRef } from 'react'
import { Group, Mesh, MeshBasicMaterial, Raycaster, TorusGeometry, Vector3 } from 'three'
import { HeatmapModel, Labels, Model, SensorMarkers } from 'twinglow'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Tile } from '../../support/effects.tsx'
import { BLUE, CLEAR, GREEN, PUMPS, RED, glbUrl, pumps } from '../../support/models.tsx'
import { NAMES, SOURCES, mountParts } from '../../support/parts.tsx'
import { colorDistance } from '../../support/picture.ts'
import { mountViewer } from '../../support/viewer.tsx'

const SCALE = { domain: [0, 1], colors: ['#00f', '#f00'], shading: 0, radius: Infinity, interpolation: 'idw' }
const rounded = (vector) => vector.toArray().map((value) => Math.round(value * 1000) / 1000 + 0)
const times = (factor) => Object.values(PUMPS).map((point) => point.map((value) => value * factor))
const moving = (name, offset) => ({ parts: [NAMES.find((other) => other !== name), name], offset })

describe.each(Object.entries(SOURCES))('from %s', (way, source) => {
  test('an exploded part takes its heat and its zone along, and is hit at its assembled point', async () => {
    const onClick = vi.fn()
    const data = [
      [-3, 1, -3],
      [3, 1, 3],
      [2.8, 1, -2.8],
      [1.2, 1, -1.2],
    ].map((position, i) => ({ position, value: i % 2 }))
    const props = {
      ...(await source(pumps())),
      ...SCALE,
      data,
      zones: [{ id: 0, part: 'Pump 2.a' }],
      onClick,
      rotation: [0, Math.PI / 2, 0],
    }
    const { scene, model, change, draws } = await mountParts(props, { Component: HeatmapModel })
    const [assembled, plainDraws, value] = [scene.picture(), draws(), model.valueAt([2.375, 1, -2.125])]
    await change({ explode: 1 })
    const apart = scene.picture()
    // Each part is 16 pixels wide, and has moved 16 pixels away from the middle along both axes.
    const back = (at) => (at < 64 ? at + 16 : at - 16)
    const isOnPart = (at) => Math.abs(Math.abs(at + 0.5 - 64) - 32) < 8
    const wanted = (x, y) => (isOnPart(x) && isOnPart(y) ? assembled.at(back(x), back(y)) : CLEAR)
    expect(apart.count((color, x, y) => colorDistance(color, wanted(x, y)) > 2)).toBe(0)
    expect([draws(), model.valueAt([2.375, 1, -2.125])]).toEqual([plainDraws, value])
    scene.click([-4.125, 0, -4.375])
    const hit = onClick.mock.lastCall[0]
    expect([hit.part, rounded(hit.point), rounded(hit.worldPoint)]).toEqual([
      'Pump 2.a',
      [2.375, 1, -2.125],
      [-4.125, 1, -4.375],
    ])
    expect(hit.value).toBeCloseTo(value)
    await change({})
    expect(scene.picture().differences(assembled)).toBe(0)
  })

  test('`isolate` makes ghosts of the rest in one more pass, and the pointer goes through them', async () => {
    const onClick = vi.fn()
    const { scene, change, colors, draws } = await mountParts({ ...(await source(pumps())), onClick })
    const plain = draws()
    await change({ isolate: 'All pumps', ghost: 0.2 })
    expect(colors().map(([, , , alpha]) => alpha)).toEqual([255, 255, 51, 51])
    expect(draws()).toBe(way === 'src' ? plain + 1 : plain)
    const partAt = () => (scene.picture(), scene.click([2.125, 0, -2.25]), onClick.mock.lastCall[0].part)
    const explode = moving('Tank [4]', [0, 3, -4])
    await change({ explode })
    expect(partAt()).toBe('Tank [4]')
    await change({ explode, isolate: 'All pumps' })
    expect(partAt()).toBe('Pump 2.a')
    await change({ isolate: [] })
    expect([colors(), draws()]).toEqual([[GREEN, GREEN, GREEN, GREEN], plain])
  })

  test('sensors and labels stand on their parts, and go and hide with them', async () => {
    const [labels, onDataIssue, onThreshold] = [createRef(), vi.fn(), vi.fn()]
    const data = [
      { id: 'a', part: 'Pump 1.a', value: 0 },
      { id: 'b', part: 'Tank [4]', position: [2.5, 0, 2.5], value: 1 },
      { id: 'c', part: 'Tank 3', value: 0.5 },
    ]
    const more = (
      <>
        <SensorMarkers labels={false} size={6} />
        <Labels ref={labels} data={data.slice(0, 1)} getText={() => 'A'} lift={12} />
      </>
    )
    const props = { ...(await source(pumps())), ...SCALE, include: [], data, more, onDataIssue }
    const { model, change, colors } = await mountParts(props, { Component: HeatmapModel })
    const places = () =>
      ['a', 'b']
        .map((id) => model.placeOfRow(id))
        .map(({ position, isHidden }) => [rounded(position), isHidden])
    const labelled = () => labels.current.placed.map(({ x, width }) => Math.round((x + width / 2) / 8) - 8)
    expect([
      colors([
        [-2, 0, -2],
        [2.5, 0, 2.5],
      ]),
      labelled(),
    ]).toEqual([[BLUE, RED], [-2]])
    expect(model.valueAt([-2, 0, -2])).toBeCloseTo(0)
    expect(onDataIssue.mock.lastCall[0]).toMatchObject([
      { cause: 'unknown-name', rows: [2], message: expect.stringContaining('(nearest: "Tank [3]"') },
    ])

    await change({ explode: 1 })
    const spots = [
      [-4, 0, -4],
      [4.5, 0, 4.5],
      [-2, 0, -2],
    ]
    expect([colors(spots), labelled()]).toEqual([[BLUE, RED, CLEAR], [-4]])
    expect(places()).toEqual([
      [spots[0], false],
      [spots[1], false],
    ])
    expect(rounded(labels.current.worldPositionOf('a'))).toEqual(spots[0])
    for (const hiding of [
      { hide: 'All pumps' },
      { isolate: 'Tank [4]', ghost: 0 },
      { cutaway: { x: [-9, 0] } },
    ]) {
      await change({ explode: 1, ...hiding })
      expect([colors(spots), labelled()]).toEqual([[CLEAR, RED, CLEAR], []])
      expect([places(), labels.current.placeOfRow('a').isHidden]).toEqual([
        [
          [spots[0], true],
          [spots[1], false],
        ],
        true,
      ])
    }
    await change({ thresholds: [{ id: 'cold', below: 0.2 }], onThreshold })
    expect(onThreshold.mock.calls.map(([{ row }]) => row.id)).toEqual(['a'])
    await change({})
    const [pump] = model.parts.find('Pump 1.a')
    pump.position.x = -6
    expect([colors([[-6, 0, -2]]), labelled()]).toEqual([[BLUE], [-6]])
    pump.visible = false
    expect([colors([[-6, 0, -2]]), labelled()]).toEqual([[CLEAR], []])
  })

  test('shadows follow a move and a cut, and a ghost casts none', async () => {
    const beside = (
      <>
        <directionalLight position={[0, 10, -10]} intensity={3} castShadow>
          <orthographicCamera attach="shadow-camera" args={[-12, 12, 12, -12]} />
        </directionalLight>
        <Tile side={16} position-y={-3} receiveShadow>
          <meshLambertMaterial />
        </Tile>
      </>
    )
    const { model, change, colors } = await mountParts(await source(pumps()), {
      beside,
      shadows: 'percentage',
    })
    model.traverse((node) => (node.castShadow = true))
    const shaded = () =>
      colors([-2, 1.5, 2.5, 5.5, 6.5].map((x) => [x, 0, 5])).map(([red]) => Number(red < 20))
    expect(shaded()).toEqual([1, 1, 1, 0, 0])
    const explode = moving('Tank [4]', [4, 0, 0])
    await change({ explode })
    expect(shaded()).toEqual([1, 0, 0, 1, 1])
    await change({ explode, cutaway: { x: 2 } })
    expect(shaded()).toEqual([1, 0, 0, 1, 0])
    await change({ isolate: 'Tank [4]' })
    expect(shaded()).toEqual([0, 1, 1, 0, 0])
  })

  test('a cut is capped, and the cap is hit, coloured, moved and hidden as its part is', async () => {
    const onClick = vi.fn()
    const props = { ...(await source(pumps())), cutaway: { y: 0.3 }, capColor: '#00f', onClick }
    const { scene, change, colors } = await mountParts(props)
    expect(colors()).toEqual([BLUE, BLUE, BLUE, BLUE])
    await change({ explode: 1, hide: 'Pump 1.a', parts: { data: [{ id: 'Tank [4]', state: 'red' }] } })
    expect([colors(), colors(times(2))]).toEqual([
      [CLEAR, CLEAR, CLEAR, CLEAR],
      [CLEAR, BLUE, BLUE, RED],
    ])
    scene.click([4.125, 0, -4.25])
    const { part, point } = onClick.mock.lastCall[0]
    expect([part, rounded(point)]).toEqual(['Pump 2.a', [2.125, 0.3, -2.25]])
    await change({ capColor: 'transparent' })
    expect(colors()).toEqual([CLEAR, CLEAR, CLEAR, CLEAR])
  })
})

test('a cap leaves a hole open, and follows a part that is moved', async () => {
  const ring = new Mesh(new TorusGeometry(3, 1).rotateX(Math.PI / 2), new MeshBasicMaterial())
  const { colors } = await mountParts({ object: ring, cutaway: { y: 0.1 }, capColor: '#f00' })
  const along = [0, 3, 6].map((x) => [x, 0, 0])
  expect(colors(along)).toEqual([CLEAR, RED, CLEAR])
  ring.position.x = 3
  expect(colors(along)).toEqual([RED, CLEAR, RED])
})

test('`explode` and `isolate` ease over `transition`, and a part’s place follows', async () => {
  const now = vi.spyOn(document.timeline, 'currentTime', 'get').mockReturnValue(0)
  onTestFinished(() => now.mockRestore())
  const props = {
    src: await glbUrl(pumps()),
    transition: 2,
    parts: { data: [{ id: 'Tank [4]', state: 'red' }] },
  }
  const { model, layer, change, colors } = await mountParts(props, { time: null })
  colors()
  await change({ explode: moving('Tank [4]', [4, 0, 0]), isolate: 'Tank [4]', ghost: 0.2 })
  const at = (seconds, x) => {
    now.mockReturnValue(seconds * 1000)
    const [tank, ghost] = colors([[x + 0.8, 0, 2], PUMPS['Pump 1.a']])
    return [
      tank,
      ghost[3],
      model.placeOfPart('Tank [4]').box.max.x,
      layer.current.worldPositionOf('Tank [4]').x,
    ]
  }
  // Half way through the time, three quarters of the way.
  expect([at(0, 2), at(1, 5), at(2, 6)]).toEqual([
    [RED, 255, 3, 2],
    [RED, 102, 6, 5],
    [RED, 51, 7, 6],
  ])
  const both = model.placeOfPart(['Pump 1.a', 'Tank [4]'])
  expect([rounded(both.position), both.isHidden, model.placeOfPart('All pumps').isHidden]).toEqual([
    [2, 0, 0],
    false,
    true,
  ])
  expect(model.placeOfPart('Roof')).toBeUndefined()
})

test('a batched model is hit just where three hits the same parts, moved by hand', async () => {
  const byHand = pumps()
  const { scene, model, change } = await mountParts({ src: await glbUrl(pumps()) })
  const world = new Group().add(byHand)
  const coordinate = fc.integer({ min: -1400, max: 1400 }).map((n) => n / 1000 + 0.00013)
  const describeHits = (hits) => hits.map(({ faceIndex, distance }) => [faceIndex, distance.toFixed(4)])
  let count = 0
  for (const explode of [0, 0.7]) {
    await change({ explode, scale: 0.5, 'rotation-y': 1 })
    scene.picture()
    world.copy(model, false)
    NAMES.forEach((name, i) => byHand.getObjectByName(name).position.fromArray(times(1 + explode)[i]))
    world.updateMatrixWorld()
    const property = fc.property(fc.constantFrom(...NAMES), coordinate, coordinate, (name, x, z) => {
      // This puts the node's matrix back in its assembled place.
      model.parts.find(name)[0].getWorldPosition(new Vector3())
      const origin = new Vector3(7, 9, 5)
      const aim = byHand.getObjectByName(name).localToWorld(new Vector3(x, 0, z))
      const raycaster = new Raycaster(origin, aim.sub(origin).normalize())
      const wanted = describeHits(raycaster.intersectObject(world))
      count += wanted.length
      expect(describeHits(raycaster.intersectObject(model))).toEqual(wanted)
    })
    await fc.assert(property, { seed: 6 })
  }
  expect(count).toBeGreaterThan(100)
})

test('a node that is added to a batched model, or leaves its batch, is coloured and hit at once', async () => {
  const onClick = vi.fn()
  const parts = { data: [{ id: 'All pumps', state: 'blue' }], onClick, selected: null }
  const { scene, model, colors } = await mountParts({ src: await glbUrl(pumps()), parts })
  colors()
  const [pump] = model.parts.find('Pump 1.a')
  const holder = new Group()
  pump.parent.add(holder)
  colors()
  holder.add(new Mesh(pump.geometry, new MeshBasicMaterial()).translateX(6))
  pump.position.x = -6
  const spots = [
    [6.1, 0, 0.2],
    [-6.1, 0, -2.2],
  ]
  expect(colors(spots)).toEqual([BLUE, BLUE])
  spots.forEach(scene.click)
  expect(onClick.mock.calls.map(([{ part }]) => part)).toEqual(['All pumps', 'Pump 1.a'])
})

test('in world space, a sensor on a part follows the model', async () => {
  const props = { object: pumps(), ...SCALE, space: 'world', data: [{ id: 'a', part: 'Tank [4]', value: 1 }] }
  const { model, change, colors } = await mountParts(props, { Component: HeatmapModel })
  await change({ position: [3, 0, 0], scale: 0.5, explode: 1 })
  colors()
  expect(rounded(model.worldPositionOf('a'))).toEqual([5, 0, 2])
})

test('a user’s object comes back as it was', async () => {
  const object = pumps()
  const home = new Group().add(object)
  home.updateMatrixWorld()
  object.traverse(({ geometry }) => geometry?.computeBoundingSphere())
  const state = () => [
    JSON.stringify(home),
    NAMES.map((name) => object.getObjectByName(name).matrixWorld.toArray()),
  ]
  const before = state()
  const parts = { data: [{ id: 'Tank [3]', state: 'red' }], selected: 'Tank [3]' }
  const { scene } = await mountParts({ object, explode: 1, isolate: 'Tank [3]', cutaway: { y: 0 }, parts })
  scene.picture()
  await scene.rerender(null)
  expect(state()).toEqual(before)
})

test('a viewer goes after parts that are lifted out of its frame', async () => {
  const object = pumps()
  const viewer = await mountViewer(<Model object={object} />, { reducedMotion: true })
  viewer.rerender(<Model object={object} transition={0} explode={moving('Tank [4]', [0, 40, 0])} />)
  await expect.poll(() => viewer.state.controls.target.y).toBeGreaterThan(10)
})
