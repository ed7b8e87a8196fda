import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  EdgesGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
} from 'three'
import { Bloom, HeatmapModel, Labels, Model } from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { BLUE, CLEAR, GREEN, PUMPS, RED, allOver, glbUrl, pumps } from '../../support/models.tsx'
import { SOURCES, mountParts } from '../../support/parts.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove } from '../../support/scene.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'

const MAGENTA = [255, 0, 255]
/** Off the pixel grid, so that each line has one row of pixels. */
const XRAY = { xray: '#f0f', position: [0.03, 0, 0.03] }
const CENTERS = Object.values(PUMPS)
/** Two faces of 0.045 would be 22. */
const isEdge = ([, , , alpha]) => alpha > 80

/** Pixels that are wrongly an edge or wrongly none, for boxes of side 2 with these centres, seen from above. Corners may be either. */
function wrongEdges(scene, centers) {
  const squares = centers.map(([x, , z]) => scene.project([x + 0.03, 0, z + 0.03]).map(Math.floor))
  return scene.picture().count((color, x, y) => {
    const gaps = squares.map(([u, v]) => [Math.abs(x - u), Math.abs(y - v)])
    if (gaps.some(([across, along]) => across === 8 && along === 8)) return false
    return isEdge(color) !== gaps.some((gap) => Math.max(...gap) === 8)
  })
}
const onEdge = ([x, y, z]) => [x + 1.03, y, z]

describe.each(Object.entries(SOURCES))('from %s', (_, source) => {
  test('only creases are drawn, around clear faces, and the model comes back as it was', async () => {
    const { scene, change, colors } = await mountParts({ ...(await source(pumps())), ...XRAY, xray: false })
    const solid = scene.picture()
    await change(XRAY)
    expect(wrongEdges(scene, CENTERS)).toBe(0)
    for (const color of colors(CENTERS.map(onEdge))) expect(colorDistance(color, MAGENTA)).toBeLessThan(12)
    for (const [, green, , alpha] of colors()) expect([green, alpha > 0 && alpha < 30]).toEqual([0, true])
    await change({ ...XRAY, ghost: 0 })
    expect([colors()[0], wrongEdges(scene, CENTERS)]).toEqual([CLEAR, 0])
    await change({})
    expect(scene.picture().differences(solid)).toBe(0)
  })

  test('edges go with `hide`, `explode`, `isolate` and `cutaway`', async () => {
    const { scene, change, colors } = await mountParts({ ...(await source(pumps())), ...XRAY })
    await change({ hide: 'All pumps' })
    expect(wrongEdges(scene, CENTERS.slice(2))).toBe(0)
    await change({ explode: 1 })
    const apart = CENTERS.map((center) => center.map((at) => at * 2))
    expect(wrongEdges(scene, apart)).toBe(0)
    await change({ cutaway: { x: 0 } })
    expect(wrongEdges(scene, [CENTERS[0], CENTERS[2]])).toBe(0)
    await change({ isolate: 'All pumps' })
    expect(colors().slice(0, 2)).toEqual([GREEN, GREEN])
    const isInk = (color) => isEdge(color) && color[0] > 0
    expect(scene.picture().count((color, _x, y) => y < 64 && isInk(color))).toBe(0)
    expect(colors(CENTERS.slice(2).map(onEdge)).map(isInk)).toEqual([true, true])
  })

  test('a part with a state is solid in its colour, and takes the pointer', async () => {
    const onClick = vi.fn()
    const rows = (state) => [{ id: 'Pump 1.a', state }]
    const parts = { data: rows('red'), onClick }
    const { scene, change, colors } = await mountParts({ ...(await source(pumps())), ...XRAY, parts })
    expect(colors()[0]).toEqual(RED)
    await change({ parts: { data: rows('none') } })
    expect(wrongEdges(scene, CENTERS)).toBe(0)
    await change({ parts: { data: rows('blue') } })
    expect(colors()[0]).toEqual(BLUE)
    scene.click(CENTERS[0])
    expect(onClick.mock.lastCall[0].id).toBe('Pump 1.a')
  })

  test('heat colours faces and edges, and the rest keeps the ink', async () => {
    const props = { ...(await source(pumps())), ...XRAY, ...allOver(0), include: 'All pumps' }
    const { colors, change } = await mountParts(props, { Component: HeatmapModel })
    const hues = () =>
      colors([CENTERS[0], onEdge(CENTERS[0]), onEdge(CENTERS[2])]).map((color) => color.slice(0, 3))
    expect(hues().slice(0, 2)).toEqual([BLUE.slice(0, 3), BLUE.slice(0, 3)])
    expect(colors()[0][3]).toBeGreaterThan(4 * colors()[2][3])
    await change(allOver(1))
    expect(hues().slice(0, 2)).toEqual([RED.slice(0, 3), RED.slice(0, 3)])
    expect(colorDistance(hues()[2], MAGENTA)).toBeLessThan(12)
  })

  test('an `isolate` that matches nothing is reported, and changes nothing', async () => {
    const onDataIssue = vi.fn()
    const { scene, change, colors, model } = await mountParts({ ...(await source(pumps())), onDataIssue })
    await change({ isolate: ['Pmup 1', 'Tnak'] })
    expect([colors(), model.placeOfPart('Tank [3]').isHidden]).toEqual([Array(4).fill(GREEN), false])
    expect(onDataIssue.mock.lastCall[0]).toMatchObject([{ cause: 'unknown-name' }])
    await change({ isolate: () => false })
    expect(colors()).toEqual(Array(4).fill(GREEN))
    await change({ isolate: ['Pmup 1', 'Tank [3]'] })
    expect(colors().map(([, , , alpha]) => alpha === 255)).toEqual([false, false, true, false])
    await change({ isolate: 'Tnak', ...XRAY })
    expect([wrongEdges(scene, CENTERS), model.placeOfPart('Tank [3]').isHidden]).toEqual([0, false])
  })
})

