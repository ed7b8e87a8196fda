import * as fc from 'fast-check'
import { createRef } from 'react'
import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { FlyLine, PathFollower, usePathFollower } from 'twinglow'
import { FlyLine as FlyLineObject } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SOLID, brightestInRow, inkInColumn, inked } from '../../support/lines.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { fromAbove, loseAndRestoreContext, mountScene } from '../../support/scene.tsx'

const ABOVE = fromAbove(128)
const LIGHT_ONLY = { arcHeight: 0, trackOpacity: 0, width: 4 }
const LEVEL = { ...LIGHT_ONLY, from: [-50, 0], to: [50, 0] }
const THIRTY_DAYS = 30 * 86_400
const lane = (id: number, end = 50) => ({ id, from: [-50, id * 10 - 50], to: [end, id * 10 - 50] })

/** The column just past the last lit pixel of a row. */
const frontInRow = (picture: Picture, y: number) =>
  Array.from({ length: picture.width }, (_, x) => picture.at(x, y)[3] > 0).lastIndexOf(true) + 1

/** Lines without React, on a clock that the test moves. */
function plainThree() {
  const renderer = new WebGLRenderer({ alpha: true })
  renderer.setSize(128, 128)
  onTestFinished(() => (renderer.dispose(), renderer.forceContextLoss()))
  const camera = new OrthographicCamera(-64, 64, 64, -64, 1, 500)
  camera.position.y = 200
  camera.rotation.x = -Math.PI / 2
  const draw = (lines: FlyLineObject, time: number, held = false) => {
    lines.update(time, held, held)
    renderer.render(new Scene().add(lines), camera)
    return new Picture(renderer.domElement)
  }
  return { renderer, draw, lines: new FlyLineObject() }
}

test('a comet waits for `delay`, has its head where time says, and goes dark after `repeat`', async () => {
  const scene = await mountScene(<FlyLine {...LEVEL} duration={2} delay={1} repeat={2} length={0.2} />, ABOVE)
  const at = async (time: number) => (await scene.setTime(time), scene.picture())
  expect(inked(await at(0.9))).toBe(0)
  const first = await at(2.2)
  expect(frontInRow(first, 64)).toBe(14 + 60)
  expect(brightestInRow(first, 64)).toBe(14 + 58)
  expect([53, 57].map((x) => first.at(x, 64)[3] > 0)).toEqual([false, true])
  expect(frontInRow(await at(3.8), 64)).toBe(14 + 40)
  expect(inked(await at(5.5))).toBe(0)
  expect((await at(2.2)).differences(first)).toBe(0)
})

test('a pulse is brightest in its middle', async () => {
  const line = <FlyLine {...LEVEL} head="pulse" duration={1} length={0.4} />
  const picture = (await mountScene(line, { ...ABOVE, time: 0.7 })).picture()
  expect(Math.abs(brightestInRow(picture, 64) - 64)).toBeLessThan(2)
  expect(picture.at(53, 64)[3]).toBe(picture.at(74, 64)[3])
})

test('speed is even along unevenly spaced points, and along an arc', async () => {
  // prettier-ignore
  const path = [[-50, 30], [-50, 28], [-50, 0], [-49, 0], [50, 0]]
  const scene = await mountScene(<FlyLine {...LEVEL} path={path} speed={10} />, { ...ABOVE, time: 7 })
  expect(frontInRow(scene.picture(), 64)).toBe(14 + 40)
  await scene.rerender(<FlyLine {...LEVEL} arcHeight={0.5} speed={10} length={0.1} />)
  for (const time of [3, 7, 12]) {
    let x = -50
    for (let covered = 0; covered < time * 10; x += 0.01) covered += Math.hypot(0.01, (0.01 * x) / 25)
    await scene.setTime(time)
    expect(Math.abs(frontInRow(scene.picture(), 64) - 64 - x)).toBeLessThan(1)
  }
})

test('routes with more corners than 16 bits can index are drawn whole, and the light reaches their ends', async () => {
  const dense = (z) => ({
    path: Array.from({ length: 30_001 }, (_, i) => [i / 300 - 50, z + (i % 2) * 1e-5]),
  })
  const data = [-20, 0, 20].map(dense)
  const scene = await mountScene(
    <FlyLine {...LIGHT_ONLY} data={data} stagger={0} duration={1} length={1} />,
    {
      ...ABOVE,
      time: 0.999,
    },
  )
  const picture = scene.picture()
  expect([44, 64, 84].map((y) => frontInRow(picture, y))).toEqual([114, 114, 114])
})

