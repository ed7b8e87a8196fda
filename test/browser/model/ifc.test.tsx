import { renderHook } from '@testing-library/react'
import { polygonArea } from 'd3-polygon'
import { HeatmapModel } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { loadIfc, useIfc } from '../../../stories/recipes/ifc-building.ts'
import office from '../../../stories/support/office.json'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'

const OFFICE = '/models/office.ifc'
const rounded = (corners) => corners.map((corner) => corner.map((at) => Math.round(at * 1000)).join()).sort()

test('a file in millimetres gives storeys as parts and spaces as zones, with their true outlines in metres', async () => {
  const { result, unmount } = renderHook(() => useIfc(OFFICE))
  await expect.poll(() => result.current).toBeDefined()
  const { object, storeys, spaces } = result.current
  expect(storeys).toEqual(['Level 1', 'Level 2'])
  expect(new Set(spaces.map(({ id }) => id)).size).toBe(18)
  for (const [level, storey] of storeys.entries()) {
    for (const { name, corners } of office.rooms) {
      const [space, ...others] = spaces.filter((each) => each.storey === storey && each.longName === name)
      expect([rounded(space.polygon), others]).toEqual([rounded(corners), []])
      expect(Math.abs(polygonArea(space.polygon))).toBeCloseTo(Math.abs(polygonArea(corners)), 3)
      expect(rounded([[space.bottom, space.top]])).toEqual(rounded([[level * 3.2, level * 3.2 + 3]]))
    }
  }

  // One sensor at the end of the lower hall, which is a T, and one in the upper kitchen.
  const data = [
    { position: [1, 1, 7], value: 0 },
    { position: [16, 4.5, 11], value: 1 },
  ]
  const look = { data, zones: spaces, colors: ['blue', 'red'], shading: 0 }
  const show = (hide) => <HeatmapModel object={object} {...look} hide={hide} position={[-12, 0, -7]} />
  const scene = await mountScene(show(), fromAbove(26, 64))
  const heatAt = (x, z) => {
    const color = scene.picture().at(...scene.project([x - 12, 0, z - 7]))
    return colorDistance(color, [0, 0, 255]) < 2
      ? 'cold'
      : colorDistance(color, [255, 0, 0]) < 2
        ? 'hot'
        : 'none'
  }
  const rooms = () => [heatAt(12.5, 12), heatAt(17, 10), heatAt(9, 10)]
  expect(rooms()).toEqual(['none', 'hot', 'none'])
  await scene.rerender(show(object.getObjectByName('Level 2').userData.globalId))
  expect(rooms()).toEqual(['cold', 'none', 'none'])

  const onDispose = vi.fn()
  object.getObjectByName('Slab 1').children[0].geometry.addEventListener('dispose', onDispose)
  unmount()
  await expect.poll(() => onDispose.mock.calls.length).toBe(1)
})

test('what is not an IFC file is refused with the cause', async () => {
  await expect(loadIfc('/models/bridge.glb')).rejects.toThrow('does not begin with ISO-10303-21')
})
