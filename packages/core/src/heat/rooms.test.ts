import fc from 'fast-check'
import { Box3, Group, Matrix4, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { block, twoRooms } from '../../../../test/support/floor-plan.ts'
import { shepard } from '../../../../test/support/heat-reference.ts'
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

async function spaceOf(model, options) {
  const space = new HeatFieldGroup().add(model)
  space.setOptions({ data: [hot, cool], transition: 0, ...options })
  await vi.waitUntil(() => space.field.index.progress === null, { timeout: 30_000, interval: 2 })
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
  test('distances around a wall are within 10% of the exact shortest path, at any angle of the plan', () => {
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
    fc.assert(property, { seed: 2, numRuns: 12, endOnFailure: true })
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

  test('with no wall in the way and many sensors, it follows the whole Shepard sum to 10% of the range, in any row order', async () => {
    const data = Array.from({ length: 40 }, (_, i) => ({
      position: [Math.sin(i * i) * 5.5, 1, Math.cos(i * 7) * 3.5],
    })).map((row) => ({ ...row, value: row.position[0] }))
    const room = () =>
      new Group().add(block('Floor', [-6, -0.2, -4], [6, 0, 4]), block('Ceiling', [-6, 2.6, -4], [6, 2.8, 4]))

    const walled = await spaceOf(room(), { data, walls: true, wallCellSize: 0.25 })
    const reversed = await spaceOf(room(), { data: data.toReversed(), walls: true, wallCellSize: 0.25 })
    for (let x = -5; x < 5; x += 0.9) {
      expect(Math.abs(walled.valueAt([x, 1, 0.4]) - shepard(data, [x, 1, 0.4]))).toBeLessThan(1.1)
      expect(reversed.valueAt([x, 1, 0.4])).toBeCloseTo(walled.valueAt([x, 1, 0.4]), 5)
    }
  })
})
