import { interpolateViridis } from 'd3-scale-chromatic'
import { rgb } from 'd3-color'
import * as kit from 'twinglow'
import { describe, expect, test } from 'vitest'
import { plots, route, square } from '../../support/component-inputs.tsx'
import { Tile } from '../../support/effects.tsx'
import { takeConsole } from '../../support/guards.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { Catch, isDrawn } from '../../support/suite.tsx'
import { expectReportedErrors } from '../../support/viewer.tsx'

const point = (x, z, value) => ({ position: [x, 0, z], value })
const POINTS = [point(-2, -2, 10), point(2, -1, 20), point(0, 2, 30)]
const NO_PLACE = [
  null,
  {},
  { position: [NaN, 0, 0], value: 99 },
  { position: 'here', value: 99 },
  point(Infinity, 0, 99),
]
const polygon = (coordinates) => ({ type: 'Polygon', coordinates })
// prettier-ignore
const MALFORMED = [
  null, {}, { type: 'Polygon' }, polygon([]), polygon([[]]), polygon([[[0, 0], [1]]]), polygon([0, 0]), polygon('ring'),
  polygon([[[NaN, 0], [1, NaN], [NaN, NaN]]]), polygon([[[1, 1], [1, 1], [1, 1], [1, 1]]]), { type: 'MultiPolygon', coordinates: [null] },
  { type: 'Circle', coordinates: [0, 0] }, { type: 'GeometryCollection' },
].map((geometry) => ({ type: 'Feature', properties: {}, geometry }))

const isColorAt = (share) => {
  const { r, g, b } = rgb(interpolateViridis(share))
  return (color) => colorDistance(color, [r, g, b]) <= 3
}
const isBlack = ([red, green, blue, alpha]) => alpha > 32 && red + green + blue === 0

/** Shows one set of props after another, each on the same mount, seen from above. */
async function stage(render) {
  const scene = await mountScene(null, { ...fromAbove(8, 48), time: 1.4, flat: true })
  const issues = []
  const onDataIssue = (found) => issues.splice(0, Infinity, ...found)
  let failures = 0
  return {
    issues,
    async show(props) {
      await scene.rerender(render({ onDataIssue, ...props }))
      const picture = scene.picture()
      expect(picture.count(isBlack), 'black pixels').toBe(0)
      return picture
    },
    async errorOf(props) {
      expectReportedErrors()
      let message = 'no error'
      await scene.rerender(
        <Catch key={failures++} onError={(error) => (message = error.message)}>
          {render({ onDataIssue, ...props })}
        </Catch>,
      )
      takeConsole()
      return message
    },
  }
}

const HEAT = { colors: 'viridis', shading: 0 }
const inField = (view) => (props) => (
  <kit.HeatField {...HEAT} bounds={[-4, -1, -4, 4, 1, 4]} {...props}>
    {view}
  </kit.HeatField>
)

describe.each([
  [
    'HeatmapModel',
    (props) => (
      <kit.HeatmapModel {...HEAT} {...props}>
        <Tile side={8} color="white" />
      </kit.HeatmapModel>
    ),
  ],
  [
    'TerrainHeatmap',
    (props) => <kit.TerrainHeatmap {...HEAT} bounds={[-4, -4, 4, 4]} resolution={32} {...props} />,
  ],
  ['HeatSlice', inField(<kit.HeatSlice isolines={0} />)],
  ['HeatVolume', inField(<kit.HeatVolume resolution={8} opacity={1} />)],
  ['SensorMarkers', inField(<kit.SensorMarkers labels={false} size={12} />)],
])('%s', (name, render) => {
  test('empty, lone, equal, piled-up and unusable rows give the right picture', async () => {
    const { show, issues } = await stage(render)
    const empty = await show({ data: [] })
    // A model keeps its own white, and a slice is hatched in grey.
    expect(empty.count(([red, , blue, alpha]) => alpha > 32 && Math.abs(red - blue) > 60)).toBe(0)
    expect(empty.count(isDrawn) > 0).toBe(name === 'HeatmapModel' || name === 'HeatSlice')
    const domain = [0, 40]
    const clean = await show({ data: POINTS, domain })
    expect(clean.differences(empty)).toBeGreaterThan(50)

    expect((await show({ data: [...POINTS, ...NO_PLACE], domain })).differences(clean, 1)).toBe(0)
    expect(issues).toMatchObject([{ cause: 'bad-position', rows: [3, 4, 5, 6, 7] }])
    expect((await show({ data: NO_PLACE })).differences(empty)).toBe(0)
    const unread = await show({ data: POINTS.map((row) => ({ ...row, value: NaN })) })
    // A marker stays, as a grey cross.
    expect(unread.differences(empty) > 0).toBe(name === 'SensorMarkers')

    const cases = {
      'one row': [[point(1, 1, 30)], domain, 0.75],
      'one row, in the middle of its own domain': [[point(1, 1, -7)], undefined, 0.5],
      'all equal': [POINTS.map((row) => ({ ...row, value: 10 })), domain, 0.25],
      'all zero': [POINTS.map((row) => ({ ...row, value: 0 })), undefined, 0.5],
      // A marker shows its own reading, and the last is on top.
      'all at one spot': [[20, 40, 30].map((value) => point(1, 1, value)), domain, 0.75],
    }
    for (const [title, [data, domain, share]] of Object.entries(cases)) {
      const picture = await show({ data, domain })
      const isRight = isColorAt(share)
      const [x, y] = data.length > 1 && title !== 'all at one spot' ? [24, 36] : [30, 30]
      expect(isRight(picture.at(x, y)), `${title}: ${picture.at(x, y)}`).toBe(true)
    }
    expect((await show({ data: [] })).differences(empty)).toBe(0)
  })

  test('readings beyond a half float, or close together, give the picture of plain ones', async () => {
    const { show } = await stage(render)
    const plain = await show({ data: POINTS })
    for (const getValue of [
      ({ value }) => value * 1e9,
      ({ value }) => 1e6 + value / 1000,
      ({ value }) => value - 99,
    ])
      expect((await show({ data: POINTS, getValue })).differences(plain, 2), `${getValue}`).toBe(0)
  })

  test('a reversed domain, a negative radius and mismatched columns are named', async () => {
    const { errorOf } = await stage(render)
    const positions = new Float32Array(6)
    expect(await errorOf({ data: POINTS, domain: [30, 10] })).toContain('`domain`')
    expect(await errorOf({ data: POINTS, radius: -1 })).toContain('`radius`')
    expect(await errorOf({ data: { positions, values: new Float32Array(3) } })).toContain(
      '`data.values.length`',
    )
    expect(await errorOf({ data: { positions, values: new Float32Array(2), ids: [1] } })).toContain(
      '`data.ids.length`',
    )
    expect(await errorOf({ data: { positions: positions.subarray(1) } })).toContain('`data.positions.length`')
  })
})

