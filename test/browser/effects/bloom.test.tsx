import { EffectComposer } from '@react-three/postprocessing'
import {
  AmbientBackground,
  Bloom,
  EnergyShield,
  FlyLine,
  Glow,
  GridFloor,
  HeatmapModel,
  RisingLine,
  ScanRing,
  TerrainHeatmap,
} from 'twinglow'
import { describe, expect, test, vi } from 'vitest'
import { Slabs, Tile, lightAt } from '../../support/effects.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, loseAndRestoreContext, mountScene } from '../../support/scene.tsx'
import { expectReportedErrors, frames, mountViewer, settled } from '../../support/viewer.tsx'

const VIEW = fromAbove(16)
const HEAT = {
  data: [
    { position: [-9, 0, -9], value: 1 },
    { position: [9, 0, 9], value: 1 },
  ],
  domain: [0, 2],
  radius: 50,
  colors: ['#ff4000', '#ff4000'],
  shading: 0,
}
const displace = (shader) =>
  void (shader.vertexShader = shader.vertexShader.replace(
    '#include <begin_vertex>',
    'vec3 transformed = position + vec3(0.0, 5.0, 0.0);',
  ))
const NAN_SHADER = 'uniform float zero; void main() { gl_FragColor = vec4(vec3(zero / zero), 1.0); }'

const ROUTES = {
  'on the canvas': [(props) => <Bloom {...props} />, {}],
  'with log depth': [
    (props) => <Bloom {...props} />,
    {
      gl: { logarithmicDepthBuffer: true, antialias: true },
      orthographic: false,
      camera: { position: [0, 60, 0], up: [0, 0, -1], fov: 15.2 },
    },
  ],
  'in a composer': [
    (props) => (
      <EffectComposer>
        <Bloom {...props} />
      </EffectComposer>
    ),
    {},
  ],
}

describe.each(Object.keys(ROUTES))('%s', (route) => {
  const [bloom, view] = ROUTES[route]

  test('transparent, displaced, tilted, point and sprite objects glow; hidden and unmarked ones do not', async () => {
    const scene = await mountScene(
      <>
        <Glow>
          <Tile position={[-5, 0, -5]}>
            <meshBasicMaterial color="red" transparent opacity={0.6} depthWrite={false} />
          </Tile>
          <Tile>
            <meshBasicMaterial color="red" onBeforeCompile={displace} />
          </Tile>
          <Tile position={[5, 0, -5]} color="red" rotation-x={-0.7} />
          <points position={[-5, 0, 5]}>
            <bufferGeometry>
              <bufferAttribute attach="attributes-position" args={[new Float32Array(3), 3]} />
            </bufferGeometry>
            <pointsMaterial color="red" size={16} sizeAttenuation={false} />
          </points>
          <sprite position={[0, 0, 5]} scale={2}>
            <spriteMaterial color="red" />
          </sprite>
          <Tile position={[5, -1, 5]} color="red" side={1.6} />
        </Glow>
        <Tile position={[5, 0, 5]} color="white" />
        {bloom()}
      </>,
      { ...VIEW, ...view, strict: true },
    )
    const picture = scene.picture()
    const beside = [
      [-6.2, -5],
      [1.2, -5],
      [6.2, -5],
      [-6.2, 5],
      [1.2, 5],
      [6.4, 5],
      [0, 0],
    ].map(([x, z]) => lightAt(scene, [x, 0, z], picture)[0])
    expect(beside.map((red) => (red > 15 ? 'halo' : red < 1 ? 'none' : red))).toEqual([
      'halo',
      'halo',
      'halo',
      'halo',
      'halo',
      'none',
      'none',
    ])
    // As valid premultiplied colour, a red halo is pure red at any alpha.
    expect(colorDistance(picture.at(...scene.project([1.2, 0, -5])), [255, 0, 0])).toBeLessThan(50)
  })

  test('with a threshold blue glows like green, dim things and heat do not, and a NaN stays one pixel', async () => {
    const scene = await mountScene(
      <>
        <color attach="background" args={['#202020']} />
        <Tile position={[-5, 0, -5]} color="lime" />
        <Tile position={[5, 0, -5]} color="blue" />
        <Tile position={[0, 0, -5]} color="#404040" />
        <HeatmapModel {...HEAT}>
          <Tile position={[-5, 0, 5]} />
        </HeatmapModel>
        <TerrainHeatmap {...HEAT} bounds={[4, 4, 6, 6]} height={0} />
        <Tile side={0.125} position={[0.0625, 0, 0.0625]}>
          <shaderMaterial fragmentShader={NAN_SHADER} uniforms={{ zero: { value: 0 } }} />
        </Tile>
        {bloom({ threshold: 0.6 })}
      </>,
      { ...VIEW, ...view },
    )
    const picture = scene.picture()
    const at = (x, z) => lightAt(scene, [x, 0, z], picture)
    expect(at(-6.3, -5)[1]).toBeGreaterThan(60)
    expect(Math.abs(at(-6.3, -5)[1] - at(6.3, -5)[2])).toBeLessThan(4)
    for (const [x, z] of [
      [0, -3.7],
      [-6.5, 5],
      [6.5, 5],
      [0.4, 0.4],
    ])
      expect(colorDistance(at(x, z), [32, 32, 32]), `${x}, ${z}`).toBeLessThan(2)
    for (const x of [-5, 5]) expect(colorDistance(at(x, 5), [255, 64, 0])).toBeLessThan(2)
  })
})