test('at 30 days the head still moves a pixel each frame', () => {
  const { lines, draw } = plainThree()
  lines.setOptions({ ...LEVEL, speed: 60, length: 0.1 })
  draw(lines, 0)
  const fronts = [20, 21, 22, 23].map((frame) => frontInRow(draw(lines, THIRTY_DAYS + frame / 60), 64))
  expect(fronts).toEqual([34, 35, 36, 37])
})

test('rows start staggered, and keep their phase as others come, go and change', () => {
  const { lines, draw } = plainThree()
  const look = { ...LIGHT_ONLY, speed: 25, length: 0.1 }
  const heads = (picture: Picture, ids: number[]) => ids.map((id) => brightestInRow(picture, id * 10 + 14))
  lines.setOptions({ ...look, data: [0, 1, 2, 3, 4, 5].map((id) => lane(id)) })
  draw(lines, 50)
  const before = heads(draw(lines, 1051.3), [1, 3, 4, 5])
  expect(new Set(before).size).toBe(4)
  const data = [lane(7), lane(5), lane(4), lane(3), lane(1), lane(2, 20)]
  lines.setOptions({ ...look, data, getColor: ({ id }) => (id === 4 ? 'red' : undefined) })
  const picture = draw(lines, 1051.3)
  expect(heads(picture, [1, 3, 4, 5])).toEqual(before)
  expect(colorDistance(picture.at(before[2], 54), [255, 0, 0])).toBeLessThanOrEqual(1)
  expect(picture.count(([, , , alpha], _, y) => y < 18 && alpha > 0)).toBe(0)
})

test('a row that comes later starts then, and a new pace takes over without a jump', () => {
  const { lines, draw } = plainThree()
  const look = { ...LIGHT_ONLY, repeat: 1, stagger: 0, duration: 10 }
  lines.setOptions({ ...look, data: [lane(0)] })
  draw(lines, 100)
  lines.setOptions({ ...look, data: [lane(0), lane(1)] })
  draw(lines, 103)
  draw(lines, 104)
  lines.setOptions({ ...look, data: [lane(0), lane(1)], duration: 5 })
  expect([14, 24].map((y) => frontInRow(draw(lines, 105), y))).toEqual([14 + 60, 14 + 30])
})

test('any history of data gives the picture of a fresh mount', async () => {
  const { draw } = plainThree()
  const place = fc.array(fc.integer({ min: -60, max: 60 }), { minLength: 2, maxLength: 2 })
  const row = fc.record({
    id: fc.nat(9),
    from: fc.option(place),
    to: place,
    path: fc.option(fc.array(place, { maxLength: 5 }), { freq: 2 }),
    color: fc.constantFrom('red', '#0f08'),
  })
  const look = { getColor: ({ color }) => color, cornerRadius: 5, onDataIssue() {} }
  const lines = new FlyLineObject()
  const check = (data) => {
    const fresh = new FlyLineObject()
    for (const each of [lines, fresh]) each.setOptions({ ...look, data })
    const [kept, reference] = [lines, fresh].map((each) => draw(each, 4.2, true))
    fresh.dispose()
    expect(kept.differences(reference, 8)).toBeLessThan(3)
  }
  await fc.assert(fc.property(fc.array(row), check), { seed: 4, numRuns: 40, endOnFailure: true })
})

test('changing 10 of 10,000 rows uploads only those, and unchanged rows upload nothing', () => {
  const { renderer, lines, draw } = plainThree()
  const data = Array.from({ length: 10_000 }, (_, id) => ({ id, from: [id, 0], to: [id, 1] }))
  const show = (changed: boolean) => {
    lines.setOptions({
      data: structuredClone(data),
      getColor: ({ id }) => (changed && id % 1000 === 0 ? 'red' : 'blue'),
    })
    draw(lines, 1)
  }
  show(false)
  const upload = vi.spyOn(renderer.getContext(), 'texSubImage2D')
  show(false)
  expect(upload).not.toHaveBeenCalled()
  show(true)
  expect(upload.mock.calls.reduce((texels, call) => texels + call[4] * call[5], 0)).toBe(10)
})

