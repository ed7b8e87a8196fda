// What real GPUs do and software renderers do not, acted out. `support/least-gpu.ts` holds all tests to their limits.
import { screen } from '@testing-library/react'
import { DataTexture, MeshPhysicalMaterial } from 'three'
import { Buildings, HeatField, HeatVolume, HeatmapModel, TerrainHeatmap } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SCENE_COMPONENTS } from '../../support/components.tsx'
import { Tile } from '../../support/effects.tsx'
import { takeConsole } from '../../support/guards.ts'
import { rowAt } from '../../support/layers.tsx'
import { needsOf } from '../../support/least-gpu.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { VIEW, isDrawn, lit, loadedPicture } from '../../support/suite.tsx'
import { Block, mountViewer, settled } from '../../support/viewer.tsx'

const GL = WebGL2RenderingContext
const sensors = Array.from({ length: 64 }, (_, i) => ({
  position: [(i % 8) - 3.5, (i % 3) * 0.5, (i >> 3) - 3.5],
  value: (i * 37) % 50,
}))
const zones = [-4, 0].map((x) => ({ id: x, min: [x, -1, -4], max: [x + 4, 2, 4] }))

function wrap(method, wrapper) {
  const own = GL.prototype[method]
  const spy = vi.spyOn(GL.prototype, method).mockImplementation(function (...given) {
    return wrapper(this, (...passed) => own.apply(this, passed), ...given)
  })
  onTestFinished(() => spy.mockRestore())
}

const mostSamplers = ({ state: { gl } }) =>
  Math.max(...gl.info.programs.map(({ program }) => needsOf(gl.getContext(), program).samplers))

test.each([
  { zones },
  { zones, radius: 2 },
  { zones, interpolation: 'nearest' },
  { zones, interpolation: 'peaks' },
  { interpolation: 'density' },
  { walls: true, wallCellSize: 0.5 },
])('heat adds at most three textures to a material that has a dozen (case %#)', async (props) => {
  const maps = [
    'map aoMap emissiveMap normalMap roughnessMap metalnessMap alphaMap lightMap specularColorMap',
    'clearcoatMap clearcoatNormalMap',
  ].flatMap((names) => names.split(' '))
  const pixel = Object.assign(new DataTexture(new Uint8Array([128, 128, 255, 255]), 1, 1), {
    needsUpdate: true,
  })
  const material = new MeshPhysicalMaterial({
    clearcoat: 1,
    ...Object.fromEntries(maps.map((name) => [name, pixel])),
  })
  const floor = (
    <Tile side={8} receiveShadow>
      <primitive object={material} attach="material" />
    </Tile>
  )
  const scene = await mountScene(lit(floor), { ...fromAbove(8, 32), shadows: 'percentage' })
  const [bare, own] = [scene.picture(), mostSamplers(scene)]
  const thresholds = [{ id: 'hot', above: 30 }]
  await scene.rerender(
    lit(
      <HeatmapModel data={sensors} isolines={4} thresholds={thresholds} cutaway={{ x: 3 }} {...props}>
        {floor}
      </HeatmapModel>,
    ),
  )
  const painted = await loadedPicture(scene)
  expect(own).toBeGreaterThanOrEqual(12)
  expect(mostSamplers(scene) - own).toBeLessThanOrEqual(3)
  expect(painted.count(isDrawn)).toBe(28 * 32)
  expect(painted.differences(bare, 20)).toBeGreaterThan(500)
})

test('only draws with a handful of indices, or none, have `flat` varyings', async () => {
  const flats = new Set()
  wrap('shaderSource', (_gl, call, shader, source) => {
    for (const [, name] of source.matchAll(/^\s*flat \w+ \w+ (\w+)/gm)) flats.add(name)
    call(shader, source)
  })
  const scene = await mountScene(null, VIEW)
  for (const { render } of SCENE_COMPONENTS) {
    await scene.rerender(lit(render({})))
    await loadedPicture(scene)
  }
  // A volume's sheet is a hexagon, and markers are points.
  expect([...flats].sort()).toEqual(['tw0_depth', 'tw0_state'])
})

