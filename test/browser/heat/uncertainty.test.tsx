import { screen } from '@testing-library/react'
import { createRef } from 'react'
import { HeatField, HeatSlice, HeatVolume, HeatmapModel, Legend, TerrainHeatmap } from 'twinglow'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { simulateLayout, simulateValues } from '../../../stories/support/layouts.ts'
import { Tile } from '../../support/effects.tsx'
import { denseKriging, toReadings } from '../../support/heat-reference.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'

const SIDE = 128
const LOOK = { shading: 0, colors: ['#808080', '#ffffff'], transition: 0, onDataIssue() {} }
const placeOf = (x, y) => [x + 0.5 - SIDE / 2, 0, y + 0.5 - SIDE / 2]
function sensors(layout, count) {
  const positions = simulateLayout(layout, count)
  return toReadings(positions, simulateValues(positions))
}
const floor = (props) => (
  <HeatmapModel {...LOOK} {...props}>
    <Tile side={SIDE} />
  </HeatmapModel>
)

test.each([
  ['plane', 9, {}],
  ['even', 90, {}],
  ['huddled', 5, { zones: [{ id: 'hall', min: [-64, -64], max: [64, 64] }] }],
  ['plane', 200, { verticalScale: 0 }],
])(
  'hatching lies where a dense solve is less sure than the limit: %s, %i, %o',
  async (layout, count, props) => {
    const huddled = () =>
      sensors('plane', count).map((row) => ({ ...row, position: row.position.map((x) => x / 20) }))
    const data = layout === 'huddled' ? huddled() : sensors(layout, count)
    const dense = denseKriging(data)
    const ref = createRef()
    const scene = await mountScene(floor({ ref, data, ...props, maxUncertainty: 1e9 }), fromAbove(SIDE))
    const plain = scene.picture()
    // The middles of the stripes, where the field is whole.
    const pixels = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)])
      .filter(([x, y]) => (x + y - (SIDE - 1) + 9 * SIDE) % 9 === 4 && y % 2 === 0 && x >= 4)
      .filter(
        ([x, y]) =>
          ref.current.field.sample({ x: placeOf(x, y)[0], y: 0, z: placeOf(x, y)[2] }).coverage === 1,
      )
      .map(([x, y]) => ({ x, y, error: dense.uncertaintyAt(placeOf(x, y)) }))
    const limit = pixels.map(({ error }) => error).sort((a, b) => a - b)[pixels.length >> 1]

    await scene.rerender(floor({ ref, data, ...props, maxUncertainty: limit }))
    const hatched = scene.picture()
    const isHatched = ({ x, y }) => colorDistance(hatched.at(x, y), plain.at(x, y)) > 30
    const [unsure, sure] = [
      pixels.filter(({ error }) => error > limit * 1.1),
      pixels.filter(({ error }) => error < limit / 1.1),
    ]
    expect(Math.min(unsure.length, sure.length)).toBeGreaterThan(30)
    expect([unsure.filter((pixel) => !isHatched(pixel)), sure.filter(isHatched)]).toEqual([[], []])
    expect(pixels.filter(({ x, y }) => colorDistance(hatched.at(x - 4, y), plain.at(x - 4, y)) > 0)).toEqual(
      [],
    )
  },
)

test('hatching in each zone agrees with the error of that zone’s own sensors', async () => {
  const data = [
    [-50, 20],
    [-30, 21],
    [20, 30],
  ].map(([x, value]) => ({ position: [x, 0], value }))
  const zones = [-64, 0].map((x) => ({ id: x, min: [x, -64], max: [x + 64, 64] }))
  const scene = await mountScene(floor({ data, zones, maxUncertainty: 1e9 }), fromAbove(SIDE))
  const plain = scene.picture()
  await scene.rerender(floor({ data, zones, maxUncertainty: 1.2 }))
  const hatched = scene.picture()
  // The slope is 1² / (2 × 20), so the error around the lone sensor is √(distance / 20).
  const stripes = (isCounted) =>
    hatched.count((color, x, y) => {
      const [px, , pz] = placeOf(x, y)
      const error = Math.sqrt(Math.hypot(px - 20, pz) / 20)
      return px > 1 && isCounted(error) && colorDistance(color, plain.at(x, y)) > 30
    })
  expect(stripes((error) => error < 1.2 / 1.1)).toBe(0)
  expect(stripes((error) => error > 1.2 * 1.1 && error < 1.2 * 1.2)).toBeGreaterThan(50)
})

