import { readFileSync } from 'node:fs'
import { geoArea, geoEqualEarth } from 'd3-geo'
import * as fc from 'fast-check'
import { Raycaster, Triangle, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { createGeoFrame } from '../../data/geo/create-geo-frame.ts'
import { Buildings } from './buildings.ts'
import { Fence } from '../../effects/fence/fence.ts'
import { readLength } from './heights.ts'
import { Regions } from './regions.ts'

const EARTH_RADIUS = 6_356_752
const square = (side, x = 0) => [
  [x, 0],
  [x + side, 0],
  [x + side, side],
  [x, side],
  [x, 0],
]
const feature = (properties, ...rings) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'Polygon', coordinates: rings.length ? rings : [square(10)] },
})
const sample = (path) =>
  JSON.parse(readFileSync(`${process.env.SAMPLE_DATA}/${path}.geojson`, 'utf8')).features

/** Each row as its triangles give it. `volume` is right only if every face is there and faces out. */
function measure(Kind, options) {
  const shapes = new Kind()
  let issues = []
  shapes.setOptions({ ...options, onDataIssue: (found) => (issues = found) })
  const { index, attributes } = shapes.mesh.geometry
  const rows = []
  for (let at = 0; at < index.count; at += 3) {
    const corners = [0, 1, 2].map((i) => index.getX(at + i))
    const { a, b, c } = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners)
    const area = new Vector3().crossVectors(b.clone().sub(a), c.clone().sub(a)).divideScalar(2)
    const row = (rows[attributes.facade.getW(corners[0])] ??= { roof: 0, volume: 0, base: Infinity, top: 0 })
    row.roof += Math.max(0, area.y)
    row.volume += (area.x * (a.x + b.x + c.x)) / 3
    row.base = Math.min(row.base, a.y)
    row.top = Math.max(row.top, a.y)
  }
  return { rows, issues: issues.map(({ cause, rows }) => [cause, rows]) }
}

test('lengths are read in the units that maps use', () => {
  const metres = {
    12: 12,
    '12 m': 12,
    '12.5M': 12.5,
    '１２米': 12,
    '12 metres': 12,
    "40'": 12.192,
    '12 ft': 3.6576,
    [`7'4"`]: 2.2352,
    [`7'4''`]: 2.2352,
    [`7'-4"`]: 2.2352,
    '7 ft 4 in': 2.2352,
    '350 cm': 3.5,
  }
  for (const [text, length] of Object.entries(metres)) expect(readLength(text), text).toBeCloseTo(length, 9)
  for (const text of ['1,250', '1,250 m', '12;15', 'tall', 'm', '3 storeys', ''])
    expect(readLength(text), text).toBeNaN()
})

test('a height is `height`, else levels, else the default, and one that cannot be used is reported', () => {
  const cases = [
    [{ height: '12 m', 'building:levels': '9' }, 0, 12],
    [{ 'building:levels': '5' }, 0, 15],
    [{ height: ' ', levels: 2 }, 0, 6],
    [{ height: '7.5', min_height: '5.5' }, 5.5, 7.5],
    [{ 'building:min_level': 2, 'building:levels': 3 }, 6, 9],
    [{ min_height: 30 }, 30, 38],
    [null, 0, 8],
    [{ height: '1,250 m', 'building:levels': 3 }, 0, 9],
    [{ height: -4 }, 0, 8],
    [{ height: 3, min_height: 5 }, 5, 13],
  ]
  const data = [
    ...cases.map(([tags]) => feature(tags)),
    null,
    { geometry: { type: 'Point', coordinates: [0, 0] } },
  ]
  const { rows, issues } = measure(Buildings, { data, defaultHeight: 8 })
  expect(rows.map(({ base, top }) => [base, top])).toEqual(cases.map((row) => row.slice(1)))
  expect(issues).toEqual([
    ['bad-geometry', [10, 11]],
    ['ambiguous-height', [7]],
    ['bad-height', [8, 9]],
  ])
})

test('a blank or unusable tag gives way to the next', () => {
  const data = [
    feature({ 'building:levels': '', levels: 5 }),
    feature({ 'building:levels': '3;4', levels: 5 }),
    feature({ 'building:min_level': 2, 'building:levels': 5 }),
    feature({ foot: 0, 'building:min_level': 2, 'building:levels': 5 }),
  ]
  const { rows, issues } = measure(Buildings, { data, getBase: (row) => row.properties.foot })
  expect(rows.map(({ base, top }) => [base, top])).toEqual([0, 0, 6, 0].map((base) => [base, 15]))
  expect(issues).toEqual([['bad-height', [1]]])
})

test('a row’s geometry counts before its own `coordinates`, and a row may be a geometry', () => {
  const { geometry } = feature({})
  const data = [
    { coordinates: [5, 5], geometry },
    geometry,
    { type: 'GeometryCollection', geometries: [geometry] },
  ]
  const { rows, issues } = measure(Buildings, { data })
  expect(issues).toEqual([])
  expect(rows.map(({ roof }) => roof)).toEqual([100, 100, 100])
})

