import { screen } from '@testing-library/react'
import { createRef } from 'react'
import { HeatField, Pin, SensorMarkers, TerrainHeatmap } from 'twinglow'
import { Playback } from 'twinglow/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { frames, mountViewer } from '../../support/viewer.tsx'
import { middleOf } from '../drei/hosts.tsx'

/** Looks north along the ground, one unit to a pixel, with y = 0 at row 64. */
const FROM_SOUTH = { orthographic: true, camera: { position: [0, 0, 200], zoom: 1, near: 1, far: 500 } }
const HILLS = { interpolation: 'peaks', radius: 20, domain: [0, 10], height: 40, colors: ['#f00', '#00f'] }
/** A row's own y plays no part in a terrain. */
const hills = (west, east) => [
  { id: 'west', position: [-30, 0, 0], value: west },
  { id: 'east', position: [30, -20, 0], value: east },
]

/** The middle of the pixels that pass the test. */
function centerOf(picture, isWanted) {
  const sum = [0, 0]
  const count = picture.count((color, x, y) => {
    if (!isWanted(color, x)) return false
    sum[0] += x + 0.5
    sum[1] += y + 0.5
    return true
  })
  return sum.map((each) => each / count)
}
/** Only a marker's rims and a label have any green. */
const markerAt = (picture, isWest) => centerOf(picture, ([, green], x) => green > 0 && x < 64 === isWest)

async function mountHills(first, markers = <SensorMarkers />) {
  const ref = createRef()
  const content = (props) => (
    <TerrainHeatmap ref={ref} data={hills(10, 5)} {...HILLS} {...first} {...props}>
      {markers}
    </TerrainHeatmap>
  )
  const scene = await mountScene(content(), FROM_SOUTH)
  const expectHeights = (...heights) =>
    ['west', 'east'].forEach((id, i) => {
      const marker = markerAt(scene.picture(), i === 0)
      expect(colorDistance(marker, [i ? 94 : 34, 64 - heights[i]]), id).toBeLessThan(1)
      expect(ref.current.worldPositionOf(id).y).toBeCloseTo(heights[i], 1)
    })
  return { scene, terrain: ref.current, expectHeights, change: (props) => scene.rerender(content(props)) }
}

test('on a terrain, markers stand on the surface, and follow its readings and its shape', async () => {
  const onClick = vi.fn()
  const { scene, terrain, change, expectHeights } = await mountHills({ onClick, onDataIssue() {} })
  expectHeights(40, 20)
  terrain.setValues([2.5, 10])
  expectHeights(10, 40)
  await change({ data: hills(5, null) })
  expectHeights(20, 0)
  await change({ height: 20 })
  expectHeights(20, 10)
  await change({ bounds: [0, -30, 60, 30] })
  expectHeights(0, 20)
  await change({ position: [0, -10, 0], scale: [1, 0.5, 1] })
  expectHeights(10, 0)
  scene.click([-30, 13, 0])
  expect(onClick.mock.lastCall[0]).toMatchObject({ id: 'west', isOnMarker: true })
})

test('they do so in world space too, when the terrain moves', async () => {
  const { change, expectHeights } = await mountHills({ space: 'world' })
  await change({ position: [7, -10, 0] })
  expectHeights(30, 10)
})

test('their labels go with them', async () => {
  const { scene, change } = await mountHills({ data: hills(7.5, 5) }, <SensorMarkers labels={() => 'A'} />)
  const before = markerAt(scene.picture(), true)
  await change({ data: hills(2.5, 5) })
  expect(markerAt(scene.picture(), true)[1] - before[1]).toBeCloseTo(20, 0)
})

test('a flight and a pin go to the top of a sensor’s hill', async () => {
  const viewer = await mountViewer(
    <>
      <TerrainHeatmap data={hills(10, 5)} {...HILLS} />
      <Pin at={{ id: 'west' }}>By id</Pin>
    </>,
  )
  await viewer.handle.flyTo({ id: 'west' }, { duration: 0 })
  await frames()
  expect(colorDistance(viewer.handle.getView().target, [-30, 40, 0])).toBeLessThan(0.1)
  const dot = screen.getByText('By id').closest('[aria-hidden] + div').previousElementSibling.lastElementChild
  expect(colorDistance(middleOf(dot), middleOf(viewer.surface))).toBeLessThan(1)
})

const GRID = Array.from({ length: 350 }, (_, i) => ({
  id: `Sensor ${i}`,
  position: [(i % 25) * 16 - 192, 0, Math.floor(i / 25) * 24 - 160],
}))
const HOT = GRID.at(-13)
const isAmber = ([red, green, blue, alpha]) => alpha > 200 && red > 200 && green > 140 && blue < 110

/** The first `count` sensors are in a gap of their history, and one of the others is in alarm. */
async function mountOutage(count, selected) {
  const readings = new Playback()
  onTestFinished(() => readings.dispose())
  const history = Array.from({ length: 41 }, (_, minute) =>
    GRID.slice(minute > 4 && minute < 36 ? count : 0).map(({ id }) => ({
      id,
      value: id === HOT.id ? 9 : 1,
      time: new Date(minute * 60_000),
    })),
  )
  readings.setHistory(history.flat())
  readings.seek(new Date(20 * 60_000))
  const props = { data: GRID, readings, selected, thresholds: [{ id: 'hot', above: 5 }] }
  const scene = await mountScene(
    <HeatField {...props} colors={['#00f', '#00f']} interpolation="nearest">
      <SensorMarkers />
    </HeatField>,
    fromAbove(416, 416),
  )
  const picture = scene.picture()
  return {
    /** How many pixels within `reach` of a sensor pass the test. */
    near({ position }, reach, isWanted) {
      const [u, v] = scene.project(position)
      let found = 0
      for (let y = v - reach; y < v + reach; y++)
        for (let x = u - reach; x < u + reach; x++) if (isWanted(picture.at(x, y))) found++
      return found
    },
    /** Of the northern half, where no sensor is in alarm. */
    inked: picture.count(([, , , alpha], _x, y) => alpha > 0 && y < 208),
  }
}
const isInked = ([, , , alpha]) => alpha > 128

test('a few stale sensors are large clocks with labels', async () => {
  const [none, few] = [await mountOutage(0), await mountOutage(12)]
  expect(few.near(GRID[5], 8, isInked)).toBeGreaterThan(3 * none.near(GRID[5], 8, isInked))
  expect(few.inked - none.inked).toBeGreaterThan(12 * 250)
})

test('in an outage each is an amber ring no larger than a dot, and an alarm still stands out', async () => {
  const [none, outage] = [await mountOutage(0), await mountOutage(300)]
  expect(outage.inked).toBe(none.inked)
  const areAmber = GRID.slice(0, 300).map((sensor) => outage.near(sensor, 4, isAmber) > 5)
  expect([areAmber.filter(Boolean).length, outage.near(GRID[349], 4, isAmber)]).toEqual([300, 0])
  expect(outage.near(HOT, 8, isInked)).toBeGreaterThan(2 * outage.near(GRID[5], 8, isInked))
  const picked = await mountOutage(300, GRID[55].id)
  expect(picked.near(GRID[55], 8, isInked)).toBeGreaterThan(3 * outage.near(GRID[55], 8, isInked))
})
