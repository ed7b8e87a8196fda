import {
  BackSide,
  BoxGeometry,
  DoubleSide,
  FrontSide,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
} from 'three'
import { EnergyShield, Glow, HeatmapModel } from 'twinglow'
import { expect, test } from 'vitest'
import { Tile } from '../../support/effects.tsx'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const VIEW = { ...fromAbove(4, 32), flat: true }
const SENSORS = [{ position: [0, 0, 0], value: 1 }]
const box = (material) => new Mesh(new BoxGeometry(2, 2, 2), material)

/** Heat with no opacity, so that the mesh is painted and still looks as its material says. */
const heated = (content, props = {}) => (
  <HeatmapModel data={SENSORS} opacity={0} {...props}>
    {content.isMesh ? <primitive object={content} /> : content}
  </HeatmapModel>
)

const patchWith = (statement) => (shader) => {
  shader.fragmentShader = shader.fragmentShader.replace('#include <color_fragment>', `$&\n${statement}`)
}

const EDITS = {
  'a property': (material) => (material.opacity = 0.3),
  setValues: (material) => material.setValues({ opacity: 0.6, color: 'lime' }),
  'an accessor': (material) => (material.alphaTest = 2),
  needsUpdate: (material) => Object.assign(material, { vertexColors: true, needsUpdate: true }),
  onBeforeCompile: (material) =>
    Object.assign(material, {
      onBeforeCompile: (shader) => patchWith('diffuseColor.g = 1.0;')(shader),
      needsUpdate: true,
    }),
  'defines, which it did not have': (material) =>
    Object.assign(material, { defines: { GREEN: '' }, needsUpdate: true }),
  'a hook that calls the one before it'(material) {
    const before = material.onBeforeCompile.bind(material)
    const keyBefore = material.customProgramCacheKey
    material.onBeforeCompile = (...args) => (before(...args), patchWith('diffuseColor.g = 0.5;')(...args))
    material.customProgramCacheKey = () => `${keyBefore.call(material)} chained`
    material.needsUpdate = true
  },
}

test.each(Object.keys(EDITS))('%s: a painted mesh looks as a plain one does after the edit', async (name) => {
  const create = () =>
    Object.assign(new MeshBasicMaterial({ color: 'red', transparent: true }), {
      onBeforeCompile: patchWith('diffuseColor.b = 1.0;\n#ifdef GREEN\ndiffuseColor.g = 1.0;\n#endif'),
    })
  const plain = box(create())
  const scene = await mountScene(<primitive object={plain} />, VIEW)
  const unedited = scene.picture()
  EDITS[name](plain.material)
  const wanted = scene.picture()
  expect(wanted.differences(unedited, 20)).toBe(256)

  const own = create()
  const mesh = box(own)
  await scene.rerender(heated(mesh, { interpolation: 'idw' }))
  expect(scene.picture().differences(unedited)).toBe(0)
  const worn = mesh.material
  expect(worn).not.toBe(own)
  EDITS[name](worn)
  expect(scene.picture().differences(wanted)).toBe(0)
  await scene.rerender(heated(mesh, { interpolation: 'nearest' }))
  expect(scene.picture().differences(wanted)).toBe(0)
  expect(mesh.material).not.toBe(worn)
  await scene.rerender(<primitive object={mesh} />)
  expect(scene.picture().differences(wanted)).toBe(0)
  expect(mesh.material).toBe(own)
})

test('edits arrive at once, also through a material that was kept, and a coat outlasts a new hook', async () => {
  const own = new MeshPhysicalMaterial()
  const mesh = box(own)
  const scene = await mountScene(
    heated(mesh, { opacity: 1, radius: 50, shading: 0, colors: ['lime', 'lime'] }),
    VIEW,
  )
  scene.picture()
  const worn = mesh.material
  const edits = { clearcoat: 0.5, userData: { a: 1 }, name: 'hull', mine: 7, onBeforeCompile() {} }
  Object.assign(worn, edits)
  expect(Object.keys(edits).map((key) => own[key])).toEqual(Object.values(edits))
  expect(scene.picture().at(16, 16)).toEqual([0, 255, 0, 255])
  expect([worn instanceof MeshPhysicalMaterial, 'size' in worn, worn.mine]).toEqual([true, false, 7])
  await scene.rerender(null)
  worn.roughness = 0.25
  expect(own.roughness).toBe(0.25)
})

test("fiber's pierced props and a list of materials reach the user's", async () => {
  const faces = Array.from({ length: 6 }, () => new MeshBasicMaterial({ transparent: true }))
  const content = (opacity, interpolation) =>
    heated(
      <>
        <Tile position-x={-1} material-opacity={opacity}>
          <meshBasicMaterial transparent />
        </Tile>
        <mesh position-x={1} geometry={geometry} material={faces} material-2-opacity={opacity} />
      </>,
      { interpolation },
    )
  const geometry = new BoxGeometry(2, 2, 2)
  const scene = await mountScene(content(1, 'idw'), VIEW)
  const alphas = () => [8, 24].map((x) => scene.picture().at(x, 16)[3])
  expect(alphas()).toEqual([255, 255])
  await scene.rerender(content(0.4, 'idw'))
  await scene.rerender(content(0.4, 'nearest'))
  expect(alphas()).toEqual([102, 102])
  expect(faces.map(({ opacity }) => opacity)).toEqual([1, 1, 0.4, 1, 1, 1])
})

test("a ghost, `side` and a contact line never reach the user's material", async () => {
  const own = new MeshBasicMaterial({ alphaTest: 0.01 })
  const before = JSON.stringify(own)
  const mesh = box(own)
  const scene = await mountScene(
    <>
      {heated(mesh, { ghost: 0.4, side: 'back' })}
      <EnergyShield radius={1.5} shape="sphere" />
    </>,
    VIEW,
  )
  scene.picture()
  expect([mesh.material.transparent, mesh.material.side]).toEqual([true, BackSide])
  expect(JSON.stringify(own)).toBe(before)
})

test("under `side`, three's two passes are no edit, and the user's edit shows once `side` is gone", async () => {
  const own = new MeshBasicMaterial({ transparent: true, opacity: 0.4 })
  const mesh = box(own)
  const content = (side) => <Glow>{heated(mesh, { side })}</Glow>
  const scene = await mountScene(content('double'), VIEW)
  const alpha = () => scene.picture().at(16, 16)[3]
  // Two faces, of 0.4 each.
  expect(alpha()).toBe(163)
  await Promise.resolve()
  expect([own.side, mesh.material.side]).toEqual([FrontSide, DoubleSide])
  mesh.material.side = BackSide
  await Promise.resolve()
  expect([own.side, alpha()]).toEqual([BackSide, 163])
  await scene.rerender(content(undefined))
  expect([alpha(), mesh.material.side]).toEqual([102, BackSide])
})
