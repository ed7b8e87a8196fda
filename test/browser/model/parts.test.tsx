import * as fc from 'fast-check'
import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  DataTexture,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three'
import { Bloom, HeatmapModel, Model, ModelWidget, Parts } from 'twinglow'
import { render, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { Tile } from '../../support/effects.tsx'
import { BLUE, CLEAR, GREEN, PUMPS, RED, allOver, glbUrl, pumps } from '../../support/models.tsx'
import { NAMES, SOURCES, STATES, mountParts } from '../../support/parts.tsx'
import { colorDistance } from '../../support/picture.ts'
import { mountViewer, settled } from '../../support/viewer.tsx'

const HIGHLIGHT = [255, 194, 77]
/** The line, where something black hides it. */
const FAINT = HIGHLIGHT.map((channel) => channel * 0.35)
const isLine = (color) => colorDistance(color, HIGHLIGHT) < 12 && color[3] > 240

describe.each(Object.entries(SOURCES))('from %s', (_, source) => {
  test('any rows give the right colours and hits, the deepest row wins, and no draw is added', async () => {
    const onClick = vi.fn()
    const { scene, change, colors, draws } = await mountParts(await source(pumps()), { strict: true })
    const plain = draws()
    const rows = fc.uniqueArray(
      fc.record({
        part: fc.constantFrom(...NAMES, 'All pumps'),
        state: fc.constantFrom('red', 'blue', 'none'),
      }),
      { selector: ({ part }) => part },
    )
    const property = fc.property(rows, async (data) => {
      await change({ parts: { data, onClick, selected: null } })
      const rowOf = (name) =>
        data.find(({ part }) => part === name) ??
        data.find(({ part }) => part === 'All pumps' && name[0] === 'P')
      expect(colors()).toEqual(NAMES.map((name) => ({ red: RED, blue: BLUE })[rowOf(name)?.state] ?? GREEN))
      expect(draws()).toBe(plain)
      onClick.mockClear()
      for (const [x, y, z] of Object.values(PUMPS)) scene.click([x + 0.1, y, z + 0.2])
      expect(onClick.mock.calls.map(([{ id, part }]) => [id, part])).toEqual(
        NAMES.filter(rowOf).map((name) => [rowOf(name).part, name]),
      )
    })
    await fc.assert(property, { seed: 1, numRuns: 10 })
    await change({})
    expect(colors()).toEqual([GREEN, GREEN, GREEN, GREEN])
  })

  test('the outline lies on the edge of what is selected, is faint behind other things, and goes with a move', async () => {
    const parts = { data: [{ id: 'Tank [3]' }, { id: 'All pumps' }], states: undefined, onHover() {} }
    const beside = <Tile position={[-3, 3, 2]} side={1} />
    const { scene, change, draws } = await mountParts({ ...(await source(pumps())), parts }, { beside })
    const [plain, plainDraws] = [scene.picture(), draws()]
    await change({ parts: { selected: 'Tank [3]' } })
    const picture = scene.picture()
    // The part covers the pixels from 40 to 56 across and from 72 to 88 down.
    const offEdge = (x, y) => Math.abs(Math.max(Math.abs(x + 0.5 - 48), Math.abs(y + 0.5 - 80)) - 8)
    expect(
      picture.count((color, x, y) => offEdge(x, y) > 3 && colorDistance(color, plain.at(x, y)) > 0),
    ).toBe(0)
    expect(
      [picture.at(55, 80), picture.at(48, 72), picture.at(48, 87), picture.at(40, 86)].every(isLine),
    ).toBe(true)
    expect(colorDistance(picture.at(40, 80), FAINT)).toBeLessThan(5)
    expect(draws()).toBe(plainDraws + 3)
    scene.hover([2.1, 0, -2.2])
    const hovered = scene.picture()
    const changed = (top, bottom) =>
      hovered.count((color, x, y) => y >= top && y < bottom && colorDistance(color, picture.at(x, y)) > 60)
    expect([changed(36, 60) > 200, changed(60, 128)]).toEqual([true, 0])
    scene.hover([7, 0, 7])

    await change({
      parts: { selected: 'All pumps' },
      explode: { parts: ['Tank [3]', 'Pump 2.a'], offset: [3, 0, 0] },
    })
    const moved = scene.picture()
    expect([40, 55, 72, 87, 96, 111].map((x) => isLine(moved.at(x, 48)))).toEqual([
      true,
      true,
      false,
      false,
      true,
      true,
    ])
    await change({ parts: { selected: 'Tank [3]' }, hide: 'Tank [3]' })
    expect(scene.picture().count(isLine)).toBe(0)
  })

  test('a state lies over heat, which shows on the other parts and through a clear state', async () => {
    const data = [
      { id: 'Pump 1.a', state: 'blue' },
      { id: 'Tank [3]', state: 'none' },
    ]
    const onHover = vi.fn()
    const props = { ...(await source(pumps())), ...allOver(), onHover, parts: { data, onClick() {} } }
    const { scene, colors } = await mountParts(props, { Component: HeatmapModel })
    expect(colors()).toEqual([BLUE, RED, RED, RED])
    scene.hover([-2.1, 0, -2.2])
    expect(onHover.mock.calls.map(([{ part, value, normal }]) => [part, value, normal.y])).toEqual([
      ['Pump 1.a', 1, 1],
    ])
  })
})

test.each([{ antialias: true }, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
  'in perspective at twice the pixels, with %j, the outline is faint only where it is hidden',
  async (gl) => {
    const parts = { data: [{ id: 'Tank [3]' }], states: undefined, selected: 'Tank [3]' }
    const beside = <Tile position={[-1.4, 3, 2]} side={0.6} />
    const camera = { position: [-2, 6, 2], rotation: [-Math.PI / 2, 0, 0], fov: 40 }
    const options = { beside, gl, camera, orthographic: false, size: [64, 64], dpr: 2 }
    const { scene } = await mountParts({ src: await glbUrl(pumps()), parts }, options)
    const picture = scene.picture()
    const [open, hidden] = [-3, -1].map((x) => picture.at(...scene.project([x, 1, 2]).map((at) => at * 2)))
    expect([isLine(open), colorDistance(hidden, FAINT) < 5]).toEqual([true, true])
  },
)

test('a row may name an id in `extras`, and a missing or repeated part is reported', async () => {
  const root = pumps()
  root.getObjectByName('Pump 1.a').userData = { globalId: '2O2Fr$t4X7', ifcType: 'IfcPump' }
  root.getObjectByName('Tank [4]').userData = { expressID: 412 }
  const onDataIssue = vi.fn()
  const data = ['2O2Fr$t4X7', 412, 'Pump 2a', 'IfcPump', 'Pump 1.a', ''].map((part, id) => ({
    id,
    part,
    state: 'red',
  }))
  const parts = { data, getPart: ({ part }) => part, onDataIssue }
  const { colors, layer } = await mountParts({ src: await glbUrl(root), parts })
  expect(colors()).toEqual([RED, GREEN, GREEN, RED])
  const issues = onDataIssue.mock.lastCall[0]
  expect(Object.fromEntries(issues.map(({ cause, rows }) => [cause, rows]))).toEqual({
    'unknown-name': [2, 3],
    'shared-part': [4],
    'missing-part': [5],
  })
  expect(issues.map(({ message }) => message).join()).toContain('"Pump 2a" (nearest: "Pump 2.a"')
  expect(layer.current.find(2)).toBeUndefined()
})

test('a coloured part keeps its texture and its shape, in the hue of its state', async () => {
  const map = new DataTexture(new Uint8Array([20, 20, 20, 255, 0, 255, 0, 255]), 2, 1)
  map.needsUpdate = true
  const material = new MeshBasicMaterial({ map })
  const flat = Object.assign(new Mesh(new BoxGeometry(4, 1, 4), material), { name: 'A' })
  const tilted = flat.clone().translateX(5).rotateZ(-0.9)
  const parts = { data: [{ id: 'A', state: 'red' }], shading: 1 }
  const { colors } = await mountParts({ object: new Group().add(flat, tilted), parts })
  const [dark, light, slope] = colors([
    [-1, 0, 0],
    [1, 0, 0],
    [6, 0, 0],
  ])
  expect([dark, light, slope].map(([, green, blue]) => green + blue)).toEqual([0, 0, 0])
  expect([dark[0] > 90, light[0] > dark[0] + 60, light[0] > slope[0] + 30]).toEqual([true, true, true])
})

test.each(['src', 'object'])('from %s, only a pulsing part glows under bloom', async (way) => {
  const data = [
    { id: 'Pump 1.a', state: 'alarm' },
    { id: 'Tank [4]', state: 'red' },
  ]
  const { scene, colors } = await mountParts(
    { ...(await SOURCES[way](pumps())), parts: { data } },
    { beside: <Bloom /> },
  )
  const halos = () =>
    colors([
      [-3.3, 0, -2],
      [3.3, 0, 2],
    ]).map(([, , , alpha]) => alpha)
  const low = halos()
  await scene.setTime(0.6)
  const high = halos()
  expect([low[0] > 5, high[0] > low[0] * 1.5, high[1]]).toEqual([true, true, 0])
})

test('instanced, skinned and morphing meshes are coloured, moved, hit and outlined in their present shape', async () => {
  const material = new MeshBasicMaterial({ color: '#0f0' })
  const instanced = new InstancedMesh(new BoxGeometry(2, 2, 2), material, 2)
  for (const i of [0, 1]) instanced.setMatrixAt(i, new Matrix4().setPosition(-5, 0, -1 - 4 * i))
  const skin = new BoxGeometry(2, 2, 2)
  skin.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(96), 4))
  skin.setAttribute(
    'skinWeight',
    new BufferAttribute(
      new Float32Array(96).map((_, i) => Number(i % 4 === 0)),
      4,
    ),
  )
  const [skinned, bone] = [new SkinnedMesh(skin, material), new Bone()]
  skinned.add(bone).bind(new Skeleton([bone]))
  skinned.frustumCulled = false
  bone.position.z = -5
  const shape = new BoxGeometry(2, 2, 2).translate(5, 0, 0)
  shape.morphAttributes.position = [shape.clone().translate(0, 0, -5).attributes.position]
  const morphing = new Mesh(shape, material)
  morphing.morphTargetInfluences[0] = 1
  const meshes = Object.entries({ instanced, skinned, morphing }).map(([name, mesh]) =>
    Object.assign(mesh, { name }),
  )
  const onClick = vi.fn()
  const data = meshes.map(({ name }) => ({ id: name, state: 'blue' }))
  const explode = { parts: ['Base', 'instanced', 'skinned', 'morphing'], offset: [0, 0, 3] }
  const object = new Group().add(...meshes, Object.assign(new Group(), { name: 'Base' }))
  const { scene, change, colors } = await mountParts({
    object,
    explode,
    parts: { data, onClick, selected: null },
  })
  const moved = [
    [-5, 0, -2],
    [0, 0, 1],
    [5, 0, 4],
  ]
  expect(colors([...moved, [0, 0, -5], [5, 0, -5]])).toEqual([BLUE, BLUE, BLUE, CLEAR, CLEAR])
  for (const [i, [x, , z]] of moved.entries()) {
    scene.click([x + 0.1, 0, z + 0.2])
    const { id, point } = onClick.mock.lastCall[0]
    expect([id, Math.round(point.z)]).toEqual([data[i].id, -5])
    await change({ parts: { selected: id } })
    expect(colors(moved.map(([u, v, w]) => [u - 1, v, w])).map(isLine)).toEqual(moved.map((_, j) => i === j))
  }
})

