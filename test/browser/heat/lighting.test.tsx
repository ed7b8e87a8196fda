// Heat leaves out the lighting of the pixels that it covers, and nobody can tell.
import { createRef } from 'react'
import { DataTexture, MeshPhysicalMaterial } from 'three'
import { HeatmapModel } from 'twinglow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const SIDE = 48
const GREEN = [0, 255, 0, 255]
/** They cover the middle of the floor, and fade out well within its edges. */
const sensors = Array.from({ length: 81 }, (_, i) => ({
  position: [(i % 9) * 3 - 12, 0, Math.floor(i / 9) * 3 - 12],
  value: (i * 37) % 50,
}))
const halfDead = sensors.map((row) => (row.position[0] > -3 ? { ...row, value: null } : row))
const grey = () =>
  Object.assign(new DataTexture(new Uint8Array([128, 128, 128, 255]), 1, 1), { needsUpdate: true })

async function mountFloor(material, props = {}, light = null) {
  const ref = createRef()
  const floor = (more) => (
    <>
      <directionalLight position={[1, 3, 2]} intensity={2} />
      {light}
      <HeatmapModel ref={ref} data={sensors} transition={0} onDataIssue={() => {}} {...props} {...more}>
        <mesh rotation-x={-Math.PI / 2} material={material}>
          <planeGeometry args={[SIDE, SIDE]} />
        </mesh>
      </HeatmapModel>
    </>
  )
  const scene = await mountScene(floor(), fromAbove(SIDE, SIDE))
  const coverageAt = (x, y) =>
    ref.current.field.sample({ x: x + 0.5 - SIDE / 2, y: 0, z: y + 0.5 - SIDE / 2 }).coverage
  return { scene, coverageAt, change: (more) => scene.rerender(floor(more)) }
}

function rewriteShaders(rewrite) {
  const own = WebGL2RenderingContext.prototype.shaderSource
  const spy = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  spy.mockImplementation(function (shader, source) {
    own.call(this, shader, source.includes('twIsCovered') ? rewrite(source) : source)
  })
  onTestFinished(() => spy.mockRestore())
}

/** From now on, a pixel is green if the statements that `mark` adds have set `isMarked`. */
function showMarks(mark) {
  rewriteShaders(
    (source) => `${mark(source)
      .replace('\n', '\nbool isMarked = false;\n')
      .replace(/void main\s*\(/, 'void shade(')}
      void main() { shade(); if (isMarked) gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }`,
  )
}
const FIRST_LIGHT = 'vec3 geometryPosition ='
const markLit = (source) => source.replace(FIRST_LIGHT, 'isMarked = true; $&')
const isGreen = (color) => colorDistance(color, GREEN) === 0

/** A patched material is lit everywhere. */
const patched = (material) =>
  Object.assign(material, { onBeforeCompile: (shader) => void (shader.fragmentShader += '\n') })

test.each([
  ['full heat', {}, {}],
  ['an outage', { data: halfDead }, {}],
  ['a ramp with clear stops', { colors: ['transparent', 'red', 'red', '#00f8'] }, {}],
  ['bands, lines and a cut', { bands: 4, isolines: 3, cutaway: { x: 5 } }, { clearcoat: 1, sheen: 1 }],
  ['a clear material', {}, { transparent: true, opacity: 0.5 }],
  ['an opaque material with an opacity', {}, { opacity: 0.5 }],
])('the picture is that of a floor that is lit everywhere: %s', async (_, props, settings) => {
  const material = () => new MeshPhysicalMaterial({ color: 'tan', ...settings })
  const right = (await mountFloor(patched(material()), props)).scene.picture()
  const picture = (await mountFloor(material(), props)).scene.picture()
  expect(right.at(0, 0)[0]).toBeGreaterThan(50)
  expect(picture.differences(right, 1)).toBe(0)
})

test('a pixel is lit only while some of the material shows, and readings compile nothing', async () => {
  showMarks(markLit)
  const { scene, coverageAt, change } = await mountFloor(new MeshPhysicalMaterial(), {
    colors: ['red', 'blue'],
  })
  const countLit = () => {
    const picture = scene.picture()
    const isWrong = (color, x, y) =>
      isGreen(color) ? coverageAt(x, y) === 1 : coverageAt(x, y) < 1 - 1 / 10_000
    expect(picture.count(isWrong)).toBe(0)
    return picture.count(isGreen)
  }
  const atFirst = countLit()
  const programs = [...scene.state.gl.info.programs]
  expect(SIDE * SIDE - atFirst).toBeGreaterThan(24 * 24)
  await change({ data: halfDead })
  expect(countLit()).toBeGreaterThan(atFirst + 100)
  await change({ opacity: 0.99 })
  expect(scene.picture().count(isGreen)).toBe(SIDE * SIDE)
  await change({})
  expect(countLit()).toBe(atFirst)
  expect(scene.state.gl.info.programs).toEqual(programs)
})

test.each([
  ['a clear coat', () => ({ clearcoat: 1, iridescence: 1, anisotropy: 1 }), <pointLight key="" />],
  ['an occlusion map', () => ({ aoMap: grey() }), null],
  ['a light map', () => ({ lightMap: grey() }), null],
  ['a sky', () => ({}), <hemisphereLight key="" />],
  ['a projector', () => ({}), <spotLight key="" map={grey()} />],
])('no derivative is taken among pixels of which only some are lit: %s', async (_, settings, light) => {
  const watch = `
    #define dFdx(x) (isMarked = isMarked || maySkip, dFdx(x))
    #define texture2D(map, uv) (isMarked = isMarked || (maySkip && isFiltered(map)), texture(map, uv))
    bool maySkip = false;
    bool isFiltered(highp sampler2D map) { return textureSize(map, 0).x == 1; }`
  showMarks((source) =>
    source
      .replace('#define texture2D texture', watch)
      .replace(/twIsCovered = tw0[^;]*;/, 'twIsCovered = true;')
      .replace('if (twIsCovered) {', 'maySkip = twIsCovered; if (false) {')
      .replace('vec3 twGlow', 'isMarked = isMarked != (gl_FragCoord.y < 1.0); $&'),
  )
  const { scene } = await mountFloor(new MeshPhysicalMaterial(settings()), { colors: ['red', 'blue'] }, light)
  // One row is marked in any case, to show that the marks work.
  expect(scene.picture().count(isGreen)).toBe(SIDE)
})