test('far from a glow no pixel changes, other objects are drawn once, and numbers rebuild nothing', async () => {
  const drawn = vi.fn()
  const show = (bloom) => (
    <>
      <fog attach="fog" args={['white', 30, 60]} />
      <directionalLight position={[1, 2, 1]} intensity={4} />
      <Glow color="blue">
        <group position={[-6, 0, -6]} scale={0.3}>
          <Slabs at={[0]} color="red" />
        </group>
        <HeatmapModel {...HEAT}>
          <Tile position={[5, 0, -5]} />
        </HeatmapModel>
      </Glow>
      <mesh position={[3, 0, 3]} rotation={[1, 2, 3]} onBeforeRender={drawn}>
        <boxGeometry args={[3, 3, 3]} />
        <meshStandardMaterial color="orange" />
      </mesh>
      <sprite position={[-4, 0, 5]}>
        <spriteMaterial opacity={0.5} />
      </sprite>
      {bloom}
    </>
  )
  const scene = await mountScene(show(null), { ...VIEW, gl: { antialias: true } })
  const plain = scene.picture()
  await scene.rerender(show(<Bloom />))
  drawn.mockClear()
  const bloomed = scene.picture()
  const { info } = scene.state.gl
  expect(drawn).toHaveBeenCalledOnce()
  expect(info.render.calls).toBeLessThanOrEqual(4 + 2 + 4)
  expect(bloomed.count((color, x, y) => (x > 56 || y > 56) && colorDistance(color, plain.at(x, y)) > 0)).toBe(
    0,
  )
  expect(bloomed.at(23, 16).slice(0, 3)).toEqual([0, 0, 255])
  const before = [info.programs.map(({ id }) => id), info.memory.textures]
  await scene.rerender(show(<Bloom intensity={2} radius={0.6} />))
  expect(scene.picture().at(23, 16)[3]).toBeGreaterThan(bloomed.at(23, 16)[3] + 10)
  expect([info.programs.map(({ id }) => id), info.memory.textures]).toEqual(before)
  await scene.rerender(show(null))
  expect(scene.picture().differences(plain)).toBe(0)
})

test('the band glows and not what it runs over; shields and lines glow; glow={0} opts out', async () => {
  const show = (glow, intensity) => (
    <>
      <ScanRing center={[-5, -5]} maxRadius={2} width={0.5} glow={glow}>
        <Tile side={16} color="#333" />
      </ScanRing>
      <EnergyShield center={[5, -5]} radius={1} glow={glow} />
      <FlyLine from={[-7, 1, 6]} to={[-3, 1, 6]} length={1} width={4} color="#0a84ff" glow={glow} />
      <Bloom intensity={intensity} />
    </>
  )
  const scene = await mountScene(show(1, 0), { ...VIEW, time: 2.5 })
  const plain = scene.picture()
  await scene.rerender(show(1, 1))
  const lit = scene.picture()
  const gain = (x0, y0) =>
    lit.count((color, x, y) => x >> 6 === x0 && y >> 6 === y0 && color[2] > plain.at(x, y)[2] + 4)
  expect([gain(0, 0), gain(1, 0), gain(0, 1), gain(1, 1)].map((count) => count > 30)).toEqual([
    true,
    true,
    true,
    false,
  ])
  await scene.rerender(show(0, 1))
  expect(scene.picture().differences(plain)).toBe(0)
})

