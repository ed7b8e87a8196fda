import {
  Bone,
  BoxGeometry,
  BufferGeometry,
  Float32BufferAttribute,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  ShaderLib,
  ShaderMaterial,
  Skeleton,
  SkinnedMesh,
  UniformsUtils,
  Vector3,
} from 'three'
import { Bloom, Buildings, EnergyShield, useKitObject } from 'twinglow'
import { CoatGroup, declareRole, glowPass } from 'twinglow/core'
import { describe, expect, test } from 'vitest'
import guide from '../../../docs/own-effects.md?raw'
import { Swell } from '../../../stories/snippets/use-kit-object.tsx'
import example from '../../../stories/snippets/use-kit-object.tsx?raw'
import { Tile, lightAt } from '../../support/effects.tsx'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { isDrawn, lit } from '../../support/suite.tsx'

class AnyCoat extends CoatGroup {
  uniforms = {}
  setOptions({ shader }) {
    this.shader = shader
  }
}

function Coated({ shader, ...props }) {
  return <primitive object={useKitObject(() => new AnyCoat(), { shader })} {...props} />
}

const FROM_SOUTH = { orthographic: true, camera: { position: [0, 0, 50], zoom: 4 }, flat: true }
const MOVE = { vertex: '$point += vec3(0.5, 0.25, 1.5);' }
const standard = () => new MeshStandardMaterial({ color: 'orange' })
const footprint = {
  type: 'Polygon',
  coordinates: [
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
  ],
}

function skinned() {
  const geometry = new BoxGeometry()
  geometry.setAttribute('skinIndex', new Float32BufferAttribute(24 * 4, 4))
  geometry.setAttribute('skinWeight', new Float32BufferAttribute(Array(24).fill([1, 0, 0, 0]).flat(), 4))
  const bone = new Bone()
  const mesh = new SkinnedMesh(geometry, standard()).add(bone)
  mesh.bind(new Skeleton([bone]))
  bone.rotation.z = 0.7
  return mesh
}

function instanced() {
  const mesh = new InstancedMesh(new BoxGeometry(), standard(), 2)
  mesh.setMatrixAt(
    1,
    new Matrix4()
      .makeRotationZ(1)
      .scale(new Vector3(0.5, 2, 1))
      .setPosition(-1, 0, 0),
  )
  return mesh
}

const SHAPES = {
  'a mesh': () => <primitive object={new Mesh(new BoxGeometry(), standard())} rotation-x={0.5} />,
  'an instanced mesh': () => <primitive object={instanced()} />,
  'a skinned mesh': () => <primitive object={skinned()} />,
  buildings: () => <Buildings data={[{ geometry: footprint, height: 1 }]} windows={0} edges={false} />,
}

describe.each([false, true])('with logarithmic depth %s', (logarithmicDepthBuffer) => {
  test.each(Object.keys(SHAPES))(
    "a coat moves %s in its own frame, as a group's position would",
    async (name) => {
      const frame = { rotation: [0, 0.3, 0.4], scale: 1.5 }
      // The shape starts behind this wall, and shows only if its depth moves with it.
      const wall = <Tile side={30} rotation-x={0} position-z={1.9} color="navy" />
      const content = (shape) =>
        lit(
          <>
            {wall}
            {shape}
          </>,
        )
      const scene = await mountScene(content(), {
        camera: { position: [1, 2, 9], fov: 50 },
        gl: { antialias: false, logarithmicDepthBuffer },
      })
      const empty = scene.picture()
      await scene.rerender(
        content(
          <group {...frame}>
            <group position={[0.5, 0.25, 1.5]}>{SHAPES[name]()}</group>
          </group>,
        ),
      )
      const wanted = scene.picture()
      expect(wanted.differences(empty, 3)).toBeGreaterThan(400)
      await scene.rerender(
        content(
          <Coated shader={MOVE} {...frame}>
            {SHAPES[name]()}
          </Coated>,
        ),
      )
      expect(scene.picture().differences(wanted, 3)).toBeLessThan(4)
    },
  )
})

test('a coat reads an attribute, hands a varying on, and stacks on itself', async () => {
  const geometry = new PlaneGeometry(2, 2).setAttribute('lift', new Float32BufferAttribute([4, 4, 4, 4], 1))
  const lift = {
    vertexDeclarations: 'attribute float lift; varying float $lift;',
    vertex: '$lift = lift;',
    declarations: 'varying float $lift;',
    output: 'gl_FragColor.g = $lift / 10.0;',
  }
  const step = { vertex: 'float by = 3.0; $point.x += by;' }
  const scene = await mountScene(
    <Coated shader={step}>
      <Coated shader={step}>
        <Coated shader={lift}>
          <mesh geometry={geometry} material={new MeshBasicMaterial({ color: 'black' })} />
        </Coated>
      </Coated>
    </Coated>,
    FROM_SOUTH,
  )
  expect([0, 3, 6].map((x) => lightAt(scene, [x, 0, 0]))).toEqual([
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 102, 0, 255],
  ])
})