/** From now on, a pixel that has been discarded gives its neighbours nonsense for derivatives. */
function spoilAfterDiscard() {
  const prelude = `
    #define dFdx(x) dFdx((x) + spoilt)
    #define dFdy(x) dFdy((x) + spoilt)
    #define fwidth(x) fwidth((x) + spoilt)
    highp float spoilt = 0.0;`
  wrap('shaderSource', (_gl, call, shader, source) => {
    if (!source.includes('discard;')) return call(shader, source)
    const body = source.replaceAll('discard;', 'spoilt = 50.0;').replace(/void main\s*\(/, 'void shade(')
    const main = 'void main() { shade(); if (spoilt > 0.0) discard; }'
    call(shader, `${body.replace('\n', `${prelude}\n`)}\n${main}`)
  })
}

test.each([
  ['isolines', <Tile key="" side={8} />],
  ['windows', <Buildings key="" data={[rowAt(0, { height: 4 })]} levelHeight={0.5} windows={0.8} />],
])('%s are whole up to the edge of a cutaway', async (name, content) => {
  const draw = async () => {
    const scene = await mountScene(
      <HeatmapModel data={sensors} isolines={5} opacity={Number(name === 'isolines')} cutaway={{ x: 0.3 }}>
        {content}
      </HeatmapModel>,
      // Tilted, so that the edge runs through pixels that share their derivatives.
      { ...VIEW, size: [128, 128], camera: { position: [1, 3, 7], up: [1, 3, 0] } },
    )
    return scene.picture()
  }
  const right = await draw()
  spoilAfterDiscard()
  expect(right.count(isDrawn)).toBeGreaterThan(300)
  expect((await draw()).differences(right, 2)).toBe(0)
})

test.each([
  ['a terrain', (data) => <TerrainHeatmap data={data} transition={0} height={1} resolution={16} />],
  [
    'a volume',
    (data) => (
      <HeatField data={data} transition={0}>
        <HeatVolume resolution={8} />
      </HeatField>
    ),
  ],
])('%s stays behind a wall where the canvas loses its depth whenever it is left', async (_, heat) => {
  const reversed = sensors.map((sensor) => ({ ...sensor, value: 50 - sensor.value }))
  const tree = (data) => (
    <>
      {heat(data)}
      <Block position={[2, 5, 0]} size={[4, 0.1, 8]} />
    </>
  )
  const scene = await mountScene(tree(reversed), fromAbove(8, 32))
  const right = scene.picture()
  await scene.rerender(tree(sensors))
  scene.picture()
  let [lostDepth, losses] = [0, 0]
  wrap('bindFramebuffer', (gl, call, target, framebuffer) => {
    call(target, framebuffer)
    if (framebuffer) return
    const mask = gl.getParameter(gl.DEPTH_WRITEMASK)
    gl.depthMask(true)
    gl.clearBufferfv(gl.DEPTH, 0, [lostDepth])
    gl.depthMask(mask)
    losses++
  })
  // What is left in its place is anybody's guess.
  for (lostDepth of [0, 1]) {
    scene.rerenderNow(tree(sensors))
    scene.picture()
    scene.rerenderNow(tree(reversed))
    expect(scene.picture().differences(right)).toBe(0)
  }
  // One for each change of readings.
  expect(losses).toBe(3)
  expect(right.at(24, 16)).toEqual([255, 0, 0, 255])
})

test('a viewer names a shader that fails, spares its neighbour, and recovers', async () => {
  const ball = (green) => (
    <mesh name="ball">
      <sphereGeometry />
      <shaderMaterial
        key={green}
        fragmentShader={`void main() { float green = ${green}; gl_FragColor = vec4(0, green, 0, 1); }`}
      />
    </mesh>
  )
  const onError = vi.fn()
  const broken = await mountViewer(ball('1'), { onError }, { wait: false })
  await screen.findByRole('alert')
  expect(onError.mock.calls[0][0].message).toMatch(
    /cannot run the shader of a ShaderMaterial \(ball\)\. ERROR: .*=/,
  )
  expect(takeConsole().join()).toMatch(/Shader Error/)
  const neighbour = await mountViewer(<Block />)
  expect(neighbour.picture().at(80, 50)).toEqual([255, 0, 0, 255])
  expect(screen.getAllByRole('alert')).toHaveLength(1)
  broken.rerender(ball('1.0'))
  await expect.poll(() => screen.queryByRole('alert')).toBeNull()
  await settled()
  expect(broken.picture().at(80, 50)).toEqual([0, 255, 0, 255])
  // Three has tried to draw with it. WebKit keeps the error twice: its own, and the driver's.
  const gl = broken.state.gl.getContext()
  expect(new Set([gl.getError(), gl.getError(), gl.getError()])).toEqual(new Set([GL.INVALID_OPERATION, 0]))
})
