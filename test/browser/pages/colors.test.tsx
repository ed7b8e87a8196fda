import { screen } from '@testing-library/react'
import { Legend, PathFollower } from 'twinglow'
import { expect, onTestFinished, test } from 'vitest'
import { parseColor } from '#core/scale/parse-color.ts'
import { takeConsole } from '../../support/guards.ts'
import { LAYERS } from '../../support/layers.tsx'
import { colorDistance } from '../../support/picture.ts'
import { fromAbove, mountScene } from '../../support/scene.tsx'
import { mountViewer } from '../../support/viewer.tsx'
import { ABOVE, Three, colorAt, rowsOf } from './page.tsx'

const SOON = { timeout: 5000 }
const LEFT = [-3, 0, 0]

function painted(css) {
  const context = new OffscreenCanvas(1, 1).getContext('2d')
  context.fillStyle = css
  context.fillRect(0, 0, 1, 1)
  return [...context.getImageData(0, 0, 1, 1).data]
}

test.each([
  'oklch(0.7 0.15 160)',
  'oklch(0.7 0.4 30)',
  'oklab(0.5 0.1 -0.1 / 80%)',
  'hsl(210 80 50)',
  'hsl(0.25turn 80% 50%)',
  'hwb(40 10% 20%)',
  'lab(60 40 -30)',
  'color(display-p3 0.2 0.6 0.4)',
  'color-mix(in oklab, red 30%, blue)',
  'rgb(from teal b g 200)',
  'rgb(none 50% 20)',
  'LinkText',
])('%s is the colour that the browser paints', (css) => {
  const bytes = parseColor(css).map((channel) => channel * 255)
  expect(colorDistance(bytes, painted(css))).toBeLessThanOrEqual(1)
})

test.each(['oklch(1)', 'red, blue', 'red 50%', 'inherit', 'var(--unset)', ''])('"%s" is no colour', (css) => {
  parseColor('oklch(0.7 0.15 160)')
  expect(parseColor(css)).toBeUndefined()
})

test('a variable is read where each viewer stands, and pixels and legend follow a new theme', async () => {
  const scene = (
    <>
      <Three colors={['var(--brand)', 'oklch(0.7 0.15 160)']} />
      <Legend />
    </>
  )
  const viewer = await mountViewer(scene, ABOVE, { box: { '--brand': 'rgb(200 20 90)' } })
  const other = await mountViewer(scene, ABOVE, { box: { '--brand': 'lime' } })
  const bar = () => screen.getAllByRole('img', { name: /Colour/ })[0].style.background
  expect([colorAt(viewer, LEFT), colorAt(other, LEFT)]).toEqual([painted('#c8145a'), painted('lime')])
  expect(colorDistance(colorAt(viewer, [3, 0, 0]), painted('oklch(0.7 0.15 160)'))).toBeLessThanOrEqual(1)
  expect(bar()).toContain('rgb(200, 20, 90) 0%')

  viewer.parent.style.setProperty('--brand', 'blue')
  await expect.poll(() => colorAt(viewer, LEFT), SOON).toEqual(painted('blue'))
  expect(bar()).toContain('rgb(0, 0, 255) 0%')

  // A stylesheet changes no attribute.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('div { --brand: yellow !important }')
  document.adoptedStyleSheets = [sheet]
  onTestFinished(() => void (document.adoptedStyleSheets = []))
  await expect.poll(() => colorAt(viewer, LEFT), SOON).toEqual(painted('yellow'))
})

test('a variable that is not set is named, and the error clears once it is set', async () => {
  const viewer = await mountViewer(<Three colors={['var(--late)']} />, ABOVE)
  expect(screen.getByRole('alert').textContent).toContain('var(--late)')
  takeConsole()
  viewer.parent.style.setProperty('--late', 'red')
  await expect.poll(() => colorAt(viewer, LEFT), SOON).toEqual(painted('red'))
  expect(screen.queryByRole('alert')).toBeNull()
})

test('in a plain canvas, every form of colour prop follows a variable', async () => {
  const layer = (name, props) =>
    LAYERS.find((each) => each.name === name).render({ data: rowsOf(0, 0, 0), ...props })
  const forms = [
    (color) => layer('HeatmapModel', { colors: [[0, color]] }),
    (color) => layer('Regions', { colors: () => color, edgeColor: color }),
    (color) => layer('Regions', { states: { 0: { color } } }),
    (color) => layer('FlyLine', { states: { 0: color } }),
    (color) => layer('FlyLine', { getColor: () => color }),
    (color) => layer('Labels', { background: color }),
    (color) => <PathFollower path={rowsOf(0, 0, 0).map((row) => row.position)} trail={{ color, width: 8 }} />,
  ]
  const scene = await mountScene(null, { ...fromAbove(12, 64), time: 1 })
  const { style } = scene.state.gl.domElement.parentElement
  for (const form of forms) {
    await scene.rerender(null)
    await scene.rerender(form('orange'))
    const expected = scene.picture()
    style.setProperty('--brand', 'blue')
    await scene.rerender(form('var(--brand)'))
    expect(scene.picture().differences(expected), String(form)).toBeGreaterThan(0)
    style.setProperty('--brand', 'orange')
    await expect.poll(() => scene.picture().differences(expected), { ...SOON, message: String(form) }).toBe(0)
  }
})

test('light-dark() follows the viewer’s theme', async () => {
  const viewer = await mountViewer(<Three getColor={() => 'light-dark(red, lime)'} />, ABOVE)
  expect(colorAt(viewer, LEFT)).toEqual(painted('lime'))
})