test('each instance has its edges', async () => {
  const object = new InstancedMesh(new BoxGeometry(2, 2, 2), new MeshStandardMaterial(), CENTERS.length)
  CENTERS.forEach((center, i) => object.setMatrixAt(i, new Matrix4().makeTranslation(...center)))
  const { scene } = await mountParts({ object, ...XRAY })
  expect(wrongEdges(scene, CENTERS)).toBe(0)
})

test('edges bend with bones and morphs', async () => {
  const geometry = new BoxGeometry(2, 2, 2)
  const { position } = geometry.attributes
  const weights = Float32Array.from({ length: position.count * 4 }, (_, i) => Number(i % 4 === 0))
  geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4))
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(weights.length), 4))
  geometry.morphAttributes.position = [geometry.clone().translate(0, 0, 4).attributes.position]
  const bone = new Bone()
  const object = new SkinnedMesh(geometry, new MeshStandardMaterial()).add(bone)
  object.bind(new Skeleton([bone]))
  const { scene } = await mountParts({ object, ...XRAY })
  expect(wrongEdges(scene, [[0, 0, 0]])).toBe(0)
  bone.position.x = 3
  object.morphTargetInfluences[0] = 0.5
  expect(wrongEdges(scene, [[3, 0, 2]])).toBe(0)
})

test('after an x-ray, a user’s mesh still shows edits of its vertices', async () => {
  const object = pumps()
  const { scene, change, colors } = await mountParts({ object })
  for (const props of [XRAY, {}]) {
    await change(props)
    scene.picture()
  }
  object.getObjectByName('Tank [3]').geometry.translate(0, 0, 2)
  expect([colors()[2], ...colors([[-2, 0, 4]])]).toEqual([CLEAR, GREEN])
})

test('2,000 parts in four materials take one more draw, with the lines that three finds', async () => {
  const geometry = new BoxGeometry(0.1, 0.1, 0.1)
  const materials = [0, 0.3, 0.6, 1].map((roughness) => new MeshStandardMaterial({ roughness }))
  const root = new Group()
  for (let i = 0; i < 2000; i++) {
    const part = Object.assign(new Mesh(geometry, materials[i % 4]), { name: `Part ${i}` })
    part.position.set((i % 50) / 4 - 6, 0, Math.floor(i / 50) / 4 - 5)
    root.add(part)
  }
  const { scene, change, draws } = await mountParts({ src: await glbUrl(root) })
  const plain = draws()
  await change(XRAY)
  expect(draws()).toBe(plain + 1)
  expect(scene.state.gl.info.render.lines).toBe(1000 * new EdgesGeometry(geometry).attributes.position.count)
})

test('in a larger picture, lines of one pixel are stronger', async () => {
  const strongest = async (pixels) => {
    const { scene } = await mountParts({ object: pumps(), ...XRAY }, fromAbove(160, pixels))
    const { data } = scene.picture()
    return data.reduce((most, channel, i) => (i % 4 === 3 ? Math.max(most, channel) : most), 0)
  }
  expect(await strongest(900)).toBeGreaterThan(1.5 * (await strongest(450)))
})

test('edges glow under <Bloom>, and labels stay on their parts', async () => {
  const lit = async (props, options) => {
    const { scene } = await mountParts({ object: pumps(), ...XRAY, ...props }, options)
    const picture = scene.picture()
    return picture.count(([red, , , alpha], x) => x > 90 && red * alpha > 0)
  }
  expect(await lit({})).toBe(0)
  expect(await lit({}, { beside: <Bloom /> })).toBeGreaterThan(100)
  expect(await lit({ more: <Labels data={[{ part: 'Tank [4]', text: 'A long label' }]} /> })).toBeGreaterThan(
    0,
  )
})

test('in a viewer, the default ink is dark on the light theme and light on the dark one', async () => {
  const greenOfEdges = async (theme) => {
    const viewer = await mountViewer(<Model object={pumps()} xray />, { theme, background: 'transparent' })
    await frames()
    const picture = viewer.picture()
    const greens = []
    picture.count((color) => color[3] > 150 && greens.push(color[1]))
    expect(greens.length).toBeGreaterThan(20)
    return greens.sort((a, b) => a - b)[greens.length >> 1]
  }
  expect(await greenOfEdges('light')).toBeLessThan(110)
  expect(await greenOfEdges('dark')).toBeGreaterThan(170)
})