test("a shield's contact line follows moved vertices", async () => {
  const content = (floor) => (
    <>
      {floor}
      <EnergyShield radius={3} shape="sphere" />
    </>
  )
  const scene = await mountScene(content(<Tile side={8} position-y={2} />), fromAbove(8))
  const wanted = scene.picture()
  await scene.rerender(
    content(
      <Coated shader={{ vertex: '$point.y += 2.0;' }}>
        <Tile side={8} />
      </Coated>,
    ),
  )
  expect(scene.picture().differences(wanted, 3)).toBe(0)
})

test('what has a surface is told by the object, even where a mesh and lines share a material', async () => {
  const { vertexShader, fragmentShader, uniforms } = ShaderLib.basic
  const shared = new ShaderMaterial({ vertexShader, fragmentShader, uniforms: UniformsUtils.clone(uniforms) })
  const line = new BufferGeometry().setFromPoints([new Vector3(-9, 9.1, -3), new Vector3(9, 9.1, 3)])
  const tilted = (material, x) => (
    <mesh geometry={new PlaneGeometry(6, 6)} material={material} position-x={x} rotation-y={Math.asin(0.6)} />
  )
  const lines = new LineSegments(line, shared)
  const scene = await mountScene(
    <Coated shader={{ output: 'gl_FragColor.rgb = abs(twNormal);' }}>
      {tilted(shared, -5)}
      {tilted(new LineBasicMaterial(), 5)}
      <primitive object={lines} />
    </Coated>,
    FROM_SOUTH,
  )
  expect(
    [
      [-5, 0, 0],
      [5, 0, 0],
      [0, 9.1, 0],
    ].map((point) => lightAt(scene, point)),
  ).toEqual([
    [153, 0, 204, 255],
    [153, 0, 204, 255],
    [0, 0, 255, 255],
  ])
  expect(lines.material).not.toBe(lines.parent.children[0].material)
})

test('a mesh with a shader of its own chooses its halo through `glowPass`', async () => {
  const mesh = new Mesh(
    new PlaneGeometry(8, 8),
    new ShaderMaterial({
      uniforms: { glowPass },
      fragmentShader:
        'uniform bool glowPass; void main() { gl_FragColor = glowPass ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1); }',
    }),
  )
  const scene = await mountScene(
    <>
      <primitive object={mesh} />
      <Bloom radius={1} />
    </>,
    FROM_SOUTH,
  )
  expect(lightAt(scene, [4.5, 0, 0])).toEqual([0, 0, 0, 0])
  declareRole(mesh, { glows: true })
  const [red, green] = lightAt(scene, [4.5, 0, 0])
  expect([red, green > 20]).toEqual([0, true])
})

test("the guide's example is the story, and its wave lifts, colours and lights what it passes", async () => {
  expect(guide).toContain(example)
  const posts = [0, 5, 10].map((x) => (
    <mesh key={x} position={[x, 1.5, 0]}>
      <boxGeometry args={[1, 3, 0.01]} />
      <meshBasicMaterial color="black" />
    </mesh>
  ))
  const content = (beside?) => (
    <>
      <Swell reach={10} color="red">
        {posts}
      </Swell>
      {beside}
    </>
  )
  // Half-way through its five seconds, the crest is at half its reach.
  const scene = await mountScene(content(), { ...FROM_SOUTH, time: 2.5 })
  const heights = (picture) =>
    [0, 5, 10].map((x) => picture.count((color, at) => at === 64 + 4 * x && isDrawn(color)) / 4)
  // The post's corners are 0.05 of the reach from the crest, where smoothstep leaves 27/32.
  const crest = 27 / 32
  expect(heights(scene.picture())).toEqual([3, Math.round(12 * (1 + crest)) / 4, 3])
  expect(lightAt(scene, [5, 4, 0])[0]).toBeCloseTo(
    255 * (1.055 * (0.8 * crest ** 2) ** (1 / 2.4) - 0.055),
    -0.5,
  )
  expect([lightAt(scene, [0, 1, 0])[0], lightAt(scene, [5.7, 4, 0])[0]]).toEqual([0, 0])
  await scene.rerender(content(<Bloom />))
  expect(lightAt(scene, [5.7, 4, 0])[0]).toBeGreaterThan(5)
  await scene.rerender(content())
  await scene.setTime(5)
  expect(heights(scene.picture())).toEqual([3, 3, 3])
})
