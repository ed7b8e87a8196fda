import * as fc from 'fast-check'
import { Box3, Group, MathUtils, Matrix4, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { simulateLayout } from '../../../../stories/support/layouts.ts'
import { seededRandom } from '../../../../stories/support/random.ts'
import { block, twoRooms } from '../../../../test/support/floor-plan.ts'
import { shepard, toReadings } from '../../../../test/support/heat-reference.ts'
import { HeatFieldGroup } from './heat-field-group.ts'
import { PartTable } from '../model/part-table.ts'
import { surfacesOf } from '../model/surfaces.ts'
import { AirGrid } from './walls/air-grid.ts'
import { Marcher } from './walls/march.ts'

const [WEST, EAST, UP] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
]
const hot = { id: 'hot', position: [-0.3, 1.5, -2], value: 40 }
const cool = { id: 'cool', position: [3, 1.5, -1], value: 20 }

const hall = (width, depth, height = 10) =>
  new Group().add(
    block('Floor', [-width / 2, -0.2, -depth / 2], [width / 2, 0, depth / 2]),
    block('Ceiling', [-width / 2, height, -depth / 2], [width / 2, height + 0.2, depth / 2]),
  )
const prepared = (space) =>
  vi.waitUntil(() => space.field.index.progress === null, { timeout: 30_000, interval: 2 })

async function spaceOf(model, options) {
  const space = new HeatFieldGroup().add(model)
  space.setOptions({ data: [hot, cool], transition: 0, ...options })
  await prepared(space)
  return space
}