test.each([
  ['a terrain', (props) => <TerrainHeatmap {...props} />],
  ['columns', (props) => <TerrainHeatmap variant="columns" resolution={16} {...props} />],
  [
    'a slice',
    (props) => (
      <HeatField {...props}>
        <HeatSlice />
      </HeatField>
    ),
  ],
  [
    'a volume',
    (props) => (
      <HeatField {...props}>
        <HeatVolume resolution={24} />
      </HeatField>
    ),
  ],
])('%s is hatched under a strict limit, and not under a lax one', async (_, view) => {
  const props = { ...LOOK, data: sensors('even', 12) }
  const scene = await mountScene(view({ ...props, maxUncertainty: 1e9 }), fromAbove(SIDE))
  const plain = scene.picture()
  const changedUnder = async (maxUncertainty) => {
    await scene.rerender(view({ ...props, maxUncertainty }))
    return scene.picture().count((color, x, y) => colorDistance(color, plain.at(x, y)) > 12)
  }
  expect(await changedUnder(0.01)).toBeGreaterThan(500)
  expect(await changedUnder(100)).toBe(0)
})

test('pixels follow sensors that move, and those of a layout that is prepared between frames', async () => {
  const ref = createRef()
  let data = sensors('plane', 400)
  const props = { ref, colors: ['black', 'white'], domain: [10, 40] }
  const scene = await mountScene(floor({ ...props, data }), fromAbove(SIDE))
  const wrongPixels = () => {
    const picture = scene.picture()
    return picture.count(([red], x, y) => {
      const [px, , pz] = placeOf(x, y)
      const { value, coverage } = ref.current.field.sample({ x: px, y: 0, z: pz })
      return (
        Math.abs(px) < 45 && Math.abs(pz) < 25 && !(coverage === 1 && Math.abs(red - (value - 10) * 8.5) < 2)
      )
    })
  }
  const { kernel } = ref.current.field.index
  for (let row = 100; row < 112; row++) {
    data = data.with(row, { position: [row - 105.5, 0, 0.5], value: row % 2 ? 12 : 38 })
    await scene.rerender(floor({ ...props, data }))
  }
  expect([ref.current.field.index.kernel === kernel, wrongPixels()]).toEqual([true, 0])

  const many = sensors('plane', 31_000)
  await scene.rerender(floor({ ...props, data: many, verticalScale: 0 }))
  await expect.poll(() => ref.current.field.index.progress).toBeNull()
  expect(wrongPixels()).toBe(0)
  // The earlier picture stays, in its own place, while that of a wider layout is made.
  await scene.rerender(
    floor({ ...props, data: [...many, { position: [200, 0, 90], value: 20 }], verticalScale: 0 }),
  )
  expect(wrongPixels()).toBe(0)
})

test('the tooltip gives the error beside the value, and the legend says what hatching means', async () => {
  const data = [-10, 10].map((x, i) => ({ id: `s${i}`, position: [x, 0], value: 10 + i * 20 }))
  const viewer = await mountViewer(
    <>
      {floor({ data, unit: '°C', maxUncertainty: 2.5 })}
      <Legend />
    </>,
    { camera: { position: [0, 1, 0.001], target: [0, 0, 0] } },
    { box: { width: 480, height: 320 } },
  )
  await userEvent.hover(viewer.surface)
  // Half way between two sensors, the standard error is half their difference.
  await expect.poll(() => screen.queryByRole('tooltip')?.textContent).toMatch(/^20\s°C±\s10Nearest/)
  expect(screen.getByRole('group', { name: 'Legend' }).textContent).toMatch(/Less sure than ±\s2\.5\s°C/)
})
