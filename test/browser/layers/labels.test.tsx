import { createRef } from 'react'
import { HeatField, Labels, SensorMarkers } from 'twinglow'
import { ReadingStore } from 'twinglow/core'
import { expect, test, vi } from 'vitest'
import { seededRandom } from '../../../stories/support/random.ts'
import { Picture, colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const isWhite = ([r, g, b, a]) => Math.min(r, g, b, a) > 127
const PLAIN = { color: 'white', background: 'black', fontSize: 20 }

test.each(['机房 A-3', '<b>7</b>', 'غرفة'])(
  '%s is drawn as the browser draws that text, above its point, far from the origin too',
  async (text) => {
    const ref = createRef()
    const scene = await mountScene(
      <Labels
        ref={ref}
        data={[{ position: [5e6 + 0.25, 5e6], text }]}
        position={[-5e6, 0, -5e6]}
        {...PLAIN}
      />,
      fromAbove(2, 200),
    )
    const picture = scene.picture()
    const [{ x, y, width, height }] = ref.current.placed
    expect(Math.abs(x + width / 2 - 125)).toBeLessThanOrEqual(0.5)
    expect(y + height).toBe(96)
    const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 200 })
    const context = Object.assign(canvas.getContext('2d'), {
      font: '500 20px system-ui, sans-serif',
      textBaseline: 'middle',
      fillStyle: 'white',
    })
    context.fillText(text, x + 11, y + height / 2 + 1)
    const expected = new Picture(canvas)
    expect(expected.count(isWhite)).toBeGreaterThan(60)
    expect(picture.count((color, u, v) => isWhite(color) !== isWhite(expected.at(u, v)))).toBeLessThan(
      expected.count(isWhite) * 0.25,
    )
  },
)

test('of 5,000 labels, those that show never overlap, the highest priority among them, in one draw', async () => {
  const random = seededRandom(2)
  const data = Array.from({ length: 5000 }, (_, i) => ({
    position: [random() * 90 - 45, random() * 90 - 45],
    name: `站点 ${i}`,
    rank: `${i}`,
  }))
  const ref = createRef()
  const scene = await mountScene(
    <Labels ref={ref} data={data} getPriority={(row) => row.rank} background="black" />,
    { ...fromAbove(100, 400), dpr: 2 },
  )
  for (const zoom of [4, 9]) {
    Object.assign(scene.state.camera, { zoom }).updateProjectionMatrix()
    const picture = scene.picture()
    const { placed } = ref.current
    expect(placed.length).toBeGreaterThan(30)
    expect(
      placed.filter((a) =>
        placed.some(
          (b) =>
            a !== b &&
            a.x < b.x + b.width &&
            b.x < a.x + a.width &&
            a.y < b.y + b.height &&
            b.y < a.y + a.height,
        ),
      ),
    ).toEqual([])
    expect(placed.filter(({ x, y, height }) => picture.at(x + 6, y + height / 2)[3] < 255)).toEqual([])
    if (zoom === 4) expect(placed[0].row).toBe(4999)
  }
  expect(scene.state.gl.info.render.calls).toBe(1)
})

test('an icon may be an image, and what is behind the camera has no label', async () => {
  const icon = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="lime"/></svg>')}`
  const ref = createRef()
  const scene = await mountScene(
    <Labels
      ref={ref}
      data={[
        { position: [0, 0, 9], text: 'behind' },
        { position: [0, 0, 0], icon },
      ]}
      {...PLAIN}
    />,
  )
  await scene.until(
    () => scene.picture().count((color) => colorDistance(color, [0, 255, 0, 255]) === 0) > 400,
  )
  expect(ref.current.placed.map(({ row }) => row)).toEqual([1])
})

test('an icon that cannot be drawn is reported, and its label shows without it', async () => {
  const broken = Object.assign(new Image(9, 9), { src: '/missing.png' })
  const icons = ['/nowhere.png?token=secret', broken, { width: 9 }, undefined]
  const data = icons.map((icon, row) => ({ position: [0, row * 28 - 30], text: 'A', icon }))
  const onDataIssue = vi.fn()
  const scene = await mountScene(<Labels data={data} onDataIssue={onDataIssue} />, fromAbove(128))
  await scene.until(() => (scene.picture(), onDataIssue.mock.lastCall?.[0][0].rows.length === 3))
  const [{ cause, rows, message }] = onDataIssue.mock.lastCall[0]
  expect([cause, rows]).toEqual(['bad-icon', [0, 1, 2]])
  expect(message).toContain('row 0: "/nowhere.png", row 1: "/missing.png"')
  const picture = scene.picture()
  await scene.rerender(<Labels data={data} getIcon={() => null} />)
  expect(scene.picture().differences(picture)).toBe(0)
})