describe('zones', () => {
  const rooms = [
    { id: 'west', min: [-6, 0, -4], max: [-0.05, 2.6, 4] },
    {
      id: 'east',
      polygon: [
        [0.05, -4],
        [6, -4],
        [6, 0],
        [3, 0],
        [3, 4],
        [0.05, 4],
      ],
      bottom: '0',
      top: 2.6,
    },
  ]

  test('each face of a wall shows its own room, to its far corners, and nothing lies outside', async () => {
    const space = await spaceOf(twoRooms(), { zones: rooms })
    expect([
      space.valueAt([-0.05, 1, -2], WEST),
      space.valueAt([0.05, 1, -2], EAST),
      space.valueAt([-5.9, 0, 3.9], UP),
    ]).toEqual([40, 20, 40])
    expect([space.valueAt([5, 0, 2], UP), space.valueAt([2, 2.7, 0])]).toEqual([null, null])
    expect(space.field.nearestRow(new Vector3(0.05, 1, -2), new Vector3(...EAST))).toBe(1)
  })

  test('the smallest of overlapping zones wins, and is unknown without a reading', async () => {
    const space = await spaceOf(twoRooms(), {
      zones: [
        { id: 'all', min: [-9, -9], max: [9, 9] },
        { id: 'closet', min: [-6, 3], max: [-5, 4] },
        { id: 'west', min: [-6, -4], max: [-0.05, 4] },
      ],
    })
    expect([space.valueAt([-5.5, 1, 3.5]), space.valueAt([-4.5, 1, 3.5])]).toEqual([null, 40])
  })

  test('getZone overrules position, a sensor on a wall finds its room, and an unknown zone is reported', async () => {
    const onDataIssue = vi.fn()
    const data = [
      { ...hot, room: 'east' },
      { position: [-0.04, 1, 0], value: 5 },
      { ...cool, value: 40, room: 'attic' },
    ]
    const space = await spaceOf(twoRooms(), { data, zones: rooms, getZone: (row) => row.room, onDataIssue })
    expect([space.valueAt([-1, 1, -2]), space.valueAt([1, 1, -2])]).toEqual([5, 40])
    expect(onDataIssue.mock.calls[0][0]).toMatchObject([{ cause: 'unknown-zone', rows: [2] }])
  })

  test('a part is a zone on its own surface only, however it is turned', async () => {
    const rack = block('Rack A', [-2, 0, -0.5], [2, 2, 0.5])
    rack.rotation.y = Math.PI / 4
    const onDataIssue = vi.fn()
    const zones = [
      { id: 1, part: 'Rack A' },
      { id: 2, part: 'Rack B' },
    ]
    const space = await spaceOf(twoRooms().add(rack), {
      data: [{ position: [0, 1, 0], value: 7 }],
      zones,
      onDataIssue,
    })
    expect([space.valueAt([1.2, 2, -1.2], UP), space.valueAt([1.2, 0, 1.2], UP)]).toEqual([7, null])
    expect(onDataIssue.mock.calls[0][0][0].message).toMatch(/"Rack B" \(nearest: "Rack A"/)
  })

  test.each(['idw', 'nearest', 'peaks', 'density'])(
    '%s in many zones is what each zone’s sensors give alone',
    async (interpolation) => {
      const zones = Array.from({ length: 6 }, (_, id) => ({
        id,
        min: [id * 2 - 6, 0, -4],
        max: [id * 2 - 4, 2.6, 4],
      }))
      const data = Array.from({ length: 300 }, (_, i) => ({
        position: [Math.sin(i * i) * 5.9, (i % 13) / 5, Math.cos(i * 7) * 3.9],
        value: Math.sin(i) + 3,
      }))
      const options = {
        interpolation,
        domain: [0, 20],
        radius: /peaks|density/.test(interpolation) ? 2 : undefined,
      }
      const all = await spaceOf(twoRooms(), { data, zones, ...options })
      const alone = await spaceOf(twoRooms(), { data: data.filter(({ position: [x] }) => x > 4), ...options })
      for (let z = -3; z < 3; z += 0.7)
        expect(Math.abs(all.valueAt([4.1, 1, z]) - alone.valueAt([4.1, 1, z]))).toBeLessThan(0.08)
    },
  )
})

describe('walls', () => {
  test('distances around a wall are within 10% of the exact shortest path, at any angle of the plan', async () => {
    const property = fc.property(
      fc.integer({ min: 0, max: 89 }),
      fc.integer({ min: 3, max: 50 }),
      (degrees, tenths) => {
        // A free-standing wall from z = −9 to z = 1, turned about the origin.
        const model = new Group().add(block('Wall', [-0.05, 0, -9], [0.05, 2, 1]))
        model.rotation.y = (degrees * Math.PI) / 180
        const grid = new AirGrid(new Box3(new Vector3(-6, 0, -6), new Vector3(6, 0.6, 6)), 0.15)
        Array.from(grid.build(surfacesOf(new PartTable([model]), new Matrix4())))
        const source = new Vector3(-tenths / 10, 0.5, -2)
        const toCells = (point) => point.clone().applyEuler(model.rotation).sub(grid.corner).divide(grid.cell)
        const distances = new Map()
        Array.from(
          new Marcher(grid, grid.cell).march(toCells(source), (node, distance) =>
            distances.set(node, distance),
          ),
        )
        for (const [x, z] of [
          [0.5, -2],
          [3, -3],
          [4, 0],
          [1, 0.2],
          [-4, 3],
        ]) {
          const cell = toCells(new Vector3(x, 0.5, z)).round()
          const target = cell
            .clone()
            .multiply(grid.cell)
            .add(grid.corner)
            .applyQuaternion(model.quaternion.clone().invert())
          const around =
            source.distanceTo({ x: -0.05, y: 0.5, z: 1 }) + 0.1 + target.distanceTo({ x: 0.05, y: 0.5, z: 1 })
          const found = distances.get(cell.dot({ x: 1, y: grid.strides[1], z: grid.strides[2] }))
          expect(Math.abs(found / (x < 0 ? source.distanceTo(target) : around) - 1)).toBeLessThan(0.1)
        }
      },
    )
    await fc.assert(property, { seed: 2, numRuns: 12, endOnFailure: true })
  })

  test('heat passes an open doorway and not the wall, is exact at sensors, and has no steps', async () => {
    const onWallsProgress = vi.fn()
    const space = await spaceOf(twoRooms(), { walls: true, radius: Infinity, onWallsProgress })
    expect(space.valueAt([0.05, 1.5, -2], EAST)).toBeLessThan(21)
    expect(space.valueAt([-0.05, 1.5, -2], WEST)).toBeGreaterThan(39.9)
    expect(space.valueAt(hot.position)).toBeCloseTo(40, 6)
    expect(space.valueAt(cool.position)).toBeCloseTo(20, 6)
    const through = Array.from({ length: 400 }, (_, i) => space.valueAt([i / 100 - 2, 1.5, 3.5]))
    expect(through[200]).toBeGreaterThan(27)
    expect(through[200]).toBeLessThan(33)
    expect(Math.max(...through.slice(1).map((value, i) => Math.abs(value - through[i])))).toBeLessThan(0.12)
    const shares = onWallsProgress.mock.calls.flat()
    expect([shares[0], shares.at(-1), shares.length > 3]).toEqual([0, 1, true])

    const { version } = space.field.index
    space.setOptions({ data: [{ ...hot, value: 0 }, cool], walls: true, radius: Infinity, transition: 0 })
    expect([space.field.index.version, space.field.index.progress]).toEqual([version, null])
    expect(space.valueAt(hot.position)).toBeCloseTo(0, 6)
  })

  test('a shut room with no reading is unknown, by name or by object, and a sensor on a wall is on its own side', async () => {
    for (const choose of [() => ['Wall'], (model) => model.children[1]]) {
      const model = twoRooms({ doorway: false })
      const space = await spaceOf(model, {
        data: [{ position: [-0.05, 1, 0], value: 40 }],
        walls: choose(model),
        radius: Infinity,
        wallCellSize: 0.31,
      })
      expect([
        space.valueAt([-5, 0, 3], UP),
        space.valueAt([0.05, 1, 0], EAST),
        space.valueAt([0.1, 2.5, 3.9]),
      ]).toEqual([40, null, null])
    }
  })

  test('sensors at the foot and the top of a wall stay on their own sides, wherever the cells fall', async () => {
    for (let x = 0; x < 1; x += 0.07) {
      const model = hall(6, 4, 3).add(block('Wall', [x - 0.05, 0, -2], [x + 0.05, 3, 2]))
      const data = [
        { position: [x - 0.1, 0, 0], value: 1 },
        { position: [x + 0.1, 3, 0], value: 2 },
      ]
      const space = await spaceOf(model, { data, walls: true, wallCellSize: 1 })
      for (const y of [0, 1.5, 3])
        expect([-2, x - 0.06, x + 0.06, 2].map((at) => space.valueAt([at, y, 0.1]))).toEqual(
          [1, 1, 2, 2].map((value) => expect.closeTo(value, 9)),
        )
    }
  })

  test('no heat creeps along inside a wall, past a partition that butts against it, wherever the cells fall', async () => {
    for (let shift = 0; shift < 0.5; shift += 0.01) {
      const model = new Group().add(
        block('Floor', [-2, -0.2, -2], [2, 0, 2]),
        block('Outer', [-2, 0, 1 + shift], [2, 1, 2]),
        block('Partition', [-0.3, 0, -2], [0.3, 1, 1 + shift]),
      )
      const space = await spaceOf(model, {
        data: [{ position: [-1, 0.5, 0], value: 1 }],
        walls: true,
        radius: Infinity,
        wallCellSize: 0.5,
      })
      expect([space.valueAt([-1.5, 0.5, -1]), space.valueAt([1, 0.5, 0])]).toEqual([1, null])
    }
  })
})

const noisyRows = (layout, count, seed = 1) => {
  const random = seededRandom(seed)
  return toReadings(simulateLayout(layout, count, seed), new Float64Array(count).map(random))
    .filter(({ position: [x, y, z] }) => Math.abs(x) < 50 && y < 10 && Math.abs(z) < 30)
    .map((row, id) => ({ ...row, id }))
}
/** The largest gap to the plain sum, anywhere in the hall and close to sensors. */
function worstGap(space, rows, power = 3, radius = Infinity) {
  const random = seededRandom(5)
  const gaps = Array.from({ length: 1200 }, (_, i) => {
    const near = rows[i % rows.length].position.map((x) => x + (random() - 0.5) * 6)
    const [x, y, z] = i % 2 ? near : [random() * 100 - 50, random() * 10, random() * 60 - 30]
    const point = [MathUtils.clamp(x, -49, 49), MathUtils.clamp(y, 0.1, 9.9), MathUtils.clamp(z, -29, 29)]
    return Math.abs(space.valueAt(point) - shepard(rows, point, power, radius))
  })
  return Math.max(...gaps)
}

describe('walls in a large hall', () => {
  test.each([
    ['idw', 100, 1],
    ['idw', 200, 0],
    ['nearest', 100, 0],
    ['nearest', 200, 1],
  ])(
    '%s is exact at probes that share a cell, in %i m with vertical scale %i, and has no step and no leak',
    async (interpolation, width, verticalScale) => {
      const data = [20, 100, 20].map((value, i) => ({ position: [3 + i * 0.6, 0, 0.3], value }))
      data.push({ position: [3.6, 0, -0.1], value: -50 })
      const model = hall(width, width * 0.6).add(block('Wall', [-width / 2, 0, -0.05], [width / 2, 10, 0.05]))
      const space = await spaceOf(model, { data, interpolation, verticalScale, walls: true })
      data.forEach(({ position, value }, row) => {
        expect(space.valueAt(position)).toBeCloseTo(value, 9)
        expect(space.valueAt(position, UP)).toBeCloseTo(value, 9)
        expect(space.field.nearestRow(new Vector3(...position))).toBe(row)
      })
      const along = (z) => Array.from({ length: 8000 }, (_, i) => space.valueAt([i / 500 - 4, 0.1, z]))
      expect(new Set(along(-0.06))).toEqual(new Set([-50]))
      const line = along(0.35)
      expect(Math.min(...line)).toBeGreaterThan(19.999)
      const steepest = Math.max(...line.slice(1).map((value, i) => Math.abs(value - line[i])))
      expect(steepest).toBeLessThan(interpolation === 'idw' ? 1 : 14)
    },
  )

  test.each([
    ['even', 5, {}],
    ['even', 40, {}],
    ['even', 400, {}],
    ['plane', 150, {}],
    ['clustered', 60, {}],
    ['clustered', 400, {}],
    ['strings', 60, {}],
    ['strings', 400, {}],
    ['even', 100, { power: 1 }],
    ['strings', 100, { power: 2 }],
    ['clustered', 100, { power: 6 }],
    ['even', 200, { radius: 30 }],
  ])(
    'with no wall in the way, %s sensors (%i, %j) follow the plain sum to a twentieth of the range',
    async (layout, count, options) => {
      const data = noisyRows(layout, count)
      const space = await spaceOf(hall(100, 60), { data, walls: true, wallCellSize: 2, ...options })
      expect(worstGap(space, data, options.power, options.radius)).toBeLessThan(0.05)
    },
  )

  test('a gradient follows the plain sum to 5% of the range, in any row order', async () => {
    const data = Array.from({ length: 40 }, (_, i) => ({
      position: [Math.sin(i * i) * 5.5, 1, Math.cos(i * 7) * 3.5],
    })).map((row) => ({ ...row, value: row.position[0] }))
    const options = { walls: true, wallCellSize: 0.25 }
    const walled = await spaceOf(hall(12, 8, 2.6), { data, ...options })
    const reversed = await spaceOf(hall(12, 8, 2.6), { data: data.toReversed(), ...options })
    for (let x = -5; x < 5; x += 0.9) {
      expect(Math.abs(walled.valueAt([x, 1, 0.4]) - shepard(data, [x, 1, 0.4]))).toBeLessThan(0.55)
      expect(reversed.valueAt([x, 1, 0.4])).toBeCloseTo(walled.valueAt([x, 1, 0.4]), 5)
    }
  })
})

describe('walls and changing sensors', () => {
  const options = { walls: true, wallCellSize: 2.5, transition: 0 }
  const moved = (row, by) => ({ ...row, position: row.position.map((x, axis) => x + by[axis]) })

  test.each([
    ['moved', (rows) => [moved(rows[0], [0.01, 0, 0]), ...rows.slice(1)], 1],
    ['added', (rows) => [{ id: 'new', position: [1, 2, 3], value: 0.5 }, ...rows], 1],
    ['removed', (rows) => rows.slice(0, -1), 0],
  ])(
    'with one sensor %s, the old picture shows live readings, and no other is traced again',
    async (_, change, traced) => {
      const rows = noisyRows('even', 60)
      const space = await spaceOf(hall(100, 60), { data: rows, ...options })
      const march = vi.spyOn(Marcher.prototype, 'march')
      const data = change(rows.map((row) => ({ ...row, value: 1 - row.value })))
      space.setOptions({ data, ...options })
      expect(space.field.index.progress).toBe(0)
      for (const { position, value } of rows.slice(0, 9))
        expect(space.valueAt(position)).toBeCloseTo(1 - value, 9)
      await prepared(space)
      // One front for the nodes, and a short one for the tip.
      expect(march).toHaveBeenCalledTimes(traced * 2)
      march.mockRestore()
      for (const { position, value } of data) expect(space.valueAt(position)).toBeCloseTo(value, 9)
      expect(worstGap(space, data)).toBeLessThan(0.05)
    },
  )

  test('any run of changes, some before the last is ready, stays exact and near the plain sum', async () => {
    const random = seededRandom(3)
    let data = noisyRows('even', 8)
    const space = await spaceOf(hall(100, 60), { data, ...options, wallCellSize: 4 })
    for (const [turn, spare] of noisyRows('clustered', 90, 2).entries()) {
      const row = Math.floor(random() * data.length)
      if (turn < 40) data = [...data, { ...spare, id: `new ${turn}` }]
      else
        data = turn < 60 ? data.with(row, { ...data[row], position: spare.position }) : data.toSpliced(row, 1)
      space.setOptions({ data, ...options, wallCellSize: 4 })
      expect(space.valueAt([0, 5, 0])).not.toBeNull()
      await (turn % 3 ? prepared(space) : new Promise((resolve) => setTimeout(resolve)))
      if (turn % 9 !== 8) continue
      for (const { position, value } of data) expect(space.valueAt(position)).toBeCloseTo(value, 9)
      expect(worstGap(space, data)).toBeLessThan(0.05)
    }
  })
})

test.each([1, 0])('walls and zones work together, with vertical scale %i', async (verticalScale) => {
  // The first zone spans the wall, and the second is a corner of the open east room.
  const zones = [
    { id: 'middle', min: [-2, 0, -4], max: [4, 2.6, 2] },
    { id: 'desk', min: [4, -4], max: [6, 0] },
    { id: 'empty', min: [4, 0], max: [6, 2] },
  ]
  const data = [hot, cool, { position: [4.05, 1, -1], value: 5 }, { position: [-5, 1, 3], value: 9 }]
  const options = { data, zones, verticalScale, walls: true, wallCellSize: 0.3, transition: 0 }
  const space = await spaceOf(twoRooms({ doorway: false }), options)
  const seen = () => [-2.01, -1.99, -0.06, 0.06, 3.99, 4.01].map((x) => space.valueAt([x, 1, -1])?.toFixed(6))
  const expected = [9, 40, 40, 20, 20, 5].map((value) => value.toFixed(6))
  expect(seen()).toEqual(expected)
  expect([space.valueAt([5, 1, 1]), space.valueAt([3, 1, 3])]).toEqual([null, null])
  expect(space.field.nearestRow(new Vector3(3.99, 1, -1))).toBe(1)
  space.setOptions({ ...options, data: data.toReversed() })
  expect(seen()).toEqual(expected)
  await prepared(space)
  expect(seen()).toEqual(expected)
})