test('a viewer takes a model with no rows for loaded content', async () => {
  const viewer = await mountViewer(<Model src={await glbUrl(pumps())} />)
  expect(screen.getByRole('status').textContent).toBe('')
  expect(viewer.picture().count(([, green]) => green > 150)).toBeGreaterThan(500)
})

test('over heat, the tooltip is about the colour that shows', async () => {
  const data = [
    { id: 'Pump 1.a', state: 'blue' },
    { id: 'Pump 2.a', state: 'none' },
  ]
  const viewer = await mountViewer(
    <HeatmapModel object={pumps()} {...allOver()} unit="kW">
      <Parts data={data} states={STATES} />
    </HeatmapModel>,
    { camera: { position: [0, 14, -1.99], target: [0, 0, -2] } },
  )
  for (const [x, text] of [
    [2, /^Pump 2.a1.*kW/],
    [-2, /^Pump 1.ablue$/],
    [2, /^Pump 2.a1.*kW/],
  ]) {
    const place = new Vector3(x, 1, -2.3).project(viewer.state.camera)
    await userEvent.hover(viewer.surface, {
      position: { x: (place.x + 1) * 80, y: (1 - place.y) * 50 },
      force: true,
    })
    await expect.poll(() => screen.queryByRole('tooltip')?.textContent).toMatch(text)
  }
})

test('a widget lists the states, names the part under a real pointer and selects it', async () => {
  const [onSelect, onDataIssue] = [vi.fn(), vi.fn()]
  const data = [
    { part: 'Pump 1.a', state: 'red' },
    { part: 'Pump 3', state: 'blue' },
  ]
  const camera = { position: [-2, 30, -1.99], target: [-2, 0, -2] }
  const props = { data, states: STATES, camera, onSelect, onDataIssue, hide: 'Roof', toolbar: false }
  const { container } = render(
    <ModelWidget src={await glbUrl(pumps())} style={{ width: 400, height: 300 }} {...props} />,
  )
  await settled()
  screen.getByText('blue')
  await userEvent.click(container.querySelector('canvas').parentElement, {
    position: { x: 202, y: 149 },
    force: true,
  })
  expect(onSelect.mock.calls).toEqual([['Pump 1.a', data[0]]])
  await expect.poll(() => screen.queryByRole('tooltip')?.textContent).toBe('Pump 1.ared')
  expect(onDataIssue.mock.lastCall[0].map(({ message }) => message).join()).toMatch(/"Roof".*"Pump 3"/)
})