test.each([-500, -40, 500])('a lift of %i leaves a label at the edge whole', async (lift) => {
  const show = (z, lift) => <Labels data={[{ position: [0, z], text: 'A' }]} lift={lift} {...PLAIN} />
  const scene = await mountScene(show(0, 0), fromAbove(128))
  const drawn = () => scene.picture().count(([, , , alpha]) => alpha > 0)
  const whole = drawn()
  await scene.rerender(show(60, lift))
  expect(drawn()).toBe(whole)
})

test.each([
  ['de_DE', '21,5'],
  ['de-DE-DE', '21,5'],
  ['', (21.5).toLocaleString()],
])('markers read the locale %j', async (locale, reading) => {
  const markers = createRef()
  await mountScene(
    <HeatField data={[{ id: 'a', position: [0, 0], value: 21.5 }]} zones={false}>
      <SensorMarkers ref={markers} labels locale={locale} />
    </HeatField>,
  )
  expect(markers.current.labels.source.contentOf(0).text).toBe(`a  ${reading}`)
})

test('markers take one draw, tell their states apart, show through things, and are picked by row', async () => {
  const data = ['calm', 'hot', 'silent', 'never'].map((id, i) => ({ id, position: [i * 60 - 90, 0] }))
  const store = new ReadingStore({ staleAfter: 0.05 })
  store.set('silent', 20)
  await vi.waitUntil(() => store.isStale('silent'))
  store.setOptions({})
  store.setMany([
    { id: 'calm', value: 0 },
    { id: 'hot', value: 40 },
  ])
  const [onSelect, markers] = [vi.fn(), createRef()]
  const content = (props, selected) => (
    <HeatField
      data={data}
      readings={store}
      colors={['lime', 'blue']}
      thresholds={[{ id: 0, above: 30 }]}
      unit="°C"
      onSelect={onSelect}
      selected={selected}
    >
      <mesh position-y={50} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[256, 256]} />
        <meshBasicMaterial color="black" />
      </mesh>
      <group position-x={33}>
        <SensorMarkers ref={markers} size={20} {...props} />
      </group>
    </HeatField>
  )
  const scene = await mountScene(content({ labels: false }), fromAbove(256, 256))
  const picture = scene.picture()
  expect(scene.state.gl.info.render.calls).toBe(2)
  const has = (row, color) =>
    picture.count((each, x) => Math.abs(x - 38 - row * 60) < 30 && colorDistance(each, color) < 3) > 15
  const inks = [
    [0, 255, 0],
    [237, 38, 51],
    [255, 189, 61],
    [168, 178, 194],
  ]
  expect(data.map((_, row) => inks.map((ink) => Number(has(row, ink))).join(''))).toEqual([
    '1000',
    '0100',
    '0010',
    '0001',
  ])

  scene.click([86, 0, 5])
  expect(onSelect.mock.calls).toEqual([['never', data[3]]])
  const labelled = () => (scene.picture(), markers.current.labels.placed.map(({ row }) => data[row].id))
  const labels = vi.fn(() => 'x')
  await scene.rerender(content({ fontSize: 8 }, 'never'))
  expect(labelled()).toEqual(['never', 'hot', 'silent'])
  expect(scene.picture().at(...scene.project([110, 0, 0]))).toEqual([255, 255, 255, 255])
  await scene.rerender(content({ labels }))
  expect(labelled()).toHaveLength(4)
  expect(labels).toHaveBeenCalledWith(data[1], 40, 'alarmed')
})

test('a click between new rows and their first frame finds the label that is on the screen', async () => {
  const [ref, onSelect] = [{ current: null }, vi.fn()]
  const data = [-2, 2].map((x) => ({ id: `at ${x}`, position: [x, 0], text: 'W' }))
  const labels = (rows) => <Labels ref={ref} data={rows} onSelect={onSelect} />
  const scene = await mountScene(labels(data), { ...fromAbove(8), frameloop: 'never' })
  scene.picture()
  const { x, y } = ref.current.placed.find(({ row }) => row === 0)
  await scene.rerender(labels(data.toReversed()))
  for (const type of ['pointerdown', 'pointerup', 'click']) scene.fire(type, [x + 4, y + 4])
  expect(onSelect.mock.calls).toEqual([['at -2', data[0]]])
})