test('skipped rows do not move the height gradient', () => {
  const gradientTop = (data) => {
    const buildings = new Buildings()
    buildings.setOptions({ data, onDataIssue() {} })
    return buildings.mesh.material.uniforms.tall.value
  }
  const town = [feature({ height: 10 }), feature({ height: 12 })]
  const entrances = Array.from({ length: 500 }, () => ({ geometry: { type: 'Point', coordinates: [0, 0] } }))
  expect(gradientTop([...town, ...entrances])).toBe(gradientTop(town))
})

test('of rows that share an id, the one under the pointer is highlighted and described', () => {
  const data = [{ geometry: null }, feature({ value: 1 }), feature({ value: 2 }, square(10, 20))]
  const options = { data: data.map((row) => ({ ...row, id: -99 })), onDataIssue() {} }
  const regions = new Regions()
  regions.setOptions(options)
  regions.updateMatrixWorld()
  const marked = regions.mesh.material.uniforms.marked.value
  const idAt = (x) =>
    new Raycaster(new Vector3(x, 50, 4), new Vector3(0, -1, 0)).intersectObject(regions)[0].id
  expect(regions.find('-99')?.value).toBe(1)

  regions.hover(idAt(25))
  regions.select(idAt(25))
  regions.setOptions(options)
  expect([...marked, regions.find('-99').value]).toEqual([2, 2, 2])
  regions.hover(idAt(5))
  regions.setOptions(options)
  expect([...marked, regions.find('-99').value]).toEqual([1, 2, 1])
})

test('a fence goes all the way round each ring of a polygon or multipolygon', () => {
  const lengthOf = (path) => {
    const fence = new Fence()
    fence.setOptions({ path })
    const { index, attributes } = fence.children[0].geometry
    const foot = (at) => new Vector3().fromBufferAttribute(attributes.position, index.getX(at))
    let length = 0
    for (let at = 0; at < index.count; at += 6) length += foot(at).distanceTo(foot(at + 1))
    return length
  }
  const open = square(10).slice(0, -1)
  expect(lengthOf({ type: 'LineString', coordinates: open })).toBe(30)
  expect(lengthOf({ type: 'Polygon', coordinates: [open] })).toBe(40)
  expect(lengthOf({ type: 'MultiPolygon', coordinates: [[square(10), square(1, 2)], [square(5, 20)]] })).toBe(
    64,
  )
  const speck = [
    [30, 0],
    [30, 0],
    [30, 0],
    [30, 0],
  ]
  expect(lengthOf({ type: 'Polygon', coordinates: [square(10), speck] })).toBe(40)
})

test('any star with a hole, in any winding and far from zero, becomes a solid of the right volume', async () => {
  const radii = fc.array(fc.integer({ min: 10, max: 40 }), { minLength: 5, maxLength: 20 })
  await fc.assert(
    fc.property(
      radii,
      fc.boolean(),
      fc.boolean(),
      fc.constantFrom(0, 4e6),
      fc.nat(9),
      (reach, turnOuter, turnHole, far, base) => {
        const step = (2 * Math.PI) / reach.length
        const outer = reach.map((radius, i) => [
          far + radius * Math.cos(i * step),
          radius * Math.sin(i * step),
        ])
        const hole = square(2, far)
        const area =
          reach.reduce((sum, radius, i) => sum + (radius * reach.at(i - 1) * Math.sin(step)) / 2, 0) - 4
        const data = [
          feature(
            { height: 20, min_height: base },
            turnOuter ? outer.reverse() : outer,
            turnHole ? hole.reverse() : hole,
          ),
        ]
        const [{ roof, volume }] = measure(Buildings, { data }).rows
        expect(roof / area).toBeCloseTo(1, 4)
        expect(volume / area).toBeCloseTo(20 - base, 3)
      },
    ),
    { seed: 1 },
  )
})

test('a region with a hole keeps its area wherever the edge of an equal-area map falls', async () => {
  const ring = (west, east, south, north) => [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ]
  const band = (degrees, south, north) =>
    ((degrees * Math.PI) / 180) * (Math.sin((north * Math.PI) / 180) - Math.sin((south * Math.PI) / 180))
  const cap = [-180, -90, 0, 90, 180].map((lng) => [lng, -70])
  const shapes = [
    [[ring(160, -150, 10, 50), ring(170, 175, 20, 30)], band(50, 10, 50) - band(5, 20, 30)],
    [[ring(160, 210, 10, 50), ring(175, 185, 20, 30)], band(50, 10, 50) - band(10, 20, 30)],
    [[[...cap, cap[0]]], band(360, -90, -70)],
    [[[...cap, [180, -90], [-180, -90], cap[0]]], band(360, -90, -70)],
  ]
  await fc.assert(
    fc.property(fc.integer({ min: -180, max: 180 }), fc.boolean(), (middle, turn) => {
      const geo = createGeoFrame([middle, 0], geoEqualEarth().rotate([-middle, 0]))
      const data = shapes.map(([rings]) =>
        feature({}, ...rings.map((corners) => (turn ? corners.toReversed() : corners))),
      )
      const { rows } = measure(Regions, { data, geo })
      shapes.forEach(([, area], row) =>
        expect(Math.abs(rows[row]?.roof / area / EARTH_RADIUS ** 2 - 1), `row ${row}`).toBeLessThan(0.01),
      )
    }),
    {
      seed: 1,
      numRuns: 30,
      examples: [
        [0, false],
        [0, true],
        [180, true],
        [-8, false],
      ],
    },
  )
})