test('hover and click give the row within a few pixels and highlight it; a drag does not click', async () => {
  // prettier-ignore
  const data = [lane(2), { id: 'route', path: [[-50, 30], [0, 30], [0, 50]] }, lane(3)]
  const [onHover, onClick] = [vi.fn(), vi.fn()]
  const line = (
    <FlyLine {...SOLID} arcHeight={0.3} data={data} width={2} onHover={onHover} onClick={onClick} />
  )
  const scene = await mountScene(line, ABOVE)
  const plain = scene.picture()
  scene.hover([10, 0, -23])
  expect(onHover.mock.lastCall[0]).toMatchObject({ row: data[2], id: '3', rowIndex: 2 })
  expect(onHover.mock.lastCall[0].point.y).toBeCloseTo(28.8, 0)
  expect([42, 32].map((y) => scene.picture().at(64, y)[3] > 0)).toEqual([true, false])
  scene.hover([10, 0, 0])
  expect(scene.picture().differences(plain)).toBe(0)
  scene.click([3, 0, 45])
  expect(onClick.mock.lastCall[0].row).toBe(data[1])
  expect(scene.picture().at(65, 110)[3]).toBeGreaterThan(0)
  scene.click([30, 0, 45])
  expect(scene.picture().differences(plain)).toBe(0)
  scene.fire('pointerdown', [20, 34])
  for (const type of ['pointerup', 'click']) scene.fire(type, [60, 34])
  expect([onHover.mock.calls.length, onClick.mock.calls.length]).toEqual([1, 1])
})

test('StrictMode and a lost context keep the picture, and unmounting frees everything', async () => {
  const content = (color: string) => (
    <>
      <FlyLine data={[lane(1), lane(2)]} getColor={({ id }) => (id === 1 ? color : 'blue')} />
      <PathFollower path={[LEVEL.from, LEVEL.to]} trail />
    </>
  )
  const reference = (await mountScene(content('red'), { ...ABOVE, time: 1 })).picture()
  const scene = await mountScene(content('red'), { ...ABOVE, time: 1, strict: true })
  expect(inked(reference)).toBeGreaterThan(600)
  expect(scene.picture().differences(reference)).toBe(0)
  const { gl } = scene.state
  await scene.rerender(null)
  expect([gl.info.memory.geometries, gl.info.memory.textures, gl.info.programs.length]).toEqual([0, 0, 0])

  await scene.rerender(content('lime'))
  scene.picture()
  await loseAndRestoreContext(gl, () => scene.rerender(content('red')))
  expect(scene.picture().differences(reference)).toBe(0)
})

const Dot = (props) => (
  <mesh {...props}>
    <boxGeometry args={[4, 4, 4]} />
    <meshBasicMaterial color="lime" toneMapped={false} />
  </mesh>
)

test('a follower carries its children, with a trail of the given length and width behind them', async () => {
  // prettier-ignore
  const path = [[-50, 30], [-50, 0], [50, 0]]
  const follower = (
    <PathFollower path={path} speed={10} trail={{ length: 30 / 130, width: 6, color: 'red' }}>
      <Dot />
    </PathFollower>
  )
  const picture = (await mountScene(follower, { ...ABOVE, time: 13 * 200_000 + 9 })).picture()
  expect(
    picture.count(([, green], x, y) => green === 255 && Math.abs(x - 73.5) < 2 && Math.abs(y - 63.5) < 2),
  ).toBe(16)
  expect([43, 48, 77].map((x) => picture.at(x, 64)[3] > 0)).toEqual([false, true, false])
  expect(inkInColumn(picture, 70) / (picture.at(70, 64)[3] / 255)).toBeCloseTo(6, 1)
})

test('usePathFollower chains routes on a live clock, drawing on demand', async () => {
  const dot = createRef()
  let controls
  function Courier() {
    controls = usePathFollower(dot)
    return <Dot ref={dot} />
  }
  const scene = await mountScene(<Courier />, { ...ABOVE, time: null, strict: true })
  expect(await controls.follow([LEVEL.from, LEVEL.to], { duration: 0.1, trail: true })).toBe(true)
  expect(await controls.follow([LEVEL.to, [50, 40]], { duration: 0.1 })).toBe(true)
  expect(scene.picture().at(114, 104)).toEqual([0, 255, 0, 255])
  const unfinished = controls.follow([LEVEL.from, LEVEL.to], { duration: 1000 })
  await scene.rerender(null)
  expect(await unfinished).toBe(false)
})