const LINES = POINTS.map(({ position }, id) => ({ id, from: position, to: [3, 0, 3] }))
const NO_LINE = [
  null,
  {},
  { from: [NaN, 0], to: [1, 1] },
  { from: [0, 0] },
  { path: [[0, 0], [1]] },
  { path: 'here' },
  { geometry: { type: 'LineString' } },
]

describe.each([
  {
    name: 'Labels',
    good: POINTS.map((row) => ({ ...row, text: 'A' })),
    bad: NO_PLACE.map((row) => row && { ...row, text: 'B' }),
    size: 'fontSize',
  },
  {
    name: 'FlyLine',
    good: LINES,
    bad: NO_LINE,
    size: 'width',
    ownSize: 'getWidth',
    props: { width: 3, trackOpacity: 1, opacity: 1, length: 0.3 },
  },
  { name: 'Buildings', good: plots, bad: MALFORMED, size: 'defaultHeight', ownSize: 'getBase' },
  { name: 'Regions', good: plots, bad: MALFORMED, size: 'height', ownSize: 'getHeight' },
])('$name', ({ name, good, bad, size, ownSize, props }) => {
  const Component = { ...kit }[name]
  const render = (more) => <Component {...props} {...more} />

  test('empty, lone, piled-up and unusable rows give the right picture', async () => {
    const { show, issues } = await stage(render)
    expect((await show({ data: [] })).count(isDrawn)).toBe(0)
    const clean = await show({ data: good })
    expect((await show({ data: [...good, ...bad] })).differences(clean)).toBe(0)
    expect(issues.flatMap(({ rows }) => rows).sort((a, b) => a - b)).toEqual(
      bad.map((_, row) => good.length + row),
    )
    expect((await show({ data: bad })).count(isDrawn)).toBe(0)

    const lone = await show({ data: good.slice(0, 1) })
    expect(lone.count(isDrawn)).toBeGreaterThan(30)
    expect(lone.count((color, x, y) => isDrawn(color) && !isDrawn(clean.at(x, y)))).toBe(0)
    const piled = await show({ data: [good[0], good[0], good[0]] })
    expect(piled.count((color, x, y) => isDrawn(color) !== isDrawn(lone.at(x, y)))).toBe(0)
  })

  test('a negative size is named, and one of a row’s own gives way to the default', async () => {
    const { show, errorOf, issues } = await stage(render)
    if (ownSize) {
      const plain = await show({ data: good })
      expect((await show({ data: good, [ownSize]: () => -2 })).differences(plain)).toBe(0)
      expect(issues.flatMap(({ rows }) => rows)).toEqual(good.map((_, row) => row))
    }
    expect(await errorOf({ data: good, [size]: -1 })).toContain(`\`${size}\``)
  })
})

test('regions of equal value have the middle colour, and a reversed domain is named', async () => {
  const { show, errorOf } = await stage((props) => (
    <kit.Regions data={plots} colors="viridis" edges={false} {...props} />
  ))
  const picture = await show({ getValue: () => 0 })
  expect([picture.at(12, 24), picture.at(34, 24)].map(isColorAt(0.5))).toEqual([true, true])
  expect(await errorOf({ getValue: () => 0, domain: [1, 0] })).toContain('`domain`')
})

test.each([
  ['Fence', 'path', (path) => <kit.Fence path={path} />, route],
  ['PathFollower', 'path', (path) => <kit.PathFollower path={path} trail />, route],
  [
    'TerrainHeatmap',
    'clip',
    (clip) => <kit.TerrainHeatmap data={POINTS} resolution={8} clip={clip} />,
    square(2),
  ],
])('%s draws nothing for a malformed `%s`, or names it', async (_, prop, render, good) => {
  const { show, errorOf } = await stage(({ shape }) => render(shape))
  const spot = [1, 0, 1]
  for (const shape of [
    ...MALFORMED.slice(1).map(({ geometry }) => geometry),
    [spot],
    [spot, spot, spot],
    [spot, [NaN, 0, 0]],
  ]) {
    const message = await errorOf({ shape })
    if (message === 'no error') expect((await show({ shape })).count(isDrawn), JSON.stringify(shape)).toBe(0)
    else expect(message, JSON.stringify(shape)).toContain(`\`${prop}`)
  }
  expect(await errorOf({ shape: good })).toBe('no error')
})