test('malformed rows are skipped or drawn with finite corners, and never spoil the others', async () => {
  const number = fc.oneof(
    fc.integer({ min: -200, max: 200 }),
    fc.constantFrom(0, 90, -90, 180, -180, '7', '', null, NaN),
  )
  const ring = fc.oneof(
    { weight: 9, arbitrary: fc.array(fc.array(number, { maxLength: 3 }), { maxLength: 5 }) },
    { weight: 1, arbitrary: fc.jsonValue() },
  )
  const sound = fc.array(fc.tuple(fc.integer({ min: -180, max: 180 }), fc.integer({ min: -90, max: 90 })), {
    maxLength: 4,
  })
  const geometry = fc.record({
    type: fc.constantFrom('Polygon', 'MultiPolygon', 'GeometryCollection', 'Point'),
    coordinates: fc.array(fc.oneof(ring, sound), { maxLength: 3 }),
  })
  const frames = [undefined, createGeoFrame([0, 0]), createGeoFrame([0, 0], geoEqualEarth())]
  await fc.assert(
    fc.property(
      fc.oneof(fc.record({ geometry }), fc.record({ geometry: fc.jsonValue() }), fc.jsonValue()),
      fc.constantFrom(...frames),
      (row, geo) => {
        const { rows } = measure(Regions, { data: [feature({}), row], geo, height: 1 })
        expect(rows[0].roof).toBeGreaterThan(99)
        for (const { roof, volume } of rows) expect(Number.isFinite(roof + volume)).toBe(true)
      },
    ),
    { seed: 1, numRuns: 600 },
  )
})

test('bad options are errors that name them', () => {
  const data = [feature({ h: 3 })]
  const set = (Kind, options) => () => new Kind().setOptions(options)
  expect(set(Buildings, { data: [{ shape: 1 }] })).toThrow(/`getGeometry`.*"shape"/)
  expect(set(Buildings, { data, getHeight: (row) => row.h })).toThrow(/`getHeight`.*properties\.h/)
  expect(set(Buildings, { data: [feature({}, square(0.0002))] })).toThrow('<Geo>')
  expect(set(Buildings, { data, windows: 2 })).toThrow('`windows`')
  expect(set(Buildings, { data: Array.from({ length: 200_001 }) })).toThrow('limit of 200,000')
  expect(set(Regions, { data, height: -1 })).toThrow('`height`')
  expect(
    set(Fence, {
      path: [
        [0, 0],
        [NaN, 1],
      ],
    }),
  ).toThrow('`path[1]`')
})

describe.runIf(process.env.SAMPLE_DATA)('real data', () => {
  /** On the unit sphere, whichever way the rings are wound. */
  const sphereArea = ({ geometry: { type, coordinates } }) =>
    (type === 'Polygon' ? [coordinates] : coordinates)
      .flatMap((rings) =>
        rings.map(
          (ring, i) =>
            (i ? -1 : 1) *
            Math.min(
              ...[ring, ring.toReversed()].map((way) => geoArea({ type: 'Polygon', coordinates: [way] })),
            ),
        ),
      )
      .reduce((sum, area) => sum + area)

  test.each([
    ['manhattan', [-74.005, 40.736]],
    ['monaco', [7.42, 43.736]],
  ])('every building of %s has its area and height', (name, origin) => {
    const data = sample(`city/${name}-buildings`)
    const { rows, issues } = measure(Buildings, { data, geo: createGeoFrame(origin) })
    expect(issues).toEqual([])
    data.forEach((building, row) => {
      const { height, 'building:levels': levels = 4 } = building.properties
      expect(rows[row].top).toBeCloseTo(Number(height ?? levels * 3), 3)
      expect(rows[row].roof / sphereArea(building) / 6_375_000 ** 2).toBeCloseTo(1, 2)
    })
  })

  test.each([0, 150, -100])('every country has its area on a map around %i°', (middle) => {
    const data = sample('regions/countries-110m')
    const { rows } = measure(Regions, {
      data,
      geo: createGeoFrame([middle, 0], geoEqualEarth().rotate([-middle, 0])),
    })
    data.forEach((country, row) =>
      expect(
        Math.abs(rows[row].roof / sphereArea(country) / EARTH_RADIUS ** 2 - 1),
        country.properties.name,
      ).toBeLessThan(0.02),
    )
  })
})
