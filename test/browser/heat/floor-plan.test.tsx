import { screen } from '@testing-library/react'
import { createRef } from 'react'
import { Vector3 } from 'three'
import { FloorPlan, Geo } from 'twinglow'
import { expect, test, vi } from 'vitest'
import { takeConsole } from '../../support/guards.ts'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { loadedPicture } from '../../support/suite.tsx'
import { expectReportedErrors, mountViewer, settled } from '../../support/viewer.tsx'

/** In a drawing of 128 × 64: a wall down the middle, one in the top left, and a tinted area in the bottom left. */
const WALLS = [
  [62, 0, 4, 64],
  [8, 8, 32, 4],
]
const TINT = [8, 40, 32, 16]

function raster(type, line, paper?, tint?) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 64 })
  const context = canvas.getContext('2d')
  const fill = (color, box) => color && Object.assign(context, { fillStyle: color }).fillRect(...box)
  fill(paper, [0, 0, 128, 64])
  fill(tint, TINT)
  for (const wall of WALLS) fill(line, wall)
  return canvas.toDataURL(type, 0.7)
}

const fileOf = (text) => `data:,${encodeURIComponent(text)}`
const svg = (attributes, more = '') =>
  fileOf(
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${more}${WALLS.map(([x, y, w, h]) => `<rect x="${x}" y="${y}" width="${w}" height="${h}"/>`).join('')}</svg>`,
  )

const PNG = raster('image/png', 'black', 'white')
const HEAT = [200, 100, 0]
const [LINE, PAPER] = [
  [0, 0, 60],
  [230, 230, 210],
]
/** Only the west room has a sensor, which hangs well above the plan. */
const plan = {
  bounds: [-8, -4, 8, 4],
  data: [{ id: 'a', position: [-4, 3, 0], value: 100 }],
  zones: [
    { id: 'west', min: [-8, -4], max: [0, 4] },
    { id: 'east', min: [0, -4], max: [8, 4] },
  ],
  colors: ['blue', `rgb(${HEAT})`],
  domain: [0, 100],
}
const tones = { color: `rgb(${LINE})`, background: `rgb(${PAPER})` }

test('every kind of drawing gives the same picture: lines over the legend’s colour, and paper in a room with no sensor', async () => {
  const drawings = {
    'dark on white, with a tint': raster('image/png', 'black', 'white', '#cde'),
    'a grey scan as JPEG': raster('image/jpeg', '#555', '#ddd8cc'),
    'dark on transparency': raster('image/png', '#123'),
    'light on transparency': raster('image/png', 'white'),
    'a blueprint': raster('image/png', '#dff', '#137'),
    'an SVG with only a viewBox': svg('viewBox="0 0 128 64"'),
    'an SVG with only a size': svg('width="128" height="64"'),
    'an SVG with a foreign object': svg(
      'viewBox="0 0 128 64" width="10cm" height="10cm"',
      '<foreignObject/>',
    ),
  }
  const scene = await mountScene(null, fromAbove(16))
  for (const [name, src] of Object.entries(drawings)) {
    await scene.rerender(<FloorPlan src={src} {...plan} {...tones} />)
    const picture = await loadedPicture(scene)
    const wrong = picture.count((color, x, row) => {
      const y = row - 32
      if (y < 0 || y >= 64) return color[3] > 0
      const inset = Math.max(
        ...WALLS.map(([u, v, w, h]) => Math.min(x - u, y - v, u + w - 1 - x, v + h - 1 - y)),
      )
      // A line's edge is soft, and has a casing.
      if (inset > -3 && inset < 1) return false
      return colorDistance(color, [...(inset > 0 ? LINE : x < 64 ? HEAT : PAPER), 255]) > 1
    })
    expect(wrong, name).toBe(0)
  }
})

/** WCAG's relative luminance. */
function luminanceOf(color) {
  const [red, green, blue] = color.map((byte) =>
    byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

test.each(['dark', 'light'])(
  'on the %s theme, a wall has a contrast of 3:1 under any heat',
  async (theme) => {
    const show = (color) => <FloorPlan src={PNG} {...plan} colors={[color, color]} />
    const viewer = await mountViewer(show('red'), { theme, camera: { direction: [0, 1, 0.01] } })
    const pixelOf = (x, z) => {
      const place = new Vector3(x, 0, z).project(viewer.state.camera)
      return [(place.x + 1) * 80, (1 - place.y) * 50]
    }
    expect(luminanceOf(viewer.picture().at(...pixelOf(4, 0))) > 0.5).toBe(theme === 'light')
    for (const grey of [0, 40, 90, 120, 150, 190, 230, 255]) {
      viewer.rerender(show(`rgb(${grey}, ${grey}, ${grey})`))
      await expect.poll(() => viewer.picture().at(...pixelOf(-4, 2))[1], { interval: 10 }).toBe(grey)
      const [x, y] = pixelOf(-5, -2.75)
      const picture = viewer.picture()
      const across = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(
        (step) => luminanceOf(picture.at(x, y + step)) + 0.05,
      )
      expect(Math.max(...across) / Math.min(...across), `under grey ${grey}`).toBeGreaterThan(3)
    }
  },
)

test('with no bounds a point is a pixel of the image, and the field ends with the sheet', async () => {
  const [ref, onLoad] = [createRef(), vi.fn()]
  const data = [{ position: [20, 30], value: 100 }]
  const { colors, domain } = plan
  const scene = await mountScene(
    <FloorPlan src={PNG} {...{ ref, onLoad, data, colors, domain }} radius={Infinity} {...tones} />,
    fromAbove(256, 256),
  )
  const picture = await loadedPicture(scene)
  const at = (x, z) => picture.at(...scene.project([x, 0, z]))
  expect([at(20, 10), at(20, 54), at(126, 62)]).toEqual([LINE, HEAT, HEAT].map((color) => [...color, 255]))
  expect(picture.count(([, , , alpha]) => alpha > 0)).toBe(128 * 64)
  expect([ref.current.valueAt([100, 60]), ref.current.valueAt([100, 70])]).toEqual([100, null])
  expect(onLoad.mock.calls).toEqual([[{ width: 128, height: 64 }]])
})

test('inside <Geo> the bounds are degrees, with north at the top', async () => {
  // A thousandth of a degree is 111 m on the equator.
  const scene = await mountScene(
    <Geo origin={[0, 0]}>
      <FloorPlan src={PNG} bounds={[-0.001, -0.0005, 0.001, 0.0005]} {...tones} background="transparent" />
    </Geo>,
    fromAbove(222.6),
  )
  const picture = await loadedPicture(scene)
  expect([picture.at(20, 42), picture.at(20, 86)[3]]).toEqual([[...LINE, 255], 0])
})

test('a viewer shows loading, then a drawing with no data as ready, and frees it on unmount', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const viewer = await mountViewer(<FloorPlan src="/plan" fetcher={() => promise} />, {}, { wait: false })
  await screen.findByRole('progressbar')
  resolve(await fetch(PNG))
  await settled()
  expect(screen.getByRole('status').textContent).toBe('')
  expect(viewer.picture().count(([, , , alpha]) => alpha > 0)).toBeGreaterThan(2000)
  const { memory } = viewer.state.gl.info
  const { textures } = memory
  viewer.rerender(null)
  await expect.poll(() => memory.textures).toBeLessThan(textures)
})

test('a failed image names its URL and the cause, until `src` is corrected', async () => {
  expectReportedErrors()
  const answers = {
    '404': new Response('', { status: 404 }),
    'an HTML page': new Response('<!DOCTYPE html><p>Sign in'),
    'not a PNG, JPEG or SVG': new Response('%PDF-1.7'),
    'not a well-formed SVG': new Response('<svg xmlns="http://www.w3.org/2000/svg"><g>'),
    'neither a viewBox': new Response('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  }
  const viewer = await mountViewer(null)
  for (const [index, [cause, answer]] of Object.entries(answers).entries()) {
    viewer.rerender(
      <FloorPlan src={`/plan${index}?token=1`} fetcher={async () => answer.clone()} {...plan} />,
    )
    await screen.findByText(new RegExp(`cannot load the drawing /plan${index}: .*${cause}`))
    expect(takeConsole()).toEqual([expect.stringContaining(cause)])
  }
  viewer.rerender(<FloorPlan src={PNG} {...plan} />)
  await expect.poll(() => screen.queryByRole('alert')).toBeNull()
  await expect
    .poll(() => viewer.picture().count((color) => colorDistance(color, HEAT) < 2))
    .toBeGreaterThan(500)
})