test('a halo keeps its size at twice the pixel ratio, and shows on white', async () => {
  const show = (
    <>
      <color attach="background" args={['white']} />
      <Glow>
        <Tile color="blue" />
      </Glow>
      <Bloom radius={2} />
    </>
  )
  const [low, high] = [
    (await mountScene(show, VIEW)).picture(),
    (await mountScene(show, { ...VIEW, dpr: 2 })).picture(),
  ]
  expect(low.at(76, 64)[0]).toBeLessThan(235)
  for (const x of [76, 84, 96]) expect(colorDistance(low.at(x, 64), high.at(2 * x, 128))).toBeLessThan(12)
})

const EVERYTHING = (
  <>
    <AmbientBackground />
    <GridFloor />
    <ScanRing>
      <RisingLine>
        <Glow>
          <Tile color="red" />
        </Glow>
      </RisingLine>
    </ScanRing>
    <ScanRing maxRadius={5} />
    <EnergyShield radius={1.2} />
    <Bloom />
  </>
)

test('all effects come back after a lost context', async () => {
  const scene = await mountScene(EVERYTHING, { ...VIEW, time: 1, strict: true })
  const { gl } = scene.state
  const before = scene.picture()
  await loseAndRestoreContext(gl)
  expect(scene.picture().differences(before)).toBe(0)
})

test('all effects free what they took, and ask for no frame on a held clock', async () => {
  const scene = await mountScene(EVERYTHING, { ...VIEW, time: 1, strict: true })
  const { gl } = scene.state
  await frames(5)
  const { frame } = gl.info.render
  await frames(5)
  expect(gl.info.render.frame).toBe(frame)
  expect(gl.info.memory.textures).toBeGreaterThan(0)
  await scene.rerender(null)
  scene.picture()
  await expect
    .poll(() => [gl.info.memory.geometries, gl.info.memory.textures, gl.info.programs.length])
    .toEqual([0, 0, 0])
})

test('viewers of different sizes share the renderer without sharing a halo', async () => {
  const show = (color) => (
    <>
      <Glow>
        <mesh>
          <sphereGeometry />
          <meshBasicMaterial color={color} />
        </mesh>
      </Glow>
      <Bloom />
    </>
  )
  const red = await mountViewer(show('red'))
  const alone = red.picture()
  await mountViewer(show('lime'), {}, { box: { width: 220, height: 140 } })
  red.state.invalidate()
  await settled()
  expect(alone.count(([, , , alpha]) => alpha > 5 && alpha < 100)).toBeGreaterThan(500)
  expect(red.picture().differences(alone)).toBe(0)
})

test('backdrops stay behind, follow the clock and draw lines on multiples of the cell', async () => {
  const scene = await mountScene(
    <>
      <Tile color="red" />
      <AmbientBackground background="black" />
    </>,
    VIEW,
  )
  const start = scene.picture()
  expect([start.at(64, 64), start.count(([, , , alpha]) => alpha < 255)]).toEqual([[255, 0, 0, 255], 0])
  await scene.setTime(10)
  expect(scene.picture().differences(start, 2)).toBeGreaterThan(1000)
  await scene.setTime(30 * 86_400)
  expect(scene.picture().differences(start, 1)).toBe(0)
  await scene.rerender(<GridFloor center={[0.7, 0]} radius={40} cellSize={2} pulse={0} />)
  expect(lightAt(scene, [4, 0, 3])[3]).toBeGreaterThan(2 * lightAt(scene, [4.7, 0, 3])[3])
})

test('a bad prop is named', async () => {
  expectReportedErrors()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const bad = {
    radius: <EnergyShield radius={-1} />,
    count: <ScanRing count={1.5} />,
    range: <RisingLine range={[1, 1]} />,
    color: <Glow color="shiny" />,
    intensity: <Bloom intensity={NaN} />,
  }
  for (const [name, element] of Object.entries(bad))
    await expect(mountScene(element)).rejects.toThrow(`\`${name}\``)
  vi.restoreAllMocks()
})
