import { createRef } from 'react'
import { BoxGeometry, Group, Mesh, MeshStandardMaterial, Vector3 } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { HeatmapModel } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { CLEAR, RED, allOver, fileUrl, mountModel, pumps } from '../../support/models.tsx'
import { colorDistance } from '../../support/picture.ts'
import { mountViewer } from '../../support/viewer.tsx'

const BLUE_PAINT = [0.1, 0.3, 0.7]

/** Blue boxes that share a material, and so a batch. Each is `[name, position, side]`. */
function boxes(...parts) {
  const material = new MeshStandardMaterial({ roughness: 0.6 })
  material.color.fromArray(BLUE_PAINT)
  const meshes = parts.map(([name, position, side]) => {
    const mesh = Object.assign(new Mesh(new BoxGeometry(side, side, side), material), { name })
    mesh.position.fromArray(position)
    return mesh
  })
  return new Group().add(...meshes)
}

async function gltfUrl(object, edit = () => {}) {
  const json = await new GLTFExporter().parseAsync(object)
  edit(json)
  return fileUrl(JSON.stringify(json))
}

const withLight =
  (light, ...nodes) =>
  (json) => {
    json.extensionsUsed = ['KHR_lights_punctual']
    json.extensions = { KHR_lights_punctual: { lights: [light] } }
    for (const node of nodes)
      json.scenes[0].nodes.push(
        json.nodes.push({ ...node, extensions: { KHR_lights_punctual: { light: 0 } } }) - 1,
      )
  }
const DOWN = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2]
const tank = () => boxes(['Tank', [0, 0, 0], 2])

async function view(src, props = {}) {
  const ref = createRef()
  const viewer = await mountViewer(<HeatmapModel ref={ref} src={src} data={[]} {...props} />, {
    lights: true,
  })
  return { viewer, picture: viewer.picture(), model: ref.current }
}
const painted = ({ picture }) => picture.count((color) => colorDistance(color, RED) < 3)

test.each([
  { type: 'directional', intensity: 683 },
  { type: 'directional', intensity: 100_000 },
  { type: 'point', intensity: 54_351 },
  { type: 'spot', intensity: 54_351, spot: {} },
])('a $type light of $intensity lights a blue tank and leaves it blue', async (light) => {
  const top = async (edit) => (await view(await gltfUrl(tank(), edit))).picture.at(80, 28)
  const [plain, lit] = [await top(), await top(withLight(light, { translation: [0, 6, 0], rotation: DOWN }))]
  expect(lit[1]).toBeGreaterThan(plain[1] + 5)
  expect(lit[2] - lit[0]).toBeGreaterThan(100)
})

test('a light that suits the exposure keeps its intensity', async () => {
  const src = await gltfUrl(tank(), withLight({ type: 'directional', intensity: 3 }, {}))
  const { model } = await mountModel({ src })
  expect(model.getObjectByProperty('isLight', true).intensity).toBe(3)
})

test('spot lights keep their aim when the model moves, also where two nodes share one', async () => {
  const lamps = [-2, 2].map((x) => ({ translation: [x, 4, 0], rotation: DOWN }))
  const light = { type: 'spot', intensity: 60, spot: { outerConeAngle: 0.3 } }
  const { scene, change } = await mountModel({
    src: await gltfUrl(boxes(['Slab', [0, -4, 0], 8]), withLight(light, ...lamps)),
    data: [],
  })
  const before = scene.picture()
  expect([-2, 0, 2].map((x) => before.at(...scene.project([x, 0, 0]))[2] > 50)).toEqual([true, false, true])
  await change({ position: [100, 0, 0] })
  scene.state.camera.position.x = 100
  expect(scene.picture().differences(before, 2)).toBe(0)
})

test.each([
  ['paint', { diffuseFactor: [...BLUE_PAINT, 1], specularFactor: [0.04, 0.04, 0.04] }, 0],
  ['metal', { diffuseFactor: [0, 0, 0, 1], specularFactor: BLUE_PAINT }, 1],
])('specular-glossiness %s looks like its metallic-roughness twin', async (_, factors, metallicFactor) => {
  const name = 'KHR_materials_pbrSpecularGlossiness'
  const twin = await gltfUrl(tank(), (json) =>
    Object.assign(json.materials[0].pbrMetallicRoughness, { metallicFactor }),
  )
  const src = await gltfUrl(tank(), (json) => {
    json.extensionsUsed = json.extensionsRequired = [name]
    json.materials = [{ extensions: { [name]: { ...factors, glossinessFactor: 0.4 } } }]
  })
  expect((await view(src)).picture.differences((await view(twin)).picture, 1)).toBe(0)
})

test('KHR_node_visibility hides a node and its descendants until they are made visible', async () => {
  const src = await gltfUrl(pumps(), (json) => {
    json.extensionsUsed = json.extensionsRequired = ['KHR_node_visibility']
    json.nodes.find(({ name }) => name === 'All pumps').extensions = {
      KHR_node_visibility: { visible: false },
    }
  })
  const onClick = vi.fn()
  const { colors, model, scene } = await mountModel({ src, onClick })
  expect(colors()).toEqual([CLEAR, CLEAR, RED, RED])
  scene.click([-2, 0, -2])
  expect(onClick).not.toHaveBeenCalled()
  model.parts.find('All pumps')[0].visible = true
  expect(colors()).toEqual([RED, RED, RED, RED])
})

const SITE = [
  ['Tank', [4000, 0, -3000], 4],
  ['Pump', [4004, 0, -3000], 2],
]

test('a stray part is reported and not framed, but can be flown to', async () => {
  const alone = await view(await gltfUrl(boxes(...SITE)), allOver())
  const onDataIssue = vi.fn()
  const src = await gltfUrl(boxes(...SITE, ['Origin marker', [0, 0, 0], 0.1]))
  const strayed = await view(src, { ...allOver(), onDataIssue })
  expect(painted(alone)).toBeGreaterThan(2000)
  expect(strayed.picture.differences(alone.picture, 2)).toBe(0)
  expect(onDataIssue.mock.lastCall[0]).toEqual([
    { cause: 'stray-part', rows: [], message: expect.stringContaining('"Origin marker"') },
  ])
  strayed.viewer.handle.flyTo({ part: 'Origin marker' })
  await expect.poll(() => strayed.viewer.state.camera.position.length()).toBeLessThan(50)
  // With no handler, a report would be console output.
  expect(painted(await view(src, { ...allOver(), hide: 'Origin marker' }))).toBe(painted(alone))
})

test('a second site as large as the first is no stray', async () => {
  const { viewer } = await view(await gltfUrl(boxes(...SITE, ['Depot', [0, 0, 0], 4])))
  expect(viewer.state.camera.position.distanceTo(new Vector3(4000, 0, -3000))).toBeGreaterThan(1000)
})

test('hidden parts are not framed, though a batch holds them', async () => {
  const alone = await view(await gltfUrl(boxes(...SITE)), allOver())
  const hidden = await view(await gltfUrl(boxes(...SITE, ['Shed', [4030, 0, -3000], 4])), {
    ...allOver(),
    hide: 'Shed',
  })
  expect(
    hidden.model.getObjectsByProperty('isMesh', true).some(({ userData }) => userData.twinglowBatch),
  ).toBe(true)
  expect(hidden.picture.differences(alone.picture, 2)).toBe(0)
})
